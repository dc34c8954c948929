#include "cli/command.h"
#include "cli/dialogue.h"
#include "cli/match.h"
#include "cli/output.h"
#include "cli/protocol.h"
#include "engine/language.h"
#include "games/registry.h"
#include "log/clock.h"
#include "log/head.h"
#include "store/game-file.h"
#include "store/library.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { RANDOM_SEEDS = 1000000000 };

typedef struct {
    RhMatch *match;
    RhDocument *document; /* the match's */
    gboolean json;
    gboolean warned;  /* that saving fails */
    guint complaints; /* a bit for each seat whose program's first fault has been printed */
    int hint_grade;
} Session;

static const RhDialogue *dialogue_of(const Session *session)
{
    return session->json ? &rh_json_dialogue : &rh_text_dialogue;
}

static void print_troubles(Session *session)
{
    const char *save_error = rh_game_file_get_save_error(rh_game_file_of(session->document));

    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        const char *fault = session->match->outsiders[seat].first_fault;

        if (fault && !(session->complaints >> seat & 1)) {
            rh_print_error(_("Seat %1$d: %2$s"), seat, fault);
            session->complaints |= 1U << seat;
        }
    }
    if (save_error && !session->warned)
        rh_print_error("%s", save_error);
    session->warned = save_error != NULL;
}

/* Lets the bots move, and shows the result to whoever is next. */
static void answer(Session *session)
{
    session->hint_grade = 0;
    rh_match_run(session->match);

    const int viewer = rh_head_get_viewer(rh_document_head(session->document));

    dialogue_of(session)->show(session->document, viewer,
                               rh_match_catch_up(session->match, viewer));
    print_troubles(session);
}

/* The old line stays in the same file, as a branch. */
static void restart(Session *session)
{
    if (rh_head_is_given_up(rh_document_head(session->document)))
        rh_head_undo(rh_document_head(session->document));
    if (rh_head_get_number(rh_document_head(session->document)) > 0)
        rh_head_go_back(rh_document_head(session->document), 0);
    rh_match_forget(session->match);
}

static gboolean obey(Session *session, const char *line, RhRefusal *why)
{
    RhDocument *document = session->document;

    if (g_str_equal(line, "undo"))
        return rh_head_undo(rh_document_head(document)) ||
               rh_refuse(why, "NOTHING_TO_UNDO", _("There is nothing to undo."));
    if (g_str_equal(line, "redo"))
        return rh_head_redo(rh_document_head(document)) ||
               rh_refuse(why, "NOTHING_TO_REDO", _("There is nothing to redo."));
    if (g_str_equal(line, "restart")) {
        restart(session);
        return TRUE;
    }
    if (!line[0] || g_str_equal(line, "quit"))
        return TRUE;
    if (rh_head_is_finished(rh_document_head(document)))
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
    if (!g_str_equal(line, "give-up")) {
        RhHead *head = rh_document_head(document);
        RhAction action;

        return rh_game_parse_action(rh_document_get_game(document), rh_head_get_state(head), line,
                                    &action, why) &&
               rh_head_play(head, &action, 1, RH_CHOOSER_PERSON, RH_GESTURE_NEW, why);
    }
    rh_head_give_up(rh_document_head(document), RH_CHOOSER_PERSON);
    return TRUE;
}

/* Reads to the end of a line, and keeps at most one byte past the limit. */
static gboolean read_line(GString *line)
{
    int byte;

    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->len <= RH_MAX_LINE_BYTES)
            g_string_append_c(line, (char)byte);
    }
    return byte != EOF || line->len > 0;
}

static const char *spell_out(const RhGame *game, const char *line)
{
    for (const RhShortCommand *each = game->terminal->short_commands; line && each && each->word;
         each++) {
        if (g_str_equal(line, each->word))
            return each->command;
    }
    return line;
}

/* Returns whether to read on. A program gets one line for each of its own, even a blank one. */
static gboolean handle_line(Session *session, const GString *raw)
{
    RhRefusal why;
    g_autofree char *tidied = rh_protocol_tidy(raw, &why);
    const char *line = spell_out(rh_document_get_game(session->document), tidied);
    const gboolean quitting = g_strcmp0(line, "quit") == 0;

    if (!session->json && line &&
        rh_text_dialogue_inform(session->document, line, &session->hint_grade))
        return TRUE;
    if (!line || !obey(session, line, &why))
        dialogue_of(session)->refuse(&why);
    else if (session->json || (line[0] && !quitting))
        answer(session);
    return !quitting;
}

