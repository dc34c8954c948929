#include "cli/online/table-talk.h"

#include "cli/dialogue.h"
#include "cli/online/line-reader.h"
#include "cli/online/thought.h"
#include "cli/output.h"
#include "cli/outside-bot.h"
#include "cli/protocol.h"
#include "cli/replies.h"
#include "engine/language.h"
#include "platform/terminal.h"

enum { RETRY_SECONDS = 2 };

typedef struct {
    RhVisit *visit;
    RhClient *client;
    const RhDialogue *dialogue;
    const RhBot *bot;
    RhOutsideBot *program;
    /* A person may type at any time. Other input is read only when it is this seat's turn, so that
     * the lines of a file or a program go as they would in `play`. */
    gboolean interactive;

    guint told;  /* the position up to which the events have been printed */
    guint shown; /* the revision whose board was printed last, or 0 */
    int hint_grade;
    gboolean done;
} Talk;

static const RhGameStatus *status_of(const Talk *talk)
{
    return rh_client_get_status(talk->client);
}

static guint length_of(RhClient *client)
{
    return rh_event_log_get_length(rh_client_get_log(client));
}

static void jumped_cb(Talk *talk)
{
    talk->told = MIN(talk->told, length_of(talk->client));
    if (talk->program)
        talk->program->told = MIN(talk->program->told, length_of(talk->client));
}

static gboolean is_to_decide(const Talk *talk)
{
    const RhTableState *state = talk->visit->state;

    return status_of(talk)->may_act && state->lobby.undo_asker != state->seat;
}

static void show(Talk *talk)
{
    const RhGameStatus *status = status_of(talk);
    const gboolean watching = talk->visit->state->seat == RH_NO_SEAT;
    const gboolean wanted =
        status->finished || is_to_decide(talk) || (watching && (talk->visit->json || !talk->shown));

    if (wanted && (talk->shown != status->revision || status->finished)) {
        talk->dialogue->show(talk->client, talk->told);
        talk->shown = status->revision;
        talk->hint_grade = 0;
    } else if (!talk->visit->json) {
        rh_text_dialogue_tell(talk->client, talk->told);
    } else {
        return;
    }
    talk->told = length_of(talk->client);
    talk->done |= status->finished;
    fflush(stdout);
}

/* ---- Lines ---- */

static gboolean has_moved_on(const RhRefusal *why)
{
    return g_str_equal(why->code, RH_REFUSAL_STALE) ||
           g_str_equal(why->code, RH_REFUSAL_NOT_YOUR_TURN);
}

static gboolean obey(Talk *talk, const char *line, RhRefusal *why)
{
    g_autoptr(GAsyncResult) reply = NULL;

    if (!rh_client_is_ready(talk->client))
        return rh_refuse(why, "NOT_STARTED", _("The game has not started."));
    if (g_str_equal(line, "undo") || g_str_equal(line, "redo")) {
        (line[0] == 'u' ? rh_client_undo : rh_client_redo)(talk->client, rh_reply_cb, &reply);
        return rh_client_intent_finish(rh_reply_wait(&reply), why);
    }
    /* The turn clock or an undo may have ended the position that the line was meant for. */
    if (status_of(talk)->may_act && talk->shown != status_of(talk)->revision)
        return rh_refuse(why, RH_REFUSAL_STALE, _("The game has moved on."));
    return rh_play_and_wait(
        talk->client, rh_protocol_spell_out(rh_client_get_setup(talk->client)->game, line), why);
}

static gboolean inform(Talk *talk, const char *line)
{
    if (g_str_equal(line, "help") || g_str_equal(line, "?")) {
        rh_visit_print_help(talk->visit);
        return TRUE;
    }
    return rh_client_is_ready(talk->client) &&
           rh_text_dialogue_inform(talk->client, line, &talk->hint_grade);
}

