/* Text that is safe to show on a terminal, whatever a file held. */
#pragma once

#include <glib.h>

/* Whether a character can move a terminal's cursor, break a line or reorder one. */
gboolean rh_plain_is_control(gunichar letter);

/* Valid UTF-8 on one line: control characters become spaces or “�”. */
char *rh_plain_line(const char *text);
