/* The game in words and figures. Those that take a view are as in RhGame. */
#pragma once

#include "engine/game.h"

/* narrate.c */
void rh_kl_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark);

/* blocked.c */
void rh_kl_blocked(const RhState *view, const RhAudience *audience, GArray *remarks);
void rh_kl_tell_no_progress(RhRemark *remark);

/* board.c */
void rh_kl_describe(const RhState *view, const RhAudience *audience, GString *text);

/* results.c */
void rh_kl_moment(const RhState *view, RhRemark *remark);
void rh_kl_outcome(const RhState *view, RhOutcome *outcome);
void rh_kl_result(const RhState *view, const RhAudience *audience, RhRemark *remark);
void rh_kl_count(const RhState *view, int seat, RhCounters *counters);
