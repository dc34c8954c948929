#include "server/tables/conduct.h"

#include "engine/json.h"
#include "log/change.h"
#include "log/head.h"
#include "server/tables/afterwards.h"
#include "server/tables/arranging.h"
#include "server/tables/bots.h"
#include "server/tables/dealing.h"
#include "server/tables/presence.h"
#include "server/tables/refusals.h"
#include "server/tables/telling.h"
#include "server/tables/undoing.h"

enum {
    LONGEST_ID = 64,
    LONGEST_CHAT = 500,
    CHAT_LINES_KEPT = 50,
    /* More than any gesture needs, and few enough to hold up no other table. */
    MAX_ACTIONS = 250,
};

/* What must be so for a message. */
typedef enum {
    NEEDS_ID = 1 << 0,
    NEEDS_LOBBY = 1 << 1, /* before the start */
    NEEDS_GAME = 1 << 2,
    NEEDS_UNFINISHED = 1 << 3,
    NEEDS_RUNNER = 1 << 4,
    NEEDS_SEAT = 1 << 5,
    NEEDS_CONTROL = 1 << 6, /* no bot is standing in */
    NEEDS_SOLITUDE = 1 << 7,
    NEEDS_NO_GAME_SEAT = 1 << 8, /* after the start, only onlookers */
    MOVES = 1 << 9,              /* it is carried out once for each id */
    /* Giving up opens the log, which has every hidden card, and need not have counted as a loss. */
    NEEDS_NOT_GIVEN_UP = 1 << 10,
} Needs;

typedef struct {
    const char *type;
    Needs needs;
    /* Answers the message itself, unless it refuses. */
    gboolean (*obey)(RhVisitor *visitor, JsonObject *message, RhRefusal *why);
    RhArrangeFunc arrange; /* in its place */
} Rule;

static gboolean acknowledge(RhVisitor *visitor, JsonObject *message)
{
    g_autoptr(JsonObject) ack = rh_message_new("ack", rh_message_text(message, "id"));

    rh_tell_obeyed(visitor->table, visitor, ack);
    return TRUE;
}

static gboolean announce(RhVisitor *visitor, JsonObject *message)
{
    rh_table_note_lobby_change(visitor->table);
    if (!rh_tell_lobby(visitor->table, NULL))
        rh_tell_state(visitor);
    return acknowledge(visitor, message);
}

static gboolean pass_to_host(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    rh_link_deliver(RH_LINK(visitor), message);
    return TRUE;
}

static gboolean play(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    JsonNode *actions = json_object_get_member(message, "actions");
    const guint count = actions && JSON_NODE_HOLDS_ARRAY(actions)
                            ? json_array_get_length(json_node_get_array(actions))
                            : 1;

    if (count > MAX_ACTIONS)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("The limit is %d actions at a time."),
                         MAX_ACTIONS);
    if (count == 0)
        return rh_refuse_missing(why, "actions");
    return pass_to_host(visitor, message, why);
}

static gboolean attend(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    if (visitor->table->host)
        pass_to_host(visitor, message, why);
    return acknowledge(visitor, message);
}

static gboolean refuse_finished(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
}

static gboolean undo(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    RhTable *table = visitor->table;

    if (rh_lobby_count_seats(table->lobby) == 1)
        return pass_to_host(visitor, message, why);
    if (rh_table_get_phase(table) == RH_PHASE_OVER)
        return refuse_finished(why);
    return rh_undo_ask(table, visitor->member->seat, message, why) && acknowledge(visitor, message);
}

static gboolean consent(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    return rh_undo_answer(visitor->table, visitor->member->seat, message, why) &&
           acknowledge(visitor, message);
}

static gboolean give_up(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    const RhLobby *lobby = visitor->table->lobby;
    RhMember *member = visitor->member;

    for (int seat = 0; seat < rh_lobby_count_seats(lobby); seat++) {
        const RhMember *other = rh_lobby_person_in(lobby, seat);

        if (other && other != member && !other->gave_up) {
            member->gave_up = TRUE;
            member->stand_in = rh_bots_get_substitute(lobby->game);
            return announce(visitor, message);
        }
    }
    return pass_to_host(visitor, message, why);
}

