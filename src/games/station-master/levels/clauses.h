/* A small language for positions. Clauses are separated by semicolons. The same clause can make a
 * thing so, in a position, or ask whether it is so, in a goal:
 *
 *     build sawmill B4; train 8 D3 b H* E; cars E3 t; phase switch
 *
 * Cars read from west to east, as on the text board: the initial of the type, a capital if loaded,
 * with * if worked. E is the engine. */
#pragma once

#include "engine/report.h"
#include "games/station-master/state/state.h"

typedef enum {
    /* Both */
    RH_SM_IS_TIME,    /* time N; a train placed after it was called then */
    RH_SM_IS_PHASE,   /* phase WORD; as the last clause, it starts that phase */
    RH_SM_IS_TRAIN,   /* train ID PLACE [CARS]: squares such as D2,E2, or @POSITION, or “any” */
    RH_SM_IS_CARS,    /* cars SQUARE [CARS]; as a condition, exactly these and no train */
    RH_SM_IS_LAID,    /* lay SQUARES SHAPE */
    RH_SM_IS_BUILT,   /* build CARD SQUARES */
    RH_SM_IS_LOADS,   /* loads SQUARE N, in a Facility's box or the Office's outbound one */
    RH_SM_IS_IN_HAND, /* hand CARD */
    /* Positions only */
    RH_SM_IS_SEAT,    /* seat N: whose Office the clauses after it speak of */
    RH_SM_IS_MOVES,   /* moves N, in a Switch turn */
    RH_SM_IS_LIFTED,  /* lift SQUARES */
    RH_SM_IS_STEP,    /* step SQUARE N: Laborers spent on a Facility's car */
    RH_SM_IS_FACE_UP, /* face-up CARD, in the next place */
    RH_SM_IS_BOOKED,  /* book ID STAGE */
    /* Conditions only; they speak of seat 0 */
    RH_SM_IS_READY,   /* ready ID: nothing of its own keeps it from highballing */
    RH_SM_IS_GONE,    /* gone ID: it has left the Office behind */
    RH_SM_IS_MOVING,  /* turn ID: it is being made up, or taking its Mainline turn */
    RH_SM_IS_LISTED,  /* listed ID: it is on the timetable */
    RH_SM_IS_CALLED,  /* called ID: it waits for a tray */
    RH_SM_IS_REVENUE, /* revenue N, or more */
    RH_SM_CLAUSE_KINDS,
} RhSmClauseKind;

typedef struct {
    RhSmClauseKind kind;
    RhSmSquares squares; /* all of them for “any”; none for a position */
    int number;          /* a position, a phase or a shape too */
    int train;
    int card;
    int car_count;
    int cars_west; /* of the engine; RH_SM_NONE if none is given */
    RhSmCar cars[RH_SM_MAX_CARS];
} RhSmClause;

/* Arrays of RhSmClause. The error quotes the clause at fault. A position that is read is one that
 * rh_sm_arrange() can lay out. */
GArray *rh_sm_clauses_read(const RhSmRules *rules, const char *text, GError **error);
GArray *rh_sm_position_read(const RhSmRules *rules, const char *text, GError **error);

/* Lays a position out on a blank state. FALSE if a clause does not fit what came before it. */
gboolean rh_sm_arrange(RhSmState *state, const GArray *position);

/* Makes `state` the position of a text that is part of the program. */
void rh_sm_sketch(const RhSmRules *rules, const char *text, RhSmState *state);

gboolean rh_sm_clause_holds(const RhSmState *view, const RhSmClause *clause);
gboolean rh_sm_clauses_hold(const RhSmState *view, const GArray *conditions);

/* No fewer Moves than this can make them hold. One Move lowers it by one at most. */
int rh_sm_clauses_distance(const RhSmState *view, const GArray *conditions);

/* Adds a remark for each condition on cars or trains that does not hold yet. */
void rh_sm_clauses_tell_unmet(const RhSmState *view, const GArray *conditions, GArray *remarks);

static inline const RhSmClause *rh_sm_clause_at(const GArray *clauses, guint index)
{
    return &g_array_index(clauses, RhSmClause, index);
}

static inline int rh_sm_clause_square(const RhSmClause *clause)
{
    return __builtin_ctzll(clause->squares);
}
