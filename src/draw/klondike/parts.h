/* What the painter's own files share. */
#pragma once

#include "draw/klondike/layout.h"

#define RH_KL_PICTURE_ID "dealt:%d"

/* A card's layer grows with its height in its place. */
enum {
    RH_KL_LAYER_BACKGROUND,
    RH_KL_LAYER_PLACES,
    RH_KL_LAYER_CARDS,
    RH_KL_LAYER_MARKS = RH_KL_LAYER_CARDS + 2 * RH_KL_CARDS,
    RH_KL_LAYER_HELD,
    RH_KL_LAYER_TARGETS = RH_KL_LAYER_HELD + 2 * RH_KL_CARDS,
};

/* A scene being composed. */
typedef struct {
    RhScene *scene;
    const RhKlState *view;
    const RhFrame *frame;
    RhKlLayout layout;
    RhKlSpread spread;
    RhKlOverlay overlay;
    const RhKlLaid *held; /* the overlay's card, or NULL */
} RhKlStage;

void rh_kl_compose(RhScene *scene, const RhState *view, const RhFrame *frame);
void rh_kl_choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                       const RhState *after, const RhScene *from, const RhScene *to,
                       const RhFrame *frame);
void rh_kl_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params);

/* markings.c: the empty places, the piles' numbers and the stock's count. */
void rh_kl_add_markings(const RhKlStage *stage);

/* labels.c: the sprites that are pointed at. */
void rh_kl_add_targets(const RhKlStage *stage);

/* overlay.c: rings, the hint's arrow and the shadow of dragged cards. */
void rh_kl_add_overlay(const RhKlStage *stage);

/* cascade.c: the cards of a won game bounce off the table. */
void rh_kl_cue_cascade(RhCue *cue, const RhScene *scene, const RhKlSpread *spread);

static inline const RhSprite *rh_kl_picture(const RhScene *scene, const RhKlLaid *laid)
{
    char id[16];

    g_snprintf(id, sizeof id, RH_KL_PICTURE_ID, laid->dealt);
    return rh_scene_find(scene, id);
}
