/* Files at and past each stated limit, for the test and the benchmark. */
#pragma once

#include "store/fixture.h"

typedef struct {
    const char *name;    /* NULL ends the list */
    const char *refusal; /* what the message must say of the limit */
    /* Writes a file that is `excess` past the limit. */
    void (*write)(const RhGame *game, const char *path, gsize excess);
    /* NULL if the file is read whole; or else why not. */
    char *(*read)(const RhGame *game, const char *path);
} RhLimit;

extern const RhLimit rh_limits[];

/* A game of two actions, filled up to `size` bytes with blank lines. */
void rh_limits_write_padded_log(const RhGame *game, const char *path, gsize size);
