#include "app/play/caption.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"

enum { LEAST_MS = 3000, MS_PER_CHARACTER = 50, WIDEST_CHARACTERS = 90 };

void rh_caption_hide(RhCaption *self)
{
    if (!self->timeout)
        return;
    g_clear_handle_id(&self->timeout, g_source_remove);
    gtk_grid_remove(GTK_GRID(gtk_widget_get_parent(self->label)), self->label);
    self->label = NULL;
}

static gboolean expire_cb(gpointer self)
{
    rh_caption_hide(self);
    return G_SOURCE_REMOVE;
}

void rh_caption_show(RhCaption *self, const char *text)
{
    const guint length = (guint)g_utf8_strlen(text, -1);
    const gboolean at_side = gtk_widget_get_visible(self->sidebar);

    rh_caption_hide(self);
    self->label = rh_centred_label_new(text, at_side ? "remark-caption at-side" : "remark-caption");
    g_object_set(self->label, "halign", GTK_ALIGN_CENTER, "valign",
                 at_side ? GTK_ALIGN_END : GTK_ALIGN_CENTER, "max-width-chars", WIDEST_CHARACTERS,
                 "can-target", FALSE, NULL);
    gtk_grid_attach(at_side ? self->side : self->foot, self->label, 0, 0, 1, 1);
    self->timeout = g_timeout_add(LEAST_MS + MS_PER_CHARACTER * length, expire_cb, self);
    rh_announce(self->label, text);
}

void rh_caption_rearrange(RhCaption *self)
{
    g_autofree char *text =
        self->label ? g_strdup(gtk_label_get_text(GTK_LABEL(self->label))) : NULL;

    if (text)
        rh_caption_show(self, text);
}
