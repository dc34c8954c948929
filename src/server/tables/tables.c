/* Takes links in, and finds each its table. */
#include "server/tables/tables.h"

#include "server/site/asset.h"
#include "server/tables/catalogue.h"
#include "server/tables/conduct.h"
#include "server/tables/presence.h"
#include "server/tables/refusals.h"
#include "server/tables/routes.h"

enum { MAX_EARLY_MESSAGES = 100 };

struct RhTables {
    RhHall *hall;
    GHashTable *visitors;
    GHashTable *catalogues; /* from a language to its RhAsset */
};

static GQuark tables_quark(void)
{
    return g_quark_from_static_string("rh-tables");
}

static void turn_away(RhVisitor *visitor, const RhRefusal *why)
{
    rh_visitor_refuse(visitor, NULL, why);
    rh_visitor_close(visitor);
}

static void opened_cb(RhTable *table, const RhRefusal *missing, gpointer data)
{
    g_autoptr(RhVisitor) visitor = data;
    RhRefusal why;

    if (visitor->ended)
        return;
    if (!table || !rh_presence_arrive(table, visitor, &why))
        turn_away(visitor, table ? &why : missing);
    while (visitor->table && !g_queue_is_empty(&visitor->early)) {
        g_autoptr(JsonObject) message = g_queue_pop_head(&visitor->early);

        rh_conduct_take(visitor, message);
    }
}

static void find_table(RhVisitor *visitor)
{
    RhTables *self = g_object_get_qdata(G_OBJECT(visitor), tables_quark());
    g_auto(RhSpeaking) speaking = rh_language_speak(visitor->language);

    rh_hall_open_by_token(self->hall, &visitor->hash, opened_cb, g_object_ref(visitor));
}

static void greet(RhVisitor *visitor, JsonObject *hello)
{
    const char *token = rh_message_text(hello, "token");
    const char *language = rh_message_text(hello, "language");

    visitor->greeted = TRUE;
    visitor->hash = rh_token_hash(token ? token : "");
    visitor->rematch_token = rh_token_for_rematch(token ? token : "");
    visitor->language = language ? rh_language_find(language) : rh_language_current();
    visitor->folds = rh_message_flag(hello, "folds");
    visitor->seq = rh_message_number(hello, "since", 0, G_MAXINT, 0);
    visitor->chat = rh_message_number(hello, "chat", 0, G_MAXINT, 0);
    find_table(visitor);
}

static void answer_ping(RhVisitor *visitor, const char *id)
{
    g_autoptr(JsonObject) answer = rh_message_new(id ? "ack" : "pong", id);

    rh_visitor_send(visitor, answer);
}

static void take_before_table(RhVisitor *visitor, JsonObject *message)
{
    RhRefusal why;

    if (visitor->greeted && visitor->early.length < MAX_EARLY_MESSAGES) {
        g_queue_push_tail(&visitor->early, json_object_ref(message));
    } else if (visitor->greeted) {
        rh_visitor_close(visitor);
    } else if (rh_message_is(message, "hello")) {
        greet(visitor, message);
    } else {
        rh_refusal_set(&why, RH_REFUSAL_BAD_MESSAGE, _("“hello” must come first, and only once."));
        rh_visitor_refuse(visitor, rh_message_text(message, "id"), &why);
    }
}

static void message_cb(RhLink *link, JsonObject *message, gpointer data)
{
    g_autoptr(RhVisitor) visitor = g_object_ref(data);

    if (visitor->ended)
        return;
    if (visitor->greeted && rh_message_is(message, "ping"))
        answer_ping(visitor, rh_message_text(message, "id"));
    else if (visitor->table)
        rh_conduct_take(visitor, message);
    else
        take_before_table(visitor, message);
}

static void closed_cb(RhLink *link, gpointer data)
{
    g_autoptr(RhVisitor) visitor = g_object_ref(data);

    rh_visitor_close(visitor);
    if (visitor->table)
        rh_presence_depart(visitor);
}

void rh_tables_admit(RhTables *self, RhLink *link)
{
    RhVisitor *visitor = rh_visitor_new(link, self->visitors);

    g_object_set_qdata(G_OBJECT(visitor), tables_quark(), self);
    g_signal_connect(link, "message", G_CALLBACK(message_cb), visitor);
    g_signal_connect(link, "closed", G_CALLBACK(closed_cb), visitor);
}

static void connected_cb(RhSocket *socket, gpointer self)
{
    rh_tables_admit(self, RH_LINK(socket));
}

static void games_cb(RhExchange *exchange, gpointer data)
{
    RhTables *self = data;
    const RhLanguage *language = rh_exchange_get_language(exchange);

    if (!g_hash_table_contains(self->catalogues, language)) {
        g_autoptr(GBytes) text = rh_catalogue_write();

        g_hash_table_insert(self->catalogues, (gpointer)language,
                            rh_asset_new("application/json", text));
    }
    rh_exchange_add_header(exchange, "Vary", "Accept-Language");
    rh_asset_serve(g_hash_table_lookup(self->catalogues, language), exchange, "no-cache");
}

RhTables *rh_tables_new(const RhServerContext *context, GError **error)
{
    RhHall *hall = rh_hall_new(context, find_table, error);

    if (!hall)
        return NULL;

    RhTables *self = g_new(RhTables, 1);

    *self = (RhTables){hall, g_hash_table_new_full(NULL, NULL, g_object_unref, NULL),
                       g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rh_asset_free)};
    rh_http_route(context->http, "GET", "/api/games", games_cb, self);
    rh_http_route_socket(context->http, "/ws", NULL, connected_cb, self);
    rh_routes_add(context->http, hall);
    return self;
}

void rh_tables_free(RhTables *self)
{
    g_autoptr(GList) visitors = g_hash_table_get_keys(self->visitors);

    for (const GList *each = visitors; each; each = each->next)
        closed_cb(NULL, each->data);
    rh_hall_free(self->hall);
    g_hash_table_unref(self->visitors);
    g_hash_table_unref(self->catalogues);
    g_free(self);
}
