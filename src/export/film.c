#include "export/film.h"

#include "draw/arrows.h"
#include "engine/language.h"
#include "export/scores.h"

/* ---- Takes ---- */

static GPtrArray *list_findings(const RhReviewReport *report, int seat)
{
    GPtrArray *own = g_ptr_array_new();

    for (guint i = 0; report && i < report->findings->len; i++) {
        if (((const RhFinding *)report->findings->pdata[i])->seat == seat)
            g_ptr_array_add(own, report->findings->pdata[i]);
    }
    return own;
}

RhFilm *rh_film_new(const RhExportSource *source, RhReviewReport *report)
{
    RhFilm *self = g_new(RhFilm, 1);

    *self = (RhFilm){source, .seat = MAX(source->request.viewer, 0)};
    if (report && source->request.viewer < 0)
        self->seat = rh_review_report_first_seat(report);
    if (report && report->by_seat[self->seat].outlook->len > 0)
        self->report = rh_review_report_ref(report);
    self->findings = list_findings(self->report, self->seat);
    self->takes = g_ptr_array_new_with_free_func((GDestroyNotify)rh_take_free);
    g_ptr_array_set_size(self->takes, (int)rh_film_number_better(self, self->findings->len) + 1);
    self->takes->pdata[0] = rh_take_new(source->line, 0, g_strdup(_("The game as it was played")));
    return self;
}

void rh_film_free(RhFilm *self)
{
    g_ptr_array_unref(self->takes);
    g_ptr_array_unref(self->findings);
    g_clear_pointer(&self->report, rh_review_report_unref);
    g_free(self);
}

guint rh_film_number_better(const RhFilm *self, guint finding)
{
    return 1 + self->source->variations->len + finding;
}

static RhTake *new_variation(const RhFilm *self, guint index, gboolean whole, RhSearch *search)
{
    const RhExportSource *source = self->source;
    const RhExportVariation *variation =
        &g_array_index(source->variations, RhExportVariation, index);
    RhTake *take = rh_take_new(variation->line, variation->fork, g_strdup(variation->name));

    if (whole && self->report && !self->report->evaluator->sees_all)
        rh_take_plot(take, source->line, variation->line, self->seat, search);
    return take;
}

static RhTake *new_take(const RhFilm *self, guint number, gboolean whole, RhSearch *search)
{
    const guint index = number - rh_film_number_better(self, 0);

    if (number < rh_film_number_better(self, 0))
        return new_variation(self, number - 1, whole, search);
    if (index == self->findings->len)
        return whole && self->report && self->report->rival_line && self->report->may_play_on
                   ? rh_take_new_rival(self->report, self->seat, search)
                   : NULL;

    const RhFinding *finding = self->findings->pdata[index];

    /* Even its first move may turn up a card that the viewer never saw. */
    return finding->veiled ? NULL : rh_take_new_better(self->report, finding, whole, search);
}

const RhTake *rh_film_make_take(RhFilm *self, guint number, gboolean whole, RhSearch *search)
{
    if (number >= self->takes->len)
        return NULL;
    if (!self->takes->pdata[number])
        self->takes->pdata[number] = new_take(self, number, whole, search);
    return self->takes->pdata[number];
}

/* ---- The narration ---- */

static void jot_row(RhReel *reel, GString *json, const RhTelling *telling, const char *note)
{
    enum { ROUTINE = 1, KEY = 2 };
    int fields[5] = {rh_reel_add_remark(reel, &telling->remark),
                     (telling->flags & RH_EVENT_ROUTINE ? ROUTINE : 0) |
                         (telling->flags & RH_EVENT_KEY ? KEY : 0)};
    guint count = 2;

    fields[count++] = rh_reel_add_text(reel, telling->heading);
    fields[count++] = rh_reel_add_text(reel, telling->chapter);
    fields[count++] = rh_reel_add_text(reel, note);
    while (fields[count - 1] == RH_NO_ATOM)
        count--;
    rh_jot_ints(json, NULL, fields, count);
}

void rh_film_jot_take(const RhFilm *self, RhReel *reel, GString *json, const char *key,
                      guint number)
{
    const RhExportSource *source = self->source;
    const RhTake *take = self->takes->pdata[number];
    g_autoptr(RhState) state = rh_take_state_at(take, source->line, take->fork);
    RhTelling telling;

    rh_jot_object(json, key);
    rh_jot_int(json, "number", (int)number);
    rh_jot_text(json, "name", take->name);
    rh_jot_text(json, "summary", take->summary);
    rh_jot_int(json, "fork", (int)take->fork);
    rh_jot_curve(json, take->curve);
    rh_jot_list(json, "rows");
    for (guint i = 0; i < take->events->len; i++) {
        rh_export_source_tell(source, state, rh_events_get(take->events, i), &telling);
        jot_row(reel, json, &telling, number == 0 ? rh_export_source_note(source, i) : NULL);
    }
    rh_jot_end_list(json);
    rh_jot_end_object(json);
}

