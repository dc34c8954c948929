#include "stage/crew.h"

#include "platform/threads.h"

enum { LEAST_PLAY_THREADS = 4, MOST_PLAY_THREADS = 16, LEISURE_THREADS = 2, MAIL_PER_TURN = 32 };

typedef struct {
    RhLane lane;
    int kind;
    char *text;
    gsize bytes;
} Mail;

struct RhCrew {
    GMutex lock; /* for the actors' mail too */
    GCond emptied;
    guint actor_count;
    GThreadPool *pools[RH_LANE_COUNT];
};

struct RhActor {
    RhCrew *crew;
    const RhActorClass *class;
    gpointer data;
    GQueue mail;
    gsize bytes[RH_MAIL_KINDS];
    RhLane lane; /* of its present or its next turn */
    gboolean scheduled;
    gboolean dismissed;
};

static void free_mail(gpointer mail)
{
    g_free(((Mail *)mail)->text);
    g_free(mail);
}

static void take_turn(gpointer actor, gpointer unused);

/* The threads stay, since each has fonts of its own to load. */
static GThreadPool *new_pool(RhLane lane)
{
    const int threads[] = {
        [RH_LANE_PLAY] = CLAMP((int)g_get_num_processors(), LEAST_PLAY_THREADS, MOST_PLAY_THREADS),
        [RH_LANE_LEISURE] = LEISURE_THREADS,
        [RH_LANE_REVIEW] = 1,
    };

    return g_thread_pool_new(take_turn, NULL, threads[lane], TRUE, NULL);
}

/* With the lock held. */
static void schedule(RhActor *self)
{
    const Mail *next = g_queue_peek_head(&self->mail);

    self->scheduled = TRUE;
    self->lane = next ? next->lane : RH_LANE_PLAY;
    g_thread_pool_push(self->crew->pools[self->lane], self, NULL);
}

static Mail *next_mail(RhActor *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->crew->lock);
    const Mail *next = g_queue_peek_head(&self->mail);

    if (!next || next->lane != self->lane || self->dismissed)
        return NULL;
    self->bytes[next->kind] -= next->bytes;
    return g_queue_pop_head(&self->mail);
}

/* Returns whether the actor lives on. */
static gboolean end_turn(RhActor *self, gboolean has_more)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->crew->lock);

    if (self->dismissed)
        return FALSE;
    self->scheduled = FALSE;
    if (has_more || self->mail.length > 0)
        schedule(self);
    return TRUE;
}

static void retire(RhActor *self)
{
    RhCrew *crew = self->crew;

    self->class->free(self->data);
    g_queue_clear_full(&self->mail, free_mail);
    g_free(self);
    g_mutex_lock(&crew->lock);
    crew->actor_count--;
    g_cond_signal(&crew->emptied);
    g_mutex_unlock(&crew->lock);
}

static void take_turn(gpointer actor, gpointer unused)
{
    RhActor *self = actor;
    Mail *mail = NULL;

    if (self->lane != RH_LANE_PLAY)
        rh_thread_lower_priority();
    for (int i = 0; i < MAIL_PER_TURN && (mail = next_mail(self)); i++) {
        self->class->take(self->data, mail->kind, mail->text);
        free_mail(mail);
    }
    if (!end_turn(self, self->class->rest && self->class->rest(self->data)))
        retire(self);
}

RhCrew *rh_crew_new(void)
{
    RhCrew *self = g_new0(RhCrew, 1);

    g_mutex_init(&self->lock);
    g_cond_init(&self->emptied);
    /* Here, so that no thread inherits the low priority of another. */
    for (RhLane lane = 0; lane < RH_LANE_COUNT; lane++)
        self->pools[lane] = new_pool(lane);
    return self;
}

void rh_crew_free(RhCrew *self)
{
    g_mutex_lock(&self->lock);
    while (self->actor_count > 0)
        g_cond_wait(&self->emptied, &self->lock);
    g_mutex_unlock(&self->lock);
    for (RhLane lane = 0; lane < RH_LANE_COUNT; lane++)
        g_thread_pool_free(self->pools[lane], FALSE, TRUE);
    g_cond_clear(&self->emptied);
    g_mutex_clear(&self->lock);
    g_free(self);
}

RhActor *rh_actor_new(RhCrew *crew, const RhActorClass *class, gpointer data)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&crew->lock);
    RhActor *self = g_new(RhActor, 1);

    *self = (RhActor){crew, class, data};
    crew->actor_count++;
    return self;
}

gsize rh_actor_post(RhActor *self, RhLane lane, int kind, char *text)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->crew->lock);
    Mail *mail = g_new(Mail, 1);

    mail->lane = lane;
    mail->kind = kind;
    mail->text = text;
    mail->bytes = sizeof(Mail) + sizeof(GList) + (text ? strlen(text) : 0);
    self->bytes[kind] += mail->bytes;
    g_queue_push_tail(&self->mail, mail);
    if (!self->scheduled)
        schedule(self);
    return self->bytes[kind];
}

void rh_actor_dismiss(RhActor *self)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->crew->lock);

    g_queue_clear_full(&self->mail, free_mail);
    self->dismissed = TRUE;
    if (!self->scheduled)
        schedule(self);
}
