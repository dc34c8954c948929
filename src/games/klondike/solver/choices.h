/* The moves of the search, private to the solver.
 *
 * Loose cards can go up and come down again at will, so the boards that differ only in that are one
 * node: its *variants*. A *choice* is a step that cannot be undone, with the variant to make it
 * from. Choices never lead back to an earlier node. */
#pragma once

#include "games/klondike/solver/board.h"
#include "games/klondike/solver/pruning.h"

typedef struct {
    const RhKlLayout *layout;
    RhKlPruning pruning;
    gboolean draw_one; /* and with no limit on passes */
} RhKlTerms;

typedef struct {
    RhKlSet up;
    guint16 heights; /* the low bits of the key */
    guint8 spaces;
    guint8 distance; /* how many loose cards moved to reach the variant, at most 255 */
    RhKlStep step;
    gint16 merit; /* for the caller */
} RhKlChoice;

typedef struct RhKlVariants RhKlVariants;

/* A stack of choices, and the memory for finding them. */
typedef struct {
    RhKlChoice *items;
    guint count;
    guint capacity;
    guint variant_count; /* of the node last listed */
    RhKlVariants *variants;
} RhKlChoices;

void rh_kl_choices_init(RhKlChoices *choices);
void rh_kl_choices_clear(RhKlChoices *choices);

/* Pushes the choices of a node, taking from the talon only cards in `reach`. Returns the talon
 * cards that would be of use here if they could be reached. */
RhKlSet rh_kl_choices_list(RhKlChoices *choices, const RhKlTerms *terms, const RhKlBoard *board,
                           RhKlSet reach);

/* Appends the RhKlStep items that make a choice of the node last listed. */
void rh_kl_choices_spell(const RhKlChoices *choices, const RhKlChoice *choice, GArray *steps);

/* Takes the choice of most merit off the stack, from those at `first` and above. */
static inline RhKlChoice rh_kl_choices_pop_best(RhKlChoices *choices, guint first)
{
    RhKlChoice *best = &choices->items[first];

    for (guint i = first + 1; i < choices->count; i++)
        if (choices->items[i].merit > best->merit)
            best = &choices->items[i];

    const RhKlChoice choice = *best;

    *best = choices->items[--choices->count];
    return choice;
}

static inline void rh_kl_choice_make(const RhKlChoice *choice, const RhKlLayout *layout,
                                     RhKlBoard *board)
{
    board->loose ^= board->up ^ choice->up;
    board->up = choice->up;
    board->key = (board->key & ~(guint64)G_MAXUINT16) | choice->heights;
    board->spaces = choice->spaces;
    rh_kl_board_commit(board, layout, choice->step);
}

/* Sends up every safe card, and every loose card that can go, so that the variants of a node nearly
 * always come to one key. `steps` may be NULL. */
static inline void rh_kl_board_settle(RhKlBoard *board, const RhKlTerms *terms, GArray *steps)
{
    for (;;) {
        const RhKlSet safe = terms->pruning & RH_KL_PRUNE_SAFE_GOES_UP ? rh_kl_safe(board->up) : 0;
        const RhKlSet in_piles = rh_kl_board_bare(board) & (board->loose | (board->bases & safe));
        const RhKlSet in_talon = terms->draw_one ? rh_kl_board_talon(board) & safe : 0;
        const RhKlSet going = rh_kl_needed(board->up) & (in_piles | in_talon);

        if (!going)
            return;

        const RhKlStep step = {(guint8)rh_kl_lowest(going), TRUE};

        rh_kl_board_play(board, terms->layout, step);
        if (steps)
            g_array_append_val(steps, step);
    }
}
