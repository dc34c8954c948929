/* What a game whose turns take several actions brings to practice. Nobody finds such a turn by
 * being told only to do better, or follows it when it is drawn all at once. */
#pragma once

#include "engine/action.h"
#include "engine/report.h"

/* Something that a better turn brings about. */
typedef struct {
    char goal[160]; /* a few words that say what, and not how */
    gboolean met;   /* if the attempt ended now */
    RhRemark clue;  /* how to get there from where the attempt stands; empty once it is met */
} RhTurnAim;

enum { RH_MAX_AIMS = 4 };

typedef struct {
    guint len;
    RhTurnAim items[RH_MAX_AIMS];
} RhTurnAims;

/* Three ways to play the rest of one turn. `attempt` may be unfinished, or empty. */
typedef struct {
    const RhActions *played;
    const RhActions *better;
    const RhActions *attempt;
} RhExercise;

typedef struct {
    /* Fills in zeroed `aims`, in the order of play. `better` meets them all and `played` does not,
     * or else there are none. It takes the whole state, but tells only what the seat can see. */
    void (*list_aims)(const RhState *state, const RhExercise *exercise, RhTurnAims *aims);

    /* Tells the first step of a legal line, as an instruction with its reason, in a zeroed remark.
     * Returns how many actions that is: those that one gesture plays. */
    guint (*tell_step)(const RhState *view, const RhActions *line, RhRemark *step);
} RhTutor;
