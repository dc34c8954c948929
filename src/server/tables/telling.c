#include "server/tables/telling.h"

#include "engine/json-text.h"
#include "server/tables/refusals.h"

enum { STATES_AT_A_TIME = 100, STATES_SPAN_US = 100 * 1000, CHAT_A_SECOND = 1000 };

typedef enum {
    LETTER_NEWS,    /* never sent if what it tells of is lost */
    LETTER_RECEIPT, /* becomes a refusal then */
    LETTER_REFUSAL, /* sent either way */
} LetterKind;

typedef struct {
    RhVisitor *visitor;
    LetterKind kind;
    GString *text; /* or NULL */
    char *id;
    int seq;  /* that it brings the visitor to, or −1 */
    int chat; /* likewise, or 0 */
} Letter;

static void deliver(gboolean saved, gpointer data)
{
    g_autofree Letter *letter = data;
    g_autoptr(RhVisitor) visitor = letter->visitor;
    g_autoptr(GString) text = letter->text;
    g_autofree char *id = letter->id;

    if (text && (saved || letter->kind == LETTER_REFUSAL)) {
        visitor->seq = letter->seq >= 0 ? letter->seq : visitor->seq;
        visitor->chat = MAX(visitor->chat, letter->chat);
        rh_visitor_write(visitor, text);
    } else if (!saved && letter->kind == LETTER_RECEIPT) {
        g_auto(RhSpeaking) speaking = rh_language_speak(visitor->language);
        RhRefusal why;

        rh_refuse_unsaved(&why);
        rh_visitor_refuse(visitor, id, &why);
    }
}

static void post(RhTable *table, Letter letter)
{
    g_object_ref(letter.visitor);
    rh_table_when_saved(table, deliver, g_memdup2(&letter, sizeof letter));
}

static GString *to_text(JsonObject *message)
{
    GString *text = g_string_new(NULL);

    rh_json_append_object(text, message);
    return text;
}

void rh_describe_seat(JsonObject *object, const char *key, int seat)
{
    if (seat == RH_NO_SEAT)
        json_object_set_null_member(object, key);
    else
        json_object_set_int_member(object, key, seat);
}

static void describe_code(const RhTable *table, JsonObject *object)
{
    g_autofree char *link = g_strconcat("#", table->lobby->code.text, NULL);

    json_object_set_string_member(object, "code", table->lobby->code.text);
    json_object_set_string_member(object, "link", link);
    json_object_set_string_member(object, "game", table->lobby->game->id);
}

void rh_describe_place(const RhTable *table, const RhToken *token, int seat, JsonObject *object)
{
    describe_code(table, object);
    json_object_set_string_member(object, "token", token->text);
    rh_describe_seat(object, "seat", seat);
}

static JsonObject *describe_holder(const RhLobby *lobby, int seat)
{
    const RhMember *person = rh_lobby_person_in(lobby, seat);
    const RhBot *bot = lobby->bots[seat];
    const char *expected = rh_lobby_expected_in(lobby, seat);
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "name", person ? person->name : NULL);
    json_object_set_string_member(object, "bot", bot ? bot->name : NULL);
    json_object_set_boolean_member(object, "open", !person && !bot);
    json_object_set_boolean_member(object, "connected", bot || (person && person->sockets > 0));
    json_object_set_boolean_member(object, "away", person && person->away);
    json_object_set_boolean_member(object, "runs", person && person == rh_lobby_get_runner(lobby));
    json_object_set_string_member(object, "stand_in",
                                  person && person->stand_in ? person->stand_in->name : NULL);
    json_object_set_boolean_member(object, "gave_up", person && person->gave_up);
    if (expected)
        json_object_set_string_member(object, "expected", expected);
    return object;
}

static JsonNode *describe_undo(const RhTable *table)
{
    if (!rh_table_asks_to_undo(table))
        return json_node_new(JSON_NODE_NULL);

    g_autoptr(JsonObject) object = json_object_new();
    JsonArray *waiting = json_array_new();

    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        if (table->undo.waiting >> seat & 1)
            json_array_add_int_element(waiting, seat);
    }
    json_object_set_int_member(object, "seat", table->undo.seat);
    json_object_set_array_member(object, "waiting", waiting);
    return json_node_init_object(json_node_alloc(), object);
}

JsonObject *rh_describe_lobby(const RhTable *table)
{
    static const char *const phases[] = {"open", "dealing", "playing", "over"};
    const RhLobby *lobby = table->lobby;
    JsonObject *object = json_object_new();
    JsonArray *seats = json_array_new();
    int onlookers = 0;

    for (int seat = 0; seat < rh_lobby_count_seats(lobby); seat++)
        json_array_add_object_element(seats, describe_holder(lobby, seat));
    for (guint i = 0; i < lobby->members->len; i++) {
        const RhMember *member = rh_lobby_member(lobby, i);

        onlookers += member->seat == RH_NO_SEAT && member->sockets > 0;
    }
    describe_code(table, object);
    json_object_set_object_member(object, "options", rh_options_to_json(&lobby->options));
    json_object_set_string_member(object, "phase", phases[rh_table_get_phase(table)]);
    json_object_set_int_member(object, "turn_seconds", lobby->turn_seconds);
    json_object_set_array_member(object, "seats", seats);
    json_object_set_int_member(object, "onlookers", onlookers);
    json_object_set_member(object, "undo", describe_undo(table));
    json_object_set_string_member(object, "rematch",
                                  lobby->rematch.text[0] ? lobby->rematch.text : NULL);
    return object;
}

