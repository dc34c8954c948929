/* The text of a game's file, and the file that it belongs in. The whole text
 * stays in memory, so that it can be written again wherever and whenever that is needed. */
#pragma once

#include "platform/locked-file.h"
#include "store/format/reader.h"

typedef struct {
    GString *text;
    gsize header_start;
    gsize header_length;
    char *id;
    RhOffsets offsets;
    char *stem;   /* how the name of a file in `folder` starts */
    char *folder; /* for a first file and for copies, or NULL */
    char *path;
    RhLockedFile *file;   /* from the first write on */
    RhFileStamp seen;     /* the file as it was last read or written */
    gsize written;        /* how much of `text` it holds */
    gboolean untouchable; /* it is damaged, or cannot be appended to */
    gboolean unsaved;
    char *copied_because; /* why the latest save made a copy, until somebody takes this */
} RhGameText;

/* For a game without records. Fails if the first line could not be read back. */
RhGameText *rh_game_text_new(const RhGameData *data, GError **error);

/* The caller gets the game and the report in `reading`. */
RhGameText *rh_game_text_open(const char *path, const RhGame *const *games, RhReading *reading,
                              GError **error);

/* The same for text, which it takes. The result has no file. */
RhGameText *rh_game_text_parse(GString *taken, const RhGame *const *games, RhReading *reading,
                               GError **error);

void rh_game_text_free(RhGameText *self);

/* Adds the records of some changes in memory; or none, if that would pass a limit. */
gboolean rh_game_text_add(RhGameText *self, const RhGameData *data, const RhChange *changes,
                          guint count, RhRefusal *why);

/* Brings the file up to date; or a copy, if the file is not this game's to write. A fault of the
 * disk makes no copy. Succeeds at once if it has no path and no folder. */
gboolean rh_game_text_save(RhGameText *self, GError **error);
gboolean rh_game_text_save_as(RhGameText *self, const char *path, GError **error);

/* Whether the file is still as it was last read or written. */
gboolean rh_game_text_is_current(const RhGameText *self);

/* Locks the file, if the next save can go there and not to a copy. */
gboolean rh_game_text_claim(RhGameText *self, GError **error);

/* Unlocks the file, and has no more to save until a line is added. */
void rh_game_text_let_go(RhGameText *self);
