#include "cli/online/visit.h"

#include "cli/output.h"
#include "cli/protocol.h"
#include "cli/replies.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/lobby-words.h"

#include <stdio.h>

static void describe_seat(const RhTableState *state, int number, GString *text)
{
    const RhSeatView *seat = &state->lobby.seats[number];
    g_autofree char *holder = rh_seat_view_describe(seat);

    if (seat->open)
        g_string_append_printf(text, "\n  %d  %s", number, holder);
    else
        g_string_append_printf(text, "\n  %d  %s (%s)", number, seat->name,
                               number == state->seat && !seat->stand_in ? _("You") : holder);
}

/* NULL before the server has been heard. */
static char *describe_lobby(const RhTableState *state)
{
    const RhLobbyView *lobby = &state->lobby;

    if (!lobby->game)
        return NULL;

    g_autofree char *options = rh_options_describe(&lobby->options);
    GString *text = g_string_new(NULL);

    /* Translators: a game, and a table's code. */
    g_string_append_printf(text, _("%1$s, table %2$s"), _(lobby->game->name), lobby->code.text);
    if (options[0])
        g_string_append_printf(text, "\n%s", options);
    for (int seat = 0; seat < lobby->seat_count; seat++)
        describe_seat(state, seat, text);
    if (lobby->phase == RH_LOBBY_OPEN)
        g_string_append_printf(
            text, "\n%s",
            state->runs ? _("You run this table. Type “start” when every seat is taken, or “help”.")
                        : _("Waiting for the game to start. Type “help” for what you can do."));
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static void print_changes(const RhTableState *before, const RhTableState *now)
{
    for (int number = 0; number < now->lobby.seat_count; number++) {
        const RhSeatView *seat = &now->lobby.seats[number];
        g_autofree char *was = rh_seat_view_describe(&before->lobby.seats[number]);
        g_autofree char *is = rh_seat_view_describe(seat);

        if (!g_str_equal(was, is))
            rh_print_line("* %s: %s", seat->name, is);
        if (number == now->seat && seat->stand_in && !before->lobby.seats[number].stand_in)
            rh_print_line(_("Type “take-back” to play on yourself."));
        else if (now->seat != RH_NO_SEAT && seat->away && !seat->stand_in &&
                 !before->lobby.seats[number].away)
            rh_print_line(_("Type “stand-in %d” to let a bot play until they are back."), number);
    }
}

static gboolean is_asked(const RhTableState *state)
{
    return state->seat != RH_NO_SEAT && state->lobby.undo_waiting >> state->seat & 1;
}

static void tell(RhVisit *self)
{
    const RhTableState *before = self->told, *now = self->state;
    g_autofree char *was = describe_lobby(before);
    g_autofree char *is = describe_lobby(now);

    if (!was || (now->lobby.phase == RH_LOBBY_OPEN && g_strcmp0(was, is) != 0))
        rh_print_block(is);
    else if (before->lobby.phase >= RH_LOBBY_PLAYING)
        print_changes(before, now);
    if (is_asked(now) && !is_asked(before) && !self->consents)
        rh_print_line(_("%s asks to take back a move. Type “agree” or “decline”."),
                      now->lobby.seats[now->lobby.undo_asker].name);
    fflush(stdout);
}

static void changed_cb(RhVisit *self)
{
    const RhTableState *state = self->state;

    if (state->ended)
        return;
    if (!state->connected) {
        if (!self->told_of_trouble)
            rh_print_error("%s %s", state->trouble, _("Trying again…"));
        self->told_of_trouble = TRUE;
        return;
    }
    if (self->told_of_trouble)
        rh_print_error("%s", _("Connected again."));
    if (!self->json)
        tell(self);
    if (self->consents && is_asked(state) && (!is_asked(self->told) || self->told_of_trouble))
        rh_client_request(self->client, rh_visit_read_request("agree", ""), NULL, NULL);
    self->told_of_trouble = FALSE;
    memcpy(self->told, state, sizeof *state);
}

static void chat_cb(RhVisit *self, const RhChatLine *line)
{
    rh_print_line("<%s> %s", line->name, line->text);
    fflush(stdout);
}

static void declined_cb(RhVisit *self, int seat)
{
    g_autofree char *sentence = rh_lobby_view_describe_declining(&self->state->lobby, seat);

    rh_print_line("%s", sentence);
    fflush(stdout);
}

RhVisit *rh_visit_new(const RhTicket *ticket, gboolean json, gboolean consents)
{
    RhVisit *self = g_new0(RhVisit, 1);

    self->link = rh_table_link_new(ticket->address, ticket);
    self->client = rh_client_new(RH_LINK(self->link), rh_games(),
                                 json ? RH_JSON_LANGUAGE : g_get_language_names()[0]);
    self->state = rh_table_link_get_state(self->link);
    self->json = json;
    self->consents = consents;
    self->told = g_memdup2(self->state, sizeof *self->state);
    g_signal_connect_swapped(self->link, "changed", G_CALLBACK(changed_cb), self);
    if (!json) {
        g_signal_connect_swapped(self->link, "chat", G_CALLBACK(chat_cb), self);
        g_signal_connect_swapped(self->link, "declined", G_CALLBACK(declined_cb), self);
    }
    return self;
}

void rh_visit_free(RhVisit *self)
{
    rh_table_link_close(self->link);
    g_object_run_dispose(G_OBJECT(self->client));
    g_object_unref(self->client);
    g_object_unref(self->link);
    g_free(self->told);
    g_free(self);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

const char *rh_visit_get_fault(const RhVisit *self)
{
    return self->state->ended ? self->state->trouble : rh_client_get_fault(self->client);
}

static JsonObject *new_chat(const char *raw)
{
    g_autofree char *line = g_strstrip(g_strdup(raw));
    JsonObject *message = rh_message_new("chat", NULL);

    json_object_set_string_member(message, "text", g_strchug(line + strcspn(line, " \t")));
    return message;
}

JsonObject *rh_visit_read_request(const char *line, const char *raw)
{
    static const char *const plain[] = {"start", "leave", "take-back", NULL};
    static const char *const seated[] = {"sit", "bot", "stand-in", NULL};
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    JsonObject *message = NULL;
    int seat = 0;

    if (g_strv_contains(plain, line))
        return rh_message_new(line, NULL);
    if (g_str_has_prefix(line, "say "))
        return new_chat(raw);
    if (g_str_equal(line, "agree") || g_str_equal(line, "decline")) {
        message = rh_message_new("consent", NULL);
        json_object_set_boolean_member(message, "agree", g_str_equal(line, "agree"));
    } else if (words[0] && words[1] && g_strv_contains(seated, words[0]) &&
               rh_text_to_int(words[1], 0, G_MAXINT, &seat)) {
        message = rh_message_new(words[0], NULL);
        json_object_set_int_member(message, "seat", seat);
        if (words[2])
            json_object_set_string_member(message, "bot", words[2]);
    }
    return message;
}

gboolean rh_visit_request(RhVisit *self, JsonObject *message, RhRefusal *why)
{
    const gboolean leaving = rh_message_is(message, "leave");
    g_autoptr(GAsyncResult) reply = NULL;

    rh_client_request(self->client, message, rh_reply_cb, &reply);

    const gboolean done = rh_client_intent_finish(rh_reply_wait(&reply), why);

    self->left = leaving && done;
    return done;
}

void rh_visit_print_help(const RhVisit *self)
{
    if (!rh_client_is_ready(self->client)) {
        rh_print_line(_("Before the start: %s"),
                      "sit SEAT | bot SEAT NAME | start | leave | say TEXT | quit");
        return;
    }

    g_auto(GStrv) legal = rh_protocol_legal(self->client);

    for (char **text = legal; *text; text++)
        rh_print_line("  %s", *text);
    rh_print_line(_("At any time: %s"), "say TEXT | undo | agree | decline | stand-in SEAT | "
                                        "take-back | give-up | quit | hint | blocked | help");
}
