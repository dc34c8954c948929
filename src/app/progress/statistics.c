/* One game's figures, charts and records. */
#include "app/home/level-results.h"
#include "app/library/summary-row.h"
#include "app/progress/pages.h"
#include "app/progress/parts.h"
#include "app/progress/progress.h"
#include "app/services.h"
#include "app/widgets/helpers.h"
#include "app/widgets/paged-window.h"
#include "engine/language.h"

enum { CHART_POINTS = 40 };

static GtkFlowBox *append_flow(GtkBox *column, guint least, guint most)
{
    GtkWidget *flow =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "min-children-per-line", least, "max-children-per-line", most,
                     "column-spacing", 10, "row-spacing", 10, NULL);

    gtk_widget_add_css_class(flow, "games");
    gtk_box_append(column, flow);
    rh_flow_box_guard(GTK_FLOW_BOX(flow));
    return GTK_FLOW_BOX(flow);
}

G_GNUC_PRINTF(3, 4)
static void add_figure(GtkFlowBox *flow, const char *caption, const char *format, ...)
{
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *label = rh_label_new(caption, "caption dim-label");
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *spoken = g_strdup_printf(_("%1$s: %2$s"), caption, value);

    gtk_label_set_max_width_chars(GTK_LABEL(label), 12);
    gtk_box_append(GTK_BOX(tile), rh_label_new(value, "title-3 numeric"));
    gtk_box_append(GTK_BOX(tile), label);
    gtk_widget_add_css_class(tile, "card");
    gtk_widget_add_css_class(tile, "padded");
    gtk_flow_box_append(flow, tile);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(tile)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

/* Only those with a win, and not where all wins had the usual value. */
static void add_splits(GtkFlowBox *flow, const RhGameStanding *own)
{
    const char *key = rh_career_of(own->game)->split_option;
    const RhOption *option = own->game->options;

    if (!key)
        return;
    while (!g_str_equal(option->key, key))
        option++;
    for (int i = 0; i < RH_MAX_SPLITS; i++) {
        if (own->split_wins[i] == 0 ||
            (own->split_wins[i] == own->won && option->min + i == option->fallback))
            continue;

        g_autofree char *value = rh_option_describe(option, option->min + i);
        /* Translators: a kind of game, such as “Draw three cards”. */
        g_autofree char *caption = g_strdup_printf(_("Wins: %s"), value);

        add_figure(flow, caption, "%'d", own->split_wins[i]);
    }
}

static void add_levels(GtkFlowBox *flow, const RhGame *game)
{
    g_autoptr(RhLevelResults) results = rh_level_results_new(game);
    int count = 0, won = 0, stars = 0;

    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        if (course->practice)
            continue;
        for (const RhLevel *level = course->levels; level->id; level++, count++) {
            const int best = rh_level_results_best(results, level);

            won += best != RH_NOT_WON;
            stars += best != RH_NOT_WON ? rh_stars(best, level->par) : 0;
        }
    }
    if (count == 0)
        return;
    add_figure(flow, _("Levels solved"), "%d/%d", won, count);
    add_figure(flow, _("Stars"), "%d/%d", stars, RH_MOST_STARS * count);
}

/* Puzzles are tried until they are solved, so a share of wins or a score would say nothing. */
static gboolean is_contest(const RhGame *game)
{
    return rh_levels_allow_free_play(game->levels);
}

static void add_wins(GtkFlowBox *flow, const RhGameStanding *own)
{
    const int played = own->won + own->lost;

    add_figure(flow, _("Played"), "%'d", played);
    add_figure(flow, C_("games", "Won"), "%'d", own->won);
    add_figure(flow, _("Win rate"), _("%d%%"), (int)(100.0 * own->won / played + 0.5));
    add_figure(flow, _("Wins in a row"), "%'d", own->streak.current);
    add_figure(flow, _("Most wins in a row"), "%'d", own->streak.best);
    if (own->game->time_bonus)
        add_figure(flow, _("Lifetime score"), "%'" G_GINT64_FORMAT, own->lifetime_score);
    if (rh_career_of(own->game)->timed && own->timed_wins > 0) {
        g_autofree char *mean = rh_format_duration((guint)(own->winning_seconds / own->timed_wins));

        add_figure(flow, _("Average time to win"), "%s", mean);
    }
    add_splits(flow, own);
}

static void add_own_statistics(GtkFlowBox *flow, const RhGameStanding *own)
{
    for (const RhStatistic *each = rh_career_of(own->game)->statistics; each && each->label;
         each++) {
        double value = 0;

        if (!rh_statistic_value(own, each, &value))
            continue;
        if (each->kind == RH_STATISTIC_SHARE)
            add_figure(flow, _(each->label), _("%d%%"), (int)(100 * value + 0.5));
        else
            add_figure(flow, _(each->label), "%'.*f", each->kind == RH_STATISTIC_MEAN, value);
    }
}

