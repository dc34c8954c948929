#include "log/position.h"

RhPosition *rh_position_new(RhSetup *setup, const RhState *state)
{
    RhPosition *position = g_atomic_rc_box_new(RhPosition);

    position->setup = rh_setup_ref(setup);
    position->state = state ? rh_game_copy_state(setup->game, state) : rh_setup_start(setup, NULL);
    return position;
}

RhPosition *rh_position_ref(RhPosition *position)
{
    return g_atomic_rc_box_acquire(position);
}

static void clear_position(gpointer data)
{
    RhPosition *position = data;

    g_free(position->state);
    rh_setup_unref(position->setup);
}

void rh_position_unref(RhPosition *position)
{
    g_atomic_rc_box_release_full(position, clear_position);
}
