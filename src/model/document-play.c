/* Moving the head: playing, undoing, redoing and giving up. */
#include "model/document-private.h"

#include <glib/gi18n.h>

static const RhTrack *track_of(RhDocument *self)
{
    return rh_history_track(self->history, self->trying);
}

static const RhNode *node_of(RhDocument *self, guint id)
{
    return rh_tree_node(&self->history->tree, id);
}

void rh_document_follow_head(RhDocument *self, gboolean cursor_to_end)
{
    const guint head = track_of(self)->head;
    g_autoptr(RhState) state = rh_tree_state_after(&self->history->tree, head);

    rh_engine_set_state(self->engine, state);
    rh_document_settle_clock(self);
    self->shown = self->trying;
    rh_document_show_node(self, head, cursor_to_end);
}

/* Commits records of the head's line, and follows the head. */
static gboolean commit_at_head(RhDocument *self, RhRecord *records, guint count)
{
    const gboolean cursor_at_end = self->cursor == rh_event_log_get_length(self->log);

    for (guint i = 0; i < count; i++)
        records[i].variation = self->trying;
    rh_document_stamp(self, &records[0]);
    if (!rh_document_commit(self, records, count)) {
        rh_document_notify(self);
        return FALSE;
    }
    rh_document_follow_head(self, cursor_at_end);
    return TRUE;
}

static void clear_rehearsed(gpointer data)
{
    RhRecord *record = data;

    g_free((char *)record->text);
    g_array_unref(record->events);
}

GArray *rh_document_rehearse(RhDocument *self, guint id, const RhAction *actions, guint count,
                             RhRefusal *why)
{
    const RhGame *game = rh_document_get_game(self);
    g_autoptr(RhState) state = rh_tree_state_after(&self->history->tree, id);
    g_autoptr(GArray) records = g_array_sized_new(FALSE, FALSE, sizeof(RhRecord), count);

    g_array_set_clear_func(records, clear_rehearsed);
    for (guint i = 0; i < count; i++) {
        if (!game->check(state, &actions[i], why))
            return NULL;

        const RhRecord record = {
            .type = RH_RECORD_ACTION,
            .seat = (guint)game->to_act(state),
            .action = actions[i],
            .text = rh_game_format_action(game, state, &actions[i]),
            .events = rh_events_new(game),
        };

        game->apply(state, &actions[i], record.events);
        game->advance(state, record.events);
        g_array_append_val(records, record);
    }
    return g_steal_pointer(&records);
}

/* Chains rehearsed actions onto the head. */
static void place_actions(RhDocument *self, GArray *records, RhChooser chooser, RhGesture gesture)
{
    const RhHistory *history = self->history;
    const guint first = history->tree.nodes->len;
    const guint open = rh_history_open_gesture(history, self->trying);
    const int rules = rh_document_get_game(self)->rules_version;
    /* Whatever a person chooses can be undone, even with no gesture to join. */
    const gboolean starts = gesture == RH_GESTURE_NEW || (!open && chooser == RH_CHOOSER_PERSON);

    for (guint i = 0; i < records->len; i++) {
        RhRecord *record = &g_array_index(records, RhRecord, i);

        record->node = first + i;
        record->parent = i == 0 ? track_of(self)->head : first + i - 1;
        record->gesture = starts ? first : open;
        record->chooser = chooser;
        record->rules = rules == history->rules_version ? 0 : (guint)rules;
    }
}

gboolean rh_document_play_all(RhDocument *self, const RhAction *actions, guint count,
                              RhChooser chooser, RhGesture gesture, RhRefusal *why)
{
    if (track_of(self)->given_up)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game has been given up."));
    if (count == 0)
        return TRUE;

    const guint first = rh_tree_end(&self->history->tree, track_of(self)->head);
    g_autoptr(GArray) records =
        rh_document_rehearse(self, track_of(self)->head, actions, count, why);

    if (!records)
        return FALSE;
    rh_document_drop_preview(self);
    place_actions(self, records, chooser, gesture);
    if (!commit_at_head(self, &g_array_index(records, RhRecord, 0), count))
        return rh_refuse(why, RH_REFUSAL_LOG_FULL,
                         _("This game has reached the limit of 64 MiB, so it cannot go on."));
    rh_document_announce(
        self, (RhNews){RH_NEWS_PLAYED, first, rh_event_log_get_length(self->log) - first});
    return TRUE;
}

