/* Private to the model. The text of a game's file, and the file that it belongs in. The whole text
 * stays in memory, so that it can be written again wherever and whenever that is needed. */
#pragma once

#include "model/locked-file.h"
#include "model/reader.h"

typedef struct {
    GString *text;
    gsize header_start;
    gsize header_length;
    char *id;
    char *stem;   /* how the name of a file in `folder` starts */
    char *folder; /* for a first file and for copies, or NULL */
    char *path;
    RhLockedFile *file;   /* from the first write on */
    struct stat seen;     /* the file as it was last read or written */
    gsize written;        /* how much of `text` it holds */
    gboolean untouchable; /* it is damaged, or cannot be appended to */
    gboolean unsaved;
} RhJournal;

/* For a history without records. Fails if the first line could not be read back. */
RhJournal *rh_journal_new(const RhHistory *history, GError **error);

/* The caller gets the history and the report in `reading`. */
RhJournal *rh_journal_open(const char *path, const RhGame *const *games, RhReading *reading,
                           GError **error);

void rh_journal_free(RhJournal *journal);

/* Adds whole lines in memory, unless fewer than `reserve` bytes would be left below the limit. */
gboolean rh_journal_add(RhJournal *journal, const GString *lines, gsize reserve);

/* Brings the file up to date, or else a copy. Succeeds at once if it has no path and no folder. */
gboolean rh_journal_save(RhJournal *journal, GError **error);
gboolean rh_journal_save_as(RhJournal *journal, const char *path, GError **error);

/* Whether the file is still as it was last read or written. */
gboolean rh_journal_is_current(const RhJournal *journal);

/* Locks the file, if the next save can go there and not to a copy. */
gboolean rh_journal_claim(RhJournal *journal, GError **error);

/* Unlocks the file, and has no more to save until a line is added. */
void rh_journal_let_go(RhJournal *journal);
