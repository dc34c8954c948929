/* What SpellGrid's painter and its controller share: preferences, kinds of sprite and the overlay.
 */
#pragma once

#include "draw/painter.h"
#include "games/spellgrid/game.h"

typedef enum { RH_SG_PREFER_WARNING } RhSgPreference;

/* A sprite's `kind`. A tile's `value` is from rh_sg_tile_value(), and a card's is its number. */
typedef enum { RH_SG_TARGET_NONE, RH_SG_TARGET_TILE, RH_SG_TARGET_CARD } RhSgTarget;

enum { RH_SG_NONE = -1 };

typedef struct {
    int picked;        /* a card, or RH_SG_NONE */
    int pointed;       /* a tile's value, or RH_SG_NONE */
    gboolean dragging; /* the picked card, whose ghost lies about the origin */
    RhActions route;   /* a hint's steps, or the walk to the tile that is pointed at */
    gboolean route_is_hint;
} RhSgOverlay;

/* The card in a place of the hand, counted from 0, or RH_SG_NONE. A spent card keeps its place. */
int rh_sg_card_in_place(const RhSgRules *rules, int place);
