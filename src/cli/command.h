/* The commands of roundhouse-cli, and the reading of their arguments. */
#pragma once

#include "log/document.h"

typedef struct RhCommand RhCommand;

struct RhCommand {
    const char *name;
    const char *operands; /* such as "GAME [FILE]": one word for each, the optional last */
    const char *summary;  /* marked with N_() */
    const char *details;  /* marked with N_(); may be NULL */
    /* `arguments` starts with the command's name. An RH_ERROR_USAGE is exit status 2, and any other
     * failure 1. FALSE without an error means that the faults have been printed. */
    gboolean (*run)(const RhCommand *self, GStrv arguments, GError **error);
};

extern const RhCommand rh_games_command;
extern const RhCommand rh_play_command;
extern const RhCommand rh_join_command;
extern const RhCommand rh_bot_service_command;
extern const RhCommand rh_replay_command;
extern const RhCommand rh_verify_command;
extern const RhCommand rh_review_command;
extern const RhCommand rh_export_command;
extern const RhCommand rh_simulate_command;
extern const RhCommand rh_solve_command;
extern const RhCommand rh_daily_command;
extern const RhCommand rh_train_command;
extern const RhCommand rh_sync_command;

/* Ends a command early and well: --help has been answered. */
#define RH_COMMAND_HELPED (g_quark_from_static_string("rh-command-helped"))

/* Options keep their bytes, since GLib's conversion to text fails in the C locale. */
#define RH_ENTRY(name, place, help, value)                                                         \
    {                                                                                              \
        (name), 0, 0, G_OPTION_ARG_FILENAME, (place), (help), (value)                              \
    }
#define RH_LIST_ENTRY(name, place, help, value)                                                    \
    {                                                                                              \
        (name), 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (place), (help), (value)                        \
    }
#define RH_FLAG_ENTRY(name, place, help)                                                           \
    {                                                                                              \
        (name), 0, 0, G_OPTION_ARG_NONE, (place), (help), NULL                                     \
    }

/* Reads the options, and returns the command's operands. With `json` not NULL the command
 * takes --json, after which this thread speaks English, so that the output is the same everywhere.
 */
GStrv rh_command_parse(const RhCommand *self, GStrv arguments, const GOptionEntry *entries,
                       gboolean *json, GError **error);

/* Reads the value of `option`, such as "--games". Leaves `value` alone if `text` is NULL. */
gboolean rh_command_read_int(const char *option, const char *text, int min, int max, int *value,
                             GError **error);

/* Reads --jobs in the same way. */
gboolean rh_command_read_jobs(const char *text, int *jobs, GError **error);

/* Reads a length of time in the same way. */
gboolean rh_command_read_seconds(const char *option, const char *text, double *seconds,
                                 GError **error);

/* The options of a game after each --set. `settings` may be NULL. */
gboolean rh_command_read_options(const RhGame *game, GStrv settings, RhOptions *options,
                                 GError **error);

/* The arguments that choose a game and its players. Start from {0}. */
typedef struct {
    char *seed;
    GStrv settings;
    char *content;
    GStrv bots;
    char *bot_seconds;
} RhSetupArguments;

void rh_setup_arguments_clear(RhSetupArguments *arguments);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RhSetupArguments, rh_setup_arguments_clear)

/* The options that `play` and `simulate` share. */
#define RH_SETUP_ENTRIES(arguments)                                                                \
    RH_LIST_ENTRY("set", &(arguments)->settings, N_("Set an option of the game"),                  \
                  N_("KEY=VALUE")),                                                                \
        RH_ENTRY("content", &(arguments)->content, N_("Use this catalogue, deal or level"),        \
                 N_("FILE")),                                                                      \
        RH_ENTRY("bot-seconds", &(arguments)->bot_seconds,                                         \
                 N_("An outside bot’s time for each answer (default: 5)"), "S")

/* `seed` is used if the arguments name none. */
RhSetup *rh_command_set_up(const char *game_id, const RhSetupArguments *arguments, guint64 seed,
                           GError **error);

/* Opens a saved game as far as it is sound. Errors name the file. */
RhDocument *rh_command_open(const char *path, GError **error);

/* Fails if the file was damaged, and warns if its last line was torn. */
gboolean rh_command_check_sound(RhDocument *document, const char *path, GError **error);

/* Whose view --reveal and --seat ask for: by default the usual viewer's. */
gboolean rh_command_read_viewer(RhDocument *document, gboolean reveal, const char *seat,
                                int *viewer, GError **error);

/* Puts a file's name before an error's message. Is FALSE. */
gboolean rh_command_blame_file(GError **error, const char *path);
