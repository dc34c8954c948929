#include "session/client-private.h"

#include "engine/json.h"
#include "engine/language.h"
#include "session/knowledge.h"
#include "session/messages.h"
#include "session/news.h"

struct _RhClient {
    GObject parent_instance;
    RhLink *link; /* NULL once it has closed */
    const RhGame *const *games;
    RhKnowledge knows;
    char *fault;

    gint64 ms;
    gint64 counting_since; /* 0 while the host's clock stands */
    RhAttention attention;

    /* A server remembers the ids of a whole game, so each client has ids of its own. */
    guint64 id_prefix;
    guint last_id;
    GHashTable *asked;  /* from an id to its GTask, which has the id as its data */
    GHashTable *moving; /* the ids that it is waiting for */
};

G_DEFINE_FINAL_TYPE(RhClient, rh_client, G_TYPE_OBJECT)

static void answer(GTask *task, JsonObject *message)
{
    g_task_return_pointer(task, json_object_ref(message), (GDestroyNotify)json_object_unref);
}

static void answer_disconnected(GTask *task)
{
    g_autoptr(JsonObject) message = rh_message_new("error", NULL);

    json_object_set_string_member(message, "error", RH_REFUSAL_DISCONNECTED);
    json_object_set_string_member(message, "message", _("The game can no longer be reached."));
    answer(task, message);
}

static void hang_up(RhClient *self)
{
    g_autolist(GTask) tasks = g_hash_table_get_values(self->asked);

    if (self->link)
        g_signal_handlers_disconnect_by_data(self->link, self);
    g_clear_object(&self->link);
    g_hash_table_steal_all(self->asked);
    g_hash_table_remove_all(self->moving);
    for (const GList *each = tasks; each; each = each->next)
        answer_disconnected(each->data);
}

static void give_up_on_host(RhClient *self, const char *fault)
{
    self->fault = g_strdup(fault);
    self->knows.status.may_act = FALSE;
    hang_up(self);
    g_signal_emit_by_name(self, "changed");
}

static void read_clock(RhClient *self, JsonObject *message)
{
    rh_json_node_to_int(json_object_get_member(message, "ms"), 0, RH_MAX_SEED, &self->ms);
    self->counting_since = rh_message_flag(message, "counting") ? g_get_monotonic_time() : 0;
}

/* Returns whether it was waiting for that. */
static gboolean stop_waiting(RhClient *self, const char *id)
{
    return id && g_hash_table_remove(self->moving, id);
}

static void read_state(RhClient *self, JsonObject *state)
{
    const RhGameStatus before = self->knows.status;
    const gboolean goes_on =
        self->knows.log && rh_message_number(state, "from", 1, G_MAXINT, 0) - 1 == (int)before.head;
    const gboolean follows = goes_on && rh_message_flag(state, "played");
    const guint first = follows ? rh_event_log_get_length(self->knows.log) : 0;
    g_autoptr(GError) error = NULL;

    if (!rh_knowledge_learn(&self->knows, state, self->games, &error)) {
        give_up_on_host(self, error->message);
        return;
    }
    read_clock(self, state);
    stop_waiting(self, rh_message_text(state, "id"));
    if (goes_on && self->knows.status.head == before.head &&
        self->knows.status.revision == before.revision)
        g_signal_emit_by_name(self, "changed");
    else
        rh_news_emit(self, first, follows ? rh_event_log_get_length(self->knows.log) - first : 0);
}

static void read_answer(RhClient *self, JsonObject *message)
{
    const char *id = rh_message_text(message, "id");
    g_autoptr(GTask) task = NULL;

    if (!id || !g_hash_table_steal_extended(self->asked, id, NULL, (gpointer *)&task))
        return;
    if (stop_waiting(self, id))
        g_signal_emit_by_name(self, "changed");
    answer(task, message);
}

static void message_cb(RhLink *link, JsonObject *message, gpointer data)
{
    g_autoptr(RhClient) self = g_object_ref(data);

    if (rh_message_is(message, "state"))
        read_state(self, message);
    else if (rh_message_is(message, "clock"))
        read_clock(self, message);
    else if (rh_message_is(message, "ack") || rh_message_is(message, "error"))
        read_answer(self, message);
}

static void closed_cb(RhLink *link, gpointer data)
{
    g_autoptr(RhClient) self = g_object_ref(data);

    give_up_on_host(self, _("The game can no longer be reached."));
}

