#include "app/account/board-picker.h"

#include "app/account/board-row.h"
#include "app/progress/progress.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/registry.h"

enum { MOST_VARIANTS = 12 };

struct _RhBoardPicker {
    GtkBox parent_instance;

    RhBoardChoice choice; /* without its options */
    guint variant;        /* 0 for any options, or from 1 in `variants` */
    GPtrArray *variants;  /* the options of the player's own results, the latest first */
    gboolean is_showing;

    GtkDropDown *games;
    GtkDropDown *options;
    GtkWidget *periods;
    GtkToggleButton *all_time;
    GtkToggleButton *daily;
    GtkToggleButton *by_time;
    GtkToggleButton *by_score;
    GtkWidget *days;
    GtkLabel *date;
    GtkWidget *later;
};

/* So that coming back from a game in Study leads to the same list. */
static RhBoardChoice last_choice;
static guint chosen_signal;

G_DEFINE_FINAL_TYPE(RhBoardPicker, rh_board_picker, GTK_TYPE_BOX)

RhBoardPicker *rh_board_picker_new(void)
{
    return g_object_new(RH_TYPE_BOARD_PICKER, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                        10, NULL);
}

RhBoardChoice rh_board_picker_get_choice(RhBoardPicker *self)
{
    RhBoardChoice choice = self->choice;

    if (!choice.day && self->variant > 0 && self->variant <= self->variants->len)
        choice.options = self->variants->pdata[self->variant - 1];
    return choice;
}

static void list_variants(RhBoardPicker *self)
{
    const RhStanding *standing = rh_progress_standing();
    const RhGame *game = self->choice.game;
    const GPtrArray *results = standing ? rh_standing_of_game(standing, game)->results : NULL;
    g_autoptr(GtkStringList) names = gtk_string_list_new((const char *[]){_("Any Options"), NULL});

    g_ptr_array_set_size(self->variants, 0);
    for (guint i = results ? results->len : 0; i > 0 && self->variants->len < MOST_VARIANTS; i--) {
        const char *words = ((const RhEntry *)results->pdata[i - 1])->result.options;

        if (!*words || g_ptr_array_find_with_equal_func(self->variants, words, g_str_equal, NULL))
            continue;

        g_autofree char *name = rh_board_describe_options(game, words);

        g_ptr_array_add(self->variants, g_strdup(words));
        gtk_string_list_append(names, *name ? name : _("The Usual Options"));
    }
    self->is_showing = TRUE;
    self->variant = 0;
    gtk_drop_down_set_model(self->options, G_LIST_MODEL(names));
}

static void show(RhBoardPicker *self)
{
    const RhDay day = self->choice.day, today = rh_day_today();
    g_autofree char *date = day && day != today ? rh_day_format(day, _("%-d %B %Y")) : NULL;

    self->is_showing = TRUE;
    gtk_widget_set_visible(self->periods, rh_career_of(self->choice.game)->daily != NULL);
    gtk_toggle_button_set_active(day ? self->daily : self->all_time, TRUE);
    gtk_toggle_button_set_active(self->choice.by_time ? self->by_time : self->by_score, TRUE);
    gtk_widget_set_visible(self->days, day != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->options), !day && self->variants->len > 0);
    gtk_label_set_text(self->date, date ? date : _("Today"));
    gtk_widget_set_sensitive(self->later, day < today);
    self->is_showing = FALSE;
    last_choice = self->choice;
    g_signal_emit(self, chosen_signal, 0);
}

static void game_chosen_cb(RhBoardPicker *self)
{
    const guint index = gtk_drop_down_get_selected(self->games);

    if (index == GTK_INVALID_LIST_POSITION)
        return;

    const RhGame *game = rh_games()[index];

    self->choice = (RhBoardChoice){game, rh_career_of(game)->daily ? self->choice.day : 0,
                                   rh_career_of(game)->timed};
    list_variants(self);
    show(self);
}

static guint index_of(const RhGame *game)
{
    guint index = 0;

    while (rh_games()[index] != game)
        index++;
    return index;
}

void rh_board_picker_choose_game(RhBoardPicker *self, const RhGame *game)
{
    self->choice.day = 0;
    if (game == self->choice.game)
        show(self);
    else
        gtk_drop_down_set_selected(self->games, index_of(game));
}

static void control_changed_cb(RhBoardPicker *self)
{
    if (self->is_showing)
        return;
    if (!gtk_toggle_button_get_active(self->daily))
        self->choice.day = 0;
    else if (!self->choice.day)
        self->choice.day = rh_day_today();
    self->choice.by_time = gtk_toggle_button_get_active(self->by_time);
    self->variant = gtk_drop_down_get_selected(self->options);
    show(self);
}

