/* A drill goes through the player's own mistakes. Each is set as a hidden variation that starts at
 * the decision; when the turn is over it is judged, and any choice nearly as good is accepted.
 * Emits "changed" whenever its stage does. */
#pragma once

#include "review/review.h"

typedef enum {
    RH_DRILL_ASKING,
    RH_DRILL_JUDGING,
    RH_DRILL_RIGHT,
    RH_DRILL_WRONG,
    RH_DRILL_DONE,
} RhDrillStage;

typedef struct {
    RhDrillStage stage;
    guint number; /* of the mistake at hand, from 1 */
    guint count;
    guint solved; /* without the answer */
    gboolean revealed;
    const RhFinding *finding;
    RhAssessment assessment; /* of a choice that is right or wrong */
} RhDrillStatus;

#define RH_TYPE_DRILL (rh_drill_get_type())
G_DECLARE_FINAL_TYPE(RhDrill, rh_drill, RH, DRILL, GObject)

/* Whether a finding is a move that a person made, and so can make again. */
gboolean rh_drill_can_set(const RhFinding *finding, RhDocument *document);

/* A seat's RhFinding that were knowable and can be set, the dearest first. */
GPtrArray *rh_drill_choose(const RhReviewReport *report, RhDocument *document, int seat);

/* Sets the first of some findings of the main line's review. NULL if there are none. */
RhDrill *rh_drill_new(RhDocument *document, RhReview *review, GPtrArray *findings);

const RhDrillStatus *rh_drill_get_status(RhDrill *self);

/* As their namesakes in review/tutoring.h, for the attempt on the board. */
void rh_drill_list_aims(RhDrill *self, RhTurnAims *aims);
gboolean rh_drill_get_step(RhDrill *self, RhActions *step, RhRemark *words);

void rh_drill_retry(RhDrill *self);

/* Sets the mistake again, as one that the player has been shown the answer to. */
void rh_drill_reveal(RhDrill *self);

void rh_drill_next(RhDrill *self);
