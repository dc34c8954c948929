#include "cli/match.h"

#include "cli/protocol.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
#include "session/bot-runner.h"
#include "store/game-file.h"

#define STAND_IN_PURPOSE (G_GUINT64_CONSTANT(0xe8ec) << 32)

/* How long a program has to wind up, and how much of a wrong answer is quoted. */
enum { FAREWELL_US = 1000000, QUOTED_LETTERS = 60 };

RhMatch *rh_match_new(RhSetup *setup, const RhSeating *seating, GError **error)
{
    RhSeat seats[RH_MAX_SEATS] = {0};

    for (int seat = 0; seat < seating->seats; seat++)
        seats[seat].bot = rh_seating_name(seating, seat);

    const RhMatch match = {rh_store_new_game(setup, seats, NULL, NULL, error), seating};

    return match.document ? g_memdup2(&match, sizeof match) : NULL;
}

static guint log_length(const RhMatch *self)
{
    return rh_event_log_get_length(rh_document_get_log(self->document));
}

guint rh_match_catch_up(RhMatch *self, int viewer)
{
    const guint from = self->told[viewer - RH_NO_SEAT];

    self->told[viewer - RH_NO_SEAT] = log_length(self);
    return from;
}

void rh_match_forget(RhMatch *self)
{
    memset(self->told, 0, sizeof self->told);
}

static char *next_line(RhMatch *self, int seat)
{
    return rh_protocol_line(self->document, seat, rh_match_catch_up(self, seat));
}

void rh_match_dismiss(RhMatch *self)
{
    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        RhProgram *program = g_steal_pointer(&self->outsiders[seat].program);
        g_autofree char *last = program && rh_head_is_finished(rh_document_head(self->document))
                                    ? next_line(self, seat)
                                    : NULL;

        if (program)
            rh_program_stop(program, last, g_get_monotonic_time() + FAREWELL_US);
    }
}

void rh_match_free(RhMatch *self)
{
    rh_match_dismiss(self);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        g_free(self->outsiders[seat].gone);
        g_free(self->outsiders[seat].first_fault);
    }
    g_object_unref(self->document);
    g_free(self);
}

/* A late answer would be taken for the next one, so a program that stalls is stopped for good. */
static gboolean ask(RhMatch *self, int seat, GString *answer)
{
    RhOutsider *outsider = &self->outsiders[seat];
    const double seconds = self->seating->seconds;

    if (outsider->gone)
        return FALSE;
    if (!outsider->program)
        outsider->program = rh_program_start(self->seating->commands[seat]);

    g_autofree char *line = next_line(self, seat);
    const gint64 deadline = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
    const RhProgramStatus status = rh_program_ask(outsider->program, line, deadline, answer);

    if (status == RH_PROGRAM_ANSWERED)
        return TRUE;
    rh_program_stop(g_steal_pointer(&outsider->program), NULL, 0);
    if (status == RH_PROGRAM_ENDED)
        outsider->gone = g_strdup(_("The outside bot died, so a random legal action was played."));
    else
        outsider->gone = g_strdup_printf(
            _("The outside bot stalled for %g s, so a random legal action was played."), seconds);
    return FALSE;
}

/* Plays a program's answer, or returns why it cannot. */
static char *obey(RhDocument *document, const GString *answer)
{
    RhRefusal why;
    RhAction action;
    g_autofree char *text = rh_protocol_tidy(answer, &why);

    if (g_strcmp0(text, "give-up") == 0) {
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_BOT);
        return NULL;
    }
    if (text &&
        rh_game_parse_action(rh_document_get_game(document),
                             rh_head_get_state(rh_document_head(document)), text, &action, &why) &&
        rh_head_play(rh_document_head(document), &action, 1, RH_CHOOSER_BOT, RH_GESTURE_JOIN, &why))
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

static void stand_in(RhMatch *self, int seat, const char *fault, const GString *answer)
{
    RhDocument *document = self->document;
    RhOutsider *outsider = &self->outsiders[seat];
    RhRng rng = rh_rng_derived(rh_document_get_setup(document)->seed,
                               STAND_IN_PURPOSE + rh_head_get_number(rh_document_head(document)));
    const guint event = log_length(self);
    g_auto(RhActions) legal = {0};

    rh_document_get_game(document)->legal(rh_head_get_state(rh_document_head(document)), &legal);
    if (!rh_head_play(rh_document_head(document), &legal.items[rh_rng_below(&rng, legal.len)], 1,
                      RH_CHOOSER_AUTOMATIC, RH_GESTURE_JOIN, NULL)) {
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_BOT);
        return;
    }
    rh_cursor_set_note(rh_document_cursor(document), event, fault);
    if (outsider->stand_ins++ == 0)
        outsider->first_fault = quote_answer(fault, answer);
}

/* Returns whether an action was played. */
static gboolean run_program(RhMatch *self, int seat)
{
    RhDocument *document = self->document;
    const RhGame *game = rh_document_get_game(document);
    const guint head = rh_head_get_number(rh_document_head(document));
    g_autoptr(GString) answer = g_string_new(NULL);

    if (game->stalled && game->stalled(rh_head_get_state(rh_document_head(document)))) {
        rh_head_give_up(rh_document_head(document), RH_CHOOSER_BOT);
        return FALSE;
    }

    g_autofree char *fault =
        ask(self, seat, answer) ? obey(document, answer) : g_strdup(self->outsiders[seat].gone);

    if (fault)
        stand_in(self, seat, fault, answer);
    return rh_head_get_number(rh_document_head(document)) > head;
}

void rh_match_run(RhMatch *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(self->told); i++)
        self->told[i] = MIN(self->told[i], log_length(self));
    for (gboolean played = TRUE;
         played && !rh_head_is_finished(rh_document_head(self->document));) {
        const int seat = rh_head_to_act(rh_document_head(self->document));

        played = self->seating->commands[seat]
                     ? run_program(self, seat)
                     : rh_document_run_bot(self->document, self->seating->bots[seat]) > 0;
    }
}
