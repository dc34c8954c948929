/* A real set of tables, with its database in a temporary folder. Each input gets a table of its
 * own. The first line is the request for it, and each later one is a digit that names the sender,
 * and then a message. So that play gets somewhere, the action "?" is a legal one, decided in time.
 */
#include "fuzz/targets.h"

#include "engine/json.h"
#include "server/tables/arranging.h"
#include "server/tables/conduct.h"
#include "server/tables/hall.h"
#include "server/tables/presence.h"
#include "session/messages.h"

#include <glib/gstdio.h>
#include <stdlib.h>

enum { PEOPLE = 3, MOST_LINES = 200 };

typedef struct {
    RhVisitor *visitor;
    RhLink *link;
    JsonObject *state; /* the latest */
} Person;

static RhServerContext context;
static RhHall *hall;

static void refuse_to_move(RhVisitor *visitor)
{
    g_assert_not_reached();
}

static void close_hall(void)
{
    g_autofree char *path = g_build_filename(context.data_dir, "tables.db", NULL);

    rh_http_free(context.http);
    rh_hall_free(hall);
    g_remove(path);
    g_rmdir(context.data_dir);
}

static void open_hall(void)
{
    g_autoptr(GSocketAddress) address = g_inet_socket_address_new_from_string("127.0.0.1", 0);

    context = (RhServerContext){
        .limits = rh_limits_default(),
        .data_dir = g_dir_make_tmp("roundhouse-fuzz-XXXXXX", NULL),
        .ai_secret = g_uuid_string_random(),
    };
    context.limits.of[RH_LIMIT_IDLE_SECONDS] = 1;
    context.http = rh_http_new(G_INET_SOCKET_ADDRESS(address), NULL, &context.limits, NULL);
    hall = rh_hall_new(&context, refuse_to_move, NULL);
    g_assert_nonnull(hall);
    atexit(close_hall);
}

static JsonObject *parse(const char *line)
{
    g_autoptr(JsonNode) node = rh_json_parse_within(line, -1, RH_JSON_MAX_BYTES, NULL);

    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_dup_object(node) : NULL;
}

static void message_cb(RhLink *link, JsonObject *message, gpointer data)
{
    Person *person = data;

    g_assert_nonnull(rh_message_text(message, "type"));
    if (rh_message_is(message, "error"))
        g_assert_true(rh_message_text(message, "error") && rh_message_text(message, "message")[0]);
    if (rh_message_is(message, "state")) {
        g_clear_pointer(&person->state, json_object_unref);
        person->state = json_object_ref(message);
    }
}

static void seat(Person *person, RhTable *table, GHashTable *roll, const char *name)
{
    const RhToken token = rh_token_random();
    g_autoptr(RhLink) near = NULL;

    rh_link_pair_direct(&near, &person->link);
    g_signal_connect(person->link, "message", G_CALLBACK(message_cb), person);
    person->visitor = g_object_ref(rh_visitor_new(near, roll));
    person->visitor->hash = rh_token_hash(token.text);
    person->visitor->rematch_token = rh_token_for_rematch(token.text);
    g_assert_true(
        rh_presence_enrol(table, &token, name, rh_lobby_find_open_seat(table->lobby), 0, NULL));
    g_assert_true(rh_presence_arrive(table, person->visitor, NULL));
}

static void note_cb(gboolean saved, gpointer done)
{
    g_assert_true(saved);
    *(gboolean *)done = TRUE;
}

static void wait_until_saved(RhTable *table)
{
    gboolean done = FALSE;

    rh_table_when_saved(table, note_cb, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
    for (int turns = 0; turns < 4 * PEOPLE; turns++)
        g_main_context_iteration(NULL, FALSE);
}

static void make_legal(const Person *person, JsonObject *message, guint choice)
{
    JsonObject *game = person->state ? rh_json_get_object(person->state, "game", NULL) : NULL;
    JsonArray *legal = game ? rh_json_get_array(game, "legal", NULL) : NULL;
    const guint count = legal ? json_array_get_length(legal) : 0;

    if (count == 0 || g_strcmp0(rh_message_text(message, "action"), "?") != 0)
        return;
    json_object_set_string_member(message, "action",
                                  json_array_get_string_element(legal, choice % count));
    json_object_set_int_member(message, "after", json_object_get_int_member(person->state, "seq"));
}

/* Whatever was done to a lobby, it is sound, and reads back the same. */
static void audit(const RhLobby *lobby)
{
    g_autofree char *text = rh_lobby_write(lobby);
    g_autoptr(RhLobby) read = rh_lobby_read(&lobby->code, text, NULL);
    g_autofree char *again = rh_lobby_write(read);

    g_assert_cmpstr(text, ==, again);
    for (guint i = 0; i < lobby->members->len; i++) {
        const RhMember *member = rh_lobby_member(lobby, i);

        g_assert_cmpint(member->seat, <, rh_lobby_count_seats(lobby));
        g_assert_true(
            member->seat == RH_NO_SEAT ||
            (rh_lobby_person_in(lobby, member->seat) == member && !lobby->bots[member->seat]));
    }
}

static void converse(Person *people, char **lines)
{
    for (guint i = 0; lines[i]; i++) {
        Person *person = &people[(guchar)lines[i][0] % PEOPLE];
        RhTable *table = person->visitor->table;
        g_autoptr(JsonObject) message = lines[i][0] ? parse(lines[i] + 1) : NULL;

        if (!message || !table)
            continue;
        make_legal(person, message, i);
        rh_conduct_take(person->visitor, message);
        audit(table->lobby);
        if (person->visitor->table)
            wait_until_saved(table);
    }
}

static void leave(Person *person)
{
    rh_visitor_close(person->visitor);
    if (person->visitor->table)
        rh_presence_depart(person->visitor);
    g_object_unref(person->visitor);
    g_object_unref(person->link);
    g_clear_pointer(&person->state, json_object_unref);
}

void rh_fuzz_tables(const char *bytes, gsize length)
{
    g_autofree char *text = g_strndup(bytes, length);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", MOST_LINES);
    g_autoptr(JsonObject) request = lines[0] ? parse(lines[0]) : NULL;
    g_autoptr(GHashTable) roll = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    g_autofree char *name = NULL;
    RhRefusal why;
    RhCode code;

    if (!hall)
        open_hall();
    rh_code_parse(lines[0], &code);

    RhLobby *lobby =
        request && rh_read_name(request, &name, &why) ? rh_arrange_new(request, &why) : NULL;

    if (!lobby)
        return;

    RhTable *table = rh_hall_add(hall, lobby);
    Person people[PEOPLE] = {0};

    for (int i = 0; i < PEOPLE; i++)
        seat(&people[i], table, roll, name);
    converse(people, lines + 1);
    for (int i = 0; i < PEOPLE; i++)
        leave(&people[i]);
}
