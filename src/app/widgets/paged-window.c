#include "app/widgets/paged-window.h"

#include "app/widgets/helpers.h"

struct _RhPagedWindow {
    AdwWindow parent_instance;

    AdwViewStack *pages;
};

G_DEFINE_FINAL_TYPE(RhPagedWindow, rh_paged_window, ADW_TYPE_WINDOW)

RhPagedWindow *rh_paged_window_new(GtkWindow *parent, const char *title)
{
    return g_object_new(RH_TYPE_PAGED_WINDOW, "transient-for", parent, "title", title, NULL);
}

void rh_paged_window_add(RhPagedWindow *self, AdwPreferencesPage *page, gboolean shown)
{
    AdwViewStackPage *place = adw_view_stack_add(self->pages, GTK_WIDGET(page));

    adw_view_stack_page_set_title(place, adw_preferences_page_get_title(page));
    adw_view_stack_page_set_icon_name(place, adw_preferences_page_get_icon_name(page));
    if (shown)
        adw_view_stack_set_visible_child(self->pages, GTK_WIDGET(page));
}

static void rh_paged_window_class_init(RhPagedWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("paged-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhPagedWindow, pages);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void rh_paged_window_init(RhPagedWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
