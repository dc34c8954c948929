#include "stage/replay.h"

#include "export/export.h"
#include "export/overview.h"
#include "log/cursor.h"
#include "session/messages.h"
#include "stage/reviewer.h"
#include "stage/screen.h"
#include "store/game-file.h"

enum { MOST_EVENTS = 30000, MOST_FRAMES = 16, LONGEST_SEARCH_SECONDS = 5 };

struct RhReplay {
    const RhTheatre *theatre;
    void (*wake)(gpointer data);
    gpointer data;

    char *fault; /* until it has been told */
    RhExportSource *source;
    RhFilm *film;
    RhReviewer *reviewer; /* while it is at work */

    gboolean overview_told;
    int progress_told;
    JsonObject *request;
};

RhReplay *rh_replay_new(const RhTheatre *theatre, void (*wake)(gpointer data), gpointer data)
{
    RhReplay *self = g_new(RhReplay, 1);

    *self = (RhReplay){theatre, wake, data, .progress_told = -1};
    return self;
}

void rh_replay_free(RhReplay *self)
{
    g_clear_pointer(&self->reviewer, rh_reviewer_free);
    g_clear_pointer(&self->film, rh_film_free);
    g_clear_pointer(&self->source, rh_export_source_free);
    g_clear_pointer(&self->request, json_object_unref);
    g_free(self->fault);
    g_free(self);
}

static gboolean open_log(RhReplay *self, const char *log, GError **error)
{
    g_autoptr(GString) text = g_string_new(log);
    g_autoptr(RhDocument) document = rh_store_open_text(text, self->theatre->games, error);

    if (!document)
        return FALSE;
    if (rh_event_log_get_length(rh_document_get_log(document)) > MOST_EVENTS)
        return rh_fail(error, RH_ERROR_INVALID, _("This game is too long to replay in a browser."));

    RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);

    request.for_players = TRUE;
    self->source = rh_export_source_new(document, &request);
    self->film = rh_film_new(self->source, NULL);
    if (self->source->review)
        self->reviewer = rh_reviewer_new(
            self->theatre->crew, g_steal_pointer(&self->source->review), self->wake, self->data);
    return TRUE;
}

void rh_replay_open(RhReplay *self, JsonObject *answer)
{
    const char *log = rh_message_text(answer, "log");
    g_autoptr(GError) error = NULL;

    if (self->source || self->fault)
        return;
    if (!log || !open_log(self, log, &error))
        self->fault = g_strdup(error ? error->message : rh_message_text(answer, "message"));
}

void rh_replay_ask(RhReplay *self, JsonObject *request)
{
    g_clear_pointer(&self->request, json_object_unref);
    self->request = json_object_ref(request);
}

static void follow_review(RhReplay *self)
{
    g_autoptr(RhReviewReport) report =
        self->reviewer ? rh_reviewer_get_report(self->reviewer) : NULL;

    if (!report)
        return;
    g_clear_pointer(&self->reviewer, rh_reviewer_free);
    rh_film_free(self->film);
    self->film = rh_film_new(self->source, report);
    self->overview_told = FALSE;
}

static gboolean is_late(gpointer deadline)
{
    return g_get_monotonic_time() > *(gint64 *)deadline;
}

static void jot_frames(RhReplay *self, RhReel *reel, GString *json, guint number)
{
    const RhTake *take = self->film->takes->pdata[number];
    const int fork = (int)take->fork, end = (int)rh_take_get_end(take);
    const int from = rh_message_number(self->request, "from", fork, end, -1);
    const int count = rh_message_number(self->request, "count", 1, MOST_FRAMES, 1);
    const RhFootage footage = {number, (guint)from, (guint)MIN(end, from + count - 1)};
    RhFrame frame = rh_screen_read_frame(self->request, "size", self->source->game);

    if (from < 0)
        return;
    rh_export_source_address(self->source, &frame);
    rh_jot_ints(json, "size", (int[]){(int)frame.width, (int)frame.height}, 2);
    rh_film_jot_sides(self->film, reel, json, "sides", footage);
    rh_film_jot_frames(self->film, reel, json, "frames", footage, &frame);
}

static void jot_answer(RhReplay *self, RhReel *reel, GString *json)
{
    const guint number = (guint)rh_message_number(self->request, "take", 0, G_MAXINT, 0);
    gint64 deadline = g_get_monotonic_time() + LONGEST_SEARCH_SECONDS * G_TIME_SPAN_SECOND;
    RhSearch search = {.stop = is_late, .stop_data = &deadline};

    rh_jot_int(json, "n", rh_message_number(self->request, "n", 0, G_MAXINT, 0));
    if (rh_film_make_take(self->film, number, TRUE, &search)) {
        if (json_object_has_member(self->request, "from"))
            jot_frames(self, reel, json, number);
        else
            rh_film_jot_take(self->film, reel, json, "take", number);
    }
    g_clear_pointer(&self->request, json_object_unref);
}

void rh_replay_jot_news(RhReplay *self, RhReel *reel, GString *json)
{
    follow_review(self);

    const int progress = self->reviewer ? rh_reviewer_get_progress(self->reviewer) : -1;

    if (!self->fault &&
        (!self->film || (self->overview_told && !self->request && progress == self->progress_told)))
        return;
    rh_jot_object(json, "replay");
    rh_jot_text(json, "fault", self->fault);
    g_clear_pointer(&self->fault, g_free);
    if (self->film && !self->overview_told)
        rh_jot_overview(json, "overview", self->film, TRUE);
    self->overview_told = self->film != NULL;
    rh_jot_int(json, "progress", self->progress_told = progress);
    if (self->film && self->request)
        jot_answer(self, reel, json);
    rh_jot_end_object(json);
}
