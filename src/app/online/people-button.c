#include "app/online/people-button.h"

#include "app/online/parts.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { FACE = 24, WIDTH = 310 };

G_DECLARE_FINAL_TYPE(RhPeopleButton, rh_people_button, RH, PEOPLE_BUTTON, AdwBin)

struct _RhPeopleButton {
    AdwBin parent_instance;
    RhTableLink *link;
    GtkWidget *icon;
    GtkLabel *onlookers;
    struct {
        GtkWidget *face;
        AdwActionRow *row;
        GtkWidget *stand_in;
    } seats[RH_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE(RhPeopleButton, rh_people_button, ADW_TYPE_BIN)

static void update(RhPeopleButton *self)
{
    const RhTableState *state = rh_table_link_get_state(self->link);
    const gboolean roomy =
        gtk_widget_get_root(GTK_WIDGET(self)) && !rh_widget_is_narrow(GTK_WIDGET(self));
    const gboolean playing = state->lobby.phase == RH_LOBBY_PLAYING && state->seat != RH_NO_SEAT;
    const int count = state->lobby.onlookers;
    g_autofree char *onlookers =
        g_strdup_printf(ngettext("%d onlooker", "%d onlookers", count), count);
    int faces = 0;

    for (int i = 0; i < RH_MAX_SEATS; i++) {
        const RhSeatView *seat = &state->lobby.seats[i];
        const gboolean exists = i < state->lobby.seat_count;
        const gboolean person = exists && rh_seat_view_is_person(seat);

        faces += person && roomy;
        gtk_widget_set_visible(self->seats[i].face, person && roomy);
        gtk_widget_set_visible(GTK_WIDGET(self->seats[i].row), exists);
        gtk_widget_set_visible(self->seats[i].stand_in, playing && person && !seat->stand_in &&
                                                            (seat->away || i == state->seat));
        rh_seat_face_show(self->seats[i].face, seat);
        rh_seat_row_show(self->seats[i].row, seat, i == state->seat);
    }
    gtk_widget_set_visible(self->icon, faces == 0);
    gtk_widget_set_visible(GTK_WIDGET(self), state->lobby.phase >= RH_LOBBY_PLAYING);
    rh_label_show(self->onlookers, count > 0 ? onlookers : NULL);
}

GtkWidget *rh_people_button_new(RhTableLink *link)
{
    RhPeopleButton *self = g_object_new(rh_people_button_get_type(), NULL);

    self->link = g_object_ref(link);
    g_signal_connect_object(link, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void rh_people_button_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rh_people_button_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::narrow", G_CALLBACK(update),
                            widget, G_CONNECT_SWAPPED);
}

static void rh_people_button_finalize(GObject *object)
{
    g_object_unref(RH_PEOPLE_BUTTON(object)->link);
    G_OBJECT_CLASS(rh_people_button_parent_class)->finalize(object);
}

static void rh_people_button_class_init(RhPeopleButtonClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_people_button_finalize;
    GTK_WIDGET_CLASS(class)->root = rh_people_button_root;
}

static void rh_people_button_init(RhPeopleButton *self)
{
    GtkBox *faces = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5));
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "width-request", WIDTH, NULL);
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child",
                     g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDTH, "tightening-threshold",
                                  WIDTH, "child", box, NULL),
                     NULL);

    self->icon = gtk_image_new_from_icon_name("system-users-symbolic");
    self->onlookers = GTK_LABEL(rh_centred_label_new(NULL, "dim-label"));
    gtk_box_append(faces, self->icon);
    for (int i = 0; i < RH_MAX_SEATS; i++) {
        self->seats[i].face = rh_seat_face_new(FACE);
        self->seats[i].row = rh_seat_row_new();
        self->seats[i].stand_in =
            rh_send_button_new(_("Let a Bot Play"), "{\"type\":\"stand-in\",\"seat\":%d}", i);
        g_signal_connect_swapped(self->seats[i].stand_in, "clicked",
                                 G_CALLBACK(gtk_popover_popdown), popover);
        adw_action_row_add_suffix(self->seats[i].row, self->seats[i].stand_in);
        gtk_box_append(faces, self->seats[i].face);
        gtk_list_box_append(list, GTK_WIDGET(self->seats[i].row));
    }
    gtk_widget_add_css_class(GTK_WIDGET(list), "people");
    gtk_box_append(box, GTK_WIDGET(list));
    gtk_box_append(box, GTK_WIDGET(self->onlookers));
    adw_bin_set_child(ADW_BIN(self),
                      rh_popover_button_new(_("Players"), GTK_WIDGET(faces), popover));
}
