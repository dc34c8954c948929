#include "plain-search.h"

#include <stdlib.h>
#include <string.h>

static int compare_piles(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(RhKlPile));
}

/* Whether the position is new. */
static gboolean remember(GHashTable *seen, RhKlPosition *position)
{
    qsort(position->piles, RH_KL_PILES, sizeof(RhKlPile), compare_piles);
    return g_hash_table_add(seen, g_bytes_new(position, sizeof *position));
}

static int lowest_foundation(const RhKlPosition *position)
{
    int lowest = RH_KL_KING;

    for (int suit = 0; suit < RH_KL_SUITS; suit++)
        lowest = MIN(lowest, position->foundations[suit]);
    return lowest;
}

/* Moves to a foundation are pushed last, so that they are tried first. */
static void push_successors(GArray *stack, GHashTable *seen, const RhKlPosition *from, int lowest)
{
    RhKlMove moves[RH_KL_MOVES_MAX];
    const guint count = rh_kl_position_moves(from, moves);

    for (int up = 0; up < 2; up++) {
        for (guint i = count; i-- > 0;) {
            RhKlPosition next = *from;

            if ((moves[i].to == RH_KL_FOUNDATION) != up)
                continue;
            rh_kl_position_play(&next, moves[i]);
            if (lowest_foundation(&next) >= lowest - 1 && remember(seen, &next))
                g_array_append_val(stack, next);
        }
    }
}

RhVerdict rh_kl_test_plain_search(const RhKlPosition *position, guint most)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(RhKlPosition));

    g_array_append_vals(stack, position, 1);
    while (stack->len) {
        const RhKlPosition here = g_array_index(stack, RhKlPosition, stack->len - 1);

        if (rh_kl_position_is_won(&here))
            return RH_VERDICT_WINNABLE;
        if (g_hash_table_size(seen) > most)
            return RH_VERDICT_UNKNOWN;
        g_array_set_size(stack, stack->len - 1);
        push_successors(stack, seen, &here, lowest_foundation(position));
    }
    return RH_VERDICT_UNWINNABLE;
}

static void play_at_random(RhKlPosition *position, RhRng *rng, guint length)
{
    RhKlMove moves[RH_KL_MOVES_MAX];

    for (guint i = 0; i < length; i++) {
        const guint count = rh_kl_position_moves(position, moves);

        if (count)
            rh_kl_position_play(position, moves[rh_rng_below(rng, count)]);
    }
}

static void lay_out(RhKlPosition *position, RhRng *rng, const RhKlCard *cards, int count)
{
    const guint piles = RH_KL_PILES - rh_rng_below(rng, 3);
    const int talon = (int)rh_rng_below(rng, (guint32)count / 2);

    for (int i = 0; i < count; i++) {
        const guint any = rh_rng_below(rng, piles);
        RhKlPile *pile = &position->piles[(guint)i < piles ? (guint)i : any];

        if (i >= count - talon || pile->count == RH_KL_PILES) {
            position->talon[position->talon_count++] = cards[i];
        } else {
            pile->down = pile->count;
            pile->cards[pile->count++] = cards[i];
        }
    }
    position->waste_count = (guint8)rh_rng_below(rng, position->talon_count + 1U);
}

RhKlPosition rh_kl_test_small_position(RhRng *rng, int cards, int draw)
{
    RhKlPosition position = {.foundations = {13, 13, 13, 13}, .draw = (guint8)draw};
    RhKlCard deck[RH_KL_CARDS];

    for (int i = 0; i < cards;) {
        const RhKlSuit suit = (RhKlSuit)rh_rng_below(rng, RH_KL_SUITS);

        if (position.foundations[suit])
            deck[i++] = rh_kl_card(position.foundations[suit]--, suit);
    }
    rh_rng_shuffle(rng, deck, (guint)cards);
    lay_out(&position, rng, deck, cards);
    play_at_random(&position, rng, rh_rng_below(rng, 30));
    g_assert_true(rh_kl_position_is_valid(&position));
    return position;
}
