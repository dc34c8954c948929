#include "cli/command.h"

#include "cli/output.h"
#include "config.h"
#include "engine/language.h"
#include "export/plain-text.h"
#include "games/registry.h"
#include "log/visibility.h"
#include "store/files.h"
#include "store/game-file.h"

#include <locale.h>

enum { MAX_JOBS = 256, MAX_SECONDS = 1000000000 };

static void print_help(GOptionContext *context)
{
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);

    rh_print_block(g_strchomp(help));
}

static GOptionContext *new_context(const RhCommand *self, const GOptionEntry *entries)
{
    g_autofree char *usage = g_strconcat("roundhouse-cli ", self->name, NULL);
    GOptionContext *context = g_option_context_new(self->operands);

    g_set_prgname(usage);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, _(self->summary));
    if (self->details)
        g_option_context_set_description(context, _(self->details));
    if (entries)
        g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    return context;
}

static gboolean check_operands(const RhCommand *self, GStrv operands, GError **error)
{
    g_auto(GStrv) wanted = g_strsplit(self->operands, " ", -1);
    const guint given = g_strv_length(operands);

    if (given < g_strv_length(wanted) && wanted[given][0] != '[')
        return rh_fail(error, RH_ERROR_USAGE, _("%s is missing."), wanted[given]);
    if (given > g_strv_length(wanted))
        return rh_fail(error, RH_ERROR_USAGE, _("“%s” is one argument too many."),
                       operands[g_strv_length(wanted)]);
    return TRUE;
}

GStrv rh_command_parse(const RhCommand *self, GStrv arguments, const GOptionEntry *entries,
                       gboolean *json, GError **error)
{
    g_autoptr(GOptionContext) context = new_context(self, entries);
    g_auto(GStrv) words = g_strdupv(arguments);
    g_auto(GStrv) operands = NULL;
    g_autoptr(GError) fault = NULL;
    gboolean help = FALSE;
    const GOptionEntry common[] = {
        RH_FLAG_ENTRY("json", json, N_("Print JSON, for programs")),
        {"help", 'h', 0, G_OPTION_ARG_NONE, &help, N_("Show this help"), NULL},
        RH_LIST_ENTRY(G_OPTION_REMAINING, &operands, NULL, NULL),
        {0},
    };

    g_option_context_add_main_entries(context, json ? common : common + 1, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, &words, &fault)) {
        rh_fail(error, RH_ERROR_USAGE, "%s.", fault->message);
        return NULL;
    }
    if (help) {
        print_help(context);
        g_set_error_literal(error, RH_COMMAND_HELPED, 0, self->name);
        return NULL;
    }
    if (json && *json) {
        rh_language_speak(rh_language_find(RH_JSON_LANGUAGE));
        setlocale(LC_NUMERIC, "C");
    }
    if (!operands)
        operands = g_strdupv((char *[]){NULL});
    return check_operands(self, operands, error) ? g_steal_pointer(&operands) : NULL;
}

gboolean rh_command_read_int(const char *option, const char *text, int min, int max, int *value,
                             GError **error)
{
    if (!text || rh_text_to_int(text, min, max, value))
        return TRUE;
    return rh_fail(error, RH_ERROR_USAGE,
                   _("%1$s takes a whole number from %2$d to %3$d, not “%4$s”."), option, min, max,
                   text);
}

gboolean rh_command_read_jobs(const char *text, int *jobs, GError **error)
{
    return rh_command_read_int("--jobs", text, 1, MAX_JOBS, jobs, error);
}

gboolean rh_command_read_seconds(const char *option, const char *text, double *seconds,
                                 GError **error)
{
    char *end = NULL;

    if (!text)
        return TRUE;
    *seconds = g_ascii_strtod(text, &end);
    if (*end != '\0' || !(*seconds > 0))
        return rh_fail(error, RH_ERROR_USAGE,
                       _("%1$s takes a number above 0, such as 0.5, not “%2$s”."), option, text);
    *seconds = MIN(*seconds, MAX_SECONDS);
    return TRUE;
}

gboolean rh_command_read_options(const RhGame *game, GStrv settings, RhOptions *options,
                                 GError **error)
{
    *options = rh_options_default(game->options);
    for (char **setting = settings; setting && *setting; setting++) {
        g_autofree char *text = g_utf8_make_valid(*setting, -1);

        if (!rh_options_assign(options, text, error))
            return FALSE;
    }
    return TRUE;
}

void rh_setup_arguments_clear(RhSetupArguments *arguments)
{
    g_free(arguments->seed);
    g_strfreev(arguments->settings);
    g_free(arguments->content);
    g_strfreev(arguments->bots);
    g_free(arguments->bot_seconds);
}

RhSetup *rh_command_set_up(const char *game_id, const RhSetupArguments *arguments, guint64 seed,
                           GError **error)
{
    const RhGame *game = rh_games_find(game_id, error);
    RhOptions options;

    if (!game || !rh_command_read_options(game, arguments->settings, &options, error) ||
        (arguments->seed && !rh_text_to_seed(arguments->seed, &seed, error)))
        return NULL;
    if (!arguments->content)
        return rh_setup_new(game, seed, &options, NULL, error);

    g_autofree char *text = rh_file_read_content(arguments->content, error);
    RhSetup *setup = text ? rh_setup_new(game, seed, &options, text, error) : NULL;

    if (!setup)
        rh_command_blame_file(error, arguments->content);
    return setup;
}

RhDocument *rh_command_open(const char *path, GError **error)
{
    RhDocument *document = rh_store_open(path, rh_games(), error);

    if (!document)
        rh_command_blame_file(error, path);
    return document;
}

gboolean rh_command_check_sound(RhDocument *document, const char *path, GError **error)
{
    const RhFileReport *report = rh_game_file_get_report(rh_game_file_of(document));

    if (report->damage) {
        rh_fail(error, RH_ERROR_INVALID, "%s", report->damage);
        return rh_command_blame_file(error, path);
    }
    if (report->torn_line)
        rh_print_error(_("%1$s: Line %2$u was cut short, and is left out."), path,
                       report->torn_line);
    return TRUE;
}

gboolean rh_command_read_viewer(RhDocument *document, gboolean reveal, const char *seat,
                                int *viewer, GError **error)
{
    if (reveal && seat)
        return rh_fail(error, RH_ERROR_USAGE, _("Give --reveal or --seat, not both."));
    *viewer = reveal ? RH_ALL_SEEING : rh_visibility_usual_viewer(document);
    return rh_command_read_int("--seat", seat, 0, rh_document_get_seat_count(document) - 1, viewer,
                               error);
}

gboolean rh_command_blame_file(GError **error, const char *path)
{
    g_autofree char *name = rh_plain_line(path);

    g_prefix_error(error, "%s: ", name);
    return FALSE;
}
