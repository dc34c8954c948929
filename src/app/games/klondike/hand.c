#include "app/games/klondike/hand.h"

#include "app/games/klondike/aim.h"
#include "games/klondike/rules/assist.h"

#include <math.h>

static const RhKlIntent nothing = {RH_KL_INTENT_NONE};

static int place_of(const RhKlState *view, RhKlCard card)
{
    return rh_kl_position_find(&view->position, card).place;
}

static gboolean is_free(const RhKlState *view, RhKlCard card)
{
    const RhKlPosition *position = &view->position;
    const RhKlSpot spot = rh_kl_position_find(position, card);

    if (spot.place < RH_KL_PILES)
        return spot.index >= position->piles[spot.place].down;
    if (spot.place == RH_KL_FOUNDATION)
        return position->foundations[rh_kl_card_suit(card)] == rh_kl_card_rank(card);
    return card == rh_kl_position_waste_top(position);
}

static int count_destinations(const RhKlState *view, RhKlCard card)
{
    int count = 0;

    for (int to = 0; to <= RH_KL_FOUNDATION; to++)
        count += rh_kl_position_allows(&view->position, (RhKlMove){card, to});
    return count;
}

gboolean rh_kl_hand_let_go(RhKlHand *hand)
{
    const gboolean held = hand->overlay.grip != RH_KL_GRIP_NONE;

    *hand = (RhKlHand){.overlay = {.hinted = hand->overlay.hinted, .hint = hand->overlay.hint}};
    return held;
}

/* Empties the hand, and returns the card that was picked up, or RH_KL_NO_CARD. */
static RhKlCard take_picked(RhKlHand *hand)
{
    const RhKlCard card =
        hand->overlay.grip == RH_KL_GRIP_PICKED ? hand->overlay.card : RH_KL_NO_CARD;

    rh_kl_hand_let_go(hand);
    return card;
}

static RhKlIntent play(RhKlMove move)
{
    return (RhKlIntent){RH_KL_INTENT_PLAY, move};
}

static RhKlIntent play_best(const RhKlState *view, RhKlCard card)
{
    RhKlMove move;

    if (rh_kl_click_move(view, card, &move))
        return play(move);
    return (RhKlIntent){RH_KL_INTENT_BALK, {card, RH_KL_NOWHERE}};
}

static RhKlIntent pick(RhKlHand *hand, const RhKlState *view, RhKlCard card)
{
    hand->overlay.grip = RH_KL_GRIP_PICKED;
    hand->overlay.card = card;
    return (RhKlIntent){RH_KL_INTENT_PICK, play_best(view, card).move};
}

static RhKlIntent draw(const RhKlState *view)
{
    return view->position.talon_count > 0 ? play(RH_KL_DRAW) : nothing;
}

/* The move of whichever held card fits the place, or else of the first, to be refused. */
static RhKlMove fit(const RhKlState *view, RhKlCard held, int place)
{
    const RhKlSpot spot = rh_kl_position_find(&view->position, held);

    if (spot.place < RH_KL_PILES) {
        const RhKlPile *pile = &view->position.piles[spot.place];

        for (int row = spot.index; row < pile->count; row++) {
            if (rh_kl_position_allows(&view->position, (RhKlMove){pile->cards[row], place}))
                return (RhKlMove){pile->cards[row], place};
        }
    }
    return (RhKlMove){held, place};
}

static RhKlIntent touch_card(RhKlHand *hand, const RhKlState *view, RhKlCard card, RhKlTouch touch)
{
    const int choices = count_destinations(view, card);

    if (touch == RH_KL_TOUCH_PICK || (touch == RH_KL_TOUCH_KEY && choices > 1))
        return pick(hand, view, card);
    /* Taking a card back costs points, so one stray click never does it. */
    if (place_of(view, card) == RH_KL_FOUNDATION && choices > 0)
        return pick(hand, view, card);
    return play_best(view, card);
}

