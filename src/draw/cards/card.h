/* A deck of playing cards for any game. */
#pragma once

#include "draw/cards/symbols.h"
#include "draw/scene.h"
#include "engine/options.h"

/* Height over width. */
#define RH_CARD_ASPECT 1.4

typedef enum {
    RH_CARD_FACE_CLASSIC,
    RH_CARD_FACE_LARGE,  /* large indices */
    RH_CARD_FACE_SIMPLE, /* for small cards: a huge index and one picture */
} RhCardFace;

typedef enum {
    RH_CARD_FRONT,
    RH_CARD_BACK,
    RH_CARD_VEILED, /* face down, with its index showing through */
    RH_CARD_BLANK,  /* the paper alone, for a game's own cards */
} RhCardSide;

/* The parameters of rh_card_draw(). */
typedef struct {
    guint8 rank; /* from 1 */
    guint8 suit; /* RhSuit */
    guint8 side; /* RhCardSide */
    guint8 face; /* RhCardFace */
    guint8 back; /* an index into rh_card_backs */
    guint8 four_colour;
    guint8 flat; /* without a shadow, which would add up in a squared pile */
} RhCardLook;

extern const RhChoice rh_card_backs[];

/* The face that reads best at a width in pixels. */
RhCardFace rh_card_face_for(double width, gboolean large_index);

/* The share of a card's width that must show, from the top or from the left, to read its rank and
 * suit. */
double rh_card_index_depth(RhCardFace face);
double rh_card_index_breadth(RhCardFace face);

double rh_card_radius(double width);

/* An RhDrawFunc. The shadow reaches outside the card by up to an eighth of its width. */
void rh_card_draw(cairo_t *cr, double width, double height, const RhTheme *theme, const void *look);

/* Gives a sprite a card's picture, which turns over when it changes. */
void rh_card_dress(RhScene *scene, RhSprite *sprite, RhCardLook look);

/* Draws a card turned about its centre, for illustrations. */
void rh_card_draw_at(cairo_t *cr, RhPoint centre, double width, double angle, const RhTheme *theme,
                     RhCardLook look);
