/* The search of a Draw turn. A card from the deck stays unknown, and is valued as the average one.
 */
#include "games/station-master/bots/climb.h"
#include "games/station-master/bots/turns.h"
#include "games/station-master/rules/sites.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"

/* What each card is worth in hand, for choosing discards. */
typedef struct {
    float known[RH_SM_MAX_CARDS];
    float unknown;
} Keepsakes;

/* The sites worth trying: those that make a place for a Facility, or lead towards one. */
static RhSmSquares useful_sites(RhSmMind *mind, const RhSmState *view, int card, int shape)
{
    const RhSmOffice *office = &view->offices[view->seat];
    const RhSmCardKind kind = view->rules->cards[card].kind;
    RhSmSquares useful = RH_SM_ALL_SQUARES;

    if (kind == RH_SM_CARD_TRACK)
        useful = shape == RH_SM_STRAIGHT ? rh_sm_mind_layout(mind, view, view->seat)->ends : 0;
    else if (kind == RH_SM_CARD_TURNOUT)
        useful = office->laid & ~(office->ports[RH_SM_PORT_W] & office->ports[RH_SM_PORT_E]);
    return useful ? useful & rh_sm_card_sites(view, view->seat, card, shape) : 0;
}

/* `step` is empty for a card in hand, or takes the card. */
static void add_plays(RhSmMind *mind, const RhSmState *view, int card, RhSmStep step,
                      RhSmSteps *steps)
{
    const RhSmCard *face = &view->rules->cards[card];
    RhAction *play = &step.actions[step.len++];

    if (!rh_sm_card_takes_square(face)) {
        *play = RH_SM_ACTION(RH_SM_DO_PLAY, card);
        if (rh_sm_card_playable(view, view->seat, card))
            rh_sm_steps_add(steps, step);
        return;
    }
    for (int i = 0; i < MAX(face->shape_count, 1); i++) {
        const int shape = rh_sm_card_takes_shape(face) ? face->shapes[i] : 0;

        for (RhSmSquares sites = useful_sites(mind, view, card, shape); sites;) {
            *play = RH_SM_ACTION(RH_SM_DO_PLAY, card, rh_sm_pop(&sites), shape);
            rh_sm_steps_add(steps, step);
        }
    }
}

static gboolean can_take(const RhSmState *view, int place)
{
    return view->turn.takes > 0 && rh_sm_can_take(view, place) &&
           rh_sm_permitted(view, RH_SM_ACTION(RH_SM_DO_TAKE, place));
}

static void draw_steps(RhSmMind *mind, const RhSmState *view, RhSmSteps *steps)
{
    const RhSmHand *hand = &view->offices[view->seat].hand;

    for (int place = 1; place <= view->rules->face_up_cards; place++) {
        const int card = view->cards.face_up[place - 1];
        const RhSmStep take = {1, {RH_SM_ACTION(RH_SM_DO_TAKE, place)}};

        if (!rh_sm_is_card(view->rules, card) || !can_take(view, place))
            continue;
        rh_sm_steps_add(steps, take);
        if (view->turn.plays > 0)
            add_plays(mind, view, card, take, steps);
    }
    for (int i = 0; i < hand->count && view->turn.plays > 0; i++) {
        if (rh_sm_is_card(view->rules, hand->cards[i]) &&
            (i == 0 || hand->cards[i] != hand->cards[i - 1]))
            add_plays(mind, view, hand->cards[i], (RhSmStep){0}, steps);
    }
}

/* The known card in hand that is worth least, or RH_SM_NONE. */
static int worst_card(const RhSmState *view, const Keepsakes *keepsakes)
{
    const RhSmHand *hand = &view->offices[view->seat].hand;
    int worst = RH_SM_NONE;

    for (int i = 0; i < hand->count; i++) {
        const int card = hand->cards[i];

        if (rh_sm_is_card(view->rules, card) &&
            (worst == RH_SM_NONE || keepsakes->known[card] < keepsakes->known[worst]))
            worst = card;
    }
    return worst;
}

