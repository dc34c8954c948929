/* What is built on the solver: lines, winnable deals, hints, bots, the review and daily deals. */
#include "fixture.h"

#include "engine/search.h"
#include "games/patience/rules/actions.h"
#include "games/patience/solver/shorten.h"
#include "games/patience/solver/solver.h"
#include "games/patience/state/knowledge.h"
#include "games/patience/wording/telling.h"
#include "games/patience/wording/words.h"

static RhVerdict solve(const RhTestTable *table, guint64 budget)
{
    g_autoptr(RhState) state = rh_game_copy_state(table->game, table->state);
    g_auto(RhActions) line = {0};
    const RhVerdict verdict =
        table->game->solver->solve(state, &(RhSearch){.budget = budget}, &line);

    for (guint i = 0; i < line.len; i++)
        g_assert_true(rh_game_play(table->game, state, &line.items[i], NULL, NULL));
    g_assert_cmpint(rh_game_outcome(table->game, state).winners, ==,
                    verdict == RH_VERDICT_WINNABLE);
    return verdict;
}

static void test_only_11982_is_lost(void)
{
    g_auto(RhTestTable) table = rh_test_table("freecell", 1, NULL);

    for (int seed = rh_test_rounds(11800, 1); seed <= rh_test_rounds(12000, 32000); seed++) {
        rh_setup_deal(table.setup, (guint64)seed, table.state);
        g_assert_cmpint(solve(&table, G_MAXINT64), ==,
                        seed == 11982 ? RH_VERDICT_UNWINNABLE : RH_VERDICT_WINNABLE);
    }
}

static gboolean always(void *data)
{
    return TRUE;
}

static void test_a_search_cut_short_is_unknown(void)
{
    static const char *const ids[] = {"freecell", "golf", "pyramid", "montana"};

    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_auto(RhTestTable) table = rh_test_table(ids[i], 1, NULL);

        g_assert_cmpint(solve(&table, 2), ==, RH_VERDICT_UNKNOWN);
    }

    g_auto(RhTestTable) lost = rh_test_table("freecell", 11982, NULL);

    g_assert_cmpint(lost.game->solver->solve(lost.state, &(RhSearch){.stop = always}, NULL), ==,
                    RH_VERDICT_UNKNOWN);
}

static void test_detours_are_taken_out(void)
{
    g_auto(RhTestTable) table =
        rh_test_table_from("freecell", "Foundations: C-K D-K H-T S-K\nJH KH\nQH", NULL, NULL);
    const RhPtRules *rules = table.own->rules;
    const int cell = rh_pt_first(rules, RH_PT_CELL);
    const int hearts = rh_pt_first(rules, RH_PT_FOUNDATION) + RH_PT_HEARTS;
    const RhPtMove wandering[] = {
        rh_pt_move(1, 1, cell),   rh_pt_move(0, 1, cell + 1),  rh_pt_move(cell + 1, 1, 5),
        rh_pt_move(0, 1, hearts), rh_pt_move(cell, 1, hearts), rh_pt_move(5, 1, hearts),
    };

    for (int full = 0; full < 2; full++) {
        g_auto(RhPtLine) line = {0};
        g_auto(RhActions) actions = {0};

        for (gsize i = 0; i < G_N_ELEMENTS(wandering); i++)
            rh_pt_line_add(&line, wandering[i]);
        (full ? rh_pt_line_shorten : rh_pt_line_straighten)(rules, &table.own->position, &line);
        rh_pt_add_line(rules, &table.own->position, line.moves, line.len, &actions);

        g_autofree char *text = rh_test_line_text(&table, &actions);

        g_assert_cmpstr(text, ==, "move KH 6; move JH F; move QH F; move KH F");
    }
}

