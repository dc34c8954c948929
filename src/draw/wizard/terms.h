/* What Wizard's painter and its controller share: preferences, kinds of sprite and the overlay. */
#pragma once

#include "draw/painter.h"

typedef enum {
    RH_WZ_PREFER_BACK,
    RH_WZ_PREFER_BACKGROUND,
    RH_WZ_PREFER_FOUR_COLOURS,
} RhWzPreference;

/* What the middle of the table holds: a frame's `focus`. */
typedef enum {
    RH_WZ_SHOW_TABLE,
    RH_WZ_SHOW_LAST_TRICK,
    RH_WZ_SHOW_SHEET,
    RH_WZ_SHOW_SUMMARY, /* of the round before, while this one is being bid */
} RhWzShow;

/* The summary's button, which leads back to the table. */
#define RH_WZ_SPRITE_NEXT_ROUND "next-round"

/* A sprite that plays an action has this `kind` plus its verb, and its argument as `value`. */
enum { RH_WZ_TARGET_ACTION = 1 };

/* The frame's `overlay`. */
typedef struct {
    int hovered; /* a card in the hand, or −1 */
} RhWzOverlay;
