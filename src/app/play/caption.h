/* A few words at the foot of the board, such as why a move was refused. Unlike a toast they wrap to
 * the board's width, let clicks through to what lies under them, and can go with the position. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GtkWidget *label;
    guint timeout;
} RhCaption;

void rh_caption_init(RhCaption *self, GtkOverlay *stage);

/* Shows the text for long enough to read it, in place of any other, and announces it. */
void rh_caption_show(RhCaption *self, const char *text);

/* Must be called before the stage goes. */
void rh_caption_hide(RhCaption *self);
