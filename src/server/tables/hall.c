#include "server/tables/hall.h"

#include "server/http/metrics.h"
#include "server/tables/bots.h"
#include "server/tables/presence.h"
#include "server/tables/reading.h"
#include "server/tables/refusals.h"
#include "server/tables/saver.h"
#include "server/tables/telling.h"
#include "server/tables/undoing.h"
#include "session/workers.h"

enum { LEAST_THREADS = 4 };

struct RhHall {
    RhClub club; /* first, so that a table leads here */
    RhDatabase *database;
    RhSaver *saver;
    RhServices *services;
    RhDisplacedFunc displaced;
    GHashTable *codes;   /* from the text of every table's to its RhOrigin */
    GHashTable *made;    /* from an RhOrigin to the number of its tables */
    GHashTable *loaded;  /* from a code's text to an RhTable */
    GHashTable *loading; /* from that to a GPtrArray of Caller */
    guint finding;       /* tokens that are being looked up */
    gint64 minute_ends;
    gint64 unclaimed; /* the tables made in that minute */
    RhAlarm sweep;
    gboolean closing;
};

typedef struct {
    RhHall *hall;
    const RhLanguage *language;
    gboolean by_token;
    RhOpenedFunc func;
    gpointer data;
} Caller;

RhHall *rh_hall_of(RhTable *table)
{
    return (RhHall *)table->club;
}

static gint64 limit_of(const RhHall *self, RhLimit limit)
{
    return (gint64)self->club.context->limits.of[limit];
}

static void count_tables(RhHall *self)
{
    *rh_metric("roundhouse_tables", RH_METRIC_GAUGE, "Tables on disk.") =
        g_hash_table_size(self->codes);
    *rh_metric("roundhouse_tables_loaded", RH_METRIC_GAUGE, "Tables in memory.") =
        g_hash_table_size(self->loaded);
}

static int count_made(const RhHall *self, RhOrigin origin)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(self->made, GINT_TO_POINTER(origin)));
}

static void charge(RhHall *self, RhOrigin origin, int tables)
{
    if (origin != 0)
        g_hash_table_insert(self->made, GINT_TO_POINTER(origin),
                            GINT_TO_POINTER(count_made(self, origin) + tables));
}

static void charge_cb(gpointer code, gpointer origin, gpointer self)
{
    charge(self, GPOINTER_TO_INT(origin), 1);
}

static void forget(const RhCode *code, gpointer data)
{
    RhHall *self = data;

    charge(self, GPOINTER_TO_INT(g_hash_table_lookup(self->codes, code->text)), -1);
    g_hash_table_remove(self->codes, code->text);
    count_tables(self);
}

static RhTable *keep(RhHall *self, RhLobby *lobby)
{
    RhTable *table = rh_table_new(&self->club, lobby);

    g_hash_table_insert(self->loaded, lobby->code.text, table);
    count_tables(self);
    return table;
}

/* Its visitors look for it again. */
static void drop(RhTable *table, gpointer data)
{
    RhHall *self = data;
    g_autoptr(GPtrArray) visitors = g_ptr_array_ref(table->visitors);

    if (!table->stored)
        forget(&table->lobby->code, self);
    g_hash_table_remove(self->loaded, table->lobby->code.text);
    rh_table_free(table);
    count_tables(self);
    for (guint i = 0; i < visitors->len; i++)
        self->displaced(visitors->pdata[i]);
}

static void attend(gpointer data)
{
    RhTable *table = data;
    RhHall *self = rh_hall_of(table);

    if (self->closing)
        return;

    const gint64 now = g_get_monotonic_time();
    const gint64 absence = rh_presence_note_absence(table, now);
    const gint64 undo = rh_undo_review(table, now);
    const gint64 bots = rh_bots_proceed(table, self->services, now);
    const gint64 telling = rh_tell_lobby_late(table);
    gint64 next = MIN(MIN(absence, undo), MIN(bots, telling));

    if (table->visitors->len == 0) {
        if (!rh_table_is_saved(table) || table->dealing || rh_bots_are_busy(table))
            table->used_at = now;

        const gint64 idle = table->used_at + limit_of(self, RH_LIMIT_IDLE_SECONDS) * G_USEC_PER_SEC;

        if (now >= idle) {
            drop(table, self);
            return;
        }
        next = MIN(next, idle);
    }
    if (next != G_MAXINT64)
        rh_agenda_ring_by(self->club.agenda, &table->alarm, next);
}

