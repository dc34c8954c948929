/* Moving the head: playing, undoing, redoing and giving up. */
#include "log/head.h"

#include "engine/language.h"
#include "log/document-private.h"

RhHead *rh_document_head(RhDocument *document)
{
    return &document->head;
}

const RhState *rh_head_get_state(RhHead *self)
{
    return self->state;
}

guint rh_head_get_serial(RhHead *self)
{
    return self->serial;
}

int rh_head_to_act(RhHead *self)
{
    return rh_head_is_finished(self) ? RH_NO_SEAT
                                     : rh_document_get_game(self->document)->to_act(self->state);
}

static const RhBranch *branch_of(RhHead *self)
{
    return rh_game_data_branch(self->document->data, self->branch);
}

static const RhNode *node_of(RhHead *self, guint id)
{
    return rh_tree_node(&self->document->data->tree, id);
}

void rh_head_follow(RhHead *self, gboolean cursor_to_end)
{
    const guint head = branch_of(self)->head;
    g_autoptr(RhState) state = rh_tree_state_after(&self->document->data->tree, head);

    memcpy(self->state, state, rh_document_get_game(self->document)->state_size);
    self->serial++;
    rh_clock_settle(&self->document->clock);
    self->document->cursor.shown = self->branch;
    rh_cursor_show_node(&self->document->cursor, head, cursor_to_end);
}

/* Commits changes of the head's line, and follows the head. */
static gboolean commit_at_head(RhHead *self, RhChange *changes, guint count, RhRefusal *why)
{
    const RhCursor *cursor = &self->document->cursor;
    const gboolean cursor_at_end = cursor->position == rh_event_log_get_length(cursor->log);

    for (guint i = 0; i < count; i++)
        changes[i].variation = self->branch;
    rh_clock_stamp(&self->document->clock, &changes[0]);
    if (!rh_document_commit(self->document, changes, count, why)) {
        rh_document_notify(self->document);
        return FALSE;
    }
    rh_head_follow(self, cursor_at_end);
    return TRUE;
}

/* Chains rehearsed actions onto the head. */
static void place_actions(RhHead *self, GArray *changes, RhChooser chooser, RhGesture gesture)
{
    const RhGameData *data = self->document->data;
    const guint first = data->tree.nodes->len;
    const guint open = rh_game_data_open_gesture(data, self->branch);
    const int rules = rh_document_get_game(self->document)->rules_version;
    /* Whatever a person chooses can be undone, even with no gesture to join. */
    const gboolean starts = gesture == RH_GESTURE_NEW || (!open && chooser == RH_CHOOSER_PERSON);

    for (guint i = 0; i < changes->len; i++) {
        RhChange *change = &g_array_index(changes, RhChange, i);

        change->node = first + i;
        change->parent = i == 0 ? branch_of(self)->head : first + i - 1;
        change->gesture = starts ? first : open;
        change->chooser = chooser;
        change->rules = rules == data->rules_version ? 0 : (guint)rules;
    }
}

gboolean rh_head_play(RhHead *self, const RhAction *actions, guint count, RhChooser chooser,
                      RhGesture gesture, RhRefusal *why)
{
    if (branch_of(self)->given_up)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game has been given up."));
    if (count == 0)
        return TRUE;

    const guint first = rh_head_get_position(self);
    g_autoptr(GArray) changes =
        rh_document_rehearse(self->document, branch_of(self)->head, actions, count, why);

    if (!changes)
        return FALSE;
    rh_cursor_drop_preview(&self->document->cursor);
    place_actions(self, changes, chooser, gesture);
    if (!commit_at_head(self, &g_array_index(changes, RhChange, 0), count, why))
        return FALSE;
    rh_document_announce(
        self->document,
        (RhAnnouncement){RH_ANNOUNCE_PLAYED, first,
                         rh_event_log_get_length(self->document->cursor.log) - first});
    return TRUE;
}

