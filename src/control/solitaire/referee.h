/* What the card table's controller asks of a game's rules. None of it reads a hidden card. */
#pragma once

#include "draw/solitaire/terms.h"

typedef enum {
    RH_SOL_ALLOWED,
    RH_SOL_TOO_MANY, /* the cards fit, but the free cells and spaces cannot carry them */
    RH_SOL_REFUSED,
} RhSolRuling;

/* Which cards go up to the foundations. Only the first takes any that the player took back. */
typedef enum { RH_SOL_SEND_ASKED, RH_SOL_SEND_SAFE, RH_SOL_SEND_ALL } RhSolSending;

typedef enum {
    RH_SOL_FINISH_NONE,
    RH_SOL_FINISH_OFFERED, /* the win is certain, but the player may want it played another way */
    RH_SOL_FINISH_FREE,    /* certain, and it may play itself */
} RhSolFinish;

/* What the bar under the cards shows. */
typedef struct {
    gboolean scored;
    gboolean timed;
    int moves;
    int carry_limit; /* the most cards that can move together now, or 0 if there is no such limit */
    gboolean has_total; /* that runs from game to game */
    int total;
} RhSolStanding;

typedef struct {
    RhSolDescribeFunc describe;
    RhSolAutomatic usual_automatic;
    /* For any cards of a place, and any place, their own included. `why` may be NULL. */
    RhSolRuling (*judge)(const RhState *view, RhSolMove move, RhRefusal *why);
    /* For a move that is allowed, or any draw. */
    RhAction (*action_of)(const RhState *view, RhSolMove move);
    RhSolMove (*move_of)(const RhState *view, const RhAction *action);
    /* Where one click sends cards that can be lifted; RH_SOL_NOWHERE if no move is of any use. */
    int (*best_place)(const RhState *view, int from, int count);
    /* A sentence on what the lowest of such cards could lie on. May be NULL, or return NULL. */
    char *(*tell_need)(const RhState *view, int from, int count);
    /* These add actions, and stop after one that shows a new card. `finish` takes NULL too. */
    void (*send_up)(const RhState *view, RhSolSending sending, RhActions *actions);
    RhSolFinish (*finish)(const RhState *view, RhActions *actions);
    /* Whether no move makes progress; and if so, says that. */
    gboolean (*is_dead_end)(const RhState *view, RhRemark *remark);
    RhSolStanding (*standing)(const RhState *view);
} RhSolReferee;

/* A position at which the player is to act: a situation's memo. */
typedef struct {
    const RhSolReferee *referee;
    const RhState *view;
    RhSolTable table;
    gboolean can_send_up;
    gboolean can_finish;
    gboolean is_dead_end;
    RhRemark dead_end;
} RhSolTurn;

static inline gboolean rh_sol_allows(const RhSolTurn *turn, RhSolMove move)
{
    return turn->referee->judge(turn->view, move, NULL) == RH_SOL_ALLOWED;
}
