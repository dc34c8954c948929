/* The part of each stage that runs on the main thread: it sorts the messages. They cross to other
 * threads as text, since json-glib's values are not counted atomically. */
#include "stage/stages.h"

#include "engine/json-text.h"
#include "engine/language.h"
#include "session/messages.h"
#include "stage/booth.h"

enum {
    GALLERY_BYTES = 32 << 20,
    /* Past these, a stage is asked or told faster than it can keep up, and closes. */
    MOST_BROWSER_BYTES = 1 << 20,
    MOST_TABLE_BYTES = 32 << 20,
    /* Rules need no seat, so they are rationed: this many at once, and then one a second. */
    MOST_MANUALS = 20,
};

/* Tells the answers to a stage's own messages from those to its browser's. */
#define ID_PREFIX "stage-"

struct RhStages {
    RhTheatre theatre;
    RhAdmitFunc admit;
    gpointer tables;
    GHashTable *stages; /* by number */
    guint last_number;
    GAsyncQueue *outbox; /* Parcel */
    GSource *postman;
};

typedef struct {
    RhStages *owner;
    guint number;
    RhLink *browser;
    RhLink *table; /* from the browser's hello on */
    RhActor *booth;
    gint64 manuals_paid_at; /* when its ration will be whole again */
    char *company;          /* the last state's lobby and seat, as text */
} Stage;

typedef struct {
    guint number;
    RhParty to;
    char *text;
} Parcel;

static void drop_link(RhLink **link, Stage *self)
{
    if (*link)
        g_signal_handlers_disconnect_by_data(*link, self);
    g_clear_object(link);
}

static void free_stage(gpointer data)
{
    Stage *self = data;

    rh_actor_dismiss(self->booth);
    drop_link(&self->browser, self);
    drop_link(&self->table, self);
    g_free(self->company);
    g_free(self);
}

static void closed_cb(Stage *self)
{
    g_hash_table_remove(self->owner->stages, GUINT_TO_POINTER(self->number));
}

/* A shallow copy. `keys` ends with NULL. */
static JsonObject *copy_without(JsonObject *object, const char *const *keys)
{
    JsonObject *copy = json_object_new();
    JsonObjectIter each;
    const char *key = NULL;
    JsonNode *value = NULL;

    json_object_iter_init(&each, object);
    while (json_object_iter_next(&each, &key, &value)) {
        if (!g_strv_contains(keys, key))
            json_object_set_member(copy, key, json_node_copy(value));
    }
    return copy;
}

/* ---- From the table ---- */

static const char *own_id(JsonObject *message)
{
    const char *id = rh_message_text(message, "id");

    return id && g_str_has_prefix(id, ID_PREFIX) ? id + strlen(ID_PREFIX) : NULL;
}

/* FALSE if too much waits there. */
static gboolean tell_booth(Stage *self, JsonObject *message)
{
    g_autoptr(JsonObject) own = copy_without(message, (const char *[]){"id", "lobby", NULL});

    /* The client words the game for its own seat if there is a lobby, whatever that holds. */
    if (json_object_has_member(message, "lobby"))
        json_object_set_object_member(own, "lobby", json_object_new());
    if (own_id(message))
        json_object_set_string_member(own, "id", own_id(message));
    return rh_booth_post(self->booth, RH_PARTY_TABLE, own, TRUE) <= MOST_TABLE_BYTES;
}

/* Without the events and the time played, and without the lobby unless that has changed. */
static void pass_state_on(Stage *self, JsonObject *state)
{
    g_autoptr(JsonObject) brief =
        copy_without(state, (const char *[]){"events", "from", "actions", "played", "setup", "ms",
                                             "counting", NULL});
    g_autoptr(GString) company = g_string_new(NULL);
    static const char *const keys[] = {"lobby", "you"};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        JsonObject *member = rh_json_get_object(state, keys[i], NULL);

        if (member)
            rh_json_append_object(company, member);
    }
    for (gsize i = 0; g_strcmp0(company->str, self->company) == 0 && i < G_N_ELEMENTS(keys); i++)
        json_object_remove_member(brief, keys[i]);
    g_free(self->company);
    self->company = g_strdup(company->str);
    rh_link_send(self->browser, brief);
}

static void table_message_cb(Stage *self, JsonObject *message)
{
    if (rh_message_is(message, "state")) {
        pass_state_on(self, message);
        if (rh_json_get_object(message, "game", NULL) && !tell_booth(self, message))
            closed_cb(self);
    } else if (own_id(message) || rh_message_is(message, "clock")) {
        if (!tell_booth(self, message))
            closed_cb(self);
    } else {
        rh_link_send(self->browser, message);
    }
}

/* ---- From the browser ---- */

static void greet_table(Stage *self, JsonObject *hello)
{
    g_autoptr(JsonObject) own = copy_without(hello, (const char *[]){"since", "revision", NULL});
    g_autoptr(RhLink) far_end = NULL;

    rh_link_pair_direct(&far_end, &self->table);
    g_signal_connect_swapped(self->table, "message", G_CALLBACK(table_message_cb), self);
    g_signal_connect_swapped(self->table, "closed", G_CALLBACK(closed_cb), self);
    json_object_set_boolean_member(own, "folds", TRUE);
    json_object_set_int_member(own, "since", 0);
    self->owner->admit(self->owner->tables, far_end);
    rh_link_send(self->table, own);
}