static const char *get_description(RhTable *table)
{
    const RhPhase phase = rh_table_get_phase(table);
    const gboolean undo = rh_table_asks_to_undo(table);

    if (!table->description || phase != table->described_phase || undo != table->described_undo) {
        g_autoptr(JsonObject) object = rh_describe_lobby(table);

        g_free(table->description);
        table->description = rh_json_object_to_string(object);
        table->described_phase = phase;
        table->described_undo = undo;
    }
    return table->description;
}

static void append_number_or_null(GString *text, gint64 number)
{
    if (number < 0)
        g_string_append(text, "null");
    else
        rh_json_append_int(text, number);
}

/* −1 if no clock is running. */
static gint64 find_ms_left(const RhTable *table)
{
    const int seat = table->lobby->turn_seconds ? rh_table_to_act(table) : RH_NO_SEAT;

    if (seat == RH_NO_SEAT || rh_lobby_bot_for(table->lobby, seat))
        return -1;
    return MAX(table->deadline - g_get_monotonic_time(), 0) / 1000;
}

static void complete_state(RhVisitor *visitor, RhWrittenState state)
{
    RhTable *table = visitor->table;
    const RhMember *member = visitor->member;
    GString *text = state.text;

    if (state.setup)
        rh_json_append_object(rh_json_member(text, "setup"), state.setup);
    append_number_or_null(g_string_append(text, ",\"you\":{\"seat\":"), member->seat);
    rh_json_append_string(rh_json_member(text, "name"), member->name);
    rh_json_append_flag(rh_json_member(text, "runs"), member == rh_lobby_get_runner(table->lobby));
    append_number_or_null(g_string_append(text, "},\"turn_ms\":"), find_ms_left(table));
    g_string_append(rh_json_member(text, "lobby"), get_description(table));
    post(table,
         (Letter){visitor, LETTER_NEWS, g_string_append_c(text, '}'), .seq = (int)state.seq});
}

void rh_tell_obeyed(RhTable *table, RhVisitor *visitor, JsonObject *ack)
{
    const char *id = rh_message_text(ack, "id");

    post(table, (Letter){visitor, LETTER_RECEIPT, id ? to_text(ack) : NULL, g_strdup(id), -1});
}

static void tell(RhVisitor *visitor, JsonObject *message)
{
    const LetterKind kind = rh_message_is(message, "error") ? LETTER_REFUSAL : LETTER_NEWS;

    if (rh_message_is(message, "ack"))
        rh_tell_obeyed(visitor->table, visitor, message);
    else
        post(visitor->table, (Letter){visitor, kind, to_text(message), .seq = -1});
}

const RhHearing rh_telling = {tell, complete_state};

void rh_tell_all(RhTable *table, JsonObject *message)
{
    for (guint i = 0; i < table->visitors->len; i++)
        tell(table->visitors->pdata[i], message);
}

void rh_tell_state(RhVisitor *visitor)
{
    static const char unstarted[] =
        "{\"type\":\"state\",\"seq\":0,\"since\":0,\"game\":null,\"events\":[]";

    if (visitor->table->host)
        rh_host_retell(visitor->table->host, RH_LINK(visitor));
    else
        complete_state(visitor, (RhWrittenState){g_string_new(unstarted)});
}

static gboolean admit(RhFlow *flow, const RhTable *table, guint most, gint64 span)
{
    const gint64 now = g_get_monotonic_time();

    if (now >= flow->ends)
        *flow = (RhFlow){now + span};
    if (flow->sent >= most)
        return FALSE;
    flow->sent += table->visitors->len;
    return TRUE;
}

static gboolean tell_lobby_if_admitted(RhTable *table, RhVisitor *spared)
{
    table->lobby_untold = !admit(&table->lobby_flow, table, STATES_AT_A_TIME, STATES_SPAN_US);
    for (guint i = 0; !table->lobby_untold && i < table->visitors->len; i++) {
        if (table->visitors->pdata[i] != spared)
            rh_tell_state(table->visitors->pdata[i]);
    }
    return !table->lobby_untold;
}

gboolean rh_tell_lobby(RhTable *table, RhVisitor *spared)
{
    g_clear_pointer(&table->description, g_free);
    rh_table_stir(table);
    return tell_lobby_if_admitted(table, spared);
}

gint64 rh_tell_lobby_late(RhTable *table)
{
    return !table->lobby_untold || tell_lobby_if_admitted(table, NULL) ? G_MAXINT64
                                                                       : table->lobby_flow.ends;
}

gboolean rh_tell_has_room_for_chat(RhTable *table)
{
    return admit(&table->chat_flow, table, CHAT_A_SECOND, G_USEC_PER_SEC);
}

void rh_tell_chat(RhVisitor *visitor, const char *line, int number)
{
    post(visitor->table,
         (Letter){visitor, LETTER_NEWS, g_string_new(line), .seq = -1, .chat = number});
}

void rh_tell_refusal(RhVisitor *visitor, const char *id, const RhRefusal *why)
{
    g_autoptr(JsonObject) message = rh_message_new_error(id, why);

    tell(visitor, message);
}
