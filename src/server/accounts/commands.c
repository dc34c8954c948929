#include "server/accounts/commands.h"

#include "engine/error.h"
#include "engine/language.h"
#include "platform/disk.h"
#include "platform/terminal.h"
#include "server/accounts/backup.h"
#include "server/accounts/credentials.h"
#include "server/accounts/schema.h"
#include "server/accounts/users.h"

/* A slip in --data must not make an empty database. */
static RhDb *open_database(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, RH_DATABASE_NAME, NULL);
    g_autofree char *name = g_filename_display_name(folder);

    if (rh_disk_is_taken(path))
        return rh_schema_open(path, error);
    rh_fail(error, RH_ERROR_INVALID,
            _("No server’s data can be read in “%s”. Name its folder with --data."), name);
    return NULL;
}

static gboolean blame_file(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);

    g_prefix_error(error, "%s: ", name);
    return FALSE;
}

static gboolean back_up(const char *folder, const char *path, GError **error)
{
    g_autoptr(RhDb) db = open_database(folder, error);

    return db && (rh_backup_write(folder, path, error) || blame_file(path, error));
}

static gboolean restore(const char *folder, const char *path, GError **error)
{
    g_autofree char *aside = NULL;
    const gboolean done = rh_backup_restore(path, folder, &aside, error);
    g_autofree char *name = aside ? g_filename_display_name(aside) : NULL;

    if (name)
        g_print(_("What the folder held is now in “%s”.\n"), name);
    return done || blame_file(path, error);
}

static gboolean list_users(const char *folder, const char *unused, GError **error)
{
    g_autoptr(RhDb) db = open_database(folder, error);

    if (!db)
        return FALSE;

    RhRow *row = rh_db_query(
        db,
        "SELECT printf('%s\t%s\t%d\t%d\t%d\t%s', name,"
        " date(created, 'unixepoch'), (SELECT count(claim) FROM results WHERE account = a.id),"
        " (SELECT count(digest) FROM games WHERE account = a.id), bytes,"
        " iif(leaderboard, 'yes', 'no')) FROM accounts a ORDER BY name_key",
        NULL);

    /* Programs read these, so they are not translated. */
    puts("name\tregistered\tresults\tgames\tbytes\tleaderboards");
    while (rh_row_next(row))
        puts(rh_row_text(row, 0));
    rh_row_free(row);
    return rh_db_end(db, error);
}

static gint64 find_user(RhDb *db, const char *name, GError **error)
{
    const gint64 account = rh_user_find(db, name);
    g_autofree char *shown = g_filename_display_name(name);

    if (rh_db_end(db, error) && !account)
        rh_fail(error, RH_ERROR_INVALID, _("There is no account called “%s”."), shown);
    return account;
}

static gboolean reset_password(const char *folder, const char *name, GError **error)
{
    g_autoptr(RhDb) db = open_database(folder, error);
    const gint64 account = db ? find_user(db, name, error) : 0;

    if (!account)
        return FALSE;

    g_autofree char *password = rh_read_secret(_("New password: "));
    g_autofree char *hash = rh_password_hash(password ? password : "", error);

    if (!hash)
        return FALSE;
    rh_user_set_password(db, account, hash);
    return rh_db_end(db, error);
}

static gboolean remove_user(const char *folder, const char *name, GError **error)
{
    g_autoptr(RhDb) db = open_database(folder, error);
    const gint64 account = db ? find_user(db, name, error) : 0;

    if (!account)
        return FALSE;
    rh_user_remove(db, account);
    return rh_db_end(db, error);
}

static const struct {
    const char *name;
    const char *operand; /* or NULL */
    const char *summary;
    gboolean (*run)(const char *folder, const char *operand, GError **error);
} commands[] = {
    {"backup", "FILE", N_("Copy accounts, tables and secrets into a new file"), back_up},
    {"restore", "FILE", N_("Put a backup in place, while no server runs"), restore},
    {"list-users", NULL, N_("List the accounts"), list_users},
    {"reset-password", "NAME", N_("Ask for a new password, or read it from a pipe"),
     reset_password},
    {"remove-user", "NAME", N_("Delete an account, and all that it holds"), remove_user},
};

static char *usage_of(gsize index)
{
    return g_strjoin(" ", commands[index].name, commands[index].operand, NULL);
}

char *rh_operator_describe_commands(void)
{
    GString *text = g_string_new(_("Commands, which act on the data folder:"));

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *usage = usage_of(i);

        g_string_append_printf(text, "\n  %-22s%s", usage, _(commands[i].summary));
    }
    return g_string_free(text, FALSE);
}

gboolean rh_operator_run(GStrv words, const char *data_dir, GError **error)
{
    g_autofree char *typed = g_filename_display_name(words[0]);

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!g_str_equal(words[0], commands[i].name))
            continue;

        g_autofree char *usage = usage_of(i);

        if (g_strv_length(words) != (commands[i].operand ? 2 : 1))
            return rh_fail(error, RH_ERROR_USAGE, _("Usage: roundhouse-server [--data DIR] %s"),
                           usage);
        return commands[i].run(data_dir, words[1], error);
    }
    return rh_fail(error, RH_ERROR_USAGE, _("There is no command “%s”."), typed);
}
