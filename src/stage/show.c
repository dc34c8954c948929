#include "stage/show.h"

#include "control/briefing.h"
#include "stage/controls.h"
#include "stage/surroundings.h"

/* More events than this at once are not worth watching one by one. Nor, past the bytes, is the rest
 * of them worth the wait. */
enum { MOST_STEPS = 200, MOST_STEP_BYTES = 768 << 10 };

void rh_show_clear(RhShow *self)
{
    g_clear_pointer(&self->cast, g_array_unref);
    g_clear_pointer(&self->controls, g_array_unref);
    *self = (RhShow){0};
}

static void jot_steps(RhShow *self, RhSitting *sitting, RhReel *reel, GString *json)
{
    const RhGame *game = sitting->situation.setup->game;
    const RhPainter *painter = sitting->painter;
    const RhFrame *frame = &sitting->frame;
    const guint first = sitting->news.first, end = first + sitting->news.count;
    RhEventLog *log = rh_client_get_log(sitting->client);
    g_autoptr(RhState) view = rh_event_log_view_at(log, first, frame->viewer);
    g_autoptr(RhScene) shown = rh_painter_compose(painter, view, frame);

    if (!self->cast)
        rh_reel_jot_scene(reel, json, "start", &self->cast, shown);
    rh_jot_list(json, "steps");
    for (guint i = first; i < end && rh_reel_get_unwritten_bytes(reel) < MOST_STEP_BYTES; i++) {
        const RhEvent *event = rh_event_log_get_event(log, i);
        g_autoptr(RhState) before = rh_game_copy_state(game, view);
        g_autoptr(RhScene) from = shown;

        game->fold(view, event);
        shown = rh_painter_compose(painter, view, frame);

        g_autoptr(RhCue) cue = rh_cue_new(shown);

        if (painter->choreograph)
            painter->choreograph(cue, before, event, view, from, shown, frame);
        rh_jot_list(json, NULL);
        rh_reel_jot_scene(reel, json, NULL, &self->cast, shown);
        rh_jot_int(json, NULL, rh_reel_add_cue(reel, cue));
        rh_jot_end_list(json);
    }
    rh_jot_end_list(json);
}

static void jot_events(RhShow *self, RhSitting *sitting, RhReel *reel, GString *json)
{
    const RhSittingNews *news = &sitting->news;

    /* A page that has just opened sees a new game dealt, and nothing else that it has missed. */
    if (news->jumped || news->count == 0 || (!self->cast && sitting->situation.status.head > 0))
        return;

    g_autoptr(GArray) told =
        rh_briefing_announce(rh_client_get_log(sitting->client), news->first, news->count);

    rh_jot_int(json, "told", rh_reel_add_remarks(reel, told));
    if (news->count <= MOST_STEPS && !rh_message_flag(sitting->screen, "still"))
        jot_steps(self, sitting, reel, json);
}

static void jot_reply(const RhSittingNews *news, GString *json)
{
    const RhRequest request = news->reply.request;

    rh_jot_text(json, "message", news->reply.message);
    rh_jot_text(json, "shaken", news->shaken);
    rh_jot_text(json, "focus", news->reply.focus);
    rh_jot_flag(json, "unfocuses", news->reply.unfocuses);
    rh_jot_text(json, "request",
                request == RH_REQUEST_RESTART     ? "restart"
                : request == RH_REQUEST_LEVEL_MAP ? "levels"
                                                  : NULL);
}

static void jot_status(const RhSitting *sitting, GString *json)
{
    const RhGameStatus *status = &sitting->situation.status;

    rh_jot_int(json, "revision", (int)status->revision);
    rh_jot_flag(json, "seated", rh_client_get_seat(sitting->client) != RH_NO_SEAT);
    rh_jot_flag(json, "yourTurn", status->may_act);
    rh_jot_flag(json, "canUndo", status->can_undo);
    rh_jot_flag(json, "canRedo", status->can_redo);
    rh_jot_flag(json, "canAsk",
                status->can_ask && rh_game_gives_hints(sitting->situation.setup->game));
    rh_jot_int(json, "seconds", (int)rh_client_get_seconds(sitting->client));
    rh_jot_flag(json, "counting", status->begun && !status->finished && !sitting->paused);
    if (sitting->verdict.due)
        rh_jot_int(json, "verdictIn", MAX(0, rh_sitting_get_verdict_delay(sitting)));
}

static void jot_table(RhShow *self, RhSitting *sitting, RhReel *reel, GString *json)
{
    const int size[] = {(int)sitting->frame.width, (int)sitting->frame.height};

    rh_jot_object(json, "table");
    rh_jot_flag(json, "first", self->cast == NULL);
    rh_jot_int(json, "about", rh_surroundings_add_about(sitting, reel));
    rh_jot_int(json, "serial", sitting->serial);
    rh_jot_int(json, "heard", self->heard = sitting->heard);
    rh_jot_flag(json, "busy", self->busy = sitting->unanswered);
    rh_jot_flag(json, "jumped", sitting->news.jumped);
    rh_jot_ints(json, "size", size, G_N_ELEMENTS(size));
    jot_events(self, sitting, reel, json);
    rh_reel_jot_scene(reel, json, "scene", &self->cast, rh_sitting_get_scene(sitting));
    rh_surroundings_jot(sitting, reel, json);
    jot_status(sitting, json);
    jot_reply(&sitting->news, json);
    rh_jot_end_object(json);
    sitting->news = (RhSittingNews){0};
}

static void jot_controls(RhShow *self, RhSitting *sitting, RhReel *reel, GString *json)
{
    g_autoptr(GArray) old = self->controls;

    self->controls = rh_controls_list(sitting, reel, self->cast);
    rh_jot_object(json, "controls");
    rh_jot_int(json, "serial", self->controls_serial = sitting->serial);
    rh_jot_patch(json, "list", old, self->controls);
    rh_jot_end_object(json);
}

/* A move that is on its way is no news: the browser holds its pieces where they were dropped. */
static gboolean has_news(const RhShow *self, const RhSitting *sitting)
{
    if (!self->cast || sitting->news.count > 0 || sitting->news.jumped)
        return TRUE;
    return !sitting->unanswered &&
           (sitting->news.due || sitting->heard != self->heard || self->busy);
}

static gboolean lacks_controls(const RhShow *self, const RhSitting *sitting)
{
    return sitting->situation.can_act && !sitting->unanswered &&
           self->controls_serial != sitting->serial;
}

gboolean rh_show_jot_next(RhShow *self, RhSitting *sitting, RhReel *reel, GString *json)
{
    if (has_news(self, sitting))
        jot_table(self, sitting, reel, json);
    else if (lacks_controls(self, sitting))
        jot_controls(self, sitting, reel, json);
    return lacks_controls(self, sitting);
}
