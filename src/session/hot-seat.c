#include "session/hot-seat.h"

#include "session/news.h"

struct _RhHotSeat {
    GObject parent_instance;
    RhHost *host; /* NULL if it is elsewhere */
    const RhGame *games[2];
    GPtrArray *clients; /* the onlooker's, if there is one, and then the seats' in order */
    int people;
    RhClient *shown;
    RhClient *actor;

    guint revision; /* the last that was announced, or 0 */
    guint length;   /* of the log then */
    gboolean played;
    gboolean jumped;
};

G_DEFINE_FINAL_TYPE(RhHotSeat, rh_hot_seat, G_TYPE_OBJECT)

static RhClient *client_at(RhHotSeat *self, guint index)
{
    return self->clients->pdata[index];
}

/* The revision that every client has, or 0 while they differ. */
static guint common_revision(RhHotSeat *self)
{
    const guint revision = rh_client_get_status(client_at(self, 0))->revision;

    for (guint i = 1; i < self->clients->len; i++) {
        if (rh_client_get_status(client_at(self, i))->revision != revision)
            return 0;
    }
    return revision;
}

static void choose_clients(RhHotSeat *self)
{
    RhClient *to_act = NULL;

    for (guint i = 0; i < self->clients->len; i++) {
        if (rh_client_get_status(client_at(self, i))->may_act)
            to_act = client_at(self, i);
    }
    if (self->people == 0)
        self->shown = to_act ? to_act : client_at(self, 0);
    else if (to_act && to_act != self->shown)
        self->shown = client_at(self, 0);
    if (to_act)
        self->actor = to_act;
}

static void played_cb(RhHotSeat *self)
{
    self->played = TRUE;
}

static void jumped_cb(RhHotSeat *self)
{
    self->jumped = TRUE;
}

static void changed_cb(RhHotSeat *self)
{
    const guint revision = common_revision(self);
    const guint first = self->length;

    if (revision == 0)
        return;
    if (revision == self->revision && !self->played && !self->jumped) {
        g_signal_emit_by_name(self, "changed");
        return;
    }

    const gboolean jumped = self->jumped;

    choose_clients(self);
    self->revision = revision;
    self->length = rh_event_log_get_length(rh_client_get_log(self->shown));
    self->played = self->jumped = FALSE;
    rh_news_emit(self, first, jumped ? 0 : self->length - first);
}

static void rh_hot_seat_finalize(GObject *object)
{
    RhHotSeat *self = RH_HOT_SEAT(object);

    /* An intent that is still on its way keeps its client, but must not keep the game. */
    for (guint i = 0; i < self->clients->len; i++)
        g_object_run_dispose(G_OBJECT(client_at(self, i)));
    g_ptr_array_unref(self->clients);
    g_clear_object(&self->host);
    G_OBJECT_CLASS(rh_hot_seat_parent_class)->finalize(object);
}

static void rh_hot_seat_class_init(RhHotSeatClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_hot_seat_finalize;
    rh_news_install(RH_TYPE_HOT_SEAT);
}

static void rh_hot_seat_init(RhHotSeat *self)
{
    self->clients = g_ptr_array_new_with_free_func(g_object_unref);
}

/* Takes over `client`. */
static void add_client(RhHotSeat *self, RhClient *client)
{
    g_signal_connect_object(client, "played", G_CALLBACK(played_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(client, "jumped", G_CALLBACK(jumped_cb), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(client, "changed", G_CALLBACK(changed_cb), self, G_CONNECT_SWAPPED);
    g_ptr_array_add(self->clients, client);
}

static void join(RhHotSeat *self, int seat, RhLinkPairFunc pair, const char *language)
{
    g_autoptr(RhLink) host_end = NULL;
    g_autoptr(RhLink) seat_end = NULL;

    pair(&host_end, &seat_end);
    rh_host_admit(self->host, host_end, seat, RH_GUEST_PERSON);

    RhClient *client = rh_client_new(seat_end, self->games, language);

    add_client(self, client);
    if (!self->actor && seat != RH_NO_SEAT)
        self->actor = client;
}

RhHotSeat *rh_hot_seat_new(RhHost *host, RhLinkPairFunc pair, const char *language)
{
    RhHotSeat *self = g_object_new(RH_TYPE_HOT_SEAT, NULL);
    RhDocument *document = rh_host_get_document(host);
    const int seats = rh_document_get_seat_count(document);

    self->host = g_object_ref(host);
    self->games[0] = rh_document_get_game(document);
    for (int seat = 0; seat < seats; seat++)
        self->people += !rh_document_get_bot(document, seat);
    if (self->people != 1 && seats > 1)
        join(self, RH_NO_SEAT, pair, language);
    for (int seat = 0; seat < seats; seat++) {
        if (self->people == 0 || !rh_document_get_bot(document, seat))
            join(self, seat, pair, language);
    }
    self->shown = client_at(self, 0);
    return self;
}

RhHotSeat *rh_hot_seat_new_for_client(RhClient *client)
{
    RhHotSeat *self = g_object_new(RH_TYPE_HOT_SEAT, NULL);

    add_client(self, g_object_ref(client));
    self->people = 1;
    self->shown = self->actor = client;
    return self;
}

gboolean rh_hot_seat_is_ready(RhHotSeat *self)
{
    return self->revision != 0;
}

RhClient *rh_hot_seat_get_shown(RhHotSeat *self)
{
    return self->shown;
}

RhClient *rh_hot_seat_get_actor(RhHotSeat *self)
{
    return self->actor;
}

gboolean rh_hot_seat_needs_hand_over(RhHotSeat *self)
{
    return rh_client_get_status(self->actor)->may_act && self->shown != self->actor;
}

void rh_hot_seat_take_computer(RhHotSeat *self)
{
    if (rh_hot_seat_needs_hand_over(self))
        self->shown = self->actor;
}

gboolean rh_hot_seat_is_waiting(RhHotSeat *self)
{
    for (guint i = 0; i < self->clients->len; i++) {
        if (rh_client_is_waiting(client_at(self, i)))
            return TRUE;
    }
    return common_revision(self) == 0;
}

void rh_hot_seat_attend(RhHotSeat *self, const RhAttention *attention)
{
    rh_client_attend(client_at(self, 0), attention);
}
