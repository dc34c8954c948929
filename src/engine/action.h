/* What a seat does, and why it may not. */
#pragma once

#include "engine/error.h"

#include <string.h>

/* The game gives each member its meaning, and leaves unused ones 0. There is no padding. */
typedef struct {
    gint16 verb;
    gint16 arg[3];
    guint64 mask;
} RhAction;

static inline gboolean rh_action_equal(const RhAction *a, const RhAction *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Actions on offer, or a line of play. Start from {0}; keep one and set `len` to 0 to spare the
 * allocation. Not a GArray, because adding to it is the hottest path of every bot. */
typedef struct {
    RhAction *items;
    guint len;
    guint capacity;
} RhActions;

void rh_actions_grow(RhActions *actions);
void rh_actions_clear(RhActions *actions);
void rh_actions_extend(RhActions *actions, const RhActions *more);
gboolean rh_actions_contain(const RhActions *actions, const RhAction *action);

static inline void rh_actions_add(RhActions *actions, RhAction action)
{
    if (G_UNLIKELY(actions->len == actions->capacity))
        rh_actions_grow(actions);
    actions->items[actions->len++] = action;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhActions, rh_actions_clear)

typedef struct {
    const char *code;  /* static, stable and never translated, such as "WOULD_REVERSE" */
    char message[384]; /* a translated sentence */
} RhRefusal;

/* The codes that every game shares. */
#define RH_REFUSAL_UNKNOWN_ACTION "UNKNOWN_ACTION"
#define RH_REFUSAL_GAME_OVER "GAME_OVER"

void rh_refusal_set(RhRefusal *why, const char *code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Is FALSE, for `return rh_refuse(…)`. With `why` NULL the message is not even looked up. */
#define rh_refuse(why, code, ...)                                                                  \
    ((why) ? rh_refusal_set((why), (code), __VA_ARGS__) : (void)0, rh_failure())
