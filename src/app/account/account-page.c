#include "app/account/pages.h"
#include "app/account/parts.h"
#include "app/account/service.h"
#include "engine/language.h"

static void show(AdwBin *bin)
{
    const gboolean signed_out = rh_account_get_status(rh_account()).state == RH_ACCOUNT_SIGNED_OUT;
    GtkWidget *old = adw_bin_get_child(bin);
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(bin));

    if (old && signed_out == GPOINTER_TO_INT(g_object_get_data(G_OBJECT(bin), "rh-signed-out")))
        return;
    g_object_set_data(G_OBJECT(bin), "rh-signed-out", GINT_TO_POINTER(signed_out));
    if (root)
        gtk_root_set_focus(root, NULL);
    adw_bin_set_child(bin, signed_out ? rh_sign_in_form_new() : rh_signed_in_view_new());
}

AdwPreferencesPage *rh_account_page_new(void)
{
    AdwPreferencesPage *page = g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _("Account"),
                                            "icon-name", "avatar-default-symbolic", NULL);
    GtkWidget *group = adw_preferences_group_new();
    GtkWidget *bin = adw_bin_new();

    show(ADW_BIN(bin));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), bin);
    adw_preferences_page_add(page, ADW_PREFERENCES_GROUP(group));
    g_signal_connect_object(rh_account(), "changed", G_CALLBACK(show), bin, G_CONNECT_SWAPPED);
    return page;
}
