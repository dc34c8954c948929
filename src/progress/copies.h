/* Copies of a saved game, and the one rule by which they merge: in an import, in a sync and on the
 * server. A file is only ever appended to, so a copy that begins with another stands for both. */
#pragma once

#include <glib.h>

enum { RH_DIGEST_DIGITS = 64 };

/* SHA-256, in hex. */
typedef struct {
    char text[RH_DIGEST_DIGITS + 1];
} RhDigest;

RhDigest rh_digest_of(const char *bytes, gsize length);

/* FALSE if the text (or NULL) is no digest. */
gboolean rh_digest_parse(const char *text, RhDigest *digest);

static inline gboolean rh_digest_equal(const RhDigest *a, const RhDigest *b)
{
    return strcmp(a->text, b->text) == 0;
}

/* Makes a game's text plain and cuts it to its whole lines. `id` gets the digest of the first: what
 * all copies of the game share. FALSE if that line does not start a game. */
gboolean rh_copy_identify(GString *text, RhDigest *id);

/* The same for a file. `text` stays NULL if it is no game. Fails only if it cannot be read. */
gboolean rh_copy_read(const char *path, GString **text, RhDigest *id, GError **error);

/* A copy, without its text. */
typedef struct {
    RhDigest id;
    RhDigest digest;
    gsize bytes;
} RhCopy;

/* Whether the text is that copy, or goes on from it. */
gboolean rh_copy_begins(const RhCopy *copy, const GString *text);

typedef enum {
    RH_MERGE_NEW,     /* there is no other copy */
    RH_MERGE_PARTS,   /* from every other, so all stay */
    RH_MERGE_GOES_ON, /* from another, which it replaces */
    RH_MERGE_KNOWN,   /* another is the same, or goes on from it */
} RhMerge;

/* Weighs a copy that arrives against one more of those that are there. Start from RH_MERGE_NEW.
 * TRUE if `own` is now the copy that the verdict speaks of. */
gboolean rh_merge_weigh(RhMerge *verdict, const GString *own, const GString *arriving);
