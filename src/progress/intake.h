/* Games from elsewhere, on their way into a library's folder. They are set aside until all have
 * come, and an intake that is freed unfinished leaves the folder as it was. */
#pragma once

#include "progress/copies.h"

typedef struct RhIntake RhIntake;

/* They are set aside in a hidden folder, whose name starts with `staging_prefix`. */
RhIntake *rh_intake_new(const char *folder, const char *staging_prefix);
void rh_intake_free(RhIntake *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhIntake, rh_intake_free)

/* Names a copy that the folder has, before any copy of that game is added. Once is enough. */
void rh_intake_know(RhIntake *self, const RhDigest *id, const char *path);

/* Of text from rh_copy_identify(). */
gboolean rh_intake_add(RhIntake *self, const RhDigest *id, const GString *text, GError **error);

/* After the last game: puts all on the disk, and those that need a file of their own in place. */
gboolean rh_intake_place_new(RhIntake *self, GError **error);

typedef struct {
    const char *path; /* lasts as long as the intake */
    RhMerge merge;
    gboolean placed; /* if not, the file stays as it was */
} RhArrival;

/* What to do with a file that a game in play is writing. If replaced, that goes on in a copy. */
typedef enum { RH_INTAKE_REPLACE_OPEN, RH_INTAKE_SPARE_OPEN } RhIntakeManner;

/* Replaces the copies that others go on from, which cannot be taken back. Gives an RhArrival for
 * each file that was to be made or replaced. */
GArray *rh_intake_finish(RhIntake *self, RhIntakeManner manner);
