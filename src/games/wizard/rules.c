#include "games/wizard/rules.h"

#include "games/wizard/events.h"
#include "games/wizard/lesson.h"

static void emit(RhWzState *state, const RhWzEvent *event, GArray *events)
{
    if (!rh_wz_fold((RhState *)state, (const RhEvent *)event))
        g_assert_not_reached();
    if (events)
        g_array_append_vals(events, event, 1);
}

/* Fills in the hands, and returns the card to turn up. */
static int shuffle_out(const RhWzRound *round, int number, int dealer, RhRng *rng, RhWzSet *hands)
{
    const int dealt = round->seats * number;
    gint8 deck[RH_WZ_CARDS];

    rh_wz_list(RH_WZ_DECK, deck);
    rh_rng_shuffle(rng, deck, RH_WZ_CARDS);
    for (int i = 0; i < dealt; i++) {
        const int seat = rh_wz_left_of(round, dealer, 1 + i);

        hands[seat] = rh_wz_with(hands[seat], deck[i]);
    }
    return dealt < RH_WZ_CARDS ? deck[dealt] : RH_UNKNOWN;
}

static void deal(RhWzState *state, RhRng rng, int dealer, GArray *events)
{
    const int number = state->round.number + 1;
    RhWzEvent event = {.type = RH_WZ_EVENT_DEAL, .seat = (gint8)dealer, .value = (gint8)number};
    RhWzSet hands[RH_MAX_SEATS] = {0};

    event.card =
        (gint8)(state->rules->is_lesson ? rh_wz_lesson_deal(number, hands)
                                        : shuffle_out(&state->round, number, dealer, &rng, hands));
    for (int seat = 0; seat < state->rules->seats; seat++)
        event.card_count += rh_wz_list(hands[seat], event.cards + event.card_count);
    event.rng = rng;
    emit(state, &event, events);
}

void rh_wz_set_up(RhState *state, RhChance chance, GArray *events)
{
    const RhWzRules *rules = rh_wz_state(state)->rules;
    RhRng rng = chance.rng;
    const int dealer =
        rules->is_lesson ? RH_WZ_LESSON_FIRST_DEALER : (int)rh_rng_below(&rng, rules->seats);

    deal((RhWzState *)state, rng, dealer, events);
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
