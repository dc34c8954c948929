#include "app/online/turn-label.h"

#include "app/online/parts.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { HOUR = 60 * 60, HURRY_SECONDS = 10 };

G_DECLARE_FINAL_TYPE(RhTurnLabel, rh_turn_label, RH, TURN_LABEL, GtkBox)

struct _RhTurnLabel {
    GtkBox parent_instance;
    RhTableLink *link;
    RhClient *client;
    GtkLabel *turn;
    GtkLabel *clock;
    guint timer;
};

G_DEFINE_FINAL_TYPE(RhTurnLabel, rh_turn_label, GTK_TYPE_BOX)

static char *describe_turn(const RhTableState *state, const RhGameStatus *status)
{
    if (state->lobby.phase < RH_LOBBY_PLAYING)
        return g_strdup(state->lobby.game ? _("Lobby") : "");
    if (status->finished || status->to_act == RH_NO_SEAT)
        return g_strdup(_("Game over"));
    if (status->may_act)
        return g_strdup(_("Your turn"));
    return g_strdup_printf(_("%s’s turn"), state->lobby.seats[status->to_act].name);
}

static void update(RhTurnLabel *self);

static void tick_cb(gpointer data)
{
    RH_TURN_LABEL(data)->timer = 0;
    update(data);
}

static void show_clock(RhTurnLabel *self, const RhTableState *state)
{
    const gint64 ms = MAX(state->deadline - g_get_monotonic_time(), 0) / 1000;
    const int seconds = (int)((ms + 999) / 1000);
    const gboolean runs = state->deadline && state->connected;
    g_autofree char *text = seconds > HOUR ? rh_format_turn_clock(seconds - seconds % HOUR)
                                           : rh_format_duration(seconds);

    rh_label_show(self->clock, runs ? text : NULL);
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->clock),
        (const char *[]){"numeric", seconds <= HURRY_SECONDS ? "hurry" : NULL, NULL});
    g_clear_handle_id(&self->timer, g_source_remove);
    if (runs && ms > 0)
        self->timer = g_timeout_add_once((guint)(ms % 1000) + 1, tick_cb, self);
}

static void update(RhTurnLabel *self)
{
    const RhTableState *state = rh_table_link_get_state(self->link);
    const RhGameStatus *status = rh_client_get_status(self->client);
    g_autofree char *turn = describe_turn(state, status);

    gtk_label_set_text(self->turn, turn);
    gtk_widget_set_css_classes(GTK_WIDGET(self),
                               (const char *[]){"turn", status->may_act ? "own" : NULL, NULL});
    show_clock(self, state);
}

GtkWidget *rh_turn_label_new(RhTableLink *link, RhClient *client)
{
    RhTurnLabel *self =
        g_object_new(rh_turn_label_get_type(), "spacing", 8, "valign", GTK_ALIGN_CENTER, NULL);

    self->link = g_object_ref(link);
    self->client = g_object_ref(client);
    self->turn = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "max-width-chars", 30, NULL);
    self->clock = GTK_LABEL(gtk_label_new(NULL));
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->clock), _("Time left for this move"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->turn));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->clock));
    g_signal_connect_object(link, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void rh_turn_label_finalize(GObject *object)
{
    RhTurnLabel *self = RH_TURN_LABEL(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_object_unref(self->link);
    g_object_unref(self->client);
    G_OBJECT_CLASS(rh_turn_label_parent_class)->finalize(object);
}

static void rh_turn_label_class_init(RhTurnLabelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_turn_label_finalize;
}

static void rh_turn_label_init(RhTurnLabel *self)
{
}
