/* Private to the review: where a game was lost, for an evaluator that deals in proofs. Every
 * position before a winnable one is winnable, and every one after a lost one is lost, so a few deep
 * searches settle a whole line. */
#pragma once

#include "review/turns.h"

/* By the index of a turn, the end of the line included. Those between the two are not settled. */
typedef struct {
    guint winnable; /* how many are known to be, from the first on */
    guint lost;     /* the first that is proven to be, or the number of turns */
} RhProof;

RhProof rh_review_prove(const RhLine *line, GArray *turns, RhSearch *search);

static inline RhVerdict rh_proof_verdict(const RhProof *proof, guint turn)
{
    if (turn < proof->winnable)
        return RH_VERDICT_WINNABLE;
    return turn < proof->lost ? RH_VERDICT_UNKNOWN : RH_VERDICT_UNWINNABLE;
}