static void test_boards_as_problems(void)
{
    const char *text = "# easy\nFoundations: C-K D-K H-T S-K\nJH KH\nQH\n\n"
                       "Foundations: C-K D-K H-T S-K\nJH\nQH\n\n"
                       "Foundations: C-K D-K H-Q S-K\nKH\nFoundations: C-K D-Q H-K S-K\nKD\n";
    const RhGame *game = rh_test_patience("freecell");
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(GArray) problems = rh_problems_new();

    game->solver->read_problems(game, text, problems);
    g_assert_cmpuint(problems->len, ==, 4);
    g_assert_cmpstr(g_array_index(problems, RhProblem, 0).id, ==, "easy");
    g_assert_cmpstr(g_array_index(problems, RhProblem, 3).id, ==, "4");
    for (guint i = 0; i < problems->len; i++) {
        g_autoptr(RhSetup) setup = rh_setup_new_from_json(
            game, 0, &options, g_array_index(problems, RhProblem, i).content, NULL);

        g_assert_cmpint(setup == NULL, ==, i == 1);
    }
}

/* The quick run leaves the long games to the long one. */
static gboolean is_skipped(const RhGame *game)
{
    return !rh_test_is_long() && rh_pt_game_entry(game)->length == RH_PT_LENGTH_LONG;
}

static void test_picked_deals_can_be_won(void)
{
    g_auto(RhTestTable) any = rh_test_table("freecell", 1, "deals=any");

    g_assert_cmpuint(any.game->solver->pick_seed(any.setup->rules, 11982, &(RhSearch){0}), ==,
                     11982);
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        if (is_skipped(*game))
            continue;

        g_auto(RhTestTable) table = rh_test_table((*game)->id, 1, NULL);

        rh_setup_deal(table.setup,
                      (*game)->solver->pick_seed(table.setup->rules, 11982, &(RhSearch){0}),
                      table.state);
        g_assert_cmpint(solve(&table, 1000000), ==, RH_VERDICT_WINNABLE);
    }
}

static void test_hints_win_open_games(void)
{
    static const char *const ids[] = {"freecell", "eight-off", "fourteen"};

    for (gsize i = 0; i < G_N_ELEMENTS(ids); i++) {
        for (int seed = 1; seed <= rh_test_rounds(1, 20); seed++) {
            g_auto(RhTestTable) table = rh_test_table(ids[i], (guint64)seed, NULL);
            const gboolean winnable = solve(&table, 0) == RH_VERDICT_WINNABLE;

            g_assert_true(rh_test_follow_hints(&table));
            g_assert_cmpint(table.own->phase == RH_PT_PHASE_WON, ==, winnable);
        }
    }
}

/* Mrs Mop is the hard case: nothing is hidden, and no run is finished for a long time. */
static void test_every_new_game_has_a_hint(void)
{
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        g_auto(RhTestTable) table = rh_test_table((*game)->id, 1, NULL);
        g_auto(RhActions) plan = {0};
        RhRemark reason = {0};

        if (!rh_test_is_long() && !g_str_equal((*game)->id, "mrs-mop"))
            continue;
        rh_game_hint(*game, table.state, &(RhSearch){.budget = 2000}, &plan, &reason);
        g_assert_true(plan.len > 0 || solve(&table, 0) == RH_VERDICT_UNWINNABLE);
        for (guint i = 0; i < plan.len; i++)
            g_assert_true(rh_game_play(*game, table.state, &plan.items[i], NULL, NULL));
    }
}

static void test_hints_do_not_peek(void)
{
    RhRng rng = rh_rng_seeded(1);

    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        g_auto(RhTestTable) table = rh_test_table((*game)->id, 2, NULL);

        for (int move = 0; move < rh_test_rounds(2, 40) && !rh_pt_knows_all(table.own); move++) {
            RhPtState twin = rh_pt_seen(table.own);
            RhSearch search = {.budget = 2000};
            g_auto(RhActions) plan = {0};
            RhRemark reason = {0}, twin_reason = {0};

            rh_pt_sample((RhState *)&twin, &rng);
            rh_game_hint(*game, table.state, &search, &plan, &reason);
            rh_game_hint(*game, (RhState *)&twin, &search, &plan, &twin_reason);
            g_assert_cmpmem(&reason, sizeof reason, &twin_reason, sizeof reason);
            if (plan.len == 0)
                break;
            g_assert_true(rh_action_equal(&plan.items[0], &plan.items[1]));
            g_assert_true(rh_game_play(*game, table.state, plan.items, NULL, NULL));
        }
    }
}

