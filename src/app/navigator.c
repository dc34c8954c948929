#include "app/navigator.h"

G_DEFINE_INTERFACE(RhNavigator, rh_navigator, GTK_TYPE_WINDOW)

static void rh_navigator_default_init(RhNavigatorInterface *interface)
{
}

RhNavigator *rh_navigator_of(gpointer widget)
{
    return RH_NAVIGATOR(gtk_widget_get_root(widget));
}

RhNavigator *rh_navigator_active(void)
{
    GList *link = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));

    while (link && !RH_IS_NAVIGATOR(link->data))
        link = link->next;
    return link ? link->data : NULL;
}

RhDocument *rh_navigator_get_document(RhNavigator *self)
{
    return RH_NAVIGATOR_GET_IFACE(self)->get_document(self);
}

void rh_navigator_play(RhNavigator *self, RhDocument *document)
{
    RH_NAVIGATOR_GET_IFACE(self)->play(self, document);
}

void rh_navigator_open(RhNavigator *self, const char *path, gboolean to_study)
{
    RH_NAVIGATOR_GET_IFACE(self)->open(self, path, to_study);
}

void rh_navigator_show(RhNavigator *self, GtkWidget *page)
{
    RH_NAVIGATOR_GET_IFACE(self)->show(self, page);
}

void rh_navigator_present(RhNavigator *self)
{
    RH_NAVIGATOR_GET_IFACE(self)->present(self);
}
