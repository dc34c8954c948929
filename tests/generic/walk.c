#include "walk.h"

#include "engine/json.h"
#include "support/support.h"

enum { MAX_ACTIONS = 400, LEVEL_ACTIONS = 30, FEW_VALUES = 6, WHIM_ONE_IN = 6 };

typedef struct {
    const RhGame *game;
    guint stride;
    RhStepCheck check;
    gpointer data;
    guint games;
} Walk;

void rh_step_fail(const RhStep *step, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_error("%s\nafter action %u of %s", fault, step->number, step->trail->str);
}

gboolean rh_step_same_state(const RhStep *step, const RhState *a, const RhState *b)
{
    return memcmp(a, b, step->game->state_size) == 0;
}

char *rh_step_event_text(const RhStep *step, const RhState *before, const RhEvent *event,
                         int viewer)
{
    g_autoptr(RhEvent) seen = rh_event_new(step->game);

    rh_event_redact(step->game, before, event, viewer, seen);

    g_autoptr(JsonObject) object = rh_event_to_json(step->game, step->setup->rules, seen, viewer);

    return rh_json_object_to_string(object);
}

static void play_step(const Walk *walk, RhStep *step, RhState *state, const RhAction *action,
                      guint last)
{
    const RhGame *game = walk->game;
    g_autoptr(RhState) before = rh_game_copy_state(game, state);
    g_autofree char *text = rh_game_format_action(game, state, action);
    RhRefusal why;

    g_array_set_size(step->events, 0);
    g_string_append_printf(step->trail, " %s;", text);
    step->number++;
    EXPECT(step, rh_game_play(game, state, action, step->events, &why), "refused: %s", why.message);
    g_array_append_vals(step->history, step->events->data, step->events->len);
    step->before = before;
    step->action = action;
    if (rh_rng_below(step->rng, walk->stride) == 0 || step->number >= last ||
        game->to_act(state) == RH_NO_SEAT)
        walk->check(step, walk->data);
    step->before = NULL;
}

static void walk_game(Walk *walk, const char *settings, guint last)
{
    const RhGame *game = walk->game;
    const guint seed = ++walk->games;
    const RhBot *bot = game->bots[seed % 2 == 0 && game->bots[1] ? 1 : 0];
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, settings);
    g_autoptr(GArray) events = rh_events_new(game);
    g_autoptr(RhState) blank = rh_setup_blank(setup);
    g_autoptr(RhState) state = rh_setup_start(setup, events);
    g_autoptr(GArray) history = g_array_copy(events);
    g_autoptr(GString) trail = g_string_new(NULL);
    g_auto(RhActions) plan = {0};
    RhSearch search = {.rng = rh_rng_derived(seed, 1)};
    RhRng rng = rh_rng_derived(seed, 2);
    RhStep step = {.game = game,
                   .setup = setup,
                   .seats = rh_options_seats(&setup->options),
                   .before = blank,
                   .events = events,
                   .after = state,
                   .history = history,
                   .rng = &rng,
                   .trail = trail};

    g_string_printf(trail, "%s, seed %u, options “%s”:", game->id, seed, settings);
    walk->check(&step, walk->data);
    for (int seat; (seat = game->to_act(state)) != RH_NO_SEAT && step.number < last;) {
        const gboolean whim = rh_rng_below(&search.rng, WHIM_ONE_IN) == 0;

        rh_bot_decide(game, whim ? &rh_random_bot : bot, state, &search, &plan);
        if (plan.len == 0)
            break;
        for (guint i = 0; i < plan.len && game->to_act(state) == seat; i++)
            play_step(walk, &step, state, &plan.items[i], last);
    }
}

/* A game for each value of an option, or for the least if it has many. */
static void walk_option(Walk *walk, const RhOption *option)
{
    const char *company = option->needs_company ? " " RH_OPTION_SEATS "=3" : "";

    for (const RhChoice *choice = option->choices; choice && choice->word; choice++) {
        g_autofree char *settings = g_strdup_printf("%s=%s%s", option->key, choice->word, company);

        walk_game(walk, settings, MAX_ACTIONS);
    }
    if (option->kind != RH_OPTION_NUMBER)
        return;

    const int last = option->max - option->min < FEW_VALUES ? option->max : option->min + 1;

    for (int value = option->min; value <= last; value++) {
        g_autofree char *settings = g_strdup_printf("%s=%d%s", option->key, value, company);

        walk_game(walk, settings, MAX_ACTIONS);
    }
}

void rh_walk(const RhGame *game, guint stride, RhStepCheck check, gpointer data)
{
    Walk walk = {game, stride, check, data};

    /* With “-m thorough”, many more seeds. */
    for (int round = 0; round < (g_test_thorough() ? 30 : 1); round++) {
        walk_game(&walk, "", MAX_ACTIONS);
        walk_game(&walk, "", MAX_ACTIONS);
        for (const RhOption *option = game->options; option->key; option++)
            walk_option(&walk, option);
        for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
            for (const RhLevel *level = course->levels; level->id; level++) {
                g_autofree char *settings = g_strconcat(RH_OPTION_LEVEL "=", level->id, NULL);

                walk_game(&walk, settings, LEVEL_ACTIONS);
            }
        }
    }
}
