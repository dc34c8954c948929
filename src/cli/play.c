#include "cli/command.h"
#include "cli/conversation.h"
#include "cli/output.h"
#include "engine/language.h"
#include "games/registry.h"
#include "log/visibility.h"
#include "platform/random.h"
#include "store/game-file.h"
#include "store/library.h"

enum { RANDOM_SEEDS = 1000000000 };

/* What is said beside the conversation, each thing once. */
typedef struct {
    RhMatch *match;
    RhDocument *document;
    gboolean seed_owed;
    gboolean warned;  /* that saving fails */
    guint complaints; /* a bit for each seat whose program's first fault has been printed */
} Asides;

static gboolean may_show_seed(RhDocument *document)
{
    return rh_visibility_in_study(document, RH_NO_SEAT).seed;
}

static void print_owed_seed(Asides *asides)
{
    if (asides->seed_owed && may_show_seed(asides->document)) {
        rh_print_line(_("The seed was %llu."),
                      (unsigned long long)rh_document_get_setup(asides->document)->seed);
        asides->seed_owed = FALSE;
    }
}

static void print_asides(gpointer data)
{
    Asides *asides = data;
    const char *save_error = rh_game_file_get_save_error(rh_game_file_of(asides->document));

    /* Giving up can be undone, so then it waits until the player leaves. */
    if (rh_document_get_main_outcome(asides->document).over)
        print_owed_seed(asides);
    for (int seat = 0; seat < RH_MAX_SEATS; seat++) {
        const RhOutsideBot *bot = asides->match->outsiders[seat];

        if (bot && bot->first_fault && !(asides->complaints >> seat & 1)) {
            rh_print_error(_("Seat %1$d: %2$s"), seat, bot->first_fault);
            asides->complaints |= 1U << seat;
        }
    }
    if (save_error && !asides->warned)
        rh_print_error("%s", save_error);
    asides->warned = save_error != NULL;
}

static RhSetup *set_up_with_key(const char *game_id, RhSetupArguments chosen, GError **error)
{
    RhKey key;

    chosen.seed = NULL;
    rh_random_fill(&key, sizeof key);

    g_autoptr(RhSetup) setup = rh_command_set_up(game_id, &chosen, 0, error);

    return setup ? rh_setup_with_key(setup, &key) : NULL;
}

static RhSetup *set_up(const char *game_id, const RhSetupArguments *chosen, GError **error)
{
    if (chosen->seed && g_ascii_strcasecmp(chosen->seed, "system") == 0)
        return set_up_with_key(game_id, *chosen, error);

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

static void print_heading(RhDocument *document)
{
    const RhSetup *setup = rh_document_get_setup(document);

    if (may_show_seed(document))
        rh_print_line(_("%1$s, seed %2$llu. Type “help” for the actions."), _(setup->game->name),
                      (unsigned long long)setup->seed);
    else
        rh_print_line(_("%s. Type “help” for the actions."), _(setup->game->name));
}

static gboolean play(RhMatch *match, gboolean json, GError **error)
{
    RhDocument *document = rh_host_get_document(match->host);
    RhGameFile *file = rh_game_file_of(document);
    Asides asides = {match, document, .seed_owed = !json && !may_show_seed(document)};

    if (!json)
        print_heading(document);
    if (!rh_conversation_hold(&(RhConversation){match, json, print_asides, &asides}, error) ||
        !rh_game_file_flush(file, error))
        return FALSE;
    print_owed_seed(&asides);
    if (!json && rh_game_file_get_path(file))
        rh_print_line(_("The game is saved in %s"), rh_game_file_get_path(file));
    return TRUE;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_auto(RhSetupArguments) chosen = {0};
    g_auto(RhSeating) seating = {0};
    g_autofree char *path = NULL;
    gboolean json = FALSE, unsaved = FALSE;
    const GOptionEntry entries[] = {
        RH_ENTRY("seed", &chosen.seed, N_("The seed of the game, or “system” (default: a new one)"),
                 "N"),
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
    if (path &&
        !rh_game_file_save_as(rh_game_file_of(rh_host_get_document(match->host)), path, error))
        return rh_command_blame_file(error, path);
    if (!path && !unsaved)
        save_in_library(rh_host_get_document(match->host));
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
