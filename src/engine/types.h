/* The names that every layer shares. */
#pragma once

#include <glib.h>

enum { RH_MAX_SEATS = 6 };

/* Seats count from 0. These two stand where a seat is asked for. */
enum {
    RH_NO_SEAT = -1,    /* nobody is to act; as a viewer, an onlooker who knows what is public */
    RH_ALL_SEEING = -2, /* a viewer from whom nothing is hidden */
};

/* The largest integer that every JSON reader keeps exactly. */
#define RH_MAX_SEED ((G_GUINT64_CONSTANT(1) << 53) - 1)

typedef struct RhGame RhGame;

/* Each game casts the next three to structs of its own. */

/* Options and content, read once. Immutable, so that threads may share it. */
typedef struct RhRules RhRules;

/* A position: plain data that memcpy copies and memcmp compares. Its only pointer is to its
 * RhRules. A *view* is a state with whatever one seat may not know blanked out. */
typedef struct RhState RhState;

/* Something that happened: plain data whose first member is `guint8 type`. */
typedef struct RhEvent RhEvent;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhState, g_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhEvent, g_free)
