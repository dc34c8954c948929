/* Whoever plays on a board: it is given the gestures, and adds what is picked to the scene. */
#pragma once

#include "control/controller.h"

/* A sprite is NULL on the bare board, and is valid until the board is next drawn. */
typedef struct {
    /* The scene in place of the plain one, or NULL. */
    RhScene *(*compose)(gpointer player);
    /* The pointer or the keyboard focus came to another sprite. */
    void (*hover)(gpointer player, const RhSprite *sprite);
    void (*press)(gpointer player, const RhSprite *sprite, RhTouch touch, RhPoint point);
    /* Returns whether the sprite can be dragged. `point` is where the pointer went down. */
    gboolean (*drag_begin)(gpointer player, const RhSprite *sprite, RhPoint point);
    void (*drag_move)(gpointer player, RhPoint point);
    /* Returns FALSE if it was only an unsteady click, which is then given as one. */
    gboolean (*drag_end)(gpointer player, RhPoint point);
    /* Lets go of whatever is picked. Returns whether anything was. */
    gboolean (*cancel)(gpointer player);
    /* Whether the arrow keys are its own, unless a sprite has the focus. */
    gboolean (*steers)(gpointer player);
} RhBoardHandler;
