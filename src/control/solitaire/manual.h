/* What the rules pages of card solitaires share. */
#pragma once

#include "control/manual.h"
#include "draw/solitaire/table.h"

/* Marked with N_(). One without a title ends a list. */
typedef struct {
    const char *title;
    const char *text;
} RhSolEntry;

void rh_sol_manual_add_list(RhManual *manual, const char *heading, const char *text,
                            const RhSolEntry *entries, gboolean figures);

/* How cards are moved in a game of this form. */
void rh_sol_manual_add_gestures(RhManual *manual, const RhSolForm *form);

void rh_sol_manual_add_help(RhManual *manual);
