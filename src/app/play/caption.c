#include "app/play/caption.h"

#include "app/announce.h"
#include "app/widgets/helpers.h"

enum { LEAST_MS = 3000, MS_PER_CHARACTER = 50, WIDEST_CHARACTERS = 70 };

void rh_caption_init(RhCaption *self, GtkOverlay *stage)
{
    self->label = rh_centred_label_new(NULL, "note floating");
    g_object_set(self->label, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END,
                 "max-width-chars", WIDEST_CHARACTERS, "can-target", FALSE, "visible", FALSE, NULL);
    gtk_overlay_add_overlay(stage, self->label);
}

void rh_caption_hide(RhCaption *self)
{
    if (!self->timeout)
        return;
    g_clear_handle_id(&self->timeout, g_source_remove);
    gtk_widget_set_visible(self->label, FALSE);
}

static gboolean expire_cb(gpointer self)
{
    rh_caption_hide(self);
    return G_SOURCE_REMOVE;
}

void rh_caption_show(RhCaption *self, const char *text)
{
    const guint length = (guint)g_utf8_strlen(text, -1);

    rh_caption_hide(self);
    gtk_label_set_text(GTK_LABEL(self->label), text);
    /* Over any card that has been laid on the stage since. */
    gtk_widget_insert_before(self->label, gtk_widget_get_parent(self->label), NULL);
    gtk_widget_set_visible(self->label, TRUE);
    self->timeout = g_timeout_add(LEAST_MS + MS_PER_CHARACTER * length, expire_cb, self);
    rh_announce(self->label, text);
}
