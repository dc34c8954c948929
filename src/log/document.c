/* The object: its life, its facts, and how a change is made and announced. */
#include "log/document-private.h"

enum { PROP_FINISHED = 1, PROP_TRYING, PROP_CURSOR, N_PROPS };

G_STATIC_ASSERT(N_PROPS - 1 == RH_DOCUMENT_PROPERTY_COUNT);

static GParamSpec *properties[N_PROPS];
static guint signals[RH_ANNOUNCE_PLAYED + 1];

G_DEFINE_FINAL_TYPE(RhDocument, rh_document, G_TYPE_OBJECT)

gboolean rh_document_is_finished(RhDocument *self)
{
    return rh_game_data_branch(self->data, self->head.branch)->given_up ||
           rh_game_outcome(rh_document_get_game(self), self->head.state).over;
}

static void rh_document_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    RhDocument *self = RH_DOCUMENT(object);

    if (id == PROP_FINISHED)
        g_value_set_boolean(value, rh_document_is_finished(self));
    else if (id == PROP_TRYING)
        g_value_set_boolean(value, self->head.branch != RH_MAIN_LINE);
    else
        g_value_set_uint(value, self->cursor.position);
}

static void rh_document_dispose(GObject *object)
{
    RhDocument *self = RH_DOCUMENT(object);

    /* Nobody is to hear from a document that is going. */
    g_signal_handlers_destroy(self);
    if (self->keeper)
        self->keeper_funcs->close(self->keeper);
    self->keeper = NULL;
    G_OBJECT_CLASS(rh_document_parent_class)->dispose(object);
}

static void rh_document_finalize(GObject *object)
{
    RhDocument *self = RH_DOCUMENT(object);

    for (guint i = 0; i < RH_DOCUMENT_PROPERTY_COUNT; i++)
        g_value_unset(&self->announced[i]);
    g_object_unref(self->cursor.log);
    g_free(self->head.state);
    rh_game_data_unref(self->data);
    g_array_unref(self->news);
    G_OBJECT_CLASS(rh_document_parent_class)->finalize(object);
}

