/* A table in memory. It runs ahead of the disk: a change is made at once, and whatever would tell
 * of it waits until it has been saved. If saving fails, the table is dropped and read again, and
 * nobody has seen what was lost. */
#pragma once

#include "server/context.h"
#include "server/tables/agenda.h"
#include "server/tables/database.h"
#include "server/tables/revealing.h"
#include "server/tables/visitor.h"
#include "session/host.h"

/* What all tables share. */
typedef struct {
    const RhServerContext *context;
    RhAgenda *agenda;
    GPtrArray *unsaved; /* the tables that have changes for the next write */
    RhAlarm saving;
    gint64 failed_at;               /* when a write last failed, or 0 */
    void (*attend)(gpointer table); /* does whatever is due at one */
} RhClub;

typedef enum { RH_PHASE_OPEN, RH_PHASE_DEALING, RH_PHASE_PLAYING, RH_PHASE_OVER } RhPhase;

/* A request to undo. It lapses when the game moves. */
typedef struct {
    guint revision; /* 0 if there is none */
    int seat;
    guint waiting; /* a bit for each seat that has yet to agree */
    guint to;      /* the number of the action to go back to */
    guint64 intent;
    gint64 ends;
} RhUndoRequest;

/* A bot's, about one revision. */
typedef struct {
    guint revision;
    const RhBot *bot;
    GCancellable *work; /* while it is thinking */
    gboolean decided;
    RhActions plan;
    guint step;
} RhThought;

/* How many messages of one kind a table has sent of late. */
typedef struct {
    gint64 ends;
    guint sent;
} RhFlow;

/* Times are monotonic, but for `changed`. */
struct RhTable {
    RhClub *club;
    RhLobby *lobby;
    GPtrArray *visitors;
    RhAlarm alarm;
    gint64 used_at;
    gint64 changed; /* in milliseconds since 1970 */

    GCancellable *dealing;
    RhDocument *document; /* NULL before the start */
    RhHost *host;
    RhHouse house;
    guint revision;
    gint64 moved_at;
    gint64 deadline; /* of the turn, if there is a clock */
    guint rewound;   /* the revision at which a seat that was taken back last wound it */
    RhThought thought;
    RhUndoRequest undo;
    RhRevealed revealed[RH_CARE_THOROUGH + 1];
    guint64 intent;  /* of the message that is being carried out, or 0 */
    GArray *intents; /* those that have moved the game */
    gsize log_bytes;

    /* Each change is counted as it is made, as it goes to be written, and once it has been. */
    guint changes;
    guint sent;
    guint saved;
    guint intents_sent;
    guint intents_saved;
    gboolean stored; /* it has been on disk */
    gboolean lobby_unsaved;
    GArray *entries; /* RhLogEntry that have yet to be sent, or NULL */
    GQueue waits;

    RhFlow lobby_flow;
    RhFlow chat_flow;
    gboolean lobby_untold;
    char *description; /* of the lobby, or NULL; with what it depends on besides: */
    RhPhase described_phase;
    gboolean described_undo;
};

/* Takes over `lobby`. */
RhTable *rh_table_new(RhClub *club, RhLobby *lobby);

/* All that is still waiting hears that it was not saved. Its visitors are left without a table. */
void rh_table_free(RhTable *self);

/* Starts a new game, or goes on with one whose entries have been read. */
void rh_table_begin(RhTable *self, RhSetup *setup);
void rh_table_resume(RhTable *self, RhDocument *document, const GArray *entries);

RhPhase rh_table_get_phase(const RhTable *self);

/* RH_NO_SEAT unless it is being played. */
int rh_table_to_act(const RhTable *self);

const RhTree *rh_table_get_tree(const RhTable *self);
guint rh_table_get_head(const RhTable *self);

/* The node of a seat's latest gesture, if that comes after node `floor`; or 0. */
guint rh_table_find_gesture(const RhTable *self, int seat, guint floor);

/* Whether anybody who has a seat is connected. */
gboolean rh_table_has_players(const RhTable *self);

static inline gboolean rh_table_asks_to_undo(const RhTable *self)
{
    return self->undo.revision != 0 && self->undo.revision == self->revision;
}

/* Gives the turn all of its time. */
void rh_table_wind_clock(RhTable *self);

/* Stands for a seat's message with this id. Never 0. */
guint64 rh_intent_of(int seat, const char *id);

/* Its place among those that have moved the game, or −1. */
int rh_table_find_intent(const RhTable *self, guint64 intent);

/* Has it attended to at the loop's next turn. */
void rh_table_stir(RhTable *self);

void rh_table_note_lobby_change(RhTable *self);

static inline gboolean rh_table_is_saved(const RhTable *self)
{
    return self->saved == self->changes;
}

/* Called once every change so far is on disk, which may be at once; or is lost, and the table is
 * then going. They are called in order. */
typedef void (*RhSavedFunc)(gboolean saved, gpointer data);
void rh_table_when_saved(RhTable *self, RhSavedFunc func, gpointer data);

/* The caller writes what it gets, and says when that has been done. */
RhStoredTable rh_table_take_changes(RhTable *self);
void rh_table_note_saved(RhTable *self);
