#include "cli/outside-bot.h"

#include "cli/protocol.h"
#include "cli/replies.h"
#include "engine/language.h"

/* How long a program has to wind up, and how much of a wrong answer is quoted. */
enum { FAREWELL_SECONDS = 1, QUOTED_LETTERS = 60 };

RhOutsideBot *rh_outside_bot_new(RhClient *client, const char *command, double seconds)
{
    const RhOutsideBot bot = {client, command, seconds};

    return g_memdup2(&bot, sizeof bot);
}

static char *next_line(RhOutsideBot *self)
{
    const guint from = self->told;

    self->told = rh_event_log_get_length(rh_client_get_log(self->client));
    return rh_protocol_line(self->client, from);
}

void rh_outside_bot_free(RhOutsideBot *self)
{
    if (self->process) {
        g_autofree char *last =
            rh_client_get_status(self->client)->finished ? next_line(self) : NULL;

        rh_bot_process_take_leave(self->process, last, FAREWELL_SECONDS);
        rh_bot_process_free(self->process);
    }
    g_object_unref(self->client);
    g_free(self->gone);
    g_free(self->first_fault);
    g_free(self);
}

/* A late answer would be taken for the next one, so a program that stalls is stopped for good. */
static gboolean ask(RhOutsideBot *self, GString *answer)
{
    if (self->gone)
        return FALSE;
    if (!self->process)
        self->process = rh_bot_process_start(self->command);

    g_autofree char *line = next_line(self);
    const RhProcessStatus status = rh_bot_process_ask(self->process, line, self->seconds, answer);

    if (status == RH_PROCESS_ANSWERED)
        return TRUE;
    g_clear_pointer(&self->process, rh_bot_process_free);
    if (status == RH_PROCESS_ENDED)
        self->gone = g_strdup(_("The outside bot died, so a random legal action was played."));
    else
        self->gone = g_strdup_printf(
            _("The outside bot stalled for %g s, so a random legal action was played."),
            self->seconds);
    return FALSE;
}

/* Plays a program's answer, or returns why it cannot. */
static char *obey(RhClient *client, const GString *answer)
{
    RhRefusal why;
    g_autofree char *text = rh_protocol_tidy(answer, &why);

    if (text && rh_play_and_wait(client, text, &why))
        return NULL;
    return g_strdup_printf(
        _("The outside bot answered illegally (%s), so a random legal action was played."),
        why.code);
}

/* Only for the terminal: in the log, an answer could give a hidden card away. */
static char *quote_answer(const char *fault, const GString *answer)
{
    g_autofree char *valid = g_utf8_make_valid(answer->str, -1);
    g_autofree char *quoted =
        g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), QUOTED_LETTERS));

    /* Translators: the first is a sentence on what went wrong. */
    return quoted[0] ? g_strdup_printf(_("%1$s It said “%2$s”."), fault, quoted) : g_strdup(fault);
}

static gboolean play_at_random(RhClient *client)
{
    g_auto(GStrv) legal = rh_protocol_legal(client);

    return legal[0] &&
           rh_play_and_wait(client, legal[g_random_int_range(0, (int)g_strv_length(legal))], NULL);
}

/* A server takes no forfeit, as it does not know who is behind a seat. */
static void forfeit(RhOutsideBot *self, const char *fault, const GString *answer)
{
    g_autoptr(GAsyncResult) reply = NULL;

    rh_client_forfeit_turn(self->client, fault, rh_reply_cb, &reply);
    if ((rh_client_intent_finish(rh_reply_wait(&reply), NULL) || play_at_random(self->client)) &&
        self->stand_ins++ == 0)
        self->first_fault = quote_answer(fault, answer);
}

void rh_outside_bot_act(RhOutsideBot *self)
{
    const RhGame *game = rh_client_get_setup(self->client)->game;

    if (game->stalled && game->stalled(rh_client_get_view(self->client))) {
        rh_play_and_wait(self->client, "give-up", NULL);
        return;
    }

    g_autoptr(GString) answer = g_string_new(NULL);
    g_autofree char *fault = ask(self, answer) ? obey(self->client, answer) : g_strdup(self->gone);

    if (fault)
        forfeit(self, fault, answer);
}
