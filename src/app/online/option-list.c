#include "app/online/option-list.h"

#include "app/online/parts.h"
#include "app/widgets/helpers.h"
#include "app/widgets/option-row.h"
#include "engine/language.h"
#include "session/intents.h"

G_DECLARE_FINAL_TYPE(RhOptionList, rh_option_list, RH, OPTION_LIST, AdwBin)

enum { HELP_LETTERS = 16 };

static const int clocks[] = {0, 30, 60, 2 * 60, 5 * 60, 60 * 60, 24 * 60 * 60, 3 * 24 * 60 * 60};

struct _RhOptionList {
    AdwBin parent_instance;
    RhTableLink *link;
    RhClient *client;

    /* What the rows show. They are left alone until the server has answered every change. */
    RhOptions options;
    int turn_seconds;
    gboolean runs;
    int unanswered;
    GtkWidget *rows[RH_MAX_OPTIONS];
};

G_DEFINE_FINAL_TYPE(RhOptionList, rh_option_list, ADW_TYPE_BIN)

static void update(RhOptionList *self);

static void answered_cb(GObject *client, GAsyncResult *result, gpointer data)
{
    g_autoptr(RhOptionList) self = data;
    RhRefusal why;
    const gboolean accepted = rh_client_intent_finish(result, &why);

    self->unanswered--;
    if (!gtk_widget_get_root(data))
        return;
    if (!accepted)
        rh_toast(data, why.message);
    update(self);
}

static void send_options(gpointer data)
{
    RhOptionList *self = data;
    JsonObject *message = rh_message_new("options", NULL);

    json_object_set_object_member(message, "options", rh_options_to_json(&self->options));
    json_object_set_int_member(message, "turn_seconds", self->turn_seconds);
    self->unanswered++;
    rh_client_request(self->client, message, answered_cb, g_object_ref(self));
}

static void clock_chosen_cb(RhOptionList *self, GParamSpec *property, AdwComboRow *row)
{
    const guint chosen = adw_combo_row_get_selected(row);

    if (chosen < G_N_ELEMENTS(clocks)) {
        self->turn_seconds = clocks[chosen];
        send_options(self);
    }
}

static GtkWidget *new_clock_row(RhOptionList *self)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    guint chosen = G_N_ELEMENTS(clocks);

    for (guint i = 0; i < G_N_ELEMENTS(clocks); i++) {
        gtk_string_list_take(names, rh_format_turn_clock(clocks[i]));
        if (clocks[i] == self->turn_seconds)
            chosen = i;
    }
    if (chosen == G_N_ELEMENTS(clocks))
        gtk_string_list_take(names, rh_format_turn_clock(self->turn_seconds));

    AdwComboRow *row = rh_choice_row_new(
        _("Turn Clock"), _("When it runs out, a bot makes that one move"), names, chosen);

    g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(clock_chosen_cb), self);
    return GTK_WIDGET(row);
}

/* Takes over `value`. */
static GtkWidget *new_fact_row(const char *title, char *value)
{
    AdwActionRow *row = rh_action_row_new(title, value);

    g_free(value);
    return GTK_WIDGET(row);
}

/* A row's help would otherwise keep to one line, and squeeze out its value. */
static void let_help_wrap(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget) && gtk_widget_has_css_class(widget, "subtitle"))
        gtk_label_set_max_width_chars(GTK_LABEL(widget), HELP_LETTERS);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        let_help_wrap(child);
}

static void build_rows(RhOptionList *self)
{
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

    memset((void *)self->rows, 0, sizeof self->rows);
    for (int i = 0; self->runs && self->options.table[i].key; i++) {
        if (self->options.table[i].label && self->options.table[i].kind != RH_OPTION_TEXT) {
            self->rows[i] = rh_option_row_new(&self->options, i, send_options, self);
            gtk_list_box_append(list, self->rows[i]);
        }
    }
    if (self->runs) {
        gtk_list_box_append(list, new_clock_row(self));
    } else {
        gtk_list_box_append(list,
                            new_fact_row(_(rh_table_link_get_state(self->link)->lobby.game->name),
                                         rh_options_describe(&self->options)));
        gtk_list_box_append(
            list, new_fact_row(_("Turn Clock"), rh_format_turn_clock(self->turn_seconds)));
    }
    let_help_wrap(GTK_WIDGET(list));
    gtk_widget_add_css_class(GTK_WIDGET(list), "boxed-list");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(list));
}

static gboolean shows(RhOptionList *self, const RhTableState *state)
{
    for (int i = 0; i < RH_MAX_OPTIONS; i++) {
        if (self->options.values[i].number != state->lobby.options.values[i].number)
            return FALSE;
    }
    return self->options.table && self->turn_seconds == state->lobby.turn_seconds &&
           self->runs == state->runs;
}

static void update(RhOptionList *self)
{
    const RhTableState *state = rh_table_link_get_state(self->link);

    if (self->unanswered == 0 && !shows(self, state)) {
        self->options = state->lobby.options;
        self->turn_seconds = state->lobby.turn_seconds;
        self->runs = state->runs;
        build_rows(self);
    }
    for (int i = 0; i < RH_MAX_OPTIONS; i++) {
        if (self->rows[i] && self->options.table[i].needs_company)
            gtk_widget_set_visible(self->rows[i], rh_options_seats(&self->options) > 1);
    }
}

GtkWidget *rh_option_list_new(RhTableLink *link, RhClient *client)
{
    RhOptionList *self = g_object_new(rh_option_list_get_type(), NULL);

    self->link = g_object_ref(link);
    self->client = g_object_ref(client);
    g_signal_connect_object(link, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    return GTK_WIDGET(self);
}

static void rh_option_list_finalize(GObject *object)
{
    g_object_unref(RH_OPTION_LIST(object)->link);
    g_object_unref(RH_OPTION_LIST(object)->client);
    G_OBJECT_CLASS(rh_option_list_parent_class)->finalize(object);
}

static void rh_option_list_class_init(RhOptionListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_option_list_finalize;
}

static void rh_option_list_init(RhOptionList *self)
{
}
