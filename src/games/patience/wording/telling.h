/* The family's RhWording and RhTerminal. */
#pragma once

#include "engine/report.h"

void rh_pt_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark);
void rh_pt_blocked(const RhState *view, const RhAudience *audience, GArray *remarks);
void rh_pt_moment(const RhState *view, RhRemark *remark);
void rh_pt_result(const RhState *view, const RhAudience *audience, RhRemark *remark);
void rh_pt_describe(const RhState *view, const RhAudience *audience, GString *text);
