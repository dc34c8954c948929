#include "app/hosting/deals.h"

#include "app/launcher.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

/* What an answer that comes later needs. */
typedef struct {
    GtkWidget *page;
    RhSetup *current;
    const RhDealing *dealing;
} Errand;

static Errand *new_errand(GtkWidget *page, RhSetup *current, const RhDealing *dealing)
{
    Errand *errand = g_new(Errand, 1);

    *errand = (Errand){NULL, rh_setup_ref(current), dealing};
    g_set_weak_pointer(&errand->page, page);
    return errand;
}

static void free_errand(Errand *errand)
{
    g_clear_weak_pointer(&errand->page);
    rh_setup_unref(errand->current);
    g_free(errand);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Errand, free_errand)

static gboolean is_still_wanted(const Errand *errand)
{
    return errand->page && gtk_widget_get_root(errand->page);
}

/* With a `deal`, or else with whatever content of the current game is not its deal. */
static gboolean start(const Errand *errand, guint64 seed, const char *deal, GError **error)
{
    g_autoptr(RhSetup) current = rh_setup_without_chance(errand->current);
    g_autoptr(RhSetup) setup =
        deal ? rh_setup_new(current->game, seed, &current->options, deal, error)
             : rh_setup_new_from_json(current->game, seed, &current->options, current->content,
                                      error);

    if (setup)
        rh_launch(errand->page, setup, seed, NULL);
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

static void number_chosen_cb(AdwMessageDialog *dialog, const char *response, const Errand *errand)
{
    GtkEditable *entry = GTK_EDITABLE(adw_message_dialog_get_extra_child(dialog));
    guint64 seed = 0;

    if (is_still_wanted(errand) && read_number(gtk_editable_get_text(entry), &seed, NULL))
        start(errand, seed, NULL, NULL);
}

void rh_deals_ask_number(GtkWidget *page, RhSetup *current)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(page));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, _("Deal by Number"), NULL));
    g_autofree char *number = rh_setup_has_seed(current)
                                  ? g_strdup_printf("%" G_GUINT64_FORMAT, current->seed)
                                  : g_strdup("");
    Errand *errand = new_errand(page, current, NULL);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                                    "max-length", 40, "activates-default", TRUE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Deal number"), -1);
    adw_message_dialog_set_extra_child(dialog, entry);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "deal", _("_Deal"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "deal", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "deal");
    g_signal_connect_object(entry, "changed", G_CALLBACK(number_changed_cb), dialog, 0);
    g_object_set_data_full(G_OBJECT(dialog), "errand", errand, (GDestroyNotify)free_errand);
    g_signal_connect(dialog, "response::deal", G_CALLBACK(number_chosen_cb), errand);
    gtk_editable_set_text(GTK_EDITABLE(entry), number);
    number_changed_cb(GTK_EDITABLE(entry), dialog);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(entry);
}

void rh_deals_copy(GtkWidget *page, const RhSetup *current, const RhDealing *dealing)
{
    g_autofree char *deal = dealing->write(current);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(page), deal);
    rh_tell(page, _(dealing->copied));
}

/* The text is a deal or a deal's number. */
static gboolean start_pasted(const Errand *errand, const char *pasted, GError **error)
{
    g_autofree char *text = rh_text_decode(pasted, strlen(pasted), error);
    guint64 seed = 0;

    if (!text)
        return FALSE;
    if (read_number(text, &seed, NULL))
        return start(errand, seed, NULL, error);
    return start(errand, 0, text, error);
}

static void pasted_cb(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(Errand) errand = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GError) error = NULL;

    if (is_still_wanted(errand) && (!text || !start_pasted(errand, text, &error)))
        rh_show_error(errand->page, _("Cannot Paste a Deal"),
                      error ? error->message : _(errand->dealing->nothing_to_paste));
}

void rh_deals_paste(GtkWidget *page, RhSetup *current, const RhDealing *dealing)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(page), NULL, pasted_cb,
                                  new_errand(page, current, dealing));
}
