/* A situation as it would be after a response, for asking its controller what would follow. */
#pragma once

#include "control/controller.h"

typedef struct {
    const RhController *controller;
    RhFrame frame;
    RhSituation situation;
    gboolean owns_memo;
} RhSupposing;

/* Takes only the selection and `look_at` of the response. `self` must stay where it is, and
 * `situation`, which needs `can_act`, must outlive it. */
void rh_supposing_init(RhSupposing *self, const RhController *controller,
                       const RhSituation *situation, const RhResponse *response);
void rh_supposing_clear(RhSupposing *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhSupposing, rh_supposing_clear)

/* `preview` may be NULL. */
RhScene *rh_supposing_compose(const RhSupposing *self, const RhActions *preview);

/* The ids of the sprites that shake at a response, separated by spaces; NULL for none. */
char *rh_response_list_shaken(const RhController *controller, const RhSituation *situation,
                              const RhResponse *response);
