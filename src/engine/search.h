/* What bots, hints, solvers and reviews are given, and what they answer. Budgets are in nodes, so
 * that an answer is the same on every computer. */
#pragma once

#include "engine/action.h"
#include "engine/report.h"
#include "engine/rng.h"
#include "engine/tutor.h"

#include <json-glib/json-glib.h>

typedef enum {
    RH_VERDICT_UNKNOWN,
    RH_VERDICT_WINNABLE,   /* comes with a line that wins */
    RH_VERDICT_UNWINNABLE, /* proven */
} RhVerdict;

typedef struct {
    RhRng rng;      /* the searcher's own, never the game's */
    guint64 budget; /* in nodes; 0 for the searcher's usual effort */
    /* Optional. Polled every few milliseconds; once it is TRUE the answer no longer matters. */
    gboolean (*stop)(void *data);
    void *stop_data;
    const void *checkpoint; /* of the bot that is deciding */
    int grade;              /* how many hints were given here before this one */
    /* What a review has settled already, so that an evaluator need not search for it: of the
     * position at hand, and of the one after the turn that is judged. */
    RhVerdict before;
    RhVerdict after;
} RhSearch;

static inline gboolean rh_search_stopped(const RhSearch *search)
{
    return search->stop && search->stop(search->stop_data);
}

/* One entry of a file given to `solve`. */
typedef struct {
    char *id;
    JsonNode *content; /* as the game's `load` takes it; NULL if the entry is bad */
    char *fault;       /* why it is bad, with its line */
} RhProblem;

/* An empty array of RhProblem that frees what its entries hold. */
GArray *rh_problems_new(void);

/* A kind of mistake. All three texts are static. */
typedef struct {
    const char *id;     /* stable, since profiles keep it; NULL ends a list */
    const char *label;  /* such as "Cars left undelivered"; marked with N_() */
    const char *advice; /* a sentence on how to avoid it, true of any position; marked with N_() */
} RhCause;

/* How far a seat has come towards a win, in the evaluator's `unit`. */
typedef struct {
    int reached;
    int needed;
} RhGoal;

/* The verdict on one turn. */
typedef struct {
    double cost;        /* outlook lost against `better`; 0 if nothing was */
    double noise;       /* the standard error of `cost` */
    gboolean hindsight; /* the seat could not have known */
    RhActions better;   /* legal from the start of the turn */
    /* In the game's words, such that a player can check it. The title says in a short line what
     * went wrong, and does not give the better move away. */
    RhRemark reason;
    char instead[256];    /* the better move, in a short line */
    const RhCause *cause; /* one of the evaluator's, or NULL */
} RhJudgement;

static inline void rh_judgement_clear(RhJudgement *judgement)
{
    rh_actions_clear(&judgement->better);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhJudgement, rh_judgement_clear)

/* What a game brings to Study. Only `evaluate` is required. The same search seed gives the same
 * answer. Each function takes a view, unless `sees_all` is set. */
typedef struct {
    int version;       /* raise it whenever an answer changes: cached reviews depend on it */
    const char *label; /* what the outlook measures, marked with N_() */
    const char *unit;  /* of a score or a goal, in the plural; marked with N_() */
    gboolean chance;   /* the outlook is a probability, not a score */
    gboolean sees_all;
    gboolean judges_levels; /* it knows their goals; if not, the window reviews no level */
    /* The least cost of each grade. */
    double inaccuracy;
    double mistake;
    double blunder;
    const RhCause *causes;
    /* If not 0, the only fault is the move after which no line wins. The review finds it with the
     * game's solver, in searches of at most this many nodes, and has only that move judged. */
    guint64 proof_budget;

    /* The outlook of `seat` at a decision or at the end. If `best` is given and `seat` is to act,
     * it gets the best turn found. */
    double (*evaluate)(const RhState *view, int seat, RhSearch *search, RhActions *best);

    /* Whether the decision at hand starts a turn. Without this, every action is a turn. */
    gboolean (*starts_turn)(const RhState *view);
    const RhTutor *tutor; /* needed with `starts_turn` */

    /* Judges the turn that the seat to act `played` from here, which may be unfinished. Without
     * this, it is compared with the `best` of `evaluate` over the same sampled states. */
    void (*judge)(const RhState *view, const RhActions *played, RhSearch *search,
                  RhJudgement *judgement);

    /* Where the board shows a legal action: one sprite, or two for a move from the first to the
     * second, in the `pieces` of a zeroed remark. It adds none for an action that has no place. */
    void (*point)(const RhState *view, const RhAction *action, RhRemark *remark);

    /* FALSE if no fixed amount wins this game. */
    gboolean (*goal)(const RhState *view, int seat, RhGoal *goal);

    /* Whether a better line from `start` has shown what it gains by `now`. Without this, it is
     * played to the end of the game. */
    gboolean (*has_paid_off)(const RhState *start, const RhState *now);
} RhEvaluator;
