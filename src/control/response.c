#include "control/response.h"

RhResponse rh_response_none(const RhSituation *situation)
{
    return (RhResponse){.selection = situation->selection, .look_at = situation->frame->focus};
}

void rh_response_clear(RhResponse *response)
{
    rh_actions_clear(&response->actions);
}

void rh_response_say(RhResponse *response, RhVoice voice, const char *message)
{
    response->voice = voice;
    RH_FORMAT(response->message, "%s", message);
}
