#include "server/tables/presence.h"

#include "log/clock.h"
#include "server/tables/refusals.h"
#include "server/tables/telling.h"

enum { MAX_MEMBERS = 100, MAX_SOCKETS_OF_A_MEMBER = 8, GRACE_SECONDS = 30 };

/* Forgets the earliest onlooker who is not there. */
static gboolean make_room(RhLobby *lobby)
{
    for (guint i = 0; i < lobby->members->len; i++) {
        const RhMember *member = rh_lobby_member(lobby, i);

        if (member->seat == RH_NO_SEAT && member->sockets == 0 && !member->founder) {
            g_ptr_array_remove_index(lobby->members, i);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean rh_presence_enrol(RhTable *table, const RhToken *token, const char *name, int seat,
                           RhOrigin origin, RhRefusal *why)
{
    const RhTokenHash hash = rh_token_hash(token->text);

    if (table->lobby->members->len >= MAX_MEMBERS && !make_room(table->lobby))
        return rh_refuse(why, RH_REFUSAL_TABLE_FULL,
                         _("There is no room for more people at this table."));

    const gboolean first = table->lobby->members->len == 0;
    RhMember *member = rh_lobby_add(table->lobby, &hash, name, seat);

    member->founder = first;
    member->origin = origin;
    rh_table_note_lobby_change(table);
    if (seat != RH_NO_SEAT)
        rh_tell_lobby(table, NULL);
    return TRUE;
}

int rh_presence_find_seat(const RhTable *table, int wanted, RhRefusal *why)
{
    const int any = rh_lobby_find_open_seat(table->lobby);

    if (rh_table_get_phase(table) != RH_PHASE_OPEN) {
        rh_refuse_started(why);
        return RH_NO_SEAT;
    }
    if (any == RH_NO_SEAT)
        rh_refusal_set(why, RH_REFUSAL_TABLE_FULL, _("Every seat at this table is taken."));
    return wanted != RH_NO_SEAT && wanted < rh_lobby_count_seats(table->lobby) &&
                   rh_lobby_is_open(table->lobby, wanted)
               ? wanted
               : any;
}

/* May free it. */
static void detach(RhVisitor *visitor)
{
    RhTable *table = visitor->table;

    if (table->host)
        rh_link_deliver(RH_LINK(visitor), NULL);
    if (--visitor->member->sockets == 0)
        visitor->member->left_at = g_get_monotonic_time();
    visitor->table = NULL;
    visitor->member = NULL;
    table->used_at = g_get_monotonic_time();
    rh_table_stir(table);
    g_ptr_array_remove(table->visitors, visitor);
}

static void close_cb(gboolean saved, gpointer data)
{
    g_autoptr(RhVisitor) visitor = data;

    rh_visitor_close(visitor);
}

static void dismiss(RhVisitor *visitor)
{
    RhTable *table = visitor->table;

    visitor->ended = TRUE;
    detach(g_object_ref(visitor));
    rh_table_when_saved(table, close_cb, visitor);
}

static RhVisitor *find_oldest_visitor(const RhTable *table, const RhMember *member)
{
    guint index = 0;

    while (((RhVisitor *)table->visitors->pdata[index])->member != member)
        index++;
    return table->visitors->pdata[index];
}

void rh_presence_expel(RhTable *table, RhMember *member)
{
    while (member->sockets > 0)
        dismiss(find_oldest_visitor(table, member));
    g_ptr_array_remove(table->lobby->members, member);
    rh_tell_lobby(table, NULL);
}

void rh_presence_introduce(RhVisitor *visitor)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(visitor->language);
    g_autoptr(JsonObject) hello = rh_message_new("hello", NULL);

    json_object_set_int_member(hello, "since", visitor->seq);
    json_object_set_boolean_member(hello, "folds", visitor->folds);
    rh_host_admit(visitor->table->host, RH_LINK(visitor), visitor->member->seat, RH_GUEST_PERSON);
    rh_link_deliver(RH_LINK(visitor), hello);
}

static void grant_grace(RhTable *table)
{
    const gint64 seconds = MIN(table->lobby->turn_seconds, GRACE_SECONDS);

    table->deadline = MAX(table->deadline, g_get_monotonic_time() + seconds * G_USEC_PER_SEC);
}

static void catch_up_on_chat(RhVisitor *visitor)
{
    const RhLobby *lobby = visitor->table->lobby;
    const int before = lobby->chat_count - (int)lobby->chat->len;

    for (int i = MAX(visitor->chat - before, 0); i < (int)lobby->chat->len; i++)
        rh_tell_chat(visitor, lobby->chat->pdata[i], before + i + 1);
}

gboolean rh_presence_arrive(RhTable *table, RhVisitor *visitor, RhRefusal *why)
{
    RhMember *member = rh_lobby_find(table->lobby, &visitor->hash);

    if (!member)
        return rh_refuse_token(why);
    if (member->sockets == MAX_SOCKETS_OF_A_MEMBER)
        dismiss(find_oldest_visitor(table, member));
    if (member->seat != RH_NO_SEAT && !rh_table_has_players(table))
        grant_grace(table);
    visitor->table = table;
    visitor->member = member;
    visitor->hearing = &rh_telling;
    member->away = FALSE;
    g_ptr_array_add(table->visitors, g_object_ref(visitor));
    if (++member->sockets == 1)
        rh_tell_lobby(table, visitor);
    if (table->host)
        rh_presence_introduce(visitor);
    else
        rh_tell_state(visitor);
    catch_up_on_chat(visitor);
    return TRUE;
}

void rh_presence_depart(RhVisitor *visitor)
{
    RhTable *table = visitor->table;
    const RhMember *member = visitor->member;

    detach(visitor);
    if (member->sockets > 0)
        return;
    /* Alone, the time since the last move is part of the score. */
    if (table->document && member->seat == 0 && rh_lobby_count_seats(table->lobby) == 1)
        rh_clock_record(rh_document_clock(table->document));
    rh_tell_lobby(table, NULL);
}

gint64 rh_presence_note_absence(RhTable *table, gint64 now)
{
    const gint64 patience =
        (gint64)table->club->context->limits.of[RH_LIMIT_AWAY_SECONDS] * G_USEC_PER_SEC;
    gint64 next = G_MAXINT64;
    gboolean changed = FALSE;

    for (guint i = 0; i < table->lobby->members->len; i++) {
        RhMember *member = rh_lobby_member(table->lobby, i);

        if (member->sockets > 0 || member->away)
            continue;
        member->away = member->left_at + patience <= now;
        changed |= member->away && (member->seat != RH_NO_SEAT || member->founder);
        if (!member->away)
            next = MIN(next, member->left_at + patience);
    }
    if (changed)
        rh_tell_lobby(table, NULL);
    return next;
}
