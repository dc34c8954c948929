/* Text that is safe to show on a terminal, whatever a file held. */
#pragma once

/* Valid UTF-8 on one line. Characters that could move a terminal's cursor, break the line or
 * reorder it become spaces or “�”, but for the isolates that rh_bidi_isolate() makes. */
char *rh_plain_line(const char *text);
