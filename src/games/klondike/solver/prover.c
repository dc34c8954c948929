#include "games/klondike/solver/prover.h"

#include "games/klondike/solver/order.h"

enum {
    POLL_NODES = 1 << 13,
    FIRST_RELAXATION = 200, /* nodes spent under a board before it is tried as draw one */
};

/* The table holds, for a board, SEARCHED and the talon cards that no winning line takes next. */
#define SEARCHED (RH_KL_ALL + 1)
#define LOST (SEARCHED | RH_KL_ALL)
/* Boards tried as draw one have keys of their own, and their wins are kept too. */
#define RELAXED_KEY ((guint64)1 << 63)
#define RELAXED_WIN ((RhKlSet)1)

void rh_kl_prover_init(RhKlProver *prover)
{
    *prover = (RhKlProver){.terms = {&prover->layout, RH_KL_PRUNE_ALL}};
    rh_kl_choices_init(&prover->choices);
}

void rh_kl_prover_clear(RhKlProver *prover)
{
    rh_kl_choices_clear(&prover->choices);
    rh_kl_table_clear(&prover->table);
}

void rh_kl_prover_watch(RhKlProver *prover, const RhSearch *search)
{
    prover->search = search;
    prover->nodes = 0;
    prover->next_poll = 0;
    prover->stopped = FALSE;
}

RhKlSet rh_kl_prover_load(RhKlProver *prover, const RhKlPosition *position, RhKlBoard *board)
{
    rh_kl_table_empty(&prover->table);
    prover->terms.draw_one = rh_kl_talon_is_at_hand(position);
    prover->rng = rh_rng_seeded(0);
    return rh_kl_board_init(board, &prover->layout, position);
}

static gboolean is_spent(RhKlProver *prover)
{
    if (prover->nodes >= prover->next_poll) {
        prover->next_poll = prover->nodes + POLL_NODES;
        prover->stopped = prover->stopped || rh_search_stopped(prover->search);
    }
    return prover->stopped || prover->nodes >= prover->limit;
}

static gboolean is_going(const RhKlProver *prover)
{
    return !prover->won && !prover->spent;
}

/* Whether some card stays face down even if every card once seen is at hand for good, and a host
 * is taken only by a twin that lies on it now. */
static gboolean is_deadlocked(const RhKlLayout *layout, const RhKlBoard *board)
{
    RhKlSet seen = board->up | board->loose | board->bases | rh_kl_board_talon(board);
    RhKlSet bases = board->bases;

    while (bases & ~layout->floor) {
        const RhKlSet up = RH_KL_ALL & ~rh_kl_and_higher_in_suit(RH_KL_ALL & ~seen);
        const RhKlSet one_host = (seen | rh_kl_twins(seen)) >> 4;
        const RhKlSet two_hosts = (seen & rh_kl_twins(seen)) >> 4;
        const RhKlSet crowded = rh_kl_twins(board->loose & ~up);
        RhKlSet leaving = bases & (up | RH_KL_KINGS | two_hosts | (one_host & ~crowded));

        if (!leaving)
            return TRUE;
        for (bases ^= leaving; leaving; leaving &= leaving - 1)
            bases |= layout->under[rh_kl_lowest(leaving)];
        seen |= bases;
    }
    return FALSE;
}

/* Only a card that takes a host from its twin can bring a deadlock about. */
static gboolean may_have_deadlocked(const RhKlProver *prover, const RhKlBoard *board, int depth)
{
    if (depth == 0)
        return TRUE;

    const RhKlSet card = rh_kl_only(prover->path[depth - 1].step.bit);

    return (rh_kl_twins(card & board->loose) &
            ~(board->up | board->loose | rh_kl_board_talon(board))) != 0;
}

static void rate_choices(RhKlProver *prover, const RhKlBoard *board, RhKlSet reach, guint first)
{
    RhKlChoice *choices = prover->choices.items + first;
    const guint count = prover->choices.count - first;

    rh_kl_choices_rate(choices, count, &prover->layout, board, reach);
    for (guint i = 0; prover->noise && i < count; i++)
        choices[i].merit += (gint16)rh_rng_below(&prover->rng, prover->noise);
}

static RhKlSet explore(RhKlProver *prover, RhKlBoard *board, RhKlSet reach, int depth);

static gboolean is_lost_in_draw_one(RhKlProver *prover, RhKlBoard board, guint64 effort, int depth)
{
    const guint64 limit = prover->limit;

    prover->limit = MIN(limit, prover->nodes + effort);
    prover->terms.draw_one = prover->relaxed = TRUE;
    board.key %= RH_KL_KEY_OF_PASS;
    explore(prover, &board, 0, depth);

    const gboolean lost = is_going(prover);

    prover->won = prover->spent = FALSE;
    prover->terms.draw_one = prover->relaxed = FALSE;
    prover->limit = limit;
    return lost;
}

static gboolean may_relax(const RhKlProver *prover)
{
    return !prover->terms.draw_one && prover->terms.pruning & RH_KL_PRUNE_DRAW_ONE_FIRST;
}

