/* The player's hand: what a click or a key means, given the card that is `held`, or RH_KL_NO_CARD.
 * Only RH_KL_INTENT_PICK leaves one in it. */
#pragma once

#include "draw/klondike/terms.h"

typedef enum {
    RH_KL_INTENT_NONE,
    RH_KL_INTENT_PLAY, /* `move`, which may be refused with a reason */
    RH_KL_INTENT_PICK, /* `move.card` is now held, and `move.to` is its likeliest place */
    RH_KL_INTENT_BALK, /* `move.card` has nowhere to go */
} RhKlIntentKind;

typedef struct {
    RhKlIntentKind kind;
    RhKlMove move;
} RhKlIntent;

typedef enum {
    RH_KL_TOUCH_MOVE,   /* a click that moves a card at once */
    RH_KL_TOUCH_PICK,   /* a click that picks a card up */
    RH_KL_TOUCH_SECOND, /* the second of a double click, which never starts another move */
    RH_KL_TOUCH_KEY,    /* Enter, which asks where to go only if there is a choice */
} RhKlTouch;

/* `kind` and `value` are a sprite's. */
RhKlIntent rh_kl_hand_touch(const RhKlState *view, RhKlCard held, RhKlSpriteKind kind, int value,
                            RhKlTouch touch);

/* A place's own key: picks up its cards, or puts there as many of those held as fit. Naming the
 * place that they came from plays them wherever is best. */
RhKlIntent rh_kl_hand_name(const RhKlState *view, RhKlCard held, int place);

/* FALSE if the card is covered. */
gboolean rh_kl_hand_can_take(const RhKlState *view, RhKlCard card);
