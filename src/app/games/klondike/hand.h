/* The player's hand: what a click, a key or a drag means, given what is already held. It changes
 * only its overlay, and leaves the playing to its caller. */
#pragma once

#include "draw/klondike/painter.h"

/* How many pixels a pointer may slip in what was meant as a click. */
enum { RH_KL_TREMBLE = 14 };

/* All zeroes hold nothing. */
typedef struct {
    RhKlOverlay overlay;
    RhPoint grabbed_at;
    double farthest; /* that the drag has gone */
} RhKlHand;

typedef enum {
    RH_KL_INTENT_NONE,
    RH_KL_INTENT_PLAY, /* `move`, which may be refused with a reason */
    RH_KL_INTENT_PICK, /* `move.card` is now held, and `move.to` is its likeliest place */
    RH_KL_INTENT_BALK, /* `move.card` has nowhere to go */
    RH_KL_INTENT_TAP,  /* the drag of `move.card` was only an unsteady click */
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
RhKlIntent rh_kl_hand_touch(RhKlHand *hand, const RhKlState *view, RhKlSpriteKind kind, int value,
                            RhKlTouch touch);

/* A place's own key: picks up its cards, or puts there as many of those held as fit. Naming the
 * place that they came from plays them wherever is best. */
RhKlIntent rh_kl_hand_name(RhKlHand *hand, const RhKlState *view, int place);

/* FALSE if the card is covered. */
gboolean rh_kl_hand_grab(RhKlHand *hand, const RhKlState *view, RhKlCard card, RhPoint point);
void rh_kl_hand_drag(RhKlHand *hand, const RhKlState *view, const RhFrame *frame, RhPoint point);
RhKlIntent rh_kl_hand_drop(RhKlHand *hand, const RhKlState *view, const RhFrame *frame,
                           RhPoint point);

/* Returns whether anything was held. A hint stays. */
gboolean rh_kl_hand_let_go(RhKlHand *hand);
