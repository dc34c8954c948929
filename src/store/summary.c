#include "log/clock.h"
#include "log/head.h"
#include "log/keeper.h"
#include "store/game-file-private.h"
#include "store/summary-private.h"

struct _RhSummary {
    GObject parent_instance;
    GVariant *variant; /* holds the strings of `info` */
    RhSummaryInfo info;
    gint64 stamp;
    const RhGame *const *games;
};

G_DEFINE_FINAL_TYPE(RhSummary, rh_summary, G_TYPE_OBJECT)

static void rh_summary_finalize(GObject *object)
{
    g_variant_unref(RH_SUMMARY(object)->variant);
    G_OBJECT_CLASS(rh_summary_parent_class)->finalize(object);
}

static void rh_summary_class_init(RhSummaryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_summary_finalize;
}

static void rh_summary_init(RhSummary *self)
{
}

gint64 rh_summary_stamp_file(const RhFileStamp *file)
{
    return (gint64)((guint64)file->changed_ns + file->size * 1000003 + file->inode);
}

RhSummary *rh_summary_from_variant(GVariant *variant, const RhGame *const *games)
{
    g_autoptr(RhSummary) self = g_object_new(RH_TYPE_SUMMARY, NULL);
    RhSummaryInfo *info = &self->info;
    g_autoptr(GVariant) scores = NULL;
    const char *game = NULL;
    guint status = 0;
    gsize seats = 0;

    self->variant = g_variant_ref_sink(variant);
    self->games = games;
    /* Serialised first, because that moves the strings. */
    g_variant_get_data(variant);
    g_variant_get(variant, "(^&ay&s&s&s&s&s&s&s&s&sxxtuuuuuuiibbb@aix)", &info->path, &info->id,
                  &game, &info->level, &info->options, &info->profile, &info->title, &info->moment,
                  &info->result, &info->damage, &info->started, &info->played, &info->seed, &status,
                  &info->actions, &info->seconds, &info->undos, &info->hints,
                  &info->outcome.winners, &info->seat, &info->level_cost, &info->won,
                  &info->starred, &info->has_seed, &scores, &self->stamp);
    while (*games && !g_str_equal((*games)->id, game))
        games++;

    const gint32 *values = g_variant_get_fixed_array(scores, &seats, sizeof(gint32));

    if (status > RH_STATUS_UNREADABLE || (status == RH_STATUS_UNREADABLE) != !*games ||
        seats > RH_MAX_SEATS || info->seat < 0 || info->seat >= RH_MAX_SEATS)
        return NULL;
    info->game = *games;
    info->status = status;
    info->outcome.over = status == RH_STATUS_OVER;
    info->outcome.seats = (int)seats;
    for (gsize seat = 0; seat < seats; seat++)
        info->outcome.scores[seat] = values[seat];
    return g_steal_pointer(&self);
}

static GVariant *text_variant(const char *text)
{
    return g_variant_new_take_string(g_utf8_make_valid(text ? text : "", -1));
}

static RhSummary *from_info(const RhSummaryInfo *info, const RhGame *const *games, gint64 stamp)
{
    GVariant *scores = g_variant_new_fixed_array(G_VARIANT_TYPE_INT32, info->outcome.scores,
                                                 (gsize)info->outcome.seats, sizeof(gint32));

    return rh_summary_from_variant(
        g_variant_new(
            "(^ay@s@s@s@s@s@s@s@s@sxxtuuuuuuiibbb@aix)", info->path, text_variant(info->id),
            text_variant(info->game ? info->game->id : NULL), text_variant(info->level),
            text_variant(info->options), text_variant(info->profile), text_variant(info->title),
            text_variant(info->moment), text_variant(info->result), text_variant(info->damage),
            info->started, info->played, info->seed, info->status, info->actions, info->seconds,
            info->undos, info->hints, info->outcome.winners, info->seat, info->level_cost,
            info->won, info->starred, info->has_seed, scores, stamp),
        games);
}

