#include "net/table-requests.h"

#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/request.h"
#include "session/messages.h"
#include "store/files.h"
#include "store/game-file.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { TOKENS_AT_ONCE = 50, LONGEST_LOG_BYTES = 64 << 20 };

G_DEFINE_QUARK(rh - table - error - quark, rh_table_error)

static RhTableError classify(const char *code)
{
    if (g_str_equal(code, "TABLE_FULL") || g_str_equal(code, "STARTED"))
        return RH_TABLE_ERROR_NO_SEAT;
    if (g_str_equal(code, "NO_TABLE") || g_str_equal(code, "BAD_TOKEN"))
        return RH_TABLE_ERROR_GONE;
    return RH_TABLE_ERROR_FAILED;
}

/* Fails as a reply did, or for one that seemed good. */
static gboolean fail(RhReply *reply, GError **error)
{
    rh_reply_reject(reply);
    g_set_error_literal(error, RH_TABLE_ERROR, classify(reply->code), reply->message);
    return FALSE;
}

static RhTicket *ask_for_ticket(const RhTicket *wish, const char *path, JsonObject *body,
                                GCancellable *cancellable, GError **error)
{
    if (wish->name && wish->name[0])
        json_object_set_string_member(body, "name", wish->name);

    g_autoptr(RhReply) reply = rh_request_send(
        &(RhRequest){.address = wish->address, .path = path, .body = body}, cancellable);
    JsonObject *answer = rh_reply_get_object(reply);
    RhTicket *ticket = answer ? rh_ticket_new(wish, answer) : NULL;

    if (!ticket)
        fail(reply, error);
    return ticket;
}

RhTicket *rh_table_create(const RhTicket *wish, const RhOptions *options, GCancellable *cancellable,
                          GError **error)
{
    g_autoptr(JsonObject) body = json_object_new();

    json_object_set_string_member(body, "game", wish->game);
    json_object_set_object_member(body, "options", rh_options_to_json(options));
    return ask_for_ticket(wish, "api/tables", body, cancellable, error);
}

gboolean rh_table_look(const RhTicket *wish, RhLobbyView *lobby, GCancellable *cancellable,
                       GError **error)
{
    g_autofree char *path = g_strconcat("api/tables/", wish->code.text, NULL);
    g_autoptr(RhReply) reply =
        rh_request_send(&(RhRequest){.address = wish->address, .path = path}, cancellable);
    JsonObject *answer = rh_reply_get_object(reply);

    return answer && json_object_has_member(answer, "game")
               ? rh_lobby_view_read(lobby, answer, error)
               : fail(reply, error);
}

RhTicket *rh_table_join(const RhTicket *wish, gboolean watch, GCancellable *cancellable,
                        GError **error)
{
    g_autofree char *path = g_strconcat("api/tables/", wish->code.text, "/join", NULL);
    g_autoptr(JsonObject) body = json_object_new();

    json_object_set_boolean_member(body, "watch", watch);
    return ask_for_ticket(wish, path, body, cancellable, error);
}

static void read_glance(JsonNode *node, RhGlance *glance)
{
    JsonObject *object = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    JsonObject *lobby = object ? rh_json_get_object(object, "lobby", NULL) : NULL;

    if (object && g_strcmp0(rh_message_text(object, "error"), "BAD_TOKEN") == 0)
        glance->result = RH_GLANCE_GONE;
    if (!lobby || !rh_lobby_view_read(&glance->lobby, lobby, NULL))
        return;

    const int last = glance->lobby.seat_count - 1;

    glance->result = RH_GLANCE_SEEN;
    glance->seat = rh_message_number(object, "seat", 0, last, RH_NO_SEAT);
    glance->to_act = rh_message_number(object, "to_act", 0, last, RH_NO_SEAT);
    glance->your_turn = rh_message_flag(object, "your_turn");
}

