/* The simplest game: two seats take turns to add 1 or 2 to a total. The benchmark's server has it
 * beside Wizard, and counting.mjs is the same game for boardgame.io. */
#include "engine/text.h"
#include "games/sources.h"
#include "games/wizard/game.h"

enum { SEATS = 2, GOAL = 1000000 };

typedef struct {
    gint32 total;
    gint32 seat;
} Count;

typedef struct {
    guint8 type;
    gint8 amount;
} Added;

static RhRules *load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    return (RhRules *)game;
}

static void unload(RhRules *rules)
{
}

static void blank(const RhRules *rules, RhState *state)
{
}

static void set_up(RhState *state, RhChance chance, GArray *events)
{
}

static void advance(RhState *state, GArray *events)
{
}

static void conceal(RhState *state, int viewer)
{
}

static const char *audit(const RhState *state)
{
    return NULL;
}

static int to_act(const RhState *view)
{
    const Count *count = (const Count *)view;

    return count->total < GOAL ? count->seat : RH_NO_SEAT;
}

static gboolean check(const RhState *view, const RhAction *action, RhRefusal *why)
{
    return action->arg[0] == 1 || action->arg[0] == 2 || rh_refuse(why, "TOO_MUCH", "Add 1 or 2.");
}

static void legal(const RhState *view, RhActions *actions)
{
    rh_actions_add(actions, (RhAction){.arg = {1}});
    rh_actions_add(actions, (RhAction){.arg = {2}});
}

static gboolean fold(RhState *state, const RhEvent *event)
{
    Count *count = (Count *)state;

    count->total += ((const Added *)event)->amount;
    count->seat = (count->seat + 1) % SEATS;
    return TRUE;
}

static void apply(RhState *state, const RhAction *action, GArray *events)
{
    const Added added = {.amount = (gint8)action->arg[0]};

    fold(state, (const RhEvent *)&added);
    if (events)
        g_array_append_val(events, added);
}

static gboolean parse_action(const RhState *view, const char *const *words, RhAction *action,
                             RhRefusal *why)
{
    int amount = 0;

    if (!g_str_equal(words[0], "add") || !words[1] || !rh_text_to_int(words[1], 0, 9, &amount))
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, "The action is “add N”.");
    *action = (RhAction){.arg = {(gint16)amount}};
    return TRUE;
}

static void format_action(const RhState *view, const RhAction *action, GString *text)
{
    g_string_append_c(g_string_append(text, "add "), (char)('0' + action->arg[0]));
}

static JsonObject *view_to_json(const RhState *view)
{
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "total", ((const Count *)view)->total);
    return object;
}

static void outcome(const RhState *view, RhOutcome *result)
{
    result->seats = SEATS;
    result->over = to_act(view) == RH_NO_SEAT;
}

static const RhEventType event_types[] = {
    {"added", RH_EVENT_PLAIN, RH_FIELDS(RH_VALUE(Added, "amount", amount, ))},
};

static const RhOption options[] = {
    {RH_OPTION_SEATS, .fallback = SEATS, .min = SEATS, .max = SEATS},
    {0},
};

static const RhBot *const bots[] = {&rh_random_bot, NULL};
static const RhWording wording;

/* Only what a table of people needs. */
static const RhGame counting = {
    .id = "counting",
    .name = "Counting",
    .rules_version = 1,
    .state_size = sizeof(Count),
    .event_size = sizeof(Added),
    .event_types = event_types,
    .event_type_count = G_N_ELEMENTS(event_types),
    .options = options,
    .bots = bots,
    .load = load,
    .unload = unload,
    .blank = blank,
    .set_up = set_up,
    .to_act = to_act,
    .check = check,
    .legal = legal,
    .apply = apply,
    .advance = advance,
    .fold = fold,
    .audit = audit,
    .parse_action = parse_action,
    .format_action = format_action,
    .conceal = conceal,
    .view_to_json = view_to_json,
    .outcome = outcome,
    .wording = &wording,
};

const RhGameSource rh_game_sources[] = {{&counting}, {&rh_wz_game}, {0}};
