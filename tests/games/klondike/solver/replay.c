#include "replay.h"

GArray *rh_kl_test_line_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(RhKlMove));
}

gboolean rh_kl_test_line_wins(const RhKlPosition *start, const GArray *line)
{
    RhKlPosition position = *start;

    for (guint i = 0; i < line->len; i++) {
        const RhKlMove move = g_array_index(line, RhKlMove, i);

        if (rh_kl_position_is_won(&position) || !rh_kl_position_allows(&position, move))
            return FALSE;
        rh_kl_position_play(&position, move);
    }
    return rh_kl_position_is_won(&position);
}
