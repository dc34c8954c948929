#include "model/document-private.h"

static gboolean is_variation(RhDocument *self, guint id)
{
    return id != RH_MAIN_LINE && id < self->history->tracks->len;
}

static void switch_head(RhDocument *self, guint id)
{
    rh_document_drop_preview(self);
    self->trying = id;
    rh_document_follow_head(self, id != RH_MAIN_LINE);
    rh_document_announce(self, (RhNews){.kind = RH_NEWS_JUMPED});
}

guint rh_document_try_from(RhDocument *self, guint number)
{
    g_return_val_if_fail(number <= rh_event_log_get_action_count(self->log), 0);

    g_auto(RhActions) previewed = {0};
    guint fork = number;

    while (rh_event_log_get_record(self->log, fork).variation == RH_PREVIEW_LINE)
        fork--;
    for (guint each = fork + 1; each <= number; each++)
        rh_actions_add(&previewed, rh_event_log_get_record(self->log, each).action);

    const RhRecord record = {
        .type = RH_RECORD_TRY,
        .variation = self->history->tracks->len,
        .node = rh_event_log_get_node(self->log, fork),
    };

    if (!rh_document_commit(self, &record, 1))
        return 0;
    switch_head(self, record.variation);
    rh_document_play_all(self, previewed.items, previewed.len, RH_CHOOSER_AUTOMATIC, RH_GESTURE_NEW,
                         NULL);
    return record.variation;
}

void rh_document_resume_trying(RhDocument *self, guint id)
{
    g_return_if_fail(is_variation(self, id));
    switch_head(self, id);
}

void rh_document_stop_trying(RhDocument *self)
{
    if (self->trying != RH_MAIN_LINE)
        switch_head(self, RH_MAIN_LINE);
}

guint rh_document_get_trying(RhDocument *self)
{
    return self->trying;
}

gboolean rh_document_get_variation(RhDocument *self, guint id, RhVariation *variation)
{
    if (!is_variation(self, id))
        return FALSE;

    const RhTree *tree = &self->history->tree;
    const RhTrack *track = rh_history_track(self->history, id);
    const RhActionRecord *fork = &rh_tree_node(tree, track->fork)->record;
    const guint main_head = rh_history_track(self->history, RH_MAIN_LINE)->head;

    *variation = (RhVariation){
        .id = id,
        .name = track->name,
        .hidden = track->hidden,
        .parent = fork->variation,
        .fork_action = fork->number,
        .fork_position = rh_tree_end(tree, track->fork),
        .shared_position = rh_tree_end(tree, rh_tree_fork(tree, track->fork, main_head)),
        .action_count = rh_tree_node(tree, track->head)->record.number - fork->number,
        .given_up = track->given_up,
        .outcome = rh_history_outcome(self->history, id),
    };
    return TRUE;
}

GArray *rh_document_list_variations(RhDocument *self)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(RhVariation));

    for (guint id = 1; id < self->history->tracks->len; id++) {
        RhVariation variation;

        if (rh_history_track(self->history, id)->first != 0 &&
            rh_document_get_variation(self, id, &variation))
            g_array_append_val(list, variation);
    }
    return list;
}

static void label_variation(RhDocument *self, guint id, const char *name, gboolean hidden)
{
    const RhTrack *track = rh_history_track(self->history, id);
    g_autofree char *clean = rh_record_clean_name(name);
    const RhRecord record = {
        .type = RH_RECORD_VARIATION, .variation = id, .text = clean, .flag = hidden};

    if (g_strcmp0(clean, track->name) != 0 || hidden != track->hidden)
        rh_document_record(self, &record);
}

void rh_document_name_variation(RhDocument *self, guint id, const char *name)
{
    g_return_if_fail(is_variation(self, id));
    label_variation(self, id, name, rh_history_track(self->history, id)->hidden);
}

void rh_document_hide_variation(RhDocument *self, guint id, gboolean hidden)
{
    g_return_if_fail(is_variation(self, id));
    label_variation(self, id, rh_history_track(self->history, id)->name, !!hidden);
}

void rh_document_show(RhDocument *self, guint id)
{
    g_return_if_fail(id < self->history->tracks->len);
    if (id == rh_document_get_shown(self))
        return;
    rh_document_drop_preview(self);
    self->shown = id;
    rh_document_show_node(self, rh_history_track(self->history, id)->head, FALSE);
    rh_document_announce(self, (RhNews){.kind = RH_NEWS_CHANGED});
}

guint rh_document_get_shown(RhDocument *self)
{
    return self->preview_start ? RH_PREVIEW_LINE : self->shown;
}

void rh_document_drop_preview(RhDocument *self)
{
    const guint start = self->preview_start;

    if (!start)
        return;
    self->preview_start = 0;
    rh_document_show_node(self, rh_history_track(self->history, self->shown)->head, FALSE);
    rh_tree_truncate(&self->history->tree, start);
}

void rh_document_end_preview(RhDocument *self)
{
    rh_document_show(self, self->shown);
}

static void show_preview(RhDocument *self, guint id, GArray *records)
{
    RhTree *tree = &self->history->tree;
    const guint fork_position = rh_tree_end(tree, id);

    self->preview_start = tree->nodes->len;
    for (guint i = 0; i < records->len; i++) {
        const RhRecord *record = &g_array_index(records, RhRecord, i);
        const RhActionRecord previewed = {
            .action = record->action,
            .text = record->text,
            .seat = (int)record->seat,
            .chooser = RH_CHOOSER_AUTOMATIC,
            .variation = RH_PREVIEW_LINE,
        };

        id = rh_tree_add(tree, id, &previewed, record->events);
    }
    self->cursor = fork_position;
    rh_document_show_node(self, id, FALSE);
}

gboolean rh_document_preview(RhDocument *self, guint number, const RhActions *actions,
                             RhRefusal *why)
{
    rh_document_drop_preview(self);
    g_return_val_if_fail(number <= rh_event_log_get_action_count(self->log), FALSE);

    const guint fork = rh_event_log_get_node(self->log, number);
    g_autoptr(GArray) records = rh_document_rehearse(self, fork, actions->items, actions->len, why);

    if (records)
        show_preview(self, fork, records);
    rh_document_announce(self, (RhNews){.kind = RH_NEWS_CHANGED});
    return records != NULL;
}
