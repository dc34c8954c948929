/* Says whether the game can still be won, and goes back to where it could. The solver runs on
 * another thread. */
#pragma once

#include "log/document.h"

#include <adwaita.h>

#define RH_TYPE_KL_OUTLOOK (rh_kl_outlook_get_type())
G_DECLARE_FINAL_TYPE(RhKlOutlook, rh_kl_outlook, RH, KL_OUTLOOK, GtkBox)

RhKlOutlook *rh_kl_outlook_new(RhDocument *document);

/* The position has changed, so any search is dropped. While it is not `shown`, none is started. */
void rh_kl_outlook_update(RhKlOutlook *self, gboolean shown);

/* Finds the last winnable position and undoes to it, or says why not. It need not be shown. */
void rh_kl_outlook_go_back(RhKlOutlook *self);
