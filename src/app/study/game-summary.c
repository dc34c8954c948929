#include "app/study/game-summary.h"

#include "app/study/drill.h"
#include "app/study/grades.h"
#include "app/widgets/helpers.h"
#include "app/widgets/label-stack.h"
#include "engine/language.h"
#include "log/clock.h"
#include "log/labels.h"
#include "review/lesson.h"

#define RH_TYPE_GAME_SUMMARY (rh_game_summary_get_type())
G_DECLARE_FINAL_TYPE(RhGameSummary, rh_game_summary, RH, GAME_SUMMARY, GtkBox)

struct _RhGameSummary {
    GtkBox parent_instance;

    RhDocument *document;
    RhReviews *reviews;
    gboolean with_result;
    GtkProgressBar *progress; /* while the review runs */
    RhReviewReport *shown;    /* once it is complete */
    int shown_seat;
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

static GtkListBox *add_list(RhGameSummary *self, const char *heading)
{
    GtkWidget *list =
        g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                     (const char *[]){"boxed-list", "remarks", NULL}, NULL);

    append(self, rh_label_new(heading, "heading part"));
    append(self, list);
    return GTK_LIST_BOX(list);
}

/* A row that leads to a position. */
static void add_link(GtkListBox *list, GtkWidget *words, guint position)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    gtk_box_append(box, words);
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "opacity", 0.5,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_list_box_append(list, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "action-target",
                                           g_variant_new_uint32(position), "action-name",
                                           "win.study-at", NULL));
}

/* The first child is the title. */
static GtkWidget *new_words(const char *title, const char *title_style, const char *detail)
{
    return rh_label_stack_new(rh_label_new(title, title_style),
                              rh_label_new(detail, "remark-detail"), 2);
}

static void add_result(RhGameSummary *self, const RhRemark *result)
{
    if (self->with_result) {
        GtkWidget *title = rh_label_new(result->title, "title-4 result");

        rh_widget_set_tone(title, result->tone);
        append(self, title);
    }
    if (result->detail[0])
        append(self, rh_label_new(result->detail, NULL));
}

static void add_count(GString *markup, RhGrade grade, const char *count)
{
    g_auto(GStrv) words = g_strsplit(count, " ", 2);
    g_autofree char *unbroken = g_strjoinv("\u00a0", words);

    g_string_append(markup, markup->len > 0 ? "   " : "");
    rh_grade_append_markup(markup, grade, unbroken);
}

static void add_tally(RhGameSummary *self, const RhLesson *lesson)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    GtkWidget *label = rh_label_new(lesson->tally, NULL);

    for (RhGrade grade = RH_GRADE_BLUNDER; grade > RH_GRADE_FINE; grade--) {
        g_autofree char *count = rh_grade_count(grade, lesson->by_grade[grade]);

        if (lesson->by_grade[grade] > 0)
            add_count(markup, grade, count);
    }
    if (lesson->in_hindsight > 0) {
        g_autofree char *count = rh_hindsight_count(lesson->in_hindsight);

        add_count(markup, RH_GRADE_INACCURACY, count);
    }
    if (markup->len > 0)
        gtk_label_set_markup(GTK_LABEL(label), markup->str);
    append(self, label);
}

static void add_causes(RhGameSummary *self, const RhLesson *lesson)
{
    if (lesson->cause_count == 0)
        return;

    GtkListBox *list = add_list(self, _("What cost most"));

    for (guint i = 0; i < MIN(lesson->cause_count, RH_CAUSES_SHOWN); i++) {
        const RhCauseTotal *total = &lesson->causes[i];

        add_link(list, new_words(total->text, "cause", _(total->cause->advice)),
                 total->worst->first_event);
    }
}

static void add_next_step(RhGameSummary *self, const RhReviewReport *report, int seat)
{
    g_autoptr(GPtrArray) drill = rh_drill_choose(report, self->document, seat);
    const RhFinding *last = NULL;

    for (guint i = 0; i < report->findings->len; i++) {
        const RhFinding *finding = report->findings->pdata[i];

        if (finding->seat == seat && (finding->gave_up || report->evaluator->proof_budget))
            last = finding;
    }
    if (drill->len > 0) {
        append(self,
               rh_action_button_new(_("_Practise Mistakes"), "win.drill", "suggested-action"));
    }
    if (last && report->may_play_on && (last->gave_up || drill->len == 0)) {
        g_autofree char *action = g_strdup_printf("win.show-better(uint32 %u)", last->first_event);

        append(self, rh_action_button_new(_("Show _Me the Win"), action,
                                          drill->len == 0 ? "suggested-action" : NULL));
    }
}

