/* Text as gzip in base64, which unpack() of reel.js reads. */
#pragma once

#include <glib.h>

char *rh_pack(const GString *text);
