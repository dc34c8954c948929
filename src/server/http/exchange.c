#include "server/http/exchange-private.h"

#include "engine/json.h"
#include "server/http/metrics.h"

#include <gio/gio.h>

/* Parsing holds up the main loop: 1 MiB can take a fifth of a second. */
enum { LONGEST_OBJECT = 16 << 10 };

G_DEFINE_FINAL_TYPE(RhExchange, rh_exchange, G_TYPE_OBJECT)

static void rh_exchange_finalize(GObject *object)
{
    RhExchange *self = RH_EXCHANGE(object);

    for (int header = 0; header < RH_HEADER_COUNT; header++)
        g_free(self->headers[header]);
    g_free(self->path);
    g_hash_table_unref(self->query);
    g_free(self->address);
    g_bytes_unref(self->body);
    g_free(self->wildcard);
    g_string_free(self->head, TRUE);
    g_clear_pointer(&self->answer, g_bytes_unref);
    G_OBJECT_CLASS(rh_exchange_parent_class)->finalize(object);
}

static void rh_exchange_class_init(RhExchangeClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_exchange_finalize;
}

static void rh_exchange_init(RhExchange *self)
{
    self->query = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->body = g_bytes_new_static("", 0);
    self->head = g_string_new(NULL);
    self->began = g_get_monotonic_time();
}

RhExchange *rh_exchange_new(RhShares *shares)
{
    RhExchange *self = g_object_new(RH_TYPE_EXCHANGE, NULL);

    self->shares = shares;
    return self;
}

/* The first that we speak. Browsers list them in order of preference. */
static const RhLanguage *choose_language(const char *accepted)
{
    const RhLanguage *english = rh_language_find("en");
    g_auto(GStrv) tags = g_strsplit(accepted ? accepted : "", ",", 0);

    for (char **tag = tags; *tag; tag++) {
        g_strstrip(g_strdelimit(*tag, ";", '\0'));

        const RhLanguage *language = rh_language_find(*tag);

        if (language != english || g_ascii_strncasecmp(*tag, "en", 2) == 0)
            return language;
    }
    return english;
}

/* The proxy adds the last address. Any before it are the client's own claims. */
static char *read_forwarded(const char *list)
{
    const char *comma = strrchr(list, ',');
    g_autofree char *last = g_strstrip(g_strdup(comma ? comma + 1 : list));
    g_autoptr(GSocketAddress) address =
        g_hostname_is_ip_address(last) ? g_inet_socket_address_new_from_string(last, 0) : NULL;

    return address ? g_inet_address_to_string(
                         g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)))
                   : NULL;
}

void rh_exchange_identify(RhExchange *self, const char *peer, gboolean peer_is_proxy)
{
    const char *forwarded = self->headers[RH_HEADER_FORWARDED_FOR];

    self->language = choose_language(self->headers[RH_HEADER_ACCEPT_LANGUAGE]);
    if (peer_is_proxy && forwarded)
        self->address = read_forwarded(forwarded);
    if (!self->address)
        self->address = g_strdup(peer);
}

gboolean rh_exchange_is_foreign(RhExchange *self)
{
    const char *origin = self->headers[RH_HEADER_ORIGIN];
    const char *host = self->headers[RH_HEADER_HOST];
    const char *site = origin ? strstr(origin, "://") : NULL;

    return origin && (!site || !host || g_ascii_strcasecmp(site + strlen("://"), host) != 0);
}

void rh_exchange_log(RhExchange *self)
{
    static const char *const counters[] = {
        "roundhouse_requests_total{status=\"1xx\"}", "roundhouse_requests_total{status=\"2xx\"}",
        "roundhouse_requests_total{status=\"3xx\"}", "roundhouse_requests_total{status=\"4xx\"}",
        "roundhouse_requests_total{status=\"5xx\"}",
    };
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *time = g_date_time_format(now, "%FT%TZ");

    ++*rh_metric(counters[CLAMP(self->status / 100, 1, G_N_ELEMENTS(counters)) - 1],
                 RH_METRIC_COUNTER, "HTTP requests answered.");
    g_printerr("%s %s %s %s %u %" G_GSIZE_FORMAT "B %" G_GINT64_FORMAT "ms\n", time, self->address,
               self->method, self->pattern ? self->pattern : "-", self->status,
               self->answer ? g_bytes_get_size(self->answer) : 0,
               (g_get_monotonic_time() - self->began) / 1000);
}

const char *rh_exchange_get_wildcard(RhExchange *self)
{
    return self->wildcard;
}

const char *rh_exchange_get_query(RhExchange *self, const char *name)
{
    return g_hash_table_lookup(self->query, name);
}

