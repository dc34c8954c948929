#include "net/table-link.h"

#include "engine/bidi.h"
#include "engine/json.h"
#include "engine/language.h"
#include "net/foreign-text.h"
#include "net/socket-client.h"
#include "session/messages.h"

enum { LONGEST_CODE = 64, LONGEST_SENTENCE = 500 };

typedef struct {
    JsonObject *message;
    gboolean sent;
} Unanswered;

struct _RhTableLink {
    RhLink parent_instance;
    RhSocketClient *socket;
    char *token;
    char *game_id;
    RhTableState state;

    JsonObject *hello;  /* the client's */
    JsonObject *attend; /* its latest, or NULL */
    GQueue unanswered;

    gboolean started;
    int seq;
    int revision;
    int last_chat;
};

G_DEFINE_FINAL_TYPE(RhTableLink, rh_table_link, RH_TYPE_LINK)

static guint starting_signal, changed_signal, chat_signal, declined_signal;

static void free_unanswered(gpointer data)
{
    json_object_unref(((Unanswered *)data)->message);
    g_free(data);
}

static JsonObject *copy_message(JsonObject *message)
{
    JsonObject *copy = json_object_new();
    JsonObjectIter members;
    const char *key = NULL;
    JsonNode *value = NULL;

    json_object_iter_init(&members, message);
    while (json_object_iter_next(&members, &key, &value))
        json_object_set_member(copy, key, json_node_copy(value));
    return copy;
}

static void end(RhTableLink *self, const char *why)
{
    g_free(self->state.trouble);
    self->state.trouble = rh_foreign_text(why, LONGEST_SENTENCE);
    rh_table_link_close(self);
    rh_link_deliver(RH_LINK(self), NULL);
    g_signal_emit(self, changed_signal, 0);
}

/* ---- To the server ---- */

static void opened_cb(RhTableLink *self)
{
    g_autoptr(JsonObject) hello = copy_message(self->hello);

    json_object_set_string_member(hello, "token", self->token);
    json_object_set_int_member(hello, "since", self->seq);
    json_object_set_int_member(hello, "chat", self->last_chat);
    rh_socket_client_send(self->socket, hello);
}

static void send_unanswered(RhTableLink *self, Unanswered *each)
{
    each->sent = TRUE;
    rh_socket_client_send(self->socket, each->message);
}

/* A server's bots keep their own pace, so the rest of what a client attends to is no news. */
static void attend(RhTableLink *self, JsonObject *message)
{
    if (self->attend &&
        rh_message_flag(self->attend, "watching") == rh_message_flag(message, "watching") &&
        rh_message_flag(self->attend, "focused") == rh_message_flag(message, "focused"))
        return;
    g_clear_pointer(&self->attend, json_object_unref);
    self->attend = json_object_ref(message);
    if (self->state.connected)
        rh_socket_client_send(self->socket, message);
}

static void intend(RhTableLink *self, JsonObject *message)
{
    Unanswered *each = g_new0(Unanswered, 1);

    each->message = copy_message(message);
    /* If it arrives late or twice, it must not take back another move. */
    if (rh_message_is(message, "undo")) {
        json_object_set_int_member(each->message, "after", self->seq);
        json_object_set_int_member(each->message, "revision", self->revision);
    }
    g_queue_push_tail(&self->unanswered, each);
    if (self->state.connected)
        send_unanswered(self, each);
}

static void send_to_server(RhLink *link, JsonObject *message)
{
    RhTableLink *self = RH_TABLE_LINK(link);

    if (rh_message_is(message, "hello"))
        self->hello = json_object_ref(message);
    else if (rh_message_is(message, "attend"))
        attend(self, message);
    else if (!rh_message_is(message, "cancel"))
        intend(self, message);
    else if (self->state.connected)
        rh_socket_client_send(self->socket, message);
}

/* The server knows a move again by its id, but would do these a second time. */
static gboolean is_unrepeatable(JsonObject *message)
{
    static const char *const types[] = {"order", "add-seat", "remove-seat", "unseat",
                                        "start", "stand-in", "chat",        NULL};

    return g_strv_contains(types, rh_message_text(message, "type"));
}

static void hear_answer(RhTableLink *self, JsonObject *answer);

