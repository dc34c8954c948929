#include "server/tables/reading.h"

#include "engine/json.h"
#include "engine/language.h"
#include "log/keeper.h"
#include "session/workers.h"
#include "store/format/reader.h"

/* As the bot of a seat that another person held. */
typedef struct Request Request;

struct Request {
    gboolean (*read)(Request *request, GError **error);
    RhDatabase *database;
    RhReadFunc func;
    gpointer data;
    RhTokenHash hash;
    int seat;
    char *profile;
    RhTableReading reading;
};

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Request *request = data;
    g_autoptr(GError) error = NULL;

    request->reading.failed = !request->read(request, &error);
    if (error)
        g_printerr("A table cannot be read: %s %s\n", request->reading.stored.code.text,
                   error->message);
    g_task_return_boolean(task, TRUE);
}

static void read_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Request *request = data;
    RhTableReading *reading = &request->reading;

    request->func(reading, request->data);
    rh_stored_table_clear(&reading->stored);
    g_clear_pointer(&reading->lobby, rh_lobby_free);
    g_clear_object(&reading->document);
    g_free(reading->log);
    g_free(request->profile);
}

static void start(Request request)
{
    Request *kept = g_memdup2(&request, sizeof request);
    g_autoptr(GTask) task = g_task_new(NULL, NULL, read_cb, kept);

    g_task_set_task_data(task, kept, NULL);
    rh_workers_run(RH_WORK_READ, task, read_in_thread);
}

static gboolean find(Request *request, GError **error)
{
    return rh_database_find(request->database, &request->hash, &request->reading.stored.code,
                            error);
}

void rh_reading_find(RhDatabase *database, const RhTokenHash *hash, RhReadFunc func, gpointer data)
{
    start((Request){find, database, func, data, *hash});
}

static void append_entries(GString *text, const GArray *entries, guint first)
{
    for (guint i = first; i < entries->len; i++)
        g_string_append(text, g_array_index(entries, RhLogEntry, i).text);
}

/* Going on from a part of a game would lose actions that were acknowledged. */
static gboolean replay(RhTableReading *table, GError **error)
{
    const RhGame *const games[] = {table->lobby->game, NULL};
    g_autoptr(GString) text = g_string_new(NULL);
    RhReading file;

    append_entries(text, table->stored.entries, 0);
    if (!rh_reader_read(text->str, text->len, games, &file, error))
        return FALSE;

    g_autofree char *damage = (char *)file.report.damage;

    g_free(file.id);
    rh_offsets_clear(&file.offsets);
    table->document = rh_document_from_data(file.data);
    if (file.sound_length < text->len ||
        file.data->seat_count != rh_lobby_count_seats(table->lobby))
        return rh_fail(error, RH_ERROR_INVALID, "%s", damage ? damage : "Its game is incomplete.");
    return TRUE;
}

static gboolean load(Request *request, GError **error)
{
    RhTableReading *reading = &request->reading;

    if (!rh_database_read(request->database, &reading->stored, error))
        return FALSE;
    if (!reading->stored.lobby)
        return TRUE;
    reading->lobby = rh_lobby_read(&reading->stored.code, reading->stored.lobby, error);
    return reading->lobby && (reading->stored.entries->len == 0 || replay(reading, error));
}

void rh_reading_load(RhDatabase *database, const RhCode *code, RhReadFunc func, gpointer data)
{
    start((Request){load, database, func, data, .reading.stored.code = *code});
}

/* Each seat's file is another, and is the same whenever it is fetched. */
static char *derive_id(const char *id, int seat)
{
    g_autofree char *facts = g_strdup_printf("%s %d", id, seat);
    g_autofree char *hex = g_compute_checksum_for_string(G_CHECKSUM_SHA256, facts, -1);

    return g_strdup_printf("%.8s-%.4s-4%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12, hex + 15,
                           hex + 18);
}

static gboolean personalise(JsonObject *header, const Request *request, GError **error)
{
    const char *id = rh_json_get_text(header, "id", error);
    JsonArray *list = id ? rh_json_get_array(header, "seats", error) : NULL;
    const int count = list ? (int)MIN(json_array_get_length(list), RH_MAX_SEATS) : 0;
    RhSeat seats[RH_MAX_SEATS] = {{0}};

    if (!list || !rh_seats_from_json(header, count, seats, error))
        return FALSE;

    g_autofree char *own_id = derive_id(id, request->seat);

    for (int seat = 0; seat < count; seat++) {
        if (seat != request->seat && !seats[seat].bot)
            seats[seat].bot = RH_REMOTE_PERSON;
    }
    json_object_set_array_member(header, "seats", rh_seats_to_json(seats, count));
    json_object_set_string_member(header, "id", own_id);
    json_object_set_string_member(header, "profile", request->profile);
    return TRUE;
}

static gboolean copy_log(Request *request, GError **error)
{
    RhStoredTable *stored = &request->reading.stored;

    if (!rh_database_read(request->database, stored, error) || stored->entries->len == 0)
        return FALSE;

    g_autoptr(JsonNode) header =
        rh_json_parse(g_array_index(stored->entries, RhLogEntry, 0).text, -1, error);

    if (!header || !JSON_NODE_HOLDS_OBJECT(header) ||
        !personalise(json_node_get_object(header), request, error))
        return FALSE;

    g_autofree char *first = rh_json_to_string(header);
    GString *text = g_string_append_c(g_string_new(first), '\n');

    append_entries(text, stored->entries, 1);
    request->reading.log = g_string_free(text, FALSE);
    return TRUE;
}

void rh_reading_copy_log(RhDatabase *database, const RhCode *code, int seat, const char *profile,
                         RhReadFunc func, gpointer data)
{
    start((Request){copy_log, database, func, data, .seat = seat, .profile = rh_clean_name(profile),
                    .reading.stored.code = *code});
}
