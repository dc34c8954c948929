#include "log/line.h"

RhLine *rh_line_ref(RhLine *line)
{
    return g_atomic_rc_box_acquire(line);
}

static void clear_line(gpointer data)
{
    RhLine *line = data;

    g_free(line->actions);
    g_array_unref(line->events);
    g_string_chunk_free(line->texts);
    rh_setup_unref(line->setup);
}

void rh_line_unref(RhLine *line)
{
    g_atomic_rc_box_release_full(line, clear_line);
}

RhState *rh_line_state_at(const RhLine *line, guint position)
{
    g_return_val_if_fail(position <= line->events->len, NULL);

    RhState *state = rh_setup_blank(line->setup);

    for (guint i = 0; i < position; i++)
        line->setup->game->fold(state, rh_events_get(line->events, i));
    return state;
}