/* A game's only mistake is among the causes already, and needs no key moment to stand in for it. */
static void add_turning_points(RhGameSummary *self, const RhReviewReport *report, int seat)
{
    GtkListBox *list = NULL;

    for (guint i = 0; i < report->by_seat[seat].turning_point_count; i++) {
        const RhTurningPoint *point = &report->by_seat[seat].turning_points[i];
        const RhFinding *finding = point->finding;

        if (report->findings->len == 1 && (finding ? !finding->hindsight : point->change == 0))
            continue;

        g_autofree char *heading = rh_turning_point_describe(report->evaluator, point);
        g_autofree char *sentence = rh_remark_to_sentence(&point->remark);
        GtkWidget *words = new_words(heading, NULL, finding ? point->remark.title : sentence);

        if (finding)
            rh_label_set_graded(GTK_LABEL(gtk_widget_get_first_child(words)), finding->grade,
                                heading);
        if (!list)
            list = add_list(self, _("Turning points"));
        add_link(list, words, finding ? finding->first_event : point->event + 1);
    }
}

static void add_rival(RhGameSummary *self, const RhReviewReport *report, int seat)
{
    g_autofree char *rival = rh_review_report_describe_rival(report, seat);

    if (!rival)
        return;
    append(self, rh_label_new(rival, "part"));
    if (report->rival_line->len > 0)
        append(self, rh_action_button_new(_("_Watch Its Game"), "win.watch-rival", NULL));
}

/* Until the solver has found where the game was lost, nobody can say how much is left to do. */
static gboolean pulse_cb(GtkWidget *bar, GdkFrameClock *clock, gpointer data)
{
    if (gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(bar)) > 0)
        return G_SOURCE_REMOVE;
    gtk_progress_bar_pulse(GTK_PROGRESS_BAR(bar));
    return G_SOURCE_CONTINUE;
}

static void add_review(RhGameSummary *self, const RhReviewReport *report, int seat)
{
    RhLesson lesson;

    rh_review_sum_up(report, seat, &lesson);
    add_result(self, &lesson.result);
    if (!report->complete) {
        self->progress =
            g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "text", _("Reviewing the game…"),
                         "fraction", report->progress, "pulse-step", 0.01, NULL);
        gtk_widget_add_tick_callback(GTK_WIDGET(self->progress), pulse_cb, NULL, NULL);
        append(self, GTK_WIDGET(self->progress));
        return;
    }
    add_tally(self, &lesson);
    add_causes(self, &lesson);
    add_next_step(self, report, seat);
    add_turning_points(self, report, seat);
    add_rival(self, report, seat);
}

static void offer_review(RhGameSummary *self)
{
    append(self,
           rh_label_new(
               _("A review looks for your mistakes. Before the game is over, it counts as a hint."),
               NULL));
    append(self, rh_action_button_new(_("Find My Mistakes"), "study.review", "suggested-action"));
}

static void rebuild(RhGameSummary *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    RhReviewReport *report = rh_reviews_get_report(self->reviews, RH_MAIN_LINE);
    const int seat = rh_reviews_get_seat(self->reviews);

    if (report && !report->complete && self->progress) {
        gtk_progress_bar_set_fraction(self->progress, report->progress);
        return;
    }
    /* The reviews of other lines change nothing here. */
    if (report && report == self->shown && seat == self->shown_seat)
        return;
    g_clear_pointer(&self->shown, rh_review_report_unref);
    self->shown = report && report->complete ? rh_review_report_ref(report) : NULL;
    self->shown_seat = seat;
    self->progress = NULL;
    rh_widget_remove_children(GTK_WIDGET(self));
    if (report)
        add_review(self, report, seat);
    else if (self->with_result && rh_reviews_possible(self->reviews))
        offer_review(self);
    add_score(self, seat);
    add_effort(self);
}

GtkWidget *rh_game_summary_new(RhDocument *document, RhReviews *reviews)
{
    RhGameSummary *self = g_object_new(RH_TYPE_GAME_SUMMARY, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);

    self->document = g_object_ref(document);
    self->reviews = g_object_ref(reviews);
    gtk_widget_add_css_class(GTK_WIDGET(self), "lesson");
    g_signal_connect_object(reviews, "changed", G_CALLBACK(rebuild), self, G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(rebuild), NULL);
    return GTK_WIDGET(self);
}

GtkWidget *rh_game_summary_new_with_result(RhDocument *document, RhReviews *reviews)
{
    GtkWidget *summary = rh_game_summary_new(document, reviews);

    RH_GAME_SUMMARY(summary)->with_result = TRUE;
    return summary;
}

static void rh_game_summary_finalize(GObject *object)
{
    RhGameSummary *self = RH_GAME_SUMMARY(object);

    g_clear_pointer(&self->shown, rh_review_report_unref);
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
