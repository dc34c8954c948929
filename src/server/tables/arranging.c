#include "server/tables/arranging.h"

#include "engine/json.h"
#include "games/registry.h"
#include "log/change.h"
#include "server/tables/refusals.h"

enum { LONGEST_NAME = 40, LONGEST_GAME_ID = 100, LONGEST_TURN_SECONDS = 7 * 24 * 60 * 60 };

static gboolean is_left_out(JsonObject *message, const char *key)
{
    JsonNode *node = json_object_get_member(message, key);

    return !node || JSON_NODE_HOLDS_NULL(node);
}

gboolean rh_read_name(JsonObject *message, char **name, RhRefusal *why)
{
    const char *text = rh_message_text(message, "name");
    g_autofree char *clean = rh_clean_name(text);

    if ((!text && !is_left_out(message, "name")) ||
        (clean && g_utf8_strlen(clean, -1) > LONGEST_NAME))
        return rh_refuse(why, RH_REFUSAL_BAD_NAME, _("A name is text of up to %d characters."),
                         LONGEST_NAME);
    *name = g_steal_pointer(&clean);
    return TRUE;
}

gboolean rh_read_bot(const RhLobby *lobby, JsonObject *message, const RhBot **bot, RhRefusal *why)
{
    const char *name = rh_message_text(message, "bot");
    g_autoptr(GError) error = NULL;

    *bot = name ? rh_bot_find(lobby->game, name, &error) : NULL;
    if (error)
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_BOT, "%s", error->message);
    return name || is_left_out(message, "bot") || rh_refuse_missing(why, "bot");
}

gboolean rh_read_seat(const RhLobby *lobby, JsonObject *message, int *seat, RhRefusal *why)
{
    const int last = rh_lobby_count_seats(lobby) - 1;

    *seat = rh_message_number(message, "seat", 0, last, RH_NO_SEAT);
    return *seat != RH_NO_SEAT ||
           rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“seat” must be a number from 0 to %d."), last);
}

static gboolean refuse_taken(RhRefusal *why)
{
    return rh_refuse(why, RH_REFUSAL_SEAT_TAKEN, _("That seat is taken."));
}

static void vacate(RhLobby *lobby, int seat)
{
    RhMember *person = rh_lobby_person_in(lobby, seat);

    if (person)
        person->seat = RH_NO_SEAT;
    lobby->bots[seat] = NULL;
}

gboolean rh_arrange_sit(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    const gboolean stands = json_object_has_member(message, "seat") && is_left_out(message, "seat");
    int seat = RH_NO_SEAT;

    if (!stands && !rh_read_seat(lobby, message, &seat, why))
        return FALSE;
    if (!stands && seat != sender->seat && !rh_lobby_is_open(lobby, seat))
        return refuse_taken(why);
    sender->seat = seat;
    return TRUE;
}

gboolean rh_arrange_rename(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    char *name = NULL;

    if (!rh_read_name(message, &name, why))
        return FALSE;
    if (!name)
        return rh_refuse(why, RH_REFUSAL_BAD_NAME, _("A name cannot be empty."));
    g_free(sender->name);
    sender->name = name;
    return TRUE;
}

gboolean rh_arrange_bot(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    const RhBot *bot = NULL;
    int seat = RH_NO_SEAT;

    if (!json_object_has_member(message, "bot"))
        return rh_refuse_missing(why, "bot");
    if (!rh_read_seat(lobby, message, &seat, why) || !rh_read_bot(lobby, message, &bot, why))
        return FALSE;
    if (rh_lobby_person_in(lobby, seat) && (seat != sender->seat || !bot))
        return refuse_taken(why);
    vacate(lobby, seat);
    lobby->bots[seat] = bot;
    return TRUE;
}

gboolean rh_arrange_unseat(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    int seat = RH_NO_SEAT;

    if (!rh_read_seat(lobby, message, &seat, why))
        return FALSE;
    vacate(lobby, seat);
    return TRUE;
}

/* Seat i goes to whoever was in `old[i]`. Those who are not named lose their seats. */
static void reseat(RhLobby *lobby, const int *old, int count)
{
    const RhBot *bots[RH_MAX_SEATS] = {0};
    RhMember *people[RH_MAX_SEATS] = {0};

    for (int seat = 0; seat < count; seat++) {
        bots[seat] = lobby->bots[old[seat]];
        people[seat] = rh_lobby_person_in(lobby, old[seat]);
    }
    for (int seat = 0; seat < RH_MAX_SEATS; seat++)
        vacate(lobby, seat);
    for (int seat = 0; seat < count; seat++) {
        lobby->bots[seat] = bots[seat];
        if (people[seat])
            people[seat]->seat = seat;
    }
}

gboolean rh_arrange_order(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    JsonArray *list = rh_json_get_array(message, "seats", NULL);
    const int count = rh_lobby_count_seats(lobby);
    int old[RH_MAX_SEATS] = {0};
    guint named = 0;

    for (int i = 0; list && (int)json_array_get_length(list) == count && i < count; i++) {
        gint64 seat = 0;

        if (rh_json_node_to_int(json_array_get_element(list, i), 0, count - 1, &seat))
            named |= 1U << seat;
        old[i] = (int)seat;
    }
    if (named != (1U << count) - 1)
        return rh_refuse(why, RH_REFUSAL_BAD_MESSAGE, _("“seats” must name each seat once."));
    reseat(lobby, old, count);
    return TRUE;
}

/* Only what somebody chose: the rest is for the game to settle anew. */
static RhOptions chosen_options(const RhLobby *lobby)
{
    RhOptions chosen = rh_options_default(lobby->game->options);

    for (int i = 0; chosen.table[i].key; i++) {
        if (lobby->options.values[i].given)
            chosen.values[i] = lobby->options.values[i];
    }
    return chosen;
}

