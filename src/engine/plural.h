/* The rule by which a language picks a plural form: the C expression of gettext's Plural-Forms. */
#pragma once

#include <glib.h>

/* Works out a rule such as "n != 1" for a count. The rule ends at a semicolon, a line end or NUL.
 * FALSE if it is malformed. Dividing by zero gives 0. */
gboolean rh_plural_form(const char *rule, gulong count, gulong *form);
