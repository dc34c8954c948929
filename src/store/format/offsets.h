/* How far ahead of UTC the player's clock was, in seconds, over the course of a game. */
#pragma once

#include <glib.h>

typedef struct {
    int at_start;
    GArray *changes; /* NULL until there is one */
} RhOffsets;

RhOffsets rh_offsets_start(GDateTime *started);
void rh_offsets_clear(RhOffsets *offsets);

/* Moments are in milliseconds since 1970, and are noted in the order of the file. */
void rh_offsets_note(RhOffsets *offsets, gint64 moment, int offset);
int rh_offsets_at(const RhOffsets *offsets, gint64 moment);

/* By this computer's time zone. */
int rh_local_offset_at(gint64 moment);
