#include "app/home/home-page.h"

#include "app/home/catalogue.h"
#include "app/home/game-card.h"
#include "app/home/game-tile.h"
#include "app/home/shelves.h"
#include "app/library/summary-row.h"
#include "app/online/table-list.h"
#include "app/progress/pages.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "games/registry.h"

enum { MAX_TO_CONTINUE = 3 };

#define RH_TYPE_HOME_PAGE (rh_home_page_get_type())
G_DECLARE_FINAL_TYPE(RhHomePage, rh_home_page, RH, HOME_PAGE, AdwBin)

struct _RhHomePage {
    AdwBin parent_instance;

    GtkScrolledWindow *scroller;
    GtkSearchEntry *search;
    GtkWidget *overview;
    RhShelves *found;
    GtkWidget *nothing_found;
    RhShelves *yours;
    RhShelves *popular;
    RhShelves *groups;
    GtkFlowBox *games;
    GtkWidget *continue_section;
    GtkListBox *continue_list;
    GtkBox *today_section;
    GtkWidget *study_section;
    GtkListBox *study_list;
    GPtrArray *your_games; /* those on show */
    gboolean filled;
    gboolean yours_are_stale;
    guint load_source;
    guint yours_source;
};

G_DEFINE_FINAL_TYPE(RhHomePage, rh_home_page, ADW_TYPE_BIN)

GtkWidget *rh_home_page_new(void)
{
    return g_object_new(RH_TYPE_HOME_PAGE, NULL);
}

static RhSummaryRow *summary_row_of(GtkListBoxRow *row)
{
    return RH_SUMMARY_ROW(gtk_list_box_row_get_child(row));
}

static void show_summaries(GtkWidget *section, GtkListBox *list, const GPtrArray *summaries)
{
    for (guint i = 0; i < summaries->len; i++) {
        if (!gtk_list_box_get_row_at_index(list, (int)i))
            gtk_list_box_append(list, rh_summary_row_new(FALSE));
        rh_summary_row_set(summary_row_of(gtk_list_box_get_row_at_index(list, (int)i)),
                           summaries->pdata[i]);
    }
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, (int)summaries->len));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    gtk_widget_set_visible(section, summaries->len > 0);
}

static gboolean is_same_list(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->pdata, b->pdata, a->len * sizeof *a->pdata) == 0);
}

/* It waits while the change would move what the player is looking at, or take the focus away. */
static void show_yours_cb(gpointer data)
{
    RhHomePage *self = data;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);

    self->yours_source = 0;
    if (gtk_adjustment_get_value(scroll) > 0 || gtk_widget_get_focus_child(GTK_WIDGET(self->yours)))
        return;

    g_autoptr(GPtrArray) games = rh_catalogue_yours(G_LIST_MODEL(rh_library()));

    self->yours_are_stale = FALSE;
    if (is_same_list(games, self->your_games))
        return;
    g_ptr_array_unref(self->your_games);
    self->your_games = g_ptr_array_ref(games);
    rh_shelves_show(self->yours, g_steal_pointer(&games), _("Your games"), FALSE);
}

static void scrolled_cb(RhHomePage *self)
{
    if (self->yours_are_stale && !self->yours_source)
        self->yours_source = g_idle_add_once(show_yours_cb, self);
}

static void yours_changed_cb(RhHomePage *self)
{
    self->yours_are_stale = TRUE;
    scrolled_cb(self);
}

static void search_changed_cb(RhHomePage *self)
{
    const char *words = gtk_editable_get_text(GTK_EDITABLE(self->search));
    GPtrArray *games = rh_games_search(words);
    g_autofree char *count =
        g_strdup_printf(ngettext("%u game", "%u games", games->len), games->len);

    gtk_widget_set_visible(self->overview, !words[0]);
    gtk_widget_set_visible(self->nothing_found, words[0] && games->len == 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->search),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words[0] ? count : "", -1);
    rh_shelves_show(self->found, games, count, TRUE);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void focus_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    gtk_widget_grab_focus(GTK_WIDGET(RH_HOME_PAGE(widget)->search));
}

static void search_started_cb(RhHomePage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_set_position(GTK_EDITABLE(self->search), -1);
}

static void search_stopped_cb(RhHomePage *self)
{
    if (gtk_widget_get_visible(self->overview))
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
}

static void stop_search(GtkWidget *widget, const char *action, GVariant *parameter)
{
    search_stopped_cb(RH_HOME_PAGE(widget));
}

static void search_activated_cb(RhHomePage *self)
{
    g_autoptr(GPtrArray) games = rh_games_search(gtk_editable_get_text(GTK_EDITABLE(self->search)));

    if (games->len > 0)
        rh_game_tile_choose(GTK_WIDGET(self), games->pdata[0]);
}

