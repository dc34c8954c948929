/* Where a table is: a server's address and a code, which together make its link. */
#pragma once

#include <glib.h>

enum { RH_TABLE_CODE_LETTERS = 6 };

typedef struct {
    char text[RH_TABLE_CODE_LETTERS + 1];
} RhTableCode;

/* Takes any letter case, and passes over spaces and hyphens. `text` may be NULL. */
gboolean rh_table_code_read(const char *text, RhTableCode *code);

/* The address in a link, such as "https://example.org/games/#K7MQ2X" or "10.0.0.2:8484/k7mq2x". */
char *rh_table_place_read(const char *typed, RhTableCode *code, GError **error);

char *rh_table_place_write(const char *address, const RhTableCode *code);
