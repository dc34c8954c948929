/* What the files of the narration share. A title says what happened, in the present tense; its
 * detail says why, or what follows from it. */
#pragma once

#include "engine/language.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/explain.h"

typedef struct {
    const RhSmRules *rules;
    const RhSmState *before; /* the viewer's view, as is `after` */
    const RhSmState *after;
    const RhSmEvent *event;
    const RhAudience *audience;
    RhRemark *remark;
} RhSmTelling;

/* Titles what the event's seat does. `theirs` takes the seat's name before the other arguments. */
#define RH_SM_DEED(telling, yours, theirs, ...)                                                    \
    (rh_sm_is_you((telling)->audience, (telling)->event->seat)                                     \
         ? RH_SM_TITLE((telling)->remark, yours, ##__VA_ARGS__)                                    \
         : RH_SM_TITLE((telling)->remark, theirs,                                                  \
                       rh_audience_name((telling)->audience, (telling)->event->seat),              \
                       ##__VA_ARGS__))

/* Each takes the events of one part of the game. */
void rh_sm_tell_switching(const RhSmTelling *telling);
void rh_sm_tell_cards(const RhSmTelling *telling);
void rh_sm_tell_make_up(const RhSmTelling *telling);
void rh_sm_tell_mainline(const RhSmTelling *telling);
void rh_sm_tell_work(const RhSmTelling *telling);

/* The event's square, in its seat's Office Area. */
static inline const RhSmSquare *rh_sm_told_square(const RhSmState *view, const RhSmEvent *event)
{
    return &view->offices[event->seat].squares[event->square];
}

static inline void rh_sm_point_at_told_square(const RhSmTelling *telling)
{
    rh_sm_point_at(telling->remark,
                   rh_sm_sprite_square(telling->event->seat, telling->event->square));
}
