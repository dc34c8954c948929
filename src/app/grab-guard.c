#include "app/grab-guard.h"

#include <gtk/gtk.h>

static gboolean is_broken_by_gdk(GdkEvent *event)
{
    if (gdk_event_get_event_type(event) != GDK_GRAB_BROKEN ||
        !gdk_grab_broken_event_get_implicit(event))
        return FALSE;

    GdkSurface *taker = gdk_grab_broken_event_get_grab_surface(event);

    return taker && !gtk_native_get_for_surface(taker);
}

/* Only a hook runs before GTK's handler. It cannot stop the event, so it blocks that handler until
 * the next one. */
static gboolean event_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                           gpointer data)
{
    GdkSurface *surface = g_value_get_object(&values[0]);
    GtkNative *native = gtk_native_get_for_surface(surface);
    const GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;

    if (g_object_steal_data(G_OBJECT(surface), "rh-deaf"))
        g_signal_handlers_unblock_matched(surface, match, hint->signal_id, 0, NULL, NULL, native);
    if (native && is_broken_by_gdk(g_value_peek_pointer(&values[1]))) {
        g_signal_handlers_block_matched(surface, match, hint->signal_id, 0, NULL, NULL, native);
        g_object_set_data(G_OBJECT(surface), "rh-deaf", surface);
    }
    return TRUE;
}

void rh_grab_guard_install(void)
{
    gpointer surface_class = g_type_class_ref(GDK_TYPE_SURFACE);

    if (gtk_get_minor_version() < 22)
        g_signal_add_emission_hook(g_signal_lookup("event", GDK_TYPE_SURFACE), 0, event_hook, NULL,
                                   NULL);
    g_type_class_unref(surface_class);
}
