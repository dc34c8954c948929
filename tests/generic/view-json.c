/* A view is read back from its JSON, and the reader survives JSON that a stranger made up. */
#include "walk.h"

#include "engine/json.h"
#include "support/support.h"

static RhState *read_view(const RhStep *step, int viewer, JsonObject *object, GError **error)
{
    g_autoptr(RhState) view = rh_setup_blank_view(step->trace->known, viewer);

    return step->game->view_from_json(view, viewer, object, error) ? g_steal_pointer(&view) : NULL;
}

static void check_read_back(const RhStep *step, const RhState *state, int viewer)
{
    g_autoptr(RhState) view = rh_step_seat_view(step, state, viewer);
    g_autofree char *text = rh_step_view_text(step, view);
    g_autoptr(JsonNode) node = rh_json_parse(text, -1, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(RhState) read = read_view(step, viewer, json_node_get_object(node), &error);

    EXPECT(step, read, "viewer %d cannot read %s: %s", viewer, text, error->message);
    EXPECT(step, rh_step_same_state(step, read, view), "viewer %d reads %s as another view", viewer,
           text);
}

static void check_view_json(const RhStep *step, gpointer data)
{
    g_autoptr(RhState) state = rh_game_copy_state(step->game, step->before);

    if (!step->action)
        check_read_back(step, state, rh_step_any_viewer(step));
    for (guint i = 0; i < step->events->len; i++) {
        step->game->fold(state, rh_events_get(step->events, i));
        check_read_back(step, state, rh_step_any_viewer(step));
    }
}

void rh_test_view_json(gconstpointer game)
{
    rh_walk(game, 300, check_view_json, NULL);
}

static void list_nodes(JsonNode *node, GPtrArray *nodes)
{
    g_autoptr(GList) inner = NULL;

    g_ptr_array_add(nodes, node);
    if (JSON_NODE_HOLDS_OBJECT(node))
        inner = json_object_get_values(json_node_get_object(node));
    else if (JSON_NODE_HOLDS_ARRAY(node))
        inner = json_array_get_elements(json_node_get_array(node));
    for (const GList *each = inner; each; each = each->next)
        list_nodes(each->data, nodes);
}

static gint64 mutate_number(gint64 number, RhRng *rng)
{
    static const gint64 edges[] = {-1, 0, 99, 127, 255, G_MAXINT16, G_MAXINT32, G_MININT32};

    return rh_rng_below(rng, 3) ? number + (int)rh_rng_below(rng, 7) - 3
                                : edges[rh_rng_below(rng, G_N_ELEMENTS(edges))];
}

static void mutate_list(JsonArray *list, JsonNode *other, RhRng *rng)
{
    const guint length = json_array_get_length(list);
    const guint index = length ? rh_rng_below(rng, length) : 0;

    if (length == 0)
        json_array_add_string_element(list, rh_json_node_to_text(other));
    else if (rh_rng_below(rng, 2))
        json_array_add_element(list, json_node_copy(json_array_get_element(list, index)));
    else
        json_array_remove_element(list, index);
}

static void drop_member(JsonObject *object, RhRng *rng)
{
    g_autoptr(GList) names = json_object_get_members(object);
    g_autofree char *name =
        names ? g_strdup(g_list_nth_data(names, rh_rng_below(rng, g_list_length(names)))) : NULL;

    if (name)
        json_object_remove_member(object, name);
}

/* Changes one value, mostly to one that looks right. */
static void mutate(JsonNode *root, RhRng *rng)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();

    list_nodes(root, nodes);

    const guint index = rh_rng_below(rng, nodes->len);
    JsonNode *node = nodes->pdata[index];
    JsonNode *other = nodes->pdata[(index + 1 + rh_rng_below(rng, 24)) % nodes->len];
    g_autofree char *text = g_strdup(rh_json_node_to_text(other));

    if (JSON_NODE_HOLDS_OBJECT(node))
        drop_member(json_node_get_object(node), rng);
    else if (JSON_NODE_HOLDS_ARRAY(node))
        mutate_list(json_node_get_array(node), other, rng);
    else if (json_node_get_value_type(node) == G_TYPE_INT64)
        json_node_set_int(node, mutate_number(json_node_get_int(node), rng));
    else if (json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        json_node_set_boolean(node, !json_node_get_boolean(node));
    else if (JSON_NODE_HOLDS_NULL(node) && text)
        json_node_init_string(node, text);
    else if (JSON_NODE_HOLDS_NULL(node))
        json_node_init_int(node, rh_rng_below(rng, 4));
    else if (text)
        json_node_set_string(node, text);
    else
        json_node_init_null(node);
}

/* Uses a view that was let through, and folds the step's events into it while they fit. */
static void play_on(const RhStep *step, RhState *view, int viewer)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) state = rh_game_copy_state(game, step->before);
    g_autoptr(RhEvent) seen = rh_event_new(game);

    rh_step_use_view(step, view, viewer);
    for (guint i = 0; i < MIN(step->events->len, 2); i++) {
        g_autoptr(RhState) before = rh_game_copy_state(game, view);

        rh_event_redact(game, state, rh_events_get(step->events, i), viewer, seen);
        game->fold(state, rh_events_get(step->events, i));
        if (!game->fold(view, seen))
            return;
        rh_step_use_event(step, before, seen, view, viewer);
    }
}

