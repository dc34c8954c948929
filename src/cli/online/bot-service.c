#include "cli/command.h"
#include "cli/online/thought.h"
#include "cli/output.h"
#include "engine/json.h"
#include "engine/language.h"
#include "games/registry.h"
#include "net/address.h"
#include "net/foreign-text.h"
#include "net/socket-client.h"
#include "session/knowledge.h"
#include "session/messages.h"

#include <stdio.h>

#define SECRET "AI_SHARED_SECRET"

/* With more than this waiting for each job, an answer would be too late to count. */
enum { WAITING_FOR_EACH_JOB = 256, UNAUTHORIZED = 401, FORBIDDEN = 403, LONGEST_FAULT = 300 };

typedef struct {
    RhSocketClient *socket;
    GThreadPool *thinkers;
    char *name; /* of the server */
    gboolean told_of_trouble;
    gboolean refused;
} Service;

typedef struct {
    Service *service;
    char *text; /* the request: JSON values may not be shared between threads */
    JsonObject *answer;
    GError *error;
} Request;

static void free_request(gpointer data)
{
    Request *request = data;

    g_free(request->text);
    g_clear_pointer(&request->answer, json_object_unref);
    g_clear_error(&request->error);
    g_free(request);
}

static RhState *read_view(const RhSetup *setup, JsonObject *message, GError **error)
{
    JsonObject *object = rh_json_get_object(message, "view", error);
    gint64 seat = 0;

    if (!object ||
        !rh_json_get_int(message, "seat", 0, rh_options_seats(&setup->options) - 1, &seat, error))
        return NULL;

    g_autoptr(RhState) view = rh_setup_blank_view(setup, (int)seat);

    if (!setup->game->view_from_json(view, (int)seat, object, error))
        return NULL;
    if (setup->game->to_act(view) != seat) {
        rh_fail(error, RH_ERROR_INVALID, _("The seat is not the one to act."));
        return NULL;
    }
    return g_steal_pointer(&view);
}

/* "give-up" is no legal action, so the server's own bot plays at once. */
static char *decide(JsonObject *message, GError **error)
{
    g_autoptr(RhSetup) setup = rh_knowledge_read_setup(message, rh_games(), error);
    const char *name = setup ? rh_json_get_text(message, "bot", error) : NULL;
    const RhBot *bot = name ? rh_bot_find(setup->game, name, error) : NULL;
    g_autoptr(RhState) view = bot ? read_view(setup, message, error) : NULL;
    g_auto(RhActions) plan = {0};

    if (view)
        rh_think(setup, bot, view, &plan);
    return plan.len > 0 ? rh_game_format_action(setup->game, view, &plan.items[0])
                        : g_strdup("give-up");
}

static gboolean answer_cb(gpointer data)
{
    const Request *request = data;

    if (request->error) {
        g_autofree char *fault = rh_foreign_text(request->error->message, LONGEST_FAULT);

        rh_print_error(_("A request is left to the server: %s"), fault);
    }
    rh_socket_client_send(request->service->socket, request->answer);
    return G_SOURCE_REMOVE;
}

static void think_in_thread(gpointer data, gpointer unused)
{
    Request *request = data;
    g_autoptr(JsonNode) node = rh_json_parse_within(request->text, -1, G_MAXINT, NULL);
    g_autofree char *action = decide(json_node_get_object(node), &request->error);

    json_object_set_string_member(request->answer, "action", action);
    g_idle_add_full(G_PRIORITY_DEFAULT, answer_cb, request, free_request);
}

static void message_cb(Service *self, JsonObject *message)
{
    JsonNode *id = json_object_get_member(message, "request_id");
    const guint room = WAITING_FOR_EACH_JOB * g_thread_pool_get_max_threads(self->thinkers);

    if (!rh_message_is(message, "decide") || !id || !JSON_NODE_HOLDS_VALUE(id) ||
        g_thread_pool_unprocessed(self->thinkers) >= room)
        return;

    const Request request = {self, rh_json_object_to_string(message),
                             rh_message_new("action", NULL)};

    json_object_set_member(request.answer, "request_id", json_node_copy(id));
    g_thread_pool_push(self->thinkers, g_memdup2(&request, sizeof request), NULL);
}

static void opened_cb(Service *self)
{
    self->told_of_trouble = FALSE;
    rh_print_line(_("Thinking for the bots of %s."), self->name);
    fflush(stdout);
}

static void dropped_cb(Service *self)
{
    const guint status = rh_socket_client_get_status(self->socket);

    self->refused = status == UNAUTHORIZED || status == FORBIDDEN;
    if (!self->refused && !self->told_of_trouble)
        rh_print_error("%s %s", rh_socket_client_get_trouble(self->socket), _("Trying again…"));
    self->told_of_trouble = TRUE;
}

/* Until the server refuses the secret. */
static void serve(const char *address, const char *secret, int jobs)
{
    g_autoptr(RhSocketClient) socket = rh_socket_client_new(address, "internal/ai", secret);
    g_autofree char *name = rh_address_describe(address);
    Service self = {socket,
                    g_thread_pool_new_full(think_in_thread, NULL, free_request, jobs, FALSE, NULL),
                    name};

    g_signal_connect_swapped(socket, "opened", G_CALLBACK(opened_cb), &self);
    g_signal_connect_swapped(socket, "message", G_CALLBACK(message_cb), &self);
    g_signal_connect_swapped(socket, "dropped", G_CALLBACK(dropped_cb), &self);
    while (!self.refused)
        g_main_context_iteration(NULL, TRUE);
    rh_socket_client_stop(socket);
    g_thread_pool_free(self.thinkers, TRUE, TRUE);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static gboolean run(const RhCommand *self, GStrv arguments, GError **error)
{
    g_autofree char *jobs_text = NULL;
    const GOptionEntry entries[] = {
        RH_ENTRY("jobs", &jobs_text,
                 N_("Think on this many threads (default: one for each processor)"), "N"),
        {0},
    };
    g_auto(GStrv) operands = rh_command_parse(self, arguments, entries, NULL, error);
    g_autofree char *address = operands ? rh_address_parse(operands[0], error) : NULL;
    g_autofree char *secret = g_strstrip(g_strdup(g_getenv(SECRET) ? g_getenv(SECRET) : ""));
    int jobs = (int)g_get_num_processors();

    if (!address || !rh_command_read_jobs(jobs_text, &jobs, error))
        return FALSE;
    if (!secret[0])
        return rh_fail(error, RH_ERROR_USAGE,
                       _("Set %s to the server’s own, from its environment or its data folder."),
                       SECRET);
    serve(address, secret, jobs);
    return rh_fail(error, RH_ERROR_INVALID, _("The server does not accept this %s."), SECRET);
}

const RhCommand rh_bot_service_command = {
    .name = "bot-service",
    .operands = "URL",
    .summary = N_("Think for the bots of a server"),
    .details = N_("Shows the server AI_SHARED_SECRET from the environment. It runs until it is "
                  "stopped,\nand comes back after any break."),
    .run = run,
};
