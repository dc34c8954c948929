/* A few words, such as why a move was refused. They lie over the sidebar or, without one, over
 * the bar, and never over the board. Clicks go through them. */
#pragma once

#include <gtk/gtk.h>

/* Start from {sidebar, side, foot}. Those two are grids of one cell, in which things lie over each
 * other: unlike an overlay, that gives wrapping text the height that fits its width. */
typedef struct {
    GtkWidget *sidebar;
    GtkGrid *side;
    GtkGrid *foot;
    GtkWidget *label; /* while it shows */
    guint timeout;
} RhCaption;

/* Shows the text for long enough to read it, in place of any other, and announces it. */
void rh_caption_show(RhCaption *self, const char *text);

/* Call when the sidebar has come or gone. */
void rh_caption_rearrange(RhCaption *self);

/* Must be called before the grids go. */
void rh_caption_hide(RhCaption *self);
