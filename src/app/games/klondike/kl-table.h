/* Klondike in the window. */
#pragma once

#include "app/table.h"

#define RH_TYPE_KL_TABLE (rh_kl_table_get_type())
G_DECLARE_FINAL_TYPE(RhKlTable, rh_kl_table, RH, KL_TABLE, RhTable)
