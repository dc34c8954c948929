/* The threads that work for browsers. An *actor* has its mail handled in order, on one thread at a
 * time. Actors take turns, so one with costly mail holds up no more than one thread. */
#pragma once

#include <glib.h>

typedef struct RhCrew RhCrew;
typedef struct RhActor RhActor;

typedef enum {
    RH_LANE_PLAY,
    RH_LANE_LEISURE, /* rules and replays, which give way to games in play */
    RH_LANE_REVIEW,  /* one at a time */
    RH_LANE_COUNT,
} RhLane;

enum { RH_MAIL_KINDS = 3 };

RhCrew *rh_crew_new(void);

/* Waits for its actors, which must all have been dismissed. */
void rh_crew_free(RhCrew *self);

typedef struct {
    void (*take)(gpointer data, int kind, const char *text);
    /* Optional. After some mail, when no more of its lane waits or the actor's turn is up. Returns
     * whether to be called again, which it is once the others have had a turn. */
    gboolean (*rest)(gpointer data);
    GDestroyNotify free; /* on one of the crew's threads */
} RhActorClass;

RhActor *rh_actor_new(RhCrew *crew, const RhActorClass *class, gpointer data);

/* Any thread may post. Takes over `text`, which may be NULL. `kind` is below
 * RH_MAIL_KINDS. Returns how many bytes the waiting mail of that kind takes. */
gsize rh_actor_post(RhActor *self, RhLane lane, int kind, char *text);

/* Drops the mail that waits, and frees the actor once it is idle. Until its `free` returns, more
 * may be posted, and is dropped. */
void rh_actor_dismiss(RhActor *self);