static void refuse(Stage *self, JsonObject *message, const char *why)
{
    g_autoptr(JsonObject) error = rh_message_new("error", rh_message_text(message, "id"));

    json_object_set_string_member(error, "error", RH_REFUSAL_BAD_MESSAGE);
    json_object_set_string_member(error, "message", why);
    rh_link_send(self->browser, error);
}

static gboolean is_within_ration(Stage *self, JsonObject *message)
{
    const gint64 now = g_get_monotonic_time();

    if (g_strcmp0(rh_message_text(message, "do"), "manual") == 0)
        self->manuals_paid_at = MAX(self->manuals_paid_at, now) + G_TIME_SPAN_SECOND;
    return self->manuals_paid_at <= now + MOST_MANUALS * G_TIME_SPAN_SECOND;
}

static void browser_message_cb(Stage *self, JsonObject *message)
{
    if (rh_message_is(message, "stage")) {
        if (!is_within_ration(self, message) ||
            rh_booth_post(self->booth, RH_PARTY_BROWSER, message, self->company != NULL) >
                MOST_BROWSER_BYTES)
            closed_cb(self);
    } else if (own_id(message)) {
        refuse(self, message, _("That id is reserved."));
    } else if (self->table) {
        rh_link_send(self->table, message);
    } else if (rh_message_is(message, "hello")) {
        greet_table(self, message);
    } else {
        refuse(self, message, _("“hello” must come first, and only once."));
    }
}

/* ---- From the booths ---- */

static void free_parcel(gpointer parcel)
{
    g_free(((Parcel *)parcel)->text);
    g_free(parcel);
}

static void send_from_booth(gpointer stages, guint number, RhParty to, char *text)
{
    RhStages *self = stages;
    Parcel *parcel = g_new(Parcel, 1);

    parcel->number = number;
    parcel->to = to;
    parcel->text = text;
    g_async_queue_push(self->outbox, parcel);
    g_source_set_ready_time(self->postman, 0);
}

static void tell_table(Stage *self, const char *text)
{
    g_autoptr(JsonNode) node = rh_json_parse(text, -1, NULL);
    JsonObject *message = node ? json_node_get_object(node) : NULL;
    const char *id = message ? rh_message_text(message, "id") : NULL;
    g_autofree char *own = id ? g_strconcat(ID_PREFIX, id, NULL) : NULL;

    if (own)
        json_object_set_string_member(message, "id", own);
    if (message && self->table)
        rh_link_send(self->table, message);
}

static void deliver(Stage *self, const Parcel *parcel)
{
    if (!parcel->text) {
        closed_cb(self);
    } else if (parcel->to == RH_PARTY_TABLE) {
        tell_table(self, parcel->text);
    } else {
        g_autoptr(JsonObject) message = rh_message_new("stage", NULL);

        json_object_set_string_member(message, RH_STAGE_PACKED_KEY, parcel->text);
        rh_link_send(self->browser, message);
    }
}

static gboolean dispatch(GSource *source, GSourceFunc callback, gpointer data)
{
    RhStages *self = data;

    g_source_set_ready_time(source, -1);
    for (Parcel *parcel; (parcel = g_async_queue_try_pop(self->outbox)); free_parcel(parcel)) {
        Stage *stage = g_hash_table_lookup(self->stages, GUINT_TO_POINTER(parcel->number));

        if (stage)
            deliver(stage, parcel);
    }
    return G_SOURCE_CONTINUE;
}

/* ---- The whole ---- */

RhStages *rh_stages_new(const RhGame *const *games, RhAdmitFunc admit, gpointer tables)
{
    static GSourceFuncs funcs = {.dispatch = dispatch};
    RhStages *self = g_new(RhStages, 1);

    *self = (RhStages){
        .theatre = {games, rh_crew_new(), rh_gallery_new(GALLERY_BYTES), send_from_booth, self},
        .admit = admit,
        .tables = tables,
        .stages = g_hash_table_new_full(NULL, NULL, NULL, free_stage),
        .outbox = g_async_queue_new_full(free_parcel),
        .postman = g_source_new(&funcs, sizeof(GSource)),
    };
    g_source_set_callback(self->postman, NULL, self, NULL);
    g_source_attach(self->postman, g_main_context_get_thread_default());
    return self;
}

void rh_stages_free(RhStages *self)
{
    g_hash_table_unref(self->stages);
    rh_crew_free(self->theatre.crew);
    rh_gallery_free(self->theatre.gallery);
    g_source_destroy(self->postman);
    g_source_unref(self->postman);
    g_async_queue_unref(self->outbox);
    g_free(self);
}

void rh_stages_admit(RhStages *self, RhLink *browser)
{
    Stage *stage = g_new(Stage, 1);

    *stage = (Stage){self, ++self->last_number, g_object_ref(browser)};
    stage->booth = rh_booth_new(&self->theatre, stage->number);
    g_hash_table_insert(self->stages, GUINT_TO_POINTER(stage->number), stage);
    g_signal_connect_swapped(browser, "message", G_CALLBACK(browser_message_cb), stage);
    g_signal_connect_swapped(browser, "closed", G_CALLBACK(closed_cb), stage);
}
