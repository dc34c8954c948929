#include "net/message-cap.h"

#include "engine/language.h"

#define NAME "x-message-cap"

enum { FINAL_BIT = 0x80, CONTROL_BIT = 0x08 };

G_DECLARE_FINAL_TYPE(RhMessageCap, rh_message_cap, RH, MESSAGE_CAP, SoupWebsocketExtension)

struct _RhMessageCap {
    SoupWebsocketExtension parent_instance;
    gsize so_far;
};

G_DEFINE_FINAL_TYPE(RhMessageCap, rh_message_cap, SOUP_TYPE_WEBSOCKET_EXTENSION)

/* libsoup fixes the signature. NOLINTNEXTLINE(readability-non-const-parameter) */
static GBytes *count_frame(SoupWebsocketExtension *extension, guint8 *header, GBytes *payload,
                           GError **error)
{
    RhMessageCap *self = RH_MESSAGE_CAP(extension);

    if (header[0] & CONTROL_BIT)
        return payload;
    self->so_far += g_bytes_get_size(payload);
    if (self->so_far > RH_LONGEST_MESSAGE_BYTES) {
        g_bytes_unref(payload);
        g_set_error_literal(error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG,
                            _("The server’s answer is too long."));
        return NULL;
    }
    if (header[0] & FINAL_BIT)
        self->so_far = 0;
    return payload;
}

static void rh_message_cap_class_init(RhMessageCapClass *class)
{
    SOUP_WEBSOCKET_EXTENSION_CLASS(class)->name = NAME;
    SOUP_WEBSOCKET_EXTENSION_CLASS(class)->process_incoming_message = count_frame;
}

static void rh_message_cap_init(RhMessageCap *self)
{
}

void rh_message_cap_install(SoupSession *session)
{
    if (!soup_session_has_feature(session, SOUP_TYPE_WEBSOCKET_EXTENSION_MANAGER))
        soup_session_add_feature_by_type(session, SOUP_TYPE_WEBSOCKET_EXTENSION_MANAGER);
    soup_session_add_feature_by_type(session, rh_message_cap_get_type());
}

/* The server has no part in it, so it is not asked, and its consent is supplied. */
static void withhold_cb(SoupMessage *handshake)
{
    soup_message_headers_remove(soup_message_get_request_headers(handshake),
                                "Sec-WebSocket-Extensions");
}

static void consent_cb(SoupMessage *handshake)
{
    soup_message_headers_replace(soup_message_get_response_headers(handshake),
                                 "Sec-WebSocket-Extensions", NAME);
}

void rh_message_cap_apply(SoupMessage *handshake)
{
    g_signal_connect(handshake, "starting", G_CALLBACK(withhold_cb), NULL);
    g_signal_connect(handshake, "got-informational", G_CALLBACK(consent_cb), NULL);
}