/* Returns the talon cards that the choice gives no hope of taking next. */
static RhKlSet try_choice(RhKlProver *prover, const RhKlBoard *board, RhKlSet reach, int depth)
{
    const RhKlChoice *choice = &prover->path[depth];
    const int bit = choice->step.bit;
    RhKlBoard next = *board;

    rh_kl_choice_make(choice, &prover->layout, &next);
    if (board->bases & rh_kl_only(bit))
        return explore(prover, &next, reach, depth + 1);
    explore(prover, &next, rh_kl_board_reach(&next, &prover->layout, bit), depth + 1);
    return LOST;
}

/* Under a limit, turning the waste over is a move of its own. It needs no place in the path, as a
 * line turns the waste over whenever it must. */
static void try_next_pass(RhKlProver *prover, RhKlBoard board, int depth)
{
    if (rh_kl_board_passes(&board) < 2 || !rh_kl_board_talon(&board) || !is_going(prover))
        return;
    board.key -= RH_KL_KEY_OF_PASS;
    explore(prover, &board, rh_kl_board_fresh_reach(&board, &prover->layout), depth);
}

static RhKlSet try_choices(RhKlProver *prover, const RhKlBoard *board, RhKlSet reach, int depth)
{
    RhKlChoices *choices = &prover->choices;
    const guint first = choices->count;
    const guint64 start = prover->nodes;
    const RhKlSet useful = rh_kl_choices_list(choices, &prover->terms, board, reach);
    const RhKlSet useless = prover->terms.pruning & RH_KL_PRUNE_USELESS_TALON ? ~useful : 0;
    RhKlSet hopeless = LOST & (SEARCHED | reach | useless);
    guint64 patience = may_relax(prover) ? FIRST_RELAXATION : G_MAXUINT64;

    prover->nodes += choices->variant_count;
    if (choices->count > first + 1)
        rate_choices(prover, board, reach, first);
    while (choices->count > first && is_going(prover)) {
        const guint64 spent = prover->nodes - start;

        if (spent >= patience) {
            patience = 4 * spent;
            if (is_lost_in_draw_one(prover, *board, spent, depth)) {
                choices->count = first;
                return LOST;
            }
        }
        prover->path[depth] = rh_kl_choices_pop_best(choices, first);
        hopeless &= try_choice(prover, board, reach, depth);
    }
    choices->count = first;
    try_next_pass(prover, *board, depth);
    return hopeless;
}

/* Looks for a win whose next card from the talon is in `reach`. Unless the attempt ends, it returns
 * the table's value for the board, which then includes all of `reach`. */
static RhKlSet explore(RhKlProver *prover, RhKlBoard *board, RhKlSet reach, int depth)
{
    rh_kl_board_settle(board, &prover->terms, NULL);

    const RhKlSet talon = rh_kl_board_talon(board);
    const guint64 key = board->key | (prover->relaxed ? RELAXED_KEY : 0);
    const RhKlSet known = rh_kl_table_find(&prover->table, key);
    const RhKlSet untried = (prover->terms.draw_one ? talon : reach) & ~known;
    const gboolean all_shown = !(board->bases & ~prover->layout.floor);

    if (known == RELAXED_WIN || (all_shown && (prover->terms.draw_one || !talon))) {
        prover->won = TRUE;
        prover->path_length = depth;
        return 0;
    }
    if (known && !untried)
        return known;
    if (!known && prover->terms.pruning & RH_KL_PRUNE_DEADLOCK &&
        may_have_deadlocked(prover, board, depth) && is_deadlocked(&prover->layout, board))
        return LOST;
    if (is_spent(prover)) {
        prover->spent = TRUE;
        return 0;
    }

    const RhKlSet hopeless = known | try_choices(prover, board, untried, depth);

    if (is_going(prover))
        rh_kl_table_store(&prover->table, key, hopeless);
    else if (prover->won && prover->relaxed)
        rh_kl_table_store(&prover->table, key, RELAXED_WIN);
    return hopeless;
}

RhVerdict rh_kl_prover_attempt(RhKlProver *prover, const RhKlBoard *board, RhKlSet reach,
                               guint64 effort, guint32 noise)
{
    RhKlBoard start = *board;

    prover->limit = prover->nodes + effort;
    prover->noise = noise;
    prover->won = prover->spent = FALSE;
    /* An attempt seldom gets back to its first board, so that one is relaxed beforehand. */
    if (noise && may_relax(prover) && is_lost_in_draw_one(prover, start, effort / 2, 0))
        return RH_VERDICT_UNWINNABLE;
    explore(prover, &start, reach, 0);
    if (prover->spent)
        return RH_VERDICT_UNKNOWN;
    return prover->won ? RH_VERDICT_WINNABLE : RH_VERDICT_UNWINNABLE;
}

RhKlBoard rh_kl_prover_spell(RhKlProver *prover, RhKlBoard board, const RhKlChoice *path,
                             int length, GArray *steps)
{
    for (int i = 0; i < length; i++) {
        rh_kl_board_settle(&board, &prover->terms, steps);
        rh_kl_choices_list(&prover->choices, &prover->terms, &board, 0);
        rh_kl_choices_spell(&prover->choices, &path[i], steps);
        rh_kl_choice_make(&path[i], &prover->layout, &board);
    }
    prover->choices.count = 0;
    return board;
}
