#include "log/tree.h"

/* A seek folds this many events at most, and those of two actions. A large state has keyframes
 * further apart, so that they cost little for each event. */
enum { KEYFRAME_SPACING = 64, KEYFRAME_BYTES_AN_EVENT = 256 };

static void clear_node(gpointer data)
{
    g_free(((RhNode *)data)->keyframe);
}

static void fold_node(const RhTree *tree, const RhNode *node, guint count, RhState *state)
{
    for (guint i = 0; i < count; i++)
        tree->setup->game->fold(state, rh_events_get(tree->events, node->stored_at + i));
}

static RhState *new_blank(const RhTree *tree)
{
    return tree->known_to == RH_ALL_SEEING ? rh_setup_blank(tree->setup)
                                           : rh_setup_blank_view(tree->setup, tree->known_to);
}

void rh_tree_init(RhTree *tree, RhSetup *setup, GArray *events, int known_to)
{
    RhNode root = {
        .played = {.text = "",
                   .seat = RH_NO_SEAT,
                   .chooser = RH_CHOOSER_AUTOMATIC,
                   .event_count = events->len},
    };

    *tree = (RhTree){
        .setup = rh_setup_ref(setup),
        .known_to = known_to,
        .nodes = g_array_new(FALSE, FALSE, sizeof(RhNode)),
        .events = rh_events_new(setup->game),
        .texts = g_string_chunk_new(1024),
    };
    g_array_set_clear_func(tree->nodes, clear_node);
    g_array_append_vals(tree->events, events->data, events->len);
    root.keyframe = new_blank(tree);
    fold_node(tree, &root, events->len, root.keyframe);
    g_array_append_val(tree->nodes, root);
}

void rh_tree_clear(RhTree *tree)
{
    g_array_unref(tree->nodes);
    g_array_unref(tree->events);
    g_string_chunk_free(tree->texts);
    rh_setup_unref(tree->setup);
}

guint rh_tree_add(RhTree *tree, guint parent, const RhPlayedAction *played, GArray *events)
{
    RhNode *above = rh_tree_node(tree, parent);
    RhNode node = {.played = *played, .parent = parent, .stored_at = tree->events->len};

    /* The keyframe goes on the parent, so that any number of branches share it. */
    if (!above->keyframe && above->unkeyed >= MAX(KEYFRAME_SPACING, tree->setup->game->state_size /
                                                                        KEYFRAME_BYTES_AN_EVENT))
        above->keyframe = rh_tree_state_after(tree, parent);
    node.unkeyed = (above->keyframe ? 0 : above->unkeyed) + events->len;
    node.played.number = above->played.number + 1;
    node.played.text = g_string_chunk_insert_const(tree->texts, played->text);
    node.played.first_event = rh_tree_end(tree, parent);
    node.played.event_count = events->len;
    g_array_append_vals(tree->events, events->data, events->len);
    g_array_append_val(tree->nodes, node);
    return tree->nodes->len - 1;
}

void rh_tree_truncate(RhTree *tree, guint id)
{
    if (id >= tree->nodes->len)
        return;
    g_array_set_size(tree->events, rh_tree_node(tree, id)->stored_at);
    g_array_set_size(tree->nodes, id);
}

RhState *rh_tree_state_after(const RhTree *tree, guint id)
{
    const RhNode *node = rh_tree_node(tree, id);

    if (node->keyframe)
        return rh_game_copy_state(tree->setup->game, node->keyframe);
    return rh_tree_state_within(tree, id, node->played.event_count);
}

RhState *rh_tree_state_within(const RhTree *tree, guint id, guint events)
{
    const RhNode *node = rh_tree_node(tree, id);
    RhState *state = id ? rh_tree_state_after(tree, node->parent) : new_blank(tree);

    fold_node(tree, node, events, state);
    return state;
}

guint rh_tree_ancestor(const RhTree *tree, guint id, guint number)
{
    while (rh_tree_node(tree, id)->played.number > number)
        id = rh_tree_node(tree, id)->parent;
    return id;
}

guint rh_tree_fork(const RhTree *tree, guint a, guint b)
{
    /* A parent's id is always below its child's. */
    while (a != b) {
        if (a > b)
            a = rh_tree_node(tree, a)->parent;
        else
            b = rh_tree_node(tree, b)->parent;
    }
    return a;
}

RhLine *rh_tree_copy_line(const RhTree *tree, guint id)
{
    const gsize event_size = tree->setup->game->event_size;
    const guint count = rh_tree_node(tree, id)->played.number;
    RhLine *line = g_atomic_rc_box_new(RhLine);

    *line = (RhLine){
        .setup = rh_setup_ref(tree->setup),
        .action_count = count,
        .actions = g_new(RhPlayedAction, count + 1),
        .events = rh_events_new(tree->setup->game),
        .texts = g_string_chunk_new(1024),
    };
    g_array_set_size(line->events, rh_tree_end(tree, id));
    for (guint left = count + 1; left > 0; left--) {
        const RhNode *node = rh_tree_node(tree, id);
        RhPlayedAction *played = &line->actions[left - 1];

        *played = node->played;
        played->text = g_string_chunk_insert_const(line->texts, played->text);
        if (played->event_count > 0)
            memcpy(line->events->data + played->first_event * event_size,
                   rh_events_get(tree->events, node->stored_at), played->event_count * event_size);
        id = node->parent;
    }
    return line;
}
