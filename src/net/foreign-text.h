/* Text that came from a server, which may be anybody's. */
#pragma once

#include <glib.h>

/* One line of at most `max_letters`, with a space for each control code, and without the marks that
 * reorder what follows. It is safe on a terminal, but is not markup. NULL gives "". */
char *rh_foreign_text(const char *text, glong max_letters);

/* Whether text (or NULL) can be a token: up to 4,096 letters of ASCII that a header can carry. */
gboolean rh_foreign_is_token(const char *text);
