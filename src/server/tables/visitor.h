/* One socket, or other link, of a table's member. To the game's host it is the guest's link, which
 * has no queue and no source of its own: both ends hear at once. */
#pragma once

#include "engine/language.h"
#include "server/tables/lobby.h"
#include "session/link.h"

typedef struct RhTable RhTable;

#define RH_TYPE_VISITOR (rh_visitor_get_type())
G_DECLARE_FINAL_TYPE(RhVisitor, rh_visitor, RH, VISITOR, RhLink)

/* What becomes of all that the host sends. */
typedef struct {
    void (*message)(RhVisitor *self, JsonObject *message);
    void (*state)(RhVisitor *self, RhWrittenState state);
} RhHearing;

struct _RhVisitor {
    RhLink parent_instance;
    RhLink *outside;  /* NULL once it has closed */
    GHashTable *roll; /* the set of those that are open, which owns them */

    gboolean greeted;
    RhTokenHash hash;
    RhToken rematch_token;
    const RhLanguage *language;
    gboolean folds;
    int seq;        /* the last that has left for it */
    int chat;       /* likewise */
    GQueue early;   /* JsonObject: what it has said while its table is being found */
    gboolean busy;  /* a log is being read for it */
    gboolean ended; /* nothing more that it says counts */

    /* While it is at a table. */
    RhTable *table;
    RhMember *member;
    const RhHearing *hearing;
};

/* `roll` is a set that unreferences its keys. */
RhVisitor *rh_visitor_new(RhLink *outside, GHashTable *roll);

/* Each of these sends at once, unless it has closed. `id` may be NULL. */
void rh_visitor_write(RhVisitor *self, const GString *text);
void rh_visitor_send(RhVisitor *self, JsonObject *message);
void rh_visitor_refuse(RhVisitor *self, const char *id, const RhRefusal *why);

/* May free it. */
void rh_visitor_close(RhVisitor *self);
