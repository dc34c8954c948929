/* Private to export: the board at one position. */
#pragma once

#include "export/source.h"
#include "export/writer.h"

/* FALSE if cairo fails. */
gboolean rh_write_png(const RhExportSource *source, RhWriter *file);
gboolean rh_write_svg(const RhExportSource *source, RhWriter *file);
