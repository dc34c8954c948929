#include "net/lobby-view.h"

#include "engine/bidi.h"
#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/foreign-text.h"
#include "session/messages.h"

char *rh_lobby_view_clean_name(const char *name)
{
    g_autofree char *line = rh_foreign_text(name, RH_LONGEST_NAME);

    return rh_bidi_isolate(line);
}

/* The strongest stands for one that this release lacks. */
static const RhBot *read_bot(const RhGame *game, JsonObject *seat, const char *key)
{
    const char *name = rh_message_text(seat, key);
    const RhBot *const *bot = game->bots;

    if (!name)
        return NULL;
    while (bot[1] && !g_str_equal((*bot)->name, name))
        bot++;
    return *bot;
}

static void read_seat(RhLobbyView *self, int number, JsonObject *object)
{
    RhSeatView *seat = &self->seats[number];
    g_autofree char *name = rh_lobby_view_clean_name(rh_message_text(object, "name"));
    g_autofree char *expected = rh_lobby_view_clean_name(rh_message_text(object, "expected"));
    RhAudience unnamed = {RH_NO_SEAT};

    seat->open = rh_message_flag(object, "open");
    seat->bot = seat->open ? NULL : read_bot(self->game, object, "bot");
    seat->stand_in = read_bot(self->game, object, "stand_in");
    seat->connected = rh_message_flag(object, "connected");
    seat->away = rh_message_flag(object, "away");
    seat->runs = rh_message_flag(object, "runs");
    seat->gave_up = rh_message_flag(object, "gave_up");
    RH_FORMAT(seat->expected, "%s", expected);
    if (seat->bot)
        unnamed.names[number] = self->game->wording->bot_names[number];
    RH_FORMAT(seat->name, "%s", name[0] ? name : rh_audience_name(&unnamed, number));
}

static gboolean read_seats(RhLobbyView *self, JsonArray *seats)
{
    self->seat_count = rh_options_seats(&self->options);
    if (!seats || (int)json_array_get_length(seats) != self->seat_count)
        return FALSE;
    for (int seat = 0; seat < self->seat_count; seat++) {
        JsonNode *node = json_array_get_element(seats, seat);

        if (!JSON_NODE_HOLDS_OBJECT(node))
            return FALSE;
        read_seat(self, seat, json_node_get_object(node));
    }
    return TRUE;
}

static gboolean read_phase(RhLobbyView *self, const char *word)
{
    static const char *const words[] = {"open", "dealing", "playing", "over"};

    for (gsize phase = 0; phase < G_N_ELEMENTS(words); phase++) {
        if (g_strcmp0(word, words[phase]) == 0) {
            self->phase = (RhLobbyPhase)phase;
            return TRUE;
        }
    }
    return FALSE;
}

static void read_undo(RhLobbyView *self, JsonObject *undo)
{
    JsonArray *waiting = undo ? rh_json_get_array(undo, "waiting", NULL) : NULL;
    gint64 seat = 0;

    self->undo_asker =
        waiting ? rh_message_number(undo, "seat", 0, self->seat_count - 1, RH_NO_SEAT) : RH_NO_SEAT;
    for (guint i = 0; self->undo_asker != RH_NO_SEAT && i < json_array_get_length(waiting); i++) {
        if (rh_json_node_to_int(json_array_get_element(waiting, i), 0, self->seat_count - 1, &seat))
            self->undo_waiting |= 1U << seat;
    }
}

static gboolean read_game(RhLobbyView *self, JsonObject *object, GError **error)
{
    g_autofree char *id = rh_foreign_text(rh_message_text(object, "game"), RH_LONGEST_NAME);
    JsonObject *options = rh_json_get_object(object, "options", error);

    if (!options)
        return FALSE;
    self->game = rh_games_find(id, NULL);
    if (!self->game)
        return rh_fail(error, RH_ERROR_NEWER, _("This release has no game called “%s”."), id);
    self->options = rh_options_default(self->game->options);
    return rh_options_read_json(&self->options, options, error);
}

gboolean rh_lobby_view_read(RhLobbyView *self, JsonObject *object, GError **error)
{
    RhLobbyView read = {0};

    if (!read_game(&read, object, error))
        return FALSE;
    if (!rh_table_code_read(rh_message_text(object, "code"), &read.code) ||
        !read_phase(&read, rh_message_text(object, "phase")) ||
        !read_seats(&read, rh_json_get_array(object, "seats", NULL)))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("The server’s account of the table makes no sense."));
    read.turn_seconds = rh_message_number(object, "turn_seconds", 0, RH_LONGEST_TURN_SECONDS, 0);
    read.onlookers = rh_message_number(object, "onlookers", 0, G_MAXINT, 0);
    read.has_rematch = rh_message_text(object, "rematch") != NULL;
    read_undo(&read, rh_json_get_object(object, "undo", NULL));
    memcpy(self, &read, sizeof *self);
    return TRUE;
}

int rh_lobby_view_count_open(const RhLobbyView *self)
{
    int count = 0;

    for (int seat = 0; seat < self->seat_count; seat++)
        count += self->seats[seat].open;
    return count;
}
