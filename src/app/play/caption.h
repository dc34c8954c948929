/* A few words, such as why a move was refused. They lie over the side pane or, without one, over
 * the bar, and never over the board. Clicks go through them. */
#pragma once

#include <gtk/gtk.h>

/* Start from {side, foot}. */
typedef struct {
    GtkOverlay *side;
    GtkOverlay *foot;
    GtkWidget *label; /* while it shows */
    guint timeout;
} RhCaption;

/* Shows the text for long enough to read it, in place of any other, and announces it. */
void rh_caption_show(RhCaption *self, const char *text);

/* Call when the side pane has come or gone. */
void rh_caption_rearrange(RhCaption *self);

/* Must be called before the overlays go. */
void rh_caption_hide(RhCaption *self);