void rh_jot_curve(GString *json, const GArray *points)
{
    rh_jot_list(json, "curve");
    for (guint i = 0; i < points->len; i++) {
        rh_jot_list(json, NULL);
        rh_jot_int(json, NULL, (int)g_array_index(points, RhOutlookPoint, i).position);
        rh_jot_real(json, NULL, g_array_index(points, RhOutlookPoint, i).value);
        rh_jot_end_list(json);
    }
    rh_jot_end_list(json);
}

/* ---- Positions ---- */

/* Goes through footage, with the viewer's view of each position and of the one before it. */
typedef struct {
    const RhExportSource *source;
    const RhTake *take;
    guint position;
    RhState *state;
    RhState *view;
    RhState *before; /* NULL at first */
    RhEvent *event;  /* that led here, redacted */
} Walk;

static Walk walk_from(const RhFilm *self, guint number, guint position)
{
    const RhExportSource *source = self->source;
    Walk walk = {source, self->takes->pdata[number], position};

    walk.state = rh_take_state_at(walk.take, source->line, position);
    walk.view = rh_game_view(source->game, walk.state, source->request.viewer);
    walk.event = rh_event_new(source->game);
    return walk;
}

/* FALSE at `end`. */
static gboolean walk_on(Walk *self, guint end)
{
    if (self->position >= end || g_cancellable_is_cancelled(self->source->cancellable))
        return FALSE;

    const RhGame *game = self->source->game;
    const RhEvent *event = rh_events_get(self->take->events, self->position++ - self->take->fork);

    rh_event_redact(game, self->state, event, self->source->request.viewer, self->event);
    game->fold(self->state, event);
    g_free(self->before);
    self->before = self->view;
    self->view = rh_game_view(game, self->state, self->source->request.viewer);
    return TRUE;
}

static void walk_clear(Walk *self)
{
    g_free(self->state);
    g_free(self->view);
    g_free(self->before);
    g_free(self->event);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

void rh_film_jot_sides(const RhFilm *self, RhReel *reel, GString *json, const char *key,
                       RhFootage footage)
{
    const RhExportSource *source = self->source;
    g_auto(Walk) walk = walk_from(self, footage.take, footage.from);
    g_autoptr(GArray) blocked = rh_remarks_new();

    rh_jot_list(json, key);
    do {
        const RhOutcome outcome = rh_game_outcome(source->game, walk.view);

        g_array_set_size(blocked, 0);
        source->game->wording->blocked(walk.view, &source->audience, blocked);
        rh_jot_int(json, NULL,
                   rh_reel_add_scores(reel, source->setup, &source->audience, walk.view, &outcome,
                                      source->request.viewer));
        rh_jot_int(json, NULL, rh_reel_add_remarks(reel, blocked));
    } while (walk_on(&walk, footage.to));
    rh_jot_end_list(json);
}

static const RhArrows *arrows_at(const RhFilm *self, guint number, guint position)
{
    for (guint i = 0; i < self->findings->len; i++) {
        const RhFinding *finding = self->findings->pdata[i];

        if (finding->first_event == position &&
            (number == 0 || number == rh_film_number_better(self, i)))
            return &finding->arrows;
    }
    return NULL;
}

static int add_cue(const Walk *walk, RhReel *reel, const RhScene *from, const RhScene *to,
                   const RhFrame *frame)
{
    if (!from || !walk->source->painter->choreograph)
        return RH_NO_ATOM;

    g_autoptr(RhCue) cue = rh_cue_new(to);

    walk->source->painter->choreograph(cue, walk->before, walk->event, walk->view, from, to, frame);
    return rh_reel_add_cue(reel, cue);
}

void rh_film_jot_frames(RhFilm *self, RhReel *reel, GString *json, const char *key,
                        RhFootage footage, const RhFrame *frame)
{
    const RhPainter *painter = self->source->painter;
    const RhTake *take = self->takes->pdata[footage.take];
    /* The first frame's cue needs the scene before it. */
    g_auto(Walk) walk = walk_from(self, footage.take, MAX(footage.from, take->fork + 1) - 1);
    g_autoptr(RhScene) shown = NULL;
    g_autoptr(GArray) cast = NULL;
    gboolean marked = FALSE; /* the scene on show has arrows */

    rh_jot_list(json, key);
    do {
        g_autoptr(RhScene) from = shown;
        const RhArrows *arrows = arrows_at(self, footage.take, walk.position);
        const gboolean same = from && !marked && !arrows &&
                              memcmp(walk.before, walk.view, self->source->game->state_size) == 0;

        shown = same ? rh_scene_ref(from) : rh_painter_compose(painter, walk.view, frame);
        marked = arrows != NULL;
        if (walk.position < footage.from)
            continue;

        const int cue = add_cue(&walk, reel, from, shown, frame);

        if (arrows)
            rh_scene_add_arrows(shown, arrows);
        rh_reel_jot_scene(reel, json, NULL, &cast, shown);
        rh_jot_int(json, NULL, cue);
        g_atomic_int_inc(&self->frames_written);
    } while (walk_on(&walk, footage.to));
    rh_jot_end_list(json);
}
