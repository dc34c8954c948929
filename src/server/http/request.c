#include "server/http/request.h"

static char *copy_header(struct lws *wsi, enum lws_token_indexes token)
{
    const int length = lws_hdr_total_length(wsi, token);

    if (length <= 0)
        return NULL;

    g_autofree char *value = g_strnfill((gsize)length, 0);

    lws_hdr_copy(wsi, value, length + 1, token);
    return g_utf8_make_valid(value, -1);
}

static void read_query(struct lws *wsi, GHashTable *query)
{
    const int size = lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_URI_ARGS) + 1;
    g_autofree char *pair = g_strnfill((gsize)size, 0);

    for (int i = 0; lws_hdr_copy_fragment(wsi, pair, size + 1, WSI_TOKEN_HTTP_URI_ARGS, i) >= 0;
         i++) {
        const char *equals = strchr(pair, '=');

        if (equals)
            g_hash_table_insert(query, g_utf8_make_valid(pair, equals - pair),
                                g_utf8_make_valid(equals + 1, -1));
    }
}

RhExchange *rh_request_read(struct lws *wsi, RhShares *shares)
{
    static const struct {
        const char *name;
        enum lws_token_indexes token;
    } methods[] = {
        {"GET", WSI_TOKEN_GET_URI},         {"POST", WSI_TOKEN_POST_URI},
        {"DELETE", WSI_TOKEN_DELETE_URI},   {"HEAD", WSI_TOKEN_HEAD_URI},
        {"PUT", WSI_TOKEN_PUT_URI},         {"PATCH", WSI_TOKEN_PATCH_URI},
        {"OPTIONS", WSI_TOKEN_OPTIONS_URI},
    };
    static const enum lws_token_indexes headers[RH_HEADER_COUNT] = {
        [RH_HEADER_ACCEPT_ENCODING] = WSI_TOKEN_HTTP_ACCEPT_ENCODING,
        [RH_HEADER_ACCEPT_LANGUAGE] = WSI_TOKEN_HTTP_ACCEPT_LANGUAGE,
        [RH_HEADER_AUTHORIZATION] = WSI_TOKEN_HTTP_AUTHORIZATION,
        [RH_HEADER_FORWARDED_FOR] = WSI_TOKEN_X_FORWARDED_FOR,
        [RH_HEADER_HOST] = WSI_TOKEN_HOST,
        [RH_HEADER_IF_NONE_MATCH] = WSI_TOKEN_HTTP_IF_NONE_MATCH,
        [RH_HEADER_ORIGIN] = WSI_TOKEN_ORIGIN,
    };
    RhExchange *exchange = rh_exchange_new(shares);

    for (gsize i = 0; !exchange->path && i < G_N_ELEMENTS(methods); i++) {
        exchange->method = methods[i].name;
        exchange->path = copy_header(wsi, methods[i].token);
    }
    if (!exchange->path)
        exchange->path = g_strdup("");
    for (int header = 0; header < RH_HEADER_COUNT; header++)
        exchange->headers[header] = copy_header(wsi, headers[header]);
    read_query(wsi, exchange->query);
    return exchange;
}

gboolean rh_request_measure(struct lws *wsi, RhExchange *exchange, guint64 *length)
{
    g_autofree char *stated = copy_header(wsi, WSI_TOKEN_HTTP_CONTENT_LENGTH);

    *length = 0;
    if (lws_hdr_total_length(wsi, WSI_TOKEN_HTTP_TRANSFER_ENCODING) > 0 ||
        (stated &&
         !g_ascii_string_to_unsigned(g_strstrip(stated), 10, 0, G_MAXINT64, length, NULL)))
        rh_exchange_refuse(exchange, 411, "BAD_REQUEST", "%s",
                           _("A body needs a Content-Length, and cannot come in chunks."));
    else if (*length > rh_shares_get_limits(exchange->shares)->of[RH_LIMIT_BODY_BYTES])
        rh_exchange_refuse_limit(exchange, 413, RH_LIMIT_BODY_BYTES);
    return exchange->status == 0;
}

/* libwebsockets' own status line needs the request's headers, which it may have let go. */
static const char *name_status(guint status)
{
    static const char *const classes[] = {"OK", "Redirected", "Refused", "Failed"};

    return classes[CLAMP(status / 100, 2, 5) - 2];
}

gboolean rh_request_write_answer(struct lws *wsi, RhExchange *exchange, gboolean closes)
{
    gsize size = 0;
    const char *body = g_bytes_get_data(exchange->answer, &size);
    g_autoptr(GString) text = g_string_set_size(g_string_sized_new(size + 512), LWS_PRE);

    g_string_append_printf(text, "HTTP/1.1 %u %s\r\n%s", exchange->status,
                           name_status(exchange->status), exchange->head->str);
    if (exchange->status != HTTP_STATUS_NOT_MODIFIED && exchange->status != HTTP_STATUS_NO_CONTENT)
        g_string_append_printf(text, "Content-Length: %" G_GSIZE_FORMAT "\r\n", size);
    g_string_append(text, closes ? "Connection: close\r\n\r\n" : "\r\n");
    if (!g_str_equal(exchange->method, "HEAD"))
        g_string_append_len(text, body, (gssize)size);
    return lws_write(wsi, (unsigned char *)text->str + LWS_PRE, text->len - LWS_PRE,
                     LWS_WRITE_HTTP_FINAL) >= 0;
}
