/* The solver, with all that it leaves out, against a search of every legal move. Each game is
 * shrunk to a pack of a few ranks, with each value of each of its options. */
#include "fixture.h"

#include "games/patience/definition/settle.h"
#include "games/patience/solver/searches.h"
#include "games/patience/solver/solver.h"
#include "games/patience/state/play.h"

typedef struct {
    int verdicts[RH_VERDICT_UNWINNABLE + 1];
} Tally;

static RhVerdict search_everything(const RhPtRules *rules, const RhPtPosition *start)
{
    const guint most = (guint)rh_test_rounds(600, 20000);
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof *start);
    RhPtMove moves[RH_PT_MOST_MOVES];

    g_array_append_vals(stack, start, 1);
    while (stack->len > 0) {
        const RhPtPosition position = g_array_index(stack, RhPtPosition, stack->len - 1);

        if (rh_pt_is_won(rules, &position))
            return RH_VERDICT_WINNABLE;
        if (g_hash_table_size(met) > most)
            return RH_VERDICT_UNKNOWN;
        g_array_set_size(stack, stack->len - 1);
        for (int i = rh_pt_list_moves(rules, &position, moves, RH_PT_MOST_MOVES); i-- > 0;) {
            RhPtPosition after = position;

            rh_pt_play(rules, &after, moves[i]);

            const guint64 hash = rh_pt_position_hash(rules, &after);

            if (g_hash_table_add(met, g_memdup2(&hash, sizeof hash)))
                g_array_append_val(stack, after);
        }
    }
    return RH_VERDICT_UNWINNABLE;
}

static int shrink_starts(RhPtRules *rules)
{
    const int count = rh_pt_places(rules, RH_PT_FOUNDATION);

    if (count == 0 || rules->foundations[0].start == RH_PT_NO_CARD)
        return 0;
    for (int i = 0; i < MIN(count, RH_PT_SUITS * rules->decks); i++) {
        RhPtFoundation *foundation = &rules->foundations[i];
        const RhPtSuit suit = (RhPtSuit)(i % RH_PT_SUITS);
        const int rank = MIN(rh_pt_card_rank(foundation->start), rules->ranks);

        *foundation = (RhPtFoundation){rh_pt_card(rank, suit), (guint8)suit, foundation->step,
                                       (guint8)rules->ranks};
    }
    return MIN(count, RH_PT_SUITS * rules->decks);
}

static int shrink_shape(RhPtRules *rules, int rows)
{
    int piles = 0;

    for (int row = 0; row < rows; row++) {
        for (int i = 0; i <= row; i++, piles++) {
            rules->shape_row[piles] = (guint8)row;
            rules->shape_column[piles] = (guint8)(rows - row + 2 * i);
        }
    }
    return piles;
}

/* Few piles and cells, so that many deals are lost. FALSE if these sizes make no game. */
static gboolean shrink(RhPtRules *rules, RhRng *rng)
{
    const gboolean hides = rules->dealt_down[1] > 0;
    const gboolean builds = rh_pt_builds_runs(rules) || rules->goal == RH_PT_GOAL_ROWS;
    int piles = 2 + (int)rh_rng_below(rng, 3) +
                (rules->stock_size > 0 ? 0 : rh_pt_places(rules, RH_PT_PILE) / 5);

    rules->ranks = (rules->decks > 1 ? 3 : builds ? 4 : 5) + (int)rh_rng_below(rng, 2);
    rules->sum -= RH_PT_RANKS - rules->ranks;
    rules->microsoft_deals = rules->even_piles = FALSE;
    rules->cells = (int)rh_rng_below(rng, (guint)MIN(rules->cells, 2) + 1);
    rules->cells_filled = MIN(rules->cells_filled, rules->cells);
    rules->reserve = MIN(rules->reserve, 2 + (int)rh_rng_below(rng, 3));

    const int starts = shrink_starts(rules);
    int left = RH_PT_SUITS * rules->decks * rules->ranks - starts - rules->cells_filled -
               rules->reserve -
               (rules->base == RH_PT_BASE_MATES ? 3 : rules->base == RH_PT_BASE_DEALT);

    if (rules->stock_size > 0)
        left = rules->dealt[0] == 0                 ? 0
               : rules->pile_limit || rules->refill ? piles
                                                    : left * (1 + (int)rh_rng_below(rng, 3)) / 4;
    if (rules->has_shape)
        return rh_pt_rules_settle(rules, shrink_shape(rules, 4 + (int)rh_rng_below(rng, 2)), starts,
                                  NULL);
    for (int pile = 0; pile < piles; pile++) {
        rules->dealt[pile] = (guint8)((left + piles - 1 - pile) / piles);
        rules->dealt_down[pile] = (guint8)(hides ? rules->dealt[pile] / 2 : 0);
    }
    return rh_pt_rules_settle(rules, piles, starts, NULL);
}

