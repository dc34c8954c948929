#include "app/stock-theme.h"

#include "stock-theme-resources.h"

#include <gtk/gtk.h>

/* Of two resources with one path, the later to be registered is found. GTK has announced its own by
 * the time that a display opens, and any look-up completes their registration. */
static gboolean display_opened_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                                    gpointer data)
{
    g_resources_get_info("/", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
    rh_blank_theme_register_resource();
    return FALSE;
}

void rh_stock_theme_hide(void)
{
    g_autoptr(GTypeClass) displays = g_type_class_ref(GDK_TYPE_DISPLAY);

    if (!g_getenv("GTK_THEME") && !gtk_is_initialized())
        g_signal_add_emission_hook(g_signal_lookup("opened", GDK_TYPE_DISPLAY), 0,
                                   display_opened_hook, NULL, NULL);
}

void rh_stock_theme_restore(void)
{
    rh_blank_theme_unregister_resource();
}
