#include "stage/booth.h"

#include "engine/json.h"
#include "engine/language.h"
#include "export/packer.h"
#include "session/messages.h"
#include "stage/inputs.h"
#include "stage/manual.h"
#include "stage/replay.h"
#include "stage/show.h"

enum {
    MOST_ATOMS = 90000, /* then both sides forget them, and start again */
    MOST_ASSUMED_PICTURES = 2000,
    MOST_MESSAGE_BYTES = 64 << 20,
};

/* The mail's kinds beside RhParty. */
enum { FROM_REVIEW = RH_PARTY_TABLE + 1 };

#define LOG_ID "log"

typedef struct {
    const RhTheatre *theatre;
    guint stage;
    RhActor *actor;
    const RhLanguage *language;
    RhReel *reel;
    gboolean reel_is_new;
    GString *history; /* for rh_pack() */

    /* The client takes its messages from this, which is run
     * only by the thread that is handling this booth's mail. */
    GMainContext *context;
    RhLink *host_end;
    RhSitting *sitting;

    JsonObject *screen; /* the browser's last "table" message, while it shows the table */
    RhShow show;
    RhReplay *replay;
} Booth;

/* ---- Sending ---- */

static void send(Booth *self, RhParty to, char *text)
{
    self->theatre->send(self->theatre->data, self->stage, to, text);
}

/* `json` is an object that has yet to be closed. Nothing is sent if it is empty. */
static void tell_browser(Booth *self, GString *json)
{
    if (json->len == 1)
        return;
    rh_jot_flag(json, "reset", self->reel_is_new);
    rh_reel_jot_atoms(self->reel, json, "atoms");
    rh_jot_end_object(json);
    self->reel_is_new = FALSE;
    send(self, RH_PARTY_BROWSER, rh_pack(json, self->history));
    g_string_assign(json, "{");
}

static void client_message_cb(Booth *self, JsonObject *message)
{
    /* The browser has said its own. */
    if (!rh_message_is(message, "hello"))
        send(self, RH_PARTY_TABLE, rh_json_object_to_string(message));
}

/* ---- The seat ---- */

static void run_context(Booth *self)
{
    while (g_main_context_iteration(self->context, FALSE))
        continue;
}

static void leave_seat(Booth *self)
{
    if (!self->sitting)
        return;
    g_signal_handlers_disconnect_by_data(self->host_end, self);
    /* So that whatever it has asked is answered while it is still there. */
    g_clear_object(&self->host_end);
    run_context(self);
    g_clear_pointer(&self->sitting, rh_sitting_free);
    rh_show_clear(&self->show);
}

static void take_seat(Booth *self)
{
    g_autoptr(RhLink) seat_end = NULL;

    leave_seat(self);
    rh_link_pair_direct(&self->host_end, &seat_end);
    g_signal_connect_swapped(self->host_end, "message", G_CALLBACK(client_message_cb), self);
    self->sitting = rh_sitting_new(seat_end, self->theatre->games);
    rh_sitting_set_screen(self->sitting, self->screen);
}

/* Lets the client and the sitting do all that follows from the last message. */
static void settle(Booth *self)
{
    do
        run_context(self);
    while (rh_inputs_proceed(self->sitting));
    if (rh_client_get_fault(self->sitting->client))
        send(self, RH_PARTY_BROWSER, NULL);
}

static void hear_table(Booth *self, JsonObject *message)
{
    if (g_strcmp0(rh_message_text(message, "id"), LOG_ID) == 0) {
        if (self->replay)
            rh_replay_open(self->replay, message);
        return;
    }
    if (json_object_has_member(message, "setup"))
        take_seat(self);
    if (self->sitting)
        rh_link_send(self->host_end, message);
}

/* ---- What the browser asks ---- */

static void renew_reel(Booth *self)
{
    g_clear_pointer(&self->reel, rh_reel_free);
    self->reel = rh_reel_new(self->theatre->gallery);
    self->reel_is_new = TRUE;
    rh_show_clear(&self->show);
}

static void open_stage(Booth *self, JsonObject *message)
{
    const char *language = rh_message_text(message, "language");
    const char *names = rh_message_text(message, "have");
    const gsize count = names ? strlen(names) / RH_ARTWORK_NAME_LENGTH : 0;

    self->language = language ? rh_language_find(language) : NULL;
    renew_reel(self);
    for (gsize i = 0; i < MIN(count, MOST_ASSUMED_PICTURES); i++)
        rh_reel_assume_picture(self->reel, names + i * RH_ARTWORK_NAME_LENGTH);
}

