/* Text from users, set into other text: neither may change the order in which the other is shown.
 */
#pragma once

#include <glib.h>

enum { RH_BIDI_ISOLATE_START = 0x2068, RH_BIDI_ISOLATE_END = 0x2069 };

/* Whether a character starts or ends an embedding, an override or an isolate. */
gboolean rh_bidi_is_control(gunichar letter);

/* A name, a title or a line of a note, ready to go into a sentence. It loses those controls and its
 * line breaks, and is isolated if any of it runs from right to left: other text comes back as it
 * is. NULL gives NULL. For showing only: files and JSON fields keep the text itself. */
char *rh_bidi_isolate(const char *text);
