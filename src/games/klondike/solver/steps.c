#include "games/klondike/solver/steps.h"

#include <string.h>

enum { ILLEGAL = -1 };

/* A board that also knows how far the stock has been turned. */
typedef struct {
    RhKlBoard board;
    const RhKlLayout *layout;
    int draw;
    int waste;
    int passes;
} Replay;

static RhKlStep *step_at(const GArray *steps, guint index)
{
    return &g_array_index(steps, RhKlStep, index);
}

guint rh_kl_steps_find(const GArray *steps, guint first, int bit)
{
    while (first < steps->len && step_at(steps, first)->bit != bit)
        first++;
    return first;
}

static Replay start_replay(RhKlLayout *layout, const RhKlPosition *start)
{
    Replay replay = {.layout = layout,
                     .draw = start->draw,
                     .waste = start->waste_count,
                     .passes = start->passes};

    rh_kl_board_init(&replay.board, layout, start);
    return replay;
}

/* Draws until a talon card is on top of the waste, and returns how often. `place` counts from 1. */
static int draw_to(Replay *replay, int place, int count)
{
    const int draw = replay->draw;
    const int ahead = place - replay->waste;

    if (ahead >= 0 && (ahead % draw == 0 || place == count))
        return (ahead + draw - 1) / draw;
    if (place % draw || replay->passes == 1)
        return ILLEGAL;
    replay->passes -= replay->passes > 0;
    return (count - replay->waste + draw - 1) / draw + 1 + place / draw;
}

static gboolean piles_allow(const RhKlBoard *board, RhKlStep step)
{
    const RhKlSet bare = rh_kl_board_bare(board);
    const RhKlSet talon = rh_kl_board_talon(board);
    const RhKlSet to_foundation =
        rh_kl_needed(board->up) & (talon | (bare & (board->loose | board->bases)));
    const RhKlSet to_pile =
        rh_kl_board_welcome(board, bare) & (talon | board->bases | rh_kl_tops(board->up));

    return ((step.up ? to_foundation : to_pile) & rh_kl_only(step.bit)) != 0;
}

/* Returns the draws that the step took. */
static int play(Replay *replay, RhKlStep step)
{
    const RhKlSet talon = rh_kl_board_talon(&replay->board);
    int draws = 0;

    if (!piles_allow(&replay->board, step))
        return ILLEGAL;
    if (talon & rh_kl_only(step.bit)) {
        const int place = __builtin_popcountll(talon & ~replay->layout->later[step.bit]);

        draws = draw_to(replay, place, __builtin_popcountll(talon));
        replay->waste = place - 1;
    }
    rh_kl_board_play(&replay->board, replay->layout, step);
    return draws;
}

/* The draws that the steps from `first` on take, leaving out the two at `skip` and `skip_too`. */
static int cost(Replay replay, const GArray *steps, guint first, guint skip, guint skip_too)
{
    int total = 0;

    for (guint i = first; i < steps->len; i++) {
        const int draws = i == skip || i == skip_too ? 0 : play(&replay, *step_at(steps, i));

        if (draws == ILLEGAL)
            return ILLEGAL;
        total += draws;
    }
    return total;
}

static void finish(Replay replay, GArray *steps)
{
    for (guint i = 0; i < steps->len; i++)
        play(&replay, *step_at(steps, i));
    for (RhKlSet left = RH_KL_ALL & ~replay.board.up; left; left &= left - 1) {
        const RhKlStep step = {(guint8)rh_kl_lowest(left), TRUE};

        g_array_append_val(steps, step);
    }
}

/* Tries to make one step, or none, of the step at `first` and the same card's next. */
static gboolean merge(const Replay *before, GArray *steps, guint first)
{
    const RhKlStep step = *step_at(steps, first);
    const guint second = rh_kl_steps_find(steps, first + 1, step.bit);

    if (second == steps->len)
        return FALSE;
    if ((before->board.loose | before->board.up) & rh_kl_only(step.bit)) {
        if (cost(*before, steps, first, first, second) == ILLEGAL)
            return FALSE;
        g_array_remove_index(steps, second);
        g_array_remove_index(steps, first);
        return TRUE;
    }

    const int limit = cost(*before, steps, first, G_MAXUINT, G_MAXUINT);
    const guint dropped[] = {second, first};

    *step_at(steps, first) = *step_at(steps, second);
    for (gsize i = 0; i < G_N_ELEMENTS(dropped); i++) {
        const int draws = cost(*before, steps, first, dropped[i], G_MAXUINT);

        if (draws != ILLEGAL && draws <= limit) {
            g_array_remove_index(steps, dropped[i]);
            return TRUE;
        }
    }
    *step_at(steps, first) = step;
    return FALSE;
}

static void drop_detours(const Replay *start, GArray *steps)
{
    for (guint before = G_MAXUINT; steps->len < before;) {
        Replay replay = *start;

        before = steps->len;
        for (guint i = 0; i < steps->len;)
            if (!merge(&replay, steps, i))
                play(&replay, *step_at(steps, i++));
    }
}

/* The step from `first` on that takes the fewest draws now, and spoils nothing by coming first.
 * A card comes down no sooner than it must. */
static guint nearest_step(const Replay *replay, const GArray *steps, guint first)
{
    const int limit = cost(*replay, steps, first, G_MAXUINT, G_MAXUINT);
    RhKlSet passed = replay->board.up & ~rh_kl_only(step_at(steps, first)->bit);
    guint nearest = first;
    int fewest = G_MAXINT;

    for (guint i = first; i < steps->len && fewest > 0; i++) {
        const RhKlStep step = *step_at(steps, i);
        Replay after = *replay;
        const int draws = passed & rh_kl_only(step.bit) ? ILLEGAL : play(&after, step);

        passed |= rh_kl_only(step.bit);
        if (draws == ILLEGAL || draws >= fewest)
            continue;

        const int rest = cost(after, steps, first, i, G_MAXUINT);

        if (rest != ILLEGAL && draws + rest <= limit) {
            nearest = i;
            fewest = draws;
        }
    }
    return nearest;
}

static void reorder(Replay replay, GArray *steps)
{
    for (guint i = 0; i < steps->len; i++) {
        const guint nearest = nearest_step(&replay, steps, i);
        const RhKlStep step = *step_at(steps, nearest);

        memmove(step_at(steps, i + 1), step_at(steps, i), (nearest - i) * sizeof step);
        *step_at(steps, i) = step;
        play(&replay, step);
    }
}

void rh_kl_steps_polish(GArray *steps, const RhKlPosition *start)
{
    RhKlLayout layout;
    const Replay replay = start_replay(&layout, start);

    finish(replay, steps);
    drop_detours(&replay, steps);
    reorder(replay, steps);
    drop_detours(&replay, steps);
}

/* Whether the step sends up a loose card that may yet be wanted, and no later step needs that. */
static gboolean is_needless_risk(Replay replay, const GArray *steps, guint index)
{
    for (guint i = 0; i < index; i++)
        play(&replay, *step_at(steps, i));

    const RhKlSet risky = replay.board.loose & ~rh_kl_safe(replay.board.up);

    return risky & rh_kl_only(step_at(steps, index)->bit) &&
           cost(replay, steps, index + 1, G_MAXUINT, G_MAXUINT) != ILLEGAL;
}

void rh_kl_steps_trim(GArray *steps, const RhKlPosition *start)
{
    RhKlLayout layout;
    const Replay replay = start_replay(&layout, start);

    drop_detours(&replay, steps);
    for (guint i = steps->len; i-- > 0;)
        if (is_needless_risk(replay, steps, i))
            g_array_remove_index(steps, i);
}
