/* Private to export: the data of a page, as packer.h makes it. The first pack has the overview and
 * the narration. Each of the others has the board in one size, or a part of it, so a browser
 * unpacks only what it needs. They are made on as many threads as there are cores. */
#pragma once

#include "export/source.h"

/* NULL if it was cancelled. */
GStrv rh_export_make_packs(const RhExportSource *source);
