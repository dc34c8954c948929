#include "server/tables/revealing.h"

enum { QUICK_GUESSES = 3, THOROUGH_GUESSES = 32, FURTHEST_BACK = 24 };

static gboolean used_chance(const RhTree *tree, const RhNode *node)
{
    for (guint i = 0; i < node->played.event_count; i++) {
        const RhEvent *event = rh_events_get(tree->events, node->stored_at + i);

        for (const RhField *field = rh_event_type(tree->setup->game, event)->fields;
             field && field->key; field++) {
            if (field->kind == RH_FIELD_RNG)
                return TRUE;
        }
    }
    return FALSE;
}

typedef struct {
    const RhGame *game;
    const RhState *before;
    const RhAction *action;
    const RhState *after;
    int guesses;
} Step;

/* A viewer learnt nothing if the action would have come out the same for them, whatever lay behind
 * the blanks of their view. */
static gboolean taught(const Step *step, int viewer)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) knew = rh_game_view(game, step->before, viewer);
    g_autoptr(RhState) knows = rh_game_view(game, step->after, viewer);
    RhRng rng = rh_rng_seeded(0);

    for (int i = 0; i < step->guesses; i++) {
        g_autoptr(RhState) guess = rh_game_copy_state(game, knew);

        game->sample(guess, &rng);
        if (!rh_game_play(game, guess, step->action, NULL, NULL))
            return TRUE;
        game->conceal(guess, viewer);
        if (memcmp(guess, knows, game->state_size) != 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean revealed(const RhTree *tree, guint id, RhCare care)
{
    const RhNode *node = rh_tree_node(tree, id);

    if (used_chance(tree, node))
        return TRUE;

    g_autoptr(RhState) before = rh_tree_state_after(tree, node->parent);
    g_autoptr(RhState) after = rh_tree_state_after(tree, id);
    const Step step = {tree->setup->game, before, &node->played.action, after,
                       care == RH_CARE_QUICK ? QUICK_GUESSES : THOROUGH_GUESSES};

    for (int viewer = RH_NO_SEAT; viewer < rh_options_seats(&tree->setup->options); viewer++) {
        const gboolean asked =
            care == RH_CARE_THOROUGH || viewer == RH_NO_SEAT || viewer == node->played.seat;

        if (asked && taught(&step, viewer))
            return TRUE;
    }
    return FALSE;
}

guint rh_revealed_find_floor(RhRevealed *self, const RhTree *tree, guint head, RhCare care)
{
    guint id = head;

    if (head == self->head || !rh_game_has_secrets(tree->setup->game))
        return self->floor;
    for (int steps = 0;
         id != 0 && id != self->head && steps < FURTHEST_BACK && !revealed(tree, id, care); steps++)
        id = rh_tree_node(tree, id)->parent;
    *self = (RhRevealed){head, id == self->head ? self->floor : id};
    return self->floor;
}
