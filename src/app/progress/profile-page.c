#include "app/progress/pages.h"
#include "app/progress/parts.h"
#include "app/progress/progress.h"
#include "app/progress/recurring.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

#define RH_TYPE_PROFILE_PAGE (rh_profile_page_get_type())
G_DECLARE_FINAL_TYPE(RhProfilePage, rh_profile_page, RH, PROFILE_PAGE, AdwBin)

struct _RhProfilePage {
    AdwBin parent_instance;

    GtkBox *column;
    GtkLabel *trouble;
    GtkWidget *level;
    GtkWidget *awards_tab;
    GtkBox *body;
    GtkBox *figures;      /* in the body, while it shows statistics */
    GPtrArray *played;    /* RhGame, the latest first */
    const RhGame *chosen; /* NULL for the latest */
};

G_DEFINE_FINAL_TYPE(RhProfilePage, rh_profile_page, ADW_TYPE_BIN)

GtkWidget *rh_profile_page_new(void)
{
    return g_object_new(RH_TYPE_PROFILE_PAGE, NULL);
}

static void append_badges(GtkWidget *box, const RhStanding *standing)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < standing->awards->len; i++) {
        const RhAward *award = &g_array_index(standing->awards, RhAward, i);

        if (award->earned_by && award->achievement->reward.badge)
            g_string_append_printf(names, "%s★\u00a0%s", names->len ? "   " : "",
                                   _(award->achievement->name));
    }
    if (names->len > 0)
        gtk_box_append(GTK_BOX(box), rh_label_new(names->str, "heading accent"));
}

static void show_level(GtkWidget *box, const RhStanding *standing)
{
    const int level = rh_level_for_xp(standing->xp);
    const gint64 floor = rh_xp_for_level(level), next = rh_xp_for_level(level + 1);
    g_autofree char *title = g_strdup_printf(_("Level %d"), level);
    g_autofree char *detail =
        g_strdup_printf(_("%1$'lld XP · %2$'lld more to level %3$d"), (long long)standing->xp,
                        (long long)(next - standing->xp), level + 1);
    g_autofree char *ways = g_strdup_printf(
        _("A win earns %1$d XP, and %2$d more without undo. A daily challenge earns %3$d, and a "
          "weekly goal %4$d."),
        RH_XP_WIN, RH_XP_NO_UNDO, RH_XP_DAILY, RH_XP_WEEKLY);

    rh_widget_remove_children(box);
    gtk_box_append(GTK_BOX(box), rh_label_new(title, "title-1"));
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction",
                                (double)(standing->xp - floor) / (double)(next - floor), NULL));
    gtk_box_append(GTK_BOX(box), rh_label_new(detail, NULL));
    gtk_box_append(GTK_BOX(box), rh_label_new(ways, "caption dim-label"));
    append_badges(box, standing);
}

static const RhEntry *last_result(const RhStanding *standing, gconstpointer game)
{
    const GPtrArray *results = rh_standing_of_game(standing, game)->results;

    return results->len > 0 ? results->pdata[results->len - 1] : NULL;
}

static int compare_lateness(gconstpointer a, gconstpointer b, gpointer standing)
{
    return rh_entry_compare(last_result(standing, *(gconstpointer *)b),
                            last_result(standing, *(gconstpointer *)a));
}

static void show_figures(RhProfilePage *self, guint index)
{
    rh_widget_remove_children(GTK_WIDGET(self->figures));
    rh_statistics_append(self->figures, rh_progress_standing(), self->played->pdata[index]);
    rh_recurring_append(self->figures, rh_progress_standing(), self->played->pdata[index]);
}

static void game_chosen_cb(RhProfilePage *self, GParamSpec *property, GtkDropDown *picker)
{
    const guint index = gtk_drop_down_get_selected(picker);

    if (index >= self->played->len)
        return;
    self->chosen = self->played->pdata[index];
    show_figures(self, index);
}

static void append_picker(RhProfilePage *self, guint index)
{
    GtkStringList *names = gtk_string_list_new(NULL);

    for (guint i = 0; i < self->played->len; i++)
        gtk_string_list_append(names, _(((const RhGame *)self->played->pdata[i])->name));

    GtkWidget *picker = gtk_drop_down_new(G_LIST_MODEL(names), NULL);

    rh_drop_down_make_searchable(GTK_DROP_DOWN(picker));
    g_object_set(picker, "selected", index, "halign", GTK_ALIGN_START, "tooltip-text",
                 _("The Games That You Have Played"), NULL);
    gtk_widget_add_css_class(picker, "section");
    gtk_accessible_update_property(GTK_ACCESSIBLE(picker), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"),
                                   -1);
    g_signal_connect_swapped(picker, "notify::selected", G_CALLBACK(game_chosen_cb), self);
    gtk_box_append(self->body, picker);
}