static void test_bots_are_in_order(void)
{
    g_auto(RhTestTable) table = rh_test_table("black-hole", 1, NULL);
    int wins[3] = {0};

    for (int bot = 0; bot < 3; bot++) {
        for (guint64 seed = 1; seed <= 8; seed++) {
            rh_setup_deal(table.setup, seed, table.state);
            rh_bots_play_out(table.game, &table.game->bots[bot], table.state,
                             &(RhSearch){.budget = 30000});
            wins[bot] += table.own->phase == RH_PT_PHASE_WON;
        }
    }
    g_assert_cmpint(wins[0], <=, wins[1]);
    g_assert_cmpint(wins[1], <, wins[2]);
}

/* In random play, exactly the move after which the solver's verdict turns is blamed. */
static void test_review_names_the_losing_move(gconstpointer spec)
{
    g_auto(RhTestTable) table = rh_test_table_of(spec);
    const RhEvaluator *evaluator = table.game->evaluator;
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) plan = {0};
    int blamed = 0;

    for (guint64 seed = 1; blamed < rh_test_rounds(1, 10); seed++) {
        rh_setup_deal(table.setup, seed, table.state);
        for (int move = 0; move < 40 && table.game->to_act(table.state) == 0 &&
                           solve(&table, 20000) == RH_VERDICT_WINNABLE;
             move++) {
            g_autoptr(RhState) before = rh_game_copy_state(table.game, table.state);
            g_auto(RhJudgement) judgement = {0};

            g_assert_cmpfloat(evaluator->evaluate(before, 0, &search, NULL), >, 0);
            rh_bot_decide(table.game, &rh_random_bot, before, &search, &plan);
            evaluator->judge(before, &plan, &search, &judgement);
            rh_game_play(table.game, table.state, plan.items, NULL, NULL);
            g_assert_cmpint(judgement.cost > 0, ==,
                            solve(&table, 1000000) == RH_VERDICT_UNWINNABLE);
            if (judgement.cost == 0)
                continue;
            blamed++;
            g_test_message("%s. %s", judgement.reason.title, judgement.reason.detail);
            g_assert_true(g_str_has_suffix(judgement.reason.title, "lost the game"));
            g_assert_true(!judgement.hindsight || !rh_pt_knows_all(rh_pt_state(before)));
            for (guint i = 0; i < judgement.better.len; i++)
                g_assert_true(
                    rh_game_play(table.game, before, &judgement.better.items[i], NULL, NULL));
            g_assert_cmpint(table.game->solver->solve(before, &search, NULL), ==,
                            RH_VERDICT_WINNABLE);
        }
    }
}

/* Here a glance decides neither the position before the losing draw nor the one after it. */
static void test_drawing_golf_away_is_blamed(void)
{
    g_auto(RhTestTable) table = rh_test_table("golf", 93121207, NULL);
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) draw = {0};
    int blamed = 0;

    rh_actions_add(&draw, (RhAction){0});
    g_assert_true(rh_game_parse_action(table.game, table.state, "draw", draw.items, NULL));
    while (table.game->check(table.state, draw.items, NULL)) {
        g_auto(RhJudgement) judgement = {0};

        table.game->evaluator->judge(table.state, &draw, &search, &judgement);
        rh_game_play(table.game, table.state, draw.items, NULL, NULL);
        blamed += judgement.cost > 0;
    }
    g_assert_cmpint(blamed, ==, 1);
}

