/* One HTTP request and its answer. The body has come in full, within `body-bytes`.
 *
 * Answer exactly once, on the main thread. To answer later, keep a reference; if the client has
 * gone by then, the answer is dropped. What is read from it never changes, so any thread may read.
 */
#pragma once

#include "engine/language.h"
#include "server/http/limits.h"

#include <json-glib/json-glib.h>

#define RH_TYPE_EXCHANGE (rh_exchange_get_type())
G_DECLARE_FINAL_TYPE(RhExchange, rh_exchange, RH, EXCHANGE, GObject)

/* ---- The request. Each gives valid UTF-8, or NULL for what is missing. ---- */

/* What the route's wildcard stood for. */
const char *rh_exchange_get_wildcard(RhExchange *self);
const char *rh_exchange_get_query(RhExchange *self, const char *name);
const char *rh_exchange_get_bearer(RhExchange *self);

typedef enum {
    RH_HEADER_ACCEPT_ENCODING,
    RH_HEADER_ACCEPT_LANGUAGE,
    RH_HEADER_AUTHORIZATION,
    RH_HEADER_FORWARDED_FOR,
    RH_HEADER_HOST,
    RH_HEADER_IF_NONE_MATCH,
    RH_HEADER_ORIGIN,
    RH_HEADER_COUNT,
} RhHeader;

const char *rh_exchange_get_header(RhExchange *self, RhHeader header);

/* The client's, which is the forwarded one if the trusted proxy sent the request. Never NULL. */
const char *rh_exchange_get_address(RhExchange *self);

/* By Accept-Language. A route's function is called speaking it. */
const RhLanguage *rh_exchange_get_language(RhExchange *self);

/* Never NULL. */
GBytes *rh_exchange_get_body(RhExchange *self);

/* A body of up to 16 KiB as a JSON object; or NULL, having refused the request with 400. */
JsonObject *rh_exchange_read_object(RhExchange *self);

/* ---- The answer ---- */

/* Before answering. Without one of its own, an answer gets "Cache-Control: no-store". */
void rh_exchange_add_header(RhExchange *self, const char *name, const char *value);

void rh_exchange_answer(RhExchange *self, guint status, const char *content_type, GBytes *body);

/* With 200. */
void rh_exchange_answer_object(RhExchange *self, JsonObject *object);
void rh_exchange_answer_array(RhExchange *self, JsonArray *array);

/* {"error": code, "message": …} */
void rh_exchange_refuse(RhExchange *self, guint status, const char *code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A refusal whose code is "LIMIT", and whose "limit" and message name the limit. */
void rh_exchange_refuse_limit(RhExchange *self, guint status, RhLimit limit);

/* Counts the request against its address's share of a limit "per minute". Past that it returns
 * FALSE, having refused with 429 and Retry-After. */
gboolean rh_exchange_admit(RhExchange *self, RhLimit limit);
