/* One HTTP request to a server. Nothing of the network is set up until one is sent, and nothing is
 * left once it is answered. Redirects are not followed, so a token goes only where it was sent. */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

/* The codes of failures that are not the server's own refusals. */
#define RH_REPLY_UNREACHABLE "UNREACHABLE" /* no answer came; the status is 0 */
#define RH_REPLY_BAD_ANSWER "BAD_ANSWER"   /* too long, not JSON, or not a refusal of ours */
#define RH_REPLY_CANCELLED "CANCELLED"

typedef struct {
    const char *method;  /* NULL for POST with a body, and GET without */
    const char *address; /* from rh_address_parse() */
    const char *path;    /* such as "api/games?x=1": no "/" in front, and already escaped */
    const char *bearer;  /* or NULL */
    JsonObject *body;    /* or NULL */
    gsize max_bytes;     /* of the answer; 0 for RH_JSON_MAX_BYTES */
    gboolean raw;        /* a good answer is not read as JSON */
} RhRequest;

typedef struct {
    guint status;
    char *code;    /* NULL if all went well */
    char *message; /* with a code: a sentence for a person, safe on a terminal, but not markup */
    guint retry_after; /* seconds, or 0 */
    GBytes *bytes;     /* of a good answer */
    JsonNode *json;    /* an object or array: a good answer unless `raw`, or the server's refusal */
} RhReply;

void rh_reply_free(RhReply *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhReply, rh_reply_free)

/* The object of a good answer. If there is none it is NULL, and the reply has a code. */
JsonObject *rh_reply_get_object(RhReply *self);

/* Makes a good reply RH_REPLY_BAD_ANSWER, for a caller that finds it wanting. */
void rh_reply_reject(RhReply *self);

/* Waits for the answer, on any thread. Never NULL. */
RhReply *rh_request_send(const RhRequest *request, GCancellable *cancellable);
