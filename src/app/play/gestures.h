/* Asks the controller what each gesture on the board comes to, and carries that out. */
#pragma once

#include "app/play/sender.h"

typedef struct RhGestures RhGestures;

/* It is the handler of the desk's board until it is freed. */
RhGestures *rh_gestures_new(RhDesk *desk, RhSender *sender);
void rh_gestures_free(RhGestures *self);

/* From within an input. A request may close the page, so nothing is to be touched afterwards. */
void rh_gestures_respond(RhGestures *self, const RhResponse *response);
