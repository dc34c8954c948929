#include "games/spellgrid/game.h"

#include "engine/language.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/causes.h"
#include "games/spellgrid/levels/content.h"
#include "games/spellgrid/seams/turn.h"
#include "games/spellgrid/solver/solver.h"
#include "games/spellgrid/view-json.h"

enum { GLANCE = 3000 };

static const RhOption options[] = {
    {RH_OPTION_LEVEL, N_("Level"), N_("The id of a level, ours or in the content file"),
     RH_OPTION_TEXT},
    {0},
};

/* Plays an action or, if that is NULL, loads the level. */
static void play(RhState *state, const RhAction *action, GArray *events)
{
    g_autoptr(RhState) before = events ? rh_game_copy_state(&rh_sg_game, state) : NULL;
    const guint first = events ? events->len : 0;

    if (action)
        rh_sg_take_turn((RhSgState *)state, action, events);
    else
        rh_sg_begin((RhSgState *)state, events);
    if (events)
        rh_sg_trace_causes((RhSgState *)before, &g_array_index(events, RhSgEvent, first),
                           events->len - first);
}

static void set_up(RhState *state, RhChance chance, GArray *events)
{
    play(state, NULL, events);
}

static int to_act(const RhState *view)
{
    return rh_sg_state(view)->started && !rh_sg_state(view)->won ? 0 : RH_NO_SEAT;
}

/* A turn leaves nothing to follow it, and nothing is hidden. */

static void advance(RhState *state, GArray *events)
{
}

static void conceal(RhState *state, int viewer)
{
}

static void sample(RhState *view, RhRng *rng)
{
}

/* Takes a win that is a few turns away, and otherwise wanders. */
static void plan_greedily(const RhState *view, RhSearch *search, RhActions *plan)
{
    RhSearch glance = *search;

    glance.budget = GLANCE;
    if (rh_sg_solve_shortest(rh_sg_state(view), &glance, plan) == RH_VERDICT_UNKNOWN)
        rh_bot_decide(&rh_sg_game, &rh_random_bot, view, search, plan);
}

static void plan_to_win(const RhState *view, RhSearch *search, RhActions *plan)
{
    rh_sg_solve(view, search, plan);
}

static const RhBot greedy = {"greedy", N_("Greedy"), plan_greedily};
static const RhBot planner = {"planner", N_("Planner"), plan_to_win};

static const RhContent content_role = {
    .label = N_("File of Levels"),
    .read = rh_sg_read_content,
};

static const RhWording wording_role = {
    .narrate = rh_sg_narrate,
    .blocked = rh_sg_blocked,
    .moment = rh_sg_moment,
    .coach = rh_sg_coach,
    .result = rh_sg_result,
    .score_label = N_("Stars"),
};

static const RhTerminal terminal_role = {
    .describe = rh_sg_describe,
    .short_commands = (const RhShortCommand[]){{"z", "undo"}, {"r", "restart"}, {"q", "quit"}, {0}},
};

static const RhLevels levels_role = {
    .courses = rh_sg_courses,
    .no_free_play = TRUE,
    .no_chance = TRUE,
    .fixed_coach = TRUE,
    .in_content = TRUE,
};

static const RhSolver solver_role = {
    .solve = rh_sg_solve,
    .read_problems = rh_sg_read_problems,
};

const RhGame rh_sg_game = {
    .id = "spellgrid",
    .name = N_("SpellGrid"),
    .tagline = N_("The rules lie on the board: push them around, and cast cards"),
    .rules_version = 1,
    .state_size = sizeof(RhSgState),
    .event_size = sizeof(RhSgEvent),
    .event_types = rh_sg_event_types,
    .event_type_count = RH_SG_EVENT_TYPES,
    .options = options,
    .bots = (const RhBot *const[]){&rh_random_bot, &greedy, &planner, NULL},

    .load = rh_sg_load,
    .unload = rh_sg_unload,
    .blank = rh_sg_blank,
    .set_up = set_up,

    .to_act = to_act,
    .check = rh_sg_check,
    .legal = rh_sg_legal,
    .apply = play,
    .advance = advance,
    .fold = rh_sg_fold,
    .audit = rh_sg_audit,
    .stalled = rh_sg_stalled,

    .parse_action = rh_sg_parse_action,
    .format_action = rh_sg_format_action,

    .conceal = conceal,
    .sample = sample,
    .view_to_json = rh_sg_view_to_json,
    .view_from_json = rh_sg_view_from_json,

    .outcome = rh_sg_outcome,
    .count = rh_sg_count,
    .career = &rh_sg_career,

    .adviser = &(const RhAdviser){.hint = rh_sg_hint},
    .evaluator = &rh_sg_evaluator,
    .content = &content_role,
    .wording = &wording_role,
    .terminal = &terminal_role,
    .levels = &levels_role,
    .solver = &solver_role,
};