static gint64 find_cutoff(const RhHall *self)
{
    return (g_get_real_time() - limit_of(self, RH_LIMIT_TABLE_DAYS) * G_TIME_SPAN_DAY) / 1000;
}

/* An expired table is never loaded again, so none is in use when the saver comes to delete it. */
static void sweep_cb(gpointer data)
{
    RhHall *self = data;
    const gint64 cutoff = find_cutoff(self);
    g_autoptr(GList) tables = g_hash_table_get_values(self->loaded);

    for (const GList *each = tables; each; each = each->next) {
        if (((RhTable *)each->data)->changed < cutoff)
            drop(each->data, self);
    }
    rh_saver_expire(self->saver, MAX(cutoff, 1));
    rh_agenda_ring_by(self->club.agenda, &self->sweep, g_get_monotonic_time() + G_TIME_SPAN_HOUR);
}

RhHall *rh_hall_new(const RhServerContext *context, RhDisplacedFunc displaced, GError **error)
{
    static const RhSaverFuncs funcs = {drop, forget};
    g_autoptr(GHashTable) codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    RhDatabase *database = rh_database_open(context->data_dir, error);

    if (!database || !rh_database_list(database, codes, error)) {
        g_clear_pointer(&database, rh_database_close);
        return NULL;
    }

    RhHall *self = g_new(RhHall, 1);

    *self = (RhHall){
        .club = {context, rh_agenda_new(), g_ptr_array_new(), .attend = attend},
        .database = database,
        .displaced = displaced,
        .codes = g_steal_pointer(&codes),
        .made = g_hash_table_new(NULL, NULL),
        .loaded = g_hash_table_new(g_str_hash, g_str_equal),
        .loading = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .sweep = {sweep_cb, self},
    };
    g_hash_table_foreach(self->codes, charge_cb, self);
    rh_workers_bound(MAX(g_get_num_processors(), LEAST_THREADS));
    self->saver = rh_saver_new(&self->club, database, &funcs, self);
    self->services = rh_services_new(context, self->club.agenda);
    count_tables(self);
    sweep_cb(self);
    return self;
}

void rh_hall_free(RhHall *self)
{
    self->closing = TRUE;
    rh_agenda_cancel(self->club.agenda, &self->sweep);
    while (self->finding > 0 || g_hash_table_size(self->loading) > 0 ||
           !rh_saver_is_idle(self->saver))
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(GList) tables = g_hash_table_get_values(self->loaded);

    for (const GList *each = tables; each; each = each->next)
        drop(each->data, self);
    rh_workers_finish();
    rh_services_free(self->services);
    rh_saver_free(self->saver);
    rh_database_close(self->database);
    rh_agenda_free(self->club.agenda);
    g_ptr_array_unref(self->club.unsaved);
    g_hash_table_unref(self->codes);
    g_hash_table_unref(self->made);
    g_hash_table_unref(self->loaded);
    g_hash_table_unref(self->loading);
    g_free(self);
}

RhOrigin rh_hall_find_origin(RhHall *self, const char *address)
{
    return rh_origin_of(address, self->club.context->jwt_secret);
}

gboolean rh_hall_has_room(RhHall *self, RhOrigin origin, RhLimit *reached)
{
    const gboolean full = g_hash_table_size(self->codes) >= limit_of(self, RH_LIMIT_TABLES);

    *reached = full ? RH_LIMIT_TABLES : RH_LIMIT_TABLES_PER_ADDRESS;
    return !full && count_made(self, origin) < limit_of(self, RH_LIMIT_TABLES_PER_ADDRESS);
}

gboolean rh_hall_admit_unclaimed(RhHall *self)
{
    const gint64 now = g_get_monotonic_time();

    if (now >= self->minute_ends) {
        self->minute_ends = now + G_TIME_SPAN_MINUTE;
        self->unclaimed = 0;
    }
    return ++self->unclaimed <= limit_of(self, RH_LIMIT_TABLES_PER_MINUTE);
}

RhTable *rh_hall_add(RhHall *self, RhLobby *lobby)
{
    do
        lobby->code = rh_code_random();
    while (g_hash_table_contains(self->codes, lobby->code.text));
    g_hash_table_insert(self->codes, g_strdup(lobby->code.text), GINT_TO_POINTER(lobby->origin));
    charge(self, lobby->origin, 1);
    return keep(self, lobby);
}

static void refuse_unreadable(RhRefusal *why)
{
    rh_refusal_set(why, RH_REFUSAL_UNREADABLE, _("The server could not read this table."));
}