const char *rh_exchange_get_bearer(RhExchange *self)
{
    static const char scheme[] = "Bearer ";
    const char *value = self->headers[RH_HEADER_AUTHORIZATION];

    if (!value || g_ascii_strncasecmp(value, scheme, strlen(scheme)) != 0)
        return NULL;
    value += strlen(scheme);
    return value + strspn(value, " ");
}

const char *rh_exchange_get_header(RhExchange *self, RhHeader header)
{
    return self->headers[header];
}

const char *rh_exchange_get_address(RhExchange *self)
{
    return self->address;
}

const RhLanguage *rh_exchange_get_language(RhExchange *self)
{
    return self->language;
}

GBytes *rh_exchange_get_body(RhExchange *self)
{
    return self->body;
}

JsonObject *rh_exchange_read_object(RhExchange *self)
{
    g_autoptr(GError) error = NULL;
    gsize size = 0;
    const char *text = g_bytes_get_data(self->body, &size);
    g_autoptr(JsonNode) node =
        rh_json_parse_within(size ? text : "", (gssize)size, LONGEST_OBJECT, &error);

    if (node && JSON_NODE_HOLDS_OBJECT(node))
        return json_node_dup_object(node);
    rh_exchange_refuse(self, 400, "BAD_REQUEST", "%s",
                       error ? error->message : _("This must be a JSON object."));
    return NULL;
}

void rh_exchange_add_header(RhExchange *self, const char *name, const char *value)
{
    g_autofree char *one_line = g_strdelimit(g_strdup(value), "\r\n", ' ');

    self->has_cache_control |= g_ascii_strcasecmp(name, "Cache-Control") == 0;
    g_string_append_printf(self->head, "%s: %s\r\n", name, one_line);
}

void rh_exchange_answer(RhExchange *self, guint status, const char *content_type, GBytes *body)
{
    g_return_if_fail(self->status == 0);

    self->status = status;
    self->answer = body ? g_bytes_ref(body) : g_bytes_new_static("", 0);
    if (content_type)
        rh_exchange_add_header(self, "Content-Type", content_type);
    if (!self->has_cache_control)
        rh_exchange_add_header(self, "Cache-Control", "no-store");
    rh_exchange_add_header(self, "X-Content-Type-Options", "nosniff");
    rh_exchange_log(self);
    if (self->answered)
        self->answered(self->carrier);
}

/* Takes over `text`. */
static void answer_json(RhExchange *self, guint status, char *text)
{
    g_autoptr(GBytes) body = g_bytes_new_take(text, strlen(text));

    rh_exchange_answer(self, status, "application/json", body);
}

void rh_exchange_answer_object(RhExchange *self, JsonObject *object)
{
    answer_json(self, 200, rh_json_object_to_string(object));
}

void rh_exchange_answer_array(RhExchange *self, JsonArray *array)
{
    g_autoptr(JsonNode) node = json_node_init_array(json_node_alloc(), array);

    answer_json(self, 200, rh_json_to_string(node));
}

static JsonObject *new_refusal(const char *code, const char *message)
{
    JsonObject *refusal = json_object_new();

    json_object_set_string_member(refusal, "error", code);
    json_object_set_string_member(refusal, "message", message);
    return refusal;
}

void rh_exchange_refuse(RhExchange *self, guint status, const char *code, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autoptr(JsonObject) refusal = new_refusal(code, message);

    if (status == 401)
        rh_exchange_add_header(self, "WWW-Authenticate", "Bearer");
    answer_json(self, status, rh_json_object_to_string(refusal));
}

void rh_exchange_refuse_limit(RhExchange *self, guint status, RhLimit limit)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);
    g_autofree char *message =
        g_strdup_printf(status == 429 ? _("That is too much at once (the server’s limit “%s”). "
                                          "Try again in a minute.")
                                      : _("That is past the server’s limit “%s”."),
                        rh_limit_name(limit));
    g_autoptr(JsonObject) refusal = new_refusal("LIMIT", message);

    json_object_set_string_member(refusal, "limit", rh_limit_name(limit));
    answer_json(self, status, rh_json_object_to_string(refusal));
}

gboolean rh_exchange_admit(RhExchange *self, RhLimit limit)
{
    const guint wait = self->answered ? rh_shares_spend(self->shares, self->address, limit) : 1;

    if (wait == 0)
        return TRUE;

    g_autofree char *seconds = g_strdup_printf("%u", wait);

    rh_exchange_add_header(self, "Retry-After", seconds);
    rh_exchange_refuse_limit(self, 429, limit);
    return FALSE;
}
