/* SpellGrid's pictures: one for each noun, each minion and each spell. */
#pragma once

#include "draw/paint.h"
#include "draw/scene.h"
#include "draw/spellgrid/art/terrain.h"

/* Zero it first: pictures are cached by its bytes. */
typedef struct {
    char noun[16]; /* in upper case, such as "MAGE"; empty for a spell */
    char card[32]; /* a card's id, such as "spark-moth"; empty for a plain thing */
    guint8 faces_left;
    guint8 joins; /* RhSgJoins; only for nouns that join */
} RhSgFigure;

/* An RhDrawFunc for an RhSgFigure, in a square. A card that has become another noun is drawn as
 * that noun. An unknown card is drawn as its noun, and an unknown noun or spell as a rune. */
void rh_sg_draw_figure(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params);

typedef enum {
    RH_SG_LIES_FLAT, /* fills its tile, under everything else: floor, grass, water, lava */
    RH_SG_FILLS,     /* fills its tile, and stands: a wall */
    RH_SG_STANDS,    /* a prop */
    RH_SG_LIVES,     /* a creature, which faces left or right and is drawn over props */
} RhSgStance;

/* The first two join up with their neighbours. */
RhSgStance rh_sg_noun_stance(const char *noun);

/* The picture's main colour, bright enough to write the noun in on a near-black tile. */
RhColour rh_sg_noun_colour(const char *noun);
