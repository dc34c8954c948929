#include "export/packs.h"

#include "export/overview.h"
#include "export/packer.h"

/* A page plays this many of the dearest mistakes' better lines on to their pay-off, and of the rest
 * only the turn. The strongest bot's game is left out where it would double a long game's page. */
enum { MOST_WHOLE_LINES = 3, LONGEST_GAME_WITH_RIVAL = 1500, PROGRESS_EVERY_US = 100000 };

typedef struct {
    int width;
    int height;
} Size;

/* For a desktop and for a phone. */
static const Size sizes[] = {{1000, 640}, {400, 480}};

enum { THEMES = 2, PACKS = 1 + G_N_ELEMENTS(sizes) };

typedef struct Work Work;

struct Work {
    RhFilm *film;
    char **packs;
    void (*run)(Work *self, guint job);
    GAsyncQueue *finished;
    guint frame_count; /* 0 until it is known */
};

/* ---- Threads ---- */

static void run_job(gpointer job, gpointer data)
{
    Work *self = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(self->film->source->language);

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

static gboolean is_among_dearest(const RhFilm *film, guint index)
{
    const RhFinding *own = film->findings->pdata[index];
    guint dearer = 0;

    for (guint i = 0; i < film->findings->len; i++) {
        const RhFinding *other = film->findings->pdata[i];

        dearer += other->cost > own->cost || (other->cost == own->cost && i < index);
    }
    return dearer < MOST_WHOLE_LINES;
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
    const gboolean whole = number < first ? number <= MOST_WHOLE_LINES
                           : number - first < film->findings->len
                               ? is_among_dearest(film, number - first)
                               : film->source->line->events->len <= LONGEST_GAME_WITH_RIVAL;

    rh_film_make_take(film, number, whole, &search);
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

static void jot_story(const RhFilm *film, RhReel *reel, GString *json)
{
    RhFootage footage;

    rh_jot_overview(json, "overview", film, FALSE);
    rh_jot_list(json, "sizes");
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++)
        rh_jot_ints(json, NULL, (int[]){sizes[i].width, sizes[i].height}, 2);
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

static void jot_boards(RhFilm *film, RhReel *reel, GString *json, Size size, gboolean dark)
{
    const RhFrame frame =
        rh_export_source_frame(film->source, size.width, size.height, (RhTheme){.dark = dark});
    RhFootage footage;

    rh_jot_list(json, dark ? "dark" : "light");
    for (guint number = 0; number < film->takes->len; number++) {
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

    if (index == 0)
        jot_story(self->film, reel, json);
    for (int dark = 0; index > 0 && dark < THEMES; dark++)
        jot_boards(self->film, reel, json, sizes[index - 1], dark);
    rh_reel_jot_atoms(reel, json, "atoms");
    rh_jot_end_object(json);
    self->packs[index] = rh_pack(json);
}

GStrv rh_export_make_packs(const RhExportSource *source)
{
    RhReviewReport *report = source->review ? rh_review_get_report(source->review) : NULL;
    g_autoptr(RhFilm) film = rh_film_new(source, report && report->complete ? report : NULL);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    g_auto(GStrv) packs = g_new0(char *, PACKS + 1);
    Work work = {film, packs, .finished = finished};
    RhFootage footage;

    run_jobs(&work, make_take, film->takes->len);
    for (guint number = 0; number < film->takes->len; number++) {
        if (get_footage(film, number, &footage))
            work.frame_count += (footage.to - footage.from + 1) * THEMES * G_N_ELEMENTS(sizes);
    }
    run_jobs(&work, make_pack, PACKS);
    return g_cancellable_is_cancelled(source->cancellable) ? NULL : g_steal_pointer(&packs);
}
