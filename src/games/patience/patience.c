#include "games/patience/patience.h"

#include "engine/language.h"
#include "games/patience/bots/bots.h"
#include "games/patience/bots/evaluator.h"
#include "games/patience/bots/hint.h"
#include "games/patience/career/career.h"
#include "games/patience/definition/content.h"
#include "games/patience/definition/definition.h"
#include "games/patience/definition/fields.h"
#include "games/patience/rules/notation.h"
#include "games/patience/rules/refusals.h"
#include "games/patience/rules/rules.h"
#include "games/patience/rules/score.h"
#include "games/patience/rules/view-json.h"
#include "games/patience/solver/solver.h"
#include "games/patience/state/events.h"
#include "games/patience/state/knowledge.h"
#include "games/patience/wording/telling.h"
#include "games/patience/wording/traits.h"

const RhPtEntry *rh_pt_game_entry(const RhGame *game)
{
    const RhPtEntry *entry = rh_pt_entries;

    while (!g_str_equal(entry->id, game->id))
        entry++;
    return entry;
}

RhListing rh_pt_describe_game(const RhGame *game)
{
    return rh_pt_entry_listing(rh_pt_game_entry(game));
}

static RhRules *load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    RhPtRules rules;

    return rh_pt_rules_read(content, options, &rules, error) ? g_memdup2(&rules, sizeof rules)
                                                             : NULL;
}

static void unload(RhRules *rules)
{
    g_free(rules);
}

static JsonNode *read_content(const RhGame *game, const char *text, const RhOptions *options,
                              GError **error)
{
    return rh_pt_content_read(rh_pt_game_entry(game), text, error);
}

static const RhContent board_role = {N_("Deal"), read_content, rh_pt_content_without_board};
static const RhContent own_rules_role = {N_("Rules"), read_content, rh_pt_content_without_board};

static const RhWording wording_role = {
    .score_label = N_("Score"),
    .narrate = rh_pt_narrate,
    .blocked = rh_pt_blocked,
    .moment = rh_pt_moment,
    .result = rh_pt_result,
};

static const RhTerminal terminal_role = {.describe = rh_pt_describe};

static void read_problems(const RhGame *game, const char *text, GArray *problems)
{
    rh_pt_content_read_problems(rh_pt_game_entry(game), text, problems);
}

static const RhSolver solver_role = {
    .solve = rh_pt_solve,
    .read_problems = read_problems,
    .hint = rh_pt_hint,
    .pick_seed = rh_pt_pick_seed,
};

static const RhBot *const bots[] = {&rh_random_bot, &rh_pt_greedy_bot, &rh_pt_planner_bot, NULL};

/* What every game of the family has. */
static const RhGame pattern = {
    .rules_version = 1,
    .state_size = sizeof(RhPtState),
    .event_size = sizeof(RhPtEvent),
    .event_types = rh_pt_event_types,
    .event_type_count = RH_PT_EVENT_TYPES,
    .bots = bots,

    .load = load,
    .unload = unload,
    .blank = rh_pt_blank,
    .set_up = rh_pt_set_up,

    .to_act = rh_pt_to_act,
    .check = rh_pt_check,
    .legal = rh_pt_legal,
    .apply = rh_pt_apply,
    .advance = rh_pt_advance,
    .fold = rh_pt_fold,
    .audit = rh_pt_audit,
    .stalled = rh_pt_stalled,

    .parse_action = rh_pt_parse_action,
    .format_action = rh_pt_format_action,

    .conceal = rh_pt_conceal,
    .redact = rh_pt_redact,
    .sample = rh_pt_sample,
    .view_to_json = rh_pt_view_to_json,
    .view_from_json = rh_pt_view_from_json,

    .outcome = rh_pt_outcome,
    .count = rh_pt_count,

    .wording = &wording_role,
    .terminal = &terminal_role,
    .solver = &solver_role,
    .evaluator = &rh_pt_evaluator,
};

static RhOption make_option(const RhPtOffer *offer)
{
    const RhPtField *field = rh_pt_field_find(offer->key);
    const guint count = g_strv_length((GStrv)offer->values);
    RhOption option = {.key = field->key, .label = field->label, .help = field->help};

    if (!field->words) {
        rh_text_to_int(offer->values[0], field->min, field->max, &option.min);
        rh_text_to_int(offer->values[count - 1], field->min, field->max, &option.max);
        rh_text_to_int(offer->fallback, option.min, option.max, &option.fallback);
        return option;
    }

    RhChoice *choices = g_new0(RhChoice, count + 1);

    for (guint i = 0; i < count; i++) {
        const RhPtWord *word = rh_pt_word_find(field, offer->values[i]);

        choices[i] = (RhChoice){word->word, word->label ? word->label : word->word};
        if (g_str_equal(offer->values[i], offer->fallback))
            option.fallback = (int)i;
    }
    option.kind = RH_OPTION_CHOICE;
    option.choices = choices;
    return option;
}

static RhGame make_member(const RhPtEntry *entry)
{
    RhGame member = pattern;
    int count = 0;

    while (entry->offers[count].key)
        count++;

    RhOption *options = g_new0(RhOption, count + 1);

    for (int i = 0; i < count; i++)
        options[i] = make_option(&entry->offers[i]);
    member.id = entry->id;
    member.name = entry->name;
    member.tagline = entry->tagline;
    member.options = options;
    member.career = rh_pt_career_new(entry);
    member.content = entry->family == RH_PT_FAMILY_OWN ? &own_rules_role : &board_role;
    return member;
}

static gpointer make_members(gpointer data)
{
    GArray *members = g_array_new(FALSE, FALSE, sizeof(RhGame));

    for (const RhPtEntry *entry = rh_pt_entries; entry->id; entry++) {
        const RhGame member = make_member(entry);

        g_array_append_val(members, member);
    }
    return members;
}

void rh_pt_list_games(GPtrArray *games)
{
    static GOnce once = G_ONCE_INIT;
    GArray *members = g_once(&once, make_members, NULL);

    for (guint i = 0; i < members->len; i++)
        g_ptr_array_add(games, &g_array_index(members, RhGame, i));
}
