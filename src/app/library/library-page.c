#include "app/library/library-page.h"

#include "app/library/summary-row.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

/* GTK 4.8 builds some 200 rows at once, so the list starts short and grows as it is scrolled. */
enum { ROWS_AT_A_TIME = 16 };

/* In the order of the template's lists. The games that the library holds follow the last filter. */
typedef enum {
    SHOW_ALL,
    SHOW_UNFINISHED,
    SHOW_WON,
    SHOW_LOST,
    SHOW_STARRED,
    SHOW_DAMAGED,
    SHOW_FIRST_GAME,
} Show;
typedef enum { SORT_NEWEST, SORT_OLDEST, SORT_SCORE, SORT_LENGTH, SORT_NAME } Sort;

#define RH_TYPE_LIBRARY_PAGE (rh_library_page_get_type())
G_DECLARE_FINAL_TYPE(RhLibraryPage, rh_library_page, RH, LIBRARY_PAGE, AdwBin)

struct _RhLibraryPage {
    AdwBin parent_instance;

    AdwWindowTitle *title;
    GtkEditable *search;
    GtkDropDown *show;
    GtkDropDown *sort;
    GtkStack *stack;
    GtkScrolledWindow *scroller;
    GtkListView *list;
    AdwStatusPage *empty;

    GPtrArray *games; /* RhGame, as `show` lists them */
    GtkFilter *filter;
    GtkSorter *sorter;
    GtkSliceListModel *slice;
    guint grow_source;
};

G_DEFINE_FINAL_TYPE(RhLibraryPage, rh_library_page, ADW_TYPE_BIN)

GtkWidget *rh_library_page_new(void)
{
    return g_object_new(RH_TYPE_LIBRARY_PAGE, NULL);
}

static gboolean is_shown(RhLibraryPage *self, const RhSummaryInfo *info)
{
    const guint show = gtk_drop_down_get_selected(self->show);

    switch (show) {
    case SHOW_ALL:
        return TRUE;
    case SHOW_UNFINISHED:
        return info->status == RH_STATUS_UNFINISHED;
    case SHOW_WON:
        return info->won;
    case SHOW_LOST:
        return !info->won && (info->status == RH_STATUS_OVER || info->status == RH_STATUS_GIVEN_UP);
    case SHOW_STARRED:
        return info->starred;
    case SHOW_DAMAGED:
        return info->damage[0] != '\0';
    default:
        return show - SHOW_FIRST_GAME < self->games->len &&
               info->game == self->games->pdata[show - SHOW_FIRST_GAME];
    }
}

static gboolean filter_cb(gpointer summary, gpointer data)
{
    RhLibraryPage *self = data;
    const RhSummaryInfo *info = rh_summary_get_info(summary);
    const char *sought = gtk_editable_get_text(self->search);

    if (!is_shown(self, info))
        return FALSE;
    if (!sought[0])
        return TRUE;

    g_autofree char *name = rh_summary_name(summary);
    g_autofree char *standing = rh_summary_standing(summary);
    /* Searching by the seed of a game that is still on would give the others' hands away. */
    g_autofree char *seed = info->status != RH_STATUS_UNFINISHED || info->outcome.seats == 1
                                ? g_strdup_printf("%" G_GUINT64_FORMAT, info->seed)
                                : NULL;
    g_autofree char *words =
        g_strjoin(" ", name, standing, info->game ? _(info->game->name) : "", seed, NULL);

    return g_str_match_string(sought, words, TRUE);
}

#define DESCENDING(a, b) (((a) < (b)) - ((a) > (b)))

static int sort_cb(gconstpointer a, gconstpointer b, gpointer data)
{
    RhLibraryPage *self = data;
    const RhSummaryInfo *first = rh_summary_get_info((RhSummary *)a);
    const RhSummaryInfo *second = rh_summary_get_info((RhSummary *)b);

    switch ((Sort)gtk_drop_down_get_selected(self->sort)) {
    case SORT_OLDEST:
        return DESCENDING(second->played, first->played);
    case SORT_SCORE:
        return DESCENDING(first->outcome.scores[first->seat], second->outcome.scores[second->seat]);
    case SORT_LENGTH:
        return DESCENDING(first->actions, second->actions);
    case SORT_NAME: {
        g_autofree char *first_name = rh_summary_name((RhSummary *)a);
        g_autofree char *second_name = rh_summary_name((RhSummary *)b);

        return g_utf8_collate(first_name, second_name);
    }
    default:
        return DESCENDING(first->played, second->played);
    }
}

static void update_count(RhLibraryPage *self)
{
    const guint count = g_list_model_get_n_items(gtk_slice_list_model_get_model(self->slice));
    const gboolean any = g_list_model_get_n_items(G_LIST_MODEL(rh_library())) > 0;
    g_autofree char *text = g_strdup_printf(
        rh_library_is_loading(rh_library()) ? ngettext("%u game so far…", "%u games so far…", count)
                                            : ngettext("%u game", "%u games", count),
        count);

    adw_window_title_set_subtitle(self->title, text);
    adw_status_page_set_title(self->empty, any ? _("No Game Matches") : _("No Games Yet"));
    adw_status_page_set_description(self->empty, any ? _("Try another search or filter.")
                                                     : _("Every game that you play is kept here."));
    gtk_stack_set_visible_child_name(
        self->stack, count > 0 || rh_library_is_loading(rh_library()) ? "list" : "empty");
}

