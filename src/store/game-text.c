#include "store/game-text.h"

#include "engine/json.h"
#include "engine/language.h"
#include "store/files.h"
#include "store/format/header.h"
#include "store/format/record.h"

#include <errno.h>

enum {
    MAX_LOG_MIB = RH_MAX_LOG_BYTES >> 20,
    /* Actions stop this far short of the limit, so that a full game can still be given up. */
    RESERVE_BYTES = 64 << 10,
    /* And all else this far, so that giving up always fits. */
    GIVE_UP_BYTES = 256,
    /* An action's events may take this share of what is left, so that great ones do not soon fill
     * the file. No ordinary action is longer than the least room. */
    ROOM_SHARE = RH_MAX_LOG_BYTES / RH_JSON_MAX_BYTES,
    LEAST_ROOM = 32 << 10,
};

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
    self->offsets = rh_offsets_start(data->started);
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

RhGameText *rh_game_text_parse(GString *taken, const RhGame *const *games, RhReading *reading,
                               GError **error)
{
    g_autoptr(GString) text = taken;

    if (!rh_reader_read(text->str, text->len, games, reading, error))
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
        .offsets = reading->offsets,
        .stem = make_stem(reading->data),
    };
    return self;
}

RhGameText *rh_game_text_open(const char *path, const RhGame *const *games, RhReading *reading,
                              GError **error)
{
    RhFileStamp seen;
    gboolean decoded = FALSE;

    /* Before reading, so that a change in between is noticed. Reading reports any failure. */
    rh_disk_stamp(path, &seen);

    GString *text = read_text(path, &decoded, error);
    RhGameText *self = text ? rh_game_text_parse(text, games, reading, error) : NULL;

    if (!self)
        return NULL;
    self->path = g_canonicalize_filename(path, NULL);
    self->seen = seen;
    self->written = reading->sound_length;
    self->untouchable = decoded || reading->report.damage || seen.kind != RH_FILE_ORDINARY;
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
    rh_offsets_clear(&self->offsets);
    g_free(self->stem);
    g_free(self->folder);
    g_free(self->path);
    g_free(self->copied_because);
    g_free(self);
}

/* `size` is that of the text so far. */
static char *format_record(const RhGameText *self, const RhSetup *setup, const RhChange *change,
                           gsize size)
{
    const gsize left = RH_MAX_LOG_BYTES - MIN(size, RH_MAX_LOG_BYTES);
    const int offset = change->at ? rh_local_offset_at(change->at) : self->offsets.at_start;

    return rh_record_format(change, setup, MAX(left / ROOM_SHARE, LEAST_ROOM),
                            offset == self->offsets.at_start ? NULL : &offset);
}

gboolean rh_game_text_add(RhGameText *self, const RhGameData *data, const RhChange *changes,
                          guint count, RhRefusal *why)
{
    const gsize reserve = changes->type == RH_CHANGE_ACTION    ? RESERVE_BYTES
                          : changes->type == RH_CHANGE_GIVE_UP ? 0
                                                               : GIVE_UP_BYTES;
    g_autoptr(GString) lines = g_string_new(NULL);
    guint64 events = data->tree.events->len;

    for (const RhChange *change = changes; change < changes + count; change++) {
        g_autofree char *line =
            format_record(self, data->tree.setup, change, self->text->len + lines->len);

        g_string_append_c(g_string_append(lines, line), '\n');
        events += change->type == RH_CHANGE_ACTION ? change->events->len : 0;
    }
    if (events > RH_MAX_EVENTS)
        return rh_refuse(why, RH_REFUSAL_LOG_FULL,
                         _("That would take this game past the limit of %d million events."),
                         RH_MAX_MILLIONS_OF_EVENTS);
    if (self->text->len + lines->len + reserve > RH_MAX_LOG_BYTES)
        return rh_refuse(why, RH_REFUSAL_LOG_FULL,
                         _("This game has reached the limit of 64 MiB, so it cannot go on."));
    for (const RhChange *change = changes; change < changes + count; change++) {
        if (change->at != 0)
            rh_offsets_note(&self->offsets, change->at, rh_local_offset_at(change->at));
    }
    g_string_append_len(self->text, lines->str, (gssize)lines->len);
    self->unsaved = TRUE;
    return TRUE;
}

gboolean rh_game_text_is_current(const RhGameText *self)
{
    RhFileStamp now;

    return rh_disk_stamp(self->path, &now) == 0 && rh_stamp_is_unchanged(&now, &self->seen);
}

