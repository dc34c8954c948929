/* All that roundhouse-cli prints. It is always UTF-8, and free of control codes whatever a file or
 * an argument held. Only the main thread prints. */
#pragma once

#include "engine/setup.h"

/* What JSON is worded in, whatever the locale. */
#define RH_JSON_LANGUAGE "en"

/* One line on standard output. */
void rh_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void rh_print_text(const char *text);
void rh_print_blank_line(void);

/* Text that keeps its own line breaks. */
void rh_print_block(const char *text);

/* One line on standard error, after the program's name. */
void rh_print_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same for a message that keeps its line breaks, as one does that ends with a command. */
void rh_print_failure(const GError *error);

/* One line of JSON, flushed at once. */
void rh_print_json(JsonObject *object);
void rh_print_json_line(const char *line);

/* Rows of cells that end with NULL, in aligned columns. Those from `first_number` on are set to
 * the right. */
typedef GPtrArray RhRows;

RhRows *rh_rows_new(void);
void rh_rows_add(RhRows *rows, const char *first, ...) G_GNUC_NULL_TERMINATED;
void rh_rows_take(RhRows *rows, GStrv cells);
void rh_print_rows(const RhRows *rows, guint first_number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhRows, g_ptr_array_unref)

/* Shows how far long work has come, from 0 to 1, if standard error is a terminal. Anything else
 * that is printed wipes it. */
void rh_progress_show(const char *activity, double share);
void rh_progress_hide(void);

JsonArray *rh_json_from_strv(GStrv texts);

/* Sets "scores", "over" and "winners". */
void rh_json_set_outcome(JsonObject *object, const RhOutcome *outcome);
