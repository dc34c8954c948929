/* The account and its syncing, which all windows share. Unless the player has signed in, neither
 * the network nor the keyring is touched. */
#pragma once

#include "net/account/syncer.h"

#include <gtk/gtk.h>

/* The application calls these, within the life of its services. Starting touches no file. */
void rh_account_service_start(GtkApplication *application);
void rh_account_service_stop(void);

RhAccount *rh_account(void);
RhSyncer *rh_syncer(void);
