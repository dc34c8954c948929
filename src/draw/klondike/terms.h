/* What Klondike's painter and its controller share: preferences, kinds of sprite and the overlay.
 */
#pragma once

#include "draw/painter.h"
#include "games/klondike/state/state.h"

typedef enum {
    RH_KL_PREFER_BACK,
    RH_KL_PREFER_BACKGROUND,
    RH_KL_PREFER_LARGE_INDEX,
    RH_KL_PREFER_FOUR_COLOURS,
    RH_KL_PREFER_LEFT_HANDED,
    RH_KL_PREFER_CLICK,
    RH_KL_PREFER_AUTOMATIC,
    RH_KL_PREFER_WINNABILITY,
} RhKlPreference;

typedef enum { RH_KL_CLICK_MOVES, RH_KL_CLICK_PICKS } RhKlClick;
typedef enum { RH_KL_AUTOMATIC_NEVER, RH_KL_AUTOMATIC_FINISH, RH_KL_AUTOMATIC_SAFE } RhKlAutomatic;

static inline int rh_kl_preference(const RhFrame *frame, RhKlPreference preference)
{
    return frame->preferences.values[preference].number;
}

/* A labelled sprite's `kind`. */
typedef enum {
    RH_KL_SPRITE_NONE,
    RH_KL_SPRITE_CARD,  /* face up; `value` is the card */
    RH_KL_SPRITE_PLACE, /* `value` is a pile, RH_KL_FOUNDATION, RH_KL_WASTE or RH_KL_STOCK */
} RhKlSpriteKind;

typedef enum {
    RH_KL_GRIP_NONE,
    RH_KL_GRIP_PICKED,  /* waiting to be told where to go */
    RH_KL_GRIP_DRAGGED, /* following the pointer */
    RH_KL_GRIP_SHAKEN,  /* showing that it has nowhere to go */
} RhKlGrip;

/* A frame's `overlay`. All zeroes show nothing. */
typedef struct {
    RhKlGrip grip;
    RhKlCard card;  /* it is held with the cards that lie on it */
    gboolean aimed; /* dragged cards would land on `target` if they were let go */
    int target;
    gboolean hinted;
    RhKlMove hint;
} RhKlOverlay;
