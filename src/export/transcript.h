/* Private to export: the game as plain text. */
#pragma once

#include "export/source.h"
#include "export/writer.h"

/* Never fails. */
gboolean rh_write_transcript(const RhExportSource *source, RhWriter *text);
