#include "fixture.h"
#include "games/spellgrid/solver/prospects.h"
#include "games/spellgrid/solver/solver.h"
#include "replay.h"

typedef struct {
    const char *name;
    const char *grid, *rules, *cards, *more;
} Example;

#define WIN_STUCK "WIN . . . / . MAGE IS . / mage . . ."
#define QUILL "quill-moth 3,0"

/* Each is proved dead without a turn being tried. */
static const Example dead[] = {
    {"no-you", "rock flag / . .", "FLAG IS WIN"},
    {"no-win-word", "mage . . . / . FLAG IS . / . . . flag"},
    {"nothing-to-be-win", "mage . . . . / . FLAG IS WIN . / . . . . ."},
    {"win-in-a-corner", WIN_STUCK},
    {"is-in-a-corner", ". . . . / . MAGE WIN . / mage . . IS"},
    {"edges-apart", ". . . . . / MAGE . IS . WIN / . . . . . / mage . . . ."},
    {"texts-jam-each-other", "ROCK WIN . . . / . . . . . / . MAGE IS . . / mage . . . ."},
    {"fixed-walls", "mage wall flag", "FLAG IS WIN; WALL IS STOP"},
    {"walls-guard-their-rule", "mage wall . WALL . / . wall . IS . / . wall flag STOP .",
     "FLAG IS WIN"},
    {"cards-are-spent", "mage . . flag", "FLAG IS WIN; MINION IS STOP",
     "spark-moth 1,0; tadpole 2,0"},
    {"card-too-dear", "mage MAGE IS . .", NULL, NULL, "'hand':['quill-moth','jolt'],'mana':1"},
    {"arrival-is-past", "mage MAGE . WIN .", NULL, "ink-owl 4,0"},
};

/* Each looks like one of those, and can be won. */
static const Example alive[] = {
    {"you-by-conversion", "rock flag", "FLAG IS WIN; ROCK IS MAGE"},
    {"you-by-has", "rock+water flag", "FLAG IS WIN; WATER IS SINK; ROCK HAS MAGE"},
    {"you-by-move", "rock ROCK . IS YOU", "ROCK IS MOVE AND WIN"},
    {"you-by-cast", ". flag", "FLAG IS WIN; TOAD IS YOU", NULL, "'hand':['tadpole']"},
    {"text-moves", "MAGE:up IS:up . WIN:left wall mage", "TEXT IS MOVE; WALL IS STOP"},
    {"text-is-not-push", "mage ROCK flag", "FLAG IS WIN; TEXT IS NOT PUSH"},
    {"text-sinks", "mage ROCK+water flag", "FLAG IS WIN; WATER IS SINK"},
    {"text-unlocks", "mage ROCK flag", "FLAG IS WIN; TEXT IS SHUT; MAGE IS OPEN; MAGE HAS MAGE"},
    {"stacked-texts", "MAGE+ROCK IS+AND WIN+NOT mage"},
    {"spawned-text", "mage MAGE IS . .", NULL, QUILL, "'hand':['jolt']"},
    {"text-spawned-on-a-wall", "ROCK wall", "TEXT IS YOU; WALL IS STOP AND WIN", "quill-moth 0,0",
     "'hand':['jolt']"},
    {"not-changes-a-subject",
     "mage NOT . WALL IS STOP / . wall wall wall wall wall / wall flag wall wall wall wall",
     "FLAG IS WIN; FLAG IS NOT STOP"},
    {"wall-unlocks", "mage key wall flag",
     "FLAG IS WIN; KEY IS PUSH AND OPEN; WALL IS STOP AND SHUT"},
    {"written-text-sinks-a-wall", "mage . wall . . / wall wall wall flag wall",
     "FLAG IS WIN; WALL IS STOP; TEXT IS SINK; DEATHRATTLE IS DOUBLE", "quill-moth 1,0",
     "'hand':['jolt']"},
    {"one-death-clears-the-way", "mage . . flag", "FLAG IS WIN; MINION IS STOP; MOTH IS NOT MOTH",
     "spark-moth 1,0; tadpole 2,0"},
    {"minion-dies", "mage . flag", "FLAG IS WIN; TOAD IS STOP", "tadpole 1,0", "'hand':['jolt']"},
};

/* Three words far apart in the open, among others: out of reach of breadth first. */
static const Example far = {
    .grid = "mage . . . . . . . . . / . MAGE . . . . . . IS . / . . . . rock . . . . . / "
            ". . . ROCK . . . . . . / . . . . . . rock . . . / . . . . . . . . . . / "
            ". . rock . . STOP . . . . / . . . . . . . . . . / . WALL . . . . . . WIN . / "
            ". . . . . . . . . .",
    .rules = "ROCK IS PUSH"};

static RhSgTrial set_up(const Example *example)
{
    return rh_sg_trial_new(example->grid, example->rules, example->cards, example->more);
}

static RhVerdict solve(const RhSgTrial *trial, guint64 budget, RhActions *line)
{
    return rh_sg_solve(trial->state, &(RhSearch){.budget = budget}, line);
}

static RhVerdict solve_shortest(const RhSgTrial *trial, guint64 budget, RhActions *line)
{
    return rh_sg_solve_shortest(trial->sg, &(RhSearch){.budget = budget}, line);
}

static void test_dead(gconstpointer example)
{
    g_auto(RhSgTrial) trial = set_up(example);

    g_assert_false(rh_sg_may_be_won(trial.sg));
    g_assert_cmpint(solve(&trial, 1, NULL), ==, RH_VERDICT_UNWINNABLE);
    g_assert_cmpint(solve_shortest(&trial, 1, NULL), ==, RH_VERDICT_UNWINNABLE);
}