RhKlIntent rh_kl_hand_touch(RhKlHand *hand, const RhKlState *view, RhKlSpriteKind kind, int value,
                            RhKlTouch touch)
{
    const RhKlCard held = take_picked(hand);
    const RhKlCard card = kind == RH_KL_SPRITE_CARD ? value : RH_KL_NO_CARD;
    const gboolean playable = kind == RH_KL_SPRITE_CARD && is_free(view, card);

    if (kind == RH_KL_SPRITE_NONE)
        return nothing;

    const int place = kind == RH_KL_SPRITE_CARD ? place_of(view, card) : value;

    if (place == RH_KL_STOCK)
        return draw(view);
    if (playable && card == held)
        return touch == RH_KL_TOUCH_SECOND && place != RH_KL_FOUNDATION ? play_best(view, card)
                                                                        : nothing;
    if (touch == RH_KL_TOUCH_SECOND)
        return nothing;
    if (held != RH_KL_NO_CARD && place <= RH_KL_FOUNDATION && place != place_of(view, held)) {
        const RhKlMove move = fit(view, held, place);

        if (rh_kl_position_allows(&view->position, move) || !playable || touch != RH_KL_TOUCH_PICK)
            return play(move);
    }
    return playable ? touch_card(hand, view, card, touch) : nothing;
}

/* A pile's top card goes up if it can; otherwise as much of its run moves as has somewhere to go.
 */
static RhKlIntent play_best_of(const RhKlState *view, RhKlCard held)
{
    const RhKlSpot spot = rh_kl_position_find(&view->position, held);
    RhKlMove move = fit(view, held, RH_KL_FOUNDATION);

    if (rh_kl_position_allows(&view->position, move))
        return play(move);
    for (int row = spot.index;
         spot.place < RH_KL_PILES && row < view->position.piles[spot.place].count; row++) {
        if (rh_kl_click_move(view, view->position.piles[spot.place].cards[row], &move))
            return play(move);
    }
    return play_best(view, held);
}

RhKlIntent rh_kl_hand_name(RhKlHand *hand, const RhKlState *view, int place)
{
    const RhKlPosition *position = &view->position;
    const RhKlCard held = take_picked(hand);

    if (place == RH_KL_STOCK)
        return draw(view);
    if (held != RH_KL_NO_CARD && place == place_of(view, held))
        return place == RH_KL_FOUNDATION ? nothing : play_best_of(view, held);
    if (held != RH_KL_NO_CARD && place <= RH_KL_FOUNDATION)
        return play(fit(view, held, place));
    if (place == RH_KL_WASTE && position->waste_count > 0)
        return pick(hand, view, rh_kl_position_waste_top(position));
    if (place < RH_KL_PILES && position->piles[place].count > 0)
        return pick(hand, view, position->piles[place].cards[position->piles[place].down]);
    return nothing;
}

gboolean rh_kl_hand_grab(RhKlHand *hand, const RhKlState *view, RhKlCard card, RhPoint point)
{
    if (!is_free(view, card))
        return FALSE;
    rh_kl_hand_let_go(hand);
    hand->overlay.grip = RH_KL_GRIP_DRAGGED;
    hand->overlay.card = card;
    hand->grabbed_at = point;
    return TRUE;
}

void rh_kl_hand_drag(RhKlHand *hand, const RhKlState *view, const RhFrame *frame, RhPoint point)
{
    RhKlOverlay *overlay = &hand->overlay;

    if (overlay->grip != RH_KL_GRIP_DRAGGED)
        return;
    overlay->offset = (RhPoint){point.x - hand->grabbed_at.x, point.y - hand->grabbed_at.y};
    overlay->target = rh_kl_aim(view, frame, overlay->card, overlay->offset);
    overlay->aimed = overlay->target != RH_KL_NOWHERE;
    hand->farthest = MAX(hand->farthest, hypot(overlay->offset.x, overlay->offset.y));
}

RhKlIntent rh_kl_hand_drop(RhKlHand *hand, const RhKlState *view, const RhFrame *frame,
                           RhPoint point)
{
    if (hand->overlay.grip != RH_KL_GRIP_DRAGGED)
        return nothing;
    rh_kl_hand_drag(hand, view, frame, point);

    const RhKlHand last = *hand;
    const RhKlMove move = {last.overlay.card, last.overlay.target};

    rh_kl_hand_let_go(hand);
    if (last.overlay.aimed)
        return play(move);
    return last.farthest <= RH_KL_TREMBLE ? (RhKlIntent){RH_KL_INTENT_TAP, move} : nothing;
}
