#include "app/account/parts.h"
#include "app/account/service.h"
#include "app/widgets/helpers.h"
#include "engine/bidi.h"
#include "engine/language.h"
#include "net/account/errands.h"
#include "net/address.h"

static void give_up_focus(GtkWidget *field)
{
    GtkRoot *root = gtk_widget_get_root(field);
    GtkWidget *focus = gtk_root_get_focus(root);

    if (focus && gtk_widget_is_ancestor(focus, field))
        gtk_root_set_focus(root, NULL);
}

void rh_password_field_guard(GtkWidget *field)
{
    g_signal_connect(field, "unmap", G_CALLBACK(give_up_focus), NULL);
}

static AdwMessageDialog *new_dialog(GtkWidget *owner, const char *heading, const char *body,
                                    const char *verb, AdwResponseAppearance appearance)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(owner)), heading, body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "go", verb, NULL);
    adw_message_dialog_set_response_appearance(dialog, "go", appearance);
    adw_message_dialog_set_default_response(
        dialog, appearance == ADW_RESPONSE_DESTRUCTIVE ? "cancel" : "go");
    adw_message_dialog_set_close_response(dialog, "cancel");
    return dialog;
}

static const char *text_of(gpointer dialog, const char *field)
{
    return gtk_editable_get_text(g_object_get_data(dialog, field));
}

/* The new password is the field "new", or else was given before. */
static void check_repeat(AdwMessageDialog *dialog)
{
    const char *given = g_object_get_data(G_OBJECT(dialog), "given");
    const char *again = text_of(dialog, "again");
    const gboolean same = *again && g_str_equal(again, given ? given : text_of(dialog, "new"));
    GtkWidget *entry = g_object_get_data(G_OBJECT(dialog), "again");

    adw_message_dialog_set_response_enabled(dialog, "go", same);
    (same || !*again ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(entry, "error");
}

static GtkWidget *add_field(AdwMessageDialog *dialog, const char *field, const char *label)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_PASSWORD_ENTRY, "placeholder-text", label,
                                    "show-peek-icon", TRUE, "activates-default", TRUE, NULL);

    if (!adw_message_dialog_get_extra_child(dialog))
        adw_message_dialog_set_extra_child(dialog, gtk_box_new(GTK_ORIENTATION_VERTICAL, 8));
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    gtk_box_append(GTK_BOX(adw_message_dialog_get_extra_child(dialog)), entry);
    g_object_set_data(G_OBJECT(dialog), field, entry);
    rh_password_field_guard(entry);
    g_signal_connect_object(entry, "changed", G_CALLBACK(check_repeat), dialog, G_CONNECT_SWAPPED);
    return entry;
}

static void present(AdwMessageDialog *dialog, GtkWidget *first_field)
{
    check_repeat(dialog);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(first_field);
}

void rh_repeat_dialog_show(GtkWidget *owner, const char *password,
                           void (*confirmed)(gpointer owner))
{
    AdwMessageDialog *dialog = new_dialog(
        owner, _("Create an Account"),
        _("Type your password once more. The server keeps no email address, so only the person "
          "who runs it can reset a forgotten one."),
        _("C_reate"), ADW_RESPONSE_SUGGESTED);

    g_object_set_data_full(G_OBJECT(dialog), "given", g_strdup(password), g_free);
    g_signal_connect_object(dialog, "response::go", G_CALLBACK(confirmed), owner,
                            G_CONNECT_SWAPPED);
    present(dialog, add_field(dialog, "again", _("The Same Again")));
}

static gboolean is_signed_in(void)
{
    return rh_account_get_status(rh_account()).state == RH_ACCOUNT_SIGNED_IN;
}

static void password_changed(gpointer owner, gpointer data, const GError *error)
{
    if (gtk_widget_get_root(owner))
        rh_show_error(owner, error ? _("Cannot Change the Password") : _("Password Changed"),
                      error ? error->message : _("Your other computers must sign in again."));
}

static void change_password_cb(GtkWidget *owner, const char *response, AdwMessageDialog *dialog)
{
    if (is_signed_in())
        rh_account_change_password(rh_account(), text_of(dialog, "current"), text_of(dialog, "new"),
                                   owner, password_changed);
}

void rh_password_dialog_show(GtkWidget *owner)
{
    AdwMessageDialog *dialog =
        new_dialog(owner, _("Change the Password"), _("This signs your other computers out."),
                   _("C_hange"), ADW_RESPONSE_SUGGESTED);
    GtkWidget *first = add_field(dialog, "current", _("Current Password"));

    add_field(dialog, "new", _("New Password"));
    add_field(dialog, "again", _("The Same Again"));
    g_signal_connect_object(dialog, "response::go", G_CALLBACK(change_password_cb), owner,
                            G_CONNECT_SWAPPED);
    present(dialog, first);
}

/* Preferences may have closed by now. */
static void removed(gpointer account, gpointer data, const GError *error)
{
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));

    if (!error)
        rh_account_sign_out(account);
    if (window && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        rh_show_error(
            GTK_WIDGET(window), error ? _("Cannot Delete the Account") : _("Account Deleted"),
            error ? error->message : _("Your results and games are still on this computer."));
}

static void remove_cb(void)
{
    if (is_signed_in())
        rh_account_ask(rh_account(), "DELETE", "api/account", FALSE, rh_account(), removed);
}

void rh_removal_dialog_show(GtkWidget *owner)
{
    const RhAccountStatus status = rh_account_get_status(rh_account());
    g_autofree char *name = rh_bidi_isolate(status.name);
    g_autofree char *server = rh_address_describe(status.address);
    g_autofree char *body = g_strdup_printf(
        /* Translators: a name and a server. */
        _("All that %2$s holds of “%1$s” is erased for good: results, saved games and places on "
          "the "
          "leaderboards. What is on your computers stays."),
        name, server);
    AdwMessageDialog *dialog =
        new_dialog(owner, _("Delete the Account?"), body, _("_Delete"), ADW_RESPONSE_DESTRUCTIVE);

    g_signal_connect(dialog, "response::go", G_CALLBACK(remove_cb), NULL);
    gtk_window_present(GTK_WINDOW(dialog));
}
