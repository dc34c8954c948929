/* What the card table's own files share. */
#pragma once

#include "draw/solitaire/layout.h"

#define RH_SOL_PICTURE_ID "dealt:%d"
#define RH_SOL_SHADE_ID "shade:%d"

/* A card's layer grows with its height in its place. */
enum {
    RH_SOL_LAYER_BACKGROUND,
    RH_SOL_LAYER_PLACES,
    RH_SOL_LAYER_CARDS,
    RH_SOL_LAYER_MARKS = RH_SOL_LAYER_CARDS + RH_SOL_MOST_CARDS,
    RH_SOL_LAYER_HELD,
    RH_SOL_LAYER_TARGETS = RH_SOL_LAYER_HELD + RH_SOL_LAYER_MARKS,
};

/* A scene being composed. */
typedef struct {
    RhScene *scene;
    const RhFrame *frame;
    const RhSolTable *table;
    RhSolOverlay overlay;
    RhSolLayout layout;
} RhSolStage;

/* markings.c: the empty places, the piles' numbers, the badges and the button. */
void rh_sol_add_markings(const RhSolStage *stage);

/* labels.c: the sprites that are pointed at. */
void rh_sol_add_targets(const RhSolStage *stage);

/* overlay.c: rings, the hint's arrow and the shadow of dragged cards. */
void rh_sol_add_overlay(const RhSolStage *stage);

/* cascade.c: the cards of a won game bounce off the table. */
void rh_sol_cue_cascade(RhCue *cue, const RhScene *scene, const RhSolTable *table);

static inline const RhSprite *rh_sol_picture(const RhScene *scene, const RhSolCard *card)
{
    char id[16];

    g_snprintf(id, sizeof id, RH_SOL_PICTURE_ID, card->id);
    return rh_scene_find(scene, id);
}
