/* Every lesson can be won by doing as the coach says, and every par is proven. */
#include "fixture.h"
#include "games/station-master/levels/level.h"
#include "games/station-master/levels/levels.h"
#include "games/station-master/levels/solver.h"
#include "games/station-master/wording/describe.h"

enum { LONGEST_QUICK_PAR = 8 };

static Table *table_at(const char *id)
{
    g_autofree char *settings = g_strconcat("level=", id, NULL);

    g_test_message("%s", id);
    return table_deal(1, settings);
}

static void play_line(Table *table, const RhActions *line)
{
    for (guint i = 0; i < line->len; i++)
        g_assert_true(rh_game_play(&rh_sm_game, (RhState *)&table->state, &line->items[i],
                                   table->events, NULL));
}

/* Plays the hint. FALSE if there is none, which must come with a warning. */
static gboolean follow_hint(Table *table)
{
    g_autoptr(RhState) view = rh_game_view(&rh_sm_game, (RhState *)&table->state, 0);
    g_auto(RhActions) plan = {0};
    RhRemark reason = {0};

    rh_sm_game.adviser->hint(view, &(RhSearch){0}, &plan, &reason);
    g_assert_cmpstr(reason.title, !=, "");
    g_assert_cmpint(reason.tone == RH_TONE_WARNING, ==, plan.len == 0);
    play_line(table, &plan);
    return plan.len > 0;
}

static void follow_hints(Table *table)
{
    for (int hints = 0; table->state.phase != RH_SM_PHASE_OVER && follow_hint(table); hints++)
        g_assert_cmpint(hints, <, 40);
}

static int level_cost(const Table *table)
{
    RhCounters counters = {0};

    rh_sm_game.count((const RhState *)&table->state, 0, &counters);
    g_assert_cmpstr(counters.items[counters.len - 1].key, ==, RH_COUNTER_LEVEL_COST);
    return (int)counters.items[counters.len - 1].value;
}

static gboolean is_scripted(const RhSmPlan *plan, const RhRemark *remark)
{
    for (const RhSmStep *step = plan->steps; step->when; step++) {
        if (g_str_equal(step->title, remark->title) && g_str_equal(step->detail, remark->detail))
            return TRUE;
    }
    return FALSE;
}

static void test_coach_leads_to_the_goal(void)
{
    for (int i = 0; rh_sm_lessons[i].id; i++) {
        g_autoptr(Table) table = table_at(rh_sm_lessons[i].id);
        const RhSmPlan *plan = &rh_sm_lesson_plans[i];

        for (const RhSmStep *step = plan->steps; step->when; step++)
            table_shows(table, step->when);
        while (table->state.phase != RH_SM_PHASE_OVER) {
            RhRemark remark = {0};

            g_assert_true(rh_sm_game.wording->coach((RhState *)&table->state, &remark));
            g_assert_true(is_scripted(plan, &remark));
            g_assert_true(follow_hint(table));
        }
        g_assert_cmpuint(rh_sm_winners(&table->state), ==, 1);
    }
}

/* By their stems. Those from “Superintendent” on are not needed, and so may not be used. */
static const char *const railroad_words[] = {
    "boxcar",    "siding",    "Move",          "couple",         "switch",    "Facilit",
    "spur",      "hopper",    "Freight Agent", "Stage",          "Laborer",   "Revenue",
    "crew",      "haul",      "highball",      "Turnout",        "Mainline",  "main track",
    "timetable", "Yard",      "coach",         "Office",         "Porter",    "detrain",
    "Extra",     "Crew Tray", "clearance",     "Superintendent", "Division",  "Limits",
    "block ",    "reefer",    "shipper",       "receiver",       "Local Ops", "Fedora",
};

