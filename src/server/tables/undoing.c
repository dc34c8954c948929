#include "server/tables/undoing.h"

#include "log/head.h"
#include "server/tables/refusals.h"
#include "server/tables/telling.h"

enum { PATIENCE_SECONDS = 60 };

static gboolean is_stale(JsonObject *message, const char *key, guint value)
{
    return json_object_has_member(message, key) &&
           rh_message_number(message, key, 0, G_MAXINT, -1) != (int)value;
}

static void go_back(RhTable *table)
{
    const RhUndoRequest request = table->undo;

    table->undo.revision = 0;
    table->intent = request.intent;
    if (!rh_head_go_back(rh_document_head(table->document), request.to))
        rh_tell_lobby(table, NULL);
    table->intent = 0;
}

static void wait_for(RhTable *table, guint seats)
{
    table->undo.waiting = seats;
    if (seats)
        rh_tell_lobby(table, NULL);
    else
        go_back(table);
}

static void decline(RhTable *table, int seat)
{
    g_autoptr(JsonObject) message = rh_message_new("declined", NULL);
    const gboolean shown = rh_table_asks_to_undo(table);

    table->undo.revision = 0;
    rh_describe_seat(message, "seat", seat);
    rh_tell_all(table, message);
    if (shown)
        rh_tell_lobby(table, NULL);
}

/* Somebody who has left their seat to a bot has no say. */
static guint find_other_players(const RhTable *table, int seat)
{
    guint others = 0;

    for (int other = 0; other < rh_lobby_count_seats(table->lobby); other++) {
        if (other != seat && !rh_lobby_bot_for(table->lobby, other))
            others |= 1U << other;
    }
    return others;
}

gboolean rh_undo_ask(RhTable *table, int seat, JsonObject *message, RhRefusal *why)
{
    const RhTree *tree = rh_table_get_tree(table);
    const guint head = rh_table_get_head(table);
    const guint gesture = rh_table_find_gesture(table, seat, 0);

    if (is_stale(message, "after", rh_tree_end(tree, head)) ||
        is_stale(message, "revision", table->revision))
        return rh_refuse(why, RH_REFUSAL_STALE, _("The game has moved on."));
    if (gesture == 0)
        return rh_refuse(why, RH_REFUSAL_NOTHING_TO_UNDO, _("There is nothing to undo."));
    if (gesture <=
        rh_revealed_find_floor(&table->revealed[RH_CARE_THOROUGH], tree, head, RH_CARE_THOROUGH))
        return rh_refuse(why, RH_REFUSAL_REVEALED,
                         _("That cannot be undone, as something hidden has been seen since."));
    if (rh_table_asks_to_undo(table))
        return table->undo.seat == seat ||
               rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Somebody else has asked to undo."));

    const gint64 now = g_get_monotonic_time();

    rh_undo_review(table, now);
    table->undo = (RhUndoRequest){
        .revision = table->revision,
        .seat = seat,
        .to = rh_tree_node(tree, gesture)->played.number - 1,
        .intent = table->intent,
        .ends = now + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC,
    };
    wait_for(table, find_other_players(table, seat));
    return TRUE;
}

gboolean rh_undo_answer(RhTable *table, int seat, JsonObject *message, RhRefusal *why)
{
    JsonNode *agree = json_object_get_member(message, "agree");

    if (!agree || json_node_get_value_type(agree) != G_TYPE_BOOLEAN)
        return rh_refuse_missing(why, "agree");
    if (is_stale(message, "revision", table->revision))
        return rh_refuse(why, RH_REFUSAL_STALE, _("The game has moved on."));
    if (!rh_table_asks_to_undo(table))
        return rh_refuse(why, RH_REFUSAL_STALE, _("Nobody is asking to undo."));
    if (!json_node_get_boolean(agree)) {
        decline(table, seat);
        return TRUE;
    }
    wait_for(table, table->undo.waiting & ~(1U << seat));
    return TRUE;
}

gint64 rh_undo_review(RhTable *table, gint64 now)
{
    if (table->undo.revision == 0)
        return G_MAXINT64;

    const guint waiting = table->undo.waiting & find_other_players(table, table->undo.seat);

    if (!rh_table_asks_to_undo(table))
        decline(table,
                rh_tree_node(rh_table_get_tree(table), rh_table_get_head(table))->played.seat);
    else if (now >= table->undo.ends)
        decline(table, RH_NO_SEAT);
    else if (waiting != table->undo.waiting)
        wait_for(table, waiting);
    return rh_table_asks_to_undo(table) ? table->undo.ends : G_MAXINT64;
}
