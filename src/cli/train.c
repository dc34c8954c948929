#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "games/registry.h"
#include "store/files.h"

static void show_progress(double share)
{
    rh_progress_show(_("Training"), share);
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *seed_text = NULL;
    g_autofree char *games_text = NULL;
    g_autofree char *path = NULL;
    const GOptionEntry entries[] = {
        RH_ENTRY("seed", &seed_text, N_("The seed of the training (default: 1)"), N_("N")),
        RH_ENTRY("games", &games_text, N_("How many games of self-play"), N_("N")),
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_("Where to write the checkpoint"),
         N_("FILE")},
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, NULL, error);
    const RhGame *game = operands ? rh_games_find(operands[0], error) : NULL;
    guint64 seed = 1;
    int games = 0;

    if (!game || (seed_text && !rh_text_to_seed(seed_text, &seed, error)) ||
        !rh_command_read_int("--games", games_text, 1, G_MAXINT, &games, error))
        return FALSE;
    if (!game->training)
        return rh_fail(error, RH_ERROR_USAGE, _("%s has no bot that can be trained."),
                       _(game->name));
    if (!path)
        return rh_fail(error, RH_ERROR_USAGE, _("Name the file to write with -o."));
    /* So that minutes of work are not done for nothing. */
    if (!rh_file_check_target(path, error))
        return rh_command_blame_file(error, path);

    g_autofree char *checkpoint = game->training->train(seed, games, show_progress);

    return rh_file_replace(path, checkpoint, strlen(checkpoint), error) ||
           rh_command_blame_file(error, path);
}

const RhCommand rh_train_command = {
    .name = "train",
    .operands = "GAME",
    .summary = N_("Learn a bot by self-play, and write its checkpoint"),
    .run = run,
};
