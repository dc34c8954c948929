/* Which arguments a printf() format takes. */
#pragma once

#include <glib.h>

/* Whether printf() can safely be given `translation` with the arguments meant for `original`. It
 * may reorder them, and leave out the last ones. Anything can stand for a text that is plainly no
 * such format, as "%H:%M" and "50% off" are not. */
gboolean rh_printf_can_stand_for(const char *translation, const char *original);