static void converse(Session *session)
{
    const gboolean prompting = !session->json && isatty(STDIN_FILENO);
    g_autoptr(GString) line = g_string_new(NULL);

    /* A reader that goes away ends the game like the end of the input. */
    signal(SIGPIPE, SIG_IGN);
    rh_clock_set_running(rh_document_clock(session->document), TRUE);
    answer(session);
    if (!session->json && rh_head_get_viewer(rh_document_head(session->document)) == RH_NO_SEAT)
        return;
    do {
        if (prompting)
            fputs("> ", stdout);
        fflush(stdout);
    } while (!ferror(stdout) && read_line(line) && handle_line(session, line));
}

static RhSetup *set_up(const char *game_id, const RhSetupArguments *chosen, GError **error)
{
    g_autoptr(RhSetup) setup =
        rh_command_set_up(game_id, chosen, g_random_int_range(0, RANDOM_SEEDS), error);

    if (!setup || chosen->seed || chosen->content || !setup->game->solver ||
        !setup->game->solver->pick_seed)
        return g_steal_pointer(&setup);

    RhSearch search = {.rng = rh_rng_derived(setup->seed, 0)};

    return rh_setup_with_seed(setup,
                              setup->game->solver->pick_seed(setup->rules, setup->seed, &search));
}

static void save_in_library(RhDocument *document)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);

    rh_game_file_save_in(rh_game_file_of(document), rh_library_get_folder(library));
}

static gboolean play(RhMatch *match, gboolean json, GError **error)
{
    RhDocument *document = match->document;
    const RhSetup *setup = rh_document_get_setup(document);

    if (!json)
        rh_print_line(_("%1$s, seed %2$llu. Type “help” for the actions."), _(setup->game->name),
                      (unsigned long long)setup->seed);
    converse(&(Session){.match = match, .document = document, .json = json});
    if (!rh_game_file_flush(rh_game_file_of(document), error))
        return FALSE;
    if (!json && rh_game_file_get_path(rh_game_file_of(document)))
        rh_print_line(_("The game is saved in %s"),
                      rh_game_file_get_path(rh_game_file_of(document)));
    return TRUE;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(RhSetupArguments) chosen = {0};
    g_auto(RhSeating) seating = {0};
    g_autofree char *path = NULL;
    gboolean json = FALSE, unsaved = FALSE;
    const GOptionEntry entries[] = {
        RH_ENTRY("seed", &chosen.seed, N_("The seed of the game (default: a new one)"), "N"),
        RH_LIST_ENTRY("bot", &chosen.bots, N_("Give a seat, counting from 0, to a bot"),
                      N_("SEAT=NAME")),
        RH_SETUP_ENTRIES(&chosen),
        RH_ENTRY("save", &path, N_("Save in this new file, not in the library"), N_("FILE")),
        RH_FLAG_ENTRY("no-save", &unsaved, N_("Save nothing")),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &json, error);

    if (!operands)
        return FALSE;
    if (path && unsaved)
        return rh_fail(error, RH_ERROR_USAGE, _("Give --save or --no-save, not both."));

    g_autoptr(RhSetup) setup = set_up(operands[0], &chosen, error);

    if (!setup || !rh_seating_read(&seating, setup, chosen.bots, chosen.bot_seconds, error))
        return FALSE;

    g_autoptr(RhMatch) match = rh_match_new(setup, &seating, error);

    if (!match)
        return FALSE;
    if (path && !rh_game_file_save_as(rh_game_file_of(match->document), path, error))
        return rh_command_blame_file(error, path);
    if (!path && !unsaved)
        save_in_library(match->document);
    return play(match, json, error);
}

const RhCommand rh_play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = N_("Play a game, as a person or as an outside bot"),
    .details = N_("Reads one action a line, or undo, redo, restart, give-up or quit. With --json "
                  "it\nprints one line at the start and one after each line read.\n"
                  "NAME is one of the game’s bots, or exec:COMMAND for an outside program."),
    .run = run,
};
