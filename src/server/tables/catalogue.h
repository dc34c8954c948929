/* The answer to GET /api/games. */
#pragma once

#include <glib.h>

/* In the language that is being spoken. */
GBytes *rh_catalogue_write(void);
