/* Private to export: what a page shows at every position, as JSON for page.js.
 *
 *   {"layouts": [{"width", "height", "dark"}…], "frames": [FRAME…]}
 *
 * A layout is the board in one size and theme. There is a frame for each position:
 *
 *   {"panel": PANEL, "boards": [CHANGE…], "texts": [TEXT…], "lines": [LINE…], "pictures": ["0,1"…]}
 *
 * Each text, line and picture is written once, in the first frame that needs it, and is named by
 * its index among all of its kind. A picture lists the lines of its SVG.
 *
 * A panel is [moment, [score…], [[tone, title, detail]…]], the last for what is blocked.
 *
 * There is a change for each layout: [[SPRITE…], [start, removed, id…]]. The first list has the
 * sprites that changed, and the second splices the ids of all of them, farthest first. A sprite is
 * [id, picture, x, y, width, height, margin, angle, opacity, label], with lengths in tenths of a
 * pixel, the angle in tenths of a degree, the opacity in hundredths, and −1 for no picture or
 * label.
 */
#pragma once

#include "export/source.h"
#include "export/writer.h"

/* As gzip in base64. FALSE if it was cancelled. */
gboolean rh_write_frames(const RhExportSource *source, RhWriter *writer);
