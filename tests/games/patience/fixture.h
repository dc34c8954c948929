/* Short ways to set up games of patience. */
#pragma once

#include "games/patience/patience.h"
#include "games/patience/state/state.h"
#include "support/support.h"

/* Every game of the family. Ends with NULL. */
const RhGame *const *rh_test_patiences(void);
const RhGame *rh_test_patience(const char *id);

typedef struct {
    const RhGame *game;
    RhSetup *setup;
    RhState *state;
    const RhPtState *own; /* the same */
} RhTestTable;

/* `settings` is KEY=VALUE words, or NULL. */
RhTestTable rh_test_table(const char *id, guint64 seed, const char *settings);

/* From the text of a content file. On failure `game` is NULL. */
RhTestTable rh_test_table_from(const char *id, const char *content, const char *settings,
                               GError **error);

void rh_test_table_clear(RhTestTable *table);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhTestTable, rh_test_table_clear)

/* The actions as text, separated by "; ". They are played on a copy of the state. */
char *rh_test_line_text(const RhTestTable *table, const RhActions *actions);

/* From a word such as "spider" or "spider:suits=2,scoring=none", at deal 1. */
RhTestTable rh_test_table_of(const char *spec);

/* Plays hints until none is given. FALSE if they lead back to an earlier position. */
gboolean rh_test_follow_hints(RhTestTable *table);
