#include "cli/conversation.h"

#include "cli/dialogue.h"
#include "cli/output.h"
#include "cli/protocol.h"
#include "cli/replies.h"
#include "engine/language.h"
#include "platform/terminal.h"
#include "session/hot-seat.h"

typedef struct {
    const RhConversation *setting;
    const RhDialogue *dialogue;
    RhHotSeat *people;
    RhClient *clients[RH_MAX_SEATS]; /* of the first person, and of each who has been to act */
    guint told[1 + RH_MAX_SEATS];    /* the position up to which each knows, the onlooker first */
    int hint_grade;
} Talk;

static RhClient *actor_of(const Talk *talk)
{
    return rh_hot_seat_get_actor(talk->people);
}

static guint length_of(RhClient *client)
{
    return rh_event_log_get_length(rh_client_get_log(client));
}

static int first_person(const RhSeating *seating)
{
    for (int seat = 0; seat < seating->seats; seat++) {
        if (!rh_seating_name(seating, seat))
            return seat;
    }
    return RH_NO_SEAT;
}

/* The person who acted last, or else the first. */
static int last_person(const Talk *talk)
{
    RhEventLog *log = rh_client_get_log(actor_of(talk));
    const RhSeating *seating = talk->setting->match->seating;

    for (guint number = rh_event_log_get_action_count(log); number > 0; number--) {
        g_autoptr(RhState) view =
            rh_event_log_state_at(log, rh_event_log_position_after(log, number - 1));
        const int seat = rh_event_log_get_game(log)->to_act(view);

        if (!rh_seating_name(seating, seat))
            return seat;
    }
    return first_person(seating);
}

/* Whose view is printed. A terminal has no cover to hand over behind. */
static RhClient *reader_of(const Talk *talk)
{
    if (first_person(talk->setting->match->seating) == RH_NO_SEAT)
        return rh_hot_seat_get_shown(talk->people);
    if (rh_client_get_status(actor_of(talk))->outcome.over)
        return talk->clients[last_person(talk)];
    return actor_of(talk);
}

static void forget_from(Talk *talk, guint position)
{
    for (guint i = 0; i < G_N_ELEMENTS(talk->told); i++)
        talk->told[i] = MIN(talk->told[i], position);
    rh_match_forget_from(talk->setting->match, position);
}

/* Lets the bots move, and shows the result to whoever is next. */
static void answer(Talk *talk)
{
    talk->hint_grade = 0;
    rh_match_run(talk->setting->match, actor_of(talk));
    if (rh_client_get_fault(actor_of(talk)))
        return;
    talk->clients[rh_client_get_seat(actor_of(talk))] = actor_of(talk);

    RhClient *reader = reader_of(talk);
    guint *told = &talk->told[rh_client_get_seat(reader) - RH_NO_SEAT];

    talk->dialogue->show(reader, *told);
    *told = length_of(reader);
    talk->setting->shown(talk->setting->data);
}

static gboolean step(Talk *talk, void (*intend)(RhClient *, GAsyncReadyCallback, gpointer),
                     RhRefusal *why)
{
    RhClient *actor = actor_of(talk);
    g_autoptr(GAsyncResult) reply = NULL;

    intend(actor, rh_reply_cb, &reply);

    const gboolean done = rh_client_intent_finish(rh_reply_wait(&reply), why);

    forget_from(talk, length_of(actor));
    return done;
}

/* The old line stays in the same file, as a branch. */
static void restart(Talk *talk)
{
    RhClient *actor = actor_of(talk);
    g_autoptr(GAsyncResult) reply = NULL;

    if (rh_client_get_status(actor)->given_up)
        step(talk, rh_client_undo, NULL);
    if (rh_client_get_status(actor)->head > 0) {
        rh_client_go_back(actor, 0, rh_reply_cb, &reply);
        rh_reply_wait(&reply);
    }
    forget_from(talk, 0);
}

static gboolean obey(Talk *talk, const char *line, RhRefusal *why)
{
    if (g_str_equal(line, "undo"))
        return step(talk, rh_client_undo, why);
    if (g_str_equal(line, "redo"))
        return step(talk, rh_client_redo, why);
    if (g_str_equal(line, "restart")) {
        restart(talk);
        return TRUE;
    }
    return !line[0] || g_str_equal(line, "quit") || rh_play_and_wait(actor_of(talk), line, why);
}

static gboolean read_line(GBufferedInputStream *input, GString *line)
{
    g_string_truncate(line, 0);
    for (int byte; (byte = g_buffered_input_stream_read_byte(input, NULL, NULL)) >= 0;) {
        if (rh_protocol_add_byte(line, (char)byte))
            return TRUE;
    }
    return line->len > 0;
}

/* Returns whether to read on. A program gets one line for each of its own, even a blank one. */
static gboolean handle_line(Talk *talk, const GString *raw)
{
    const gboolean json = talk->setting->json;
    RhRefusal why;
    g_autofree char *tidied = rh_protocol_tidy(raw, &why);
    const char *line = rh_protocol_spell_out(rh_client_get_setup(actor_of(talk))->game, tidied);
    const gboolean quitting = g_strcmp0(line, "quit") == 0;

    if (!json && line && rh_text_dialogue_inform(reader_of(talk), line, &talk->hint_grade))
        return TRUE;
    if (!line || !obey(talk, line, &why))
        talk->dialogue->refuse(&why);
    else if (json || (line[0] && !quitting))
        answer(talk);
    return !quitting;
}

static void take_lines(Talk *talk)
{
    const gboolean prompting = !talk->setting->json && rh_is_terminal(stdin);
    g_autoptr(GInputStream) raw = rh_standard_input();
    g_autoptr(GInputStream) input = g_buffered_input_stream_new(raw);
    g_autoptr(GString) line = g_string_new(NULL);

    do {
        if (prompting)
            fputs("> ", stdout);
        fflush(stdout);
    } while (!ferror(stdout) && !rh_client_get_fault(actor_of(talk)) &&
             read_line(G_BUFFERED_INPUT_STREAM(input), line) && handle_line(talk, line));
}

gboolean rh_conversation_hold(const RhConversation *self, GError **error)
{
    const int first = first_person(self->match->seating);
    g_autoptr(RhHotSeat) people = rh_hot_seat_new(self->match->host, rh_link_pair_direct,
                                                  self->json ? RH_JSON_LANGUAGE : NULL);
    Talk talk = {self, self->json ? &rh_json_dialogue : &rh_text_dialogue, people};

    talk.clients[MAX(first, 0)] = actor_of(&talk);
    rh_survive_broken_pipes();
    rh_hot_seat_attend(people,
                       &(RhAttention){.watching = TRUE, .focused = TRUE, .seen = RH_SEES_AT_ONCE});
    answer(&talk);
    if (self->json || first != RH_NO_SEAT)
        take_lines(&talk);

    const char *fault = rh_client_get_fault(actor_of(&talk));

    return !fault || rh_fail(error, RH_ERROR_INVALID, "%s", fault);
}
