/* Station Master's action panel. Its buttons use the table's actions "table.choose", "table.main"
 * and "table.other". */
#pragma once

#include "app/games/station-master/prompt.h"
#include "app/table.h"

#define RH_TYPE_SM_PANEL (rh_sm_panel_get_type())
G_DECLARE_FINAL_TYPE(RhSmPanel, rh_sm_panel, RH, SM_PANEL, GtkBox)

RhSmPanel *rh_sm_panel_new(RhTable *table);

/* Shows where the game stands: the rank in sight, and the forecast. */
void rh_sm_panel_show_position(RhSmPanel *self, const RhSmState *view, const RhAudience *audience,
                               gboolean deciding);

/* Shows what to do now. */
void rh_sm_panel_show_prompt(RhSmPanel *self, const RhSmPrompt *prompt);

gboolean rh_sm_panel_forecasts(RhSmPanel *self, const RhRemark *remark);
