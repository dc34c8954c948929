/* The whole file is read and checked, with its games set aside, before anything is put in place. */
#include "engine/language.h"
#include "platform/disk.h"
#include "progress/archive.h"
#include "store/files.h"
#include "store/game-file.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { LONGEST_HEADING = 64, NAME_DIGITS = 16 };

/* A copy of a game that the profile has, or will have. */
typedef struct {
    char *path;   /* in the games folder; NULL for a new game until it is put there */
    char *staged; /* its new text, or NULL */
    char name[NAME_DIGITS + 1];
    gboolean is_new;
} Copy;

typedef struct {
    GInputStream *in;
    guint64 unpacked;
    const char *games_folder;
    char *staging;           /* made when it is first needed */
    GPtrArray *copies;       /* Copy */
    GHashTable *by_identity; /* GPtrArray of the same; NULL until the first game */
    RhLedger *ledger;
} Import;

static void free_copy(gpointer data)
{
    Copy *copy = data;

    if (copy->staged)
        g_unlink(copy->staged);
    g_free(copy->staged);
    g_free(copy->path);
    g_free(copy);
}

static void clear_import(Import *import)
{
    g_clear_object(&import->in);
    g_clear_pointer(&import->by_identity, g_hash_table_unref);
    g_ptr_array_unref(import->copies);
    if (import->staging)
        g_rmdir(import->staging);
    g_free(import->staging);
    rh_ledger_free(import->ledger);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Import, clear_import)

static gboolean refuse_damaged(GError **error)
{
    return rh_fail(error, RH_ERROR_INVALID, _("The file is damaged or cut short."));
}

static gboolean read_exactly(Import *import, char *bytes, gsize count)
{
    gsize got = 0;

    return g_input_stream_read_all(import->in, bytes, count, &got, NULL, NULL) && got == count;
}

/* Reads a line of a word and a number, and returns the word; or NULL. */
static char *read_heading(Import *import, guint64 *number)
{
    char line[LONGEST_HEADING];

    for (gsize i = 0; i < sizeof line && read_exactly(import, &line[i], 1); i++) {
        if (line[i] != '\n')
            continue;
        line[i] = '\0';

        const char *space = strchr(line, ' ');

        if (space && g_ascii_string_to_unsigned(space + 1, 10, 0, G_MAXUINT64, number, NULL))
            return g_strndup(line, (gsize)(space - line));
        break;
    }
    return NULL;
}

static GString *read_body(Import *import, guint64 size, guint limit_mib, GError **error)
{
    if (size > (guint64)limit_mib << 20) {
        rh_fail(error, RH_ERROR_LIMIT, _("A part of the file is larger than the limit of %u MiB."),
                limit_mib);
        return NULL;
    }
    import->unpacked += size;
    if (import->unpacked > (guint64)RH_MAX_ARCHIVE_GIB << 30) {
        rh_fail(error, RH_ERROR_LIMIT, _("The profile is larger than the limit of %d GiB."),
                RH_MAX_ARCHIVE_GIB);
        return NULL;
    }

    g_autoptr(GString) body = g_string_set_size(g_string_new(NULL), size);

    if (read_exactly(import, body->str, body->len))
        return g_steal_pointer(&body);
    refuse_damaged(error);
    return NULL;
}

static gboolean read_ledger(Import *import, guint64 size, GError **error)
{
    GString *text = read_body(import, size, RH_MAX_LEDGER_MIB, error);
    g_autoptr(RhLedger) ledger = text ? rh_ledger_parse(text) : NULL;

    if (!ledger)
        return FALSE;
    if (ledger->damaged > 0)
        return rh_fail(error, RH_ERROR_INVALID, _("Line %u of the results in the file is damaged."),
                       ledger->first_damaged);
    rh_ledger_merge(import->ledger, ledger);
    return TRUE;
}

