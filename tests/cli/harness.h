/* Runs the real roundhouse-cli in the temporary home folder. Arguments are written as for
 * a shell. */
#pragma once

#include "engine/json.h"
#include "support/support.h"

#include <gio/gio.h>

/* For an outside bot whose speed is not what is tested. */
#define RH_NO_HURRY " --bot-seconds 600"

typedef struct {
    int status;
    char *out;
    char *err;
} RhRun;

/* `input` may be NULL. */
RhRun *rh_run(const char *input, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, for a run that must exit with 0 and no complaint. */
RhRun *rh_run_well(const char *input, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Checks that a run exits with `status`, prints nothing, and complains in these words. */
void rh_assert_fails(int status, const char *words, const char *arguments);

/* Every line of the output, as a JsonObject. */
GPtrArray *rh_run_json(const RhRun *run);

/* The only line of the output. */
JsonObject *rh_run_object(const RhRun *run);

void rh_run_free(RhRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhRun, rh_run_free)

/* Starts it with pipes, for a conversation. */
GSubprocess *rh_start(const char *arguments);

char *rh_scratch_path(const char *name);
void rh_scratch_write(const char *name, const char *text);
char *rh_scratch_read(const char *name);

void rh_assert_has(const char *text, const char *part);
void rh_assert_lacks(const char *text, const char *part);

/* Checks a member against its JSON text. */
void rh_assert_member(JsonObject *object, const char *key, const char *expected);

/* A member as JSON text. */
char *rh_member_text(JsonObject *object, const char *key);

/* How often `part` occurs. */
guint rh_count(const char *text, const char *part);
