#include "app/save-banner.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "store/game-file.h"

struct _RhSaveBanner {
    AdwBin parent_instance;

    GtkLabel *message;
    RhDocument *current; /* one of `documents`, or NULL */
    GPtrArray *documents;
    gboolean close_anyway;
};

G_DEFINE_FINAL_TYPE(RhSaveBanner, rh_save_banner, ADW_TYPE_BIN)

static RhDocument *first_unsaved(RhSaveBanner *self)
{
    for (guint i = 0; i < self->documents->len; i++) {
        if (rh_game_file_get_save_error(rh_game_file_of(self->documents->pdata[i])))
            return self->documents->pdata[i];
    }
    return NULL;
}

static void update(RhSaveBanner *self)
{
    RhDocument *unsaved = first_unsaved(self);

    gtk_widget_set_visible(GTK_WIDGET(self), unsaved != NULL);
    if (unsaved)
        gtk_label_set_text(self->message, rh_game_file_get_save_error(rh_game_file_of(unsaved)));
}

static void flush_all(RhSaveBanner *self)
{
    for (guint i = self->documents->len; i > 0; i--) {
        RhDocument *document = self->documents->pdata[i - 1];

        if (rh_game_file_flush(rh_game_file_of(document), NULL) && document != self->current) {
            g_signal_handlers_disconnect_by_data(rh_game_file_of(document), self);
            g_ptr_array_remove_index(self->documents, i - 1);
        }
    }
    update(self);
}

static void copied_cb(RhSaveBanner *self, const char *reason)
{
    /* Translators: %s is a sentence that says why, such as “Permission denied.” */
    g_autofree char *text =
        g_strdup_printf(_("The game goes on in a copy in your library. %s"), reason);

    if (gtk_widget_get_root(GTK_WIDGET(self)))
        rh_tell(GTK_WIDGET(self), text);
}

void rh_save_banner_watch(RhSaveBanner *self, RhDocument *document)
{
    self->current = document;
    flush_all(self);
    if (!document || g_ptr_array_find(self->documents, document, NULL))
        return;
    g_ptr_array_add(self->documents, g_object_ref(document));
    g_signal_connect_object(rh_game_file_of(document), "changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_game_file_of(document), "copied", G_CALLBACK(copied_cb), self,
                            G_CONNECT_SWAPPED);
}

static void save_at(gpointer owner, const char *path)
{
    RhDocument *unsaved = first_unsaved(owner);
    g_autoptr(GError) error = NULL;

    if (unsaved && !rh_game_file_save_as(rh_game_file_of(unsaved), path, &error))
        rh_show_error(owner, _("Cannot Save There"), error->message);
}

static void save_elsewhere(RhSaveBanner *self)
{
    RhDocument *unsaved = first_unsaved(self);

    if (!unsaved)
        return;

    g_autofree char *name = g_strconcat(rh_document_get_game(unsaved)->id, RH_FILE_SUFFIX, NULL);

    rh_ask_file(GTK_WIDGET(self), _("Save the Game Elsewhere"), NULL, name, save_at);
}

static void close_response_cb(RhSaveBanner *self, const char *response)
{
    if (g_str_equal(response, "save"))
        save_elsewhere(self);
    self->close_anyway = g_str_equal(response, "discard");
    if (self->close_anyway)
        gtk_window_close(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
}

gboolean rh_save_banner_confirm_close(RhSaveBanner *self)
{
    flush_all(self);
    if (self->close_anyway || !first_unsaved(self))
        return TRUE;

    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                               _("A Game Is Not Saved"), gtk_label_get_text(self->message)));

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "discard",
                                     _("_Lose Unsaved Moves"), "save", _("_Save Elsewhere…"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_object(dialog, "response", G_CALLBACK(close_response_cb), self,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return FALSE;
}

static void rh_save_banner_finalize(GObject *object)
{
    g_ptr_array_unref(RH_SAVE_BANNER(object)->documents);
    G_OBJECT_CLASS(rh_save_banner_parent_class)->finalize(object);
}

static void rh_save_banner_class_init(RhSaveBannerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_save_banner_finalize;
}

static void rh_save_banner_init(RhSaveBanner *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Save Elsewhere…"), "valign",
                                     GTK_ALIGN_CENTER, NULL);

    self->documents = g_ptr_array_new_with_free_func(g_object_unref);
    self->message = GTK_LABEL(rh_label_new("", NULL));
    gtk_widget_set_hexpand(GTK_WIDGET(self->message), TRUE);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(save_elsewhere), self);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->message));
    gtk_box_append(GTK_BOX(box), button);
    gtk_widget_add_css_class(box, "notice");
    rh_widget_set_tone(box, RH_TONE_BAD);
    adw_bin_set_child(ADW_BIN(self), box);
    update(self);
}
