/* Writes JSON straight into a string, commas included. `key` is NULL inside a list, and is
 * otherwise a literal that needs no escaping. */
#pragma once

#include <glib.h>

/* Starts a member or an element, whose value the caller appends. */
void rh_jot_key(GString *json, const char *key);

void rh_jot_object(GString *json, const char *key);
void rh_jot_list(GString *json, const char *key);
void rh_jot_end_object(GString *json);
void rh_jot_end_list(GString *json);

void rh_jot_int(GString *json, const char *key, int value);
void rh_jot_ints(GString *json, const char *key, const int *values, guint count);

/* To three decimals. */
void rh_jot_real(GString *json, const char *key, double value);

/* In an object, these two leave out what is FALSE, NULL or empty. */
void rh_jot_flag(GString *json, const char *key, gboolean value);
void rh_jot_text(GString *json, const char *key, const char *text);
