/* The ways forward from a position: each is the shortest line to one step of progress. */
#pragma once

#include "games/klondike/state/position.h"

enum { RH_KL_WAY_MAX = 96 };

typedef enum {
    RH_KL_GAIN_TURN_UP,    /* a face-down card turns up */
    RH_KL_GAIN_FROM_WASTE, /* a card leaves the stock and the waste for good */
    RH_KL_GAIN_SEND_UP,    /* only that the foundations hold more cards than ever */
} RhKlGain;

typedef struct {
    RhKlGain gain;
    int cost;    /* lower for a way that a player would try sooner; each move made lowers it */
    guint draws; /* the moves start with this many */
    guint count;
    RhKlMove moves[RH_KL_WAY_MAX]; /* the last one makes the gain */
    RhKlPosition after;
} RhKlWay;

/* Replaces `ways`, an array of RhKlWay, with the cheapest first. `most_up` is the most cards that
 * the foundations have held. Unknown cards are never played. Returns FALSE in the rare position
 * with too many ways to shuffle cards about, where the longest lines may be missing. */
gboolean rh_kl_ways_find(const RhKlPosition *position, int most_up, GArray *ways);

GArray *rh_kl_ways_new(void);

/* The start of a legal line, an array of RhKlMove, up to its first gain. */
RhKlWay rh_kl_way_from_line(const RhKlPosition *position, const GArray *line);

/* Equal for positions of one game that differ only in which of two twins a run lies on, or in
 * which pile a king stands. */
guint64 rh_kl_position_class(const RhKlPosition *position);

/* A card that is safe to send up and has no bit in `except`, lowest first; or RH_KL_NO_CARD. */
RhKlCard rh_kl_safe_card(const RhKlPosition *position, guint64 except);

/* How many draws bring the talon's card at `index` to the top of the waste; −1 if none do. */
int rh_kl_draws_to_reach(const RhKlPosition *position, int index);
