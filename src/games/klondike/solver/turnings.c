#include "games/klondike/solver/turnings.h"

enum { STOPS_MAX = 20000, NO_STOP = -1 };

#define VISITED (RH_KL_ALL + 1)

typedef struct {
    RhKlBoard board; /* not yet settled */
    RhKlSet reach;
    RhKlSet offered[2]; /* the bases that could go to a pile, and up, at the stop before */
    RhKlChoice choice;  /* that led here */
    int parent;
} Stop;

void rh_kl_turnings_init(RhKlTurnings *turnings)
{
    *turnings = (RhKlTurnings){
        .found = g_array_new(FALSE, FALSE, sizeof(RhKlTurning)),
        .stops = g_array_new(FALSE, FALSE, sizeof(Stop)),
    };
}

void rh_kl_turnings_clear(RhKlTurnings *turnings)
{
    g_clear_pointer(&turnings->found, g_array_unref);
    g_clear_pointer(&turnings->stops, g_array_unref);
}

static gboolean is_new(RhKlTable *table, const RhKlBoard *board, RhKlSet reach)
{
    const RhKlSet known = rh_kl_table_find(table, board->key);

    if (known && !(reach & ~known))
        return FALSE;
    rh_kl_table_store(table, board->key, known | reach | VISITED);
    return TRUE;
}

static void add_stop(RhKlTurnings *turnings, Stop next, const RhKlChoice *choice)
{
    const RhKlLayout *layout = turnings->terms.layout;
    const gboolean from_talon = !(next.board.bases & rh_kl_only(choice->step.bit));

    next.choice = *choice;
    rh_kl_choice_make(choice, layout, &next.board);
    if (from_talon)
        next.reach = rh_kl_board_reach(&next.board, layout, choice->step.bit);
    g_array_append_val(turnings->stops, next);
}

static void visit(RhKlTurnings *turnings, RhKlProver *prover, int index)
{
    const Stop stop = g_array_index(turnings->stops, Stop, index);
    RhKlChoices *choices = &prover->choices;
    Stop next = {.board = stop.board, .reach = stop.reach, .parent = index};

    rh_kl_board_settle(&next.board, &turnings->terms, NULL);
    if (turnings->terms.draw_one)
        next.reach = rh_kl_board_talon(&next.board);
    if (!is_new(&prover->table, &next.board, next.reach))
        return;
    rh_kl_choices_list(choices, &turnings->terms, &next.board, next.reach);

    const RhKlSet waiting = next.board.bases & ~prover->layout.floor;

    for (guint i = 0; i < choices->count; i++) {
        const RhKlStep step = choices->items[i].step;

        next.offered[step.up] |= waiting & rh_kl_only(step.bit);
    }
    for (guint i = 0; i < choices->count; i++) {
        const RhKlChoice *choice = &choices->items[i];
        const RhKlSet card = rh_kl_only(choice->step.bit);

        if (!(card & waiting))
            add_stop(turnings, next, choice);
        else if (!(card & stop.offered[choice->step.up]))
            g_array_append_vals(turnings->found,
                                &(RhKlTurning){next.board, next.reach, *choice, index}, 1);
    }
    choices->count = 0;
}

void rh_kl_turnings_find(RhKlTurnings *turnings, RhKlProver *prover, const RhKlPosition *guess,
                         guint most)
{
    Stop first = {.parent = NO_STOP};

    first.reach = rh_kl_prover_load(prover, guess, &first.board);
    /* A safe card that went up unasked could turn a card in the middle of a way. */
    turnings->terms = prover->terms;
    turnings->terms.pruning &= ~RH_KL_PRUNE_SAFE_GOES_UP;
    g_array_set_size(turnings->found, 0);
    g_array_set_size(turnings->stops, 0);
    g_array_append_val(turnings->stops, first);
    for (guint i = 0; i < turnings->stops->len && turnings->found->len < most; i++) {
        if (i >= (turnings->found->len ? 8 * most : STOPS_MAX))
            break;
        visit(turnings, prover, (int)i);
    }
}

static void spell(const RhKlTurnings *turnings, RhKlChoices *choices, int index,
                  const RhKlChoice *choice, GArray *steps)
{
    Stop stop = g_array_index(turnings->stops, Stop, index);

    if (stop.parent != NO_STOP)
        spell(turnings, choices, stop.parent, &stop.choice, steps);
    rh_kl_board_settle(&stop.board, &turnings->terms, steps);
    rh_kl_choices_list(choices, &turnings->terms, &stop.board, 0);
    rh_kl_choices_spell(choices, choice, steps);
    choices->count = 0;
}

void rh_kl_turnings_spell(const RhKlTurnings *turnings, RhKlProver *prover,
                          const RhKlTurning *turning, GArray *steps)
{
    spell(turnings, &prover->choices, turning->stop, &turning->choice, steps);
}
