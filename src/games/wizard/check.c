#include "games/wizard/check.h"

#include "engine/language.h"

static gboolean check_bid(const RhWzState *state, int bid, RhRefusal *why)
{
    if (bid < 0 || bid > state->round.number)
        return rh_refuse(why, "BID_OUT_OF_RANGE", _("In this round a bid is from 0 to %d."),
                         state->round.number);
    return bid != rh_wz_banned_bid(state) ||
           rh_refuse(why, "EVEN_BID",
                     _("The dealer may not bid %1$d, which would make the bids add up to %2$d."),
                     bid, state->round.number);
}

static gboolean check_card(const RhWzRound *round, int card, RhRefusal *why)
{
    const RhWzSet hand = round->hands[rh_wz_next_to_play(round)];

    if (!rh_wz_is_card(card) || !(hand & rh_wz_slots(card)))
        return rh_refuse(why, "NOT_IN_HAND", "%s", _("That card is not in your hand."));
    return rh_wz_playable(round, hand) & RH_WZ_BIT(card) ||
           rh_refuse(why, "MUST_FOLLOW_SUIT",
                     _("You must follow %s while you can, or play a wizard or a jester."),
                     rh_wz_suit_name(round->led));
}

static const char *what_is_wanted(RhWzPhase phase)
{
    if (phase == RH_WZ_PHASE_TRUMP)
        return _("The dealer must name the trump suit first.");
    return phase == RH_WZ_PHASE_BID ? _("It is time to bid.") : _("It is time to play a card.");
}

gboolean rh_wz_check(const RhState *view, const RhAction *action, RhRefusal *why)
{
    static const RhWzPhase phases[] = {RH_WZ_PHASE_TRUMP, RH_WZ_PHASE_BID, RH_WZ_PHASE_PLAY};
    const RhWzState *state = rh_wz_state(view);
    const int value = action->arg[0];

    if (rh_wz_to_act(view) == RH_NO_SEAT)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, "%s", _("The game is over."));
    if (action->verb < 0 || action->verb >= RH_WZ_VERBS || action->arg[1] || action->arg[2] ||
        action->mask || (action->verb == RH_WZ_DO_TRUMP && !rh_wz_suit_set(value)))
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, "%s",
                         _("The actions are “trump S”, “bid N” and “play CARD”."));
    if (state->phase != phases[action->verb])
        return rh_refuse(why, "WRONG_PHASE", "%s", what_is_wanted(state->phase));
    if (action->verb == RH_WZ_DO_BID)
        return check_bid(state, value, why);
    return action->verb == RH_WZ_DO_TRUMP || check_card(&state->round, value, why);
}

void rh_wz_legal(const RhState *view, RhActions *actions)
{
    const RhWzState *state = rh_wz_state(view);
    const RhWzRound *round = &state->round;

    if (state->phase == RH_WZ_PHASE_PLAY) {
        for (RhWzSet left = rh_wz_playable(round, round->hands[rh_wz_next_to_play(round)]); left;)
            rh_actions_add(actions, rh_wz_action(RH_WZ_DO_PLAY, rh_wz_pop(&left)));
    } else if (state->phase == RH_WZ_PHASE_BID) {
        for (int bid = 0, banned = rh_wz_banned_bid(state); bid <= round->number; bid++) {
            if (bid != banned)
                rh_actions_add(actions, rh_wz_action(RH_WZ_DO_BID, bid));
        }
    } else if (state->phase == RH_WZ_PHASE_TRUMP) {
        for (int suit = 0; suit < RH_WZ_SUITS; suit++)
            rh_actions_add(actions, rh_wz_action(RH_WZ_DO_TRUMP, suit));
    }
}
