/* A *take*: one line of play that a replay can show, be it the game, a variation or a better line.
 * Any thread may make one. It is then only read. */
#pragma once

#include "review/report.h"

typedef struct {
    char *name;
    char *summary;  /* or NULL */
    guint fork;     /* the last position that it shares with the game; 0 for the game itself */
    GArray *events; /* unredacted, from the fork on */
    GArray *curve;  /* RhOutlookPoint; may be empty */
} RhTake;

/* The events of `line` from `fork` on. Takes over `name`. */
RhTake *rh_take_new(const RhLine *line, guint fork, char *name);

/* A finding's better line. It goes on to its pay-off, with a curve, only if `whole`, as that may
 * take a good part of a second. */
RhTake *rh_take_new_better(const RhReviewReport *report, const RhFinding *finding, gboolean whole,
                           RhSearch *search);

/* The strongest bot's game, of a report that has it. */
RhTake *rh_take_new_rival(const RhReviewReport *report, int seat, RhSearch *search);

void rh_take_free(RhTake *take);

/* Adds a few points of a seat's outlook to its curve. It was made of `own`, and forks from `game`.
 */
void rh_take_plot(RhTake *take, const RhLine *game, const RhLine *own, int seat, RhSearch *search);

static inline guint rh_take_get_end(const RhTake *take)
{
    return take->fork + take->events->len;
}

/* The whole state at one of its positions. */
RhState *rh_take_state_at(const RhTake *take, const RhLine *game, guint position);
