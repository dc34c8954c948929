/* Turns the text of a file into a game, as far as it is sound. */
#pragma once

#include "log/game-data.h"
#include "store/format/format.h"
#include "store/format/offsets.h"

typedef struct {
    RhGameData *data;
    char *id;
    RhOffsets offsets;
    gsize header_start; /* the first line, without a byte-order mark or a line end */
    gsize header_length;
    gsize sound_length;  /* of the text before any torn or damaged line */
    RhFileReport report; /* its `damage` is a new string */
} RhReading;

/* On success the caller owns what `reading` holds. */
gboolean rh_reader_read(const char *text, gsize length, const RhGame *const *games,
                        RhReading *reading, GError **error);