static gboolean stand_in(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    const RhLobby *lobby = visitor->table->lobby;
    const RhBot *bot = NULL;
    int seat = RH_NO_SEAT;

    if (!rh_read_seat(lobby, message, &seat, why) || !rh_read_bot(lobby, message, &bot, why))
        return FALSE;

    RhMember *absent = rh_lobby_person_in(lobby, seat);

    if (!absent || (absent != visitor->member && !absent->away))
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN,
                         _("A bot can only stand in for a person who has been away for a while."));
    absent->stand_in = bot ? bot : rh_bots_get_substitute(lobby->game);
    return announce(visitor, message);
}

static gboolean take_back(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    RhTable *table = visitor->table;
    RhMember *member = visitor->member;

    if (!member->stand_in)
        return acknowledge(visitor, message);
    if (rh_table_to_act(table) == member->seat && table->rewound != table->revision) {
        table->rewound = table->revision;
        rh_table_wind_clock(table);
    }
    member->stand_in = NULL;
    member->gave_up = FALSE;
    return announce(visitor, message);
}

static gboolean leave(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    rh_table_note_lobby_change(visitor->table);
    acknowledge(visitor, message);
    rh_presence_expel(visitor->table, visitor->member);
    return TRUE;
}

static void add_chat(RhTable *table, const RhMember *member, const char *text)
{
    RhLobby *lobby = table->lobby;
    g_autoptr(JsonObject) said = rh_message_new("chat", NULL);

    json_object_set_int_member(said, "n", ++lobby->chat_count);
    rh_describe_seat(said, "seat", member->seat);
    json_object_set_string_member(said, "name", member->name);
    json_object_set_string_member(said, "text", text);
    json_object_set_int_member(said, "at", g_get_real_time() / 1000);

    char *line = rh_json_object_to_string(said);

    if (lobby->chat->len >= CHAT_LINES_KEPT)
        g_ptr_array_remove_index(lobby->chat, 0);
    g_ptr_array_add(lobby->chat, line);
    rh_table_note_lobby_change(table);
    for (guint i = 0; i < table->visitors->len; i++)
        rh_tell_chat(table->visitors->pdata[i], line, lobby->chat_count);
}

static gboolean chat(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    const char *id = rh_message_text(message, "id");
    const guint64 intent = id ? rh_intent_of(RH_NO_SEAT, id) : 0;
    g_autofree char *text = rh_clean_note(rh_message_text(message, "text"));

    if (!text || g_utf8_strlen(text, -1) > LONGEST_CHAT)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("A line of chat has 1 to %d characters."),
                         LONGEST_CHAT);
    if (!rh_tell_has_room_for_chat(visitor->table))
        return rh_refuse(why, RH_REFUSAL_LIMIT, _("Too much is being said at once. Try again."));
    if (!intent || intent != visitor->member->last_chat)
        add_chat(visitor->table, visitor->member, g_strdelimit(text, "\n\t", ' '));
    visitor->member->last_chat = intent;
    return acknowledge(visitor, message);
}

#define MOVE (NEEDS_ID | NEEDS_GAME | MOVES)
#define RETRACING (MOVE | NEEDS_SEAT | NEEDS_CONTROL | NEEDS_NOT_GIVEN_UP)
#define RUNNING (NEEDS_LOBBY | NEEDS_RUNNER)
#define PLAYING (NEEDS_GAME | NEEDS_UNFINISHED | NEEDS_SEAT)

static const Rule rules[] = {
    {"action", MOVE, play},
    {"attend", 0, attend},
    {"undo", RETRACING, undo},
    {"redo", RETRACING | NEEDS_SOLITUDE, pass_to_host},
    {"go-back", RETRACING | NEEDS_SOLITUDE, pass_to_host},
    {"give-up", MOVE | NEEDS_UNFINISHED | NEEDS_SEAT, give_up},
    {"hint", NEEDS_ID | NEEDS_GAME, pass_to_host},
    {"verdict", NEEDS_ID | NEEDS_GAME, pass_to_host},
    {"cancel", NEEDS_ID | NEEDS_GAME, pass_to_host},
    {"consent", PLAYING, consent},
    {"stand-in", PLAYING, stand_in},
    {"take-back", PLAYING, take_back},
    {"chat", 0, chat},
    {"rematch", NEEDS_ID, rh_afterwards_rematch},
    {"log", NEEDS_ID, rh_afterwards_send_log},
    {"start", RUNNING, rh_dealing_start},
    {"leave", NEEDS_NO_GAME_SEAT, leave},
    {"rename", NEEDS_NO_GAME_SEAT, .arrange = rh_arrange_rename},
    {"sit", NEEDS_LOBBY, .arrange = rh_arrange_sit},
    {"bot", RUNNING, .arrange = rh_arrange_bot},
    {"order", RUNNING, .arrange = rh_arrange_order},
    {"add-seat", RUNNING, .arrange = rh_arrange_add_seat},
    {"remove-seat", RUNNING, .arrange = rh_arrange_remove_seat},
    {"unseat", RUNNING, .arrange = rh_arrange_unseat},
    {"options", RUNNING, .arrange = rh_arrange_options},
};

