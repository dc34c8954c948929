/* What a browser says of its screen. Reading is safe for any JSON. */
#pragma once

#include "draw/painter.h"

enum { RH_SMALLEST_BOARD = 200, RH_LARGEST_BOARD = 4096 };

RhTheme rh_screen_read_theme(JsonObject *message);

/* An onlooker's frame, with the size at `size_key` held within the limits above, the theme, and
 * those of the preferences for this game that make sense. */
RhFrame rh_screen_read_frame(JsonObject *message, const char *size_key, const RhGame *game);
