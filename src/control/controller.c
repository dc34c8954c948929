#include "control/controller.h"

#include "draw/registry.h"

void rh_controller_prepare(const RhController *self, RhSituation *situation)
{
    if (situation->memo)
        self->free_memo(g_steal_pointer(&situation->memo));
    if (situation->can_act && self->prepare)
        situation->memo = self->prepare(situation->view, &situation->selection);
}

RhResponse rh_controller_arrive(const RhController *self, RhSituation *situation)
{
    RhResponse response = rh_response_none(situation);

    if (situation->memo)
        self->free_memo(g_steal_pointer(&situation->memo));
    if (self->arrive)
        self->arrive(situation, &response);
    else
        response.selection = (RhSelection){0};
    situation->selection = response.selection;
    rh_controller_prepare(self, situation);
    return response;
}

RhScene *rh_controller_compose(const RhController *self, const RhSituation *situation,
                               const RhActions *preview)
{
    g_autofree gpointer overlay = g_malloc0(self->overlay_size);
    RhFrame frame = *situation->frame;

    self->fill_overlay(situation, preview, overlay);
    frame.overlay = overlay;
    return rh_painter_compose(rh_painter_for(situation->setup->game), situation->view, &frame);
}

static void vet(const RhSituation *situation, RhResponse *response)
{
    RhRefusal why;

    if (!situation->can_act) {
        response->actions.len = 0;
    } else if (response->actions.len > 0 &&
               !situation->setup->game->check(situation->view, response->actions.items, &why)) {
        response->actions.len = 0;
        rh_response_say(response, RH_VOICE_REFUSAL, why.message);
    }
}

RhResponse rh_controller_press(const RhController *self, const RhSituation *situation,
                               const RhSprite *sprite, RhTouch touch)
{
    RhResponse response = rh_response_none(situation);

    if (situation->can_act)
        self->press(situation, sprite, touch, &response);
    vet(situation, &response);
    return response;
}

gboolean rh_command_is_enabled(const RhCommand *command, const RhSituation *situation)
{
    return !command->is_enabled || command->is_enabled(situation);
}

RhResponse rh_command_run(const RhCommand *command, const RhSituation *situation, int argument)
{
    RhResponse response = rh_response_none(situation);

    if (rh_command_is_enabled(command, situation))
        command->run(situation, argument, &response);
    vet(situation, &response);
    return response;
}

RhLift *rh_controller_lift(const RhController *self, const RhSituation *situation,
                           const RhSprite *sprite)
{
    g_autoptr(RhLift) lift = rh_lift_new(situation);

    return situation->can_act && self->lift && self->lift(situation, sprite, lift)
               ? g_steal_pointer(&lift)
               : NULL;
}
