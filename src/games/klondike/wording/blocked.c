#include "engine/language.h"
#include "games/klondike/rules/assist.h"
#include "games/klondike/wording/telling.h"
#include "games/klondike/wording/words.h"

/* Says where a card that is waited for lies, as far as the player knows. */
static void tell_whereabouts(const RhKlPosition *seen, RhKlCard card, RhRemark *remark)
{
    const RhKlSpot spot = rh_kl_position_find(seen, card);
    const char *name = rh_kl_card_name(card);

    if (spot.place == RH_KL_NOWHERE) {
        rh_kl_remark_add(remark, _("The %s has not turned up yet."), name);
    } else if (spot.place == RH_KL_STOCK) {
        rh_kl_remark_add(remark, _("The %s is in the stock."), name);
    } else if (spot.place == RH_KL_WASTE) {
        rh_kl_remark_add(remark, _("The %s is in the waste."), name);
    } else if (spot.place == RH_KL_FOUNDATION) {
        rh_kl_remark_add(remark, _("The %s is on its foundation."), name);
    } else {
        const RhKlPile *pile = &seen->piles[spot.place];

        if (spot.index + 1 < pile->count)
            rh_kl_remark_add(remark, _("The %1$s lies under the %2$s in pile %3$d."), name,
                             rh_kl_card_name(pile->cards[spot.index + 1]), spot.place + 1);
        rh_kl_point_at_card(remark, card);
    }
}

static gboolean can_move(const RhKlPosition *seen, RhKlCard card)
{
    for (int to = 0; to <= RH_KL_FOUNDATION; to++) {
        if (rh_kl_position_allows(seen, (RhKlMove){card, to}))
            return TRUE;
    }
    return FALSE;
}

static void tell_pile(const RhKlPosition *seen, int index, GArray *remarks)
{
    const RhKlPile *pile = &seen->piles[index];
    const RhKlCard card = pile->cards[pile->down];

    if (pile->down == 0 || can_move(seen, card))
        return;

    RhRemark *remark = rh_remarks_add(remarks, RH_TONE_WARNING);

    RH_FORMAT(remark->title,
              ngettext("The %1$s holds down %2$d card in pile %3$d",
                       "The %1$s holds down %2$d cards in pile %3$d", pile->down),
              rh_kl_card_name(card), pile->down, index + 1);
    rh_kl_point_at_card(remark, card);
    if (rh_kl_card_rank(card) == RH_KL_KING) {
        rh_kl_remark_add(remark, _("A king needs an empty pile, and there is none."));
        return;
    }

    const RhKlCard base = rh_kl_card_neighbour(card, 1);

    rh_kl_remark_add(remark, _("It needs the %1$s or %2$s on top of a pile."),
                     rh_kl_card_name(base), rh_kl_card_name(rh_kl_card_twin(base)));
    tell_whereabouts(seen, base, remark);
    tell_whereabouts(seen, rh_kl_card_twin(base), remark);
}

static void tell_foundations(const RhKlPosition *seen, GArray *remarks)
{
    RhRemark remark = {0};

    for (RhKlSuit suit = RH_KL_CLUBS; suit <= RH_KL_SPADES; suit++) {
        if (seen->foundations[suit] == RH_KL_KING)
            continue;

        const RhKlCard next = rh_kl_card(seen->foundations[suit] + 1, suit);

        if (rh_kl_position_allows(seen, (RhKlMove){next, RH_KL_FOUNDATION}))
            return;
        tell_whereabouts(seen, next, &remark);
        rh_kl_point_at_place(&remark, RH_KL_FOUNDATION, next);
    }
    RH_FORMAT(remark.title, "%s", _("No card can go up"));
    g_array_append_val(remarks, remark);
}

void rh_kl_tell_no_progress(RhRemark *remark)
{
    remark->tone = RH_TONE_BAD;
    RH_FORMAT(remark->title, "%s", _("No move makes progress"));
    rh_kl_remark_add(remark, _("However the cards are drawn or moved about, none can be turned up "
                               "or played from the waste."));
}

void rh_kl_blocked(const RhState *view, const RhAudience *audience, GArray *remarks)
{
    const RhKlState *state = rh_kl_state(view);
    const RhKlPosition seen = rh_kl_state_seen(state);

    if (state->phase == RH_KL_PHASE_UNDEALT || rh_kl_position_is_won(&seen))
        return;
    if (!rh_kl_can_progress(state))
        rh_kl_tell_no_progress(rh_remarks_add(remarks, RH_TONE_BAD));
    for (int pile = RH_KL_PILES - 1; pile >= 0; pile--)
        tell_pile(&seen, pile, remarks);
    tell_foundations(&seen, remarks);
}
