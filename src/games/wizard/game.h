/* Wizard, the trick-taking game; docs/rules/wizard.md. The functions are RhGame's. */
#pragma once

#include "engine/career.h"
#include "games/wizard/state.h"

extern const RhGame rh_wz_game;

/* events.c */
extern const RhEventType rh_wz_event_types[RH_WZ_EVENT_TYPES];
gboolean rh_wz_fold(RhState *state, const RhEvent *event);
const char *rh_wz_audit(const RhState *state);

/* rules.c */
void rh_wz_set_up(RhState *state, RhChance chance, GArray *events);
gboolean rh_wz_check(const RhState *view, const RhAction *action, RhRefusal *why);
void rh_wz_legal(const RhState *view, RhActions *actions);
void rh_wz_apply(RhState *state, const RhAction *action, GArray *events);
void rh_wz_advance(RhState *state, GArray *events);

/* knowledge.c */
void rh_wz_conceal(RhState *state, int viewer);
void rh_wz_redact(const RhState *before, int viewer, RhEvent *event);
void rh_wz_sample(RhState *view, RhRng *rng);

/* The cards that are neither in a hand that a view shows, nor turned up, nor played. */
RhWzSet rh_wz_unseen(const RhWzState *view);

/* Whether those can fill the concealed hands, given the suits that each has failed to follow. */
gboolean rh_wz_can_be_dealt(const RhWzState *view);

/* Deals the hands that a view conceals into a copy of its round, keeping to the known voids. */
void rh_wz_guess_hands(const RhWzState *view, RhRng *rng, RhWzRound *round);

/* narrate.c */
void rh_wz_narrate(const RhState *view, const RhEvent *event, const RhAudience *audience,
                   RhRemark *remark);

/* telling.c */
void rh_wz_blocked(const RhState *view, const RhAudience *audience, GArray *remarks);
void rh_wz_moment(const RhState *view, RhRemark *remark);
void rh_wz_outcome(const RhState *view, RhOutcome *outcome);
void rh_wz_result(const RhState *view, const RhAudience *audience, RhRemark *remark);
void rh_wz_count_up(const RhState *view, int seat, RhCounters *counters);

/* describe.c */
void rh_wz_describe(const RhState *view, const RhAudience *audience, GString *text);

/* How a seat stands with its bid, in a few words, such as "1 of 2". */
RhWzWord rh_wz_progress(const RhWzState *view, int seat);

extern const RhCareer rh_wz_career;
