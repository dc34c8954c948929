#include "net/request.h"

#include "engine/json.h"
#include "engine/language.h"
#include "engine/text.h"
#include "net/connection.h"
#include "net/foreign-text.h"
#include "session/messages.h"

enum { LONGEST_CODE = 64, LONGEST_MESSAGE = 500, LONGEST_WAIT_SECONDS = 24 * 60 * 60 };

/* A request as it goes out. */
typedef struct {
    const char *address;
    SoupMessage *message; /* NULL if it cannot be sent */
    gsize max_bytes;
    gboolean raw;
} Errand;

static SoupMessage *new_message(const RhRequest *request)
{
    const char *usual_method = request->body ? "POST" : "GET";
    SoupMessage *message =
        rh_connection_new_message(request->method ? request->method : usual_method,
                                  request->address, request->path, request->bearer);

    if (message && request->body) {
        char *text = rh_json_object_to_string(request->body);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));

        soup_message_set_request_body_from_bytes(message, "application/json", bytes);
    }
    return message;
}

void rh_reply_free(RhReply *self)
{
    g_free(self->code);
    g_free(self->message);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    g_clear_pointer(&self->json, json_node_unref);
    g_free(self);
}

/* Takes over `message`. The first failure stands. */
static void fail(RhReply *self, const char *code, char *message)
{
    if (self->code) {
        g_free(message);
        return;
    }
    self->code = rh_foreign_text(code, LONGEST_CODE);
    self->message = message;
}

void rh_reply_reject(RhReply *self)
{
    fail(self, RH_REPLY_BAD_ANSWER,
         g_strdup(_("The answer is not that of a Roundhouse server. Check the address.")));
}

JsonObject *rh_reply_get_object(RhReply *self)
{
    if (!self->json || !JSON_NODE_HOLDS_OBJECT(self->json))
        rh_reply_reject(self);
    return self->code ? NULL : json_node_get_object(self->json);
}

/* Stops one byte past the limit. */
static GBytes *read_within(GInputStream *stream, gsize max_bytes, GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(GByteArray) all = g_byte_array_new();
    guint8 block[16384];
    gssize count = 0;

    do {
        count = g_input_stream_read(stream, block, MIN(sizeof block, max_bytes + 1 - all->len),
                                    cancellable, error);
        if (count < 0)
            return NULL;
        g_byte_array_append(all, block, (guint)count);
    } while (count > 0 && all->len <= max_bytes);
    return g_byte_array_free_to_bytes(g_steal_pointer(&all));
}

static void read_refusal(RhReply *self, const Errand *errand)
{
    SoupMessageHeaders *headers = soup_message_get_response_headers(errand->message);
    const char *wait = soup_message_headers_get_one(headers, "Retry-After");
    JsonObject *object =
        self->json && JSON_NODE_HOLDS_OBJECT(self->json) ? json_node_get_object(self->json) : NULL;
    int seconds = 0;

    if (wait && rh_text_to_int(wait, 0, G_MAXINT, &seconds))
        self->retry_after = MIN(seconds, LONGEST_WAIT_SECONDS);
    if (object && rh_message_text(object, "error") && rh_message_text(object, "message"))
        fail(self, rh_message_text(object, "error"),
             rh_foreign_text(rh_message_text(object, "message"), LONGEST_MESSAGE));
    else
        fail(self, RH_REPLY_BAD_ANSWER,
             rh_connection_explain_status(errand->address, self->status));
}

static void read_answer(RhReply *self, const Errand *errand, GBytes *bytes)
{
    const gboolean good = SOUP_STATUS_IS_SUCCESSFUL(self->status);
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);

    if (length > errand->max_bytes) {
        fail(self, RH_REPLY_BAD_ANSWER, g_strdup(_("The server’s answer is too long.")));
        return;
    }
    if (length > 0 && !(good && errand->raw))
        self->json = rh_json_parse_within(text, (gssize)length, errand->max_bytes, NULL);
    if (!good)
        read_refusal(self, errand);
    else if (!self->json && !errand->raw)
        rh_reply_reject(self);
    else
        self->bytes = g_bytes_ref(bytes);
}

static GBytes *fetch(const Errand *errand, GCancellable *cancellable, GError **error)
{
    g_autoptr(SoupSession) session = rh_connection_new_session(errand->address);
    g_autoptr(GInputStream) stream =
        soup_session_send(session, errand->message, cancellable, error);
    GBytes *bytes = stream ? read_within(stream, errand->max_bytes, cancellable, error) : NULL;
    /* Closing would otherwise read on to the end of an answer, which need not have one. */
    g_autoptr(GCancellable) at_once = g_cancellable_new();

    g_cancellable_cancel(at_once);
    if (stream)
        g_input_stream_close(stream, at_once, NULL);
    soup_session_abort(session);
    return bytes;
}

static RhReply *run(const Errand *errand, GCancellable *cancellable)
{
    RhReply *self = g_new0(RhReply, 1);
    g_autoptr(GMainContext) own = g_main_context_new();
    g_autoptr(GError) error = NULL;

    if (!errand->message) {
        fail(self, RH_REPLY_UNREACHABLE, g_strdup(_("The address or the token is damaged.")));
        return self;
    }
    /* libsoup's timers must not land in another thread's context. */
    g_main_context_push_thread_default(own);

    g_autoptr(GBytes) bytes = fetch(errand, cancellable, &error);

    while (g_main_context_iteration(own, FALSE))
        continue;
    g_main_context_pop_thread_default(own);
    if (bytes) {
        self->status = soup_message_get_status(errand->message);
        read_answer(self, errand, bytes);
    } else {
        fail(self,
             g_cancellable_is_cancelled(cancellable) ? RH_REPLY_CANCELLED : RH_REPLY_UNREACHABLE,
             rh_connection_explain(errand->address, error));
    }
    return self;
}

RhReply *rh_request_send(const RhRequest *request, GCancellable *cancellable)
{
    g_autoptr(SoupMessage) message = new_message(request);
    const gsize max_bytes = request->max_bytes ? request->max_bytes : RH_JSON_MAX_BYTES;

    return run(&(Errand){request->address, message, max_bytes, request->raw}, cancellable);
}
