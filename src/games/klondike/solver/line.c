#include "games/klondike/solver/line.h"

#include "games/klondike/solver/steps.h"

/* A pile that takes the card. Of two twins, it is the one that stays longer after step `now`. */
static guint8 best_pile(const RhKlPosition *position, RhKlCard card, const GArray *steps, guint now)
{
    guint8 best = 0;
    guint longest = 0;

    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        if (!rh_kl_pile_accepts(&position->piles[pile], card))
            continue;
        if (!position->piles[pile].count)
            return (guint8)pile;

        const int host = rh_kl_bit_of(rh_kl_pile_top(&position->piles[pile]));
        guint leaves = rh_kl_steps_find(steps, now + 1, host);

        while (leaves < steps->len && !g_array_index(steps, RhKlStep, leaves).up)
            leaves = rh_kl_steps_find(steps, leaves + 1, host);
        if (leaves > longest) {
            best = (guint8)pile;
            longest = leaves;
        }
    }
    return best;
}

static void add_move(RhKlPosition *position, RhKlMove move, GArray *line)
{
    rh_kl_position_play(position, move);
    g_array_append_val(line, move);
}

void rh_kl_line_from_steps(GArray *line, const GArray *steps, const RhKlPosition *start)
{
    RhKlPosition position = *start;

    for (guint i = 0; i < steps->len; i++) {
        const RhKlStep step = g_array_index(steps, RhKlStep, i);
        const RhKlCard card = rh_kl_bit_card(step.bit);
        const RhKlSpot spot = rh_kl_position_find(&position, card);

        if (spot.place == RH_KL_WASTE || spot.place == RH_KL_STOCK) {
            while (rh_kl_position_waste_top(&position) != card)
                add_move(&position, RH_KL_DRAW, line);
        } else if (step.up && rh_kl_pile_top(&position.piles[spot.place]) != card) {
            const RhKlCard load = position.piles[spot.place].cards[spot.index + 1];

            add_move(&position, (RhKlMove){load, best_pile(&position, load, steps, i)}, line);
        }

        const guint8 to = step.up ? RH_KL_FOUNDATION : best_pile(&position, card, steps, i);

        add_move(&position, (RhKlMove){card, to}, line);
    }
}

/* Whether the moves after `first` still win without it, and without the one at `second`. */
static gboolean wins_without(RhKlPosition position, const GArray *line, guint first, guint second)
{
    for (guint i = first + 1; i < line->len; i++) {
        const RhKlMove move = g_array_index(line, RhKlMove, i);

        if (i == second)
            continue;
        if (!rh_kl_position_allows(&position, move))
            return FALSE;
        rh_kl_position_play(&position, move);
    }
    return rh_kl_position_is_won(&position);
}

/* Tries to drop a move, alone or with the same card's next. */
static gboolean drop_move(const RhKlPosition *before, GArray *line, guint index)
{
    const RhKlMove move = g_array_index(line, RhKlMove, index);
    guint next = index + 1;

    if (rh_kl_move_is_draw(move))
        return FALSE;
    while (next < line->len && g_array_index(line, RhKlMove, next).card != move.card)
        next++;
    if (next == line->len)
        return FALSE;
    if (wins_without(*before, line, index, next))
        g_array_remove_index(line, next);
    else if (!wins_without(*before, line, index, index))
        return FALSE;
    g_array_remove_index(line, index);
    return TRUE;
}

void rh_kl_line_shorten(GArray *line, const RhKlPosition *start)
{
    for (guint before = G_MAXUINT; line->len < before;) {
        RhKlPosition position = *start;

        before = line->len;
        for (guint i = 0; i < line->len;)
            if (!drop_move(&position, line, i))
                rh_kl_position_play(&position, g_array_index(line, RhKlMove, i++));
    }
}
