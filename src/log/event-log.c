#include "log/event-log-private.h"

/* How far into an action it pays to keep the state. */
enum { LONG_WALK_EVENTS = 64 };

struct _RhEventLog {
    GObject parent_instance;
    RhGameData *data;
    GArray *path; /* the node of each action on show, by its number */
    int viewer;
    /* The state last asked for. Going on from it keeps a walk through a great action linear. */
    RhState *latest;
    guint latest_position;
};

G_DEFINE_FINAL_TYPE(RhEventLog, rh_event_log, G_TYPE_OBJECT)

static const RhGame *game_of(RhEventLog *self)
{
    return self->data->tree.setup->game;
}

static const RhNode *node_of(RhEventLog *self, guint number)
{
    return rh_tree_node(&self->data->tree, rh_event_log_get_node(self, number));
}

static void rh_event_log_finalize(GObject *object)
{
    RhEventLog *self = RH_EVENT_LOG(object);

    g_array_unref(self->path);
    g_free(self->latest);
    rh_game_data_unref(self->data);
    G_OBJECT_CLASS(rh_event_log_parent_class)->finalize(object);
}

static void rh_event_log_class_init(RhEventLogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_event_log_finalize;
}

static void rh_event_log_init(RhEventLog *self)
{
    self->path = g_array_new(FALSE, TRUE, sizeof(guint));
    g_array_set_size(self->path, 1);
}

RhEventLog *rh_event_log_new(RhGameData *data, guint id)
{
    RhEventLog *self = g_object_new(RH_TYPE_EVENT_LOG, NULL);

    self->data = rh_game_data_ref(data);
    self->viewer = data->seat_count == 1 ? 0 : data->audience.you;
    rh_event_log_show(self, id);
    return self;
}

void rh_event_log_show(RhEventLog *self, guint id)
{
    const RhTree *tree = &self->data->tree;
    g_autoptr(RhState) outdated = g_steal_pointer(&self->latest);
    const guint fork = rh_tree_fork(tree, id, rh_event_log_get_node(self, self->path->len - 1));

    g_array_set_size(self->path, rh_tree_node(tree, id)->played.number + 1);
    for (guint at = id; at != fork; at = rh_tree_node(tree, at)->parent)
        g_array_index(self->path, guint, rh_tree_node(tree, at)->played.number) = at;
}

guint rh_event_log_get_node(RhEventLog *self, guint number)
{
    g_return_val_if_fail(number < self->path->len, 0);
    return g_array_index(self->path, guint, number);
}

int rh_event_log_get_viewer(RhEventLog *self)
{
    return self->viewer;
}

void rh_event_log_set_viewer(RhEventLog *self, int viewer)
{
    g_return_if_fail(viewer >= RH_ALL_SEEING && viewer < self->data->seat_count);
    self->viewer = viewer;
}

guint rh_event_log_get_length(RhEventLog *self)
{
    return rh_event_log_position_after(self, self->path->len - 1);
}

/* Where an event is in the tree's array. */
static guint place_of(RhEventLog *self, guint index)
{
    g_return_val_if_fail(index < rh_event_log_get_length(self), 0);

    const RhNode *node = node_of(self, rh_event_log_action_of(self, index));

    return node->stored_at + index - node->played.first_event;
}

const RhEvent *rh_event_log_get_event(RhEventLog *self, guint index)
{
    return rh_events_get(self->data->tree.events, place_of(self, index));
}

RhEventFlags rh_event_log_get_flags(RhEventLog *self, guint index)
{
    return rh_event_type(game_of(self), rh_event_log_get_event(self, index))->flags;
}

const char *rh_event_log_get_note(RhEventLog *self, guint index)
{
    return g_hash_table_lookup(self->data->notes, GUINT_TO_POINTER(place_of(self, index)));
}

const RhGame *rh_event_log_get_game(RhEventLog *self)
{
    return game_of(self);
}

const RhAudience *rh_event_log_get_audience(RhEventLog *self)
{
    return &self->data->audience;
}

/* Nothing more is hidden of what came redacted. */
static int hidden_from(RhEventLog *self, int viewer)
{
    return self->data->tree.known_to == RH_ALL_SEEING ? viewer : RH_ALL_SEEING;
}

void rh_event_log_redact(RhEventLog *self, const RhState *before, guint index, int viewer,
                         RhEvent *seen)
{
    rh_event_redact(game_of(self), before, rh_event_log_get_event(self, index),
                    hidden_from(self, viewer), seen);
}

void rh_event_log_narrate(RhEventLog *self, guint index, int viewer, RhRemark *remark)
{
    g_return_if_fail(index < rh_event_log_get_length(self));

    g_autoptr(RhState) before = rh_event_log_state_at(self, index);

    rh_game_narrate(game_of(self), before, rh_event_log_get_event(self, index),
                    hidden_from(self, viewer), &self->data->audience, remark);
}

RhState *rh_event_log_state_at(RhEventLog *self, guint position)
{
    g_return_val_if_fail(position <= rh_event_log_get_length(self), NULL);

    const guint number = rh_event_log_action_of(self, position);
    const guint first = node_of(self, number)->played.first_event;

    if (position - first < LONG_WALK_EVENTS)
        return rh_tree_state_within(&self->data->tree, rh_event_log_get_node(self, number),
                                    position - first);
    if (self->latest && self->latest_position + 1 >= first && self->latest_position <= position) {
        for (guint index = self->latest_position; index < position; index++)
            game_of(self)->fold(self->latest, rh_event_log_get_event(self, index));
    } else {
        g_free(self->latest);
        self->latest = rh_tree_state_within(&self->data->tree, rh_event_log_get_node(self, number),
                                            position - first);
    }
    self->latest_position = position;
    return rh_game_copy_state(game_of(self), self->latest);
}

RhState *rh_event_log_view_at(RhEventLog *self, guint position, int viewer)
{
    RhState *view = rh_event_log_state_at(self, position);

    if (view && hidden_from(self, viewer) != RH_ALL_SEEING)
        game_of(self)->conceal(view, viewer);
    return view;
}

guint rh_event_log_get_action_count(RhEventLog *self)
{
    return self->path->len - 1;
}

RhPlayedAction rh_event_log_get_action(RhEventLog *self, guint number)
{
    return node_of(self, number)->played;
}

guint rh_event_log_action_of(RhEventLog *self, guint index)
{
    guint low = 0;
    guint high = self->path->len - 1;

    while (low < high) {
        const guint middle = high - (high - low) / 2;

        if (node_of(self, middle)->played.first_event <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

guint rh_event_log_actions_at(RhEventLog *self, guint position)
{
    const guint number = rh_event_log_action_of(self, position);

    return number > 0 && position < rh_event_log_position_after(self, number) ? number - 1 : number;
}

guint rh_event_log_position_after(RhEventLog *self, guint number)
{
    return rh_tree_end(&self->data->tree, rh_event_log_get_node(self, number));
}
