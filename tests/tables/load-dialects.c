/* Messages are searched and not parsed, so that the generator costs less than either server. */
#include "tables/load.h"

#include <string.h>

/* What follows the first `key`, or NULL. */
static const char *after(const char *text, const char *key)
{
    const char *found = strstr(text, key);

    return found ? found + strlen(key) : NULL;
}

static char *text_after(const char *text, const char *key)
{
    const char *start = after(text, key);

    return g_strndup(start, strcspn(start, "\""));
}

static gint64 number_after(const char *text, const char *key)
{
    return g_ascii_strtoll(after(text, key), NULL, 10);
}

static void create_table(Table *table, const char *game)
{
    g_autofree char *body =
        g_strdup_printf("{\"game\":\"%s\",\"options\":{\"seats\":%d}}", game, table->seat_count);
    g_autofree char *created = load_post("/api/tables", body);

    table->code = text_after(created, "\"code\":\"");
    table->seats[0].token = text_after(created, "\"token\":\"");
    for (int seat = 1; seat < table->seat_count; seat++) {
        g_autofree char *path = g_strdup_printf("/api/tables/%s/join", table->code);
        g_autofree char *joined = load_post(path, "{}");

        table->seats[seat].token = text_after(joined, "\"token\":\"");
    }
}

static void greet_table(Seat *seat)
{
    load_send(seat, "{\"type\":\"hello\",\"token\":\"%s\"}", seat->token);
    if (seat->number == 0)
        load_send(seat, "{\"type\":\"start\"}");
}

static void hear_table(Seat *seat, const char *text)
{
    Table *table = seat->table;

    if (g_str_has_prefix(text, "{\"type\":\"error\""))
        g_error("%s", text);
    if (!strstr(text, "\"game\":{"))
        return;
    seat->version = number_after(text, "\"seq\":");
    if (strstr(text, "\"over\":true"))
        table->to_act = -1;
    if (strstr(text, "\"legal\":[\"")) {
        table->to_act = seat->number;
        g_free(table->action);
        table->action = text_after(text, "\"legal\":[\"");
    }
}

static void act_at_table(Seat *seat)
{
    const int seq = (int)seat->version;

    load_send(seat, "{\"type\":\"action\",\"id\":\"a%d\",\"after\":%d,\"action\":\"%s\"}", seq, seq,
              seat->table->action);
}

const Dialect roundhouse_dialect = {
    "roundhouse", "/ws", create_table, greet_table, hear_table, act_at_table,
};

static void create_match(Table *table, const char *game)
{
    g_autofree char *created = load_post("/games/counting/create", "{\"numPlayers\":2}");

    table->code = text_after(created, "\"matchID\":\"");
    for (int seat = 0; seat < table->seat_count; seat++) {
        g_autofree char *path = g_strdup_printf("/games/counting/%s/join", table->code);
        g_autofree char *body = g_strdup_printf("{\"playerID\":\"%d\",\"playerName\":\"P\"}", seat);
        g_autofree char *joined = load_post(path, body);

        table->seats[seat].token = text_after(joined, "\"playerCredentials\":\"");
    }
}

/* Socket.IO's packets: 0 opens, 2 pings, 40 joins a namespace and 42 is an event. */
static void hear_match(Seat *seat, const char *text)
{
    if (text[0] == '0') {
        load_send(seat, "40/counting,");
    } else if (text[0] == '2') {
        load_send(seat, "3");
    } else if (g_str_has_prefix(text, "40")) {
        load_send(seat, "42/counting,[\"sync\",\"%s\",\"%d\",\"%s\",2]", seat->table->code,
                  seat->number, seat->token);
    } else if (strstr(text, "\"_stateID\":")) {
        seat->version = number_after(text, "\"_stateID\":");
        seat->table->to_act = (int)number_after(text, "\"currentPlayer\":\"");
    }
}

static void act_in_match(Seat *seat)
{
    load_send(seat,
              "42/counting,[\"update\",{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"add\","
              "\"args\":[1],\"playerID\":\"%d\",\"credentials\":\"%s\"}},%d,\"%s\",\"%d\"]",
              seat->number, seat->token, (int)seat->version, seat->table->code, seat->number);
}

const Dialect boardgame_dialect = {
    "boardgame.io", "/socket.io/?EIO=4&transport=websocket", create_match, NULL, hear_match,
    act_in_match,
};