static JsonObject *new_doubt(JsonObject *message)
{
    JsonObject *error = rh_message_new("error", rh_message_text(message, "id"));

    json_object_set_string_member(error, "error", RH_REFUSAL_DISCONNECTED);
    json_object_set_string_member(error, "message",
                                  _("The connection broke, so that may not have arrived."));
    return error;
}

static void catch_up(RhTableLink *self)
{
    g_autoptr(GPtrArray) doubts = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);

    self->state.connected = TRUE;
    if (self->attend)
        rh_socket_client_send(self->socket, self->attend);
    for (const GList *link = self->unanswered.head; link; link = link->next) {
        Unanswered *each = link->data;

        /* By now, consent might go to another request. */
        if ((each->sent && is_unrepeatable(each->message)) ||
            rh_message_is(each->message, "consent"))
            g_ptr_array_add(doubts, new_doubt(each->message));
        else
            send_unanswered(self, each);
    }
    for (guint i = 0; i < doubts->len; i++)
        hear_answer(self, doubts->pdata[i]);
}

/* ---- From the server ---- */

static void clean_member(JsonObject *message, const char *key, glong letters)
{
    g_autofree char *text = rh_foreign_text(rh_message_text(message, key), letters);

    json_object_set_string_member(message, key, text);
}

static void hear_answer(RhTableLink *self, JsonObject *answer)
{
    g_autoptr(JsonObject) clean = copy_message(answer);

    for (GList *link = self->unanswered.head; link; link = link->next) {
        const Unanswered *each = link->data;

        if (g_strcmp0(rh_message_text(each->message, "id"), rh_message_text(answer, "id")) != 0)
            continue;
        free_unanswered(link->data);
        g_queue_delete_link(&self->unanswered, link);
        clean_member(clean, "error", LONGEST_CODE);
        clean_member(clean, "message", LONGEST_SENTENCE);
        rh_link_deliver(RH_LINK(self), clean);
        return;
    }
}

static gboolean read_table(RhTableLink *self, JsonObject *message, GError **error)
{
    RhTableState *state = &self->state;
    JsonObject *lobby = rh_json_get_object(message, "lobby", error);
    JsonObject *you = lobby ? rh_json_get_object(message, "you", error) : NULL;
    JsonObject *setup = rh_json_get_object(message, "setup", NULL);
    RhLobbyView read;

    if (!you || !rh_lobby_view_read(&read, lobby, error))
        return FALSE;
    if (!g_str_equal(read.game->id, self->game_id) ||
        (setup && g_strcmp0(rh_message_text(setup, "game"), self->game_id) != 0) ||
        (self->started && read.seat_count != state->lobby.seat_count))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("The server’s account of the table makes no sense."));

    const int ms = rh_message_number(message, "turn_ms", 0, RH_LONGEST_TURN_SECONDS * 1000, -1);

    memcpy(&state->lobby, &read, sizeof read);
    state->seat = rh_message_number(you, "seat", 0, read.seat_count - 1, RH_NO_SEAT);
    state->runs = rh_message_flag(you, "runs");
    state->deadline = ms < 0 ? 0 : g_get_monotonic_time() + (gint64)ms * 1000;
    return TRUE;
}

static void hear_state(RhTableLink *self, JsonObject *message)
{
    JsonObject *game = rh_json_get_object(message, "game", NULL);
    g_autoptr(GError) error = NULL;

    if (!read_table(self, message, &error)) {
        end(self, error->message);
        return;
    }
    if (game) {
        self->seq = rh_message_number(message, "seq", 0, G_MAXINT, 0);
        self->revision = rh_message_number(game, "revision", 0, G_MAXINT, 0);
        if (!self->started)
            g_signal_emit(self, starting_signal, 0);
        self->started = TRUE;
        rh_link_deliver(RH_LINK(self), message);
    }
    if (!self->state.connected && !self->state.ended)
        catch_up(self);
    if (!self->state.ended)
        g_signal_emit(self, changed_signal, 0);
}

