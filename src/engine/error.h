/* The project's error domain. Messages are translated, and name the cause. */
#pragma once

#include <glib.h>

#define RH_ERROR (rh_error_quark())

typedef enum {
    RH_ERROR_USAGE,   /* an unknown game, option or bot, or a value out of range */
    RH_ERROR_INVALID, /* bad input */
    RH_ERROR_LIMIT,   /* input past a stated limit */
    RH_ERROR_NEWER,   /* written by a later release */
} RhErrorCode;

GQuark rh_error_quark(void);

/* Inline, so that static analysers see what a failing call returns. */
static inline gboolean rh_failure(void)
{
    return FALSE;
}

/* Sets `error` and is FALSE, for `return rh_fail(…)`. The result may be ignored. */
#define rh_fail(error, code, ...)                                                                  \
    (g_set_error((error), RH_ERROR, (code), __VA_ARGS__), rh_failure())
