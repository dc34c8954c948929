/* Shows while a game cannot be saved, and keeps that game in memory until it can. Also says
 * when a game has gone on in a copy. */
#pragma once

#include "log/document.h"

#include <adwaita.h>

#define RH_TYPE_SAVE_BANNER (rh_save_banner_get_type())
G_DECLARE_FINAL_TYPE(RhSaveBanner, rh_save_banner, RH, SAVE_BANNER, AdwBin)

/* The window's game is now this one, or NULL. The earlier ones are let go once they are saved. */
void rh_save_banner_watch(RhSaveBanner *self, RhDocument *document);

/* Whether the window may close now. If not, the player is being asked. */
gboolean rh_save_banner_confirm_close(RhSaveBanner *self);
