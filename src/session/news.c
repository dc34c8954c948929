#include "session/news.h"

void rh_news_install(GType type)
{
    g_signal_new("played", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_UINT, G_TYPE_UINT);
    g_signal_new("jumped", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

void rh_news_emit(gpointer instance, guint first, guint count)
{
    g_autoptr(GObject) held = g_object_ref(instance);

    if (count > 0)
        g_signal_emit_by_name(held, "played", first, count);
    else
        g_signal_emit_by_name(held, "jumped");
    g_signal_emit_by_name(held, "changed");
}
