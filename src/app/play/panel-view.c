#include "app/play/panel-view.h"

#include "app/announce.h"
#include "app/play/item-view.h"
#include "app/widgets/helpers.h"

enum { CLOCK_TICK_MS = 500 };

struct RhPanelView {
    RhDesk *desk;
    AdwBin *place;
    AdwBin *alert_place;
    RhPanel panel;
    RhItemView *body;
    RhItemView *alert;
    gboolean alert_dismissed;
    GtkLabel *clock; /* the figure of one that is on show, or NULL */
    guint clock_source;
};

/* ---- The clock ---- */

static void show_time(RhPanelView *self)
{
    g_autofree char *text =
        rh_format_duration(rh_client_get_seconds(rh_hot_seat_get_shown(self->desk->seats)));

    if (!g_str_equal(gtk_label_get_text(self->clock), text))
        gtk_label_set_text(self->clock, text);
}

static gboolean tick_cb(gpointer data)
{
    show_time(data);
    return G_SOURCE_CONTINUE;
}

static void keep_time(RhPanelView *self)
{
    const RhGameStatus *status = &self->desk->situation.status;

    if (self->clock)
        show_time(self);
    if (!self->clock || self->desk->paused || status->main_finished || status->head == 0)
        g_clear_handle_id(&self->clock_source, g_source_remove);
    else if (!self->clock_source)
        self->clock_source = g_timeout_add(CLOCK_TICK_MS, tick_cb, self);
}

/* ---- Items ---- */

static RhItemView *find_child(GtkWidget *box, const char *id)
{
    for (GtkWidget *child = gtk_widget_get_first_child(box); child;
         child = gtk_widget_get_next_sibling(child)) {
        RhItemView *view = rh_item_view_of(child);

        if (view && g_str_equal(view->id, id))
            return view;
    }
    return NULL;
}

static void show_item(RhPanelView *self, RhItemView *view, const RhItem *item)
{
    GtkWidget *last = view->header;

    rh_item_view_show(view, item);
    if (item->kind == RH_ITEM_CLOCK)
        self->clock = view->detail;
    for (guint i = 0; i < item->children->len; i++) {
        const RhItem *child = item->children->pdata[i];
        RhItemView *child_view = find_child(view->widget, child->id);

        if (!child_view) {
            child_view = rh_item_view_new(child, self->desk->board);
            gtk_box_insert_child_after(GTK_BOX(view->widget), child_view->widget, last);
            if (item->kind == RH_ITEM_BUTTONS)
                gtk_widget_set_hexpand(child_view->widget, TRUE);
        } else if (gtk_widget_get_prev_sibling(child_view->widget) != last) {
            gtk_box_reorder_child_after(GTK_BOX(view->widget), child_view->widget, last);
        }
        show_item(self, child_view, child);
        last = child_view->widget;
    }
    /* Those that have gone are now at the end. */
    for (GtkWidget *rest = last ? gtk_widget_get_next_sibling(last)
                                : gtk_widget_get_first_child(view->widget);
         rest; rest = gtk_widget_get_next_sibling(rest)) {
        if (rh_item_view_of(rest))
            gtk_widget_set_visible(rest, FALSE);
    }
}

static void show_alert(RhPanelView *self)
{
    const RhItem *alert = self->panel.alert;

    if (!alert && self->desk->situation.can_act)
        self->alert_dismissed = FALSE;
    if (alert && !self->alert) {
        self->alert = rh_item_view_new(alert, self->desk->board);
        adw_bin_set_child(self->alert_place, self->alert->widget);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->alert_place), alert && !self->alert_dismissed);
    if (alert && !self->alert_dismissed)
        show_item(self, self->alert, alert);
    else if (self->alert)
        gtk_widget_set_visible(self->alert->widget, FALSE);
}

static void update_cb(RhPanelView *self)
{
    rh_panel_clear(&self->panel);
    self->desk->controller->fill_panel(&self->desk->situation, &self->panel);
    if (!self->body) {
        self->body = rh_item_view_new(self->panel.body, self->desk->board);
        adw_bin_set_child(self->place, self->body->widget);
    }
    self->clock = NULL;
    show_item(self, self->body, self->panel.body);
    show_alert(self);
    keep_time(self);
}

void rh_panel_view_dismiss_alert(RhPanelView *self)
{
    self->alert_dismissed = TRUE;
    show_alert(self);
}

gboolean rh_panel_view_repeat_alert(RhPanelView *self)
{
    if (!self->panel.alert)
        return FALSE;
    self->alert_dismissed = FALSE;
    show_alert(self);
    rh_announce(GTK_WIDGET(self->alert_place), self->panel.alert->text);
    return TRUE;
}

const RhPanel *rh_panel_view_get_panel(const RhPanelView *self)
{
    return &self->panel;
}

RhPanelView *rh_panel_view_new(RhDesk *desk, AdwBin *place, AdwBin *alert_place)
{
    RhPanelView *self = g_new(RhPanelView, 1);

    *self = (RhPanelView){desk, place, alert_place};
    g_signal_connect_swapped(desk, "changed", G_CALLBACK(update_cb), self);
    return self;
}

void rh_panel_view_free(RhPanelView *self)
{
    g_signal_handlers_disconnect_by_data(self->desk, self);
    g_clear_handle_id(&self->clock_source, g_source_remove);
    rh_panel_clear(&self->panel);
    g_free(self);
}
