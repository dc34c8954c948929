#include "app/study/game-summary.h"

#include "app/study/drill.h"
#include "app/widgets/helpers.h"
#include "app/widgets/remark-view.h"
#include "engine/language.h"
#include "log/clock.h"
#include "log/head.h"
#include "log/labels.h"

#define RH_TYPE_GAME_SUMMARY (rh_game_summary_get_type())
G_DECLARE_FINAL_TYPE(RhGameSummary, rh_game_summary, RH, GAME_SUMMARY, GtkBox)

struct _RhGameSummary {
    GtkBox parent_instance;

    RhDocument *document;
    RhReviews *reviews;
    GtkProgressBar *progress; /* while the review runs */
};

G_DEFINE_FINAL_TYPE(RhGameSummary, rh_game_summary, GTK_TYPE_BOX)

static void append(RhGameSummary *self, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(self), child);
}

static void add_figure(GtkGrid *grid, int row, const char *name, int value, const char *classes)
{
    g_autofree char *text = rh_format_score(value);
    GtkWidget *label = rh_label_new(name, classes), *figure = rh_label_new(text, classes);

    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_add_css_class(figure, "numeric");
    g_object_set(figure, "xalign", 1.0, "wrap", FALSE, NULL);
    gtk_grid_attach(grid, label, 0, row, 1, 1);
    gtk_grid_attach(grid, figure, 1, row, 1, 1);
}

static void add_score(RhGameSummary *self, int seat)
{
    const RhGame *game = rh_document_get_game(self->document);
    g_autoptr(RhLine) line = rh_document_copy_line(self->document, RH_MAIN_LINE);
    g_autoptr(RhState) end = rh_line_state_at(line, line->events->len);
    const RhOutcome outcome = rh_document_get_main_outcome(self->document);
    const int time_bonus = outcome.scores[seat] - rh_game_outcome(game, end).scores[seat];
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
    RhCounters counters = {0};
    int row = 0;

    game->count(end, seat, &counters);
    for (guint i = 0; i < counters.len; i++) {
        const RhCounter *counter = &counters.items[i];

        if (g_str_equal(counter->group, RH_COUNTERS_SCORE) && counter->value != 0)
            add_figure(grid, row++, _(counter->label), (int)counter->value, NULL);
    }
    if (time_bonus != 0)
        add_figure(grid, row++, _("Time bonus"), time_bonus, NULL);
    add_figure(grid, row++, _(game->wording->score_label), outcome.scores[seat], "heading");
    for (int other = 0; other < outcome.seats; other++) {
        if (other != seat)
            add_figure(grid, row++,
                       rh_audience_name(rh_document_get_audience(self->document), other),
                       outcome.scores[other], "dim-label");
    }
    gtk_widget_add_css_class(GTK_WIDGET(grid), "note");
    append(self, GTK_WIDGET(grid));
}

static void add_effort(RhGameSummary *self)
{
    const guint undos = rh_document_get_undo_count(self->document);
    const guint hints = rh_document_get_hint_count(self->document);
    g_autofree char *time =
        rh_format_duration(rh_clock_get_seconds(rh_document_clock(self->document)));
    g_autofree char *undone = g_strdup_printf(ngettext("%u undo", "%u undos", undos), undos);
    g_autofree char *hinted = g_strdup_printf(ngettext("%u hint", "%u hints", hints), hints);
    g_autofree char *text = g_strjoin(" · ", time, undone, hinted, NULL);

    append(self, rh_centred_label_new(text, "caption dim-label"));
}

static GtkWidget *new_turning_point_row(const RhReviewReport *report, const RhTurningPoint *point)
{
    g_autofree char *change = rh_outlook_format_change(report->evaluator, point->change);
    g_autofree char *sentence = rh_remark_to_sentence(&point->remark);
    RhRemark remark = point->remark;

    if (point->finding)
        remark.tone = rh_grade_tone(point->finding->grade);
    else if (point->change != 0)
        remark.tone = point->change > 0 ? RH_TONE_GOOD : RH_TONE_PLAIN;
    RH_FORMAT(remark.title, point->change != 0 ? "%s (%s)" : "%s", point->moment, change);
    RH_FORMAT(remark.detail,
              !point->finding && point->change < 0
                  ? _("%s The outlook fell here, but not through a mistake.")
                  : "%s",
              sentence);
    return g_object_new(
        GTK_TYPE_LIST_BOX_ROW, "child", rh_remark_view_new(&remark), "action-target",
        g_variant_new_uint32(point->finding ? point->finding->first_event : point->event + 1),
        "action-name", "win.study-at", NULL);
}

static void add_turning_points(RhGameSummary *self, const RhReviewReport *report, int seat)
{
    if (report->by_seat[seat].turning_point_count == 0)
        return;

    GtkWidget *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                     (const char *[]){"boxed-list", "remarks", NULL}, NULL);

    for (guint i = 0; i < report->by_seat[seat].turning_point_count; i++)
        gtk_list_box_append(
            GTK_LIST_BOX(list),
            new_turning_point_row(report, &report->by_seat[seat].turning_points[i]));
    append(self, rh_label_new(_("Turning points"), "heading"));
    append(self, list);
}

static void add_findings(RhGameSummary *self, const RhReviewReport *report, int seat)
{
    g_autofree char *rival = rh_review_report_describe_rival(report, seat);
    g_autoptr(GPtrArray) drill = rh_drill_choose(report, self->document);
    g_autofree char *practise = g_strdup_printf(
        ngettext("_Practise %u Mistake", "_Practise %u Mistakes", drill->len), drill->len);

    if (rival)
        append(self, rh_label_new(rival, NULL));
    add_turning_points(self, report, seat);
    if (drill->len > 0)
        append(self, rh_action_button_new(practise, "win.drill", NULL));
    else if (report->findings->len == 0)
        append(self, rh_label_new(_("The review found no mistake."), "dim-label"));
}

static void rebuild(RhGameSummary *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const RhReviewReport *report = rh_reviews_get_report(self->reviews, RH_MAIN_LINE);
    const int seat = MAX(0, rh_head_get_viewer(rh_document_head(self->document)));

    if (report && !report->complete && self->progress) {
        gtk_progress_bar_set_fraction(self->progress, report->progress);
        return;
    }
    self->progress = NULL;
    rh_widget_remove_children(GTK_WIDGET(self));
    add_score(self, seat);
    add_effort(self);
    if (report && report->complete) {
        add_findings(self, report, seat);
    } else if (report) {
        self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "text",
                                      _("Reviewing the game…"), "fraction", report->progress, NULL);
        append(self, GTK_WIDGET(self->progress));
    }
}

GtkWidget *rh_game_summary_new(RhDocument *document, RhReviews *reviews)
{
    RhGameSummary *self = g_object_new(RH_TYPE_GAME_SUMMARY, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->document = g_object_ref(document);
    self->reviews = g_object_ref(reviews);
    g_signal_connect_object(reviews, "changed", G_CALLBACK(rebuild), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(rebuild), NULL);
    return GTK_WIDGET(self);
}

static void rh_game_summary_finalize(GObject *object)
{
    RhGameSummary *self = RH_GAME_SUMMARY(object);

    g_object_unref(self->reviews);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_game_summary_parent_class)->finalize(object);
}

static void rh_game_summary_class_init(RhGameSummaryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_game_summary_finalize;
}

static void rh_game_summary_init(RhGameSummary *self)
{
}
