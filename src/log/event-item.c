#include "log/event-log-private.h"

struct _RhEventItem {
    GObject parent_instance;
    guint index;
    RhEvent *event;
    RhPlayedAction played;
    RhEventFlags flags;
    RhRemark remark;
    char *heading;
    char *note;
};

G_DEFINE_FINAL_TYPE(RhEventItem, rh_event_item, G_TYPE_OBJECT)

static void rh_event_item_finalize(GObject *object)
{
    RhEventItem *self = RH_EVENT_ITEM(object);

    g_free(self->event);
    g_free((char *)self->played.text);
    g_free(self->heading);
    g_free(self->note);
    G_OBJECT_CLASS(rh_event_item_parent_class)->finalize(object);
}

static void rh_event_item_class_init(RhEventItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_event_item_finalize;
}

static void rh_event_item_init(RhEventItem *self)
{
}

RhEventItem *rh_event_item_new(RhEventLog *log, guint index)
{
    const RhGame *game = rh_event_log_get_game(log);
    const RhEvent *event = rh_event_log_get_event(log, index);
    const int viewer = rh_event_log_get_viewer(log);
    g_autoptr(RhState) before = rh_event_log_state_at(log, index);
    RhEventItem *self = g_object_new(RH_TYPE_EVENT_ITEM, NULL);

    self->index = index;
    self->event = rh_event_new(game);
    rh_event_log_redact(log, before, index, viewer, self->event);
    self->played = rh_event_log_get_action(log, rh_event_log_action_of(log, index));
    self->played.text = g_strdup(self->played.text);
    self->flags = rh_event_type(game, event)->flags;
    self->note = g_strdup(rh_event_log_get_note(log, index));
    rh_event_log_narrate(log, index, viewer, &self->remark);
    if (self->flags & (RH_EVENT_TURN | RH_EVENT_CHAPTER)) {
        g_autoptr(RhState) after = rh_event_log_view_at(log, index + 1, viewer);

        self->heading = rh_game_moment(game, after);
    }
    return self;
}

guint rh_event_item_get_index(RhEventItem *self)
{
    return self->index;
}

const RhEvent *rh_event_item_get_event(RhEventItem *self)
{
    return self->event;
}

const RhPlayedAction *rh_event_item_get_action(RhEventItem *self)
{
    return &self->played;
}

RhEventFlags rh_event_item_get_flags(RhEventItem *self)
{
    return self->flags;
}

const RhRemark *rh_event_item_get_remark(RhEventItem *self)
{
    return &self->remark;
}

const char *rh_event_item_get_heading(RhEventItem *self)
{
    return self->heading;
}

const char *rh_event_item_get_note(RhEventItem *self)
{
    return self->note;
}
