/* Events. A game describes each type once, in a table; reading, writing, comparing and the hiding
 * of secrets all follow from that. */
#pragma once

#include "engine/types.h"

#include <json-glib/json-glib.h>
#include <stddef.h>

/* In a field with a vocabulary: no value, or one that the viewer may not know. JSON's null. */
enum { RH_UNKNOWN = -1 };

/* Writes the values of a field as words, such as "B4" or "boxcar". */
typedef struct {
    /* Appends the word for a value of 0 or more. */
    void (*format)(const RhRules *rules, int value, GString *word);
    /* `word` comes in lower case. */
    gboolean (*parse)(const RhRules *rules, const char *word, int *value);
} RhVocabulary;

typedef enum {
    RH_FIELD_VALUE, /* a gint8, gint16 or gint32 */
    RH_FIELD_FLAG,  /* a gint8 that is 0 or 1, written as false or true */
    RH_FIELD_LIST,  /* an array of values, with a guint8 beside it that counts those in use */
    RH_FIELD_RNG,   /* an RhRng, written in hex; always secret */
} RhFieldKind;

typedef struct {
    const char *key; /* NULL ends a list of fields; "type" and "text" are taken */
    RhFieldKind kind;
    gsize offset;
    gsize value_size;
    gsize count_offset;
    guint capacity;
    const RhVocabulary *words; /* NULL for plain numbers */
    gboolean secret;           /* no seat ever sees it, not even the length of a list */
} RhField;

/* Each takes further designated members, such as `.words = &squares` or `.secret = TRUE`. */
#define RH_VALUE(Event, name, member, ...)                                                         \
    {                                                                                              \
        .key = (name), .kind = RH_FIELD_VALUE, .offset = offsetof(Event, member),                  \
        .value_size = sizeof(((Event *)0)->member), __VA_ARGS__                                    \
    }
#define RH_FLAG(Event, name, member)                                                               \
    {                                                                                              \
        .key = (name), .kind = RH_FIELD_FLAG, .offset = offsetof(Event, member), .value_size = 1   \
    }
#define RH_LIST(Event, name, member, count, ...)                                                   \
    {                                                                                              \
        .key = (name), .kind = RH_FIELD_LIST, .offset = offsetof(Event, member),                   \
        .value_size = sizeof(((Event *)0)->member[0]), .count_offset = offsetof(Event, count),     \
        .capacity = G_N_ELEMENTS(((Event *)0)->member), __VA_ARGS__                                \
    }
#define RH_RNG(Event, member)                                                                      \
    {                                                                                              \
        .key = "rng", .kind = RH_FIELD_RNG, .offset = offsetof(Event, member), .secret = TRUE      \
    }

/* The fields of one type. A type without any leaves `fields` NULL. */
#define RH_FIELDS(...) ((const RhField[]){__VA_ARGS__, {0}})

/* What the timeline may know of an event without narrating it. */
typedef enum {
    RH_EVENT_PLAIN = 0,
    RH_EVENT_CHAPTER = 1 << 0, /* starts a Day or a round: the scrubber labels it */
    RH_EVENT_TURN = 1 << 1,    /* starts a group of narration, headed by the game's `moment` */
    RH_EVENT_KEY = 1 << 2,     /* worth a mark on the scrubber */
    RH_EVENT_ROUTINE = 1 << 3, /* runs of these may fold into one line */
} RhEventFlags;

typedef struct RhEventType {
    const char *name; /* lower case, as in the file */
    RhEventFlags flags;
    const RhField *fields;
} RhEventType;

/* An empty array of a game's events. */
GArray *rh_events_new(const RhGame *game);

static inline const RhEvent *rh_events_get(GArray *events, guint index)
{
    return (const RhEvent *)(events->data + (gsize)index * g_array_get_element_size(events));
}

/* A zeroed event. */
RhEvent *rh_event_new(const RhGame *game);

const RhEventType *rh_event_type(const RhGame *game, const RhEvent *event);

/* Whether the type and every field that it describes are the same. */
gboolean rh_event_equal(const RhGame *game, const RhEvent *a, const RhEvent *b);

/* Copies what `viewer` may know of an event that happens in the whole state `before`: all that it
 * takes to fold it into their view. A secret value becomes RH_UNKNOWN, a secret list empty, and a
 * generator zero. Redacting that again, in their view, changes nothing. */
void rh_event_redact(const RhGame *game, const RhState *before, const RhEvent *event, int viewer,
                     RhEvent *seen);

/* Secret fields are written only for RH_ALL_SEEING. For any other viewer, redact the event first.
 */
JsonObject *rh_event_to_json(const RhGame *game, const RhRules *rules, const RhEvent *event,
                             int viewer);

/* Reads a whole event. Checks types, words and sizes, and ignores unknown keys. Whether the values
 * make sense is for the game's `fold` to say. */
gboolean rh_event_from_json(const RhGame *game, const RhRules *rules, JsonObject *object,
                            RhEvent *event, GError **error);

/* The same for an event that was written for a seat or an onlooker, so without its secret fields.
 * Only a view takes it. */
gboolean rh_event_seen_from_json(const RhGame *game, const RhRules *rules, JsonObject *object,
                                 RhEvent *event, GError **error);
