#include "export/packs.h"

#include "export/overview.h"
#include "export/packer.h"

/* A page plays the better lines of the dearest mistakes: a few on to their pay-off, and more to
 * the end of the turn. The rest have only their arrows. */
enum { MOST_WHOLE_LINES = 3, MOST_LINES = 24 };

/* Every event is drawn for every size and theme, so a longer game than this gets one of each, and
 * goes without the strongest bot's game. */
enum { LONG_GAME_EVENTS = 1500 };

enum { BOARDS = 2, PACKS = 1 + BOARDS, PROGRESS_EVERY_US = 100000 };

/* What one pack draws. */
typedef struct {
    int width;
    int height;
    guint from; /* the game's positions */
    guint to;
    gboolean has_other_takes;
} Board;

typedef struct Work Work;

struct Work {
    RhFilm *film;
    char **packs;
    const RhLanguage *language;
    void (*run)(Work *self, guint job);
    GAsyncQueue *finished;
    Board boards[BOARDS];
    guint frame_count; /* 0 until it is known */
};

/* ---- Threads ---- */

static void run_job(gpointer job, gpointer data)
{
    Work *self = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);

    self->run(self, GPOINTER_TO_UINT(job) - 1);
    g_async_queue_push(self->finished, job);
}

/* The last is started first. */
static void run_jobs(Work *self, void (*run)(Work *self, guint job), guint count)
{
    GThreadPool *pool = g_thread_pool_new(run_job, self, (int)g_get_num_processors(), FALSE, NULL);

    self->run = run;
    for (guint job = count; job > 0; job--)
        g_thread_pool_push(pool, GUINT_TO_POINTER(job), NULL);
    while (count > 0) {
        count -= g_async_queue_timeout_pop(self->finished, PROGRESS_EVERY_US) != NULL;
        rh_export_source_advance(self->film->source,
                                 (double)g_atomic_int_get(&self->film->frames_written) /
                                     MAX(1, self->frame_count));
    }
    g_thread_pool_free(pool, FALSE, TRUE);
}

/* ---- Takes ---- */

static gboolean is_long(const RhFilm *film)
{
    return film->source->line->events->len > LONG_GAME_EVENTS;
}

static guint count_dearer(const RhFilm *film, guint index)
{
    const RhFinding *own = film->findings->pdata[index];
    guint dearer = 0;

    for (guint i = 0; i < film->findings->len; i++) {
        const RhFinding *other = film->findings->pdata[i];

        dearer += other->cost > own->cost || (other->cost == own->cost && i < index);
    }
    return dearer;
}