static void test_alive(gconstpointer example)
{
    g_auto(RhSgTrial) trial = set_up(example);
    g_auto(RhActions) line = {0};

    g_assert_cmpint(solve(&trial, 0, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_true(rh_sg_line_wins(trial.state, &line));
}

static void test_first_level(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_from_text(NULL, "l1-double-tap");
    g_auto(RhActions) line = {0};
    g_auto(RhActions) shortest = {0};

    g_assert_cmpint(solve(&trial, 0, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_true(rh_sg_line_wins(trial.state, &line));
    g_assert_cmpint(solve_shortest(&trial, 0, &shortest), ==, RH_VERDICT_WINNABLE);
    g_assert_cmpuint(shortest.len, ==, 9);

    /* Without the doubling, the golem outlives the only card. */
    rh_sg_trial_play(&trial, "cast jolt 4 2");
    g_assert_cmpint(solve(&trial, 0, NULL), ==, RH_VERDICT_UNWINNABLE);
    g_assert_cmpint(solve_shortest(&trial, 0, NULL), ==, RH_VERDICT_UNWINNABLE);
}

static void test_won(void)
{
    g_auto(RhSgTrial) trial = rh_sg_trial_new("mage flag", "FLAG IS WIN", NULL, NULL);
    g_auto(RhActions) line = {0};

    rh_sg_trial_play(&trial, "right");
    g_assert_cmpint(solve(&trial, 1, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_cmpint(solve_shortest(&trial, 1, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_cmpuint(line.len, ==, 0);
}

static void test_far_win(void)
{
    enum { BUDGET = 200000 };
    g_auto(RhSgTrial) trial = set_up(&far);
    g_auto(RhActions) line = {0};
    g_auto(RhActions) again = {0};

    g_assert_cmpint(solve_shortest(&trial, BUDGET / 4, NULL), ==, RH_VERDICT_UNKNOWN);
    g_assert_cmpint(solve(&trial, BUDGET, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_true(rh_sg_line_wins(trial.state, &line));
    g_assert_cmpuint(line.len, <=, 65);
    solve(&trial, BUDGET, &again);
    g_assert_cmpmem(line.items, line.len * sizeof(RhAction), again.items,
                    again.len * sizeof(RhAction));
}

static void test_budget(void)
{
    g_auto(RhSgTrial) near = rh_sg_trial_new("mage flag", "FLAG IS WIN", NULL, NULL);
    g_auto(RhSgTrial) trial = set_up(&far);
    g_auto(RhActions) line = {0};

    /* Right is the fourth turn to be tried. */
    g_assert_cmpint(solve_shortest(&near, 3, NULL), ==, RH_VERDICT_UNKNOWN);
    g_assert_cmpint(solve_shortest(&near, 4, NULL), ==, RH_VERDICT_WINNABLE);
    for (guint64 budget = 1; budget < 500; budget *= 3)
        g_assert_cmpint(solve(&trial, budget, &line), ==, RH_VERDICT_UNKNOWN);
    g_assert_cmpuint(line.len, ==, 0);
}

static gboolean count_down(void *polls)
{
    return --*(int *)polls <= 0;
}

/* In whichever stage it comes, the search ends without asking again. */
static void test_stop(void)
{
    g_auto(RhSgTrial) trial = set_up(&far);
    int polls = 3;
    RhSearch search = {.budget = G_MAXINT64, .stop = count_down, .stop_data = &polls};

    g_assert_cmpint(rh_sg_solve_shortest(trial.sg, &search, NULL), ==, RH_VERDICT_UNKNOWN);
    g_assert_cmpint(polls, ==, 0);
    for (int allowed = 1; polls == 0; allowed *= 3) {
        g_auto(RhActions) line = {0};

        polls = allowed;
        if (rh_sg_solve(trial.state, &search, &line) == RH_VERDICT_WINNABLE)
            g_assert_true(rh_sg_line_wins(trial.state, &line));
        else
            g_assert_cmpint(polls, ==, 0);
        g_assert_cmpint(polls, >=, 0);
    }
}

static void test_largest_board(void)
{
    g_autoptr(GString) grid = g_string_new(NULL);
    g_auto(RhActions) line = {0};

    for (int y = 0; y < RH_SG_MAX_SIDE; y++) {
        for (int x = 0; x < RH_SG_MAX_SIDE; x++) {
            const char *const diagonal[RH_SG_MAX_SIDE] = {
                [0] = "mage", [58] = "FLAG", [59] = "IS", [60] = "WIN", [63] = "flag"};

            g_string_append(grid, x > 0 ? " " : y > 0 ? " / " : "");
            g_string_append(grid, x == y && diagonal[x] ? diagonal[x] : ".");
        }
    }

    g_auto(RhSgTrial) trial = rh_sg_trial_new(grid->str, NULL, NULL, NULL);

    g_assert_cmpint(solve(&trial, 0, &line), ==, RH_VERDICT_WINNABLE);
    g_assert_true(rh_sg_line_wins(trial.state, &line));
}

static void add_examples(const char *group, const Example *examples, gsize count,
                         GTestDataFunc test)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("/spellgrid/solver/%s/%s", group, examples[i].name);

        g_test_add_data_func(path, &examples[i], test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_examples("dead", dead, G_N_ELEMENTS(dead), test_dead);
    add_examples("alive", alive, G_N_ELEMENTS(alive), test_alive);
    g_test_add_func("/spellgrid/solver/first-level", test_first_level);
    g_test_add_func("/spellgrid/solver/won", test_won);
    g_test_add_func("/spellgrid/solver/far-win", test_far_win);
    g_test_add_func("/spellgrid/solver/budget", test_budget);
    g_test_add_func("/spellgrid/solver/stop", test_stop);
    g_test_add_func("/spellgrid/solver/largest-board", test_largest_board);
    return g_test_run();
}