static void list_saved_games(RhHomePage *self)
{
    GListModel *library = G_LIST_MODEL(rh_library());
    g_autoptr(GPtrArray) unfinished = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GPtrArray) finished = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < g_list_model_get_n_items(library); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(library, i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->status == RH_STATUS_UNREADABLE ||
            rh_levels_is_practice(info->game->levels, info->level))
            continue;
        if (info->status == RH_STATUS_UNFINISHED && unfinished->len < MAX_TO_CONTINUE)
            g_ptr_array_add(unfinished, g_object_ref(summary));
        else if (info->status != RH_STATUS_UNFINISHED && finished->len == 0)
            g_ptr_array_add(finished, g_object_ref(summary));
    }
    show_summaries(self->continue_section, self->continue_list, unfinished);
    show_summaries(self->study_section, self->study_list, finished);
    yours_changed_cb(self);
}

static void row_activated_cb(RhHomePage *self, GtkListBoxRow *row)
{
    rh_summary_open(rh_summary_row_get(summary_row_of(row)), rh_navigator_of(self));
}

static gboolean load_cb(gpointer data)
{
    RhHomePage *self = data;

    self->load_source = 0;
    rh_library_load(rh_library());
    return G_SOURCE_REMOVE;
}

static void fill(RhHomePage *self)
{
    if (self->filled)
        return;
    self->filled = TRUE;
    for (const RhGame *const *game = rh_games(); *game; game++) {
        if (!rh_game_listing(*game).group)
            rh_flow_box_add(self->games, rh_game_card_new(*game));
    }
    gtk_box_prepend(GTK_BOX(self->overview), rh_table_list_new(_("Online tables")));
    gtk_box_append(self->today_section, rh_today_list_new());
    gtk_widget_set_visible(self->overview, !gtk_editable_get_text(GTK_EDITABLE(self->search))[0]);
    /* After the next frame, so that a large library does not hold it up. */
    self->load_source = g_idle_add_full(G_PRIORITY_LOW, load_cb, self, NULL);
}

/* A new window appears with its header and search, and the rest follows in its second frame. */
static void rh_home_page_realize(GtkWidget *widget)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(gtk_widget_get_root(widget)));

    GTK_WIDGET_CLASS(rh_home_page_parent_class)->realize(widget);
    if (gdk_frame_clock_get_frame_counter(clock) > 0)
        fill(RH_HOME_PAGE(widget));
    else
        g_signal_connect_object(clock, "after-paint", G_CALLBACK(fill), widget, G_CONNECT_SWAPPED);
}

/* Typing searches even while nothing has the focus, when keys reach only the window. */
static void rh_home_page_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rh_home_page_parent_class)->root(widget);
    gtk_search_entry_set_key_capture_widget(RH_HOME_PAGE(widget)->search,
                                            GTK_WIDGET(gtk_widget_get_root(widget)));
}

static void rh_home_page_unroot(GtkWidget *widget)
{
    gtk_search_entry_set_key_capture_widget(RH_HOME_PAGE(widget)->search, NULL);
    GTK_WIDGET_CLASS(rh_home_page_parent_class)->unroot(widget);
}

static void rh_home_page_dispose(GObject *object)
{
    RhHomePage *self = RH_HOME_PAGE(object);

    g_clear_handle_id(&self->load_source, g_source_remove);
    g_clear_handle_id(&self->yours_source, g_source_remove);
    g_clear_pointer(&self->your_games, g_ptr_array_unref);
    G_OBJECT_CLASS(rh_home_page_parent_class)->dispose(object);
}

static void rh_home_page_class_init(RhHomePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_home_page_dispose;
    widget_class->realize = rh_home_page_realize;
    widget_class->root = rh_home_page_root;
    widget_class->unroot = rh_home_page_unroot;
    gtk_widget_class_install_action(widget_class, "home.search", NULL, focus_search);
    gtk_widget_class_install_action(widget_class, "home.stop-search", NULL, stop_search);
    g_type_ensure(RH_TYPE_SHELVES);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("home-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, scroller);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, search);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, overview);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, found);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, nothing_found);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, yours);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, popular);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, groups);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, games);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, continue_section);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, continue_list);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, today_section);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, study_section);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, study_list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_started_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_stopped_cb);
    gtk_widget_class_bind_template_callback(widget_class, search_activated_cb);
}

static void rh_home_page_init(RhHomePage *self)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_shortcut_controller_set_scope(GTK_SHORTCUT_CONTROLLER(keys), GTK_SHORTCUT_SCOPE_MANAGED);
    rh_shortcuts_add(keys, "<Control>f", "home.search");
    rh_shortcuts_add(keys, "Escape", "home.stop-search");
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    rh_flow_box_guard(self->games);
    self->your_games = g_ptr_array_new();
    rh_shelves_show(self->popular, rh_catalogue_popular(), _("Popular solitaires"), TRUE);
    rh_shelves_show(self->groups, rh_catalogue_grouped(), NULL, FALSE);
    g_signal_connect_object(gtk_scrolled_window_get_vadjustment(self->scroller), "value-changed",
                            G_CALLBACK(scrolled_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_settings(), "changed::favourite-games", G_CALLBACK(yours_changed_cb),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rh_library(), "items-changed", G_CALLBACK(list_saved_games), self,
                            G_CONNECT_SWAPPED);
    list_saved_games(self);
    gtk_widget_set_visible(self->overview, FALSE);
}
