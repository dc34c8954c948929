#include "cli/command.h"
#include "cli/dialogue.h"
#include "cli/output.h"
#include "games/registry.h"
#include "model/bot-runner.h"
#include "model/library.h"
#include "model/storage.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { MAX_LINE_BYTES = 4096, RANDOM_SEEDS = 1000000000 };

typedef struct {
    RhDocument *document;
    gboolean json;
    /* The position up to which each viewer has been told, the onlooker first. */
    guint told[1 + RH_MAX_SEATS];
    gboolean warned; /* that saving fails */
} Session;

static const RhDialogue *dialogue_of(const Session *session)
{
    return session->json ? &rh_json_dialogue : &rh_text_dialogue;
}

static guint log_length(const Session *session)
{
    return rh_event_log_get_length(rh_document_get_log(session->document));
}

/* Lets the bots move, and shows the result to whoever is next. */
static void answer(Session *session)
{
    for (guint i = 0; i < G_N_ELEMENTS(session->told); i++)
        session->told[i] = MIN(session->told[i], log_length(session));
    rh_document_run_bots(session->document);

    const int viewer = rh_document_get_viewer(session->document);
    const char *save_error = rh_document_get_save_error(session->document);
    guint *told = &session->told[viewer - RH_NO_SEAT];

    dialogue_of(session)->show(session->document, viewer, *told);
    *told = log_length(session);
    if (save_error && !session->warned)
        rh_print_error("%s", save_error);
    session->warned = save_error != NULL;
}

/* The old line stays in the same file, as a branch. */
static void restart(Session *session)
{
    if (rh_document_is_given_up(session->document))
        rh_document_undo(session->document);
    if (rh_document_get_head(session->document) > 0)
        rh_document_go_back(session->document, 0);
    memset(session->told, 0, sizeof session->told);
}

static gboolean obey(Session *session, const char *line, RhRefusal *why)
{
    RhDocument *document = session->document;

    if (g_str_equal(line, "undo"))
        return rh_document_undo(document) ||
               rh_refuse(why, "NOTHING_TO_UNDO", _("There is nothing to undo."));
    if (g_str_equal(line, "redo"))
        return rh_document_redo(document) ||
               rh_refuse(why, "NOTHING_TO_REDO", _("There is nothing to redo."));
    if (g_str_equal(line, "restart")) {
        restart(session);
        return TRUE;
    }
    if (!line[0] || g_str_equal(line, "quit"))
        return TRUE;
    if (rh_document_is_finished(document))
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
    if (!g_str_equal(line, "give-up"))
        return rh_document_play_text(document, line, why);
    rh_document_give_up(document, RH_CHOOSER_PERSON);
    return TRUE;
}

/* Reads to the end of a line, and keeps at most one byte past the limit. */
static gboolean read_line(GString *line)
{
    int byte;

    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->len <= MAX_LINE_BYTES)
            g_string_append_c(line, (char)byte);
    }
    return byte != EOF || line->len > 0;
}

/* A line in lower case with single spaces, or NULL if it is refused. */
static char *tidy_line(const GString *raw, RhRefusal *why)
{
    if (raw->len > MAX_LINE_BYTES) {
        rh_refusal_set(why, "LINE_TOO_LONG", _("The line is longer than the limit of %d bytes."),
                       MAX_LINE_BYTES);
        return NULL;
    }
    if (!g_utf8_validate_len(raw->str, raw->len, NULL)) {
        rh_refusal_set(why, RH_REFUSAL_UNKNOWN_ACTION, _("The line is not UTF-8 text."));
        return NULL;
    }

    g_auto(GStrv) words = rh_text_words(raw->str);

    return g_strjoinv(" ", words);
}

/* Returns whether to read on. A program gets one line for each of its own, even a blank one. */
static gboolean handle_line(Session *session, const GString *raw)
{
    RhRefusal why;
    g_autofree char *line = tidy_line(raw, &why);
    const gboolean quitting = g_strcmp0(line, "quit") == 0;

    if (!session->json && line && (g_str_equal(line, "help") || g_str_equal(line, "?")))
        rh_text_dialogue_help(session->document);
    else if (!line || !obey(session, line, &why))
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
    rh_document_set_clock_running(session->document, TRUE);
    answer(session);
    if (!session->json && rh_document_get_viewer(session->document) == RH_NO_SEAT)
        return;
    do {
        if (prompting)
            fputs("> ", stdout);
        fflush(stdout);
    } while (!ferror(stdout) && read_line(line) && handle_line(session, line));
}