/* A word's first use must be in quotation marks, which are kept for explaining it. */
static void read_words(const char *title, const char *text, gboolean *known)
{
    for (gsize i = 0; i < G_N_ELEMENTS(railroad_words); i++) {
        const char *word = railroad_words[i];
        g_autofree char *quoted = g_strconcat("“", word, NULL);

        known[i] |= strstr(text, quoted) != NULL;
        if (!known[i] && (strstr(title, word) || strstr(text, word)))
            g_test_fail_printf("“%s” is not explained before: %s. %s", word, title, text);
    }
}

static void test_words_are_explained_first(void)
{
    gboolean known[G_N_ELEMENTS(railroad_words)] = {0};

    for (int i = 0; rh_sm_lessons[i].id; i++) {
        read_words("", rh_sm_lessons[i].summary, known);
        for (const RhSmStep *step = rh_sm_lesson_plans[i].steps; step->when; step++)
            read_words(step->title, step->detail, known);
        read_words("", rh_sm_lesson_plans[i].moral, known);
    }
}

static void test_clearance_is_a_question(void)
{
    g_autoptr(Table) table = table_at("clearance");

    for (int ruling = 0; ruling < 2; ruling++) {
        g_autoptr(GString) said = g_string_new(NULL);
        g_autoptr(GArray) blocked = rh_remarks_new();
        RhRemark coach = {0};

        rh_sm_game.wording->coach((RhState *)&table->state, &coach);
        rh_sm_game.wording->blocked((RhState *)&table->state, &(RhAudience){0}, blocked);
        rh_sm_describe(&table->state, &(RhAudience){0}, said);
        g_string_append_printf(said, "%s %s", coach.title, coach.detail);
        g_assert_true(g_str_has_suffix(coach.title, "?"));
        g_assert_false(g_regex_match_simple("Grant|Deny|safely|run into", said->str, 0, 0));
        g_assert_cmpuint(blocked->len, ==, 0);
        g_assert_true(follow_hint(table));
    }
    g_assert_cmpuint(rh_sm_winners(&table->state), ==, 1);
}

static void test_lessons_survive_straying(void)
{
    RhRng rng = rh_rng_seeded(2);

    for (const RhLevel *level = rh_sm_lessons; level->id; level++) {
        g_autoptr(Table) table = table_at(level->id);
        const RhSmState start = table->state;

        for (int round = 0; round < 60; round++) {
            table->state = start;
            for (int i = 0; i <= round % 6; i++)
                table_play_any(table, &rng);
            follow_hints(table);
            while (table_play_any(table, &rng))
                continue;
            g_assert_cmpint(table->state.ending, >=, RH_SM_ENDING_GOAL_MET);
        }
    }
}

