/* What a level is made of. Positions and conditions are in the language of clauses.h, and words
 * are marked with N_(). */
#pragma once

#include "engine/levels.h"
#include "games/station-master/levels/clauses.h"
#include "games/station-master/rules/scenario.h"

/* The coach shows the last step of a lesson whose conditions hold. */
typedef struct {
    const char *when; /* NULL ends the list */
    const char *play; /* the action that it asks for, or NULL if the lesson has gone astray */
    const char *pieces;
    const char *title;
    const char *detail;
    const char *answer; /* if the step is a question: what only a hint says */
} RhSmStep;

typedef struct {
    const char *position;
    const char *goal;
    int last_time;         /* by the end of which it must be met; 0 for a single Switch turn */
    RhSmChoice choice;     /* the only one allowed */
    const char *moral;     /* of a lesson: what to remember */
    const RhSmStep *steps; /* of a lesson */
    int trays;             /* in place of the catalogue's number, if not 0 */
} RhSmPlan;

/* Each plan belongs to the level with its index. */
extern const RhLevel rh_sm_lessons[];
extern const RhSmPlan rh_sm_lesson_plans[];
extern const RhLevel rh_sm_puzzles[];
extern const RhSmPlan rh_sm_puzzle_plans[];

typedef struct {
    RhSmScenario scenario;
    const RhLevel *entry;
    const RhSmPlan *plan;
    GArray *position; /* these three are from the content */
    GArray *goal;
    int last_time;
} RhSmLevel;

static inline const RhSmLevel *rh_sm_level(const RhSmState *view)
{
    return (const RhSmLevel *)view->rules->scenario;
}

static inline gboolean rh_sm_is_lesson(const RhSmState *view)
{
    return view->rules->scenario && rh_sm_level(view)->plan->steps;
}

/* ---- coach.c ---- */

void rh_sm_level_coach(const RhSmState *view, RhRemark *remark);
void rh_sm_level_hint(const RhSmState *view, RhSearch *search, RhActions *plan, RhRemark *reason);
void rh_sm_level_result(const RhSmState *view, RhRemark *remark);
