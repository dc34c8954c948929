#include "progress/intake.h"

#include "platform/locked-file.h"
#include "store/files.h"
#include "store/format/format.h"

#include <errno.h>
#include <glib/gstdio.h>

enum { NAME_DIGITS = 16 };

/* A copy of a game that the folder has, or will have. */
typedef struct {
    char *path;   /* NULL for a new game until it is put there */
    char *staged; /* its new text, or NULL */
    char name[NAME_DIGITS + 1];
    RhMerge merge; /* what the folder gains by it */
} Copy;

struct RhIntake {
    char *folder;
    char *staging;
    gboolean has_staging; /* which is made when it is first needed */
    gboolean finished;
    GPtrArray *copies; /* Copy */
    GHashTable *by_id; /* GPtrArray of the same */
};

static gboolean needs_own_file(const Copy *copy)
{
    return copy->merge == RH_MERGE_NEW || copy->merge == RH_MERGE_PARTS;
}

static void free_copy(gpointer data)
{
    Copy *copy = data;

    if (copy->staged)
        g_unlink(copy->staged);
    g_free(copy->staged);
    g_free(copy->path);
    g_free(copy);
}

RhIntake *rh_intake_new(const char *folder, const char *staging_prefix)
{
    const RhIntake intake = {
        .folder = g_strdup(folder),
        .staging = g_strconcat(folder, "/", staging_prefix, "XXXXXX", NULL),
        .copies = g_ptr_array_new_with_free_func(free_copy),
        .by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                       (GDestroyNotify)g_ptr_array_unref),
    };

    return g_memdup2(&intake, sizeof intake);
}

void rh_intake_free(RhIntake *self)
{
    for (guint i = 0; !self->finished && i < self->copies->len; i++) {
        const Copy *copy = self->copies->pdata[i];

        if (needs_own_file(copy) && copy->path)
            g_unlink(copy->path);
    }
    g_hash_table_unref(self->by_id);
    g_ptr_array_unref(self->copies);
    if (self->has_staging)
        g_rmdir(self->staging);
    g_free(self->staging);
    g_free(self->folder);
    g_free(self);
}

static Copy *add_copy(RhIntake *self, const RhDigest *id, RhMerge merge)
{
    GPtrArray *kin = g_hash_table_lookup(self->by_id, id->text);
    Copy *copy = g_new0(Copy, 1);

    if (!kin) {
        kin = g_ptr_array_new();
        g_hash_table_insert(self->by_id, g_strdup(id->text), kin);
    }
    copy->merge = merge;
    g_strlcpy(copy->name, id->text, sizeof copy->name);
    g_ptr_array_add(kin, copy);
    g_ptr_array_add(self->copies, copy);
    return copy;
}

void rh_intake_know(RhIntake *self, const RhDigest *id, const char *path)
{
    const GPtrArray *kin = g_hash_table_lookup(self->by_id, id->text);

    for (guint i = 0; kin && i < kin->len; i++) {
        if (g_strcmp0(((const Copy *)kin->pdata[i])->path, path) == 0)
            return;
    }
    add_copy(self, id, RH_MERGE_KNOWN)->path = g_strdup(path);
}

static gboolean stage(RhIntake *self, Copy *copy, const GString *text, GError **error)
{
    if (!self->has_staging) {
        if (!rh_file_succeeded(rh_disk_make_folder(self->folder), error))
            return FALSE;
        if (!g_mkdtemp(self->staging))
            return rh_file_fail(errno, error);
        self->has_staging = TRUE;
    }
    if (!copy->staged) {
        g_autofree char *wanted = g_build_filename(self->staging, copy->name, NULL);

        copy->staged = rh_file_find_free_path(wanted);
    }
    copy->merge = MIN(copy->merge, RH_MERGE_GOES_ON);
    return g_file_set_contents_full(copy->staged, text->str, (gssize)text->len,
                                    G_FILE_SET_CONTENTS_NONE, 0600, error);
}

gboolean rh_intake_add(RhIntake *self, const RhDigest *id, const GString *text, GError **error)
{
    const GPtrArray *kin = g_hash_table_lookup(self->by_id, id->text);
    RhMerge merge = RH_MERGE_NEW;
    Copy *met = NULL;

    for (guint i = 0; kin && i < kin->len; i++) {
        Copy *copy = kin->pdata[i];
        g_autoptr(GString) own = NULL;
        RhDigest unused;

        if (!rh_copy_read(copy->staged ? copy->staged : copy->path, &own, &unused, error))
            return FALSE;
        if (own && rh_merge_weigh(&merge, own, text))
            met = copy;
    }
    return merge == RH_MERGE_KNOWN ||
           stage(self, met && merge == RH_MERGE_GOES_ON ? met : add_copy(self, id, merge), text,
                 error);
}

/* The staging folder has its name in the games folder too. */
static gboolean sync_folder(RhIntake *self, GError **error)
{
    return !self->has_staging || rh_file_succeeded(rh_disk_sync_name(self->staging), error);
}

static gboolean place(RhIntake *self, Copy *copy, GError **error)
{
    g_autofree char *wanted =
        g_strconcat(self->folder, "/imported-", copy->name, RH_FILE_SUFFIX, NULL);
    g_autofree char *path = rh_file_find_free_path(wanted);

    if (!rh_file_succeeded(rh_disk_move(copy->staged, path), error))
        return FALSE;
    copy->path = g_steal_pointer(&path);
    return TRUE;
}

gboolean rh_intake_place_new(RhIntake *self, GError **error)
{
    /* All at once, after the last write, which lets the disk take many files in one go. */
    for (guint i = 0; i < self->copies->len; i++) {
        const Copy *copy = self->copies->pdata[i];

        if (copy->staged && !rh_file_succeeded(rh_disk_sync_file(copy->staged), error))
            return FALSE;
    }
    for (guint i = 0; i < self->copies->len; i++) {
        if (needs_own_file(self->copies->pdata[i]) && !place(self, self->copies->pdata[i], error))
            return FALSE;
    }
    return sync_folder(self, error);
}

/* Whether nothing has been played in the file since the two were compared. */
static gboolean is_still_behind(const Copy *copy)
{
    g_autoptr(GString) own = NULL;
    g_autoptr(GString) staged = NULL;
    RhMerge merge = RH_MERGE_NEW;
    RhDigest unused;

    rh_copy_read(copy->path, &own, &unused, NULL);
    rh_copy_read(copy->staged, &staged, &unused, NULL);
    return own && staged && rh_merge_weigh(&merge, own, staged) && merge == RH_MERGE_GOES_ON;
}

static gboolean bring_on(const Copy *copy, RhIntakeManner manner)
{
    int failure = 0;
    g_autoptr(RhLockedFile) lock =
        manner == RH_INTAKE_SPARE_OPEN ? rh_locked_file_open(copy->path, &failure) : NULL;

    return failure != EWOULDBLOCK && is_still_behind(copy) &&
           g_rename(copy->staged, copy->path) == 0;
}

GArray *rh_intake_finish(RhIntake *self, RhIntakeManner manner)
{
    GArray *arrivals = g_array_new(FALSE, FALSE, sizeof(RhArrival));

    self->finished = TRUE;
    for (guint i = 0; i < self->copies->len; i++) {
        const Copy *copy = self->copies->pdata[i];

        if (!copy->staged)
            continue;

        const RhArrival arrival = {copy->path, copy->merge,
                                   needs_own_file(copy) || bring_on(copy, manner)};

        g_array_append_val(arrivals, arrival);
    }
    sync_folder(self, NULL);
    return arrivals;
}
