/* All that a controller may know: what one seat's client holds, and what is on that seat's screen.
 */
#pragma once

#include "draw/painter.h"
#include "engine/setup.h"
#include "session/status.h"
#include "session/winnability.h"

/* What is picked up or in mind. Only the controller knows what the numbers mean, and it trusts
 * them: give it none but one of its own for this view. The first of a game is all zeroes. */
typedef struct {
    int values[8];
} RhSelection;

static inline gboolean rh_selection_equal(const RhSelection *a, const RhSelection *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* The host's latest word on whether the game can be won. It may be about an earlier position. */
typedef struct {
    gboolean known;
    RhWinnabilityStatus status;
    gboolean undone;  /* the game has gone back since */
    gboolean overdue; /* the next has been slow to come */
} RhLiveVerdict;

typedef struct {
    const RhSetup *setup; /* without chance */
    const RhState *view;
    RhGameStatus status;
    gboolean can_act;     /* the person at the screen is to decide, and nothing covers the board */
    const RhFrame *frame; /* with the preferences and the audience, and without an overlay */
    RhSelection selection;
    RhActions hint; /* the plan on show, if any */
    RhLiveVerdict verdict;
    gpointer memo; /* from the controller's `prepare`; NULL unless `can_act` */
} RhSituation;

static inline int rh_situation_preference(const RhSituation *situation, int index)
{
    return situation->frame->preferences.values[index].number;
}