static void append_overview(RhProfilePage *self, const RhStanding *standing)
{
    GtkListBox *list = rh_section_append(self->body, _("All your games"));

    for (guint i = 0; i < self->played->len; i++) {
        const RhGameStanding *own = rh_standing_of_game(standing, self->played->pdata[i]);
        g_autofree char *record =
            g_strdup_printf(_("%1$'d won of %2$'d"), own->won, own->won + own->lost);
        AdwActionRow *row = rh_action_row_new(_(own->game->name), NULL);

        adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_LABEL, "label", record, "css-classes",
                                                    (const char *[]){"dim-label", "numeric", NULL},
                                                    NULL));
        gtk_list_box_append(list, GTK_WIDGET(row));
    }
}

static void append_statistics(RhProfilePage *self, const RhStanding *standing)
{
    guint index = 0;

    g_ptr_array_set_size(self->played, 0);
    for (const RhGame *const *game = standing->games; *game; game++) {
        if (last_result(standing, *game))
            g_ptr_array_add(self->played, (gpointer)*game);
    }
    if (self->played->len == 0) {
        gtk_box_append(self->body,
                       rh_centred_label_new(_("Finish a game, and its figures appear here."),
                                            "dim-label section"));
        return;
    }
    g_ptr_array_sort_with_data(self->played, compare_lateness, (gpointer)standing);
    g_ptr_array_find(self->played, self->chosen, &index);
    append_picker(self, index);
    self->figures = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    gtk_box_append(self->body, GTK_WIDGET(self->figures));
    show_figures(self, index);
    if (self->played->len > 1)
        append_overview(self, standing);
}

static void show(RhProfilePage *self)
{
    const RhStanding *standing = rh_progress_standing();
    g_autofree char *trouble = rh_profile_describe_trouble(rh_profile());

    if (!standing)
        return;
    rh_label_show(self->trouble, trouble);
    show_level(self->level, standing);
    rh_widget_remove_children(GTK_WIDGET(self->body));
    if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->awards_tab)))
        rh_awards_append(self->body, standing);
    else
        append_statistics(self, standing);
}

static void transfer_action(GtkWidget *widget, const char *name, GVariant *kind)
{
    if (rh_progress_standing())
        rh_transfer_ask(widget, g_variant_get_int32(kind));
}

static void add_transfer(GMenu *menu, const char *label, RhTransferKind kind)
{
    g_autofree char *action = g_strdup_printf("profile.transfer(%d)", kind);

    g_menu_append(menu, label, action);
}

static GtkWidget *new_menu_button(void)
{
    g_autoptr(GMenu) menu = g_menu_new();

    add_transfer(menu, _("_Export the Profile…"), RH_TRANSFER_EXPORT);
    add_transfer(menu, _("_Import a Profile…"), RH_TRANSFER_IMPORT);
    add_transfer(menu, _("Export Results as _CSV…"), RH_TRANSFER_CSV);
    return g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "tooltip-text",
                        _("Export or Import"), "primary", TRUE, "menu-model", menu, NULL);
}

static GtkWidget *new_tabs(RhProfilePage *self)
{
    GtkWidget *tabs =
        g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "halign", GTK_ALIGN_CENTER, "css-classes",
                     (const char *[]){"linked", "section", NULL}, NULL);
    GtkWidget *first =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Statistics"), "active", TRUE, NULL);

    self->awards_tab =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Achievements"), "group", first, NULL);
    g_signal_connect_swapped(self->awards_tab, "toggled", G_CALLBACK(show), self);
    gtk_box_append(GTK_BOX(tabs), first);
    gtk_box_append(GTK_BOX(tabs), self->awards_tab);
    return tabs;
}

static void rh_profile_page_finalize(GObject *object)
{
    g_ptr_array_unref(RH_PROFILE_PAGE(object)->played);
    G_OBJECT_CLASS(rh_profile_page_parent_class)->finalize(object);
}

static void rh_profile_page_class_init(RhProfilePageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_profile_page_finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "profile.transfer", "i",
                                    transfer_action);
}

static void rh_profile_page_init(RhProfilePage *self)
{
    GtkWidget *content = rh_column_new(&self->column);

    self->played = g_ptr_array_new();
    self->trouble = GTK_LABEL(rh_label_new(NULL, "note tone-warning"));
    self->level = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                               "css-classes", (const char *[]){"card", "padded", NULL}, NULL);
    self->body = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    rh_label_show(self->trouble, NULL);
    gtk_box_append(self->column, GTK_WIDGET(self->trouble));
    gtk_box_append(self->column, self->level);
    gtk_box_append(self->column, new_tabs(self));
    gtk_box_append(self->column, GTK_WIDGET(self->body));
    adw_bin_set_child(ADW_BIN(self), rh_page_new(adw_window_title_new(_("Profile"), NULL),
                                                 new_menu_button(), content));
    /* Records lead to their games once those are listed. */
    g_signal_connect_object(rh_library(), "notify::loading", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    rh_progress_follow(self, G_CALLBACK(show));
}