static void test_statistics_split_by_choices(void)
{
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        const RhOptions options = rh_options_default((*game)->options);
        const char *key = (*game)->career->split_option;

        g_assert_true(!key ||
                      options.table[rh_options_find(&options, key)].kind == RH_OPTION_CHOICE);
    }
}

static void test_daily_deals(void)
{
    const RhDay first = 739982; /* 1 January 2027 */
    g_autoptr(GString) pinned = g_string_new(NULL);

    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        g_assert_cmpint((*game)->career->daily != NULL, ==, rh_pt_game_entry(*game)->is_main);
        for (int day = 0; (*game)->career->daily && day < 1000; day += day < 3 ? 1 : 199) {
            RhDaily daily = {0};

            (*game)->career->daily(first + (RhDay)day, &daily);
            g_string_append_printf(pinned, "%s day %d: %" G_GUINT64_FORMAT " %s\n", (*game)->id,
                                   day, daily.seed, daily.options);

            g_auto(RhTestTable) table = rh_test_table((*game)->id, daily.seed, daily.options);

            if (day < rh_test_rounds(1, 1000))
                g_assert_cmpint(solve(&table, G_MAXINT64), ==, RH_VERDICT_WINNABLE);
        }
    }
    rh_test_assert_golden("tests/games/patience/dailies.txt", pinned->str);
}

static void test_twins_are_told_apart(void)
{
    g_auto(RhTestTable) table = rh_test_table_of("spider");
    RhRemark remark = {0};

    rh_pt_instruct(table.own->rules, &table.own->position, rh_pt_move(3, 1, 7), &remark);
    g_assert_true(
        g_pattern_match_simple("Move the * in pile 4 on to the * in pile 8", remark.title));
}

static void test_a_redeal_is_not_named_like_a_deal(void)
{
    g_auto(RhTestTable) table = rh_test_table_of("montana");
    RhPtState later = *table.own;
    RhRemark remark = {0};

    rh_pt_moment(table.state, &remark);
    g_assert_cmpstr(remark.title, ==, "First deal");
    later.tallies[RH_PT_TALLY_REDEALS] = 1;
    rh_pt_moment((const RhState *)&later, &remark);
    g_assert_cmpstr(remark.title, ==, "Redeal 1");
}

int main(int argc, char **argv)
{
    static const char *const reviewed[] = {"freecell:cells=2", "pyramid", "black-hole"};

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/advice/only-11982-is-lost", test_only_11982_is_lost);
    g_test_add_func("/advice/a-search-cut-short-is-unknown", test_a_search_cut_short_is_unknown);
    g_test_add_func("/advice/detours-are-taken-out", test_detours_are_taken_out);
    g_test_add_func("/advice/boards-as-problems", test_boards_as_problems);
    g_test_add_func("/advice/picked-deals-can-be-won", test_picked_deals_can_be_won);
    g_test_add_func("/advice/hints-win-open-games", test_hints_win_open_games);
    g_test_add_func("/advice/hints-do-not-peek", test_hints_do_not_peek);
    g_test_add_func("/advice/twins-are-told-apart", test_twins_are_told_apart);
    g_test_add_func("/advice/a-redeal-is-not-named-like-a-deal",
                    test_a_redeal_is_not_named_like_a_deal);
    g_test_add_func("/advice/bots-are-in-order", test_bots_are_in_order);
    for (gsize i = 0; i < G_N_ELEMENTS(reviewed); i++) {
        g_autofree char *path = g_strconcat("/advice/review/", reviewed[i], NULL);

        g_test_add_data_func(path, reviewed[i], test_review_names_the_losing_move);
    }
    g_test_add_func("/review/drawing-golf-away", test_drawing_golf_away_is_blamed);
    g_test_add_func("/advice/statistics-split-by-choices", test_statistics_split_by_choices);
    g_test_add_func("/advice/daily-deals", test_daily_deals);
    g_test_add_func("/patience/hints/every-new-game", test_every_new_game_has_a_hint);
    return g_test_run();
}
