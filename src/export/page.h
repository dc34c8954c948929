/* Private to export: the game as one HTML page. */
#pragma once

#include "export/source.h"
#include "export/writer.h"

/* FALSE if it was cancelled. */
gboolean rh_write_page(const RhExportSource *source, RhWriter *html);
