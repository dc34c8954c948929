#include "model/journal.h"

#include "model/files.h"
#include "model/header.h"

#include <errno.h>
#include <glib/gi18n.h>

enum { MAX_LOG_MIB = RH_MAX_LOG_BYTES >> 20 };

/* Nothing that a player or a file can word goes into a file name. */
static char *make_stem(const RhHistory *history)
{
    g_autofree char *date = g_date_time_format(history->started, "%Y-%m-%d-%H%M%S");

    return g_strdup_printf("%s-%s", history->tree.setup->game->id, date);
}

RhJournal *rh_journal_new(const RhHistory *history, GError **error)
{
    const RhGame *const games[] = {history->tree.setup->game, NULL};
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *header = rh_header_format(history, id);
    g_autofree char *read_id = NULL;
    g_autoptr(GError) fault = NULL;
    g_autoptr(RhHistory) read = rh_header_parse(header, strlen(header), games, &read_id, &fault);

    if (!read) {
        rh_fail(error, fault->code, _("A game with this content could not be saved. %s"),
                fault->message);
        return NULL;
    }

    RhJournal *journal = g_new0(RhJournal, 1);

    journal->text = g_string_append_c(g_string_new(header), '\n');
    journal->header_length = strlen(header);
    journal->id = g_steal_pointer(&id);
    journal->stem = make_stem(history);
    journal->unsaved = TRUE;
    return journal;
}

/* Mends lines that end in carriage returns alone, and says whether there were any. */
static gboolean convert_line_ends(GString *text)
{
    if (memchr(text->str, '\n', text->len) || !memchr(text->str, '\r', text->len))
        return FALSE;
    g_strdelimit(text->str, "\r", '\n');
    return TRUE;
}

/* `decoded` says that an editor has saved it in a form that cannot be appended to. */
static GString *read_text(const char *path, gboolean *decoded, GError **error)
{
    GString *text = rh_file_read(path, MAX_LOG_MIB, error);

    if (!text)
        return NULL;
    if (!g_str_has_prefix(text->str, "\xff\xfe") && !g_str_has_prefix(text->str, "\xfe\xff")) {
        *decoded = convert_line_ends(text);
        return text;
    }

    g_autofree char *plain = rh_text_decode(text->str, text->len, error);

    g_string_free(text, TRUE);
    *decoded = TRUE;
    return plain ? g_string_new(plain) : NULL;
}

RhJournal *rh_journal_open(const char *path, const RhGame *const *games, RhReading *reading,
                           GError **error)
{
    struct stat seen;
    gboolean decoded = FALSE;

    if (stat(path, &seen) != 0) {
        rh_file_fail(errno, error);
        return NULL;
    }

    g_autoptr(GString) text = read_text(path, &decoded, error);

    if (!text || !rh_reader_read(text->str, text->len, games, reading, error))
        return NULL;
    g_string_truncate(text, reading->sound_length);
    if (text->str[text->len - 1] != '\n')
        g_string_append_c(text, '\n');

    RhJournal *journal = g_new(RhJournal, 1);

    *journal = (RhJournal){
        .text = g_steal_pointer(&text),
        .header_start = reading->header_start,
        .header_length = reading->header_length,
        .id = g_steal_pointer(&reading->id),
        .stem = make_stem(reading->history),
        .path = g_canonicalize_filename(path, NULL),
        .seen = seen,
        .written = reading->sound_length,
        .untouchable = decoded || reading->report.damage || !S_ISREG(seen.st_mode),
    };
    return journal;
}

void rh_journal_let_go(RhJournal *journal)
{
    g_clear_pointer(&journal->file, rh_locked_file_close);
    journal->unsaved = FALSE;
}

void rh_journal_free(RhJournal *journal)
{
    rh_journal_let_go(journal);
    g_string_free(journal->text, TRUE);
    g_free(journal->id);
    g_free(journal->stem);
    g_free(journal->folder);
    g_free(journal->path);
    g_free(journal);
}

gboolean rh_journal_add(RhJournal *journal, const GString *lines, gsize reserve)
{
    if (journal->text->len + lines->len + reserve > RH_MAX_LOG_BYTES)
        return FALSE;
    g_string_append_len(journal->text, lines->str, (gssize)lines->len);
    journal->unsaved = TRUE;
    return TRUE;
}

static gboolean is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

gboolean rh_journal_is_current(const RhJournal *journal)
{
    struct stat now;

    return stat(journal->path, &now) == 0 && is_same(&now, &journal->seen);
}

/* A backup or sync tool may touch or replace the file without changing what it says. */
static gboolean says_the_same(const RhJournal *journal, const struct stat *now)
{
    if ((gsize)now->st_size != journal->written)
        return FALSE;

    g_autoptr(GString) text = rh_file_read(journal->path, MAX_LOG_MIB, NULL);

    return text && text->len == journal->written &&
           memcmp(text->str, journal->text->str, text->len) == 0;
}

static gboolean refuse_changed(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                        _("The game is in use in another window or program."));
    return FALSE;
}

