#include "stage/reviewer.h"

#include "engine/language.h"

enum { LONGEST_SECONDS = 120, CHECK_EVERY_MS = 250 };

struct RhReviewer {
    RhActor *actor;
    const RhLanguage *language;
    RhReview *review;
    gint64 deadline;

    GMutex lock;                 /* for the rest */
    void (*wake)(gpointer data); /* NULL once nobody waits for it */
    gpointer data;
    int progress;
    RhReviewReport *report;
};

static gboolean check_cb(gpointer data)
{
    RhReviewer *self = data;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    const int progress = (int)(100 * rh_review_get_report(self->review)->progress);

    if (!self->wake || g_get_monotonic_time() > self->deadline) {
        rh_review_cancel(self->review);
    } else if (progress != self->progress) {
        self->progress = progress;
        self->wake(self->data);
    }
    return G_SOURCE_CONTINUE;
}

static void review(gpointer data, int kind, const char *text)
{
    RhReviewer *self = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);
    g_autoptr(GMainContext) context = g_main_context_new();
    g_autoptr(GSource) timer = g_timeout_source_new(CHECK_EVERY_MS);

    self->deadline = g_get_monotonic_time() + LONGEST_SECONDS * G_TIME_SPAN_SECOND;
    g_source_set_callback(timer, check_cb, self, NULL);
    g_source_attach(timer, context);
    g_main_context_push_thread_default(context);
    rh_review_set_thread_count(self->review, 1);
    rh_review_wait(self->review);
    g_main_context_pop_thread_default(context);
    g_source_destroy(timer);

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    self->report = rh_review_report_ref(rh_review_get_report(self->review));
    if (self->wake)
        self->wake(self->data);
}

static void free_reviewer(gpointer data)
{
    RhReviewer *self = data;

    g_clear_pointer(&self->report, rh_review_report_unref);
    g_object_unref(self->review);
    g_mutex_clear(&self->lock);
    g_free(self);
}

RhReviewer *rh_reviewer_new(RhCrew *crew, RhReview *taken, void (*wake)(gpointer data),
                            gpointer data)
{
    static const RhActorClass class = {review, NULL, free_reviewer};
    RhReviewer *self = g_new(RhReviewer, 1);

    *self = (RhReviewer){NULL, rh_language_current(), taken, .wake = wake, .data = data};
    g_mutex_init(&self->lock);
    self->actor = rh_actor_new(crew, &class, self);
    rh_actor_post(self->actor, RH_LANE_REVIEW, 0, NULL);
    return self;
}

void rh_reviewer_free(RhReviewer *self)
{
    g_mutex_lock(&self->lock);
    self->wake = NULL;
    g_mutex_unlock(&self->lock);
    rh_actor_dismiss(self->actor);
}

int rh_reviewer_get_progress(RhReviewer *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    return self->progress;
}

RhReviewReport *rh_reviewer_get_report(RhReviewer *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);

    return self->report ? rh_review_report_ref(self->report) : NULL;
}
