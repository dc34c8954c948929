#include "games/wizard/describe.h"

#include "engine/language.h"

RhWzWord rh_wz_progress(const RhWzState *view, int seat)
{
    const int bid = view->round.bids[seat], taken = view->round.taken[seat];
    RhWzWord word;

    if (bid == RH_WZ_NO_BID || view->phase == RH_WZ_PHASE_START)
        RH_FORMAT(word.text, "%s", _("No bid yet"));
    else if (bid == RH_UNKNOWN)
        RH_FORMAT(word.text, _("Bid ?, took %d"), taken);
    else
        RH_FORMAT(word.text, _("Bid %1$d, took %2$d"), bid, taken);
    return word;
}

static void add_cards(GString *text, RhWzSet set)
{
    gint8 cards[RH_WZ_CARDS];

    for (int i = 0, count = rh_wz_list(set, cards); i < count; i++)
        g_string_append_printf(text, " %s", rh_wz_card_text(cards[i]).text);
}

void rh_wz_describe(const RhState *view, const RhAudience *audience, GString *text)
{
    const RhWzState *state = rh_wz_state(view);
    const RhWzRound *round = &state->round;

    g_string_append_printf(text, _("Round %1$d of %2$d"), round->number, state->rules->rounds);
    g_string_append(text, " · ");
    if (rh_wz_suit_set(round->trump))
        g_string_append_printf(text, _("Trump: %s"), rh_wz_suit_name(round->trump));
    else
        g_string_append(text, _("No trump"));
    for (int seat = 0; seat < round->seats; seat++) {
        g_string_append_printf(text, "\n%c %s (%d): %s", seat == rh_wz_to_act(view) ? '>' : ' ',
                               rh_audience_name(audience, seat), state->totals[seat],
                               rh_wz_progress(state, seat).text);
        g_string_append(text, round->hands[seat] ? " ·" : "");
        add_cards(text, round->hands[seat]);
    }
    if (round->count > 0)
        g_string_append_printf(text, "\n%s", _("On the table:"));
    for (int i = state->play_count - round->count; i < state->play_count; i++)
        g_string_append_printf(text, " %s", rh_wz_card_text(state->plays[i].card).text);
    g_string_append_c(text, '\n');
}
