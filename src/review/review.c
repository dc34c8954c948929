#include "review/review.h"

#include "engine/language.h"
#include "review/cache.h"
#include "review/judge.h"
#include "review/work.h"
#include "store/game-file.h"

/* The threads never call back: while they run, the main context looks in on them. */
enum { POLL_MS = 20, REPORT_INTERVAL_US = 100000 };

struct _RhReview {
    GObject parent_instance;
    RhReviewWork *work;
    guint variation;
    gboolean finished; /* the main line, on which what may be seen depends */
    char *cache_id;
    guint threads;
    gboolean started;
    GSource *poll; /* while the work runs */

    RhReviewReport *report;
    guint report_serial;
    gint64 reported_at;
};

G_DEFINE_FINAL_TYPE(RhReview, rh_review, G_TYPE_OBJECT)

static guint changed_signal;

static void stop_polling(RhReview *self)
{
    if (self->poll)
        g_source_destroy(self->poll);
    g_clear_pointer(&self->poll, g_source_unref);
}

static void rh_review_finalize(GObject *object)
{
    RhReview *self = RH_REVIEW(object);

    rh_review_cancel(self);
    rh_review_report_unref(self->report);
    rh_review_work_unref(self->work);
    g_free(self->cache_id);
    G_OBJECT_CLASS(rh_review_parent_class)->finalize(object);
}

