/* An account's tokens: JWTs signed with HS256. */
#pragma once

#include <glib.h>

typedef enum { RH_TOKEN_ACCESS, RH_TOKEN_REFRESH } RhTokenKind;

char *rh_jwt_issue(const char *secret, RhTokenKind kind, const char *subject);

/* The subject; or NULL unless the token (or NULL) is ours, of that kind, and still good. */
char *rh_jwt_check(const char *secret, RhTokenKind kind, const char *token);
