#include "games/wizard/state.h"

int rh_wz_to_act(const RhState *view)
{
    const RhWzState *state = rh_wz_state(view);

    switch (state->phase) {
    case RH_WZ_PHASE_TRUMP:
        return state->round.dealer;
    case RH_WZ_PHASE_BID:
        return rh_wz_next_to_bid(&state->round);
    case RH_WZ_PHASE_PLAY:
        return rh_wz_next_to_play(&state->round);
    default:
        return RH_NO_SEAT;
    }
}

int rh_wz_hand_size(const RhWzState *view, int seat)
{
    const RhWzRound *round = &view->round;
    const int place = (seat - round->leader + round->seats) % round->seats;

    return round->number - round->tricks - (place < round->count);
}

RhWzSet rh_wz_hand_dealt(const RhWzState *view, int seat, RhWzSet hand)
{
    for (const RhWzPlay *play = view->plays; play < view->plays + view->play_count; play++) {
        if (play->seat == seat)
            hand = rh_wz_with(hand, play->card);
    }
    return hand;
}

int rh_wz_banned_bid(const RhWzState *view)
{
    const RhWzRound *round = &view->round;
    int even = round->number;
    gboolean leading = TRUE;

    if (view->rules->even == RH_WZ_EVEN_ALLOWED || view->phase != RH_WZ_PHASE_BID ||
        rh_wz_next_to_bid(round) != round->dealer)
        return RH_WZ_NO_BID;
    for (int seat = 0; seat < round->seats; seat++) {
        if (seat != round->dealer) {
            even -= round->bids[seat];
            leading &= view->totals[round->dealer] > view->totals[seat];
        }
    }
    if (view->rules->even == RH_WZ_EVEN_CANADIAN && (!leading || even == 0))
        return RH_WZ_NO_BID;
    return even >= 0 ? even : RH_WZ_NO_BID;
}

int rh_wz_bids_total(const RhWzRound *round)
{
    int sum = 0;

    for (int seat = 0; seat < round->seats; seat++) {
        if (round->bids[seat] == RH_UNKNOWN)
            return RH_UNKNOWN;
        sum += MAX(round->bids[seat], 0);
    }
    return sum;
}

RhWzWord rh_wz_card_sprite(int seat, int card, int copy)
{
    RhWzWord id;

    if (card < RH_WZ_WIZARD)
        RH_FORMAT(id.text, "card:%s", rh_wz_card_text(card).text);
    else
        RH_FORMAT(id.text, "card:%s:%d:%d", rh_wz_card_text(card).text, seat, copy);
    return id;
}

void rh_wz_point_at_action(const RhWzState *view, const RhAction *action, RhRemark *remark)
{
    const int seat = rh_wz_to_act((const RhState *)view), value = action->arg[0];

    if (action->verb == RH_WZ_DO_PLAY)
        rh_remark_point_at(
            remark, "%s",
            rh_wz_card_sprite(seat, value, rh_wz_copies_played(view, seat, value, view->play_count))
                .text);
    else
        rh_remark_point_at(
            remark, action->verb == RH_WZ_DO_BID ? RH_WZ_SPRITE_BID : RH_WZ_SPRITE_SUIT, value);
}

int rh_wz_copies_played(const RhWzState *view, int seat, int card, int plays)
{
    int count = 0;

    for (int i = 0; i < plays; i++)
        count += view->plays[i].seat == seat && view->plays[i].card == card;
    return count;
}
