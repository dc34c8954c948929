#include "engine/language.h"
#include "log/head.h"
#include "log/variations.h"
#include "progress/counting.h"
#include "progress/news.h"
#include "progress/profile-private.h"
#include "store/files.h"

enum { RETRY_SECONDS = 5 };

static guint changed_signal;
static guint earned_signal;

G_DEFINE_FINAL_TYPE(RhProfile, rh_profile, G_TYPE_OBJECT)

RhProfile *rh_profile_new(const RhGame *const *games, RhLibrary *library)
{
    RhProfile *self = g_object_new(RH_TYPE_PROFILE, NULL);
    g_autofree char *folder = g_path_get_dirname(rh_library_get_folder(library));

    self->games = games;
    self->library = g_object_ref(library);
    self->id_path = g_build_filename(folder, "profile-id", NULL);
    self->ledger_path = g_build_filename(folder, "ledger.jsonl", NULL);
    g_signal_connect_object(library, "notify::loading", G_CALLBACK(rh_profile_catch_up), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const char *rh_profile_get_id(RhProfile *self)
{
    if (self->id)
        return self->id;

    g_autoptr(GError) error = NULL;

    self->id = rh_file_read_content(self->id_path, &error);
    if (self->id && g_uuid_string_is_valid(g_strstrip(self->id)))
        return self->id;
    g_free(self->id);
    self->id = g_uuid_string_random();
    /* If this is not kept, the next run has another id, and the ledger names both as the player's.
     */
    if (!rh_file_is_disk_fault(error))
        rh_file_keep(self->id_path, self->id, NULL);
    return self->id;
}

gboolean rh_profile_owns(RhProfile *self, const char *profile, const char *key)
{
    const RhLedger *ledger = self->standing->ledger;

    if (!profile || !*profile)
        return rh_ledger_find(ledger, RH_ENTRY_ADOPTED, key) != NULL;
    return g_str_equal(profile, rh_profile_get_id(self)) ||
           rh_ledger_find(ledger, RH_ENTRY_PROFILE, profile);
}

static gboolean retry_cb(gpointer data);

static void save(RhProfile *self)
{
    g_autoptr(GError) error = NULL;

    g_clear_pointer(&self->save_error, g_free);
    g_clear_handle_id(&self->retry_source, g_source_remove);
    if (rh_ledger_append_unsynced(self->unsaved, self->ledger_path, &error)) {
        rh_ledger_free(self->unsaved);
        self->unsaved = rh_ledger_new();
    } else {
        self->save_error = g_strdup(error->message);
        self->retry_source = g_timeout_add_seconds(RETRY_SECONDS, retry_cb, self);
    }
}

static gboolean retry_cb(gpointer data)
{
    RhProfile *self = data;

    self->retry_source = 0;
    save(self);
    if (!self->save_error)
        g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

/* Returns the standing that it replaces. */
static RhStanding *add_entries(RhProfile *self, const RhLedger *entries)
{
    RhStanding *before = self->standing;
    g_autoptr(RhLedger) ledger = rh_ledger_copy(before->ledger);

    rh_ledger_merge(ledger, entries);
    self->standing = rh_standing_new(ledger, self->games);
    return before;
}

void rh_profile_absorb(RhProfile *self, const RhLedger *entries)
{
    g_autoptr(RhStanding) before = add_entries(self, entries);

    g_signal_emit(self, changed_signal, 0);
}

void rh_profile_record(RhProfile *self, GString *lines, gboolean announce)
{
    g_autoptr(RhLedger) entries = rh_ledger_parse(lines);
    g_autoptr(RhStanding) before = add_entries(self, entries);
    GString *streak_lines = g_string_new(NULL);

    rh_standing_write_streaks(self->standing, streak_lines);

    g_autoptr(RhLedger) streaks = rh_ledger_parse(streak_lines);

    if (streaks->entries->len > 0)
        rh_standing_free(add_entries(self, streaks));
    rh_ledger_merge(self->unsaved, entries);
    rh_ledger_merge(self->unsaved, streaks);
    save(self);

    g_autoptr(GArray) news = announce ? rh_news_between(before, self->standing) : NULL;

    g_signal_emit(self, changed_signal, 0);
    if (news && news->len > 0)
        g_signal_emit(self, earned_signal, 0, news);
}

static gboolean has_note(const RhLedger *ledger, const RhEntry *note)
{
    for (guint i = 0; i < ledger->entries->len; i++) {
        const RhEntry *entry = rh_ledger_entry(ledger, i);

        if (entry->kind == note->kind && g_str_equal(entry->id, note->id) &&
            (note->kind != RH_ENTRY_DRILL || entry->value == note->value))
            return TRUE;
    }
    return FALSE;
}

void rh_profile_note(RhProfile *self, RhDocument *document, RhEntryKind kind, int value)
{
    const RhGameKey key = rh_game_key_of(document);
    const RhLedger *ledger = self->standing ? self->standing->ledger : NULL;
    const RhEntry *result = ledger ? rh_ledger_find(ledger, RH_ENTRY_RESULT, key.text) : NULL;
    RhEntry note = rh_entry_now(kind, key.text, NULL);

    note.value = value;
    if (!result || (kind == RH_ENTRY_RESCUE && rh_result_won(&result->result)) ||
        has_note(ledger, &note))
        return;

    GString *lines = g_string_new(NULL);

    rh_entry_write(&note, lines);
    rh_profile_record(self, lines, TRUE);
}

static void count(RhProfile *self, RhDocument *document)
{
    const RhSetup *setup = rh_document_get_setup(document);
    const RhLedger *ledger = self->standing->ledger;
    const RhGameKey key = rh_game_key_of(document);
    g_autofree char *level_key = rh_level_key(setup->game, rh_options_level(&setup->options));
    g_autoptr(GString) lines = g_string_new(NULL);

    if (!rh_ledger_find(ledger, level_key ? RH_ENTRY_LEVEL : RH_ENTRY_RESULT,
                        level_key ? level_key : key.text) &&
        rh_profile_owns(self, rh_document_get_profile(document), key.text) &&
        rh_count_game(document, lines))
        rh_profile_record(self, g_steal_pointer(&lines), TRUE);
}

static void finished_cb(RhProfile *self, GParamSpec *property, RhDocument *document)
{
    const int seat = rh_player_seat(document);

    if (!rh_head_is_finished(rh_document_head(document)) || seat == RH_NO_SEAT)
        return;
    if (!self->standing) {
        g_ptr_array_add(self->waiting, g_object_ref(document));
        rh_profile_load(self);
    } else if (!rh_document_get_trying(document)) {
        count(self, document);
    }
}

static void played_cb(RhProfile *self, guint first, guint events, RhDocument *document)
{
    const int seat = rh_player_seat(document);

    if (rh_document_get_trying(document) && seat != RH_NO_SEAT &&
        rh_head_get_outcome(rh_document_head(document)).winners >> seat & 1)
        rh_profile_note(self, document, RH_ENTRY_RESCUE, 0);
}

void rh_profile_watch(RhProfile *self, RhDocument *document)
{
    g_signal_handlers_disconnect_by_data(document, self);
    g_signal_connect_object(document, "notify::finished", G_CALLBACK(finished_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "played", G_CALLBACK(played_cb), self, G_CONNECT_SWAPPED);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const RhProfile *self = source;
    GError *error = NULL;
    g_autoptr(RhLedger) ledger = rh_ledger_read(self->ledger_path, &error);

    if (ledger)
        g_task_return_pointer(task, rh_standing_new(ledger, self->games),
                              (GDestroyNotify)rh_standing_free);
    else
        g_task_return_error(task, error);
}

static void read_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    RhProfile *self = RH_PROFILE(source);
    g_autoptr(GError) error = NULL;

    self->standing = g_task_propagate_pointer(G_TASK(result), &error);
    if (!self->standing) {
        g_autoptr(RhLedger) empty = rh_ledger_new();

        self->standing = rh_standing_new(empty, self->games);
        self->read_error = g_strdup(error->message);
    }
    g_signal_emit(self, changed_signal, 0);
    for (guint i = 0; i < self->waiting->len; i++)
        count(self, self->waiting->pdata[i]);
    g_ptr_array_set_size(self->waiting, 0);
    rh_profile_catch_up(self);
}

void rh_profile_load(RhProfile *self)
{
    if (self->load_begun)
        return;

    g_autoptr(GTask) task = g_task_new(self, NULL, read_cb, NULL);

    self->load_begun = TRUE;
    g_task_run_in_thread(task, read_in_thread);
    if (!rh_library_is_loading(self->library))
        rh_library_load(self->library);
}

const RhStanding *rh_profile_get_standing(RhProfile *self)
{
    return self->standing;
}

char *rh_profile_describe_trouble(RhProfile *self)
{
    const guint damaged = self->standing ? self->standing->ledger->damaged : 0;

    if (self->read_error)
        return g_strdup_printf(_("Your earlier results could not be read. %s"), self->read_error);
    if (self->save_error)
        return g_strdup_printf(_("Your latest results could not be saved yet. %s"),
                               self->save_error);
    if (damaged == 0)
        return NULL;
    return g_strdup_printf(ngettext("%u damaged line of your results was passed over.",
                                    "%u damaged lines of your results were passed over.", damaged),
                           damaged);
}

RhSummary *rh_profile_find_game(RhProfile *self, const RhEntry *result)
{
    GListModel *list = G_LIST_MODEL(self->library);

    for (guint i = 0; i < g_list_model_get_n_items(list); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(list, i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->game && info->started == result->result.started &&
            info->seed == (guint64)result->result.seed && g_str_equal(info->game->id, result->game))
            return summary;
    }
    return NULL;
}

static void rh_profile_finalize(GObject *object)
{
    RhProfile *self = RH_PROFILE(object);

    g_clear_handle_id(&self->retry_source, g_source_remove);
    rh_ledger_append_to(self->unsaved, self->ledger_path, NULL);
    rh_ledger_free(self->unsaved);
    g_clear_pointer(&self->standing, rh_standing_free);
    g_ptr_array_unref(self->waiting);
    g_object_unref(self->library);
    g_free(self->id_path);
    g_free(self->ledger_path);
    g_free(self->id);
    g_free(self->read_error);
    g_free(self->save_error);
    G_OBJECT_CLASS(rh_profile_parent_class)->finalize(object);
}

static void rh_profile_class_init(RhProfileClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_profile_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    earned_signal = g_signal_new("earned", RH_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void rh_profile_init(RhProfile *self)
{
    self->waiting = g_ptr_array_new_with_free_func(g_object_unref);
    self->unsaved = rh_ledger_new();
}
