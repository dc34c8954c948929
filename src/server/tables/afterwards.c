#include "server/tables/afterwards.h"

#include "server/tables/hall.h"
#include "server/tables/presence.h"
#include "server/tables/refusals.h"
#include "server/tables/telling.h"

/* It may outlast the visitor's stay at the table. */
typedef struct {
    RhVisitor *visitor;
    char *id;
    char *name;
    int seat;
    RhOrigin origin;
} Request;

static Request *new_request(RhVisitor *visitor, JsonObject *message)
{
    const Request request = {g_object_ref(visitor), g_strdup(rh_message_text(message, "id")),
                             g_strdup(visitor->member->name), visitor->member->seat,
                             visitor->member->origin};

    return g_memdup2(&request, sizeof request);
}

static void free_request(Request *request)
{
    g_object_unref(request->visitor);
    g_free(request->id);
    g_free(request->name);
    g_free(request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Request, free_request)

static gboolean move_to(RhTable *next, const Request *request, RhRefusal *why)
{
    const RhToken *token = &request->visitor->rematch_token;
    const RhTokenHash hash = rh_token_hash(token->text);

    if (!rh_lobby_find(next->lobby, &hash)) {
        const gboolean plays = request->seat != RH_NO_SEAT;
        const int seat = plays ? rh_presence_find_seat(next, request->seat, why) : RH_NO_SEAT;

        if ((plays && seat == RH_NO_SEAT) ||
            !rh_presence_enrol(next, token, request->name, seat, request->origin, why))
            return FALSE;
    }

    g_autoptr(JsonObject) ack = rh_message_new("ack", request->id);

    rh_describe_place(next, token, rh_lobby_find(next->lobby, &hash)->seat, ack);
    rh_tell_obeyed(next, request->visitor, ack);
    return TRUE;
}

static void opened_cb(RhTable *next, const RhRefusal *missing, gpointer data)
{
    g_autoptr(Request) request = data;
    RhRefusal why;

    if (!next || !move_to(next, request, &why))
        rh_visitor_refuse(request->visitor, request->id, next ? &why : missing);
}

static gboolean refuse_limit(RhRefusal *why, RhLimit limit)
{
    return rh_refuse(why, RH_REFUSAL_LIMIT, _("The server has reached its limit “%s”."),
                     rh_limit_name(limit));
}

/* Starting, giving up and asking again would otherwise make tables without end. */
static gboolean was_hasty(const RhTable *table)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();

    return g_date_time_difference(now, rh_document_get_started(table->document)) <
           G_TIME_SPAN_MINUTE;
}

static gboolean make_rematch(RhTable *table, const RhMember *member, RhRefusal *why)
{
    const RhLobby *old = table->lobby;
    RhLimit reached = RH_LIMIT_TABLES;

    if (member->seat == RH_NO_SEAT && !member->founder)
        return rh_refuse_onlooker(why);
    if (!rh_hall_has_room(rh_hall_of(table), member->origin, &reached))
        return refuse_limit(why, reached);
    if (was_hasty(table) && !rh_hall_admit_unclaimed(rh_hall_of(table)))
        return refuse_limit(why, RH_LIMIT_TABLES_PER_MINUTE);

    RhLobby *lobby = rh_lobby_new(old->game);

    lobby->origin = member->origin;
    lobby->options = old->options;
    lobby->turn_seconds = old->turn_seconds;
    memcpy(lobby->bots, old->bots, sizeof lobby->bots);
    for (int seat = 0; seat < rh_lobby_count_seats(old); seat++) {
        const RhMember *player = rh_lobby_person_in(old, seat);

        if (player)
            g_ptr_array_add(lobby->expected, g_strdup(player->name));
    }
    table->lobby->rematch = rh_hall_add(rh_hall_of(table), lobby)->lobby->code;
    rh_table_note_lobby_change(table);
    rh_tell_lobby(table, NULL);
    return TRUE;
}

gboolean rh_afterwards_rematch(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    RhTable *table = visitor->table;

    if (rh_table_get_phase(table) != RH_PHASE_OVER)
        return rh_refuse(why, RH_REFUSAL_NOT_OVER, _("The game is not over yet."));
    if (!table->lobby->rematch.text[0] && !make_rematch(table, visitor->member, why))
        return FALSE;
    rh_hall_open(rh_hall_of(table), &table->lobby->rematch, opened_cb,
                 new_request(visitor, message));
    return TRUE;
}

static void fetched_cb(const char *log, const RhRefusal *why, gpointer data)
{
    g_autoptr(Request) request = data;
    g_autoptr(JsonObject) ack = rh_message_new("ack", request->id);

    request->visitor->busy = FALSE;
    json_object_set_string_member(ack, "log", log);
    if (log)
        rh_visitor_send(request->visitor, ack);
    else
        rh_visitor_refuse(request->visitor, request->id, why);
}

gboolean rh_afterwards_send_log(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    if (visitor->busy)
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("The log is already on its way."));
    visitor->busy = TRUE;
    rh_hall_fetch_log(visitor->table, visitor->member->seat, rh_message_text(message, "profile"),
                      fetched_cb, new_request(visitor, message));
    return TRUE;
}
