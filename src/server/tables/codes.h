/* What names a table, and what holds a place at one. */
#pragma once

#include <glib.h>

typedef struct {
    char text[7];
} RhCode;

RhCode rh_code_random(void);

/* Takes any letter case, and ignores spaces and hyphens. */
gboolean rh_code_parse(const char *text, RhCode *code);

typedef struct {
    char text[33];
} RhToken;

/* All that is kept of a token. */
typedef struct {
    char text[65];
} RhTokenHash;

RhToken rh_token_random(void);

/* The one that the holder of `token` gets at a rematch. Its hash does not tell it. */
RhToken rh_token_for_rematch(const char *token);

RhTokenHash rh_token_hash(const char *token);

/* Stands for a network address, so that its tables can be counted across restarts. It is too short
 * to name one: some 65,000 IPv4 addresses share each. 0 is for a table that has none. */
typedef int RhOrigin;

enum { RH_LAST_ORIGIN = 1 << 16 };

RhOrigin rh_origin_of(const char *address, const char *secret);
