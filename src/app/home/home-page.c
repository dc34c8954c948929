#include "app/home/home-page.h"

#include "app/home/game-card.h"
#include "app/library/summary-row.h"
#include "app/progress/pages.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "games/registry.h"

enum { MAX_TO_CONTINUE = 3 };

#define RH_TYPE_HOME_PAGE (rh_home_page_get_type())
G_DECLARE_FINAL_TYPE(RhHomePage, rh_home_page, RH, HOME_PAGE, AdwBin)

struct _RhHomePage {
    AdwBin parent_instance;

    GtkFlowBox *games;
    GtkWidget *continue_section;
    GtkListBox *continue_list;
    GtkBox *today_section;
    GtkWidget *study_section;
    GtkListBox *study_list;
    guint load_source;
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

static void rh_home_page_dispose(GObject *object)
{
    g_clear_handle_id(&RH_HOME_PAGE(object)->load_source, g_source_remove);
    G_OBJECT_CLASS(rh_home_page_parent_class)->dispose(object);
}

static void rh_home_page_class_init(RhHomePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_home_page_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("home-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, games);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, continue_section);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, continue_list);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, today_section);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, study_section);
    gtk_widget_class_bind_template_child(widget_class, RhHomePage, study_list);
    gtk_widget_class_bind_template_callback(widget_class, row_activated_cb);
}

static void rh_home_page_init(RhHomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rh_flow_box_guard(self->games);
    for (const RhGame *const *game = rh_games(); *game; game++)
        gtk_flow_box_append(self->games, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                      "child", rh_game_card_new(*game), NULL));
    g_signal_connect_object(rh_library(), "items-changed", G_CALLBACK(list_saved_games), self,
                            G_CONNECT_SWAPPED);
    list_saved_games(self);
    gtk_box_append(self->today_section, rh_today_list_new());
    /* After the first frame, so that a large library adds nothing to start-up. */
    self->load_source = g_idle_add_full(G_PRIORITY_LOW, load_cb, self, NULL);
}
