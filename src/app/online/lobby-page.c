#include "app/online/lobby-page.h"

#include "app/online/option-list.h"
#include "app/online/parts.h"
#include "app/online/seat-list.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { WIDEST = 900 };

G_DECLARE_FINAL_TYPE(RhLobbyPage, rh_lobby_page, RH, LOBBY_PAGE, GtkBox)

struct _RhLobbyPage {
    GtkBox parent_instance;
    RhTableLink *link;
    GtkWidget *form;
    GtkLabel *onlookers;
    GtkLabel *status;
    GtkWidget *fill;
    GtkWidget *start;
};

G_DEFINE_FINAL_TYPE(RhLobbyPage, rh_lobby_page, GTK_TYPE_BOX)

static char *describe_wait(const RhTableState *state)
{
    const int open = rh_lobby_view_count_open(&state->lobby);

    if (state->lobby.phase != RH_LOBBY_OPEN)
        return g_strdup(_("Dealing…"));
    if (open > 0)
        return g_strdup_printf(
            ngettext("Waiting for %d more player", "Waiting for %d more players", open), open);
    for (int seat = 0; !state->runs && seat < state->lobby.seat_count; seat++) {
        if (state->lobby.seats[seat].runs)
            return g_strdup_printf(_("Waiting for %s to start"), state->lobby.seats[seat].name);
    }
    return g_strdup(_("Every seat is taken"));
}

static void update(RhLobbyPage *self)
{
    const RhTableState *state = rh_table_link_get_state(self->link);
    const gboolean open = state->lobby.phase == RH_LOBBY_OPEN && state->connected;
    const gboolean full = rh_lobby_view_count_open(&state->lobby) == 0;
    const int count = state->lobby.onlookers;
    g_autofree char *wait = describe_wait(state);
    g_autofree char *onlookers =
        g_strdup_printf(ngettext("%d onlooker", "%d onlookers", count), count);

    gtk_label_set_text(self->status, wait);
    rh_label_show(self->onlookers, state->seat == RH_NO_SEAT ? _("You are watching.")
                                   : count > 0               ? onlookers
                                                             : NULL);
    gtk_widget_set_sensitive(self->form, open);
    gtk_widget_set_visible(self->fill, state->runs && !full);
    gtk_widget_set_visible(self->start, state->runs);
    gtk_widget_set_sensitive(self->fill, open);
    gtk_widget_set_sensitive(self->start, open && full);
}

static void fill_cb(RhLobbyPage *self)
{
    const RhLobbyView *lobby = &rh_table_link_get_state(self->link)->lobby;
    /* Neither the weakest, nor the one that thinks longest. */
    const RhBot *bot = lobby->game->bots[lobby->game->bots[1] ? 1 : 0];

    for (int seat = 0; seat < lobby->seat_count; seat++) {
        g_autofree char *message =
            g_strdup_printf("{\"type\":\"bot\",\"seat\":%d,\"bot\":\"%s\"}", seat, bot->name);

        if (lobby->seats[seat].open)
            gtk_widget_activate_action(GTK_WIDGET(self), RH_SEND_ACTION, "s", message);
    }
}

static void start_cb(GtkWidget *self)
{
    gtk_widget_activate_action(self, RH_SEND_ACTION, "s", "{\"type\":\"start\"}");
}

static GtkWidget *new_form(RhLobbyPage *self, RhClient *client)
{
    GtkBox *form = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                10, "hexpand", TRUE, NULL);

    self->onlookers = GTK_LABEL(rh_label_new(NULL, "dim-label"));
    gtk_box_append(form, rh_label_new(_("Seats, in order of play"), "title-4"));
    gtk_box_append(form, rh_seat_list_new(self->link));
    gtk_box_append(form, GTK_WIDGET(self->onlookers));
    gtk_box_append(form, rh_label_new(_("Options"), "title-4 section"));
    gtk_box_append(form, rh_option_list_new(self->link, client));
    return GTK_WIDGET(form);
}

static GtkWidget *new_side(GtkWidget *invitation)
{
    GtkBox *side = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));

    gtk_widget_add_css_class(invitation, "card");
    gtk_widget_add_css_class(invitation, "invitation");
    gtk_box_append(side, rh_label_new(_("Invite Friends"), "title-4"));
    gtk_box_append(side, invitation);
    return GTK_WIDGET(side);
}

static GtkWidget *new_clamp(GtkWidget *child)
{
    return g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDEST, "tightening-threshold", WIDEST,
                        "child", child, NULL);
}

static GtkWidget *new_foot(RhLobbyPage *self)
{
    GtkBox *foot = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

    self->status = GTK_LABEL(rh_label_new(NULL, NULL));
    self->fill =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Add _Bots"), "use-underline", TRUE, "valign",
                     GTK_ALIGN_CENTER, "tooltip-text", _("Give Every Open Seat to a Bot"), NULL);
    self->start = g_object_new(GTK_TYPE_BUTTON, "label", _("_Start"), "use-underline", TRUE,
                               "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(self->fill, "clicked", G_CALLBACK(fill_cb), self);
    g_signal_connect_swapped(self->start, "clicked", G_CALLBACK(start_cb), self);
    gtk_widget_add_css_class(self->start, "suggested-action");
    gtk_widget_add_css_class(GTK_WIDGET(foot), "lobby-foot");
    gtk_widget_set_hexpand(GTK_WIDGET(self->status), TRUE);
    gtk_box_append(foot, GTK_WIDGET(self->status));
    gtk_box_append(foot, self->fill);
    gtk_box_append(foot, self->start);
    return new_clamp(GTK_WIDGET(foot));
}

GtkWidget *rh_lobby_page_new(RhTableLink *link, RhClient *client, GtkWidget *invitation)
{
    RhLobbyPage *self =
        g_object_new(rh_lobby_page_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 22);

    self->link = g_object_ref(link);
    self->form = new_form(self, client);
    gtk_widget_add_css_class(columns, "page");
    gtk_box_append(GTK_BOX(columns), new_side(invitation));
    gtk_box_append(GTK_BOX(columns), self->form);
    g_signal_connect(columns, "realize", G_CALLBACK(rh_box_stack_when_narrow), NULL);
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_AUTOMATIC,
                                "vexpand", TRUE, "child", new_clamp(columns), NULL));
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self), new_foot(self));
    g_signal_connect_object(link, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void rh_lobby_page_finalize(GObject *object)
{
    g_object_unref(RH_LOBBY_PAGE(object)->link);
    G_OBJECT_CLASS(rh_lobby_page_parent_class)->finalize(object);
}

static void rh_lobby_page_class_init(RhLobbyPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_lobby_page_finalize;
}

static void rh_lobby_page_init(RhLobbyPage *self)
{
}
