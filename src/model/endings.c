#include "model/endings.h"

#include "model/document-private.h"

gboolean rh_document_find_first_end(RhDocument *self, guint winners, RhGameEnd *end)
{
    const RhHistory *history = self->history;
    gboolean acted = FALSE;

    for (guint i = 0; i < history->stops->len; i++) {
        const RhStop *stop = &g_array_index(history->stops, RhStop, i);
        g_autoptr(RhState) state = rh_tree_state_after(&history->tree, stop->node);
        const RhOutcome outcome = rh_game_outcome(history->tree.setup->game, state);

        acted |= rh_tree_node(&history->tree, stop->node)->gesture != 0;
        if (winners ? (outcome.winners & winners) != 0
                    : outcome.over || (stop->end.given_up && acted)) {
            *end = stop->end;
            end->state = g_steal_pointer(&state);
            return TRUE;
        }
    }
    return FALSE;
}
