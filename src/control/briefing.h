/* What stands beside a board, apart from the panel, as plain data. All text is translated. */
#pragma once

#include "control/panel.h"
#include "control/situation.h"
#include "log/event-log.h"

typedef struct {
    gboolean coached;
    RhRemark goal; /* of a level, if `coached` */
    const char *blocked_heading;
    GArray *blocked; /* RhRemark, for the person who is to decide; none that the panel tells */
    GArray *recent;  /* RhRemark, the newest first */
} RhBriefing;

/* `log` ends at the situation's view. */
RhBriefing rh_briefing_make(const RhSituation *situation, const RhPanel *panel, RhEventLog *log);
void rh_briefing_clear(RhBriefing *briefing);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhBriefing, rh_briefing_clear)

/* RhRemark: what a screen reader says of events that have just happened. */
GArray *rh_briefing_announce(RhEventLog *log, guint first, guint count);
