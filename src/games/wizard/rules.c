/* What may be done, and the events that follow. */
#include "games/wizard/game.h"

#include "engine/language.h"

static void emit(RhWzState *state, const RhWzEvent *event, GArray *events)
{
    if (!rh_wz_fold((RhState *)state, (const RhEvent *)event))
        g_assert_not_reached();
    if (events)
        g_array_append_vals(events, event, 1);
}

static void deal(RhWzState *state, RhRng rng, int dealer, GArray *events)
{
    const int seats = state->rules->seats, number = state->round.number + 1, dealt = seats * number;
    RhWzEvent event = {.type = RH_WZ_EVENT_DEAL, .seat = (gint8)dealer, .value = (gint8)number};
    RhWzSet hands[RH_MAX_SEATS] = {0};
    gint8 deck[RH_WZ_CARDS];

    rh_wz_list(RH_WZ_DECK, deck);
    rh_rng_shuffle(&rng, deck, RH_WZ_CARDS);
    for (int i = 0; i < dealt; i++) {
        const int seat = rh_wz_left_of(&state->round, dealer, 1 + i);

        hands[seat] = rh_wz_with(hands[seat], deck[i]);
    }
    for (int seat = 0; seat < seats; seat++)
        event.card_count += rh_wz_list(hands[seat], event.cards + event.card_count);
    event.card = (gint8)(dealt < RH_WZ_CARDS ? deck[dealt] : RH_UNKNOWN);
    event.rng = rng;
    emit(state, &event, events);
}

void rh_wz_set_up(RhState *state, RhChance chance, GArray *events)
{
    RhRng rng = chance.rng;
    const int dealer = (int)rh_rng_below(&rng, rh_wz_state(state)->rules->seats);

    deal((RhWzState *)state, rng, dealer, events);
}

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

void rh_wz_apply(RhState *state, const RhAction *action, GArray *events)
{
    RhWzState *game = (RhWzState *)state;
    RhWzEvent event = {.seat = (gint8)rh_wz_to_act(state)};

    if (action->verb == RH_WZ_DO_PLAY) {
        event.type = game->round.count == 0 ? RH_WZ_EVENT_LEAD : RH_WZ_EVENT_PLAY;
        event.card = (gint8)action->arg[0];
    } else {
        event.type = action->verb == RH_WZ_DO_BID ? RH_WZ_EVENT_BID : RH_WZ_EVENT_TRUMP;
        event.value = (gint8)action->arg[0];
    }
    emit(game, &event, events);
}

static void emit_bids(RhWzState *state, RhWzEventType type, GArray *events)
{
    const RhWzRound *round = &state->round;
    RhWzEvent event = {.type = type, .bid_count = round->seats};

    memcpy(event.bids, round->bids, event.bid_count);
    for (int seat = 0; type == RH_WZ_EVENT_SCORE && seat < round->seats; seat++)
        event.points[event.point_count++] =
            (gint16)rh_wz_points(round->bids[seat], round->taken[seat]);
    emit(state, &event, events);
}

void rh_wz_advance(RhState *state, GArray *events)
{
    RhWzState *game = (RhWzState *)state;
    const RhWzRound *round = &game->round;

    if (game->phase == RH_WZ_PHASE_BIDS_IN)
        emit_bids(game, RH_WZ_EVENT_BIDS, events);
    if (game->phase == RH_WZ_PHASE_TRICK_FULL)
        emit(game, &(RhWzEvent){RH_WZ_EVENT_TRICK, round->best_seat, round->best_card}, events);
    if (game->phase == RH_WZ_PHASE_PLAYED_OUT)
        emit_bids(game, RH_WZ_EVENT_SCORE, events);
    if (game->phase == RH_WZ_PHASE_SCORED && game->scored == game->rules->rounds)
        emit(game, &(RhWzEvent){RH_WZ_EVENT_END}, events);
    if (game->phase == RH_WZ_PHASE_SCORED)
        deal(game, game->rng, rh_wz_left_of(round, round->dealer, 1), events);
}
