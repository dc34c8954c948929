/* A login's tokens in the keyring, under its address, its name and the data folder that it syncs.
 * In a Flatpak, libsecret goes through the Secret portal. These wait, perhaps for a person to
 * unlock the keyring, so they are not for the main thread. */
#pragma once

#include "net/account/login.h"

gboolean rh_keyring_store(const RhLogin *login, const char *folder, GCancellable *cancellable,
                          GError **error);

/* Fills in the tokens, if the keyring has them. */
gboolean rh_keyring_look_up(RhLogin *login, const char *folder, GCancellable *cancellable,
                            GError **error);

gboolean rh_keyring_clear(const RhLogin *login, const char *folder, GError **error);
