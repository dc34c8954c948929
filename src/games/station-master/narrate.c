#include "games/station-master/explain.h"
#include "games/station-master/private.h"

void rh_sm_narrate(const RhSmState *view, const RhSmEvent *event, const RhAudience *audience,
                   RhRemark *remark)
{
    RH_SM_TITLE(remark, "%s", rh_sm_event_types[event->type].name);
}

void rh_sm_blocked(const RhSmState *view, const RhAudience *audience, GArray *remarks)
{
    rh_sm_forecast_remarks(view, audience, remarks);
}

void rh_sm_describe(const RhSmState *view, const RhAudience *audience, GString *text)
{
    g_string_append_printf(text, "%s\n", rh_sm_phase_name(view->phase));
}

JsonObject *rh_sm_view_to_json(const RhSmState *view)
{
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "time", view->time);
    return object;
}
