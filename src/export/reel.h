/* Private to export: what a page shows at every position, as JSON for page.js.
 *
 *   {"texts": [TEXT…], "lines": [LINE…], "pictures": ["0,1,…"…], "panels": [PANEL…],
 *    "reels": [REEL…]}
 *
 * Each text, line and picture is stored once, and named by its index. A picture lists the lines of
 * its SVG. A reel is the board in one size and
 * theme: {"width", "height", "dark", "frames": [FRAME…]}, with a frame for each position that holds
 * only what changed: [[SPRITE…], [start, removed, id…]]. The second list splices the ids of the
 * sprites, farthest first. A sprite is [id, picture, x, y, width, height, margin, angle, opacity,
 * label], with lengths in tenths of a pixel, the angle in tenths of a degree, the opacity in
 * hundredths, and −1 for no picture or label. A panel, too, has one entry for each position:
 * [moment, [score…], [[tone, title, detail]…]], the last for what is blocked. */
#pragma once

#include "export/story.h"

/* Reports progress from `from` to 1. NULL if it was cancelled. */
GString *rh_story_to_reels(const RhStory *story, double from);
