#include "app/study/drill.h"

#include "app/services.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/variations.h"
#include "review/tutoring.h"

struct _RhDrill {
    GObject parent_instance;

    RhDocument *document;
    RhReview *review;
    GPtrArray *findings;
    RhDrillStatus status;
    gboolean credited; /* the mistake at hand is counted as solved */
    RhActions wrong;   /* the turn that its aims rule out */
    GCancellable *judging;
};

G_DEFINE_FINAL_TYPE(RhDrill, rh_drill, G_TYPE_OBJECT)

static guint changed_signal;

gboolean rh_drill_can_set(const RhFinding *finding, RhDocument *document)
{
    return !finding->gave_up && !rh_document_get_bot(document, finding->seat);
}

static int compare_costs(gconstpointer first, gconstpointer second)
{
    const RhFinding *a = *(const RhFinding *const *)first, *b = *(const RhFinding *const *)second;

    return (a->cost < b->cost) - (a->cost > b->cost);
}

GPtrArray *rh_drill_choose(const RhReviewReport *report, RhDocument *document, int seat)
{
    GPtrArray *chosen = g_ptr_array_new();

    for (guint i = 0; i < report->findings->len; i++) {
        RhFinding *finding = report->findings->pdata[i];

        if (!finding->hindsight && finding->seat == seat && rh_drill_can_set(finding, document))
            g_ptr_array_add(chosen, finding);
    }
    g_ptr_array_sort(chosen, compare_costs);
    return chosen;
}

const RhDrillStatus *rh_drill_get_status(RhDrill *self)
{
    return &self->status;
}

static void set_stage(RhDrill *self, RhDrillStage stage)
{
    if (stage != RH_DRILL_JUDGING)
        g_cancellable_cancel(self->judging);
    self->status.stage = stage;
    g_signal_emit(self, changed_signal, 0);
}

/* Adds the actions played since the fork, as far as the end of the turn if it has come. */
static gboolean collect_turn(RhDrill *self, RhActions *choice)
{
    RhEventLog *log = rh_document_get_log(self->document);
    const RhFinding *finding = self->status.finding;

    for (guint number = finding->action;
         number <= rh_head_get_number(rh_document_head(self->document)); number++) {
        g_autoptr(RhState) after =
            rh_event_log_state_at(log, rh_event_log_position_after(log, number));

        rh_actions_add(choice, rh_event_log_get_action(log, number).action);
        if (rh_review_turn_is_over(rh_document_get_game(self->document), after, finding->seat))
            return TRUE;
    }
    return FALSE;
}

void rh_drill_list_aims(RhDrill *self, RhTurnAims *aims)
{
    g_auto(RhActions) choice = {0};

    collect_turn(self, &choice);
    rh_tutoring_list_aims(rh_review_get_report(self->review)->line, self->status.finding,
                          &self->wrong, &choice, aims);
}

/* An attempt that meets every aim and is still wrong shows that one was missing. */
static void sharpen_aims(RhDrill *self)
{
    g_auto(RhActions) choice = {0};
    RhTurnAims aims;

    rh_drill_list_aims(self, &aims);
    if (rh_tutoring_open_aim(&aims))
        return;
    collect_turn(self, &choice);
    rh_tutoring_list_aims(rh_review_get_report(self->review)->line, self->status.finding, &choice,
                          &choice, &aims);
    if (aims.len > 0) {
        self->wrong.len = 0;
        rh_actions_extend(&self->wrong, &choice);
    }
}

static void judged_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    RhAssessment assessment = {0};

    rh_review_assess_finish(result, &assessment, &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    RhDrill *self = data;

    if (assessment.accepted && !self->status.revealed && !self->credited) {
        self->credited = TRUE;
        self->status.solved++;
        rh_profile_note(rh_profile(), self->document, RH_ENTRY_DRILL,
                        (int)self->status.finding->action);
    }
    if (!assessment.accepted)
        sharpen_aims(self);
    self->status.assessment = assessment;
    set_stage(self, assessment.accepted ? RH_DRILL_RIGHT : RH_DRILL_WRONG);
}

gboolean rh_drill_get_step(RhDrill *self, RhActions *step, RhRemark *words)
{
    g_auto(RhActions) choice = {0};

    return self->status.stage == RH_DRILL_ASKING && !collect_turn(self, &choice) &&
           rh_tutoring_next_step(rh_review_get_report(self->review)->line, self->status.finding,
                                 &choice, step, words);
}

static void played_cb(RhDrill *self)
{
    g_auto(RhActions) choice = {0};

    if (self->status.stage != RH_DRILL_ASKING || !collect_turn(self, &choice))
        return;
    g_clear_object(&self->judging);
    self->judging = g_cancellable_new();
    rh_review_assess_async(self->review, self->status.finding, &choice, self->judging, judged_cb,
                           self);
    set_stage(self, RH_DRILL_JUDGING);
}

/* An undo takes the answer back. */
static void jumped_cb(RhDrill *self)
{
    if (self->status.stage != RH_DRILL_ASKING && self->status.stage != RH_DRILL_DONE)
        set_stage(self, RH_DRILL_ASKING);
    played_cb(self);
}

void rh_drill_retry(RhDrill *self)
{
    self->status.stage = RH_DRILL_DONE;
    rh_document_stop_trying(self->document);
    rh_cursor_show(rh_document_cursor(self->document), RH_MAIN_LINE);

    const guint id = rh_document_try_from(self->document, self->status.finding->action - 1);

    if (id) {
        rh_document_name_variation(self->document, id, _("Practice"));
        rh_document_hide_variation(self->document, id, TRUE);
    }
    set_stage(self, id ? RH_DRILL_ASKING : RH_DRILL_DONE);
}

void rh_drill_reveal(RhDrill *self)
{
    self->status.revealed = TRUE;
    rh_drill_retry(self);
}

void rh_drill_next(RhDrill *self)
{
    if (self->status.number == self->status.count) {
        set_stage(self, RH_DRILL_DONE);
        return;
    }
    self->status.finding = self->findings->pdata[self->status.number++];
    self->status.revealed = self->credited = FALSE;
    self->wrong.len = 0;
    rh_actions_extend(&self->wrong, &self->status.finding->played);
    rh_drill_retry(self);
}

RhDrill *rh_drill_new(RhDocument *document, RhReview *review, GPtrArray *findings)
{
    if (findings->len == 0)
        return NULL;

    RhDrill *self = g_object_new(RH_TYPE_DRILL, NULL);

    self->document = g_object_ref(document);
    self->review = g_object_ref(review);
    self->findings = g_ptr_array_ref(findings);
    self->status.count = findings->len;
    g_signal_connect_object(document, "played", G_CALLBACK(played_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "jumped", G_CALLBACK(jumped_cb), self, G_CONNECT_SWAPPED);
    rh_drill_next(self);
    return self;
}

static void rh_drill_finalize(GObject *object)
{
    RhDrill *self = RH_DRILL(object);

    g_cancellable_cancel(self->judging);
    g_clear_object(&self->judging);
    rh_actions_clear(&self->wrong);
    g_ptr_array_unref(self->findings);
    g_object_unref(self->review);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_drill_parent_class)->finalize(object);
}

static void rh_drill_class_init(RhDrillClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = rh_drill_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_DRILL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void rh_drill_init(RhDrill *self)
{
}