static void offer_games(RhLibraryPage *self, guint first, guint removed, guint added)
{
    for (guint i = first; i < first + added; i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(rh_library()), i);
        const RhGame *game = rh_summary_get_info(summary)->game;

        if (!game || g_ptr_array_find(self->games, game, NULL))
            continue;
        g_ptr_array_add(self->games, (gpointer)game);
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->show)), _(game->name));
    }
    rh_drop_down_make_searchable(self->show);
}

static void choices_changed_cb(RhLibraryPage *self)
{
    if (!self->slice)
        return;
    gtk_slice_list_model_set_size(self->slice, ROWS_AT_A_TIME);
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    gtk_sorter_changed(self->sorter, GTK_SORTER_CHANGE_DIFFERENT);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static gboolean grow_cb(gpointer data)
{
    RhLibraryPage *self = data;
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);
    const guint size = gtk_slice_list_model_get_size(self->slice);
    const double page = gtk_adjustment_get_page_size(scroll);

    self->grow_source = 0;
    if (size == g_list_model_get_n_items(G_LIST_MODEL(self->slice)) && page > 0 &&
        gtk_adjustment_get_value(scroll) + 1.5 * page >= gtk_adjustment_get_upper(scroll))
        gtk_slice_list_model_set_size(self->slice, size + MAX(ROWS_AT_A_TIME, size / 2));
    return G_SOURCE_REMOVE;
}

/* This comes during layout, when the list must not change. */
static void scrolled_cb(RhLibraryPage *self)
{
    if (!self->grow_source)
        self->grow_source = g_idle_add(grow_cb, self);
}

static void set_up_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_child(item, rh_summary_row_new(TRUE));
}

static void bind_cb(GtkListItemFactory *factory, GtkListItem *item)
{
    rh_summary_row_set(RH_SUMMARY_ROW(gtk_list_item_get_child(item)), gtk_list_item_get_item(item));
}

static void activate_cb(RhLibraryPage *self, guint position)
{
    g_autoptr(RhSummary) summary = g_list_model_get_item(G_LIST_MODEL(self->slice), position);

    rh_summary_open(summary, rh_navigator_of(self));
}

static void rh_library_page_dispose(GObject *object)
{
    RhLibraryPage *self = RH_LIBRARY_PAGE(object);

    g_clear_handle_id(&self->grow_source, g_source_remove);
    if (self->slice) {
        g_signal_handlers_disconnect_by_data(gtk_slice_list_model_get_model(self->slice), self);
        g_signal_handlers_disconnect_by_data(gtk_scrolled_window_get_vadjustment(self->scroller),
                                             self);
        gtk_slice_list_model_set_model(self->slice, NULL);
        self->slice = NULL;
    }
    G_OBJECT_CLASS(rh_library_page_parent_class)->dispose(object);
}

static void rh_library_page_finalize(GObject *object)
{
    g_ptr_array_unref(RH_LIBRARY_PAGE(object)->games);
    G_OBJECT_CLASS(rh_library_page_parent_class)->finalize(object);
}

static void rh_library_page_class_init(RhLibraryPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_library_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = rh_library_page_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("library-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, title);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, search);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, show);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, sort);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, stack);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, list);
    gtk_widget_class_bind_template_child(widget_class, RhLibraryPage, empty);
    gtk_widget_class_bind_template_callback(widget_class, choices_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, set_up_cb);
    gtk_widget_class_bind_template_callback(widget_class, bind_cb);
    gtk_widget_class_bind_template_callback(widget_class, activate_cb);
}

static void rh_library_page_init(RhLibraryPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->games = g_ptr_array_new();
    offer_games(self, 0, 0, g_list_model_get_n_items(G_LIST_MODEL(rh_library())));
    g_signal_connect_object(rh_library(), "items-changed", G_CALLBACK(offer_games), self,
                            G_CONNECT_SWAPPED);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
    self->filter = GTK_FILTER(gtk_custom_filter_new(filter_cb, self, NULL));
    self->sorter = GTK_SORTER(gtk_custom_sorter_new(sort_cb, self, NULL));

    GtkFilterListModel *filtered =
        gtk_filter_list_model_new(G_LIST_MODEL(g_object_ref(rh_library())), self->filter);
    GtkSortListModel *sorted = gtk_sort_list_model_new(G_LIST_MODEL(filtered), self->sorter);

    self->slice = gtk_slice_list_model_new(G_LIST_MODEL(sorted), 0, ROWS_AT_A_TIME);

    g_autoptr(GtkNoSelection) rows = gtk_no_selection_new(G_LIST_MODEL(self->slice));
    GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment(self->scroller);

    rh_list_view_show(self->list, GTK_SELECTION_MODEL(rows));
    g_signal_connect_swapped(sorted, "items-changed", G_CALLBACK(update_count), self);
    g_signal_connect_swapped(scroll, "changed", G_CALLBACK(scrolled_cb), self);
    g_signal_connect_swapped(scroll, "value-changed", G_CALLBACK(scrolled_cb), self);
    g_signal_connect_object(rh_library(), "notify::loading", G_CALLBACK(update_count), self,
                            G_CONNECT_SWAPPED);
    rh_library_load(rh_library());
    update_count(self);
}
