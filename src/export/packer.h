/* Text as raw deflate in base64, which Unpacker of reel.js reads. */
#pragma once

#include <glib.h>

/* `history` may be NULL. Otherwise it is the end of all that was packed before, to which the
 * result may refer, and `text` is added to it. */
char *rh_pack(const GString *text, GString *history);
