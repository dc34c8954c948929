/* What both sides of a sync share of its pages, which docs/accounts.md describes. */
#pragma once

#include "progress/copies.h"
#include "progress/ledger.h"

#include <json-glib/json-glib.h>

enum {
    RH_PAGE_BYTES = 512 << 10,
    /* Enough for a page's own members, and for those of a game beside its text. */
    RH_PAGE_OVERHEAD = 384,
};

/* Takes `cost` from the bytes that are left of a page, if it has that many. */
gboolean rh_page_spend(gsize *room, gsize cost);

/* How much of some UTF-8 fits into the page as a JSON string, in whole characters. Spends that. */
gsize rh_page_fit(gsize *room, const char *text, gsize length);

/* The list under a key, which may be missing. NULL if it is anything else. A new reference. */
JsonArray *rh_page_get_list(JsonObject *page, const char *key, GError **error);

/* Whether a member is there, and true. */
gboolean rh_page_is_set(JsonObject *page, const char *key);

/* The page's "results", or NULL if any is damaged. */
RhLedger *rh_page_read_results(JsonObject *page, GError **error);

/* The members "id", "digest" and "bytes". */
void rh_page_write_copy(JsonObject *item, const RhCopy *copy);
gboolean rh_page_read_copy(JsonObject *item, RhCopy *copy, GError **error);

/* Sets the members "offset" and "text". */
void rh_page_write_piece(JsonObject *item, gsize offset, const char *text, gsize length);
