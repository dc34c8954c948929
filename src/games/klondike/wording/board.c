/* The board for a terminal, and for outside bots. */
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
    g_string_append_c(text, '\n');
    describe_talon(state, text);
    g_string_append(text, "\n\n  1    2    3    4    5    6    7\n");
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        rows = MAX(rows, state->position.piles[pile].count);
    for (int row = 0; row < rows; row++)
        describe_row(&state->position, row, text);
}

static void add_card(JsonArray *list, RhKlCard card)
{
    if (card < RH_KL_CARDS)
        json_array_add_string_element(list, rh_kl_card_text(card));
    else
        json_array_add_null_element(list);
}

static void set_cards(JsonObject *object, const char *key, const RhKlCard *cards, int count)
{
    JsonArray *list = json_array_new();

    for (int i = 0; i < count; i++)
        add_card(list, cards[i]);
    json_object_set_array_member(object, key, list);
}

JsonObject *rh_kl_view_to_json(const RhState *view)
{
    const RhKlState *state = rh_kl_state(view);
    const RhKlPosition *position = &state->position;
    JsonObject *object = json_object_new();
    JsonObject *foundations = json_object_new();
    JsonArray *piles = json_array_new();

    for (int index = 0; index < RH_KL_PILES; index++) {
        const RhKlPile *pile = &position->piles[index];
        JsonObject *entry = json_object_new();

        set_cards(entry, "down", pile->cards, pile->down);
        set_cards(entry, "up", pile->cards + pile->down, pile->count - pile->down);
        json_array_add_object_element(piles, entry);
    }
    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++)
        json_object_set_int_member(foundations, rh_kl_card_text(rh_kl_card(RH_KL_ACE, suit)) + 1,
                                   position->foundations[suit]);
    json_object_set_int_member(object, "draw", position->draw);
    json_object_set_int_member(object, "score", state->score);
    json_object_set_int_member(object, "moves", state->moves);
    json_object_set_int_member(object, "redeals", state->times[RH_KL_DEED_REDEAL]);
    json_object_set_array_member(object, "piles", piles);
    json_object_set_object_member(object, "foundations", foundations);
    set_cards(object, "waste", position->talon, position->waste_count);
    set_cards(object, "stock", position->talon + position->waste_count,
              position->talon_count - position->waste_count);
    return object;
}