/* `changes` may be NULL. */
static gboolean settle(const RhLobby *lobby, JsonObject *changes, RhOptions *settled,
                       RhRefusal *why)
{
    RhOptions chosen = chosen_options(lobby);
    g_autoptr(GList) keys = changes ? json_object_get_members(changes) : NULL;
    g_autoptr(GError) error = NULL;

    for (const GList *key = keys; key && !error; key = key->next) {
        JsonNode *node = json_object_get_member(changes, key->data);
        g_autofree char *written = rh_json_to_string(node);
        const char *text = rh_json_node_to_text(node);

        rh_options_set(&chosen, key->data, text ? text : written, &error);
    }

    g_autoptr(RhSetup) setup = error ? NULL : rh_setup_new(lobby->game, 0, &chosen, NULL, &error);

    if (!setup)
        return rh_refuse(why, RH_REFUSAL_BAD_OPTIONS, "%s", error->message);
    *settled = setup->options;
    return TRUE;
}

static gboolean settle_seats(const RhLobby *lobby, int count, RhOptions *settled, RhRefusal *why)
{
    const int index = rh_options_find(&lobby->options, RH_OPTION_SEATS);
    const RhOption *option = index < 0 ? NULL : &lobby->options.table[index];
    g_autoptr(JsonObject) changes = json_object_new();

    json_object_set_int_member(changes, RH_OPTION_SEATS, count);
    if (option && count >= option->min && count <= option->max) {
        if (!settle(lobby, changes, settled, why))
            return FALSE;
        if (rh_options_seats(settled) == count)
            return TRUE;
    }
    return rh_refuse(why, RH_REFUSAL_BAD_OPTIONS,
                     count > rh_lobby_count_seats(lobby) ? _("This game can have no more seats.")
                                                         : _("This game can have no fewer seats."));
}

gboolean rh_arrange_add_seat(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    const int seat = rh_lobby_count_seats(lobby);
    const RhBot *bot = NULL;
    RhOptions settled;

    if (!rh_read_bot(lobby, message, &bot, why) || !settle_seats(lobby, seat + 1, &settled, why))
        return FALSE;
    lobby->options = settled;
    lobby->bots[seat] = bot;
    return TRUE;
}

/* Of `count` seats. Those behind it move up. */
static void drop_seat(RhLobby *lobby, int dropped, int count)
{
    int old[RH_MAX_SEATS] = {0};

    for (int seat = 0; seat < count - 1; seat++)
        old[seat] = seat + (seat >= dropped);
    reseat(lobby, old, count - 1);
}

gboolean rh_arrange_remove_seat(RhLobby *lobby, RhMember *sender, JsonObject *message,
                                RhRefusal *why)
{
    const int count = rh_lobby_count_seats(lobby);
    int seat = RH_NO_SEAT;
    RhOptions settled;

    if (!rh_read_seat(lobby, message, &seat, why) || !settle_seats(lobby, count - 1, &settled, why))
        return FALSE;
    drop_seat(lobby, seat, count);
    lobby->options = settled;
    return TRUE;
}

/* The last open one of `count` seats, or else the last bot's. */
static int find_spare_seat(const RhLobby *lobby, int count)
{
    int spare = RH_NO_SEAT;

    for (int seat = count - 1; seat >= 0; seat--) {
        if (rh_lobby_is_open(lobby, seat))
            return seat;
        if (lobby->bots[seat] && spare == RH_NO_SEAT)
            spare = seat;
    }
    return spare;
}

gboolean rh_arrange_options(RhLobby *lobby, RhMember *sender, JsonObject *message, RhRefusal *why)
{
    JsonObject *changes = rh_json_get_object(message, "options", NULL);
    const int seconds =
        is_left_out(message, "turn_seconds")
            ? lobby->turn_seconds
            : rh_message_number(message, "turn_seconds", 0, LONGEST_TURN_SECONDS, -1);
    RhOptions settled;

    if (!changes && !is_left_out(message, "options"))
        return rh_refuse_missing(why, "options");
    if (seconds < 0)
        return rh_refuse(why, RH_REFUSAL_BAD_OPTIONS,
                         _("“turn_seconds” must be a number from 0 to %d."), LONGEST_TURN_SECONDS);
    if (!settle(lobby, changes, &settled, why))
        return FALSE;
    if (rh_options_seats(&settled) < rh_lobby_count_people(lobby))
        return rh_refuse(why, RH_REFUSAL_SEAT_TAKEN,
                         _("That would leave too few seats for the people at the table."));
    for (int count = rh_lobby_count_seats(lobby); count > rh_options_seats(&settled); count--)
        drop_seat(lobby, find_spare_seat(lobby, count), count);
    lobby->options = settled;
    lobby->turn_seconds = seconds;
    return TRUE;
}

RhLobby *rh_arrange_new(JsonObject *request, RhRefusal *why)
{
    const char *id = rh_message_text(request, "game");

    if (!id) {
        rh_refuse_missing(why, "game");
        return NULL;
    }

    /* Looking for names that are near takes time for each letter. */
    char short_id[LONGEST_GAME_ID];
    g_autoptr(GError) error = NULL;

    RH_FORMAT(short_id, "%s", id);

    const RhGame *game = rh_games_find(short_id, &error);

    if (!game) {
        rh_refusal_set(why, RH_REFUSAL_UNKNOWN_GAME, "%s", error->message);
        return NULL;
    }

    g_autoptr(RhLobby) lobby = rh_lobby_new(game);

    return rh_arrange_options(lobby, NULL, request, why) ? g_steal_pointer(&lobby) : NULL;
}
