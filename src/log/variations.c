#include "log/variations.h"

#include "log/document-private.h"
#include "log/head.h"

static gboolean is_variation(RhDocument *self, guint id)
{
    return id != RH_MAIN_LINE && id < self->data->branches->len;
}

static void switch_head(RhDocument *self, guint id)
{
    rh_cursor_drop_preview(&self->cursor);
    self->head.branch = id;
    rh_head_follow(&self->head, id != RH_MAIN_LINE);
    rh_document_announce(self, (RhAnnouncement){.kind = RH_ANNOUNCE_JUMPED});
}

guint rh_document_try_from(RhDocument *self, guint number)
{
    g_return_val_if_fail(number <= rh_event_log_get_action_count(self->cursor.log), 0);

    g_auto(RhActions) previewed = {0};
    guint fork = number;

    while (rh_event_log_get_action(self->cursor.log, fork).variation == RH_PREVIEW_LINE)
        fork--;
    for (guint each = fork + 1; each <= number; each++)
        rh_actions_add(&previewed, rh_event_log_get_action(self->cursor.log, each).action);

    const RhChange change = {
        .type = RH_CHANGE_TRY,
        .variation = self->data->branches->len,
        .node = rh_event_log_get_node(self->cursor.log, fork),
    };

    if (!rh_document_commit(self, &change, 1, NULL))
        return 0;
    switch_head(self, change.variation);
    rh_head_play(&self->head, previewed.items, previewed.len, RH_CHOOSER_AUTOMATIC, RH_GESTURE_NEW,
                 NULL);
    return change.variation;
}

void rh_document_resume_trying(RhDocument *self, guint id)
{
    g_return_if_fail(is_variation(self, id));
    switch_head(self, id);
}

void rh_document_stop_trying(RhDocument *self)
{
    if (self->head.branch != RH_MAIN_LINE)
        switch_head(self, RH_MAIN_LINE);
}

guint rh_document_get_trying(RhDocument *self)
{
    return self->head.branch;
}

gboolean rh_document_get_variation(RhDocument *self, guint id, RhVariation *variation)
{
    if (!is_variation(self, id))
        return FALSE;

    const RhTree *tree = &self->data->tree;
    const RhBranch *branch = rh_game_data_branch(self->data, id);
    const RhPlayedAction *fork = &rh_tree_node(tree, branch->fork)->played;
    const guint main_head = rh_game_data_branch(self->data, RH_MAIN_LINE)->head;

    *variation = (RhVariation){
        .id = id,
        .name = branch->name,
        .hidden = branch->hidden,
        .parent = fork->variation,
        .fork_action = fork->number,
        .fork_position = rh_tree_end(tree, branch->fork),
        .shared_position = rh_tree_end(tree, rh_tree_fork(tree, branch->fork, main_head)),
        .action_count = rh_tree_node(tree, branch->head)->played.number - fork->number,
        .given_up = branch->given_up,
        .outcome = rh_game_data_outcome(self->data, id),
    };
    return TRUE;
}

GArray *rh_document_list_variations(RhDocument *self)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(RhVariation));

    for (guint id = 1; id < self->data->branches->len; id++) {
        RhVariation variation;

        if (rh_game_data_branch(self->data, id)->first != 0 &&
            rh_document_get_variation(self, id, &variation))
            g_array_append_val(list, variation);
    }
    return list;
}

static void label_variation(RhDocument *self, guint id, const char *name, gboolean hidden)
{
    const RhBranch *branch = rh_game_data_branch(self->data, id);
    g_autofree char *clean = rh_clean_name(name);
    const RhChange change = {
        .type = RH_CHANGE_VARIATION, .variation = id, .text = clean, .flag = hidden};

    if (g_strcmp0(clean, branch->name) != 0 || hidden != branch->hidden)
        rh_document_amend(self, &change);
}

void rh_document_name_variation(RhDocument *self, guint id, const char *name)
{
    g_return_if_fail(is_variation(self, id));
    label_variation(self, id, name, rh_game_data_branch(self->data, id)->hidden);
}

void rh_document_hide_variation(RhDocument *self, guint id, gboolean hidden)
{
    g_return_if_fail(is_variation(self, id));
    label_variation(self, id, rh_game_data_branch(self->data, id)->name, !!hidden);
}
