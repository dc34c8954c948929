#include "games/patience/solver/cost.h"

#include "games/patience/state/moves.h"

#include <string.h>

static int rows_cost(const RhPtRules *rules, const RhPtPosition *position, const gint16 *w)
{
    int cost = w[RH_PT_W_CARD] * (rules->card_count - rh_pt_cards_home(rules, position));
    int quarters = 0;

    for (int row = 0, pile = 0; row < RH_PT_SUITS; row++) {
        RhPtCard left = RH_PT_NO_CARD;

        for (int column = 0; column < rules->ranks; column++, pile++) {
            const RhPtCard card = rh_pt_top(position, pile);

            if (card != RH_PT_NO_CARD) {
                cost += card == left + 1 ? 0 : w[RH_PT_W_BREAK];
                quarters += w[RH_PT_W_GAP] * ABS(rh_pt_card_rank(card) - 2 - column);
            } else if (column > 0 &&
                       (left == RH_PT_NO_CARD || rh_pt_card_rank(left) == rules->ranks)) {
                cost += w[RH_PT_W_NO_ROOM];
            }
            left = card;
        }
    }
    return cost + quarters / 4;
}

/* How many cards a foundation takes before each; by rank where there is nothing to go by. */
static void find_waits(const RhPtRules *rules, const RhPtPosition *position,
                       guint8 waits[RH_PT_UNKNOWN + 1])
{
    memset(waits, RH_PT_RANKS, RH_PT_UNKNOWN + 1);
    for (RhPtCard card = 0; !rh_pt_builds_foundations(rules) && card < RH_PT_DECK; card++)
        waits[card] =
            (guint8)(rules->goal == RH_PT_GOAL_BEATEN ? (card + RH_PT_RANKS - 1) % RH_PT_RANKS
                     : rules->goal == RH_PT_GOAL_RUNS ? card % RH_PT_RANKS
                                                      : 1);
    RH_PT_EACH (place, rules, RH_PT_FOUNDATION) {
        const RhPtFoundation *foundation =
            &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
        const int size = rh_pt_size(position, place);
        const gboolean suited = rules->goal == RH_PT_GOAL_SUITS;
        int height = rh_pt_foundation_rank(rules, position, place, size) - 1;

        for (int wait = 0; rh_pt_builds_foundations(rules) && size + wait < foundation->length;
             wait++) {
            for (int suit = suited ? foundation->suit : 0;
                 suit <= (suited ? foundation->suit : RH_PT_SPADES); suit++) {
                guint8 *least = &waits[rh_pt_card(height + 1, suit)];

                *least = (guint8)MIN(*least, wait);
            }
            height += foundation->step;
            height += height < 0 ? rules->ranks : height >= rules->ranks ? -rules->ranks : 0;
        }
    }
}

static int pile_cost(const RhPtRules *rules, const RhPtPosition *position, int place,
                     const guint8 *waits, const gint16 *w)
{
    const RhPtCard *cards = rh_pt_cards(position, place);
    const int size = rh_pt_size(position, place);
    const int down = position->down[place];
    int cost = size * w[RH_PT_W_CARD] + down * w[RH_PT_W_HIDDEN] + (size > 0) * w[RH_PT_W_PILE];
    int quarters = 0;

    for (int i = 1; i < size; i++) {
        const gboolean known = cards[i] < RH_PT_DECK && cards[i - 1] < RH_PT_DECK;
        const gboolean fits = known && rh_pt_builds_runs(rules) &&
                              rh_pt_fits(rules, position, cards[i], cards[i - 1]);
        const int wait = waits[cards[i]];
        int sooner = 0, soonest = wait, wanted = 0;
        gboolean own = FALSE;

        for (int under = 0; under < i && cards[i] < RH_PT_DECK; under++) {
            const int its = waits[cards[under]];

            sooner += its < wait;
            wanted += its == 0;
            soonest = MIN(soonest, its);
            own |= its < wait && rh_pt_card_suit(cards[under]) == rh_pt_card_suit(cards[i]);
        }
        if (fits)
            cost +=
                w[RH_PT_W_OFF_SUIT] * (rh_pt_card_suit(cards[i]) != rh_pt_card_suit(cards[i - 1]));
        else
            cost += w[RH_PT_W_BREAK] + w[RH_PT_W_UPHILL] * (wait >= waits[cards[i - 1]]);
        cost += (sooner > 0) * w[fits ? RH_PT_W_RUN_OVER : RH_PT_W_OVER_LOWER] +
                own * w[RH_PT_W_OVER_OWN] + wanted * w[RH_PT_W_BURIES];
        quarters += i * w[RH_PT_W_DEPTH] + sooner * w[RH_PT_W_INVERSION] +
                    (wait - soonest) * w[RH_PT_W_GAP];
    }
    return cost + quarters / 4;
}

int rh_pt_position_cost(const RhPtRules *rules, const RhPtPosition *position,
                        const RhPtWeights *weights)
{
    const gint16 *w = weights->of;
    const int waste = rh_pt_total(rules, position, RH_PT_WASTE);
    int cost = w[RH_PT_W_REDEAL] * position->redeals;
    guint8 waits[RH_PT_UNKNOWN + 1];

    if (rules->goal == RH_PT_GOAL_ROWS)
        return cost + rows_cost(rules, position, w);
    find_waits(rules, position, waits);
    RH_PT_EACH (pile, rules, RH_PT_PILE)
        cost += pile_cost(rules, position, pile, waits, w);
    return cost + w[RH_PT_W_CELL] * rh_pt_total(rules, position, RH_PT_CELL) +
           w[RH_PT_W_RESERVE] * rh_pt_total(rules, position, RH_PT_RESERVE) +
           w[RH_PT_W_STOCK] * (rh_pt_total(rules, position, RH_PT_STOCK) + waste) +
           (rules->most_redeals == RH_PT_UNLIMITED ? 0 : w[RH_PT_W_WASTE] * waste);
}
