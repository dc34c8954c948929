/* A widget that draws nothing and stands for one sprite, for the keyboard and screen readers.
 * Enter, Space and the action "sprite.press" emit its signal "activate". */
#pragma once

#include "draw/scene.h"

#include <gtk/gtk.h>

#define RH_TYPE_TARGET (rh_target_get_type())
G_DECLARE_FINAL_TYPE(RhTarget, rh_target, RH, TARGET, GtkWidget)

/* The widget's name is the sprite's id. */
GtkWidget *rh_target_new(const RhSprite *sprite);

/* Takes the sprite's label, description and box. Returns whether the box changed. */
gboolean rh_target_update(RhTarget *self, const RhSprite *sprite);

RhRect rh_target_get_box(RhTarget *self);
