/* The board for a terminal. */
#include "engine/language.h"
#include "games/klondike/state/state.h"
#include "games/klondike/wording/telling.h"

static RhKlCard foundation_top(const RhKlPosition *position, RhKlSuit suit)
{
    const int rank = position->foundations[suit];

    return rank ? rh_kl_card(rank, suit) : RH_KL_NO_CARD;
}

static void append_card(GString *text, RhKlCard card)
{
    g_string_append_printf(text, " %s", card == RH_KL_NO_CARD ? "--" : rh_kl_card_text(card));
}

static void describe_talon(const RhKlState *state, GString *text)
{
    const RhKlPosition *position = &state->position;
    g_autoptr(GString) waste = g_string_new(NULL);
    g_autoptr(GString) foundations = g_string_new(NULL);

    for (int i = position->waste_count - state->fan; i < position->waste_count - 1; i++)
        g_string_append_printf(waste, " (%s)", rh_kl_card_text(position->talon[i]));
    append_card(waste, rh_kl_position_waste_top(position));
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        append_card(foundations, foundation_top(position, suit));
    g_string_append_printf(text, _("Stock: %1$d   Waste: %2$s   Foundations: %3$s"),
                           position->talon_count - position->waste_count, waste->str + 1,
                           foundations->str + 1);
}

static void describe_row(const RhKlPosition *position, int row, GString *text)
{
    for (int index = 0; index < RH_KL_PILES; index++) {
        const RhKlPile *pile = &position->piles[index];

        if (row >= pile->count)
            g_string_append(text, row == 0 ? " --  " : "     ");
        else if (row >= pile->down)
            g_string_append_printf(text, " %s  ", rh_kl_card_text(pile->cards[row]));
        else if (pile->cards[row] == RH_KL_UNKNOWN)
            g_string_append(text, " ##  ");
        else
            g_string_append_printf(text, "(%s) ", rh_kl_card_text(pile->cards[row]));
    }
    while (text->str[text->len - 1] == ' ')
        g_string_truncate(text, text->len - 1);
    g_string_append_c(text, '\n');
}

void rh_kl_describe(const RhState *view, const RhAudience *audience, GString *text)
{
    const RhKlState *state = rh_kl_state(view);
    int rows = 1;

    g_string_append_printf(text, _("Score: %1$d   Moves: %2$d"), state->score, state->moves);
    if (state->rules->scoring == RH_KL_SCORING_CUMULATIVE)
        g_string_append_printf(text, _("   Total: %d"), state->rules->carried + state->score);
    if (state->position.passes)
        g_string_append_printf(text, _("   Pass: %1$d of %2$d"),
                               state->times[RH_KL_DEED_REDEAL] + 1, state->rules->passes);
    g_string_append_c(text, '\n');
    describe_talon(state, text);
    g_string_append(text, "\n\n  1    2    3    4    5    6    7\n");
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        rows = MAX(rows, state->position.piles[pile].count);
    for (int row = 0; row < rows; row++)
        describe_row(&state->position, row, text);
}