static gboolean is_cancelled(gpointer cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void make_take(Work *self, guint number)
{
    RhFilm *film = self->film;
    const guint first = rh_film_number_better(film, 0);
    RhSearch search = {.stop = is_cancelled, .stop_data = film->source->cancellable};
    const guint rank = number < first                         ? MIN(number - 1, MOST_WHOLE_LINES)
                       : number - first < film->findings->len ? count_dearer(film, number - first)
                       : is_long(film)                        ? MOST_LINES
                                                              : 0;

    if (rank < MOST_LINES)
        rh_film_make_take(film, number, rank < MOST_WHOLE_LINES, &search);
}

/* FALSE if there is no such take. */
static gboolean get_footage(const RhFilm *film, guint number, RhFootage *footage)
{
    const RhTake *take = film->takes->pdata[number];

    if (take)
        *footage = (RhFootage){number, take->fork, rh_take_get_end(take)};
    return take != NULL;
}

/* ---- Packs ---- */

/* One for a desktop and one for a phone; or for a long game two halves, to be drawn at once. */
static void plan_boards(Work *self)
{
    const RhFilm *film = self->film;
    const guint end = film->source->line->events->len;
    guint frames = 0;
    RhFootage footage;

    for (guint number = 0; number < film->takes->len; number++) {
        if (get_footage(film, number, &footage))
            frames += footage.to - footage.from + 1;
    }
    if (is_long(film)) {
        self->boards[0] = (Board){860, 600, 0, MIN(frames / 2, end - 1)};
        self->boards[1] = (Board){860, 600, self->boards[0].to + 1, end, TRUE};
    } else {
        self->boards[0] = (Board){1000, 640, 0, end, TRUE};
        self->boards[1] = (Board){400, 440, 0, end, TRUE};
    }
    self->frame_count = is_long(film) ? frames : frames * BOARDS * 2;
}

static void jot_story(const Work *self, RhReel *reel, GString *json)
{
    const RhFilm *film = self->film;
    RhFootage footage;

    rh_jot_overview(json, "overview", film, FALSE);
    rh_jot_list(json, "boards");
    for (const Board *board = self->boards; board < self->boards + BOARDS; board++) {
        rh_jot_object(json, NULL);
        rh_jot_ints(json, "size", (int[]){board->width, board->height}, 2);
        rh_jot_int(json, "from", (int)board->from);
        rh_jot_int(json, "to", (int)board->to);
        rh_jot_flag(json, "others", board->has_other_takes);
        rh_jot_end_object(json);
    }
    rh_jot_end_list(json);
    rh_jot_list(json, "takes");
    for (guint number = 0; number < film->takes->len; number++) {
        rh_jot_object(json, NULL);
        if (get_footage(film, number, &footage)) {
            rh_film_jot_take(film, reel, json, "take", number);
            rh_film_jot_sides(film, reel, json, "sides", footage);
        }
        rh_jot_end_object(json);
    }
    rh_jot_end_list(json);
}

static void jot_board(RhFilm *film, RhReel *reel, GString *json, const Board *board, gboolean dark)
{
    const RhFrame frame =
        rh_export_source_frame(film->source, board->width, board->height, (RhTheme){.dark = dark});
    RhFootage footage = {0, board->from, board->to};

    rh_jot_list(json, dark ? "dark" : "light");
    rh_film_jot_frames(film, reel, json, NULL, footage, &frame);
    for (guint number = 1; board->has_other_takes && number < film->takes->len; number++) {
        if (get_footage(film, number, &footage))
            rh_film_jot_frames(film, reel, json, NULL, footage, &frame);
        else
            rh_jot_ints(json, NULL, NULL, 0);
    }
    rh_jot_end_list(json);
}

static void make_pack(Work *self, guint index)
{
    g_autoptr(RhReel) reel = rh_reel_new(NULL);
    g_autoptr(GString) json = g_string_new("{");
    const gboolean dark = self->film->source->request.theme.dark;

    if (index == 0)
        jot_story(self, reel, json);
    else
        jot_board(self->film, reel, json, &self->boards[index - 1], dark);
    if (index > 0 && !is_long(self->film))
        jot_board(self->film, reel, json, &self->boards[index - 1], !dark);
    rh_reel_jot_atoms(reel, json, "atoms");
    rh_jot_end_object(json);
    self->packs[index] = rh_pack(json, NULL);
}

GStrv rh_export_make_packs(const RhExportSource *source)
{
    RhReviewReport *report = source->review ? rh_review_get_report(source->review) : NULL;
    g_autoptr(RhFilm) film = rh_film_new(source, report && report->complete ? report : NULL);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    g_auto(GStrv) packs = g_new0(char *, PACKS + 1);
    /* The caller's language, named: gettext's own look-ups would take an eighth of the time.
     * Translators: the code of your language, such as “de” or “pt-BR”. */
    Work work = {film, packs, rh_language_find(C_("language code", "en")), .finished = finished};

    run_jobs(&work, make_take, film->takes->len);
    plan_boards(&work);
    run_jobs(&work, make_pack, PACKS);
    return g_cancellable_is_cancelled(source->cancellable) ? NULL : g_steal_pointer(&packs);
}
