/* Private to export: the board at one position. */
#pragma once

#include "export/source.h"
#include "export/writer.h"

/* FALSE if cairo fails. */
gboolean rh_write_png(const RhExportSource *source, RhWriter *file);
gboolean rh_write_svg(const RhExportSource *source, RhWriter *file);

/* One sprite's picture with `margin` on every side, as an SVG file. */
char *rh_sprite_to_svg(const RhSprite *sprite, const RhTheme *theme, int margin);