static void day_clicked_cb(RhBoardPicker *self, GtkWidget *button)
{
    self->choice.day += button == self->later ? 1 : -1;
    show(self);
}

static const RhGame *last_finished_game(void)
{
    const RhStanding *standing = rh_progress_standing();

    for (guint i = standing ? standing->ledger->entries->len : 0; i > 0; i--) {
        const RhEntry *entry = rh_ledger_entry(standing->ledger, i - 1);
        const RhGame *game =
            entry->kind == RH_ENTRY_RESULT ? rh_games_find(entry->game, NULL) : NULL;

        if (game)
            return game;
    }
    return rh_games()[0];
}

static GtkDropDown *new_drop_down(GListModel *model, const char *name)
{
    GtkWidget *drop_down = gtk_drop_down_new(model, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    return GTK_DROP_DOWN(drop_down);
}

static GtkDropDown *new_game_list(const RhGame *chosen)
{
    GtkStringList *names = gtk_string_list_new(NULL);

    for (const RhGame *const *game = rh_games(); *game; game++)
        gtk_string_list_append(names, _((*game)->name));

    GtkDropDown *list = new_drop_down(G_LIST_MODEL(names), _("Game"));

    rh_drop_down_make_searchable(list);
    g_object_set(list, "selected", index_of(chosen), "hexpand", TRUE, NULL);
    return list;
}

/* Two linked buttons, of which one is down. */
static GtkWidget *new_pair(RhBoardPicker *self, const char *first_label, GtkToggleButton **first,
                           const char *second_label, GtkToggleButton **second)
{
    GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
                                   (const char *[]){"linked", NULL}, NULL);

    *first = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", first_label, NULL);
    *second = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", second_label, "group", *first, NULL);
    gtk_box_append(GTK_BOX(pair), GTK_WIDGET(*first));
    gtk_box_append(GTK_BOX(pair), GTK_WIDGET(*second));
    g_signal_connect_object(*second, "toggled", G_CALLBACK(control_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return pair;
}

static GtkWidget *new_days(RhBoardPicker *self)
{
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *earlier = rh_icon_button_new("go-previous-symbolic", _("The Day Before"), NULL);

    self->date = g_object_new(GTK_TYPE_LABEL, "width-chars", 18, "css-classes",
                              (const char *[]){"heading", NULL}, NULL);
    self->later = rh_icon_button_new("go-next-symbolic", _("The Day After"), NULL);
    gtk_box_append(GTK_BOX(line), earlier);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->date));
    gtk_box_append(GTK_BOX(line), self->later);
    g_signal_connect_object(earlier, "clicked", G_CALLBACK(day_clicked_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->later, "clicked", G_CALLBACK(day_clicked_cb), self,
                            G_CONNECT_SWAPPED);
    return line;
}

static void rh_board_picker_finalize(GObject *object)
{
    g_ptr_array_unref(RH_BOARD_PICKER(object)->variants);
    G_OBJECT_CLASS(rh_board_picker_parent_class)->finalize(object);
}

static void rh_board_picker_class_init(RhBoardPickerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_board_picker_finalize;
    chosen_signal = g_signal_new("chosen", RH_TYPE_BOARD_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void rh_board_picker_init(RhBoardPicker *self)
{
    const RhGame *game = last_choice.game ? last_choice.game : last_finished_game();
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));

    self->choice =
        last_choice.game ? last_choice : (RhBoardChoice){game, 0, rh_career_of(game)->timed};
    self->variants = g_ptr_array_new_with_free_func(g_free);
    self->games = new_game_list(game);
    self->options = new_drop_down(NULL, _("Options"));
    self->periods = new_pair(self, _("All Time"), &self->all_time, _("Daily"), &self->daily);
    self->days = new_days(self);
    gtk_box_append(line, GTK_WIDGET(self->games));
    gtk_box_append(line, self->periods);
    gtk_box_append(
        line, new_pair(self, _("Best Score"), &self->by_score, _("Best Time"), &self->by_time));
    g_signal_connect(line, "realize", G_CALLBACK(rh_box_stack_when_narrow), NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
    gtk_box_append(GTK_BOX(self), self->days);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->options));
    g_signal_connect_object(self->games, "notify::selected", G_CALLBACK(game_chosen_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->options, "notify::selected", G_CALLBACK(control_changed_cb), self,
                            G_CONNECT_SWAPPED);
    list_variants(self);
    show(self);
}
