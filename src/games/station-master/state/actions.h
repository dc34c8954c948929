/* Station Master's actions. Arguments that a verb does not use are 0. */
#pragma once

#include "engine/action.h"
#include "games/station-master/state/state.h"

typedef enum {
    RH_SM_DO_SWITCH, /* these three are in the order of RhSmChoice */
    RH_SM_DO_DRAW,
    RH_SM_DO_AGENT,
    RH_SM_DO_END,
    RH_SM_DO_MOVE,    /* train id, square; the mask is the `via` squares */
    RH_SM_DO_DROP,    /* train id, RhSmSide, how many */
    RH_SM_DO_HOLD,    /* train id */
    RH_SM_DO_TAKE,    /* RH_SM_FROM_DECK, or a face-up place from 1 */
    RH_SM_DO_PLAY,    /* card, square if it takes one, shape if it takes one */
    RH_SM_DO_DISCARD, /* card */
    RH_SM_DO_STOCK,   /* square */
    RH_SM_DO_CLEAR,   /* square */
    RH_SM_DO_PLACE,   /* RhSmCarType, 1 if loaded */
    RH_SM_DO_PASS,
    RH_SM_DO_GRANT,
    RH_SM_DO_DENY,
    RH_SM_DO_WORK, /* square */
    RH_SM_DO_DETRAIN,
    RH_SM_DO_BOARD,
    RH_SM_VERBS,
} RhSmVerb;

enum { RH_SM_FROM_DECK = 0 };

/* RH_SM_ACTION(RH_SM_DO_END), RH_SM_ACTION(RH_SM_DO_DROP, id, RH_SM_WEST, 2) and so on. */
#define RH_SM_ACTION(...) RH_SM_ACTION_PADDED(__VA_ARGS__, 0, 0, 0, 0)
#define RH_SM_ACTION_PADDED(verb, a, b, c, ...)                                                    \
    ((RhAction){(gint16)(verb), {(gint16)(a), (gint16)(b), (gint16)(c)}, 0})

static inline RhAction rh_sm_move_via(int train, int square, RhSmSquares via)
{
    return (RhAction){RH_SM_DO_MOVE, {(gint16)train, (gint16)square, 0}, via};
}

/* ---- The game's functions of the same names (engine/game.h), without the casts ---- */

gboolean rh_sm_check(const RhSmState *view, const RhAction *action, RhRefusal *why);
void rh_sm_legal(const RhSmState *view, RhActions *actions);

/* These two also work on a view, where a card from the deck comes out as RH_UNKNOWN and dice are
 * meaningless. */
void rh_sm_apply(RhSmState *state, const RhAction *action, GArray *events);
void rh_sm_advance(RhSmState *state, GArray *events);

/* ---- What `check` and `legal` are made of. None asks whose turn it is or what it has left. ----
 */

/* Where a card that takes a square may be played in a seat's Office Area. `shape` is one of the
 * card's, or 0 if it has none. */
RhSmSquares rh_sm_card_sites(const RhSmState *view, int seat, int card, int shape);

/* Where the Freight Agent may stock, and clear. Both may include the Office card. */
RhSmSquares rh_sm_stock_sites(const RhSmState *view, int seat);
RhSmSquares rh_sm_clear_sites(const RhSmState *view, int seat);

/* Why a Facility cannot use a Laborer: the first that applies. */
typedef enum {
    RH_SM_IDLE_NOT, /* it can */
    RH_SM_IDLE_CREW_SPENT,
    RH_SM_IDLE_NO_CAR,
    RH_SM_IDLE_TRAIN, /* a train is on its square */
    RH_SM_IDLE_BOX,   /* a shipper's box is empty, or a receiver's is full */
} RhSmIdle;

RhSmIdle rh_sm_facility_idle(const RhSmRules *rules, const RhSmSquare *square);

/* The index of the standing car that a Facility is working or would take, or RH_SM_NONE. */
int rh_sm_facility_car(const RhSmRules *rules, const RhSmSquare *square);

/* The index of the coach that a Porter would take to `board`, or else to detrain, in the train on
 * a seat's Office card; or RH_SM_NONE. The boxes are not considered. */
int rh_sm_porter_coach(const RhSmState *view, int seat, gboolean board);

/* Whether such a coach is there and the boxes allow it. */
gboolean rh_sm_porter_can(const RhSmState *view, int seat, gboolean board);

/* Whether a seat has anything to assign in the Work phase, with fresh workers. */
gboolean rh_sm_has_work(const RhSmState *view, int seat);

/* The types of car that the Yard has and a train's card allows, one bit each. */
guint rh_sm_types_on_offer(const RhSmState *view, int train);
