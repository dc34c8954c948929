/* Names and passwords. Hashing and checking take a quarter of a second on purpose. */
#pragma once

#include <glib.h>

/* A name as it is shown: trimmed, in NFC. NULL if it may not be registered. */
char *rh_name_clean(const char *typed, GError **error);

/* What all spellings of a name share, whatever their letter case or Unicode form. */
char *rh_name_key(const char *typed);

/* Whether a password is short enough for bcrypt to see all of it. */
gboolean rh_password_fits(const char *password, GError **error);

/* NULL if the password is too short or too long. */
char *rh_password_hash(const char *password, GError **error);

/* With a NULL `hash` it takes as long, and is FALSE. */
gboolean rh_password_matches(const char *password, const char *hash);

/* 128 random bits, in hex. */
char *rh_random_word(void);