static void show_table(Booth *self, JsonObject *screen)
{
    g_clear_pointer(&self->screen, json_object_unref);
    self->screen = screen ? json_object_ref(screen) : NULL;
    if (!screen || rh_message_flag(screen, "first"))
        rh_show_clear(&self->show);
    if (self->sitting)
        rh_sitting_set_screen(self->sitting, screen);
}

static gboolean is_seated(const Booth *self)
{
    return self->sitting && self->sitting->situation.view;
}

static void show_manual(Booth *self, JsonObject *message)
{
    g_autoptr(GString) json = g_string_new("{");

    rh_jot_manual(json, "manual", self->reel, self->theatre->games, message,
                  is_seated(self) ? self->sitting->situation.setup : NULL);
    tell_browser(self, json);
}

static void wake_for_review(gpointer booth)
{
    rh_actor_post(((Booth *)booth)->actor, RH_LANE_LEISURE, FROM_REVIEW, NULL);
}

static void show_replay(Booth *self, JsonObject *message)
{
    if (!self->replay) {
        self->replay = rh_replay_new(self->theatre, wake_for_review, self);
        send(self, RH_PARTY_TABLE, g_strdup("{\"type\":\"log\",\"id\":\"" LOG_ID "\"}"));
    }
    rh_replay_ask(self->replay, message);
}

static void hear_browser(Booth *self, JsonObject *message)
{
    const char *verb = rh_message_text(message, "do");

    if (!verb)
        return;
    if (g_str_equal(verb, "open"))
        open_stage(self, message);
    else if (g_str_equal(verb, "table"))
        show_table(self, message);
    else if (g_str_equal(verb, "close-table"))
        show_table(self, NULL);
    else if (g_str_equal(verb, "manual"))
        show_manual(self, message);
    else if (g_str_equal(verb, "replay"))
        show_replay(self, message);
    else if (g_str_equal(verb, "close-replay"))
        g_clear_pointer(&self->replay, rh_replay_free);
    else if (is_seated(self) && self->screen)
        rh_inputs_take(self->sitting, message);
}

/* ---- The actor ---- */

static void take(gpointer data, int kind, const char *text)
{
    Booth *self = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);
    g_autoptr(JsonNode) node =
        text ? rh_json_parse_within(text, -1, MOST_MESSAGE_BYTES, NULL) : NULL;

    if (kind == FROM_REVIEW)
        return;
    if (!node) {
        send(self, RH_PARTY_BROWSER, NULL);
        return;
    }
    g_main_context_push_thread_default(self->context);
    (kind == RH_PARTY_TABLE ? hear_table : hear_browser)(self, json_node_get_object(node));
    if (self->sitting)
        settle(self);
    g_main_context_pop_thread_default(self->context);
}

/* The scene goes first, and the controls in a later turn, unless the game has moved on by then. */
static gboolean rest(gpointer data)
{
    Booth *self = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(self->language);
    g_autoptr(GString) json = g_string_new("{");
    gboolean has_more = FALSE;

    if (rh_reel_get_atom_count(self->reel) > MOST_ATOMS)
        renew_reel(self);
    if (is_seated(self) && self->screen)
        has_more = rh_show_jot_next(&self->show, self->sitting, self->reel, json);
    if (self->replay)
        rh_replay_jot_news(self->replay, self->reel, json);
    tell_browser(self, json);
    return has_more;
}

static void free_booth(gpointer data)
{
    Booth *self = data;

    g_clear_pointer(&self->replay, rh_replay_free);
    g_main_context_push_thread_default(self->context);
    leave_seat(self);
    g_main_context_pop_thread_default(self->context);
    g_main_context_unref(self->context);
    g_clear_pointer(&self->screen, json_object_unref);
    rh_reel_free(self->reel);
    g_string_free(self->history, TRUE);
    g_free(self);
}

RhActor *rh_booth_new(const RhTheatre *theatre, guint stage)
{
    static const RhActorClass class = {take, rest, free_booth};
    Booth *self = g_new(Booth, 1);

    *self = (Booth){theatre, stage, .history = g_string_new(NULL), .context = g_main_context_new()};
    renew_reel(self);
    return self->actor = rh_actor_new(theatre->crew, &class, self);
}

gsize rh_booth_post(RhActor *booth, RhParty from, JsonObject *message, gboolean at_table)
{
    const char *verb = rh_message_text(message, from == RH_PARTY_TABLE ? "id" : "do");
    const gboolean leisure = verb && (g_str_equal(verb, "replay") || g_str_equal(verb, LOG_ID) ||
                                      (!at_table && g_str_equal(verb, "manual")));

    return rh_actor_post(booth, leisure ? RH_LANE_LEISURE : RH_LANE_PLAY, (int)from,
                         rh_json_object_to_string(message));
}
