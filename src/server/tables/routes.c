#include "server/tables/routes.h"

#include "engine/json.h"
#include "log/head.h"
#include "server/tables/arranging.h"
#include "server/tables/presence.h"
#include "server/tables/refusals.h"
#include "server/tables/telling.h"

enum { MAX_STANDINGS = 50 };

static void refuse(RhExchange *exchange, const RhRefusal *why)
{
    static const struct {
        const char *code;
        guint status;
    } statuses[] = {
        {RH_REFUSAL_BAD_TOKEN, 401},  {RH_REFUSAL_FORBIDDEN, 403}, {RH_REFUSAL_NO_TABLE, 404},
        {RH_REFUSAL_TABLE_FULL, 409}, {RH_REFUSAL_STARTED, 409},   {RH_REFUSAL_NOT_OVER, 409},
        {RH_REFUSAL_UNREADABLE, 500}, {RH_REFUSAL_NOT_SAVED, 507},
    };
    guint status = 400;

    for (gsize i = 0; i < G_N_ELEMENTS(statuses); i++) {
        if (g_str_equal(statuses[i].code, why->code))
            status = statuses[i].status;
    }
    rh_exchange_refuse(exchange, status, why->code, "%s", why->message);
}

/* An answer that tells of tables, and so waits until each has been saved. */
typedef struct {
    RhExchange *exchange;
    JsonObject *object;
    guint waits;
    gboolean lost;
} Answer;

static Answer *new_answer(RhExchange *exchange, JsonObject *taken, guint waits)
{
    const Answer answer = {g_object_ref(exchange), taken, waits};

    return g_memdup2(&answer, sizeof answer);
}

static void saved_cb(gboolean saved, gpointer data)
{
    Answer *answer = data;

    answer->lost |= !saved;
    if (--answer->waits > 0)
        return;

    g_auto(RhSpeaking) speaking = rh_language_speak(rh_exchange_get_language(answer->exchange));
    RhRefusal why;

    if (answer->lost) {
        rh_refuse_unsaved(&why);
        refuse(answer->exchange, &why);
    } else {
        rh_exchange_answer_object(answer->exchange, answer->object);
    }
    g_object_unref(answer->exchange);
    json_object_unref(answer->object);
    g_free(answer);
}

static gboolean enrol(RhExchange *exchange, RhTable *table, const char *name, gboolean watches,
                      RhRefusal *why)
{
    const RhToken token = rh_token_random();
    const int seat = watches ? RH_NO_SEAT : rh_presence_find_seat(table, RH_NO_SEAT, why);
    const RhOrigin origin =
        rh_hall_find_origin(rh_hall_of(table), rh_exchange_get_address(exchange));

    if ((!watches && seat == RH_NO_SEAT) ||
        !rh_presence_enrol(table, &token, name, seat, origin, why))
        return FALSE;

    JsonObject *place = json_object_new();

    rh_describe_place(table, &token, seat, place);
    rh_table_when_saved(table, saved_cb, new_answer(exchange, place, 1));
    return TRUE;
}

/* NULL if it has been refused. */
static JsonObject *read_request(RhExchange *exchange, RhLimit limit)
{
    return rh_exchange_admit(exchange, limit) ? rh_exchange_read_object(exchange) : NULL;
}

static void create_cb(RhExchange *exchange, gpointer hall)
{
    g_autoptr(JsonObject) request = read_request(exchange, RH_LIMIT_TABLES_PER_MINUTE);
    g_autofree char *name = NULL;
    const RhOrigin origin = rh_hall_find_origin(hall, rh_exchange_get_address(exchange));
    RhLimit reached = RH_LIMIT_TABLES;
    RhRefusal why;

    if (!request)
        return;
    if (!rh_hall_has_room(hall, origin, &reached)) {
        rh_exchange_refuse_limit(exchange, 503, reached);
        return;
    }

    RhLobby *lobby = rh_read_name(request, &name, &why) ? rh_arrange_new(request, &why) : NULL;

    if (lobby)
        lobby->origin = origin;
    if (!lobby || !enrol(exchange, rh_hall_add(hall, lobby), name, FALSE, &why))
        refuse(exchange, &why);
}

static void open_named_table(RhExchange *exchange, RhHall *hall, RhOpenedFunc func, gpointer data)
{
    RhCode code;

    if (!rh_code_parse(rh_exchange_get_wildcard(exchange), &code))
        code = (RhCode){0};
    rh_hall_open(hall, &code, func, data);
}

typedef struct {
    RhExchange *exchange;
    char *name;
    gboolean watches;
} Joining;

static void joining_cb(RhTable *table, const RhRefusal *missing, gpointer data)
{
    g_autofree Joining *joining = data;
    g_autoptr(RhExchange) exchange = joining->exchange;
    g_autofree char *name = joining->name;
    RhRefusal why;

    if (!table || !enrol(exchange, table, name, joining->watches, &why))
        refuse(exchange, table ? &why : missing);
}

static void join_cb(RhExchange *exchange, gpointer hall)
{
    g_autoptr(JsonObject) request = read_request(exchange, RH_LIMIT_JOINS_PER_MINUTE);
    char *name = NULL;
    RhRefusal why;

    if (!request)
        return;
    if (!rh_read_name(request, &name, &why)) {
        refuse(exchange, &why);
        return;
    }

    const Joining joining = {g_object_ref(exchange), name, rh_message_flag(request, "watch")};

    open_named_table(exchange, hall, joining_cb, g_memdup2(&joining, sizeof joining));
}