static void hear_chat(RhTableLink *self, JsonObject *message)
{
    const int number = rh_message_number(message, "n", 1, G_MAXINT, 0);
    const int seat = rh_message_number(message, "seat", 0, RH_MAX_SEATS - 1, RH_NO_SEAT);
    g_autofree char *name = rh_lobby_view_clean_name(rh_message_text(message, "name"));
    g_autofree char *plain = rh_foreign_text(rh_message_text(message, "text"), RH_LONGEST_CHAT);
    g_autofree char *text = rh_bidi_isolate(plain);
    const gboolean own = seat != RH_NO_SEAT && seat == self->state.seat;

    if (number <= self->last_chat)
        return;
    self->last_chat = number;
    g_signal_emit(self, chat_signal, 0, &(RhChatLine){name[0] ? name : _("Onlooker"), text, own});
}

static void message_cb(RhTableLink *link, JsonObject *message)
{
    g_autoptr(RhTableLink) self = g_object_ref(link);

    if (rh_message_is(message, "state")) {
        hear_state(self, message);
    } else if (rh_message_is(message, "chat")) {
        hear_chat(self, message);
    } else if (rh_message_is(message, "clock")) {
        rh_link_deliver(RH_LINK(self), message);
    } else if (rh_message_is(message, "declined")) {
        g_signal_emit(
            self, declined_signal, 0,
            rh_message_number(message, "seat", 0, self->state.lobby.seat_count - 1, RH_NO_SEAT));
    } else if (g_strcmp0(rh_message_text(message, "error"), "BAD_TOKEN") == 0) {
        self->state.gone = TRUE;
        end(self, _("This table is gone, or your seat at it is."));
    } else if (g_strcmp0(rh_message_text(message, "error"), "UNREADABLE") == 0 &&
               !rh_message_text(message, "id")) {
        end(self, rh_message_text(message, "message"));
    } else if (rh_message_is(message, "ack") || rh_message_is(message, "error")) {
        hear_answer(self, message);
    }
}

static void dropped_cb(RhTableLink *self)
{
    g_free(self->state.trouble);
    self->state.trouble = g_strdup(rh_socket_client_get_trouble(self->socket));
    self->state.connected = FALSE;
    g_signal_emit(self, changed_signal, 0);
}

/* ---- The object ---- */

RhTableLink *rh_table_link_new(const char *address, const RhTicket *ticket)
{
    RhTableLink *self = g_object_new(RH_TYPE_TABLE_LINK, NULL);

    self->token = g_strdup(ticket->token);
    self->game_id = g_strdup(ticket->game);
    self->socket = rh_socket_client_new(address, "ws", NULL);
    g_signal_connect_swapped(self->socket, "opened", G_CALLBACK(opened_cb), self);
    g_signal_connect_swapped(self->socket, "message", G_CALLBACK(message_cb), self);
    g_signal_connect_swapped(self->socket, "dropped", G_CALLBACK(dropped_cb), self);
    return self;
}

const RhTableState *rh_table_link_get_state(RhTableLink *self)
{
    return &self->state;
}

void rh_table_link_close(RhTableLink *self)
{
    self->state.connected = FALSE;
    self->state.ended = TRUE;
    rh_socket_client_stop(self->socket);
}

static void rh_table_link_finalize(GObject *object)
{
    RhTableLink *self = RH_TABLE_LINK(object);

    rh_table_link_close(self);
    g_object_unref(self->socket);
    g_queue_clear_full(&self->unanswered, free_unanswered);
    g_clear_pointer(&self->hello, json_object_unref);
    g_clear_pointer(&self->attend, json_object_unref);
    g_free(self->state.trouble);
    g_free(self->token);
    g_free(self->game_id);
    G_OBJECT_CLASS(rh_table_link_parent_class)->finalize(object);
}

static guint new_signal(const char *name, GType parameter)
{
    return g_signal_new(name, RH_TYPE_TABLE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void rh_table_link_class_init(RhTableLinkClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_table_link_finalize;
    RH_LINK_CLASS(class)->send = send_to_server;
    starting_signal = new_signal("starting", G_TYPE_NONE);
    changed_signal = new_signal("changed", G_TYPE_NONE);
    chat_signal = new_signal("chat", G_TYPE_POINTER);
    declined_signal = new_signal("declined", G_TYPE_INT);
}

static void rh_table_link_init(RhTableLink *self)
{
    self->state.seat = RH_NO_SEAT;
}
