#include "games/klondike/solver/order.h"

enum { PASSED = 30 };

/* What a player would notice about a board. */
typedef struct {
    RhKlSet talon;
    RhKlSet hidden;
    RhKlSet shown;
    RhKlSet waiting; /* bases on face-down cards */
    RhKlSet safe;
    RhKlSet nearly_safe;
    RhKlSet playable;
    RhKlSet openers; /* talon cards that would let a waiting base move */
    RhKlSet feeders; /* talon cards that would take an opener */
    RhKlSet reach;
} Survey;

static Survey survey(const RhKlLayout *layout, const RhKlBoard *board, RhKlSet reach)
{
    const RhKlSet welcome = rh_kl_board_welcome(board, rh_kl_board_bare(board));
    Survey seen = {
        .talon = rh_kl_board_talon(board),
        .shown = board->loose | board->bases,
        .waiting = board->bases & ~layout->floor,
        .safe = rh_kl_safe(board->up),
        .playable = welcome | rh_kl_needed(board->up),
        .reach = reach,
    };

    seen.hidden = RH_KL_ALL & ~(seen.talon | seen.shown | board->up);
    seen.nearly_safe = seen.safe << 4;
    seen.openers = rh_kl_hosts(seen.waiting & ~welcome) & seen.talon;
    seen.feeders = rh_kl_hosts(seen.openers & ~welcome) & seen.talon;
    return seen;
}

static inline int worth(RhKlSet cards, int points)
{
    return cards ? points : 0;
}

static int rate_turning(const Survey *seen, RhKlSet card, gboolean up)
{
    if (up)
        return 274 + worth(card & seen->nearly_safe, 22);
    return 192 + worth(card & RH_KL_KINGS, 66) + worth(rh_kl_twins(card) & seen->hidden, -25) +
           worth(rh_kl_twins(card) & seen->talon, 13);
}

static int rate_emptying(const Survey *seen, gboolean up)
{
    return (up ? -5 : 107) + worth(seen->waiting & RH_KL_KINGS, -25) +
           worth((seen->openers | seen->feeders) & RH_KL_KINGS, 46);
}

static int rate_talon_up(const Survey *seen, RhKlSet card)
{
    const RhKlSet next = rh_kl_next_in_suit(card);

    return 33 + worth(card & seen->safe, 219) + worth(card & seen->nearly_safe, -3) +
           worth(next & seen->waiting, 73) + worth(next & seen->shown, -44) +
           worth(next & seen->hidden, -79) +
           worth(rh_kl_next_in_suit(next & ~seen->hidden) & seen->waiting, 87);
}

static int rate_talon_to_pile(const Survey *seen, RhKlSet card)
{
    const RhKlSet twin = rh_kl_twins(card);

    return worth(card & seen->openers, 164) + worth(card & seen->feeders, 53) +
           worth(twin & seen->waiting, -53) + worth(twin & seen->hidden, -85) +
           worth(twin & seen->talon, 85) + worth(card & RH_KL_KINGS, 15) +
           worth(card & rh_kl_hosts(seen->hidden), -43) +
           worth(card & rh_kl_hosts(seen->talon), -46) + 5 * rh_kl_lowest(card) / 16;
}

/* Taking a card changes which others can be reached. */
static int rate_new_reach(const Survey *seen, const RhKlLayout *layout, RhKlBoard board,
                          RhKlStep step)
{
    const RhKlSet card = rh_kl_only(step.bit);

    rh_kl_board_commit(&board, layout, step);

    const RhKlSet reach = rh_kl_board_reach(&board, layout, step.bit);
    const RhKlSet playable =
        rh_kl_board_welcome(&board, rh_kl_board_bare(&board)) | rh_kl_needed(board.up);
    const RhKlSet keys = seen->openers | seen->feeders | seen->safe;
    const RhKlSet lost = seen->reach & seen->playable & ~(reach | card);
    /* Under a limit, the cards that are drawn past may never come again. */
    const int passed = rh_kl_board_passes(&board)
                           ? __builtin_popcountll(seen->reach & ~layout->later[step.bit])
                           : 0;

    return -PASSED * passed - 5 * layout->depth[step.bit] / 4 + worth(reach & playable, 71) +
           worth(reach & playable & keys, 52) + worth(lost, 14) + worth(lost & keys, -70) +
           worth(reach & playable & ~seen->reach, 18) +
           worth(seen->reach & seen->playable & layout->later[step.bit], -8);
}

void rh_kl_choices_rate(RhKlChoice *choices, guint count, const RhKlLayout *layout,
                        const RhKlBoard *board, RhKlSet reach)
{
    const Survey seen = survey(layout, board, reach);

    for (RhKlChoice *choice = choices; choice < choices + count; choice++) {
        const RhKlStep step = choice->step;
        const RhKlSet card = rh_kl_only(step.bit);
        int merit = 4 * choice->distance;

        if (card & seen.waiting)
            merit += rate_turning(&seen, card, step.up) + 24 * layout->depth[step.bit];
        else if (card & board->bases)
            merit += rate_emptying(&seen, step.up);
        else
            merit += (step.up ? rate_talon_up(&seen, card) : rate_talon_to_pile(&seen, card)) +
                     rate_new_reach(&seen, layout, *board, step);
        choice->merit = (gint16)merit;
    }
}
