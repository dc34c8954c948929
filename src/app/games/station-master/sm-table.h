/* Station Master in the window. */
#pragma once

#include "app/table.h"

#define RH_TYPE_SM_TABLE (rh_sm_table_get_type())
G_DECLARE_FINAL_TYPE(RhSmTable, rh_sm_table, RH, SM_TABLE, RhTable)
