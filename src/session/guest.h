/* A host's side of one link: who is at the other end, what they may do, and what they are told.
 * Nothing leaves a host but through here. */
#pragma once

#include "engine/language.h"
#include "log/document.h"
#include "session/house.h"
#include "session/link.h"
#include "session/status.h"

#include <gio/gio.h>

typedef enum { RH_ASKED_HINT, RH_ASKED_VERDICT, RH_ASKED_KINDS } RhAskedKind;

/* A search that the guest waits for. */
typedef struct {
    char *id; /* NULL if there is none */
    GCancellable *work;
} RhAsked;

typedef struct {
    RhDocument *document; /* the host's */
    RhLink *link;
    int seat;
    gboolean is_program;
    const RhHouse *house; /* or NULL */

    gboolean greeted;
    const RhLanguage *language;
    gboolean folds; /* it works out its view and legal actions, so it is spared them */
    RhAttention attention;
    gboolean minds_clock;

    guint told_revision;   /* 0 before its first state */
    gboolean told;         /* it knows the set-up's events */
    guint told_node;       /* the end of the line that it knows */
    guint told_beyond;     /* how many events it knows past that */
    const char *answering; /* the id of the intent being carried out, or NULL */
    RhAsked requests[RH_ASKED_KINDS];
} RhGuest;

RhGuest *rh_guest_new(RhDocument *document, RhLink *link, int seat, gboolean is_program);
void rh_guest_free(RhGuest *self);

/* Whether people are playing a line for the bots, who must then wait. */
gboolean rh_guests_stand_in(RhDocument *document);

/* Whether it may undo, redo and give up for everybody, as far as the game's mode lets it. */
gboolean rh_guest_may_steer(const RhGuest *self);

RhGameStatus rh_guest_get_status(const RhGuest *self);

/* Whether a message was decided on the position at the head. */
gboolean rh_guest_is_up_to_date(const RhGuest *self, JsonObject *message, RhRefusal *why);

/* Before its first state: it has this many events from an earlier link. */
void rh_guest_resume(RhGuest *self, guint since);

/* Sends a state, with the events that are news to it. `played` says that they have just happened.
 */
void rh_guest_tell_state(RhGuest *self, guint revision, gboolean played);
void rh_guest_tell_clock(RhGuest *self);

void rh_guest_refuse(RhGuest *self, const char *id, const RhRefusal *why);

/* Stops a request, if there is one, and tells the guest that no answer will come. */
void rh_guest_drop_request(RhGuest *self, RhAskedKind kind);
