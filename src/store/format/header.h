/* The first line of a file. */
#pragma once

#include "log/game-data.h"

/* The first line for a history that has no records yet, without a line end. */
char *rh_header_format(const RhGameData *data, const char *id);

/* The history that a first line starts. `id` gets a new string. */
RhGameData *rh_header_parse(const char *line, gsize length, const RhGame *const *games, char **id,
                            GError **error);

/* A sound first line with another id and all else kept, or NULL if that would be too long. */
char *rh_header_with_id(const char *line, gsize length, const char *id);
