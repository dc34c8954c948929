/* What goes with engine/language.h, for the few who need it. */
#pragma once

#include <glib.h>

/* A new table from each language's name, such as "de" or "pt_BR", to its .mo file as GBytes. */
typedef GHashTable *(*RhLanguageSource)(void);

/* Says where rh_language_find() gets its catalogues; without this it knows only English. Call it
 * at start-up. `source` is asked once, when a language is first looked for, and sees no tag. */
void rh_languages_set_source(RhLanguageSource source);

typedef struct {
    char text[48];
} RhDecimal;

/* A number with `places` digits after the decimal mark of the language being spoken. Use it in
 * place of "%.1f", which knows only the process's locale. */
RhDecimal rh_decimal(double number, int places);