static Copy *add_copy(Import *import, const char *identity, const char *path)
{
    GPtrArray *kin = g_hash_table_lookup(import->by_identity, identity);
    Copy *copy = g_new0(Copy, 1);

    if (!kin) {
        kin = g_ptr_array_new();
        g_hash_table_insert(import->by_identity, g_strdup(identity), kin);
    }
    copy->path = g_strdup(path);
    copy->is_new = path == NULL;
    g_strlcpy(copy->name, identity, sizeof copy->name);
    g_ptr_array_add(kin, copy);
    g_ptr_array_add(import->copies, copy);
    return copy;
}

/* `text` and `identity` stay NULL for a file that is no game. One that cannot be read fails the
 * import, which might otherwise add that game a second time. */
static gboolean read_own_game(const char *path, GString **text, char **identity, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GString) bytes = rh_file_read(path, RH_MAX_LOG_BYTES >> 20, &failure);

    if (rh_file_is_disk_fault(failure)) {
        g_autofree char *name = g_filename_display_basename(path);

        g_set_error(error, failure->domain, failure->code,
                    _("The saved game “%1$s” could not be read. %2$s"), name, failure->message);
        return FALSE;
    }
    *identity = bytes ? rh_archive_identify(bytes) : NULL;
    *text = *identity ? g_steal_pointer(&bytes) : NULL;
    return TRUE;
}

static gboolean index_own_games(Import *import, GError **error)
{
    g_autoptr(GPtrArray) paths = rh_archive_list_games(import->games_folder);

    import->by_identity =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *identity = NULL;
        g_autoptr(GString) text = NULL;

        if (!read_own_game(paths->pdata[i], &text, &identity, error))
            return FALSE;
        if (text)
            add_copy(import, identity, paths->pdata[i]);
    }
    return TRUE;
}

static gboolean stage(Import *import, Copy *copy, const GString *text, GError **error)
{
    if (!import->staging) {
        g_autofree char *folder = g_build_filename(import->games_folder, ".import-XXXXXX", NULL);

        if (!rh_file_succeeded(rh_disk_make_folder(import->games_folder), error))
            return FALSE;
        if (!g_mkdtemp(folder))
            return rh_file_fail(errno, error);
        import->staging = g_steal_pointer(&folder);
    }
    if (!copy->staged) {
        g_autofree char *wanted = g_build_filename(import->staging, copy->name, NULL);

        copy->staged = rh_file_find_free_path(wanted);
    }
    return g_file_set_contents_full(copy->staged, text->str, (gssize)text->len,
                                    G_FILE_SET_CONTENTS_NONE, 0600, error);
}

static gboolean merge_game(Import *import, const char *identity, const GString *text,
                           GError **error)
{
    const GPtrArray *kin = g_hash_table_lookup(import->by_identity, identity);
    Copy *behind = NULL;

    for (guint i = 0; kin && i < kin->len; i++) {
        Copy *copy = kin->pdata[i];
        g_autofree char *unused = NULL;
        g_autoptr(GString) own = NULL;

        if (!read_own_game(copy->staged ? copy->staged : copy->path, &own, &unused, error))
            return FALSE;
        if (!own || memcmp(own->str, text->str, MIN(own->len, text->len)) != 0)
            continue;
        if (own->len >= text->len)
            return TRUE;
        behind = copy;
    }
    return stage(import, behind ? behind : add_copy(import, identity, NULL), text, error);
}

static gboolean read_game(Import *import, guint64 size, GError **error)
{
    g_autoptr(GString) text = read_body(import, size, RH_MAX_LOG_BYTES >> 20, error);
    g_autofree char *identity = text ? rh_archive_identify(text) : NULL;

    if (!text)
        return FALSE;
    if (!identity)
        return rh_fail(error, RH_ERROR_INVALID, _("One of the games in the file is not a game."));
    return (import->by_identity || index_own_games(import, error)) &&
           merge_game(import, identity, text, error);
}

