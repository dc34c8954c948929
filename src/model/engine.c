#include "model/engine.h"

struct _RhEngine {
    GObject parent_instance;
    RhSetup *setup;
    RhState *state;
    guint serial;
};

G_DEFINE_FINAL_TYPE(RhEngine, rh_engine, G_TYPE_OBJECT)

static void rh_engine_finalize(GObject *object)
{
    RhEngine *self = RH_ENGINE(object);

    g_free(self->state);
    rh_setup_unref(self->setup);
    G_OBJECT_CLASS(rh_engine_parent_class)->finalize(object);
}

static void rh_engine_class_init(RhEngineClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_engine_finalize;
}

static void rh_engine_init(RhEngine *self)
{
}

RhEngine *rh_engine_new(RhSetup *setup, const RhState *state)
{
    RhEngine *self = g_object_new(RH_TYPE_ENGINE, NULL);

    self->setup = rh_setup_ref(setup);
    self->state = state ? rh_game_copy_state(setup->game, state) : rh_setup_start(setup, NULL);
    return self;
}

RhSetup *rh_engine_get_setup(RhEngine *self)
{
    return self->setup;
}

const RhGame *rh_engine_get_game(RhEngine *self)
{
    return self->setup->game;
}

const RhState *rh_engine_get_state(RhEngine *self)
{
    return self->state;
}

void rh_engine_set_state(RhEngine *self, const RhState *state)
{
    memmove(self->state, state, self->setup->game->state_size);
    self->serial++;
}

guint rh_engine_get_serial(RhEngine *self)
{
    return self->serial;
}

RhState *rh_engine_view(RhEngine *self, int viewer)
{
    return rh_game_view(self->setup->game, self->state, viewer);
}

int rh_engine_to_act(RhEngine *self)
{
    return self->setup->game->to_act(self->state);
}

RhOutcome rh_engine_outcome(RhEngine *self)
{
    return rh_game_outcome(self->setup->game, self->state);
}

gboolean rh_engine_check(RhEngine *self, const RhAction *action, RhRefusal *why)
{
    return self->setup->game->check(self->state, action, why);
}

void rh_engine_legal(RhEngine *self, RhActions *actions)
{
    actions->len = 0;
    self->setup->game->legal(self->state, actions);
}

gboolean rh_engine_parse(RhEngine *self, const char *text, RhAction *action, RhRefusal *why)
{
    return rh_game_parse_action(self->setup->game, self->state, text, action, why);
}
