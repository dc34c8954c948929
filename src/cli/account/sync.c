#include "net/account/sync.h"

#include "cli/command.h"
#include "cli/output.h"
#include "engine/language.h"
#include "platform/terminal.h"

/* In place of the system's, for this process. */
static gboolean trust_authority(const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autoptr(GTlsCertificate) readable = g_tls_certificate_new_from_file(absolute, error);
    g_autoptr(GTlsDatabase) anchors = readable ? g_tls_file_database_new(absolute, error) : NULL;

    if (!anchors)
        return rh_command_blame_file(error, path);
    g_tls_backend_set_default_database(g_tls_backend_get_default(), anchors);
    return TRUE;
}

/* A slip in a new password would lock its owner out, so one that is typed is asked for twice. */
static char *read_password(RhLoginWay way, GError **error)
{
    g_autofree char *password = rh_read_secret(_("Password: "));
    const gboolean repeats = password && way == RH_LOGIN_REGISTER && rh_is_terminal(stdin);
    g_autofree char *again = repeats ? rh_read_secret(_("The same again: ")) : g_strdup(password);

    if (!password)
        rh_fail(error, RH_ERROR_INVALID, _("No password was given."));
    else if (g_strcmp0(password, again) != 0)
        rh_fail(error, RH_ERROR_INVALID, _("The two passwords differ."));
    else
        return g_strdup(password + (g_str_has_prefix(password, "\ufeff") ? strlen("\ufeff") : 0));
    return NULL;
}

static void print_json(const RhSyncReport *report)
{
    const struct {
        const char *key;
        guint count;
    } counts[] = {
        {"results_sent", report->results_sent},
        {"games_sent", report->games_sent},
        {"results_received", rh_ledger_count(report->fresh, RH_ENTRY_RESULT)},
        {"games_received", report->games_received},
        {"deletions_sent", report->deletions_sent},
        {"trashed", report->trashed},
        {"parted", report->parted->len},
        {"in_use", report->in_use->len},
        {"left_out", report->left_out},
    };
    g_autoptr(JsonObject) object = json_object_new();

    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        json_object_set_int_member(object, counts[i].key, counts[i].count);
    rh_print_json(object);
}

static void print_amounts(const char *format, guint result_count, guint game_count)
{
    g_autofree char *results =
        g_strdup_printf(ngettext("%u result", "%u results", result_count), result_count);
    g_autofree char *games =
        g_strdup_printf(ngettext("%u saved game", "%u saved games", game_count), game_count);

    rh_print_line(format, results, games);
}

/* Of a sync that failed, only what the next one would not tell again. */
static void print_notices(const RhSyncReport *report)
{
    g_autofree char *parted = rh_sync_report_describe_parted(report);

    if (report->trashed > 0)
        rh_print_line(ngettext("%u game was deleted on another computer, and is in the trash.",
                               "%u games were deleted on another computer, and are in the trash.",
                               report->trashed),
                      report->trashed);
    if (parted)
        rh_print_text(parted);
    for (guint i = 0; i < report->parted->len; i++)
        rh_print_line("  %s", (const char *)report->parted->pdata[i]);
}

static void print_text(const RhSyncReport *report)
{
    g_autofree char *left_out = rh_sync_report_describe_left_out(report);

    print_amounts(_("Sent: %1$s and %2$s."), report->results_sent, report->games_sent);
    print_amounts(_("Added: %1$s and %2$s."), rh_ledger_count(report->fresh, RH_ENTRY_RESULT),
                  report->games_received);
    print_notices(report);
    for (guint i = 0; i < report->in_use->len; i++)
        rh_print_line(_("%s is being played, and waits for the next sync."),
                      (const char *)report->in_use->pdata[i]);
    if (left_out)
        rh_print_text(left_out);
}

static gboolean sync_folder(RhLogin *login, gboolean json, GError **error)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "roundhouse", NULL);
    g_autoptr(RhSyncReport) report = rh_sync_report_new();
    const gboolean done = rh_sync(login, folder, report, NULL, error);

    if (json)
        print_json(report);
    else
        (done ? print_text : print_notices)(report);
    return done;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *name = NULL;
    g_autofree char *authority = NULL;
    gboolean json = FALSE, registers = FALSE;
    const GOptionEntry entries[] = {
        RH_ENTRY("user", &name, N_("The account’s name"), N_("NAME")),
        RH_FLAG_ENTRY("register", &registers, N_("Make the account first")),
        RH_ENTRY("authority", &authority, N_("Trust only this certificate authority, in PEM"),
                 N_("FILE")),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, &json, error);

    if (!operands)
        return FALSE;
    if (!name)
        return rh_fail(error, RH_ERROR_USAGE, _("--user NAME is missing."));

    const RhLoginWay way = registers ? RH_LOGIN_REGISTER : RH_LOGIN_EXISTING;
    g_autoptr(RhLogin) login = rh_login_new(operands[0], name, error);

    if (!login || (authority && !trust_authority(authority, error)))
        return FALSE;

    g_autofree char *password = read_password(way, error);

    return password && rh_login_start(login, way, password, NULL, error) &&
           sync_folder(login, json, error);
}

const RhCommand rh_sync_command = {
    .name = "sync",
    .operands = "URL",
    .summary = N_("Sync your results and saved games with an account on a server"),
    .details = N_("It asks for the password, or reads it from a pipe, and keeps no token."),
    .run = run,
};
