/* SpellGrid, the puzzle whose rules lie on the board; docs/rules/spellgrid.md. Most of these
 * functions are RhGame's. */
#pragma once

#include "engine/game.h"
#include "games/spellgrid/levels/course.h"
#include "games/spellgrid/seams/state.h"

extern const RhGame rh_sg_game;

/* events.c */
extern const RhEventType rh_sg_event_types[RH_SG_EVENT_TYPES];

/* career.c */
extern const RhCareer rh_sg_career;

/* telling/narrate.c */
void rh_sg_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark);

/* telling/standing.c */
gboolean rh_sg_stalled(const RhState *view);
void rh_sg_blocked(const RhState *view, const RhAudience *audience, GArray *remarks);
void rh_sg_moment(const RhState *view, RhRemark *remark);
gboolean rh_sg_coach(const RhState *view, RhRemark *remark);
void rh_sg_outcome(const RhState *view, RhOutcome *outcome);
void rh_sg_result(const RhState *view, const RhAudience *audience, RhRemark *remark);
void rh_sg_count(const RhState *view, int seat, RhCounters *counters);

/* telling/describe.c */
void rh_sg_describe(const RhState *view, const RhAudience *audience, GString *text);

/* telling/advice.c */
void rh_sg_hint(const RhState *view, RhSearch *search, RhActions *plan, RhRemark *reason);
extern const RhEvaluator rh_sg_evaluator;