static gboolean read_bot(const RhSetup *setup, const char *text, RhSeat *seats, GError **error)
{
    const char *equals = strchr(text, '=');
    g_autofree char *number = equals ? g_strndup(text, equals - text) : NULL;
    const int last = rh_options_seats(&setup->options) - 1;
    int chosen = 0;

    if (number && !rh_text_to_int(number, 0, last, &chosen))
        return rh_fail(error, RH_ERROR_USAGE,
                       _("There is no seat “%1$s”. The seats count from 0, and the last is %2$d."),
                       number, last);

    const RhBot *bot = rh_bot_find(setup->game, equals ? equals + 1 : text, error);

    for (int seat = chosen; bot && seat <= (number ? chosen : last); seat++)
        seats[seat].bot = bot->name;
    return bot != NULL;
}

static RhSetup *set_up(const char *game_id, const RhSetupArguments *chosen, GError **error)
{
    g_autoptr(RhSetup) setup =
        rh_command_set_up(game_id, chosen, g_random_int_range(0, RANDOM_SEEDS), error);

    if (!setup || chosen->seed || chosen->content || !setup->game->pick_seed)
        return g_steal_pointer(&setup);

    RhSearch search = {.rng = rh_rng_derived(setup->seed, 0)};

    return rh_setup_with_seed(setup, setup->game->pick_seed(setup->rules, setup->seed, &search));
}

static RhDocument *new_game(RhSetup *setup, GStrv bots, GError **error)
{
    RhSeat seats[RH_MAX_SEATS] = {0};

    for (char **bot = bots; bot && *bot; bot++) {
        if (!read_bot(setup, *bot, seats, error))
            return NULL;
    }
    return rh_document_new(setup, seats, NULL, error);
}

static void save_in_library(RhDocument *document)
{
    g_autoptr(RhLibrary) library = rh_library_new(rh_games(), NULL, NULL);

    rh_document_save_in(document, rh_library_get_folder(library));
}

static gboolean play(RhDocument *document, gboolean json, GError **error)
{
    const RhSetup *setup = rh_document_get_setup(document);

    if (!json)
        rh_print_line(_("%1$s, seed %2$llu. Type “help” for the actions."), _(setup->game->name),
                      (unsigned long long)setup->seed);
    converse(&(Session){.document = document, .json = json});
    if (!rh_document_flush(document, error))
        return FALSE;
    if (!json && rh_document_get_path(document))
        rh_print_line(_("The game is saved in %s"), rh_document_get_path(document));
    return TRUE;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(RhSetupArguments) chosen = {0};
    g_auto(GStrv) bots = NULL;
    g_autofree char *path = NULL;
    gboolean json = FALSE, unsaved = FALSE;
    const GOptionEntry entries[] = {
        RH_ENTRY("seed", &chosen.seed, N_("The seed of the game (default: a new one)"), "N"),
        RH_LIST_ENTRY("set", &chosen.settings, N_("Set an option of the game"), N_("KEY=VALUE")),
        RH_ENTRY("content", &chosen.content, N_("Use this catalogue, deal or level"), N_("FILE")),
        RH_LIST_ENTRY("bot", &bots, N_("Give a bot a seat, counting from 0"), N_("SEAT=NAME")),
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
    g_autoptr(RhDocument) document = setup ? new_game(setup, bots, error) : NULL;

    if (!document)
        return FALSE;
    if (path && !rh_document_save_as(document, path, error))
        return rh_command_blame_file(error, path);
    if (!path && !unsaved)
        save_in_library(document);
    return play(document, json, error);
}

const RhCommand rh_play_command = {
    .name = "play",
    .operands = "GAME",
    .summary = N_("Play a game, as a person or as an outside bot"),
    .details = N_("Reads one action a line, or undo, redo, restart, give-up or quit. With --json "
                  "it\nprints one line at the start and one after each line read."),
    .run = run,
};