gboolean rh_document_play(RhDocument *self, const RhAction *action, RhRefusal *why)
{
    return rh_document_play_all(self, action, 1, RH_CHOOSER_PERSON, RH_GESTURE_NEW, why);
}

gboolean rh_document_play_text(RhDocument *self, const char *text, RhRefusal *why)
{
    RhAction action;

    return rh_engine_parse(self->engine, text, &action, why) &&
           rh_document_play(self, &action, why);
}

static gboolean move_head(RhDocument *self, guint id, guint reason)
{
    RhRecord record = {.type = RH_RECORD_HEAD, .node = id, .reason = reason};

    rh_document_drop_preview(self);
    if (!commit_at_head(self, &record, 1))
        return FALSE;
    rh_document_announce(self, (RhNews){.kind = RH_NEWS_JUMPED});
    return TRUE;
}

/* A bot would only give up again, so its giving up is undone with the gesture before it. */
static gboolean person_gave_up(RhDocument *self)
{
    return track_of(self)->given_up && track_of(self)->given_up_by == RH_CHOOSER_PERSON;
}

gboolean rh_document_can_undo(RhDocument *self)
{
    return person_gave_up(self) || rh_history_open_gesture(self->history, self->trying) != 0;
}

gboolean rh_document_undo(RhDocument *self)
{
    const guint gesture = rh_history_open_gesture(self->history, self->trying);

    if (person_gave_up(self))
        return move_head(self, track_of(self)->head, RH_HEAD_UNDO);
    return gesture != 0 && move_head(self, node_of(self, gesture)->parent, RH_HEAD_UNDO);
}

gboolean rh_document_can_redo(RhDocument *self)
{
    return !track_of(self)->given_up &&
           rh_history_next(self->history, self->trying, track_of(self)->head) != 0;
}

gboolean rh_document_redo(RhDocument *self)
{
    if (!rh_document_can_redo(self))
        return FALSE;

    guint id = rh_history_next(self->history, self->trying, track_of(self)->head);

    for (guint next; (next = node_of(self, id)->next) != 0; id = next) {
        if (node_of(self, next)->record.starts_gesture)
            break;
    }
    return move_head(self, id, RH_HEAD_REDO);
}

guint rh_document_get_head(RhDocument *self)
{
    return node_of(self, track_of(self)->head)->record.number;
}

gboolean rh_document_go_back(RhDocument *self, guint number)
{
    const RhTrack *track = track_of(self);
    const guint head = rh_document_get_head(self);

    if (number < node_of(self, track->fork)->record.number || number > head ||
        (number == head && !track->given_up))
        return FALSE;
    return move_head(self, rh_tree_ancestor(&self->history->tree, track->head, number),
                     RH_HEAD_UNDO);
}

void rh_document_give_up(RhDocument *self, RhChooser chooser)
{
    RhRecord record = {.type = RH_RECORD_GIVE_UP, .chooser = chooser};

    if (rh_document_is_finished(self))
        return;
    rh_document_drop_preview(self);
    if (commit_at_head(self, &record, 1))
        rh_document_announce(self, (RhNews){.kind = RH_NEWS_CHANGED});
}

gboolean rh_document_is_given_up(RhDocument *self)
{
    return track_of(self)->given_up;
}

gboolean rh_document_is_finished(RhDocument *self)
{
    return track_of(self)->given_up || rh_engine_outcome(self->engine).over;
}

RhOutcome rh_document_get_outcome(RhDocument *self)
{
    return self->trying ? rh_engine_outcome(self->engine) : rh_document_get_main_outcome(self);
}

gboolean rh_document_is_main_finished(RhDocument *self)
{
    return rh_history_is_finished(self->history, RH_MAIN_LINE);
}

RhOutcome rh_document_get_main_outcome(RhDocument *self)
{
    const RhGame *game = rh_document_get_game(self);
    const guint head = rh_history_track(self->history, RH_MAIN_LINE)->head;
    g_autoptr(RhState) state = rh_tree_state_after(&self->history->tree, head);
    RhOutcome outcome = rh_game_outcome(game, state);

    for (int seat = 0; outcome.over && game->time_bonus && seat < outcome.seats; seat++)
        outcome.scores[seat] += game->time_bonus(state, seat, rh_document_get_seconds(self));
    return outcome;
}