static void test_goals_can_be_missed(void)
{
    static const char *const cases[][2] = {
        {"meet", "switch; end"},
        {"clearance", "grant; grant; switch; end"},
        {"work", "agent; end"},
        {"build", "draw; take 1; play cannery D2; end"},
        {"move", "move 8 C3; move 8 D3; move 8 C3; move 8 D3; move 8 C3; move 8 D3; end"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table = table_at(cases[i][0]);

        table_play(table, cases[i][1]);
        g_assert_cmpint(table->state.ending, ==, RH_SM_ENDING_GOAL_MISSED);
        g_assert_cmpuint(rh_sm_winners(&table->state), ==, 0);
    }
}

/* By a search without the estimate, whose time grows steeply with par. */
static void assert_nothing_shorter(RhSmState state, int par)
{
    RhSmProof proof = {rh_sm_level(&state)->goal, .blind = TRUE};
    g_auto(RhActions) line = {0};

    state.turn.moves = par - 1;
    g_assert_cmpint(rh_sm_solve_switching(&state, &proof, &(RhSearch){0}, &line), ==,
                    RH_VERDICT_UNWINNABLE);
}

static void test_pars_are_proven(void)
{
    int count = 0;

    for (const RhLevel *level = rh_sm_puzzles; level->id; level++, count++) {
        g_autoptr(Table) table = table_at(level->id);
        RhSmProof proof = {rh_sm_level(&table->state)->goal};
        g_auto(RhActions) line = {0};

        g_assert_cmpint(rh_sm_solve_switching(&table->state, &proof, &(RhSearch){0}, &line), ==,
                        RH_VERDICT_WINNABLE);
        g_assert_cmpint(proof.moves, ==, level->par);
        g_assert_true(count == 0 || level[-1].par <= level->par);

        if (level->par <= rh_test_rounds(LONGEST_QUICK_PAR, G_MAXINT))
            assert_nothing_shorter(table->state, level->par);
        play_line(table, &line);
        g_assert_cmpuint(rh_sm_winners(&table->state), ==, 1);
        g_assert_cmpint(level_cost(table), ==, level->par);
    }
    g_assert_cmpint(count, >=, 12);
}

static void test_hints_solve_a_puzzle(void)
{
    g_autoptr(Table) table = table_at("crossed");
    g_autoptr(GArray) unmet = rh_remarks_new();

    rh_sm_game.wording->blocked((RhState *)&table->state, &(RhAudience){0}, unmet);
    g_assert_cmpuint(unmet->len, ==, 2);
    assert_refused(table, "end", "NOT_IN_LEVEL");
    table_play(table, "move 8 C3; move 8 D3");
    follow_hints(table);
    g_assert_cmpuint(rh_sm_winners(&table->state), ==, 1);
    g_assert_cmpint(level_cost(table), ==, 2 + 11);
}

static void test_wrong_levels(void)
{
    static const char *const positions[] = {
        "train 8 B3 E",
        "train 8 D3 E; train 7 D3 E",
        "train 8 @6 E",
        "train 8 D3 b b b b b E",
        "cars D3 b",
        "cars C3,E3 t t",
        "lift C3",
        "build track B4",
        "step D2 1",
        "hand gang; hand gang",
        "seat 1",
        "book 8 13",
        "phase mainline",
        "phase draw; time 2",
        "ready 8",
        "train 8 D3 x E",
        "train 8 D3 b",
        "train 8  E",
        "; ",
        "time 99",
    };
    g_autoptr(Table) table = table_at("Two-Doors");
    g_autoptr(JsonNode) content = rh_sm_level_content("two-doors", NULL);
    JsonObject *level = json_object_get_object_member(json_node_get_object(content), "level");
    g_autoptr(GError) unknown = NULL;
    g_autoptr(RhSetup) unspoilt =
        rh_setup_new_from_json(&rh_sm_game, 1, &table->setup->options, content, NULL);

    g_assert_nonnull(unspoilt);
    for (guint i = 0; i < G_N_ELEMENTS(positions); i++) {
        g_autoptr(GError) error = NULL;

        g_test_message("%s", positions[i]);
        json_object_set_string_member(level, "position", positions[i]);
        g_assert_null(
            rh_setup_new_from_json(&rh_sm_game, 1, &table->setup->options, content, &error));
        g_assert_error(error, RH_ERROR, RH_ERROR_INVALID);
    }
    g_assert_null(rh_sm_level_content("nowhere", &unknown));
    g_assert_nonnull(strstr(unknown->message, "two-doors"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/levels/coach-leads-to-the-goal", test_coach_leads_to_the_goal);
    g_test_add_func("/station-master/levels/lessons-survive-straying",
                    test_lessons_survive_straying);
    g_test_add_func("/station-master/levels/words-are-explained-first",
                    test_words_are_explained_first);
    g_test_add_func("/station-master/levels/clearance-is-a-question", test_clearance_is_a_question);
    g_test_add_func("/station-master/levels/goals-can-be-missed", test_goals_can_be_missed);
    g_test_add_func("/station-master/levels/pars-are-proven", test_pars_are_proven);
    g_test_add_func("/station-master/levels/hints-solve-a-puzzle", test_hints_solve_a_puzzle);
    g_test_add_func("/station-master/levels/wrong-levels", test_wrong_levels);
    return g_test_run();
}
