#include "config.h"
#include "engine/language.h"
#include "engine/languages.h"
#include "platform/installation.h"

#include "cli/command.h"
#include "cli/output.h"

#include <stdio.h>

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

static const RhCommand *const commands[] = {
    &rh_games_command,  &rh_play_command,   &rh_replay_command,   &rh_verify_command,
    &rh_review_command, &rh_export_command, &rh_simulate_command, &rh_solve_command,
    &rh_daily_command,  &rh_train_command,  &rh_join_command,     &rh_bot_service_command,
    &rh_sync_command,
};

static const RhCommand *find_command(const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i]->name, name))
            return commands[i];
    }
    return NULL;
}

static void print_help(void)
{
    g_autoptr(RhRows) rows = rh_rows_new();

    rh_print_block(_("Usage: roundhouse-cli COMMAND [OPTION…]\n\n"
                     "Plays, checks and studies Roundhouse games without a display.\n\n"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *usage =
            g_strdup_printf("  %s %s", commands[i]->name, commands[i]->operands);

        rh_rows_add(rows, usage, _(commands[i]->summary), NULL);
    }
    rh_print_rows(rows, G_MAXUINT);
    rh_print_block(_("\n“roundhouse-cli COMMAND --help” lists a command’s options, and --version "
                     "gives the release.\n"
                     "Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.\n"));
}

static Status run_command(const RhCommand *command, GStrv arguments)
{
    g_autoptr(GError) error = NULL;

    if (command->run(command, arguments, &error) || (error && error->domain == RH_COMMAND_HELPED))
        return STATUS_DONE;
    if (error)
        rh_print_failure(error);
    if (!g_error_matches(error, RH_ERROR, RH_ERROR_USAGE))
        return STATUS_FAILED;
    rh_print_error(_("See “roundhouse-cli %s --help”."), command->name);
    return STATUS_USAGE;
}

static Status run(GStrv arguments)
{
    const char *name = arguments[0];
    const RhCommand *command = name ? find_command(name) : NULL;

    if (command)
        return run_command(command, arguments);
    if (name && g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, name)) {
        print_help();
        return STATUS_DONE;
    }
    if (g_strcmp0(name, "--version") == 0) {
        rh_print_line("roundhouse-cli %s", RH_VERSION);
        return STATUS_DONE;
    }
    if (name)
        rh_print_error(_("There is no command “%s”. See “roundhouse-cli --help”."), name);
    else
        rh_print_error(_("A command is missing. See “roundhouse-cli --help”."));
    return STATUS_USAGE;
}

int main(int argc, char **argv)
{
    rh_installation_use_translations();
    rh_languages_set_source(rh_installation_read_translations);

    const Status status = run(argv + MIN(argc, 1));

    rh_progress_hide();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    rh_print_error(_("The output could not be written."));
    return STATUS_FAILED;
}
