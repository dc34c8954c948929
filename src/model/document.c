/* The object: its life, properties and signals, and what it has on show. */
#include "model/document-private.h"

enum {
    PROP_CAN_UNDO = 1,
    PROP_CAN_REDO,
    PROP_FINISHED,
    PROP_TRYING,
    PROP_STARRED,
    PROP_CURSOR,
    PROP_SHOWN,
    PROP_TITLE,
    PROP_PATH,
    PROP_SAVE_ERROR,
    N_PROPS,
};

G_STATIC_ASSERT(N_PROPS - 1 == RH_DOCUMENT_PROPERTY_COUNT);

static GParamSpec *properties[N_PROPS];
static guint signals[RH_NEWS_PLAYED + 1];

G_DEFINE_FINAL_TYPE(RhDocument, rh_document, G_TYPE_OBJECT)

static void rh_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    RhDocument *self = RH_DOCUMENT(object);

    switch (id) {
    case PROP_CAN_UNDO:
        g_value_set_boolean(value, rh_document_can_undo(self));
        break;
    case PROP_CAN_REDO:
        g_value_set_boolean(value, rh_document_can_redo(self));
        break;
    case PROP_FINISHED:
        g_value_set_boolean(value, rh_document_is_finished(self));
        break;
    case PROP_TRYING:
        g_value_set_boolean(value, self->trying != RH_MAIN_LINE);
        break;
    case PROP_STARRED:
        g_value_set_boolean(value, self->history->starred);
        break;
    case PROP_CURSOR:
        g_value_set_uint(value, self->cursor);
        break;
    case PROP_SHOWN:
        g_value_set_uint(value, rh_document_get_shown(self));
        break;
    case PROP_TITLE:
        g_value_set_string(value, self->history->title);
        break;
    case PROP_PATH:
        g_value_set_string(value, self->journal->path);
        break;
    case PROP_SAVE_ERROR:
        g_value_set_string(value, self->save_error);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void rh_document_dispose(GObject *object)
{
    RhDocument *self = RH_DOCUMENT(object);

    /* Nobody is to hear from a document that is going. */
    g_signal_handlers_destroy(self);
    rh_document_flush(self, NULL);
    g_clear_handle_id(&self->retry_source, g_source_remove);
    G_OBJECT_CLASS(rh_document_parent_class)->dispose(object);
}

static void rh_document_finalize(GObject *object)
{
    RhDocument *self = RH_DOCUMENT(object);

    for (guint i = 0; i < RH_DOCUMENT_PROPERTY_COUNT; i++)
        g_value_unset(&self->announced[i]);
    g_object_unref(self->log);
    g_object_unref(self->engine);
    rh_journal_free(self->journal);
    rh_history_unref(self->history);
    g_free((char *)self->report.damage);
    g_free(self->save_error);
    g_array_unref(self->news);
    G_OBJECT_CLASS(rh_document_parent_class)->finalize(object);
}

static void rh_document_class_init(RhDocumentClass *class)
{
    static const char *const names[N_PROPS] = {
        NULL,     "can-undo", "can-redo", "finished", "trying",     "starred",
        "cursor", "shown",    "title",    "path",     "save-error",
    };
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = rh_document_get_property;
    object_class->dispose = rh_document_dispose;
    object_class->finalize = rh_document_finalize;

    for (guint id = PROP_CAN_UNDO; id <= PROP_STARRED; id++)
        properties[id] = g_param_spec_boolean(names[id], NULL, NULL, FALSE, flags);
    for (guint id = PROP_CURSOR; id <= PROP_SHOWN; id++)
        properties[id] = g_param_spec_uint(names[id], NULL, NULL, 0, G_MAXUINT, 0, flags);
    for (guint id = PROP_TITLE; id <= PROP_SAVE_ERROR; id++)
        properties[id] = g_param_spec_string(names[id], NULL, NULL, NULL, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    signals[RH_NEWS_CHANGED] = g_signal_new("changed", RH_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 0);
    signals[RH_NEWS_JUMPED] = g_signal_new("jumped", RH_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 0);
    signals[RH_NEWS_PLAYED] = g_signal_new("played", RH_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void rh_document_init(RhDocument *self)
{
    self->news = g_array_new(FALSE, FALSE, sizeof(RhNews));
    for (guint id = 1; id < N_PROPS; id++)
        g_value_init(&self->announced[id - 1], properties[id]->value_type);
}

void rh_document_notify(RhDocument *self)
{
    g_object_freeze_notify(G_OBJECT(self));
    for (guint id = 1; id < N_PROPS; id++) {
        g_auto(GValue) now = G_VALUE_INIT;

        g_value_init(&now, properties[id]->value_type);
        rh_document_get_property(G_OBJECT(self), id, &now, properties[id]);
        if (g_param_values_cmp(properties[id], &now, &self->announced[id - 1]) != 0) {
            g_value_copy(&now, &self->announced[id - 1]);
            g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
        }
    }
    g_object_thaw_notify(G_OBJECT(self));
}

void rh_document_announce(RhDocument *self, RhNews news)
{
    g_array_append_val(self->news, news);
    /* A handler is playing on. The rest must hear of the earlier events first. */
    if (self->news->len > 1)
        return;

    g_object_ref(self);
    for (guint i = 0; i < self->news->len; i++) {
        news = g_array_index(self->news, RhNews, i);
        if (news.kind != RH_NEWS_CHANGED)
            g_signal_emit(self, signals[news.kind], 0, news.first, news.count);
        rh_document_notify(self);
        g_signal_emit(self, signals[RH_NEWS_CHANGED], 0);
    }
    g_array_set_size(self->news, 0);
    g_object_unref(self);
}

RhDocument *rh_document_assemble(RhHistory *history, RhJournal *journal)
{
    const guint head = rh_history_track(history, RH_MAIN_LINE)->head;
    g_autoptr(RhState) state = rh_tree_state_after(&history->tree, head);
    RhDocument *self = g_object_new(RH_TYPE_DOCUMENT, NULL);

    self->history = history;
    self->journal = journal;
    self->engine = rh_engine_new(history->tree.setup, state);
    self->log = rh_event_log_new(history, head);
    self->cursor = rh_event_log_get_length(self->log);
    self->report.rules_version = history->rules_version;
    rh_document_notify(self);
    return self;
}

static RhDocument *start_game(RhSetup *setup, const RhSeat *seats, const char *profile,
                              const char *occasion, GError **error)
{
    g_autoptr(GArray) events = rh_events_new(setup->game);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    g_free(rh_setup_start(setup, events));

    g_autoptr(RhHistory) history = rh_history_new(setup, events, seats, profile, now);

    history->occasion = rh_record_clean_name(occasion);

    RhJournal *journal = rh_journal_new(history, error);

    return journal ? rh_document_assemble(g_steal_pointer(&history), journal) : NULL;
}

RhDocument *rh_document_new(RhSetup *setup, const RhSeat *seats, const char *profile,
                            GError **error)
{
    return rh_document_new_for(setup, seats, profile, NULL, error);
}

RhDocument *rh_document_new_for(RhSetup *setup, const RhSeat *seats, const char *profile,
                                const char *occasion, GError **error)
{
    for (int seat = 0; seats && seat < rh_options_seats(&setup->options); seat++) {
        const char *bot = seats[seat].bot;

        if (bot && !g_str_equal(bot, RH_OUTSIDE_BOT) && !rh_bot_find(setup->game, bot, error))
            return NULL;
    }
    return start_game(setup, seats, profile, occasion, error);
}

RhDocument *rh_document_restart(RhDocument *self, GError **error)
{
    const RhHistory *history = self->history;
    RhDocument *fresh =
        start_game(history->tree.setup, history->seats, history->profile, history->occasion, error);

    if (fresh && self->journal->folder)
        rh_document_save_in(fresh, self->journal->folder);
    return fresh;
}

RhSetup *rh_document_get_setup(RhDocument *self)
{
    return self->history->tree.setup;
}

const RhGame *rh_document_get_game(RhDocument *self)
{
    return self->history->tree.setup->game;
}

RhEngine *rh_document_get_engine(RhDocument *self)
{
    return self->engine;
}

RhEventLog *rh_document_get_log(RhDocument *self)
{
    return self->log;
}

const char *rh_document_get_id(RhDocument *self)
{
    return self->journal->id;
}

const char *rh_document_get_profile(RhDocument *self)
{
    return self->history->profile;
}

const char *rh_document_get_occasion(RhDocument *self)
{
    return self->history->occasion;
}

GDateTime *rh_document_get_started(RhDocument *self)
{
    return self->history->started;
}

int rh_document_get_seat_count(RhDocument *self)
{
    return self->history->seat_count;
}

const RhSeat *rh_document_get_seat(RhDocument *self, int seat)
{
    g_return_val_if_fail(seat >= 0 && seat < self->history->seat_count, NULL);
    return &self->history->seats[seat];
}

const RhBot *rh_document_get_bot(RhDocument *self, int seat)
{
    const RhGame *game = rh_document_get_game(self);

    if (seat < 0 || seat >= self->history->seat_count || !self->history->seats[seat].bot)
        return NULL;

    const RhBot *const *bot = game->bots;

    while (bot[1] && g_ascii_strcasecmp((*bot)->name, self->history->seats[seat].bot) != 0)
        bot++;
    return *bot;
}

const RhAudience *rh_document_get_audience(RhDocument *self)
{
    return &self->history->audience;
}

int rh_document_get_viewer(RhDocument *self)
{
    const RhHistory *history = self->history;
    const int first = rh_history_first_person(history);
    const int to_act = rh_engine_to_act(self->engine);

    if (first == RH_NO_SEAT || first == history->audience.you)
        return first;
    if (to_act != RH_NO_SEAT && !rh_document_get_bot(self, to_act))
        return to_act;
    for (guint id = rh_history_track(history, self->trying)->head; id != 0;) {
        const RhNode *node = rh_tree_node(&history->tree, id);

        if (!rh_document_get_bot(self, node->record.seat))
            return node->record.seat;
        id = node->parent;
    }
    return first;
}

void rh_document_show_node(RhDocument *self, guint id, gboolean cursor_to_end)
{
    const RhTree *tree = &self->history->tree;
    const guint old = rh_event_log_get_node(self->log, rh_event_log_get_action_count(self->log));
    const guint shared = rh_tree_end(tree, rh_tree_fork(tree, old, id));

    self->cursor = cursor_to_end ? rh_tree_end(tree, id) : MIN(self->cursor, shared);
    rh_event_log_show(self->log, id);
}

guint rh_document_get_cursor(RhDocument *self)
{
    return self->cursor;
}

void rh_document_set_cursor(RhDocument *self, guint position)
{
    self->cursor = MIN(position, rh_event_log_get_length(self->log));
    rh_document_notify(self);
}

RhLine *rh_document_copy_line(RhDocument *self, guint variation)
{
    g_return_val_if_fail(variation < self->history->tracks->len, NULL);
    return rh_tree_copy_line(&self->history->tree,
                             rh_history_track(self->history, variation)->head);
}
