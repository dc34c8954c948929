/* What the parts of the painter share. */
#pragma once

#include "draw/cards/card.h"
#include "draw/wizard/terms.h"
#include "games/wizard/game.h"

enum {
    RH_WZ_LAYER_TABLE,
    RH_WZ_LAYER_PLATES,
    RH_WZ_LAYER_CARDS,
    RH_WZ_LAYER_CHOICES,
    RH_WZ_LAYER_COVER,
    RH_WZ_LAYER_OVER_COVER,
};

enum { RH_WZ_GOLD = 0xffd15c, RH_WZ_NIGHT = 0x10151c };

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
} RhWzStage;

/* layout.c */
RhWzStage rh_wz_stage(RhScene *scene, const RhWzState *view, const RhFrame *frame);

/* A seat's plate; and under it, for the other seats, the room for their cards. */
RhRect rh_wz_plate_box(const RhWzStage *stage, int seat);
RhRect rh_wz_fan_box(const RhWzStage *stage, int seat);

/* plates.c: a rounded plate with a line or two of text. */
typedef struct {
    char title[96];
    char detail[96];
    RhColour fill;
    RhColour ink;
    RhColour edge; /* 0 for none */
    int suit;      /* 1 + a suit to draw in place of the title, or 0 */
} RhWzPlate;

RhSprite *rh_wz_add_plate(const RhWzStage *stage, int layer, RhRect box, const char *id,
                          const RhWzPlate *plate);
void rh_wz_add_seats(const RhWzStage *stage);

/* art.c: a card, or its back for RH_UNKNOWN. */
void rh_wz_dress(const RhWzStage *stage, RhSprite *sprite, int card, gboolean dimmed);
void rh_wz_label_card(RhSprite *sprite, int card, const char *remark, const char *description);
void rh_wz_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params);

/* hands.c, middle.c, sheet.c */
void rh_wz_add_hands(const RhWzStage *stage);
void rh_wz_add_middle(const RhWzStage *stage);
void rh_wz_add_sheet(const RhWzStage *stage, RhRect box);

/* The cards of the trick that starts at a play, side by side in a box, each over its seat's name.
 */
void rh_wz_add_trick(const RhWzStage *stage, int first, RhRect box, int layer);
