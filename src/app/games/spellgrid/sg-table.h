#pragma once

#include "app/table.h"

#define RH_TYPE_SG_TABLE (rh_sg_table_get_type())
G_DECLARE_FINAL_TYPE(RhSgTable, rh_sg_table, RH, SG_TABLE, RhTable)
