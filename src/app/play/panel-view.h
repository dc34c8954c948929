/* Shows the controller's panel whenever the situation changes. Widgets are kept from one panel to
 * the next, so that the keyboard focus is too. */
#pragma once

#include "app/play/desk.h"

typedef struct RhPanelView RhPanelView;

/* The body goes in `place`, and an alert in `alert_place`, which shows only then. */
RhPanelView *rh_panel_view_new(RhDesk *desk, AdwBin *place, AdwBin *alert_place);
void rh_panel_view_free(RhPanelView *self);

/* The one on show. */
const RhPanel *rh_panel_view_get_panel(const RhPanelView *self);

/* It stays away until the person has been able to act without it. */
void rh_panel_view_dismiss_alert(RhPanelView *self);

/* Shows and announces the alert, even if it was dismissed. FALSE if there is none. */
gboolean rh_panel_view_repeat_alert(RhPanelView *self);
