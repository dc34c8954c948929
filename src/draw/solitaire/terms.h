/* What the card table's painter shares with its controller.
 *
 * A card is two sprites. Its picture, "dealt:N", is named by its id, which is known even while its
 * face is not, so the picture can turn over. The sprites that a game's remarks name have no
 * picture: they cover what shows of a card or a place, and carry its label. */
#pragma once

#include "draw/painter.h"
#include "draw/solitaire/table.h"

/* Describes a view in a table of zeroes. Unless it `reveals`, the table says nothing of a card that
 * the player has not seen, even if the view does. */
typedef void (*RhSolDescribeFunc)(const RhState *view, gboolean reveals, RhSolTable *table);

typedef enum {
    RH_SOL_PREFER_BACK,
    RH_SOL_PREFER_BACKGROUND,
    RH_SOL_PREFER_LARGE_INDEX,
    RH_SOL_PREFER_FOUR_COLOURS,
    RH_SOL_PREFER_LEFT_HANDED,
    RH_SOL_PREFER_CLICK,
    RH_SOL_PREFER_AUTOMATIC,
    RH_SOL_PREFER_WINNABILITY,
} RhSolPreference;

typedef enum { RH_SOL_CLICK_MOVES, RH_SOL_CLICK_PICKS } RhSolClick;

typedef enum {
    RH_SOL_AUTOMATIC_NEVER,
    RH_SOL_AUTOMATIC_FINISH,
    RH_SOL_AUTOMATIC_SAFE,
    RH_SOL_AUTOMATIC_ALL,
    RH_SOL_AUTOMATIC_USUAL, /* whichever of those the game's players expect */
} RhSolAutomatic;

static inline int rh_sol_preference(const RhFrame *frame, RhSolPreference preference)
{
    return frame->preferences.values[preference].number;
}

#define RH_SOL_BUTTON_ID "draw"

/* A labelled sprite's `kind`. */
typedef enum {
    RH_SOL_SPRITE_NONE,
    RH_SOL_SPRITE_CARD,  /* face up; `value` is its index in the table */
    RH_SOL_SPRITE_PLACE, /* `value` is the place */
    RH_SOL_SPRITE_DRAW,  /* the stock or the button */
} RhSolSpriteKind;

typedef enum {
    RH_SOL_GRIP_NONE,
    RH_SOL_GRIP_PICKED,  /* waiting to be told where to go */
    RH_SOL_GRIP_DRAGGED, /* following the pointer */
    RH_SOL_GRIP_SHAKEN,  /* showing that it has nowhere to go */
} RhSolGrip;

/* A frame's `overlay`. All zeroes show nothing. */
typedef struct {
    RhSolGrip grip;
    int card;         /* the index of the one that is held, with those on it */
    guint64 landings; /* a bit for each place that picked cards may go to, or dragged ones would */
    gboolean hinted;
    RhSolMove hint;
} RhSolOverlay;
