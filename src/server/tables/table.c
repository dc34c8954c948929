#include "server/tables/table.h"

#include "log/head.h"
#include "log/keeper.h"
#include "server/http/metrics.h"
#include "store/format/format.h"
#include "store/format/header.h"
#include "store/format/record.h"

/* Some twenty whole games. It bounds what a seat that returns can cost the loop. */
enum { MAX_LOG_MIB = 4, RECORD_ROOM = 32 << 10 };

typedef struct {
    GList link;
    guint changes;
    RhSavedFunc func;
    gpointer data;
} Wait;

RhTable *rh_table_new(RhClub *club, RhLobby *lobby)
{
    RhTable *self = g_new(RhTable, 1);

    *self = (RhTable){
        .club = club,
        .lobby = lobby,
        .visitors = g_ptr_array_new_with_free_func(g_object_unref),
        .alarm = {club->attend, self},
        .used_at = g_get_monotonic_time(),
        .intents = g_array_new(FALSE, FALSE, sizeof(guint64)),
    };
    rh_table_stir(self);
    return self;
}

static void end_waits(RhTable *self, gboolean saved)
{
    for (Wait *wait; (wait = g_queue_peek_head(&self->waits));) {
        if (saved && wait->changes > self->saved)
            return;
        g_queue_pop_head_link(&self->waits);
        wait->func(saved, wait->data);
        g_free(wait);
    }
}

void rh_table_free(RhTable *self)
{
    g_cancellable_cancel(self->dealing);
    g_cancellable_cancel(self->thought.work);
    g_clear_object(&self->host);
    for (guint i = 0; i < self->visitors->len; i++) {
        RhVisitor *visitor = self->visitors->pdata[i];

        visitor->table = NULL;
        visitor->member = NULL;
    }
    end_waits(self, FALSE);
    g_ptr_array_remove_fast(self->club->unsaved, self);
    rh_agenda_cancel(self->club->agenda, &self->alarm);
    g_clear_object(&self->dealing);
    g_clear_object(&self->thought.work);
    g_clear_object(&self->document);
    rh_actions_clear(&self->thought.plan);
    g_clear_pointer(&self->entries, g_array_unref);
    g_array_unref(self->intents);
    g_ptr_array_unref(self->visitors);
    rh_lobby_free(self->lobby);
    g_free(self->description);
    g_free(self);
}

void rh_table_stir(RhTable *self)
{
    rh_agenda_ring_soon(self->club->agenda, &self->alarm);
}

static void note_change(RhTable *self)
{
    if (self->changes++ == self->sent)
        g_ptr_array_add(self->club->unsaved, self);
    self->changed = g_get_real_time() / 1000;
    rh_table_stir(self);
    rh_agenda_ring_soon(self->club->agenda, &self->club->saving);
}

void rh_table_note_lobby_change(RhTable *self)
{
    self->lobby_unsaved = TRUE;
    note_change(self);
}

static void count_entry(RhTable *self, const RhLogEntry *entry)
{
    self->log_bytes += strlen(entry->text);
    self->revision = entry->revision;
    if (entry->intent)
        g_array_append_val(self->intents, entry->intent);
}

static void add_entry(RhTable *self, RhLogEntry entry)
{
    if (!self->entries)
        self->entries = rh_log_entries_new();
    g_array_append_val(self->entries, entry);
    count_entry(self, &entry);
    note_change(self);
}

void rh_table_wind_clock(RhTable *self)
{
    self->deadline = g_get_monotonic_time() + (gint64)self->lobby->turn_seconds * G_USEC_PER_SEC;
}

static gboolean accept_changes(gpointer keeper, const RhChange *changes, guint count,
                               RhRefusal *why)
{
    static gint64 *actions;
    RhTable *self = keeper;
    const gboolean moves = changes->type == RH_CHANGE_ACTION || changes->type == RH_CHANGE_HEAD ||
                           changes->type == RH_CHANGE_GIVE_UP;

    if (self->log_bytes > MAX_LOG_MIB << 20 && changes->type != RH_CHANGE_GIVE_UP)
        return rh_refuse(why, RH_REFUSAL_LOG_FULL,
                         _("This game has reached a table's limit of %d MiB, so it cannot go on."),
                         MAX_LOG_MIB);
    if (!actions)
        actions = rh_metric("roundhouse_actions_total", RH_METRIC_COUNTER, "Actions played.");

    GString *text = g_string_sized_new(255);

    for (const RhChange *change = changes; change < changes + count; change++) {
        g_autofree char *line =
            rh_record_format(change, rh_document_get_setup(self->document), RECORD_ROOM, NULL);

        g_string_append_c(g_string_append(text, line), '\n');
        *actions += change->type == RH_CHANGE_ACTION;
    }
    add_entry(self, (RhLogEntry){g_string_free(text, FALSE), moves ? self->intent : 0,
                                 self->revision + moves});
    if (moves) {
        self->moved_at = g_get_monotonic_time();
        rh_table_wind_clock(self);
    }
    return TRUE;
}

static void do_nothing(gpointer keeper)
{
}

guint rh_table_find_gesture(const RhTable *self, int seat, guint floor)
{
    const RhTree *tree = rh_table_get_tree(self);

    for (guint id = rh_table_get_head(self); id > floor; id = rh_tree_node(tree, id)->parent) {
        const RhPlayedAction *played = &rh_tree_node(tree, id)->played;

        if (played->starts_gesture && played->seat == seat)
            return id;
    }
    return 0;
}

