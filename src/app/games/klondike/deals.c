/* Deals by number, and through the clipboard. */
#include "app/games/klondike/kl-table-private.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/klondike/deals/deal-text.h"

static const RhSetup *current_setup(RhKlTable *self)
{
    return rh_document_get_setup(rh_table_get_document(RH_TABLE(self)));
}

/* With the options of the game on the table. `deal` may be NULL. */
static gboolean start(RhKlTable *self, guint64 seed, const char *deal, GError **error)
{
    const RhSetup *current = current_setup(self);
    g_autoptr(RhSetup) setup = rh_setup_new(current->game, seed, &current->options, deal, error);

    if (setup)
        rh_table_start_game(RH_TABLE(self), setup);
    return setup != NULL;
}

static gboolean read_number(const char *text, guint64 *seed, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));

    return rh_text_to_seed(trimmed, seed, error);
}

static void number_changed_cb(GtkEditable *entry, AdwMessageDialog *dialog)
{
    const char *text = gtk_editable_get_text(entry);
    g_autoptr(GError) error = NULL;
    guint64 seed = 0;
    const gboolean valid = read_number(text, &seed, &error);

    adw_message_dialog_set_response_enabled(dialog, "deal", valid);
    adw_message_dialog_set_body(dialog, valid || !text[0]
                                            ? _("The same number gives everyone the same cards. "
                                                "Not every deal can be won.")
                                            : error->message);
}

static void number_chosen_cb(AdwMessageDialog *dialog, const char *response, RhKlTable *self)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    guint64 seed = 0;

    if (self->bar && read_number(gtk_editable_get_text(entry), &seed, NULL))
        start(self, seed, NULL, NULL);
}

void rh_kl_table_ask_deal_number(RhKlTable *self)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self->bar)));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, _("Deal by Number"), NULL));
    g_autofree char *number = g_strdup_printf("%" G_GUINT64_FORMAT, current_setup(self)->seed);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                                    "max-length", 40, "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Deal number"), -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "deal", _("_Deal"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "deal", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "deal");
    g_signal_connect_object(entry, "changed", G_CALLBACK(number_changed_cb), dialog, 0);
    g_signal_connect_object(dialog, "response::deal", G_CALLBACK(number_chosen_cb), self, 0);
    gtk_editable_set_text(GTK_EDITABLE(entry), number);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

void rh_kl_table_copy_deal(RhKlTable *self)
{
    g_autofree char *deal = rh_kl_deal_of_setup(current_setup(self));

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self->bar)), deal);
    rh_table_say(RH_TABLE(self), _("The deal is copied, as its 52 cards in order."));
}

/* The text is a deal or a deal's number. */
static gboolean start_pasted(RhKlTable *self, const char *pasted, GError **error)
{
    g_autofree char *text = rh_text_decode(pasted, strlen(pasted), error);
    guint64 seed = 0;

    if (!text)
        return FALSE;
    if (read_number(text, &seed, NULL))
        return start(self, seed, NULL, error);
    return start(self, 0, text, error);
}

static void pasted_cb(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(RhKlTable) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) error = NULL;

    if (!self->bar)
        return;
    if (!text || !start_pasted(self, text, &error))
        rh_show_error(GTK_WIDGET(self->bar), _("Cannot Paste a Deal"),
                      error ? error->message
                            : _("The clipboard holds no text. A deal is its number, or its 52 "
                                "cards in order, such as “AS TD 9H…”."));
}

void rh_kl_table_paste_deal(RhKlTable *self)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(self->bar)), self->pasting,
                                  pasted_cb, g_object_ref(self));
}