gboolean rh_journal_claim(RhJournal *journal, GError **error)
{
    struct stat now;
    int failure = 0;

    if (journal->untouchable)
        return rh_fail(
            error, RH_ERROR_INVALID,
            _("The file is damaged or was saved in another form, so it is left as it is."));
    if (journal->file && rh_journal_is_current(journal))
        return TRUE;

    g_clear_pointer(&journal->file, rh_locked_file_close);
    journal->file = rh_locked_file_open(journal->path, &failure);
    if (!journal->file)
        return failure == EWOULDBLOCK ? refuse_changed(error) : rh_file_fail(failure, error);
    rh_locked_file_stat(journal->file, &now);
    if (!is_same(&now, &journal->seen) && !says_the_same(journal, &now)) {
        g_clear_pointer(&journal->file, rh_locked_file_close);
        return refuse_changed(error);
    }
    journal->seen = now;
    return TRUE;
}

static void note_saved(RhJournal *journal)
{
    rh_locked_file_stat(journal->file, &journal->seen);
    journal->written = journal->text->len;
    journal->unsaved = FALSE;
}

static gboolean append(RhJournal *journal, GError **error)
{
    const int failure = rh_locked_file_extend(journal->file, journal->text, journal->written);

    if (failure != 0) {
        rh_locked_file_stat(journal->file, &journal->seen);
        return rh_file_fail(failure, error);
    }
    note_saved(journal);
    return TRUE;
}

/* The text with a new id, or NULL in the rare case that this would pass a limit. */
static GString *text_with_id(const RhJournal *journal, const char *id, gsize *header_length)
{
    const gsize end = journal->header_start + journal->header_length;
    g_autofree char *header =
        rh_header_with_id(journal->text->str + journal->header_start, journal->header_length, id);

    if (!header || strlen(header) + journal->text->len - end > RH_MAX_LOG_BYTES)
        return NULL;
    *header_length = strlen(header);
    return g_string_append(g_string_new(header), journal->text->str + end);
}

/* An empty file, such as mktemp makes, holds nothing to destroy. */
static RhLockedFile *fill_empty_file(const char *path, const GString *text, int *failure)
{
    RhLockedFile *file = rh_locked_file_open(path, failure);
    struct stat status;

    if (!file)
        return NULL;
    rh_locked_file_stat(file, &status);
    *failure = status.st_size == 0 ? rh_locked_file_extend(file, text, 0) : EEXIST;
    if (*failure != 0)
        g_clear_pointer(&file, rh_locked_file_close);
    return file;
}

static RhLockedFile *write_new_file(const char *path, const GString *text, int *failure)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return rh_locked_file_create(path, text, failure);
    if (S_ISREG(status.st_mode) && status.st_size == 0)
        return fill_empty_file(path, text, failure);
    *failure = S_ISDIR(status.st_mode) ? EISDIR : EEXIST;
    return NULL;
}

gboolean rh_journal_save_as(RhJournal *journal, const char *path, GError **error)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL);
    const gboolean is_copy = journal->path && !g_str_equal(journal->path, target);
    g_autofree char *id = is_copy ? g_uuid_string_random() : NULL;
    gsize header_length = 0;
    g_autoptr(GString) copy = is_copy ? text_with_id(journal, id, &header_length) : NULL;
    int failure = 0;
    RhLockedFile *file = write_new_file(target, copy ? copy : journal->text, &failure);

    if (!file)
        return rh_file_fail(failure, error);
    if (copy) {
        g_string_free(journal->text, TRUE);
        g_free(journal->id);
        journal->text = g_steal_pointer(&copy);
        journal->id = g_steal_pointer(&id);
        journal->header_start = 0;
        journal->header_length = header_length;
    }
    rh_journal_let_go(journal);
    g_free(journal->path);
    journal->path = g_steal_pointer(&target);
    journal->file = file;
    journal->untouchable = FALSE;
    note_saved(journal);
    return TRUE;
}

static gboolean save_elsewhere(RhJournal *journal, GError **error)
{
    g_autofree char *wanted = NULL;

    if (journal->folder) {
        if (g_mkdir_with_parents(journal->folder, 0700) != 0)
            return rh_file_fail(errno, error);
        wanted = g_strconcat(journal->folder, "/", journal->stem, RH_FILE_SUFFIX, NULL);
    }

    g_autofree char *path = rh_file_find_free_path(wanted ? wanted : journal->path);

    return rh_journal_save_as(journal, path, error);
}

gboolean rh_journal_save(RhJournal *journal, GError **error)
{
    g_autoptr(GError) obstacle = NULL;

    if (!journal->path)
        return !journal->folder || save_elsewhere(journal, error);
    if (rh_journal_claim(journal, &obstacle))
        return append(journal, error);

    /* Until it is written somewhere, even a game that was saved a moment ago is only in memory. */
    journal->unsaved = TRUE;
    if (g_error_matches(obstacle, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
        rh_journal_save_as(journal, journal->path, NULL))
        return TRUE;
    return save_elsewhere(journal, error);
}
