#include "store/format/offsets.h"

typedef struct {
    gint64 moment;
    int offset;
} Change;

static int offset_of(GDateTime *time)
{
    return time ? (int)(g_date_time_get_utc_offset(time) / G_TIME_SPAN_SECOND) : 0;
}

RhOffsets rh_offsets_start(GDateTime *started)
{
    return (RhOffsets){.at_start = offset_of(started)};
}

void rh_offsets_clear(RhOffsets *offsets)
{
    g_clear_pointer(&offsets->changes, g_array_unref);
}

void rh_offsets_note(RhOffsets *offsets, gint64 moment, int offset)
{
    const GArray *changes = offsets->changes;
    const Change change = {moment, offset};

    if (offset ==
        (changes ? g_array_index(changes, Change, changes->len - 1).offset : offsets->at_start))
        return;
    if (!changes)
        offsets->changes = g_array_new(FALSE, FALSE, sizeof change);
    g_array_append_val(offsets->changes, change);
}

int rh_offsets_at(const RhOffsets *offsets, gint64 moment)
{
    int offset = offsets->at_start;

    for (guint i = 0; offsets->changes && i < offsets->changes->len; i++) {
        const Change *change = &g_array_index(offsets->changes, Change, i);

        if (change->moment > moment)
            break;
        offset = change->offset;
    }
    return offset;
}

int rh_local_offset_at(gint64 moment)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(moment / 1000);

    return offset_of(time);
}
