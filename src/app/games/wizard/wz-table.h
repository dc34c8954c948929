#pragma once

#include "app/table.h"

#define RH_TYPE_WZ_TABLE (rh_wz_table_get_type())
G_DECLARE_FINAL_TYPE(RhWzTable, rh_wz_table, RH, WZ_TABLE, RhTable)

/* rules-page.c */
GtkWidget *rh_wz_rules_page_new(void);