/* A deal, and a few moves into it. */
static RhPtPosition make_position(const RhPtRules *rules, RhRng *rng)
{
    RhPtPosition position;
    RhPtMove moves[RH_PT_MOST_MOVES];

    rh_pt_deal(rules, rh_chance_seeded(rh_rng_next(rng)), &position);
    rh_pt_settle(rules, &position);
    for (guint left = rh_rng_below(rng, 12); left > 0 && !rh_pt_is_won(rules, &position); left--) {
        const int count = rh_pt_list_moves(rules, &position, moves, RH_PT_MOST_MOVES);

        if (count > 0)
            rh_pt_play(rules, &position, moves[rh_rng_below(rng, (guint)count)]);
    }
    return position;
}

static void expect(const RhPtRules *rules, const RhPtPosition *position, const char *what,
                   RhVerdict found, RhVerdict truth)
{
    const RhPtState state = {rules, *position};
    g_autoptr(GString) board = g_string_new(NULL);

    if (found == truth)
        return;
    rh_test_patience("freecell")->terminal->describe((const RhState *)&state, NULL, board);
    g_error("%s: %s gives verdict %d, and trying everything %d\n%s", rules->name, what, found,
            truth, board->str);
}

/* With no memory to speak of, the search goes depth first, and may wander past a win. */
static void compare_in_depth(const RhPtRules *rules, const RhPtPosition *position, RhVerdict truth)
{
    RhPtEffort effort = {NULL, truth == RH_VERDICT_WINNABLE ? 2000 : G_MAXINT64, .most_bytes = 1};
    RhPtPosition after = *position;
    g_auto(RhPtLine) line = {0};
    const RhVerdict verdict = rh_pt_search(rules, position, NULL, &effort, &line);

    if (effort.nodes <= effort.budget)
        expect(rules, position, "the search in depth", verdict, truth);
    for (guint i = 0; i < line.len; i++) {
        g_assert_cmpint(rh_pt_fault(rules, &after, line.moves[i]), ==, RH_PT_ALLOWED);
        rh_pt_play(rules, &after, line.moves[i]);
    }
    g_assert_cmpint(rh_pt_is_won(rules, &after), ==, verdict == RH_VERDICT_WINNABLE);
}

static void compare(const RhPtRules *rules, const RhPtPosition *position, Tally *tally)
{
    const RhVerdict truth = search_everything(rules, position);
    RhPtEffort effort = {NULL, G_MAXINT64};
    g_auto(RhPtLine) line = {0};

    tally->verdicts[truth]++;
    if (truth == RH_VERDICT_UNKNOWN) {
        /* A win that the solver finds is still played by the engine. */
        rh_pt_ask(rules, position, NULL, 200, NULL);
        return;
    }
    expect(rules, position, "the solver", rh_pt_ask(rules, position, NULL, G_MAXINT64, &line),
           truth);
    compare_in_depth(rules, position, truth);
    /* It makes the same safe moves as the table does for a player. */
    expect(rules, position, "the plain model",
           rh_pt_search_plainly(rules, position, rh_pt_weights_for(rules), &effort, &line), truth);
}

static void try_settings(const RhGame *game, const char *settings, int rounds, Tally *tally)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, 1, settings);
    RhRng rng = rh_rng_seeded(g_str_hash(settings) + g_str_hash(game->id));

    for (int round = 0; round < rounds; round++) {
        RhPtRules rules = *rh_pt_rules(setup->rules);

        if (!shrink(&rules, &rng))
            continue;

        const RhPtPosition position = make_position(&rules, &rng);

        compare(&rules, &position, tally);
    }
}

static void test_game(gconstpointer data)
{
    const RhGame *game = data;
    Tally tally = {0};

    try_settings(game, "", rh_test_rounds(30, 400), &tally);
    for (const RhOption *option = game->options; option->key; option++) {
        for (int i = 0; option->choices && option->choices[i].word; i++) {
            g_autofree char *settings =
                g_strdup_printf("%s=%s", option->key, option->choices[i].word);

            if (i != option->fallback && !g_str_equal(option->key, "deals") &&
                !g_str_equal(option->key, "scoring"))
                try_settings(game, settings, rh_test_rounds(10, 200), &tally);
        }
    }
    g_test_message("%d won, %d lost, %d too large", tally.verdicts[RH_VERDICT_WINNABLE],
                   tally.verdicts[RH_VERDICT_UNWINNABLE], tally.verdicts[RH_VERDICT_UNKNOWN]);
    g_assert_cmpint(tally.verdicts[RH_VERDICT_WINNABLE], >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RhGame *const *game = rh_test_patiences(); *game; game++) {
        g_autofree char *path = g_strconcat("/pruning/", (*game)->id, NULL);

        g_test_add_data_func(path, *game, test_game);
    }
    return g_test_run();
}