static void rh_document_class_init(RhDocumentClass *class)
{
    const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->get_property = rh_document_get_property;
    object_class->dispose = rh_document_dispose;
    object_class->finalize = rh_document_finalize;

    properties[PROP_FINISHED] = g_param_spec_boolean("finished", NULL, NULL, FALSE, flags);
    properties[PROP_TRYING] = g_param_spec_boolean("trying", NULL, NULL, FALSE, flags);
    properties[PROP_CURSOR] = g_param_spec_uint("cursor", NULL, NULL, 0, G_MAXUINT, 0, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);

    signals[RH_ANNOUNCE_CHANGED] = g_signal_new("changed", RH_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                                NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[RH_ANNOUNCE_JUMPED] = g_signal_new("jumped", RH_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                               NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[RH_ANNOUNCE_PLAYED] =
        g_signal_new("played", RH_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
}

static void rh_document_init(RhDocument *self)
{
    self->news = g_array_new(FALSE, FALSE, sizeof(RhAnnouncement));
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

void rh_document_announce(RhDocument *self, RhAnnouncement news)
{
    g_array_append_val(self->news, news);
    /* A handler is playing on. The rest must hear of the earlier events first. */
    if (self->news->len > 1)
        return;

    g_object_ref(self);
    for (guint i = 0; i < self->news->len; i++) {
        news = g_array_index(self->news, RhAnnouncement, i);
        if (news.kind != RH_ANNOUNCE_CHANGED)
            g_signal_emit(self, signals[news.kind], 0, news.first, news.count);
        rh_document_notify(self);
        g_signal_emit(self, signals[RH_ANNOUNCE_CHANGED], 0);
    }
    g_array_set_size(self->news, 0);
    g_object_unref(self);
}

gboolean rh_document_commit(RhDocument *self, const RhChange *changes, guint count, RhRefusal *why)
{
    if (self->keeper && !self->keeper_funcs->accept(self->keeper, changes, count, why))
        return FALSE;
    for (guint i = 0; i < count; i++) {
        rh_game_data_apply(self->data, &changes[i]);
        self->clock.unrecorded_us -= (gint64)changes[i].ms * 1000;
    }
    if (self->keeper)
        self->keeper_funcs->commit(self->keeper);
    return TRUE;
}

void rh_document_amend(RhDocument *self, const RhChange *change)
{
    if (rh_document_commit(self, change, 1, NULL))
        rh_document_announce(self, (RhAnnouncement){.kind = RH_ANNOUNCE_CHANGED});
}

static void clear_rehearsed(gpointer data)
{
    RhChange *change = data;

    g_free((char *)change->text);
    g_array_unref(change->events);
}

GArray *rh_document_rehearse(RhDocument *self, guint id, const RhAction *actions, guint count,
                             RhRefusal *why)
{
    const RhGame *game = rh_document_get_game(self);
    g_autoptr(RhState) state = rh_tree_state_after(&self->data->tree, id);
    g_autoptr(GArray) changes = g_array_sized_new(FALSE, FALSE, sizeof(RhChange), count);

    g_array_set_clear_func(changes, clear_rehearsed);
    for (guint i = 0; i < count; i++) {
        if (!game->check(state, &actions[i], why))
            return NULL;

        const RhChange change = {
            .type = RH_CHANGE_ACTION,
            .seat = (guint)game->to_act(state),
            .action = actions[i],
            .text = rh_game_format_action(game, state, &actions[i]),
            .events = rh_events_new(game),
        };

        game->apply(state, &actions[i], change.events);
        game->advance(state, change.events);
        g_array_append_val(changes, change);
    }
    return g_steal_pointer(&changes);
}

RhDocument *rh_document_from_data(RhGameData *data)
{
    const guint head = rh_game_data_branch(data, RH_MAIN_LINE)->head;
    RhDocument *self = g_object_new(RH_TYPE_DOCUMENT, NULL);

    self->data = data;
    self->head = (RhHead){self, .state = rh_tree_state_after(&data->tree, head)};
    self->cursor =
        (RhCursor){self, rh_event_log_new(data, head), .position = rh_tree_end(&data->tree, head)};
    self->clock = (RhClock){self};
    rh_document_notify(self);
    return self;
}

RhDocument *rh_document_new(RhSetup *setup, const RhSeat *seats, const char *profile,
                            const char *occasion, GError **error)
{
    for (int seat = 0; seats && seat < rh_options_seats(&setup->options); seat++) {
        const char *bot = seats[seat].bot;

        if (bot && !g_str_equal(bot, RH_OUTSIDE_BOT) && !rh_bot_find(setup->game, bot, error))
            return NULL;
    }

    g_autoptr(GArray) events = rh_events_new(setup->game);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();

    g_free(rh_setup_start(setup, events));

    RhGameData *data = rh_game_data_new(setup, events, seats, profile, now);

    data->occasion = rh_clean_name(occasion);
    return rh_document_from_data(data);
}

const RhGameData *rh_document_get_data(RhDocument *self)
{
    return self->data;
}

void rh_document_set_keeper(RhDocument *self, const RhKeeperFuncs *funcs, gpointer keeper)
{
    g_return_if_fail(!self->keeper);
    self->keeper_funcs = funcs;
    self->keeper = keeper;
}

gpointer rh_document_get_keeper(RhDocument *self)
{
    return self->keeper;
}

RhSetup *rh_document_get_setup(RhDocument *self)
{
    return self->data->tree.setup;
}

const RhGame *rh_document_get_game(RhDocument *self)
{
    return self->data->tree.setup->game;
}

const char *rh_document_get_profile(RhDocument *self)
{
    return self->data->profile;
}

const char *rh_document_get_occasion(RhDocument *self)
{
    return self->data->occasion;
}

GDateTime *rh_document_get_started(RhDocument *self)
{
    return self->data->started;
}

int rh_document_get_seat_count(RhDocument *self)
{
    return self->data->seat_count;
}

const RhBot *rh_document_get_bot(RhDocument *self, int seat)
{
    return rh_game_data_bot(self->data, seat);
}

const RhAudience *rh_document_get_audience(RhDocument *self)
{
    return &self->data->audience;
}

RhLine *rh_document_copy_line(RhDocument *self, guint variation)
{
    const RhTree *tree = &self->data->tree;

    if (variation == RH_PREVIEW_LINE)
        return self->cursor.preview_start && self->cursor.preview_start < tree->nodes->len
                   ? rh_tree_copy_line(tree, tree->nodes->len - 1)
                   : NULL;
    g_return_val_if_fail(variation < self->data->branches->len, NULL);

    const RhBranch *branch = rh_game_data_branch(self->data, variation);
    RhLine *line = rh_tree_copy_line(tree, branch->head);

    line->given_up = branch->given_up;
    return line;
}

gboolean rh_document_is_main_finished(RhDocument *self)
{
    return rh_game_data_is_finished(self->data, RH_MAIN_LINE);
}

RhOutcome rh_document_get_main_outcome(RhDocument *self)
{
    const RhGame *game = rh_document_get_game(self);
    const guint head = rh_game_data_branch(self->data, RH_MAIN_LINE)->head;
    g_autoptr(RhState) state = rh_tree_state_after(&self->data->tree, head);
    RhOutcome outcome = rh_game_outcome(game, state);
    /* The action that ends a game has recorded all its time. */
    const guint seconds = (guint)MIN(self->data->ms / 1000, G_MAXINT);

    for (int seat = 0; outcome.over && game->time_bonus && seat < outcome.seats; seat++)
        outcome.scores[seat] += game->time_bonus(state, seat, seconds);
    return outcome;
}