static char *format_options(const RhOptions *options)
{
    GString *words = g_string_new(NULL);

    for (int i = 0; options->table[i].key; i++) {
        g_autofree char *value = rh_options_format(options, i);

        if (value[0])
            g_string_append_printf(words, "%s%s=%s", words->len ? " " : "", options->table[i].key,
                                   value);
    }
    return g_string_free(words, FALSE);
}

RhSummary *rh_summary_new(RhDocument *document, const RhGame *const *games, gint64 stamp)
{
    const RhGameData *data = rh_document_get_data(document);
    const RhGameText *text = rh_game_file_get_text(rh_game_file_of(document));
    const RhSetup *setup = data->tree.setup;
    const RhBranch *main_line = rh_game_data_branch(data, RH_MAIN_LINE);
    const int person = rh_game_data_first_person(data);
    g_autoptr(RhState) state = rh_tree_state_after(&data->tree, main_line->head);
    g_autoptr(RhState) view = rh_game_view(setup->game, state, MAX(person, 0));
    g_autofree char *options = format_options(&setup->options);
    g_autofree char *moment = rh_game_moment(setup->game, view);
    RhRemark result = {0};
    RhSummaryInfo info = {
        .path = text->path,
        .id = text->id,
        .game = setup->game,
        .level = rh_options_level(&setup->options),
        .options = options,
        .profile = data->profile,
        .title = data->title,
        .moment = moment,
        .result = result.title,
        .damage =
            text->untouchable ? rh_game_file_get_report(rh_game_file_of(document))->damage : NULL,
        .seed = setup->seed,
        .has_seed = rh_setup_has_seed(setup),
        .started = g_date_time_to_unix(data->started),
        .played = data->played_at * 1000,
        .status = main_line->given_up ? RH_STATUS_GIVEN_UP : RH_STATUS_UNFINISHED,
        .outcome = rh_document_get_main_outcome(document),
        .seat = MAX(person, 0),
        .starred = data->starred,
        .actions = rh_tree_node(&data->tree, main_line->head)->played.number,
        .seconds = rh_clock_get_seconds(rh_document_clock(document)),
        .undos = data->undos,
        .hints = data->hints,
    };

    info.level_cost = (int)rh_game_level_cost(setup->game, view, info.seat).value;
    if (info.outcome.over) {
        info.status = RH_STATUS_OVER;
        info.won = (info.outcome.winners >> info.seat & 1) != 0;
        setup->game->wording->result(view, &data->audience, &result);
    }
    return from_info(&info, games, stamp);
}

RhSummary *rh_summary_read(const char *path, const RhFileStamp *file, const RhGame *const *games)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RhDocument) document = rh_store_open(path, games, &error);

    if (document)
        return rh_summary_new(document, games, rh_summary_stamp_file(file));

    const RhSummaryInfo info = {
        .path = path,
        .damage = error->message,
        .started = file->modified_ns / 1000 / G_USEC_PER_SEC,
        .played = file->modified_ns / 1000,
        .status = RH_STATUS_UNREADABLE,
        .level_cost = -1,
    };

    /* A fault of the disk, or another program's lock, may pass with no change to the file. */
    return from_info(&info, games, error->domain == G_IO_ERROR ? 0 : rh_summary_stamp_file(file));
}

const RhSummaryInfo *rh_summary_get_info(RhSummary *self)
{
    return &self->info;
}

GVariant *rh_summary_get_variant(RhSummary *self)
{
    return self->variant;
}

gint64 rh_summary_get_stamp(RhSummary *self)
{
    return self->stamp;
}

static void opened_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GTask) task = data;
    GError *error = NULL;
    g_autoptr(RhDocument) document = rh_store_open_finish(result, &error);

    if (document)
        g_task_return_pointer(task,
                              rh_position_new(rh_document_get_setup(document),
                                              rh_head_get_state(rh_document_head(document))),
                              (GDestroyNotify)rh_position_unref);
    else
        g_task_return_error(task, error);
}

void rh_summary_load_end_async(RhSummary *self, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
    rh_store_open_async(self->info.path, self->games, cancellable, opened_cb,
                        g_task_new(self, cancellable, callback, data));
}

RhPosition *rh_summary_load_end_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
