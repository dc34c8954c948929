#include "games/klondike/rules/rules.h"

#include "games/klondike/state/events.h"

enum {
    FREE_REDEALS_IN_DRAW_THREE = 2,
    VEGAS_POINTS_A_CARD = 5,
    BONUS_POINT_SECONDS = 700000,
    BONUS_AFTER_SECONDS = 30,
    /* Several passes through a full stock, one card at a time. */
    STALLED_AFTER = 200,
};

RhKlPhase rh_kl_position_phase(const RhKlPosition *position)
{
    RhKlMove moves[RH_KL_MOVES_MAX];

    if (rh_kl_position_allows(position, RH_KL_DRAW))
        return RH_KL_PHASE_PLAYING;
    if (rh_kl_position_is_won(position))
        return RH_KL_PHASE_WON;
    return rh_kl_position_moves(position, moves) ? RH_KL_PHASE_PLAYING : RH_KL_PHASE_STUCK;
}

RhKlDeed rh_kl_move_deed(int from, int to)
{
    if (to == RH_KL_FOUNDATION)
        return RH_KL_DEED_SEND_UP;
    if (from == RH_KL_FOUNDATION)
        return RH_KL_DEED_TAKE_BACK;
    return from == RH_KL_WASTE ? RH_KL_DEED_FROM_WASTE : RH_KL_DEEDS;
}

static int standard_points(const RhKlState *state, RhKlDeed deed)
{
    switch (deed) {
    case RH_KL_DEED_FROM_WASTE:
    case RH_KL_DEED_TURN_UP:
        return 5;
    case RH_KL_DEED_SEND_UP:
        return 10;
    case RH_KL_DEED_TAKE_BACK:
        return -15;
    case RH_KL_DEED_REDEAL:
        if (state->position.draw == 1)
            return -100;
        return state->times[RH_KL_DEED_REDEAL] < FREE_REDEALS_IN_DRAW_THREE ? 0 : -20;
    default:
        return 0;
    }
}

static int vegas_points(RhKlDeed deed)
{
    return VEGAS_POINTS_A_CARD * ((deed == RH_KL_DEED_SEND_UP) - (deed == RH_KL_DEED_TAKE_BACK));
}

static gint8 points_for(const RhKlState *state, RhKlDeed deed)
{
    const RhKlRules *rules = state->rules;

    if (rules->unscored)
        return 0;

    const int points = rh_kl_is_vegas(rules) ? vegas_points(deed) : standard_points(state, deed);

    return (gint8)MAX(points, rh_kl_first_score(rules) - state->score);
}

static void emit(RhKlState *state, const RhKlEvent *event, GArray *events)
{
    const gboolean fits = rh_kl_fold(state, event);

    g_return_if_fail(fits);
    if (events)
        g_array_append_vals(events, event, 1);
}

void rh_kl_rules_deck(const RhKlRules *rules, RhRng rng, RhKlCard deck[RH_KL_CARDS])
{
    if (rules->has_deck)
        memcpy(deck, rules->deck, RH_KL_CARDS);
    else
        rh_kl_deck_shuffle(deck, rng);
}

void rh_kl_set_up(RhState *state, RhChance chance, GArray *events)
{
    RhKlEvent deal = {.type = RH_KL_EVENT_DEAL, .count = RH_KL_CARDS};

    rh_kl_rules_deck(rh_kl_state(state)->rules, chance.rng, (RhKlCard *)deal.cards);
    emit((RhKlState *)state, &deal, events);
}

int rh_kl_to_act(const RhState *view)
{
    const RhKlState *state = rh_kl_state(view);

    return state->phase == RH_KL_PHASE_PLAYING &&
                   rh_kl_position_phase(&state->position) == RH_KL_PHASE_PLAYING
               ? 0
               : RH_NO_SEAT;
}

void rh_kl_legal(const RhState *view, RhActions *actions)
{
    RhKlMove moves[RH_KL_MOVES_MAX];

    if (rh_kl_to_act(view) == RH_NO_SEAT)
        return;

    const guint count = rh_kl_position_moves(&rh_kl_state(view)->position, moves);

    for (guint i = 0; i < count; i++)
        rh_actions_add(actions, rh_kl_action(moves[i]));
}

static void apply_draw(RhKlState *state, GArray *events)
{
    const RhKlPosition *position = &state->position;
    RhKlEvent event = {
        .type = RH_KL_EVENT_DRAW,
        .count = MIN(position->draw, position->talon_count - position->waste_count),
    };

    memcpy(event.cards, position->talon + position->waste_count, event.count);
    if (event.count == 0) {
        event.type = RH_KL_EVENT_REDEAL;
        event.points = points_for(state, RH_KL_DEED_REDEAL);
    }
    emit(state, &event, events);
}

static void apply_move(RhKlState *state, RhKlMove move, GArray *events)
{
    const RhKlSpot from = rh_kl_position_find(&state->position, move.card);
    const gboolean turns = from.place < RH_KL_PILES && from.index > 0 &&
                           state->position.piles[from.place].down == from.index;
    const RhKlEvent event = {
        .type = RH_KL_EVENT_MOVE,
        .card = move.card,
        .from = from.place,
        .to = move.to,
        .points = points_for(state, rh_kl_move_deed(from.place, move.to)),
        .turned = turns ? state->position.piles[from.place].cards[from.index - 1] : RH_UNKNOWN,
        .turn_points = turns ? points_for(state, RH_KL_DEED_TURN_UP) : 0,
    };

    emit(state, &event, events);
    if (turns && from.index == 1)
        emit(state, &(RhKlEvent){.type = RH_KL_EVENT_CLEARED, .from = from.place}, events);
}

void rh_kl_apply(RhState *state, const RhAction *action, GArray *events)
{
    if (action->verb == RH_KL_VERB_DRAW)
        apply_draw((RhKlState *)state, events);
    else
        apply_move((RhKlState *)state, rh_kl_action_move(action), events);
}

void rh_kl_advance(RhState *state, GArray *events)
{
    RhKlState *game = (RhKlState *)state;

    if (game->phase != RH_KL_PHASE_PLAYING || rh_kl_to_act(state) != RH_NO_SEAT)
        return;

    const gboolean won = rh_kl_position_is_won(&game->position);

    emit(game, &(RhKlEvent){.type = won ? RH_KL_EVENT_WON : RH_KL_EVENT_STUCK}, events);
}

gboolean rh_kl_stalled(const RhState *view)
{
    return rh_kl_state(view)->idle >= STALLED_AFTER;
}

int rh_kl_time_bonus(const RhState *view, int seat, guint seconds)
{
    const RhKlState *state = rh_kl_state(view);

    if (state->phase != RH_KL_PHASE_WON || state->rules->scoring != RH_KL_SCORING_STANDARD ||
        seconds <= BONUS_AFTER_SECONDS)
        return 0;
    return (int)(BONUS_POINT_SECONDS / seconds);
}