static gboolean move_head(RhHead *self, guint id, guint reason)
{
    RhChange change = {.type = RH_CHANGE_HEAD, .node = id, .reason = reason};

    rh_cursor_drop_preview(&self->document->cursor);
    if (!commit_at_head(self, &change, 1, NULL))
        return FALSE;
    rh_document_announce(self->document, (RhAnnouncement){.kind = RH_ANNOUNCE_JUMPED});
    return TRUE;
}

/* A bot would only give up again, so its giving up is undone with the gesture before it. */
static gboolean person_gave_up(RhHead *self)
{
    return branch_of(self)->given_up && branch_of(self)->given_up_by == RH_CHOOSER_PERSON;
}

gboolean rh_head_can_undo(RhHead *self)
{
    return person_gave_up(self) ||
           rh_game_data_open_gesture(self->document->data, self->branch) != 0;
}

gboolean rh_head_undo(RhHead *self)
{
    const guint gesture = rh_game_data_open_gesture(self->document->data, self->branch);

    if (person_gave_up(self))
        return move_head(self, branch_of(self)->head, RH_HEAD_UNDO);
    return gesture != 0 && move_head(self, node_of(self, gesture)->parent, RH_HEAD_UNDO);
}

gboolean rh_head_can_redo(RhHead *self)
{
    return !branch_of(self)->given_up &&
           rh_game_data_next(self->document->data, self->branch, branch_of(self)->head) != 0;
}

gboolean rh_head_redo(RhHead *self)
{
    if (!rh_head_can_redo(self))
        return FALSE;

    guint id = rh_game_data_next(self->document->data, self->branch, branch_of(self)->head);

    for (guint next; (next = node_of(self, id)->next) != 0; id = next) {
        if (node_of(self, next)->played.starts_gesture)
            break;
    }
    return move_head(self, id, RH_HEAD_REDO);
}

guint rh_head_get_number(RhHead *self)
{
    return node_of(self, branch_of(self)->head)->played.number;
}

guint rh_head_get_position(RhHead *self)
{
    return rh_tree_end(&self->document->data->tree, branch_of(self)->head);
}

gboolean rh_head_go_back(RhHead *self, guint number)
{
    const RhBranch *branch = branch_of(self);
    const guint head = rh_head_get_number(self);

    if (number < node_of(self, branch->fork)->played.number || number > head ||
        (number == head && !branch->given_up))
        return FALSE;
    return move_head(self, rh_tree_ancestor(&self->document->data->tree, branch->head, number),
                     RH_HEAD_UNDO);
}

void rh_head_give_up(RhHead *self, RhChooser chooser)
{
    RhChange change = {.type = RH_CHANGE_GIVE_UP, .chooser = chooser};

    if (rh_head_is_finished(self))
        return;
    rh_cursor_drop_preview(&self->document->cursor);
    if (commit_at_head(self, &change, 1, NULL))
        rh_document_announce(self->document, (RhAnnouncement){.kind = RH_ANNOUNCE_CHANGED});
}

gboolean rh_head_is_given_up(RhHead *self)
{
    return branch_of(self)->given_up;
}

gboolean rh_head_is_finished(RhHead *self)
{
    return rh_document_is_finished(self->document);
}

RhOutcome rh_head_get_outcome(RhHead *self)
{
    return self->branch ? rh_game_outcome(rh_document_get_game(self->document), self->state)
                        : rh_document_get_main_outcome(self->document);
}

int rh_head_get_viewer(RhHead *self)
{
    const RhGameData *data = self->document->data;
    const int first = rh_game_data_first_person(data);
    const int to_act = rh_document_get_game(self->document)->to_act(self->state);

    if (data->seat_count == 1)
        return 0;
    if (first == RH_NO_SEAT || first == data->audience.you)
        return first;
    if (to_act != RH_NO_SEAT && !rh_document_get_bot(self->document, to_act))
        return to_act;
    for (guint id = rh_game_data_branch(data, self->branch)->head; id != 0;) {
        const RhNode *node = rh_tree_node(&data->tree, id);

        if (!rh_document_get_bot(self->document, node->played.seat))
            return node->played.seat;
        id = node->parent;
    }
    return first;
}
