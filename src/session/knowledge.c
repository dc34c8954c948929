#include "session/knowledge.h"

#include "engine/json.h"
#include "engine/language.h"
#include "log/event-log-private.h"
#include "session/messages.h"

/* What a state adds to the line, once it is known to fit. */
typedef struct {
    guint from;         /* the number of the first action */
    GPtrArray *actions; /* an array of events for each */
    RhState *view;      /* after them */
    RhGameStatus status;
} News;

static void clear_news(News *news)
{
    g_clear_pointer(&news->actions, g_ptr_array_unref);
    g_free(news->view);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(News, clear_news)

static gboolean refuse_misfit(GError **error)
{
    return rh_fail(error, RH_ERROR_INVALID, _("The events do not fit the game so far."));
}

/* Reads `count` events from `*next` on, and folds them into the view. */
static gboolean read_action(const RhSetup *setup, JsonArray *list, guint *next, guint count,
                            News *news, GError **error)
{
    GArray *events = rh_events_new(setup->game);
    g_autoptr(RhEvent) event = rh_event_new(setup->game);

    g_ptr_array_add(news->actions, events);
    for (guint i = 0; i < count; i++) {
        JsonNode *node = json_array_get_element(list, (*next)++);

        if (!JSON_NODE_HOLDS_OBJECT(node))
            return refuse_misfit(error);
        if (!rh_event_seen_from_json(setup->game, setup->rules, json_node_get_object(node), event,
                                     error))
            return FALSE;
        if (!setup->game->fold(news->view, event))
            return refuse_misfit(error);
        g_array_append_vals(events, event, 1);
    }
    return TRUE;
}

/* `news` starts with its `from`, and the view there. */
static gboolean read_news(const RhSetup *setup, JsonObject *state, News *news, GError **error)
{
    JsonObject *game = rh_json_get_object(state, "game", error);
    JsonArray *counts = game ? rh_json_get_array(state, "actions", error) : NULL;
    JsonArray *events = counts ? rh_json_get_array(state, "events", error) : NULL;
    guint next = 0;

    if (!events || !rh_status_from_json(game, &news->status, error))
        return FALSE;
    news->actions = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < json_array_get_length(counts); i++) {
        gint64 count = 0;

        if (!rh_json_node_to_int(json_array_get_element(counts, i), news->from + i > 0,
                                 json_array_get_length(events) - next, &count))
            return refuse_misfit(error);
        if (!read_action(setup, events, &next, (guint)count, news, error))
            return FALSE;
    }
    return (next == json_array_get_length(events) &&
            news->from + news->actions->len == news->status.head + 1 &&
            (!news->status.may_act || news->status.to_act != RH_NO_SEAT) &&
            news->status.outcome.seats == rh_options_seats(&setup->options) &&
            (news->status.finished ? RH_NO_SEAT : setup->game->to_act(news->view)) ==
                news->status.to_act) ||
           refuse_misfit(error);
}

/* The tree holds one line, so a node's id is its number. */
static void take_news(RhKnowledge *self, const News *news)
{
    RhTree *tree = &self->data->tree;
    const guint first = MAX(news->from, 1);

    rh_event_log_show(self->log, first - 1);
    rh_tree_truncate(tree, first);
    for (guint number = first; number <= news->status.head; number++)
        rh_tree_add(tree, number - 1, &(RhPlayedAction){.text = "", .seat = RH_NO_SEAT},
                    news->actions->pdata[number - news->from]);
    memcpy(self->view, news->view, tree->setup->game->state_size);
    self->status = news->status;
    rh_event_log_show(self->log, news->status.head);
}

RhSetup *rh_knowledge_read_setup(JsonObject *object, const RhGame *const *games, GError **error)
{
    const char *id = rh_json_get_text(object, "game", error);
    JsonObject *given = id ? rh_json_get_object(object, "options", error) : NULL;
    JsonNode *content = json_object_get_member(object, "content");

    if (!given)
        return NULL;
    while (*games && !g_str_equal((*games)->id, id))
        games++;
    if (!*games) {
        rh_fail(error, RH_ERROR_INVALID, _("This release has no game called “%s”."), id);
        return NULL;
    }

    RhOptions options = rh_options_default((*games)->options);
    g_autoptr(JsonNode) own = content ? json_node_copy(content) : json_node_new(JSON_NODE_NULL);

    if (!rh_options_read_json(&options, given, error))
        return NULL;
    return rh_setup_new_from_json(*games, 0, &options, own, error);
}

static gboolean learn_first(RhKnowledge *self, JsonObject *state, const RhGame *const *games,
                            GError **error)
{
    JsonObject *object = rh_json_get_object(state, "setup", error);
    g_autoptr(RhSetup) setup = object ? rh_knowledge_read_setup(object, games, error) : NULL;
    RhSeat seats[RH_MAX_SEATS] = {{0}};
    g_auto(News) news = {0};

    if (!setup || !rh_seats_from_json(object, rh_options_seats(&setup->options), seats, error))
        return FALSE;
    self->seat =
        rh_message_number(object, "you", 0, rh_options_seats(&setup->options) - 1, RH_NO_SEAT);
    news.view = rh_setup_blank_view(setup, self->seat);
    if (!read_news(setup, state, &news, error))
        return FALSE;
    self->data = rh_game_data_new_seen(setup, news.actions->pdata[0], seats, self->seat);
    /* At a server's table, every other person has a screen of their own. */
    if (json_object_has_member(state, "lobby"))
        self->data->audience.you = self->seat;
    self->log = rh_event_log_new(self->data, 0);
    self->view = rh_setup_blank(setup);
    rh_event_log_set_viewer(self->log, self->seat);
    take_news(self, &news);
    return TRUE;
}

/* A state that starts afresh must start as the game did. */
static gboolean starts_alike(const RhTree *tree, const GArray *set_up)
{
    return set_up->len == rh_tree_node(tree, 0)->played.event_count &&
           (set_up->len == 0 || memcmp(set_up->data, tree->events->data,
                                       set_up->len * tree->setup->game->event_size) == 0);
}

gboolean rh_knowledge_learn(RhKnowledge *self, JsonObject *state, const RhGame *const *games,
                            GError **error)
{
    if (!self->data)
        return learn_first(self, state, games, error);

    const RhTree *tree = &self->data->tree;
    const int from = rh_message_number(state, "from", 0, (int)tree->nodes->len, -1);
    g_auto(News) news = {(guint)from};

    if (from < 0)
        return refuse_misfit(error);
    if (from == 0)
        news.view = rh_setup_blank_view(tree->setup, self->seat);
    else if (news.from == tree->nodes->len)
        news.view = rh_game_copy_state(tree->setup->game, self->view);
    else
        news.view = rh_tree_state_after(tree, news.from - 1);
    if (!read_news(tree->setup, state, &news, error))
        return FALSE;
    if (from == 0 && !starts_alike(tree, news.actions->pdata[0]))
        return refuse_misfit(error);
    take_news(self, &news);
    return TRUE;
}

void rh_knowledge_clear(RhKnowledge *self)
{
    g_clear_object(&self->log);
    g_clear_pointer(&self->view, g_free);
    g_clear_pointer(&self->data, rh_game_data_unref);
}