static gboolean glance_at_some(const char *address, RhTicket *const *tickets, guint count,
                               RhGlance *glances, GCancellable *cancellable, GError **error)
{
    g_autoptr(JsonObject) body = json_object_new();
    JsonArray *tokens = json_array_new();

    for (guint i = 0; i < count; i++)
        json_array_add_string_element(tokens, tickets[i]->token);
    json_object_set_array_member(body, "tokens", tokens);

    g_autoptr(RhReply) reply = rh_request_send(
        &(RhRequest){.address = address, .path = "api/standings", .body = body}, cancellable);
    JsonObject *answer = rh_reply_get_object(reply);
    JsonArray *tables = answer ? rh_json_get_array(answer, "tables", NULL) : NULL;

    if (!tables || json_array_get_length(tables) != count)
        return fail(reply, error);
    for (guint i = 0; i < count; i++)
        read_glance(json_array_get_element(tables, i), &glances[i]);
    return TRUE;
}

gboolean rh_table_glance(const char *address, const GPtrArray *tickets, RhGlance *glances,
                         GCancellable *cancellable, GError **error)
{
    memset(glances, 0, tickets->len * sizeof *glances);
    for (guint first = 0; first < tickets->len; first += TOKENS_AT_ONCE) {
        if (!glance_at_some(address, (RhTicket **)tickets->pdata + first,
                            MIN(tickets->len - first, TOKENS_AT_ONCE), glances + first, cancellable,
                            error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_log(const char *path, const RhTicket *ticket, GError **error)
{
    g_autoptr(RhDocument) document = rh_store_open(path, rh_games(), error);

    if (!document)
        return FALSE;

    const RhFileReport *report = rh_game_file_get_report(rh_game_file_of(document));

    if (report->damage)
        return rh_fail(error, RH_ERROR_INVALID, "%s", report->damage);
    return (g_str_equal(rh_document_get_game(document)->id, ticket->game) &&
            rh_document_is_main_finished(document) && !rh_document_get_occasion(document)) ||
           rh_fail(error, RH_ERROR_INVALID, _("The server sent the log of another game."));
}

/* By way of a name that a library passes over, so that it never lists what has not been checked. */
static gboolean keep_log(GBytes *bytes, const RhTicket *ticket, const char *folder,
                         const char *path, GError **error)
{
    g_autofree char *unchecked = g_strdup_printf("%s.%08x.part", path, g_random_int());

    if (g_mkdir_with_parents(folder, 0700) != 0)
        return rh_file_fail(errno, error);

    const gboolean kept =
        rh_file_replace(unchecked, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error) &&
        check_log(unchecked, ticket, error) &&
        (g_rename(unchecked, path) == 0 || rh_file_fail(errno, error)) &&
        rh_file_succeeded(rh_disk_sync_name(path), error);

    g_remove(unchecked);
    return kept;
}

char *rh_table_fetch_log(const char *address, const RhTicket *ticket, const char *profile,
                         const char *folder, GCancellable *cancellable, GError **error)
{
    const RhGame *game = rh_games_find(ticket->game, error);

    if (!game)
        return NULL;

    g_autofree char *id = rh_ticket_get_id(ticket);
    g_autofree char *name =
        g_strdup_printf("%s-table-%s-%.8s" RH_FILE_SUFFIX, game->id, ticket->code.text, id);
    g_autofree char *path = g_build_filename(folder, name, NULL);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&path);

    g_autofree char *whose = g_uri_escape_string(profile ? profile : "", NULL, FALSE);
    g_autofree char *query = g_strdup_printf("api/tables/%s/log%s%s", ticket->code.text,
                                             profile ? "?profile=" : "", whose);
    const RhRequest request = {
        .address = address,
        .path = query,
        .bearer = ticket->token,
        .max_bytes = LONGEST_LOG_BYTES,
        .raw = TRUE,
    };
    g_autoptr(RhReply) reply = rh_request_send(&request, cancellable);
    const gboolean kept = reply->code || g_bytes_get_size(reply->bytes) == 0
                              ? fail(reply, error)
                              : keep_log(reply->bytes, ticket, folder, path, error);

    return kept ? g_steal_pointer(&path) : NULL;
}