typedef struct {
    JsonObject *earlier; /* a view from another moment */
    guint refused;
} Trial;

/* Takes one member from another view, so that each part is sound and only the whole is not. */
static void cross(JsonObject *object, JsonObject *other, RhRng *rng)
{
    g_autoptr(GList) names = json_object_get_members(other);
    const char *name = g_list_nth_data(names, rh_rng_below(rng, g_list_length(names)));

    json_object_set_member(object, name, json_object_dup_member(other, name));
}

/* Every member is as likely to change as any other, however large. */
static void mutate_member(JsonObject *object, RhRng *rng)
{
    g_autoptr(GList) members = json_object_get_values(object);

    mutate(g_list_nth_data(members, rh_rng_below(rng, g_list_length(members))), rng);
}

/* Each change is to a fresh copy, as json-glib cannot change the type of one node twice. */
static JsonNode *make_mutant(const RhStep *step, const RhState *view, const Trial *trial,
                             int number)
{
    g_autofree char *text = rh_step_view_text(step, view);
    JsonNode *root = NULL;

    for (int changes = 1 + number / 4 % 3; changes > 0; changes--) {
        if (root) {
            g_free(text);
            text = rh_json_to_string(root);
            json_node_unref(root);
        }
        root = rh_json_parse(text, -1, NULL);
        if (number % 4 == 0)
            mutate(root, step->rng);
        else if (number % 4 == 1 && trial->earlier)
            cross(json_node_get_object(root), trial->earlier, step->rng);
        else
            mutate_member(json_node_get_object(root), step->rng);
    }
    return root;
}

static void check_mutants(const RhStep *step, gpointer data)
{
    Trial *trial = data;
    const int viewer = rh_step_any_viewer(step);
    g_autoptr(RhState) view =
        rh_step_seat_view(step, step->action ? step->before : step->after, viewer);

    for (int n = 0; n < rh_test_rounds(8, 48); n++) {
        g_autoptr(JsonNode) root = make_mutant(step, view, trial, n);
        g_autoptr(GError) error = NULL;
        g_autoptr(RhState) read = read_view(step, viewer, json_node_get_object(root), &error);

        EXPECT(step, !read != !error, "a view is refused without a reason");
        if (read)
            play_on(step, read, viewer);
        else
            trial->refused++;
    }
    g_clear_pointer(&trial->earlier, json_object_unref);
    trial->earlier = step->game->view_to_json(view);
}

void rh_test_mutated_views(gconstpointer game)
{
    Trial trial = {0};

    rh_walk(game, 80, check_mutants, &trial);
    json_object_unref(trial.earlier);
    g_assert_cmpuint(trial.refused, >, 0);
}
