/* A picture of a rules page, which is drawn again only when its size changes. */
#pragma once

#include "control/manual.h"

#include <gtk/gtk.h>

#define RH_TYPE_ILLUSTRATION (rh_illustration_get_type())
G_DECLARE_FINAL_TYPE(RhIllustration, rh_illustration, RH, ILLUSTRATION, GObject)

/* A GdkPaintable. It takes a reference to the picture's scene. */
RhIllustration *rh_illustration_new(const RhPicture *picture);

/* For the same picture in another theme. */
void rh_illustration_set_picture(RhIllustration *self, const RhPicture *picture);
