/* The whole file is read and checked, with its games set aside, before anything is put in place. */
#include "engine/language.h"
#include "progress/archive.h"
#include "progress/intake.h"
#include "store/files.h"
#include "store/game-file.h"

enum { LONGEST_HEADING = 64 };

typedef struct {
    GInputStream *in;
    guint64 unpacked;
    const char *games_folder;
    RhIntake *intake;
    gboolean knows_own_games;
    RhLedger *ledger;
} Import;

static void clear_import(Import *import)
{
    g_clear_object(&import->in);
    rh_intake_free(import->intake);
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

/* A file that cannot be read fails the import, which might otherwise add that game a second time.
 */
static gboolean index_own_games(Import *import, GError **error)
{
    g_autoptr(GPtrArray) paths = rh_archive_list_games(import->games_folder);

    import->knows_own_games = TRUE;
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GString) text = NULL;
        RhDigest id;

        if (!rh_copy_read(paths->pdata[i], &text, &id, error))
            return FALSE;
        if (text)
            rh_intake_know(import->intake, &id, paths->pdata[i]);
    }
    return TRUE;
}

static gboolean read_game(Import *import, guint64 size, GError **error)
{
    g_autoptr(GString) text = read_body(import, size, RH_MAX_LOG_BYTES >> 20, error);
    RhDigest id;

    if (!text)
        return FALSE;
    if (!rh_copy_identify(text, &id))
        return rh_fail(error, RH_ERROR_INVALID, _("One of the games in the file is not a game."));
    return (import->knows_own_games || index_own_games(import, error)) &&
           rh_intake_add(import->intake, &id, text, error);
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
        .intake = rh_intake_new(games_folder, ".import-"),
        .ledger = rh_ledger_new(),
    };

    if (!read_parts(&import, error) || !rh_intake_place_new(import.intake, error))
        return NULL;

    g_autoptr(RhLedger) fresh = rh_ledger_without(import.ledger, known);

    if (!rh_ledger_append_to(fresh, ledger_path, error))
        return NULL;

    g_autoptr(GArray) arrivals = rh_intake_finish(import.intake, RH_INTAKE_REPLACE_OPEN);

    *transfer = (RhTransfer){rh_ledger_count(fresh, RH_ENTRY_RESULT)};
    for (guint i = 0; i < arrivals->len; i++)
        transfer->games += g_array_index(arrivals, RhArrival, i).placed;
    return g_steal_pointer(&fresh);
}
