/* A patience as the card table sees it. */
#pragma once

#include "draw/solitaire/table.h"
#include "games/patience/state/state.h"

/* An RhSolDescribeFunc. Places and ids are the position's own. */
void rh_pt_describe_table(const RhState *view, gboolean reveals, RhSolTable *table);