static gboolean read_parts(Import *import, GError **error)
{
    guint64 number = 0;
    g_autofree char *magic = read_heading(import, &number);
    char beyond = 0;

    if (g_strcmp0(magic, RH_ARCHIVE_MAGIC) != 0)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("This is not a profile that was exported from Roundhouse."));
    if (number > RH_ARCHIVE_VERSION)
        return rh_fail(error, RH_ERROR_NEWER,
                       _("This profile comes from a newer Roundhouse. Update Roundhouse to import "
                         "it."));
    while (TRUE) {
        g_autofree char *kind = read_heading(import, &number);
        const gboolean is_game = g_strcmp0(kind, "game") == 0;

        /* Reading to the very end is what checks gzip's checksum. */
        if (g_strcmp0(kind, "end") == 0 &&
            g_input_stream_read(import->in, &beyond, 1, NULL, NULL) == 0)
            return TRUE;
        if (!is_game && g_strcmp0(kind, "ledger") != 0)
            return refuse_damaged(error);
        if (!(is_game ? read_game : read_ledger)(import, number, error))
            return FALSE;
    }
}

/* All at once, after the last write, which lets the disk take many files in one go. */
static gboolean sync_staged_games(Import *import, GError **error)
{
    for (guint i = 0; i < import->copies->len; i++) {
        const Copy *copy = import->copies->pdata[i];

        if (copy->staged && !rh_file_succeeded(rh_disk_sync_file(copy->staged), error))
            return FALSE;
    }
    return TRUE;
}

/* The staging folder has its name in the games folder too. */
static gboolean sync_games_folder(Import *import, GError **error)
{
    return !import->staging || rh_file_succeeded(rh_disk_sync_name(import->staging), error);
}

static gboolean place_new_games(Import *import, GError **error)
{
    for (guint i = 0; i < import->copies->len; i++) {
        Copy *copy = import->copies->pdata[i];

        if (!copy->is_new)
            continue;

        g_autofree char *wanted =
            g_strconcat(import->games_folder, "/imported-", copy->name, RH_FILE_SUFFIX, NULL);
        g_autofree char *path = rh_file_find_free_path(wanted);
        const int failure = rh_disk_move(copy->staged, path);

        if (failure != 0)
            return rh_file_fail(failure, error);
        copy->path = g_steal_pointer(&path);
    }
    return TRUE;
}

static void take_back_new_games(Import *import)
{
    for (guint i = 0; i < import->copies->len; i++) {
        const Copy *copy = import->copies->pdata[i];

        if (copy->is_new && copy->path)
            g_unlink(copy->path);
    }
}

/* Last, since it cannot be taken back. A game whose file will not be replaced stays as it was. */
static guint bring_games_on(Import *import)
{
    guint changed = 0;

    for (guint i = 0; i < import->copies->len; i++) {
        const Copy *copy = import->copies->pdata[i];

        changed += copy->is_new || (copy->staged && g_rename(copy->staged, copy->path) == 0);
    }
    sync_games_folder(import, NULL);
    return changed;
}

RhLedger *rh_archive_import(const char *path, const RhLedger *known, const char *ledger_path,
                            const char *games_folder, RhTransfer *transfer, GError **error)
{
    g_autoptr(GInputStream) raw = rh_file_open(path, error);

    if (!raw)
        return NULL;

    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_auto(Import) import = {
        .in = g_converter_input_stream_new(raw, G_CONVERTER(gzip)),
        .games_folder = games_folder,
        .copies = g_ptr_array_new_with_free_func(free_copy),
        .ledger = rh_ledger_new(),
    };

    if (!read_parts(&import, error) || !sync_staged_games(&import, error))
        return NULL;

    g_autoptr(RhLedger) fresh = rh_ledger_without(import.ledger, known);

    if (!place_new_games(&import, error) || !sync_games_folder(&import, error) ||
        !rh_ledger_append_to(fresh, ledger_path, error)) {
        take_back_new_games(&import);
        return NULL;
    }
    *transfer = (RhTransfer){rh_ledger_count(fresh, RH_ENTRY_RESULT), bring_games_on(&import)};
    return g_steal_pointer(&fresh);
}