typedef enum {
    CLAIM_GRANTED,
    CLAIM_GONE,    /* the file has been deleted */
    CLAIM_DENIED,  /* it is not this game's to write */
    CLAIM_UNKNOWN, /* the disk failed, and may recover */
} Claim;

static Claim deny_in_use(GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_BUSY,
                        _("The game is in use in another window or program."));
    return CLAIM_DENIED;
}

static Claim judge_failed_opening(int failure, GError **error)
{
    if (failure == EWOULDBLOCK)
        return deny_in_use(error);
    rh_file_fail(failure, error);
    if (failure == ENOENT)
        return CLAIM_GONE;
    return failure == EACCES || failure == EPERM || failure == EROFS || failure == EISDIR ||
                   failure == ENOTDIR
               ? CLAIM_DENIED
               : CLAIM_UNKNOWN;
}

static Claim claim(RhGameText *self, GError **error)
{
    int failure = 0;

    if (self->untouchable) {
        rh_fail(error, RH_ERROR_INVALID,
                _("The file is damaged or was saved in another form, so it is left as it is."));
        return CLAIM_DENIED;
    }
    if (self->file && rh_game_text_is_current(self))
        return CLAIM_GRANTED;
    g_clear_pointer(&self->file, rh_locked_file_close);

    g_autoptr(RhLockedFile) file = rh_locked_file_open(self->path, &failure);
    RhFileStamp now;

    if (!file)
        return judge_failed_opening(failure, error);
    failure = rh_locked_file_stamp(file, &now);

    gboolean same = rh_stamp_is_unchanged(&now, &self->seen);

    /* A backup or sync tool may touch or replace the file without changing what it says. */
    if (failure == 0 && !same)
        failure = rh_locked_file_compare(file, self->text->str, self->written, &same);
    if (!rh_file_succeeded(failure, error))
        return CLAIM_UNKNOWN;
    if (!same)
        return deny_in_use(error);
    self->file = g_steal_pointer(&file);
    self->seen = now;
    return CLAIM_GRANTED;
}

gboolean rh_game_text_claim(RhGameText *self, GError **error)
{
    return claim(self, error) == CLAIM_GRANTED;
}

static void note_saved(RhGameText *self)
{
    rh_locked_file_stamp(self->file, &self->seen);
    self->written = self->text->len;
    self->unsaved = FALSE;
}

static gboolean append(RhGameText *self, GError **error)
{
    const int failure = rh_locked_file_extend(self->file, self->text, self->written);

    if (failure != 0) {
        rh_locked_file_stamp(self->file, &self->seen);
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
    g_autoptr(RhLockedFile) file = rh_locked_file_open(path, failure);
    RhFileStamp stamp;

    if (!file)
        return NULL;
    *failure = rh_locked_file_stamp(file, &stamp);
    if (*failure == 0)
        *failure = stamp.size == 0 ? rh_locked_file_extend(file, text, 0) : EEXIST;
    return *failure == 0 ? g_steal_pointer(&file) : NULL;
}

static RhLockedFile *write_new_file(const char *path, const GString *text, int *failure)
{
    RhFileStamp stamp;

    if (rh_disk_stamp(path, &stamp) != 0)
        return rh_locked_file_create(path, text, failure);
    if (stamp.size == 0)
        return fill_empty_file(path, text, failure);
    *failure = EEXIST;
    return NULL;
}

gboolean rh_game_text_save_as(RhGameText *self, const char *path, GError **error)
{
    if (!rh_file_check_target(path, error))
        return FALSE;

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
        if (!rh_file_succeeded(rh_disk_make_folder(self->folder), error))
            return FALSE;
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

    const Claim answer = claim(self, &obstacle);

    if (answer == CLAIM_GRANTED)
        return append(self, error);

    /* Until it is written somewhere, even a game that was saved a moment ago is only in memory. */
    self->unsaved = TRUE;
    if (answer == CLAIM_UNKNOWN) {
        g_propagate_error(error, g_steal_pointer(&obstacle));
        return FALSE;
    }
    if (answer == CLAIM_GONE && rh_game_text_save_as(self, self->path, NULL))
        return TRUE;
    if (!save_elsewhere(self, error))
        return FALSE;
    g_free(self->copied_because);
    self->copied_because = g_strdup(obstacle->message);
    return TRUE;
}
