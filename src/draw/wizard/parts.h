/* What the parts of the painter share. */
#pragma once

#include "draw/cards/card.h"
#include "draw/wizard/terms.h"
#include "games/wizard/game.h"

enum { RH_WZ_LAYER_TABLE, RH_WZ_LAYER_PLATES, RH_WZ_LAYER_CARDS, RH_WZ_LAYER_CHOICES };

enum {
    RH_WZ_GOLD = 0xffd15c,
    RH_WZ_NIGHT = 0x10151c,
    RH_WZ_PAPER = 0xfffdf5,
    RH_WZ_PENCIL = 0x5e5c64,
    RH_WZ_MADE = 0x2ec27e,
};

typedef struct {
    RhScene *scene;
    const RhWzState *view;
    const RhFrame *frame;
    int home;          /* the seat at the bottom */
    gboolean deciding; /* a person at the screen is to act */
    double gap;
    double line;   /* the height of a line of text */
    RhRect others; /* the plates of the other seats */
    RhRect middle;
    RhRect bar; /* the home seat's plate, and the buttons */
    RhRect hand;
    double card; /* the width of a card in the hand, and in the trick where there is room */
} RhWzStage;

/* layout.c */
RhWzStage rh_wz_stage(RhScene *scene, const RhWzState *view, const RhFrame *frame);

/* A seat's plate; and under it, for the other seats, the room for their cards. */
RhRect rh_wz_plate_box(const RhWzStage *stage, int seat);
RhRect rh_wz_fan_box(const RhWzStage *stage, int seat);

/* Where a seat lays its card: between its plate and the centre. */
RhRect rh_wz_trick_box(const RhWzStage *stage, int seat);

/* The room for a paper, in place of the other seats and the middle. */
RhRect rh_wz_paper_room(const RhWzStage *stage);

/* plates.c: a rounded plate with a line or two of text. */
typedef struct {
    char title[96];
    char detail[96];
    RhColour fill;
    RhColour ink;
    int suit;   /* 1 + a suit to draw in place of the title, or 0 */
    int indent; /* pixels at its left that the text keeps clear of */
    int size;   /* of the text, or 0 to fill the plate */
} RhWzPlate;

RhSprite *rh_wz_add_plate(const RhWzStage *stage, int layer, RhRect box, const char *id,
                          const RhWzPlate *plate);
void rh_wz_add_seat(const RhWzStage *stage, int seat);
void rh_wz_add_buttons(const RhWzStage *stage);

/* "You", or its name. */
const char *rh_wz_seat_name(const RhWzStage *stage, int seat);

/* art.c: a card, or its back for RH_UNKNOWN. */
void rh_wz_dress(const RhWzStage *stage, RhSprite *sprite, int card);
/* Dims the card that was added last. All shades share a picture, and the card keeps its own. */
void rh_wz_add_shade(const RhWzStage *stage, const RhSprite *card);
void rh_wz_label_card(RhSprite *sprite, int card, const char *remark, const char *description);
void rh_wz_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params);

/* hands.c */
void rh_wz_add_hand(const RhWzStage *stage, int seat);

/* middle.c */
void rh_wz_add_middle(const RhWzStage *stage);

/* trick.c: the one on the table or, if the frame asks for it, the last. */
void rh_wz_add_trick(const RhWzStage *stage);

/* paper.c: a table of figures, of which each row is a small picture of its own. */
enum { RH_WZ_MOST_CELLS = RH_MAX_SEATS + 1 };

typedef struct {
    char text[80];
    char aside[16]; /* in pencil, before the text */
    int share;      /* of the row's width; 0 ends the row */
    gboolean bold;
    gboolean made; /* it is tinted */
    PangoAlignment align;
} RhWzCell;

typedef struct {
    RhWzCell cells[RH_WZ_MOST_CELLS];
    gboolean ruled; /* above */
} RhWzRow;

RhSprite *rh_wz_add_paper(const RhWzStage *stage, RhRect box, const char *id);
RhSprite *rh_wz_add_row(const RhWzStage *stage, RhRect box, const char *paper, int number,
                        const RhWzRow *row);

/* sheet.c, summary.c */
void rh_wz_add_sheet(const RhWzStage *stage);
void rh_wz_add_summary(const RhWzStage *stage);
