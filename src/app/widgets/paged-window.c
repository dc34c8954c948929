#include "app/widgets/paged-window.h"

#include "app/widgets/helpers.h"

struct _RhPagedWindow {
    AdwWindow parent_instance;

    AdwViewStack *pages;
    AdwViewSwitcherTitle *switcher;
    AdwViewSwitcherBar *bar;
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

static gboolean reveal_cb(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    RhPagedWindow *self = RH_PAGED_WINDOW(widget);

    adw_view_switcher_bar_set_reveal(self->bar,
                                     adw_view_switcher_title_get_title_visible(self->switcher));
    return G_SOURCE_REMOVE;
}

/* The title decides in the middle of a layout. With animations off, GTK warns if the bar opens
 * then.
 */
static void title_visible_cb(GtkWidget *self)
{
    gtk_widget_add_tick_callback(self, reveal_cb, NULL, NULL);
}

static void rh_paged_window_class_init(RhPagedWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("paged-window.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhPagedWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, RhPagedWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, RhPagedWindow, bar);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void rh_paged_window_init(RhPagedWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    title_visible_cb(GTK_WIDGET(self));
    g_signal_connect_object(self->switcher, "notify::title-visible", G_CALLBACK(title_visible_cb),
                            self, G_CONNECT_SWAPPED);
}
