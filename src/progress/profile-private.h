/* What the parts of a profile share. */
#pragma once

#include "progress/profile.h"

struct _RhProfile {
    GObject parent_instance;
    const RhGame *const *games;
    RhLibrary *library;
    char *id_path;
    char *ledger_path;
    char *id;

    gboolean load_begun;
    gboolean catching_up;
    gboolean settled; /* the ledger is read, and the library has been counted */
    RhStanding *standing;
    GPtrArray *waiting; /* documents that ended before the ledger was read */
    RhLedger *unsaved;
    guint retry_source;
    char *read_error;
    char *save_error;
};

/* Whether a game with this key and this profile in its first line is the player's. */
gboolean rh_profile_owns(RhProfile *self, const char *profile, const char *key);

/* Takes the lines, adds them and any new best streak, and saves. */
void rh_profile_record(RhProfile *self, GString *lines, gboolean announce);

/* profile-catch-up.c: to be called when the ledger is read, and when the library is listed. */
void rh_profile_catch_up(RhProfile *self);
