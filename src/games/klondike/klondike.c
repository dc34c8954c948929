#include "games/klondike/klondike.h"

#include "engine/language.h"
#include "games/klondike/bots/evaluator.h"
#include "games/klondike/bots/greedy.h"
#include "games/klondike/bots/hint.h"
#include "games/klondike/bots/planner.h"
#include "games/klondike/career/career.h"
#include "games/klondike/deals/deal-file.h"
#include "games/klondike/deals/deal-text.h"
#include "games/klondike/deals/grades.h"
#include "games/klondike/rules/notation.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/state/events.h"
#include "games/klondike/state/knowledge.h"
#include "games/klondike/state/view-json.h"
#include "games/klondike/wording/telling.h"

enum { OPTION_DRAW, OPTION_DEALS, OPTION_SCORING };

static const RhChoice draw_choices[] = {{"1", N_("One card")}, {"3", N_("Three cards")}, {0}};

static const RhChoice deals_choices[] = {
    [RH_KL_DEALS_WINNABLE] = {"winnable", N_("Winnable")},
    [RH_KL_DEALS_EASY] = {"easy", N_("Easy")},
    [RH_KL_DEALS_MEDIUM] = {"medium", N_("Medium")},
    [RH_KL_DEALS_HARD] = {"hard", N_("Hard")},
    [RH_KL_DEALS_ANY] = {"any", N_("Any deal")},
    {0},
};

static const RhChoice scoring_choices[] = {{"standard", N_("Standard")}, {"none", N_("None")}, {0}};

static const RhOption option_table[] = {
    [OPTION_DRAW] = {.key = "draw",
                     .label = N_("Cards Drawn"),
                     .help = N_("How many cards are turned from the stock at a time"),
                     .kind = RH_OPTION_CHOICE,
                     .choices = draw_choices},
    [OPTION_DEALS] = {.key = "deals",
                      .label = N_("Deals"),
                      .help = N_("Easy, medium and hard deals can all be won"),
                      .kind = RH_OPTION_CHOICE,
                      .choices = deals_choices},
    [OPTION_SCORING] = {.key = "scoring",
                        .help = N_("Zen is played without a score"),
                        .kind = RH_OPTION_CHOICE,
                        .choices = scoring_choices},
    {0},
};

static const RhBot *const bots[] = {&rh_random_bot, &rh_kl_greedy_bot, &rh_kl_planner_bot, NULL};

static RhRules *load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    RhKlRules rules = {
        .draw = options->values[OPTION_DRAW].number == 0 ? 1 : 3,
        .deals = (RhKlDeals)options->values[OPTION_DEALS].number,
        .unscored = options->values[OPTION_SCORING].number != 0,
        .has_deck = !JSON_NODE_HOLDS_NULL(content),
    };

    if (rules.has_deck && !rh_kl_deal_from_content(content, rules.deck, error))
        return NULL;
    return g_memdup2(&rules, sizeof rules);
}

static void unload(RhRules *rules)
{
    g_free(rules);
}

static void blank(const RhRules *rules, RhState *state)
{
    RhKlState *game = (RhKlState *)state;

    game->rules = (const RhKlRules *)rules;
    game->position.draw = (guint8)game->rules->draw;
}

static gboolean fold(RhState *state, const RhEvent *event)
{
    return rh_kl_fold((RhKlState *)state, rh_kl_event(event));
}

static const char *audit(const RhState *state)
{
    return rh_kl_state_audit(rh_kl_state(state));
}

static JsonNode *without_deal(JsonNode *content)
{
    return json_node_new(JSON_NODE_NULL);
}

static const RhContent content_role = {
    .label = N_("Deal"),
    .read = rh_kl_read_content,
    .without_chance = without_deal,
};

static const RhWording wording_role = {
    .narrate = rh_kl_narrate,
    .blocked = rh_kl_blocked,
    .moment = rh_kl_moment,
    .result = rh_kl_result,
    .score_label = N_("Score"),
};

static const RhTerminal terminal_role = {
    .describe = rh_kl_describe,
};

static const RhSolver solver_role = {
    .solve = rh_kl_solve,
    .read_problems = rh_kl_read_problems,
    .pick_seed = rh_kl_pick_seed,
    .hint = rh_kl_hint,
};

const RhGame rh_kl_game = {
    .id = "klondike",
    .name = N_("Klondike"),
    .tagline = N_("The classic solitaire, with deals that can be won"),
    .rules_version = 1,
    .state_size = sizeof(RhKlState),
    .event_size = sizeof(RhKlEvent),
    .event_types = rh_kl_event_types,
    .event_type_count = RH_KL_EVENT_TYPES,
    .options = option_table,
    .bots = bots,

    .load = load,
    .unload = unload,
    .blank = blank,
    .set_up = rh_kl_set_up,

    .to_act = rh_kl_to_act,
    .check = rh_kl_check,
    .legal = rh_kl_legal,
    .apply = rh_kl_apply,
    .advance = rh_kl_advance,
    .fold = fold,
    .audit = audit,
    .stalled = rh_kl_stalled,

    .parse_action = rh_kl_parse_action,
    .format_action = rh_kl_format_action,

    .conceal = rh_kl_conceal,
    .redact = rh_kl_redact,
    .sample = rh_kl_sample,
    .view_to_json = rh_kl_view_to_json,
    .view_from_json = rh_kl_view_from_json,

    .outcome = rh_kl_outcome,
    .time_bonus = rh_kl_time_bonus,
    .count = rh_kl_count,
    .career = &rh_kl_career,

    .evaluator = &rh_kl_evaluator,
    .content = &content_role,
    .wording = &wording_role,
    .terminal = &terminal_role,
    .solver = &solver_role,
};

RhListing rh_kl_describe_game(const RhGame *game)
{
    return (RhListing){.aliases = "Solitaire, Patience, Vegas"};
}
