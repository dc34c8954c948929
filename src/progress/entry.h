/* One line of the ledger; docs/progress.md describes it. */
#pragma once

#include "progress/days.h"

enum { RH_LEDGER_VERSION = 1 };

typedef enum {
    RH_ENTRY_RESULT,
    RH_ENTRY_PROFILE, /* `id` is a computer's profile, whose games are the player's */
    RH_ENTRY_ADOPTED, /* a game from before there were profiles, which will count when it ends */
    RH_ENTRY_STREAK,  /* `value` wins running, in `game` or in all games */
    RH_ENTRY_LEVEL,   /* a lesson or puzzle was won */
    RH_ENTRY_REVIEW,  /* the review of a game found `value` serious mistakes */
    RH_ENTRY_STUDIED, /* a finished game was opened in Study */
    RH_ENTRY_DRILL,   /* the mistake at action `value` was put right in a drill */
    RH_ENTRY_RESCUE,  /* a lost game was won in a variation */
    RH_ENTRY_LATER,   /* from a later release: `id` holds the whole line, to be passed on */
} RhEntryKind;

/* No string of an entry that has been read is NULL. For writing, NULL is as "". */
typedef struct {
    gint64 at;  /* in milliseconds since 1970 */
    int offset; /* of the player's clock from UTC, in seconds */
    int kind;   /* an RhEntryKind */
    const char *id;
    const char *game;
    int value;
    RhResult result;
    int clock_change; /* of a result: how far `offset` moved while the game went on */
    int keyed;        /* of a result: the game had a key, and its `seed` deals nothing */
} RhEntry;

static inline RhDay rh_entry_day(const RhEntry *entry)
{
    return rh_day_at(entry->at / 1000, entry->offset);
}

/* Of a result: the offset when the game began. */
static inline int rh_entry_starting_offset(const RhEntry *entry)
{
    return entry->offset - entry->clock_change;
}

/* An entry of the present moment. */
RhEntry rh_entry_now(RhEntryKind kind, const char *id, const char *game);

/* Appends the line, with its line feed. */
void rh_entry_write(const RhEntry *entry, GString *text);

/* Reads a line without its line end, which is followed by a NUL. The entry points into the line,
 * which is changed, or at new strings that are added to `owned`. FALSE if the line is damaged. */
gboolean rh_entry_read(char *line, gsize length, RhEntry *entry, GPtrArray *owned);

/* Replaces each of its strings with what `keep` gives for it. Other entries are likely to have the
 * same text if it is `common`. */
void rh_entry_keep_strings(RhEntry *entry,
                           const char *(*keep)(const char *text, gboolean common, gpointer data),
                           gpointer data);

/* A total order, by time first. Entries are the same only if they say the same. */
int rh_entry_compare(const RhEntry *a, const RhEntry *b);
