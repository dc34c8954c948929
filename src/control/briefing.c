#include "control/briefing.h"

#include "engine/language.h"

enum { RECENT_REMARKS = 5, RECENT_EVENTS = 40 };

static RhRemark *add_event(GArray *remarks, RhEventLog *log, guint index)
{
    RhRemark *remark = rh_remarks_add(remarks, RH_TONE_PLAIN);

    rh_event_log_narrate(log, index, rh_event_log_get_viewer(log), remark);
    return remark;
}

/* A lone player needs no telling of what points at nothing and has no consequence. */
static gboolean is_news(const RhRemark *remark, gboolean alone)
{
    return !alone || remark->tone != RH_TONE_PLAIN || remark->detail[0] || remark->pieces[0];
}

static GArray *list_recent(RhEventLog *log, gboolean alone)
{
    GArray *remarks = rh_remarks_new();
    const guint end = rh_event_log_get_length(log);

    for (guint index = end;
         index > 0 && end - index < RECENT_EVENTS && remarks->len < RECENT_REMARKS; index--) {
        if (rh_event_log_get_flags(log, index - 1) & (RH_EVENT_ROUTINE | RH_EVENT_TURN))
            continue;

        RhRemark *remark = add_event(remarks, log, index - 1);

        /* The newest comes first, so they make no tree. */
        remark->depth = 0;
        if (!is_news(remark, alone))
            g_array_set_size(remarks, remarks->len - 1);
    }
    return remarks;
}

static GArray *list_blocked(const RhSituation *situation, const RhPanel *panel)
{
    RhAudience audience = situation->frame->audience;
    GArray *remarks = rh_remarks_new();

    if (situation->status.may_act)
        audience.you = situation->status.to_act;
    situation->setup->game->wording->blocked(situation->view, &audience, remarks);
    for (guint i = remarks->len; i > 0; i--) {
        if (rh_panel_tells(panel, &g_array_index(remarks, RhRemark, i - 1)))
            g_array_remove_index(remarks, i - 1);
    }
    return remarks;
}

RhBriefing rh_briefing_make(const RhSituation *situation, const RhPanel *panel, RhEventLog *log)
{
    const RhWording *wording = situation->setup->game->wording;
    RhBriefing briefing = {.blocked = list_blocked(situation, panel),
                           .recent =
                               list_recent(log, rh_options_seats(&situation->setup->options) == 1)};

    briefing.coached = wording->coach && wording->coach(situation->view, &briefing.goal);
    briefing.blocked_heading = briefing.coached ? _("Still to do") : _("Blocked");
    /* At the end it would only repeat the result. */
    if (briefing.coached && situation->status.finished &&
        !situation->setup->game->levels->fixed_coach) {
        briefing.coached = FALSE;
        briefing.goal = (RhRemark){0};
    }
    return briefing;
}

void rh_briefing_clear(RhBriefing *briefing)
{
    g_clear_pointer(&briefing->blocked, g_array_unref);
    g_clear_pointer(&briefing->recent, g_array_unref);
}

GArray *rh_briefing_announce(RhEventLog *log, guint first, guint count)
{
    GArray *remarks = rh_remarks_new();

    for (guint index = first + count - MIN(count, RECENT_EVENTS); index < first + count; index++) {
        /* The first is the action itself, which must be heard to have worked. */
        if (index == first || !(rh_event_log_get_flags(log, index) & RH_EVENT_ROUTINE))
            add_event(remarks, log, index);
    }
    return remarks;
}
