#include "control/klondike/hand.h"

#include "games/klondike/rules/assist.h"

static const RhKlIntent nothing = {RH_KL_INTENT_NONE};

static int place_of(const RhKlState *view, RhKlCard card)
{
    return rh_kl_position_find(&view->position, card).place;
}

gboolean rh_kl_hand_can_take(const RhKlState *view, RhKlCard card)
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

static RhKlIntent pick(const RhKlState *view, RhKlCard card)
{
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

static RhKlIntent touch_card(const RhKlState *view, RhKlCard card, RhKlTouch touch)
{
    const int choices = count_destinations(view, card);

    if (touch == RH_KL_TOUCH_PICK || (touch == RH_KL_TOUCH_KEY && choices > 1))
        return pick(view, card);
    /* Taking a card back costs points, so one stray click never does it. */
    if (place_of(view, card) == RH_KL_FOUNDATION && choices > 0)
        return pick(view, card);
    return play_best(view, card);
}

RhKlIntent rh_kl_hand_touch(const RhKlState *view, RhKlCard held, RhKlSpriteKind kind, int value,
                            RhKlTouch touch)
{
    const RhKlCard card = kind == RH_KL_SPRITE_CARD ? value : RH_KL_NO_CARD;
    const gboolean playable = kind == RH_KL_SPRITE_CARD && rh_kl_hand_can_take(view, card);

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
    return playable ? touch_card(view, card, touch) : nothing;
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

RhKlIntent rh_kl_hand_name(const RhKlState *view, RhKlCard held, int place)
{
    const RhKlPosition *position = &view->position;

    if (place == RH_KL_STOCK)
        return draw(view);
    if (held != RH_KL_NO_CARD && place == place_of(view, held))
        return place == RH_KL_FOUNDATION ? nothing : play_best_of(view, held);
    if (held != RH_KL_NO_CARD && place <= RH_KL_FOUNDATION)
        return play(fit(view, held, place));
    if (place == RH_KL_WASTE && position->waste_count > 0)
        return pick(view, rh_kl_position_waste_top(position));
    if (place < RH_KL_PILES && position->piles[place].count > 0)
        return pick(view, position->piles[place].cards[position->piles[place].down]);
    return nothing;
}