static gboolean check_needs(const RhVisitor *visitor, Needs needs, RhRefusal *why)
{
    const RhTable *table = visitor->table;
    const RhMember *member = visitor->member;
    const gboolean seated = member->seat != RH_NO_SEAT;

    if ((needs & NEEDS_LOBBY || (needs & NEEDS_NO_GAME_SEAT && seated)) &&
        rh_table_get_phase(table) != RH_PHASE_OPEN)
        return rh_refuse_started(why);
    if (needs & NEEDS_GAME && !table->host)
        return rh_refuse(why, RH_REFUSAL_NOT_STARTED, _("The game has not begun."));
    if (needs & NEEDS_UNFINISHED && rh_table_get_phase(table) == RH_PHASE_OVER)
        return refuse_finished(why);
    if (needs & NEEDS_NOT_GIVEN_UP && rh_head_is_given_up(rh_document_head(table->document)))
        return refuse_finished(why);
    if (needs & NEEDS_RUNNER && member != rh_lobby_get_runner(table->lobby))
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Only whoever runs the table may do that."));
    if (needs & NEEDS_SEAT && !seated)
        return rh_refuse_onlooker(why);
    if (needs & NEEDS_CONTROL && member->stand_in)
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("Take your seat back from the bot first."));
    return !(needs & NEEDS_SOLITUDE) || rh_lobby_count_seats(table->lobby) == 1 ||
           rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("That is only for a game of one seat."));
}

/* One that is on disk stays true whatever becomes of later changes, so its answer does not wait. */
static gboolean acknowledge_again(RhVisitor *visitor, JsonObject *message, guint place)
{
    g_autoptr(JsonObject) ack = rh_message_new("ack", rh_message_text(message, "id"));

    if (place < visitor->table->intents_saved)
        rh_visitor_send(visitor, ack);
    else
        acknowledge(visitor, message);
    return TRUE;
}

static gboolean follow(const Rule *rule, RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    RhTable *table = visitor->table;
    const char *id = rh_message_text(message, "id");
    const int seat = visitor->member->seat;

    if (!id && (rule->needs & NEEDS_ID || json_object_has_member(message, "id")))
        return rh_refuse_missing(why, "id");

    const guint64 intent = id && rule->needs & MOVES ? rh_intent_of(seat, id) : 0;
    const int place = intent ? rh_table_find_intent(table, intent) : -1;

    if (place >= 0)
        return acknowledge_again(visitor, message, (guint)place);
    if (!check_needs(visitor, rule->needs, why))
        return FALSE;
    if (intent && rh_message_number(message, "seat", 0, G_MAXINT, seat) != seat)
        return rh_refuse(why, RH_REFUSAL_FORBIDDEN, _("You can only act for your own seat."));
    if (rule->arrange)
        return rule->arrange(table->lobby, visitor->member, message, why) &&
               announce(visitor, message);
    table->intent = intent;

    const gboolean obeyed = rule->obey(visitor, message, why);

    table->intent = 0;
    return obeyed;
}

static gboolean take(RhVisitor *visitor, JsonObject *message, RhRefusal *why)
{
    const char *type = rh_message_text(message, "type");
    const char *id = rh_message_text(message, "id");

    if (id && g_utf8_strlen(id, -1) > LONGEST_ID)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("An id has up to %d characters."),
                         LONGEST_ID);
    for (const Rule *rule = rules; type && rule < rules + G_N_ELEMENTS(rules); rule++) {
        if (g_str_equal(type, rule->type))
            return follow(rule, visitor, message, why);
    }
    if (g_strcmp0(type, "hello") == 0)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“hello” must come first, and only once."));
    return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("There is no message of that type."));
}

void rh_conduct_take(RhVisitor *visitor, JsonObject *message)
{
    g_auto(RhSpeaking) speaking = rh_language_speak(visitor->language);
    RhRefusal why;

    if (!take(visitor, message, &why))
        rh_tell_refusal(visitor, rh_message_text(message, "id"), &why);
}
