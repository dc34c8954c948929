#include "log/endings.h"

#include "log/document-private.h"

gboolean rh_document_find_first_end(RhDocument *self, guint winners, RhGameEnd *end)
{
    const RhGameData *data = self->data;
    gboolean acted = FALSE;

    for (guint i = 0; i < data->stops->len; i++) {
        const RhStop *stop = &g_array_index(data->stops, RhStop, i);
        g_autoptr(RhState) state = rh_tree_state_after(&data->tree, stop->node);
        const RhOutcome outcome = rh_game_outcome(data->tree.setup->game, state);

        acted |= rh_tree_node(&data->tree, stop->node)->gesture != 0;
        if (winners ? (outcome.winners & winners) != 0
                    : outcome.over || (stop->end.given_up && acted)) {
            *end = stop->end;
            end->state = g_steal_pointer(&state);
            return TRUE;
        }
    }
    return FALSE;
}
