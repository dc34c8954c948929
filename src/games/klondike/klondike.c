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

enum { OPTION_DRAW, OPTION_DEALS, OPTION_SCORING, OPTION_PASSES, OPTION_CARRIED };
enum { PASSES_USUAL, PASSES_UNLIMITED };

static const RhChoice draw_choices[] = {{"1", N_("One card")}, {"3", N_("Three cards")}, {0}};

static const RhChoice deals_choices[] = {
    [RH_KL_DEALS_WINNABLE] = {"winnable", N_("Winnable")},
    [RH_KL_DEALS_EASY] = {"easy", N_("Easy")},
    [RH_KL_DEALS_MEDIUM] = {"medium", N_("Medium")},
    [RH_KL_DEALS_HARD] = {"hard", N_("Hard")},
    [RH_KL_DEALS_ANY] = {"any", N_("Any deal")},
    {0},
};

static const RhChoice scoring_choices[] = {
    [RH_KL_SCORING_STANDARD] = {"standard", N_("Standard")},
    [RH_KL_SCORING_NONE] = {"none", N_("None")},
    [RH_KL_SCORING_VEGAS] = {"vegas", N_("Vegas")},
    [RH_KL_SCORING_CUMULATIVE] = {"cumulative", N_("Cumulative Vegas")},
    {0},
};

static const RhChoice passes_choices[] = {
    [PASSES_USUAL] = {"usual", N_("Usual")},
    [PASSES_UNLIMITED] = {"unlimited", N_("No limit")},
    {"1", N_("One pass")},
    {"2", N_("Two passes")},
    {"3", N_("Three passes")},
    {0},
};

static char *describe_draw(int choice)
{
    return g_strdup(choice == 0 ? _("Draw one card") : _("Draw three cards"));
}

static char *describe_deals(int deals)
{
    static const char *const phrases[] = {
        [RH_KL_DEALS_WINNABLE] = N_("Every deal can be won"),
        [RH_KL_DEALS_EASY] = N_("Easy deals"),
        [RH_KL_DEALS_MEDIUM] = N_("Medium deals"),
        [RH_KL_DEALS_HARD] = N_("Hard deals"),
        [RH_KL_DEALS_ANY] = N_("Random deals"),
    };

    return g_strdup(_(phrases[deals]));
}

static char *describe_scoring(int scoring)
{
    static const char *const phrases[] = {
        [RH_KL_SCORING_NONE] = N_("No score"),
        [RH_KL_SCORING_VEGAS] = N_("Vegas scoring"),
        [RH_KL_SCORING_CUMULATIVE] = N_("Vegas scoring, from game to game"),
    };

    return phrases[scoring] ? g_strdup(_(phrases[scoring])) : NULL;
}

static char *describe_passes(int choice)
{
    const int passes = choice - PASSES_UNLIMITED;

    if (passes <= 0)
        return choice == PASSES_USUAL ? NULL : g_strdup(_("Any number of passes"));
    return g_strdup_printf(
        ngettext("%d pass through the stock", "%d passes through the stock", passes), passes);
}

static const RhOption option_table[] = {
    [OPTION_DRAW] = {.key = "draw",
                     .label = N_("Cards Drawn"),
                     .help = N_("How many cards are turned from the stock at a time"),
                     .kind = RH_OPTION_CHOICE,
                     .choices = draw_choices,
                     .describe = describe_draw},
    [OPTION_DEALS] = {.key = "deals",
                      .label = N_("Deals"),
                      .help = N_("Easy, medium and hard deals can all be won"),
                      .kind = RH_OPTION_CHOICE,
                      .choices = deals_choices,
                      .describe = describe_deals},
    [OPTION_SCORING] = {.key = "scoring",
                        .label = N_("Scoring"),
                        .help = N_("Vegas costs 52, and pays 5 a card"),
                        .kind = RH_OPTION_CHOICE,
                        .choices = scoring_choices,
                        .describe = describe_scoring},
    [OPTION_PASSES] =
        {.key = "passes",
         .label = N_("Passes"),
         .help = N_("How often you may go through the stock. Usually only Vegas limits that."),
         .kind = RH_OPTION_CHOICE,
         .choices = passes_choices,
         .describe = describe_passes},
    [OPTION_CARRIED] = {.key = RH_KL_OPTION_CARRIED,
                        .help = N_("The total of the games before, in cumulative Vegas"),
                        .min = -RH_KL_MOST_CARRIED,
                        .max = RH_KL_MOST_CARRIED},
    {0},
};

static const RhBot *const bots[] = {&rh_random_bot, &rh_kl_greedy_bot, &rh_kl_planner_bot, NULL};

static RhRules *load(const RhGame *game, JsonNode *content, RhOptions *options, GError **error)
{
    RhKlRules rules = {
        .draw = options->values[OPTION_DRAW].number == 0 ? 1 : 3,
        .deals = (RhKlDeals)options->values[OPTION_DEALS].number,
        .scoring = (RhKlScoring)options->values[OPTION_SCORING].number,
        .has_deck = !JSON_NODE_HOLDS_NULL(content),
    };
    const int passes = options->values[OPTION_PASSES].number;

    rules.unscored = rules.scoring == RH_KL_SCORING_NONE;
    if (passes != PASSES_USUAL)
        rules.passes = passes - PASSES_UNLIMITED;
    else if (rh_kl_is_vegas(&rules))
        rules.passes = rules.draw;
    if (rules.scoring != RH_KL_SCORING_CUMULATIVE)
        options->values[OPTION_CARRIED].number = 0;
    rules.carried = options->values[OPTION_CARRIED].number;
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