/* A program gets one line for each of its own: a refusal, or else its next position. */
static void handle_line(Talk *talk, const GString *raw)
{
    const gboolean json = talk->visit->json;
    RhRefusal why;
    g_autofree char *line = rh_protocol_tidy(raw, &why);

    if (!line) {
        talk->dialogue->refuse(&why);
        return;
    }
    if (!json && inform(talk, line))
        return;

    JsonObject *request = rh_visit_read_request(line, raw->str);
    const gboolean quitting = g_str_equal(line, "quit");
    const gboolean obeyed = request ? rh_visit_request(talk->visit, request, &why)
                                    : !line[0] || quitting || obey(talk, line, &why);

    talk->done = quitting || talk->visit->left;
    if (!obeyed && !(json && has_moved_on(&why)))
        talk->dialogue->refuse(&why);
    else if (json && quitting)
        talk->dialogue->show(talk->client, talk->told);
    else if (json)
        talk->shown = 0;
    else if (obeyed && g_str_equal(line, "undo") &&
             talk->visit->state->lobby.undo_asker != RH_NO_SEAT)
        rh_print_line(_("The others are being asked."));
}

/* Returns whether there was one. */
static gboolean take_line(Talk *talk, RhLineReader *reader)
{
    const gboolean owed = talk->visit->json && talk->shown != 0;

    if (!talk->interactive && !is_to_decide(talk) &&
        !(owed && talk->visit->state->seat != RH_NO_SEAT))
        return FALSE;
    if (!rh_line_reader_poll(reader)) {
        talk->done = reader->ended;
        return talk->done;
    }
    handle_line(talk, reader->line);
    fflush(stdout);
    return TRUE;
}

/* ---- Bots ---- */

static gboolean wake_cb(gpointer woken)
{
    *(gboolean *)woken = TRUE;
    return G_SOURCE_REMOVE;
}

static void play_plan(Talk *talk)
{
    const guint revision = status_of(talk)->revision;
    g_autoptr(GAsyncResult) reply = NULL;
    g_auto(RhActions) plan = {0};
    RhRefusal why;

    rh_think_and_wait(rh_client_get_setup(talk->client), talk->bot,
                      rh_client_get_view(talk->client), &plan);
    if (status_of(talk)->revision != revision)
        return;
    if (plan.len == 0)
        rh_client_give_up(talk->client, rh_reply_cb, &reply);
    else
        rh_client_play(talk->client, plan.items, plan.len, RH_PLAY_CHOSEN, rh_reply_cb, &reply);
    if (!rh_client_intent_finish(rh_reply_wait(&reply), &why) && !has_moved_on(&why))
        rh_print_error("%s (%s)", why.message, why.code);
}

/* Returns whether it was its turn. */
static gboolean let_bot_act(Talk *talk)
{
    const guint revision = status_of(talk)->revision;
    const guint stand_ins = talk->program ? talk->program->stand_ins : 0;
    gboolean woken = FALSE;

    if (!is_to_decide(talk))
        return FALSE;
    if (talk->program)
        rh_outside_bot_act(talk->program);
    else
        play_plan(talk);
    if (talk->program && stand_ins == 0 && talk->program->stand_ins > 0)
        rh_print_error("%s", talk->program->first_fault);
    /* A server whose disk is full is not helped by being asked at once. */
    if (status_of(talk)->revision == revision && is_to_decide(talk)) {
        g_timeout_add_seconds(RETRY_SECONDS, wake_cb, &woken);
        while (!woken)
            g_main_context_iteration(NULL, TRUE);
    }
    return TRUE;
}

void rh_table_talk_hold(RhVisit *visit, const RhSeating *player)
{
    const gboolean is_bot = rh_seating_name(player, 0) != NULL;
    g_auto(RhLineReader) reader = rh_line_reader_new();
    Talk talk = {visit, visit->client, visit->json ? &rh_json_dialogue : &rh_text_dialogue,
                 player->bots[0]};

    talk.interactive = !visit->json && rh_is_terminal(stdin);
    if (player->commands[0])
        talk.program =
            rh_outside_bot_new(g_object_ref(talk.client), player->commands[0], player->seconds);
    g_signal_connect_swapped(talk.client, "jumped", G_CALLBACK(jumped_cb), &talk);
    rh_survive_broken_pipes();
    while (!talk.done && !ferror(stdout) && !rh_visit_get_fault(visit)) {
        if (rh_client_is_ready(talk.client) &&
            (is_bot || !visit->json || !talk.shown || visit->state->seat == RH_NO_SEAT ||
             status_of(&talk)->finished))
            show(&talk);
        if (!talk.done && !(is_bot ? let_bot_act(&talk) : take_line(&talk, &reader)))
            g_main_context_iteration(NULL, TRUE);
    }
    g_signal_handlers_disconnect_by_data(talk.client, &talk);
    g_clear_pointer(&talk.program, rh_outside_bot_free);
}