static void rh_client_dispose(GObject *object)
{
    hang_up(RH_CLIENT(object));
    G_OBJECT_CLASS(rh_client_parent_class)->dispose(object);
}

static void rh_client_finalize(GObject *object)
{
    RhClient *self = RH_CLIENT(object);

    g_hash_table_unref(self->asked);
    g_hash_table_unref(self->moving);
    rh_knowledge_clear(&self->knows);
    g_free(self->fault);
    G_OBJECT_CLASS(rh_client_parent_class)->finalize(object);
}

static void rh_client_class_init(RhClientClass *class)
{
    G_OBJECT_CLASS(class)->dispose = rh_client_dispose;
    G_OBJECT_CLASS(class)->finalize = rh_client_finalize;
    rh_news_install(RH_TYPE_CLIENT);
}

static void rh_client_init(RhClient *self)
{
    self->id_prefix = (guint64)g_random_int() << 32 | g_random_int();
    self->asked = g_hash_table_new(g_str_hash, g_str_equal);
    self->moving = g_hash_table_new(g_str_hash, g_str_equal);
}

RhClient *rh_client_new(RhLink *link, const RhGame *const *games, const char *language)
{
    RhClient *self = g_object_new(RH_TYPE_CLIENT, NULL);
    g_autoptr(JsonObject) hello = rh_message_new("hello", NULL);

    self->link = g_object_ref(link);
    self->games = games;
    g_signal_connect(link, "message", G_CALLBACK(message_cb), self);
    g_signal_connect(link, "closed", G_CALLBACK(closed_cb), self);
    if (language)
        json_object_set_string_member(hello, "language", language);
    json_object_set_boolean_member(hello, "folds", TRUE);
    rh_link_send(link, hello);
    return self;
}

void rh_client_tell(RhClient *self, JsonObject *message)
{
    if (self->link)
        rh_link_send(self->link, message);
}

static void cancelled_cb(GTask *task)
{
    g_autoptr(JsonObject) message = rh_message_new("cancel", g_task_get_task_data(task));

    rh_client_tell(g_task_get_source_object(task), message);
}

void rh_client_ask(RhClient *self, JsonObject *message, gboolean moves, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(self, cancellable, callback, data);

    g_task_set_priority(task, G_PRIORITY_HIGH);
    if (!self->link) {
        answer_disconnected(task);
        return;
    }

    char *id = g_strdup_printf("%" G_GINT64_MODIFIER "x-%u", self->id_prefix, ++self->last_id);

    g_task_set_task_data(task, id, g_free);
    g_hash_table_insert(self->asked, id, g_object_ref(task));
    if (moves)
        g_hash_table_add(self->moving, id);
    if (cancellable)
        g_signal_connect_object(cancellable, "cancelled", G_CALLBACK(cancelled_cb), task,
                                G_CONNECT_SWAPPED);
    json_object_set_string_member(message, "id", id);
    rh_link_send(self->link, message);
}

RhAttention *rh_client_get_attention(RhClient *self)
{
    return &self->attention;
}

gboolean rh_client_is_ready(RhClient *self)
{
    return self->knows.data != NULL;
}

const char *rh_client_get_fault(RhClient *self)
{
    return self->fault;
}

RhSetup *rh_client_get_setup(RhClient *self)
{
    return self->knows.data->tree.setup;
}

int rh_client_get_seat(RhClient *self)
{
    return self->knows.seat;
}

const RhAudience *rh_client_get_audience(RhClient *self)
{
    return &self->knows.data->audience;
}

const RhBot *rh_client_get_bot(RhClient *self, int seat)
{
    const gboolean person = g_strcmp0(self->knows.data->seats[seat].bot, RH_REMOTE_PERSON) == 0;

    return person ? NULL : rh_game_data_bot(self->knows.data, seat);
}

const RhState *rh_client_get_view(RhClient *self)
{
    return self->knows.view;
}

RhEventLog *rh_client_get_log(RhClient *self)
{
    return self->knows.log;
}

const RhGameStatus *rh_client_get_status(RhClient *self)
{
    return &self->knows.status;
}

guint rh_client_get_seconds(RhClient *self)
{
    const gint64 more = self->counting_since ? g_get_monotonic_time() - self->counting_since : 0;

    return (guint)MIN((self->ms + more / 1000) / 1000, G_MAXINT);
}

gboolean rh_client_is_waiting(RhClient *self)
{
    return g_hash_table_size(self->moving) > 0;
}