static void rh_review_class_init(RhReviewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_review_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void rh_review_init(RhReview *self)
{
    self->threads = g_get_num_processors();
}

RhReview *rh_review_new_within(RhDocument *document, guint variation,
                               const RhVisibility *visibility)
{
    const RhSetup *setup = rh_document_get_setup(document);

    if (!setup->game->evaluator)
        return NULL;

    RhReview *self = g_object_new(RH_TYPE_REVIEW, NULL);

    self->work = rh_review_work_new(document, variation, visibility);
    self->finished = rh_document_is_main_finished(document);
    self->variation = variation;
    self->cache_id = rh_review_cache_id(
        setup, rh_game_file_get_report(rh_game_file_of(document))->rules_version);
    self->report = rh_review_work_report(self->work);
    return self;
}

RhReview *rh_review_new(RhDocument *document, guint variation)
{
    const RhVisibility visibility =
        rh_visibility_in_study(document, rh_visibility_usual_viewer(document));

    return rh_review_new_within(document, variation, &visibility);
}

void rh_review_set_thread_count(RhReview *self, guint count)
{
    g_return_if_fail(!self->started && count > 0);
    self->threads = count;
}

static gboolean poll_cb(gpointer data)
{
    g_autoptr(RhReview) self = g_object_ref(data);
    const guint serial = rh_review_work_get_serial(self->work);
    const gint64 now = g_get_monotonic_time();

    if (serial == self->report_serial || now - self->reported_at < REPORT_INTERVAL_US)
        return G_SOURCE_CONTINUE;

    /* Observers may use the old report until they have heard of the new one. */
    g_autoptr(RhReviewReport) old = self->report;

    self->report = rh_review_work_report(self->work);
    self->report_serial = serial;
    self->reported_at = now;
    if (self->report->complete)
        stop_polling(self);
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_CONTINUE;
}

void rh_review_start(RhReview *self)
{
    if (self->started)
        return;

    g_autofree char *name = rh_review_cache_name(self->cache_id);
    g_autofree char *cache_path =
        g_build_filename(g_get_user_cache_dir(), "roundhouse", "reviews", name, NULL);

    self->started = TRUE;
    self->poll = g_timeout_source_new(POLL_MS);
    g_source_set_callback(self->poll, poll_cb, self, NULL);
    g_source_attach(self->poll, g_main_context_get_thread_default());
    rh_review_work_start(self->work, cache_path, self->threads);
}

void rh_review_cancel(RhReview *self)
{
    self->started = TRUE;
    rh_review_work_cancel(self->work);
    stop_polling(self);
}

void rh_review_wait(RhReview *self)
{
    rh_review_start(self);
    while (self->poll)
        g_main_context_iteration(g_source_get_context(self->poll), TRUE);
}

RhReviewReport *rh_review_get_report(RhReview *self)
{
    return self->report;
}

gboolean rh_review_is_current(RhReview *self, RhDocument *document)
{
    const RhLine *then = self->report->line;

    if (rh_document_get_setup(document) != then->setup ||
        rh_document_is_main_finished(document) != self->finished)
        return FALSE;

    g_autoptr(RhLine) now = rh_document_copy_line(document, self->variation);

    if (!now || now->action_count != then->action_count || now->given_up != then->given_up)
        return FALSE;
    for (guint number = 1; number <= now->action_count; number++) {
        if (!g_str_equal(now->actions[number].text, then->actions[number].text))
            return FALSE;
    }
    return TRUE;
}

/* ---- The drill ---- */

/* Somebody is waiting, so a choice gets only a share of the evaluator's proof budget. */
enum { DRILL_BUDGET_DIVISOR = 10 };

typedef struct {
    RhReviewReport *report; /* keeps the line and the finding */
    const RhFinding *finding;
    RhActions choice;
    const RhLanguage *language;
} Attempt;

static void free_attempt(gpointer data)
{
    Attempt *attempt = data;

    rh_review_report_unref(attempt->report);
    rh_actions_clear(&attempt->choice);
    g_free(attempt);
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

/* Where there is only one fault: whether the game can be won after a choice, which led to `end`. */
static RhVerdict verdict_on_choice(const RhGame *game, const Attempt *attempt, const RhState *end,
                                   RhSearch search)
{
    const RhAction *first = &attempt->choice.items[0];
    const RhOutcome outcome = rh_game_outcome(game, end);
    g_auto(RhActions) win = {0};

    if (rh_action_equal(first, &attempt->finding->better.items[0]) || outcome.winners)
        return RH_VERDICT_WINNABLE;
    if (rh_action_equal(first, &attempt->finding->played.items[0]) || outcome.over)
        return RH_VERDICT_UNWINNABLE;
    search.budget = game->evaluator->proof_budget / DRILL_BUDGET_DIVISOR;
    return game->solver->solve(end, &search, &win);
}

static RhAssessment assess(const RhEvaluator *evaluator, const RhFinding *finding,
                           const RhJudgement *judgement)
{
    RhAssessment assessment = {
        .grade = rh_grade_judgement(evaluator, judgement),
        .cost = rh_cost_round(evaluator, judgement->cost),
    };

    const gboolean slight =
        assessment.grade == RH_GRADE_INACCURACY && 3 * assessment.cost <= finding->cost;
    const gboolean mended = judgement->cause && judgement->cause != finding->cause &&
                            assessment.grade < RH_GRADE_BLUNDER &&
                            2 * assessment.cost <= finding->cost;

    /* Nobody is expected to mend a blunder to the last point. */
    assessment.accepted =
        assessment.grade == RH_GRADE_FINE || (!evaluator->chance && (slight || mended));
    assessment.improved =
        !evaluator->chance && finding->cost - assessment.cost >= evaluator->inaccuracy;
    return assessment;
}

static void explain_assessment(const Attempt *attempt, const RhJudgement *judgement,
                               RhVerdict after, RhAssessment *assessment)
{
    const RhEvaluator *evaluator = attempt->report->evaluator;
    const RhFinding *finding = attempt->finding;
    const gboolean best = rh_review_shared_start(&attempt->choice, &finding->better) ==
                          MIN(attempt->choice.len, finding->better.len);
    g_autofree char *cost = rh_outlook_format(evaluator, assessment->cost);
    const char *unit = rh_unit_after(evaluator, assessment->cost);
    RhRemark words = {0};

    if (!assessment->accepted) {
        RH_FORMAT(words.title, "%s", judgement->reason.title);
        if (evaluator->chance && judgement->cause)
            RH_FORMAT(words.detail, "%s", _(judgement->cause->advice));
        else if (assessment->improved)
            /* Translators: as in “That still costs about 7 Revenue, down from 15.” */
            RH_FORMAT(words.detail, _("That still costs about %1$s %2$s, down from %3$.0f."), cost,
                      unit, finding->cost);
        else
            /* Translators: as in “… that costs about 7 Revenue.” */
            RH_FORMAT(words.detail, _("With all that follows, that costs about %1$s %2$s."), cost,
                      unit);
    } else if (evaluator->proof_budget) {
        RH_FORMAT(words.title, "%s",
                  after == RH_VERDICT_WINNABLE ? _("The game can still be won after that.")
                                               : _("The search finds no fault with that."));
        /* Translators: %s says what was wrong with the move that was really played. */
        RH_FORMAT(words.detail, _("Compare the real game: %s"), finding->reason.title);
    } else if (assessment->grade != RH_GRADE_FINE) {
        /* Translators: as in “… The best line found earns about 4 Revenue more.” */
        RH_FORMAT(words.title,
                  _("That mends the mistake. The best line found earns about %1$s %2$s more."),
                  cost, unit);
        /* Translators: %s is an instruction, such as “Hold train 8 for another Stage.” */
        RH_FORMAT(words.detail, _("To earn that too: %s"), judgement->instead);
    } else {
        RH_FORMAT(words.title, "%s",
                  best ? _("That is the best line found.")
                       : _("That is about as good as the best line found."));
        RH_FORMAT(words.detail, best ? "%s" : _("That line: %s"), finding->instead);
    }

    g_autofree char *prose = rh_remark_to_sentence(&words);

    RH_FORMAT(assessment->reason, "%s", prose);
}

static void assess_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Attempt *attempt = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(attempt->language);
    const RhFinding *finding = attempt->finding;
    const RhLine *line = attempt->report->line;
    const RhGame *game = line->setup->game;
    const guint position = line->actions[finding->turn_action].first_event;
    g_autoptr(RhState) start = rh_line_state_at(line, position);
    g_autoptr(RhState) end = rh_game_copy_state(game, start);
    RhSearch search = {.stop = is_cancelled, .stop_data = cancellable};
    g_auto(RhActions) played = {0};
    g_auto(RhJudgement) judgement = {0};

    rh_review_list_actions(line, finding->turn_action, finding->action - finding->turn_action,
                           &played);
    rh_actions_extend(&played, &attempt->choice);
    if (attempt->choice.len == 0 || rh_review_play(game, end, &played, NULL) < played.len) {
        g_task_return_new_error(task, RH_ERROR, RH_ERROR_INVALID,
                                _("That choice cannot be played here."));
        return;
    }
    if (game->evaluator->proof_budget) {
        search.after = verdict_on_choice(game, attempt, end, search);
        search.before = RH_VERDICT_WINNABLE;
    }
    rh_review_judge(line->setup, start, finding->turn_action, &played, &search, &judgement);

    RhAssessment assessment = assess(game->evaluator, finding, &judgement);

    explain_assessment(attempt, &judgement, search.after, &assessment);
    g_task_return_pointer(task, g_memdup2(&assessment, sizeof assessment), g_free);
}

void rh_review_assess_async(RhReview *self, const RhFinding *finding, const RhActions *choice,
                            GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    /* Without a source object, since the last reference to that could be dropped by the thread. */
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    Attempt *attempt = g_new0(Attempt, 1);

    attempt->report = rh_review_report_ref(self->report);
    attempt->finding = finding;
    attempt->language = rh_language_current();
    rh_actions_extend(&attempt->choice, choice);
    g_task_set_task_data(task, attempt, free_attempt);
    g_task_run_in_thread(task, assess_in_thread);
}

gboolean rh_review_assess_finish(GAsyncResult *result, RhAssessment *assessment, GError **error)
{
    g_autofree RhAssessment *answer = g_task_propagate_pointer(G_TASK(result), error);

    if (answer)
        *assessment = *answer;
    return answer != NULL;
}
