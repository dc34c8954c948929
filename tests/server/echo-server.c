/* The server's transport, with routes that only show what it does. */
#include "platform/daemon.h"
#include "platform/terminal.h"
#include "server/flags.h"
#include "server/http/http.h"
#include "session/messages.h"

static GPtrArray *sockets;
static RhExchange *held;

static void echo_cb(RhExchange *exchange, gpointer data)
{
    rh_exchange_answer(exchange, 200, "text/plain", rh_exchange_get_body(exchange));
}

static void who_cb(RhExchange *exchange, gpointer data)
{
    g_autoptr(JsonObject) who = json_object_new();

    json_object_set_string_member(who, "address", rh_exchange_get_address(exchange));
    json_object_set_string_member(who, "wildcard", rh_exchange_get_wildcard(exchange));
    json_object_set_string_member(who, "q", rh_exchange_get_query(exchange, "q"));
    json_object_set_string_member(who, "bearer", rh_exchange_get_bearer(exchange));
    json_object_set_int_member(who, "sockets", sockets->len);
    json_object_set_boolean_member(who, "holding", held != NULL);
    rh_exchange_answer_object(exchange, who);
}

static void object_cb(RhExchange *exchange, gpointer data)
{
    if (!rh_exchange_admit(exchange, RH_LIMIT_AUTH_PER_MINUTE))
        return;

    g_autoptr(JsonObject) object = rh_exchange_read_object(exchange);

    if (object)
        rh_exchange_answer_object(exchange, object);
}

static void big_cb(RhExchange *exchange, gpointer data)
{
    enum { SIZE = 20 << 20 };
    g_autoptr(GBytes) body = g_bytes_new_take(g_strnfill(SIZE, 'x'), SIZE);

    rh_exchange_answer(exchange, 200, "text/plain", body);
}

static void hold_cb(RhExchange *exchange, gpointer data)
{
    g_set_object(&held, exchange);
}

static void release_cb(RhExchange *exchange, gpointer data)
{
    echo_cb(held, NULL);
    g_clear_object(&held);
    echo_cb(exchange, NULL);
}

static void closed_cb(RhLink *link, gpointer data)
{
    g_ptr_array_remove(sockets, link);
}

static void message_cb(RhLink *link, JsonObject *message, gpointer data)
{
    for (int left = rh_message_number(message, "times", 0, G_MAXINT, 1); left > 0; left--)
        rh_link_send(link, message);
    if (rh_message_flag(message, "close"))
        g_ptr_array_remove(sockets, link);
}

static void socket_cb(RhSocket *socket, gpointer data)
{
    g_ptr_array_add(sockets, g_object_ref(socket));
    g_signal_connect(socket, "message", G_CALLBACK(message_cb), NULL);
    g_signal_connect(socket, "closed", G_CALLBACK(closed_cb), NULL);
}

static gboolean stop_cb(gpointer loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

int main(int argc, char **argv)
{
    g_auto(RhFlags) flags = {0};
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);

    g_assert_true(rh_flags_parse(&flags, argv, NULL, NULL));

    RhHttp *http = rh_http_new(flags.listen, flags.proxy, &flags.limits, NULL);

    sockets = g_ptr_array_new_with_free_func(g_object_unref);
    rh_http_route(http, "POST", "/echo", echo_cb, NULL);
    rh_http_route(http, "DELETE", "/echo", echo_cb, NULL);
    rh_http_route(http, "POST", "/object", object_cb, NULL);
    rh_http_route(http, "GET", "/who/*/is", who_cb, NULL);
    rh_http_route(http, "GET", "/big", big_cb, NULL);
    rh_http_route(http, "GET", "/hold", hold_cb, NULL);
    rh_http_route(http, "GET", "/release", release_cb, NULL);
    rh_http_route_socket(http, "/ws", NULL, socket_cb, NULL);
    rh_http_route_socket(http, "/private", "sesame", socket_cb, NULL);
    rh_survive_broken_pipes();
    rh_daemon_on_stop(stop_cb, loop);
    g_print("Listening on http://127.0.0.1:%u/\n", rh_http_get_port(http));
    g_main_loop_run(loop);
    rh_http_free(http);
    g_assert_cmpuint(sockets->len, ==, 0);
    g_ptr_array_unref(sockets);
    return 0;
}
