/* The fuzz targets. Each takes any bytes, and aborts if the product breaks a promise. */
#pragma once

#include <glib.h>

typedef void (*RhFuzzTarget)(const char *bytes, gsize length);

/* A game's file. */
void rh_fuzz_log(const char *bytes, gsize length);

/* A content file, for each game that has content of its own to replace. */
void rh_fuzz_catalogue(const char *bytes, gsize length);

/* A content file and a file of problems, for each game that reads problems. */
void rh_fuzz_deal(const char *bytes, gsize length);

/* Lines typed at each game. A line that is refused picks a legal action, so that play goes on. */
void rh_fuzz_action(const char *bytes, gsize length);

/* A request for a table, and then the messages of the people at it. */
void rh_fuzz_tables(const char *bytes, gsize length);

/* JSON, which an independent parser must read alike, and then as we write it. */
void rh_fuzz_json(const char *bytes, gsize length);
