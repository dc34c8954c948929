/* A set of entries. Merging is their union, so it is commutative, associative and idempotent.
 * Entries never change and are shared, so a copy is cheap and may go to another thread. */
#pragma once

#include "progress/entry.h"

enum { RH_MAX_LEDGER_MIB = 512 };

typedef struct {
    GPtrArray *entries; /* RhEntry, in the order of rh_entry_compare() and without repeats */
    GPtrArray *stores;  /* what keeps them alive */
    guint damaged;      /* how many lines of its text were left out */
    guint first_damaged;
} RhLedger;

static inline const RhEntry *rh_ledger_entry(const RhLedger *ledger, guint index)
{
    return ledger->entries->pdata[index];
}

RhLedger *rh_ledger_new(void);
RhLedger *rh_ledger_copy(const RhLedger *ledger);
void rh_ledger_free(RhLedger *ledger);

/* Takes the text. A damaged line costs that line only. */
RhLedger *rh_ledger_parse(GString *text);

/* A file that does not exist is an empty ledger. */
RhLedger *rh_ledger_read(const char *path, GError **error);

/* Equal ledgers give equal text. */
GString *rh_ledger_format(const RhLedger *ledger);

/* Adds every entry to the end of a file, after any torn line; or none if the write fails. The first
 * waits until they are on the disk, and the second leaves that to another thread. */
gboolean rh_ledger_append_to(const RhLedger *ledger, const char *path, GError **error);
gboolean rh_ledger_append_unsynced(const RhLedger *ledger, const char *path, GError **error);

void rh_ledger_merge(RhLedger *ledger, const RhLedger *other);

/* The entries of `ledger` that `other` lacks. */
RhLedger *rh_ledger_without(const RhLedger *ledger, const RhLedger *other);

/* The latest entry of a kind with this id, or NULL. */
const RhEntry *rh_ledger_find(const RhLedger *ledger, RhEntryKind kind, const char *id);

guint rh_ledger_count(const RhLedger *ledger, RhEntryKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhLedger, rh_ledger_free)