static void append_figures(GtkBox *column, const RhGameStanding *own)
{
    GtkFlowBox *flow = append_flow(column, 2, 5);

    if (is_contest(own->game))
        add_wins(flow, own);
    add_levels(flow, own->game);
    add_own_statistics(flow, own);
}

static void append_charts(GtkBox *column, const RhStanding *standing, const RhGame *game)
{
    const char *figure = rh_career_of(game)->figure_label;
    const char *const titles[] = {
        [RH_TREND_FIGURE] = _(figure ? figure : game->wording->score_label),
        [RH_TREND_WIN_RATE] = _("Win rate"),
        [RH_TREND_MISTAKES] = _("Serious mistakes a game"),
    };
    GtkFlowBox *flow = NULL;

    for (RhTrend trend = 0; trend < G_N_ELEMENTS(titles); trend++) {
        g_autoptr(GArray) points = rh_trend_points(standing, game, trend, CHART_POINTS);

        if (points->len < 2)
            continue;
        if (!flow)
            flow = append_flow(column, 1, 3);

        GtkWidget *chart = rh_trend_chart_new(titles[trend], g_steal_pointer(&points), trend);

        gtk_widget_set_size_request(chart, 220, -1);
        gtk_flow_box_append(flow, chart);
    }
}

static void open_record_cb(GtkWidget *row, RhSummary *summary)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(row));
    GtkWindow *parent = gtk_window_get_transient_for(window);

    rh_summary_open(summary, rh_navigator_of(parent ? parent : window));
    if (parent)
        gtk_window_close(window);
}

/* Takes the value. */
static void add_record(GtkListBox *list, const char *title, const RhEntry *entry, char *value)
{
    RhSummary *summary = rh_profile_find_game(rh_profile(), entry);
    g_autofree char *day = rh_day_format(rh_entry_day(entry), _("%-d %B %Y"));
    AdwActionRow *row = rh_action_row_new(title, day);

    adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_LABEL, "label", value, "css-classes",
                                                (const char *[]){"heading", NULL}, NULL));
    if (summary) {
        g_object_set_data_full(G_OBJECT(row), "rh-summary", g_object_ref(summary), g_object_unref);
        g_signal_connect(row, "activated", G_CALLBACK(open_record_cb), summary);
        gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
        adw_action_row_add_suffix(row, gtk_image_new_from_icon_name("go-next-symbolic"));
    }
    gtk_list_box_append(list, GTK_WIDGET(row));
    g_free(value);
}

static void append_records(GtkBox *column, const RhGameStanding *own)
{
    const RhCareer *career = rh_career_of(own->game);

    if (!own->best_score)
        return;

    GtkListBox *list = rh_section_append(column, NULL);

    /* Where there is a figure, scores of different games do not compare. */
    if (!own->best_figure)
        add_record(list, _("Best score"), own->best_score,
                   rh_format_score(own->best_score->result.score));
    if (own->best_figure) {
        g_autofree char *title = g_strdup_printf(_("Best: %s"), _(career->figure_label));

        add_record(list, title, own->best_figure,
                   g_strdup_printf("%.1f", career->figure(&own->best_figure->result)));
    }
    if (career->timed && own->fastest_win)
        add_record(list, _("Fastest win"), own->fastest_win,
                   rh_format_duration((guint)own->fastest_win->result.seconds));
}

void rh_statistics_append(GtkBox *column, const RhStanding *standing, const RhGame *game)
{
    const RhGameStanding *own = rh_standing_of_game(standing, game);

    append_figures(column, own);
    if (is_contest(game)) {
        append_charts(column, standing, game);
        append_records(column, own);
    }
}

static void fill_dialog(GtkBox *column)
{
    const RhGame *game = g_object_get_data(G_OBJECT(column), "rh-game");
    const RhStanding *standing = rh_progress_standing();

    rh_widget_remove_children(GTK_WIDGET(column));
    if (rh_standing_of_game(standing, game)->results->len > 0)
        rh_statistics_append(column, standing, game);
    else
        gtk_box_append(column,
                       rh_centred_label_new(_("Finish a game, and its figures appear here."),
                                            "dim-label section"));
}

void rh_statistics_show(GtkWindow *parent, const RhGame *game)
{
    /* Translators: %s is the name of a game. */
    g_autofree char *title = g_strdup_printf(_("%s Statistics"), _(game->name));
    RhPagedWindow *window = rh_paged_window_new(parent, title);
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 10);

    g_object_set_data(G_OBJECT(column), "rh-game", (gpointer)game);
    adw_preferences_group_add(group, column);
    adw_preferences_page_add(page, group);
    rh_paged_window_add(window, page, TRUE);
    rh_progress_follow(column, G_CALLBACK(fill_dialog));
    rh_profile_load(rh_profile());
    gtk_window_present(GTK_WINDOW(window));
}
