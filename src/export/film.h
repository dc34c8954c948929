/* A replay as data for the renderer: an exported page holds all of it, and a server sends what is
 * asked for. docs/stage.md has the forms.
 *
 * Its takes are numbered: the game, the variations, a better line for each finding, and last the
 * strongest bot's game. */
#pragma once

#include "export/reel.h"
#include "export/source.h"
#include "export/take.h"

typedef struct {
    const RhExportSource *source;
    RhReviewReport *report; /* NULL unless it covers `seat` */
    int seat;               /* whose graph and mistakes to show */
    GPtrArray *findings;    /* that seat's */
    GPtrArray *takes;       /* RhTake, or NULL for one that has not been made */
    int frames_written;     /* counted atomically */
} RhFilm;

/* `source` must outlive it. `report` may be NULL. */
RhFilm *rh_film_new(const RhExportSource *source, RhReviewReport *report);
void rh_film_free(RhFilm *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhFilm, rh_film_free)

/* The number of the take of a finding; for one past the last, that of the strongest bot's game. */
guint rh_film_number_better(const RhFilm *self, guint finding);

/* Makes a take unless it has been, and returns it; or NULL if the viewer has no such take. Threads
 * may make different ones at once. For `whole`, see rh_take_new_better(). */
const RhTake *rh_film_make_take(RhFilm *self, guint number, gboolean whole, RhSearch *search);

/* ---- For takes that have been made. Threads may call these at once, each with its own reel. ----
 */

/* The narration and the curve. */
void rh_film_jot_take(const RhFilm *self, RhReel *reel, GString *json, const char *key,
                      guint number);

/* The member "curve", from RhOutlookPoint. */
void rh_jot_curve(GString *json, const GArray *points);

typedef struct {
    guint take;
    guint from; /* positions, from the take's fork to its end */
    guint to;   /* inclusive */
} RhFootage;

/* The scores and what is blocked, at each position. */
void rh_film_jot_sides(const RhFilm *self, RhReel *reel, GString *json, const char *key,
                       RhFootage footage);

/* The scene at each position, as a patch of the one before, and the cue that leads to it. The
 * frame is for the viewer. */
void rh_film_jot_frames(RhFilm *self, RhReel *reel, GString *json, const char *key,
                        RhFootage footage, const RhFrame *frame);
