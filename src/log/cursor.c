#include "log/cursor.h"

#include "log/document-private.h"

RhCursor *rh_document_cursor(RhDocument *document)
{
    return &document->cursor;
}

RhEventLog *rh_document_get_log(RhDocument *document)
{
    return document->cursor.log;
}

void rh_cursor_show_node(RhCursor *self, guint id, gboolean cursor_to_end)
{
    const RhTree *tree = &self->document->data->tree;
    const guint old = rh_event_log_get_node(self->log, rh_event_log_get_action_count(self->log));
    const guint shared = rh_tree_end(tree, rh_tree_fork(tree, old, id));

    self->position = cursor_to_end ? rh_tree_end(tree, id) : MIN(self->position, shared);
    rh_event_log_show(self->log, id);
}

guint rh_cursor_get_position(RhCursor *self)
{
    return self->position;
}

void rh_cursor_seek(RhCursor *self, guint position)
{
    self->position = MIN(position, rh_event_log_get_length(self->log));
    rh_document_notify(self->document);
}

void rh_cursor_show(RhCursor *self, guint id)
{
    g_return_if_fail(id < self->document->data->branches->len);
    if (id == rh_cursor_get_shown(self))
        return;
    rh_cursor_drop_preview(self);
    self->shown = id;
    rh_cursor_show_node(self, rh_game_data_branch(self->document->data, id)->head, FALSE);
    rh_document_announce(self->document, (RhAnnouncement){.kind = RH_ANNOUNCE_CHANGED});
}

guint rh_cursor_get_shown(RhCursor *self)
{
    return self->preview_start ? RH_PREVIEW_LINE : self->shown;
}

void rh_cursor_drop_preview(RhCursor *self)
{
    const guint start = self->preview_start;

    if (!start)
        return;
    self->preview_start = 0;
    rh_cursor_show_node(self, rh_game_data_branch(self->document->data, self->shown)->head, FALSE);
    rh_tree_truncate(&self->document->data->tree, start);
}

void rh_cursor_end_preview(RhCursor *self)
{
    rh_cursor_show(self, self->shown);
}

static void show_preview(RhCursor *self, guint id, GArray *changes)
{
    RhTree *tree = &self->document->data->tree;
    const guint fork_position = rh_tree_end(tree, id);

    self->preview_start = tree->nodes->len;
    for (guint i = 0; i < changes->len; i++) {
        const RhChange *change = &g_array_index(changes, RhChange, i);
        const RhPlayedAction previewed = {
            .action = change->action,
            .text = change->text,
            .seat = (int)change->seat,
            .chooser = RH_CHOOSER_AUTOMATIC,
            .variation = RH_PREVIEW_LINE,
        };

        id = rh_tree_add(tree, id, &previewed, change->events);
    }
    self->position = fork_position;
    rh_cursor_show_node(self, id, FALSE);
}

gboolean rh_cursor_preview(RhCursor *self, guint number, const RhActions *actions, RhRefusal *why)
{
    rh_cursor_drop_preview(self);
    g_return_val_if_fail(number <= rh_event_log_get_action_count(self->log), FALSE);

    const guint fork = rh_event_log_get_node(self->log, number);
    g_autoptr(GArray) changes =
        rh_document_rehearse(self->document, fork, actions->items, actions->len, why);

    if (changes)
        show_preview(self, fork, changes);
    rh_document_announce(self->document, (RhAnnouncement){.kind = RH_ANNOUNCE_CHANGED});
    return changes != NULL;
}

void rh_cursor_set_note(RhCursor *self, guint index, const char *text)
{
    g_return_if_fail(index < rh_event_log_get_length(self->log));

    g_autofree char *note = rh_clean_note(text);
    const guint number = rh_event_log_action_of(self->log, index);
    const RhPlayedAction action = rh_event_log_get_action(self->log, number);
    const RhChange change = {
        .type = RH_CHANGE_NOTE,
        .node = rh_event_log_get_node(self->log, number),
        .event = index - action.first_event,
        .text = note,
    };

    if (action.variation == RH_PREVIEW_LINE ||
        g_strcmp0(note, rh_event_log_get_note(self->log, index)) == 0 ||
        !rh_document_commit(self->document, &change, 1, NULL))
        return;
    rh_document_announce(self->document, (RhAnnouncement){.kind = RH_ANNOUNCE_CHANGED});
}
