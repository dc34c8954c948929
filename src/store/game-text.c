#include "store/game-text.h"

#include "engine/language.h"
#include "store/files.h"
#include "store/format/header.h"

#include <errno.h>

enum { MAX_LOG_MIB = RH_MAX_LOG_BYTES >> 20 };

/* Nothing that a player or a file can word goes into a file name. */
static char *make_stem(const RhGameData *data)
{
    g_autofree char *date = g_date_time_format(data->started, "%Y-%m-%d-%H%M%S");

    return g_strdup_printf("%s-%s", data->tree.setup->game->id, date);
}

RhGameText *rh_game_text_new(const RhGameData *data, GError **error)
{
    const RhGame *const games[] = {data->tree.setup->game, NULL};
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *header = rh_header_format(data, id);
    g_autofree char *read_id = NULL;
    g_autoptr(GError) fault = NULL;
    g_autoptr(RhGameData) read = rh_header_parse(header, strlen(header), games, &read_id, &fault);

    if (!read) {
        rh_fail(error, fault->code, _("A game with this content could not be saved. %s"),
                fault->message);
        return NULL;
    }

    RhGameText *self = g_new0(RhGameText, 1);

    self->text = g_string_append_c(g_string_new(header), '\n');
    self->header_length = strlen(header);
    self->id = g_steal_pointer(&id);
    self->stem = make_stem(data);
    self->unsaved = TRUE;
    return self;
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

RhGameText *rh_game_text_open(const char *path, const RhGame *const *games, RhReading *reading,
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

    RhGameText *self = g_new(RhGameText, 1);

    *self = (RhGameText){
        .text = g_steal_pointer(&text),
        .header_start = reading->header_start,
        .header_length = reading->header_length,
        .id = g_steal_pointer(&reading->id),
        .stem = make_stem(reading->data),
        .path = g_canonicalize_filename(path, NULL),
        .seen = seen,
        .written = reading->sound_length,
        .untouchable = decoded || reading->report.damage || !S_ISREG(seen.st_mode),
    };
    return self;
}

void rh_game_text_let_go(RhGameText *self)
{
    g_clear_pointer(&self->file, rh_locked_file_close);
    self->unsaved = FALSE;
}

void rh_game_text_free(RhGameText *self)
{
    rh_game_text_let_go(self);
    g_string_free(self->text, TRUE);
    g_free(self->id);
    g_free(self->stem);
    g_free(self->folder);
    g_free(self->path);
    g_free(self);
}

gboolean rh_game_text_add(RhGameText *self, const GString *lines, gsize reserve)
{
    if (self->text->len + lines->len + reserve > RH_MAX_LOG_BYTES)
        return FALSE;
    g_string_append_len(self->text, lines->str, (gssize)lines->len);
    self->unsaved = TRUE;
    return TRUE;
}

static gboolean is_same(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_mtim.tv_sec == b->st_mtim.tv_sec && a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

gboolean rh_game_text_is_current(const RhGameText *self)
{
    struct stat now;

    return stat(self->path, &now) == 0 && is_same(&now, &self->seen);
}

/* A backup or sync tool may touch or replace the file without changing what it says. */
static gboolean says_the_same(const RhGameText *self, const struct stat *now)
{
    if ((gsize)now->st_size != self->written)
        return FALSE;

    g_autoptr(GString) text = rh_file_read(self->path, MAX_LOG_MIB, NULL);

    return text && text->len == self->written && memcmp(text->str, self->text->str, text->len) == 0;
}

static gboolean refuse_changed(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                        _("The game is in use in another window or program."));
    return FALSE;
}

gboolean rh_game_text_claim(RhGameText *self, GError **error)
{
    struct stat now;
    int failure = 0;

    if (self->untouchable)
        return rh_fail(
            error, RH_ERROR_INVALID,
            _("The file is damaged or was saved in another form, so it is left as it is."));
    if (self->file && rh_game_text_is_current(self))
        return TRUE;

    g_clear_pointer(&self->file, rh_locked_file_close);
    self->file = rh_locked_file_open(self->path, &failure);
    if (!self->file)
        return failure == EWOULDBLOCK ? refuse_changed(error) : rh_file_fail(failure, error);
    rh_locked_file_stat(self->file, &now);
    if (!is_same(&now, &self->seen) && !says_the_same(self, &now)) {
        g_clear_pointer(&self->file, rh_locked_file_close);
        return refuse_changed(error);
    }
    self->seen = now;
    return TRUE;
}

static void note_saved(RhGameText *self)
{
    rh_locked_file_stat(self->file, &self->seen);
    self->written = self->text->len;
    self->unsaved = FALSE;
}

static gboolean append(RhGameText *self, GError **error)
{
    const int failure = rh_locked_file_extend(self->file, self->text, self->written);

    if (failure != 0) {
        rh_locked_file_stat(self->file, &self->seen);
        return rh_file_fail(failure, error);
    }
    note_saved(self);
    return TRUE;
}

/* The text with a new id, or NULL in the rare case that this would pass a limit. */
static GString *text_with_id(const RhGameText *self, const char *id, gsize *header_length)
{
    const gsize end = self->header_start + self->header_length;
    g_autofree char *header =
        rh_header_with_id(self->text->str + self->header_start, self->header_length, id);

    if (!header || strlen(header) + self->text->len - end > RH_MAX_LOG_BYTES)
        return NULL;
    *header_length = strlen(header);
    return g_string_append(g_string_new(header), self->text->str + end);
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

gboolean rh_game_text_save_as(RhGameText *self, const char *path, GError **error)
{
    g_autofree char *target = g_canonicalize_filename(path, NULL);
    const gboolean is_copy = self->path && !g_str_equal(self->path, target);
    g_autofree char *id = is_copy ? g_uuid_string_random() : NULL;
    gsize header_length = 0;
    g_autoptr(GString) copy = is_copy ? text_with_id(self, id, &header_length) : NULL;
    int failure = 0;
    RhLockedFile *file = write_new_file(target, copy ? copy : self->text, &failure);

    if (!file)
        return rh_file_fail(failure, error);
    if (copy) {
        g_string_free(self->text, TRUE);
        g_free(self->id);
        self->text = g_steal_pointer(&copy);
        self->id = g_steal_pointer(&id);
        self->header_start = 0;
        self->header_length = header_length;
    }
    rh_game_text_let_go(self);
    g_free(self->path);
    self->path = g_steal_pointer(&target);
    self->file = file;
    self->untouchable = FALSE;
    note_saved(self);
    return TRUE;
}

static gboolean save_elsewhere(RhGameText *self, GError **error)
{
    g_autofree char *wanted = NULL;

    if (self->folder) {
        if (g_mkdir_with_parents(self->folder, 0700) != 0)
            return rh_file_fail(errno, error);
        wanted = g_strconcat(self->folder, "/", self->stem, RH_FILE_SUFFIX, NULL);
    }

    g_autofree char *path = rh_file_find_free_path(wanted ? wanted : self->path);

    return rh_game_text_save_as(self, path, error);
}

gboolean rh_game_text_save(RhGameText *self, GError **error)
{
    g_autoptr(GError) obstacle = NULL;

    if (!self->path)
        return !self->folder || save_elsewhere(self, error);
    if (rh_game_text_claim(self, &obstacle))
        return append(self, error);

    /* Until it is written somewhere, even a game that was saved a moment ago is only in memory. */
    self->unsaved = TRUE;
    if (g_error_matches(obstacle, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
        rh_game_text_save_as(self, self->path, NULL))
        return TRUE;
    return save_elsewhere(self, error);
}
