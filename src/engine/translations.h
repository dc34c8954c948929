/* One language's compiled catalogue (.mo). gettext cannot be asked for one: it takes the language
 * from the process's LANGUAGE, or else from a locale that must be installed. */
#pragma once

#include <glib.h>

/* Never changes once read, so any thread may use it. */
typedef struct RhTranslations RhTranslations;

/* Takes any bytes. NULL if they are not a catalogue; a damaged entry is left out. */
RhTranslations *rh_translations_read(GBytes *bytes);
void rh_translations_free(RhTranslations *translations);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhTranslations, rh_translations_free)

/* These give NULL if there is no translation, or if printf() would take it to need other arguments
 * than the original. `context` may be NULL. */
const char *rh_translations_find(const RhTranslations *translations, const char *context,
                                 const char *message);
const char *rh_translations_find_plural(const RhTranslations *translations, const char *one,
                                        const char *many, gulong count);
