#include "replay.h"

gboolean rh_sg_line_wins(const RhState *from, const RhActions *line)
{
    g_autoptr(RhState) state = rh_game_copy_state(&rh_sg_game, from);

    for (guint i = 0; i < line->len; i++) {
        if (!rh_game_play(&rh_sg_game, state, &line->items[i], NULL, NULL))
            return FALSE;
    }
    return rh_sg_state(state)->won;
}
