/* The files that came with the program, wherever it is: in any prefix, or in its build folder. */
#pragma once

#include <glib.h>

/* A folder by its path under share/, and by its path in the build folder. It may not exist. */
char *rh_installation_find(const char *installed, const char *built);

/* Takes on the user's locale and language. Call it first. */
void rh_installation_use_translations(void);

/* The catalogue of every language that is installed, as rh_languages_set_source() wants them. */
GHashTable *rh_installation_read_translations(void);
