/* What a game is played for: a daily challenge, a mode, or nothing special. Its file keeps that as
 * "daily 2026-12-25", "challenge 7", "time-attack RUN SECONDS" or "zen". */
#pragma once

#include "log/document.h"
#include "progress/days.h"

/* In place of a mode's id. */
#define RH_DAILY "daily"

/* Zeroed for an ordinary game. */
typedef struct {
    RhDay day;
    const RhPlayMode *mode;
    int rung; /* from 1 */
    int run;  /* what the games of one timed run share */
    int used; /* the seconds of the run that had gone before this game */
} RhOccasion;

static inline gboolean rh_occasion_is_special(const RhOccasion *occasion)
{
    return occasion->day || occasion->mode;
}

/* Never NULL. */
const RhCareer *rh_career_of(const RhGame *game);

/* NULL if there is none. */
const RhPlayMode *rh_play_mode_find(const RhGame *game, const char *id);

/* Text that is NULL or not understood gives an ordinary game. */
RhOccasion rh_occasion_parse(const RhGame *game, const char *text);
RhOccasion rh_occasion_of(RhDocument *document);

/* NULL for an ordinary game. */
char *rh_occasion_format(const RhOccasion *occasion);

/* A result's `round`; "" if it has none. */
char *rh_occasion_round(const RhOccasion *occasion);

/* Whether the occasion names the seed. If not, one is still to be picked for its setup. */
gboolean rh_occasion_has_seed(const RhOccasion *occasion);

/* A mode without fixed games starts from the `usual` options, or the defaults if that is NULL. */
RhSetup *rh_occasion_set_up(const RhGame *game, const RhOccasion *occasion, const RhOptions *usual,
                            GError **error);

/* Whether the game's mode rules something out at the moment. */
gboolean rh_document_forbids(RhDocument *document, RhForbidden what);

/* The seconds that are left of a timed run, or 0. */
int rh_occasion_seconds_left(const RhOccasion *occasion, guint seconds_played);

/* Who holds a seat in a daily challenge or a level: NULL, the player, in the first, and in the rest
 * the weakest bot that tries. */
const RhBot *rh_usual_holder(const RhGame *game, int seat);