static void looking_cb(RhTable *table, const RhRefusal *missing, gpointer data)
{
    g_autoptr(RhExchange) exchange = data;

    if (table)
        rh_table_when_saved(table, saved_cb, new_answer(exchange, rh_describe_lobby(table), 1));
    else
        refuse(exchange, missing);
}

static void look_cb(RhExchange *exchange, gpointer hall)
{
    if (rh_exchange_admit(exchange, RH_LIMIT_JOINS_PER_MINUTE))
        open_named_table(exchange, hall, looking_cb, g_object_ref(exchange));
}

static void fetched_cb(const char *log, const RhRefusal *why, gpointer data)
{
    g_autoptr(RhExchange) exchange = data;
    g_autoptr(GBytes) body = log ? g_bytes_new(log, strlen(log)) : NULL;

    if (body)
        rh_exchange_answer(exchange, 200, "application/x-roundhouse", body);
    else
        refuse(exchange, why);
}

static void logging_cb(RhTable *table, const RhRefusal *missing, gpointer data)
{
    g_autoptr(RhExchange) exchange = data;
    const char *token = rh_exchange_get_bearer(exchange);
    const RhTokenHash hash = rh_token_hash(token ? token : "");
    const RhMember *member = table ? rh_lobby_find(table->lobby, &hash) : NULL;
    RhRefusal why;

    if (member && (member->seat != RH_NO_SEAT || member->founder)) {
        rh_hall_fetch_log(table, member->seat, rh_exchange_get_query(exchange, "profile"),
                          fetched_cb, g_object_ref(exchange));
        return;
    }
    if (member)
        rh_refuse_onlooker(&why);
    else
        rh_refuse_token(&why);
    refuse(exchange, table ? &why : missing);
}

static void log_cb(RhExchange *exchange, gpointer hall)
{
    if (rh_exchange_admit(exchange, RH_LIMIT_JOINS_PER_MINUTE))
        open_named_table(exchange, hall, logging_cb, g_object_ref(exchange));
}

typedef struct {
    Answer *answer;
    JsonObject *standing; /* the answer's */
    RhTokenHash hash;
} Asking;

static void describe_standing(const RhTable *table, const RhMember *member, JsonObject *object)
{
    const int to_act = rh_table_to_act(table);

    json_object_set_string_member(object, "code", table->lobby->code.text);
    rh_describe_seat(object, "seat", member->seat);
    json_object_set_boolean_member(
        object, "your_turn", to_act != RH_NO_SEAT && to_act == member->seat && !member->stand_in);
    rh_describe_seat(object, "to_act", to_act);
    json_object_set_int_member(
        object, "seq",
        table->document ? rh_head_get_position(rh_document_head(table->document)) : 0);
    json_object_set_int_member(object, "changed", table->changed);
    json_object_set_object_member(object, "lobby", rh_describe_lobby(table));
}

static void asking_cb(RhTable *table, const RhRefusal *missing, gpointer data)
{
    g_autofree Asking *asking = data;
    const RhMember *member = table ? rh_lobby_find(table->lobby, &asking->hash) : NULL;
    RhRefusal why = *missing;

    if (member) {
        describe_standing(table, member, asking->standing);
        rh_table_when_saved(table, saved_cb, asking->answer);
        return;
    }
    if (table)
        rh_refuse_token(&why);
    json_object_set_string_member(asking->standing, "error", why.code);
    json_object_set_string_member(asking->standing, "message", why.message);
    saved_cb(TRUE, asking->answer);
}

static void standings_cb(RhExchange *exchange, gpointer hall)
{
    g_autoptr(JsonObject) request = read_request(exchange, RH_LIMIT_JOINS_PER_MINUTE);
    JsonArray *tokens = request ? rh_json_get_array(request, "tokens", NULL) : NULL;

    if (!request)
        return;
    if (!tokens || json_array_get_length(tokens) > MAX_STANDINGS) {
        rh_exchange_refuse(exchange, 400, RH_REFUSAL_BAD_MESSAGE,
                           _("“tokens” must be a list of up to %d."), MAX_STANDINGS);
        return;
    }

    Answer *answer = new_answer(exchange, json_object_new(), json_array_get_length(tokens) + 1);
    JsonArray *standings = json_array_new();

    json_object_set_array_member(answer->object, "tables", standings);
    for (guint i = 0; i < json_array_get_length(tokens); i++) {
        const char *token = rh_json_node_to_text(json_array_get_element(tokens, i));
        const Asking asking = {answer, json_object_new(), rh_token_hash(token ? token : "")};

        json_array_add_object_element(standings, asking.standing);
        rh_hall_open_by_token(hall, &asking.hash, asking_cb, g_memdup2(&asking, sizeof asking));
    }
    saved_cb(TRUE, answer);
}

void rh_routes_add(RhHttp *http, RhHall *hall)
{
    rh_http_route(http, "POST", "/api/tables", create_cb, hall);
    rh_http_route(http, "POST", "/api/tables/*/join", join_cb, hall);
    rh_http_route(http, "GET", "/api/tables/*/log", log_cb, hall);
    rh_http_route(http, "GET", "/api/tables/*", look_cb, hall);
    rh_http_route(http, "POST", "/api/standings", standings_cb, hall);
}
