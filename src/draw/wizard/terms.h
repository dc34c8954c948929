/* What Wizard's painter and its controller share: preferences, kinds of sprite and the overlay. */
#pragma once

#include "draw/painter.h"

typedef enum {
    RH_WZ_PREFER_BACK,
    RH_WZ_PREFER_BACKGROUND,
    RH_WZ_PREFER_FOUR_COLOURS,
    RH_WZ_PREFER_MOVE_DELAY,
    RH_WZ_PREFER_TRICK_PAUSE,
} RhWzPreference;

/* What lies over the table: a frame's `focus`. */
typedef enum { RH_WZ_SHOW_TABLE, RH_WZ_SHOW_LAST_TRICK, RH_WZ_SHOW_SHEET } RhWzShow;

/* A sprite that plays an action has this `kind` plus its verb, and its argument as `value`. */
enum { RH_WZ_TARGET_ACTION = 1 };

/* The frame's `overlay`. */
typedef struct {
    int hovered; /* a card in the hand, or −1 */
} RhWzOverlay;