static void answer(const Caller *caller, RhTable *table, gboolean failed)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(caller->language);
    RhRefusal why = {0};

    if (table)
        table->used_at = g_get_monotonic_time();
    else if (failed)
        refuse_unreadable(&why);
    else if (caller->by_token)
        rh_refuse_token(&why);
    else
        rh_refusal_set(&why, RH_REFUSAL_NO_TABLE,
                       _("There is no table with that code. Check it, or ask for a new one."));
    caller->func(table, &why, caller->data);
}

static void loaded_cb(RhTableReading *reading, gpointer data)
{
    RhHall *self = data;
    const RhStoredTable *stored = &reading->stored;
    g_autoptr(GPtrArray) callers = g_hash_table_lookup(self->loading, stored->code.text);
    RhTable *table = NULL;

    g_hash_table_remove(self->loading, stored->code.text);
    if (!reading->failed && reading->lobby && stored->changed >= find_cutoff(self)) {
        table = keep(self, g_steal_pointer(&reading->lobby));
        table->stored = TRUE;
        table->changed = stored->changed;
        if (reading->document)
            rh_table_resume(table, reading->document, stored->entries);
    }
    for (guint i = 0; i < callers->len; i++)
        answer(callers->pdata[i], table, reading->failed);
}

static void open_for(const Caller *caller, const RhCode *code)
{
    RhHall *self = caller->hall;
    RhTable *table = g_hash_table_lookup(self->loaded, code->text);
    GPtrArray *callers = g_hash_table_lookup(self->loading, code->text);

    if (table || !g_hash_table_contains(self->codes, code->text)) {
        answer(caller, table, FALSE);
        return;
    }
    if (!callers) {
        callers = g_ptr_array_new_with_free_func(g_free);
        g_hash_table_insert(self->loading, g_strdup(code->text), callers);
        rh_reading_load(self->database, code, loaded_cb, self);
    }
    g_ptr_array_add(callers, g_memdup2(caller, sizeof *caller));
}

void rh_hall_open(RhHall *self, const RhCode *code, RhOpenedFunc func, gpointer data)
{
    open_for(&(Caller){self, rh_language_current(), FALSE, func, data}, code);
}

static void found_cb(RhTableReading *reading, gpointer data)
{
    g_autofree Caller *caller = data;

    caller->hall->finding--;
    if (reading->failed)
        answer(caller, NULL, TRUE);
    else
        open_for(caller, &reading->stored.code);
}

void rh_hall_open_by_token(RhHall *self, const RhTokenHash *hash, RhOpenedFunc func, gpointer data)
{
    const Caller caller = {self, rh_language_current(), TRUE, func, data};

    self->finding++;
    rh_reading_find(self->database, hash, found_cb, g_memdup2(&caller, sizeof caller));
}

typedef struct {
    RhDatabase *database;
    RhCode code;
    int seat;
    char *profile;
    const RhLanguage *language;
    RhLogFunc func;
    gpointer data;
} Fetch;

/* Without a reading, the game's end was not saved. */
static void fetched_cb(RhTableReading *reading, gpointer data)
{
    g_autofree Fetch *fetch = data;
    g_auto(RhSpeaking) speaking = rh_language_speak(fetch->language);
    RhRefusal why;

    if (reading)
        refuse_unreadable(&why);
    else
        rh_refuse_unsaved(&why);
    fetch->func(reading ? reading->log : NULL, &why, fetch->data);
    g_free(fetch->profile);
}

static void fetch_cb(gboolean saved, gpointer data)
{
    Fetch *fetch = data;

    if (saved)
        rh_reading_copy_log(fetch->database, &fetch->code, fetch->seat, fetch->profile, fetched_cb,
                            fetch);
    else
        fetched_cb(NULL, fetch);
}

void rh_hall_fetch_log(RhTable *table, int seat, const char *profile, RhLogFunc func, gpointer data)
{
    RhRefusal why;

    if (rh_table_get_phase(table) != RH_PHASE_OVER) {
        rh_refusal_set(&why, RH_REFUSAL_NOT_OVER, _("The log can be had once the game is over."));
        func(NULL, &why, data);
        return;
    }

    const Fetch fetch = {rh_hall_of(table)->database,
                         table->lobby->code,
                         seat,
                         g_strdup(profile),
                         rh_language_current(),
                         func,
                         data};

    rh_table_when_saved(table, fetch_cb, g_memdup2(&fetch, sizeof fetch));
}
