#include "games/klondike/bots/thrift.h"

#include "games/klondike/bots/solving.h"
#include "games/klondike/state/knowledge.h"

enum { RIVALS_MAX = 6, GUESSES = 12, TRIAL_NODES = 400, LINE_NODES = 200000 };

/* Those of the ways that take no draw, cheapest first; and then one draw, if that can help. */
static GArray *list_rivals(const RhKlState *view)
{
    const RhKlPosition seen = rh_kl_state_seen(view);
    g_autoptr(GArray) ways = rh_kl_ways_new();
    GArray *rivals = rh_kl_ways_new();
    gboolean drawing_helps = view->talon_seen < seen.talon_count;

    rh_kl_ways_find(&seen, view->most_up, ways);
    for (guint i = 0; i < ways->len; i++) {
        const RhKlWay *way = &g_array_index(ways, RhKlWay, i);

        drawing_helps |= way->draws > 0;
        if (way->draws == 0 && rivals->len < RIVALS_MAX)
            g_array_append_vals(rivals, way, 1);
    }
    if (drawing_helps)
        g_array_append_vals(rivals, &(RhKlWay){.count = 1, .moves = {RH_KL_DRAW}}, 1);
    return rivals;
}

/* The first of those that leave an easy win in the most guesses at the unseen cards. */
static const RhKlWay *choose(RhKlOracle *oracle, const RhKlState *view, const GArray *rivals,
                             RhRng *rng)
{
    int wins[RIVALS_MAX + 1] = {0};
    guint best = 0;

    for (int round = 0; round < GUESSES && rivals->len > 1; round++) {
        const RhKlPosition guess = rh_kl_guess_cards(view, rng);

        for (guint i = 0; i < rivals->len; i++) {
            const RhKlWay *way = &g_array_index(rivals, RhKlWay, i);
            RhKlPosition after = guess;

            for (guint move = 0; move < way->count; move++)
                rh_kl_position_play(&after, way->moves[move]);
            wins[i] += rh_kl_oracle_ask(oracle, &after, TRIAL_NODES, NULL) == RH_VERDICT_WINNABLE;
        }
    }
    /* A lead of one is mostly chance. */
    for (guint i = 1; i < rivals->len; i++) {
        if (wins[i] > wins[best] + 1)
            best = i;
    }
    return &g_array_index(rivals, RhKlWay, best);
}

void rh_kl_plan_thriftily(const RhKlState *view, RhSearch *search, GArray *line)
{
    const RhKlCard safe = rh_kl_safe_card(&view->position, 0);
    g_auto(RhKlOracle) oracle = rh_kl_oracle(search);

    if (rh_kl_unseen_cards(view) == 0 &&
        rh_kl_oracle_ask(&oracle, &view->position, LINE_NODES, line) == RH_VERDICT_WINNABLE)
        return;
    if (safe != RH_KL_NO_CARD) {
        g_array_append_vals(line, &(RhKlMove){safe, RH_KL_FOUNDATION}, 1);
        return;
    }

    g_autoptr(GArray) rivals = list_rivals(view);

    if (rivals->len > 0) {
        const RhKlWay *way = choose(&oracle, view, rivals, &search->rng);

        g_array_append_vals(line, way->moves, way->count);
    }
}