static void restrain(int seat, RhGameStatus *status, gpointer data)
{
    RhTable *self = data;
    const gboolean plays = seat != RH_NO_SEAT && !rh_lobby_bot_for(self->lobby, seat);

    status->may_act &= plays;
    status->can_ask &= plays && rh_lobby_count_people(self->lobby) == 1;
    status->can_undo &= plays && !status->given_up;
    status->can_redo &= plays && !status->given_up;
    if (rh_lobby_count_seats(self->lobby) == 1)
        return;
    status->can_redo = FALSE;
    status->can_undo =
        status->can_undo && !status->finished &&
        rh_table_find_gesture(self, seat,
                              rh_revealed_find_floor(&self->revealed[RH_CARE_QUICK],
                                                     rh_table_get_tree(self),
                                                     rh_table_get_head(self), RH_CARE_QUICK));
}

static void open_house(RhTable *self)
{
    static const RhKeeperFuncs funcs = {accept_changes, do_nothing, do_nothing};

    rh_document_set_keeper(self->document, &funcs, self);
    self->house = (RhHouse){restrain, self};
    self->host = rh_host_new_in_house(self->document, &self->house, self->revision);
    self->moved_at = g_get_monotonic_time();
    rh_table_wind_clock(self);
}

void rh_table_begin(RhTable *self, RhSetup *setup)
{
    RhSeat seats[RH_MAX_SEATS] = {{0}};

    for (int seat = 0; seat < rh_lobby_count_seats(self->lobby); seat++) {
        const RhMember *person = rh_lobby_person_in(self->lobby, seat);

        seats[seat] =
            person ? (RhSeat){.name = person->name} : (RhSeat){self->lobby->bots[seat]->name};
    }
    self->document = rh_document_new(setup, seats, NULL, NULL, NULL);

    g_autofree char *id = g_uuid_string_random();
    g_autofree char *header = rh_header_format(rh_document_get_data(self->document), id);

    add_entry(self, (RhLogEntry){g_strconcat(header, "\n", NULL), .revision = 1});
    open_house(self);
}

void rh_table_resume(RhTable *self, RhDocument *document, const GArray *entries)
{
    self->document = g_object_ref(document);
    for (guint i = 0; i < entries->len; i++)
        count_entry(self, &g_array_index(entries, RhLogEntry, i));
    self->intents_saved = self->intents->len;
    open_house(self);
    self->deadline -= MAX(g_get_real_time() - rh_document_get_data(document)->played_at * 1000, 0);
}

RhPhase rh_table_get_phase(const RhTable *self)
{
    if (!self->document)
        return self->dealing ? RH_PHASE_DEALING : RH_PHASE_OPEN;
    return rh_head_is_finished(rh_document_head(self->document)) ? RH_PHASE_OVER : RH_PHASE_PLAYING;
}

int rh_table_to_act(const RhTable *self)
{
    return self->document ? rh_head_to_act(rh_document_head(self->document)) : RH_NO_SEAT;
}

const RhTree *rh_table_get_tree(const RhTable *self)
{
    return &rh_document_get_data(self->document)->tree;
}

guint rh_table_get_head(const RhTable *self)
{
    return rh_game_data_branch(rh_document_get_data(self->document), RH_MAIN_LINE)->head;
}

gboolean rh_table_has_players(const RhTable *self)
{
    for (guint i = 0; i < self->visitors->len; i++) {
        if (((RhVisitor *)self->visitors->pdata[i])->member->seat != RH_NO_SEAT)
            return TRUE;
    }
    return FALSE;
}

/* FNV-1a, which is stored and so must not change. The seat has bits of its own, so that none can
 * make an id collide with another's. */
guint64 rh_intent_of(int seat, const char *id)
{
    guint64 hash = G_GUINT64_CONSTANT(0xcbf29ce484222325);

    for (; *id; id++)
        hash = (hash ^ (guchar)*id) * G_GUINT64_CONSTANT(0x100000001b3);
    return hash << 4 | (guint64)(seat + 2);
}

int rh_table_find_intent(const RhTable *self, guint64 intent)
{
    int place = (int)self->intents->len - 1;

    while (place >= 0 && g_array_index(self->intents, guint64, place) != intent)
        place--;
    return place;
}

void rh_table_when_saved(RhTable *self, RhSavedFunc func, gpointer data)
{
    if (rh_table_is_saved(self) && g_queue_is_empty(&self->waits)) {
        func(TRUE, data);
        return;
    }

    Wait *wait = g_new(Wait, 1);

    *wait = (Wait){{wait}, self->changes, func, data};
    g_queue_push_tail_link(&self->waits, &wait->link);
}

RhStoredTable rh_table_take_changes(RhTable *self)
{
    RhStoredTable changes = {self->lobby->code, self->changed,
                             .entries = g_steal_pointer(&self->entries)};

    if (self->lobby_unsaved) {
        changes.lobby = rh_lobby_write(self->lobby);
        changes.hashes = g_array_new(FALSE, FALSE, sizeof(RhTokenHash));
        for (guint i = 0; i < self->lobby->members->len; i++)
            g_array_append_val(changes.hashes, rh_lobby_member(self->lobby, i)->hash);
    }
    self->lobby_unsaved = FALSE;
    self->sent = self->changes;
    self->intents_sent = self->intents->len;
    return changes;
}

void rh_table_note_saved(RhTable *self)
{
    self->stored = TRUE;
    self->saved = self->sent;
    self->intents_saved = self->intents_sent;
    end_waits(self, TRUE);
}