static gboolean worth_a_blind_take(const RhSmState *view, const Keepsakes *keepsakes)
{
    const RhSmHand *hand = &view->offices[view->seat].hand;
    int spare = view->rules->hand_limit - hand->count;

    if (!can_take(view, RH_SM_FROM_DECK))
        return FALSE;
    for (int i = 0; i < hand->count; i++)
        spare += rh_sm_is_card(view->rules, hand->cards[i]) &&
                 keepsakes->known[hand->cards[i]] < keepsakes->unknown;
    return spare > 0;
}

static int order_in_turn(const RhAction *action)
{
    if (action->verb == RH_SM_DO_TAKE)
        return action->arg[0] == RH_SM_FROM_DECK ? 2 : 1;
    return action->verb == RH_SM_DO_DRAW ? 0 : 3;
}

/* Taking cards before playing any costs nothing, and may show a better play. */
static void put_takes_first(RhSmLine *line)
{
    for (int i = 1; i < line->len; i++) {
        const RhAction action = line->actions[i];
        int place = i;

        for (; place > 0 && order_in_turn(&line->actions[place - 1]) > order_in_turn(&action);
             place--)
            line->actions[place] = line->actions[place - 1];
        line->actions[place] = action;
    }
}

static void draw_finish(RhSmState *state, RhSmLine *line, const void *data)
{
    const Keepsakes *keepsakes = data;
    RhSmHand *hand = &state->offices[state->seat].hand;

    while (state->phase == RH_SM_PHASE_DRAW && worth_a_blind_take(state, keepsakes))
        rh_sm_act(state, RH_SM_ACTION(RH_SM_DO_TAKE, RH_SM_FROM_DECK), line);
    while (state->phase == RH_SM_PHASE_DRAW && hand->count > state->rules->hand_limit) {
        const int card = worst_card(state, keepsakes);

        if (card == RH_SM_NONE)
            rh_sm_hand_remove(hand, card);
        else
            rh_sm_act(state, RH_SM_ACTION(RH_SM_DO_DISCARD, card), line);
    }
    if (state->phase == RH_SM_PHASE_DRAW)
        rh_sm_act(state, RH_SM_ACTION(RH_SM_DO_END), line);
    put_takes_first(line);
}

/* Values each card in sight as the only one in hand. */
static void value_keepsakes(RhSmMind *mind, const RhSmState *view, Keepsakes *keepsakes)
{
    const RhSmHand *held = &view->offices[view->seat].hand;
    guint64 in_sight = 0;
    RhSmState scratch;
    RhSmHand *hand = &scratch.offices[view->seat].hand;

    *keepsakes = (Keepsakes){0};
    if (held->count + view->turn.takes <= view->rules->hand_limit)
        return;
    for (int i = 0; i < held->count + view->rules->face_up_cards; i++) {
        const int card = i < held->count ? held->cards[i] : view->cards.face_up[i - held->count];

        in_sight |= rh_sm_is_card(view->rules, card) ? RH_SM_BIT(card) : 0;
    }
    rh_sm_copy(&scratch, view);
    *hand = (RhSmHand){.count = 1, .cards = {RH_SM_NONE}};
    keepsakes->unknown = rh_sm_expectation(mind, &scratch, view->seat);
    while (in_sight) {
        const int card = rh_sm_pop(&in_sight);

        hand->cards[0] = (gint8)card;
        keepsakes->known[card] = rh_sm_expectation(mind, &scratch, view->seat);
    }
}

void rh_sm_search_draw(RhSmMind *mind, const RhSmState *view, const RhSmLine *opening,
                       RhSmOptions *options)
{
    Keepsakes keepsakes;
    const RhSmClimb climb = {.steps = draw_steps, .finish = draw_finish, .data = &keepsakes};

    value_keepsakes(mind, view, &keepsakes);
    rh_sm_climb(mind, &climb, view, opening, options);
}
