#include "stage/supposing.h"

void rh_supposing_init(RhSupposing *self, const RhController *controller,
                       const RhSituation *situation, const RhResponse *response)
{
    *self = (RhSupposing){controller, *situation->frame, *situation};
    self->frame.focus = response->look_at;
    self->situation.frame = &self->frame;
    self->owns_memo = !rh_selection_equal(&response->selection, &situation->selection);
    if (self->owns_memo) {
        self->situation.selection = response->selection;
        self->situation.memo = NULL;
        rh_controller_prepare(controller, &self->situation);
    }
}

void rh_supposing_clear(RhSupposing *self)
{
    self->situation.can_act = FALSE;
    if (self->owns_memo)
        rh_controller_prepare(self->controller, &self->situation);
}

RhScene *rh_supposing_compose(const RhSupposing *self, const RhActions *preview)
{
    return rh_controller_compose(self->controller, &self->situation,
                                 preview ? preview : &(RhActions){0});
}

char *rh_response_list_shaken(const RhController *controller, const RhSituation *situation,
                              const RhResponse *response)
{
    if (response->voice != RH_VOICE_SHAKE || !situation->can_act)
        return NULL;

    g_auto(RhSupposing) shaking = {0};
    GString *ids = g_string_new(NULL);

    rh_supposing_init(&shaking, controller, situation, response);

    g_autoptr(RhScene) scene = rh_supposing_compose(&shaking, NULL);

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];

        if (sprite->flags & RH_SPRITE_CARRIED)
            g_string_append_printf(ids, "%s%s", ids->len > 0 ? " " : "", sprite->id);
    }
    return g_string_free(ids, FALSE);
}
