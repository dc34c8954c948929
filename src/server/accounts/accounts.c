#include "server/accounts/accounts.h"

#include "engine/json.h"
#include "server/accounts/handlers.h"
#include "server/accounts/judge.h"
#include "server/accounts/schema.h"
#include "server/http/metrics.h"

/* How long the judge goes on before it lets requests through. */
#define JUDGING_TURN (G_TIME_SPAN_SECOND / 5)

/* Each kind of slow work has threads of its own, so that none holds up another. */
typedef enum { LANE_DATA, LANE_PASSWORDS, LANE_REPLAYS, LANE_COUNT } Lane;

static const int lane_threads[LANE_COUNT] = {2, 2, 1};

enum { MOST_WAITING = 64, MOST_FOR_AN_ADDRESS = 16 };

typedef enum {
    NEEDS_TOKEN = 1 << 0,
    NEEDS_BODY = 1 << 1,
    COUNTS_AS_AUTH = 1 << 2,
} Needs;

typedef struct {
    const char *method;
    const char *path;
    RhHandler handler;
    Lane lane;
    guint needs;
} Route;

static const Route routes[] = {
    {"POST", "/api/auth/register", rh_handle_register, LANE_PASSWORDS, NEEDS_BODY | COUNTS_AS_AUTH},
    {"POST", "/api/auth/login", rh_handle_login, LANE_PASSWORDS, NEEDS_BODY | COUNTS_AS_AUTH},
    {"POST", "/api/auth/refresh", rh_handle_refresh, LANE_DATA, NEEDS_BODY | COUNTS_AS_AUTH},
    {"GET", "/api/account", rh_handle_account, LANE_DATA, NEEDS_TOKEN},
    {"DELETE", "/api/account", rh_handle_removal, LANE_DATA, NEEDS_TOKEN},
    {"POST", "/api/account/password", rh_handle_password, LANE_PASSWORDS,
     NEEDS_TOKEN | NEEDS_BODY | COUNTS_AS_AUTH},
    {"GET", "/api/sync/pull", rh_handle_pull, LANE_DATA, NEEDS_TOKEN},
    {"GET", "/api/sync/game", rh_handle_piece, LANE_DATA, NEEDS_TOKEN},
    {"POST", "/api/sync/push", rh_handle_push, LANE_DATA, NEEDS_TOKEN | NEEDS_BODY},
    {"POST", "/api/sync/table", rh_handle_table, LANE_REPLAYS, NEEDS_TOKEN | NEEDS_BODY},
    {"GET", "/api/daily-challenge", rh_handle_daily, LANE_REPLAYS},
    {"POST", "/api/leaderboard/opt-in", rh_handle_opt_in, LANE_DATA, NEEDS_TOKEN},
    {"POST", "/api/leaderboard/opt-out", rh_handle_opt_out, LANE_DATA, NEEDS_TOKEN},
    {"GET", "/api/leaderboard", rh_handle_board, LANE_REPLAYS, NEEDS_TOKEN},
    {"GET", "/api/leaderboard/players", rh_handle_player_counts, LANE_REPLAYS, NEEDS_TOKEN},
    {"GET", "/api/leaderboard/games/*", rh_handle_entry, LANE_REPLAYS, NEEDS_TOKEN},
};

typedef struct {
    RhAccounts *accounts;
    const Route *route;
} Binding;

struct RhAccounts {
    const RhServerContext *context;
    Binding bindings[G_N_ELEMENTS(routes)];
    GThreadPool *lanes[LANE_COUNT];
    GAsyncQueue *connections; /* one for each thread */
    GHashTable *jobs;         /* all that are not yet answered */
    gboolean judging;
    gboolean has_more_to_judge;
};

typedef struct {
    RhAccounts *accounts;
    const Route *route; /* NULL for a turn of the judge */
    RhCall call;
} Job;

static void free_job(gpointer data)
{
    Job *job = data;

    g_clear_object(&job->call.exchange);
    g_free(job->call.text);
    g_free(job);
}

static void handle(const Route *route, RhCall *call)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) body = NULL;

    if (route->needs & NEEDS_TOKEN && !rh_authenticate(call))
        return;
    if (route->needs & NEEDS_BODY) {
        gsize size = 0;
        const char *text = g_bytes_get_data(rh_exchange_get_body(call->exchange), &size);

        body = rh_json_parse_within(size ? text : "", (gssize)size, size, &error);
        if (!body || !JSON_NODE_HOLDS_OBJECT(body)) {
            rh_call_refuse(call, 400, "BAD_REQUEST",
                           error ? error->message : _("This must be a JSON object."));
            return;
        }
        call->body = json_node_get_object(body);
    }
    route->handler(call);
}

static void end_transaction(RhCall *call)
{
    g_autoptr(GError) error = NULL;

    if (call->code)
        rh_db_cancel(call->db);
    if (rh_db_end(call->db, &error))
        return;
    g_printerr("%s\n", error->message);
    call->has_work_for_judge = FALSE;
    if (error->code == G_IO_ERROR_NO_SPACE)
        rh_call_refuse(call, 507, "DISK_FULL", _("The server’s disk is full."));
    else
        rh_call_refuse(call, 500, "SERVER_FAULT", _("The server’s database failed."));
}

static gboolean finish_cb(gpointer data);

static void work(gpointer data, gpointer accounts)
{
    Job *job = data;
    RhCall *call = &job->call;
    g_auto(RhSpeaking) speaking =
        rh_language_speak(call->exchange ? rh_exchange_get_language(call->exchange) : NULL);

    call->db = g_async_queue_pop(job->accounts->connections);
    if (job->route)
        handle(job->route, call);
    else
        call->has_work_for_judge = rh_judge_run(call->db, 0, JUDGING_TURN);
    end_transaction(call);
    g_async_queue_push(job->accounts->connections, g_steal_pointer(&call->db));
    g_idle_add_full(G_PRIORITY_DEFAULT, finish_cb, job, NULL);
}

static void count_jobs(RhAccounts *self)
{
    *rh_metric("roundhouse_account_jobs", RH_METRIC_GAUGE,
               "Requests about accounts, and turns of replaying, that are waiting or running.") =
        g_hash_table_size(self->jobs);
}

static void start_job(RhAccounts *self, const Route *route, RhExchange *exchange)
{
    Job *job = g_new(Job, 1);

    *job = (Job){self, route, {self->context, exchange ? g_object_ref(exchange) : NULL}};
    g_hash_table_add(self->jobs, job);
    count_jobs(self);
    g_thread_pool_push(self->lanes[route ? route->lane : LANE_REPLAYS], job, NULL);
}

static void wake_judge(RhAccounts *self)
{
    if (self->judging || !self->has_more_to_judge)
        return;
    self->judging = TRUE;
    self->has_more_to_judge = FALSE;
    start_job(self, NULL, NULL);
}

static void answer(const Route *route, RhCall *call)
{
    g_autofree char *counter =
        g_strdup_printf("roundhouse_account_requests_total{request=\"%s %s\",status=\"%u\"}",
                        route->method, route->path, call->status);

    ++*rh_metric(g_intern_string(counter), RH_METRIC_COUNTER, "Requests about accounts.");
    if (!call->text) {
        rh_exchange_refuse_limit(call->exchange, call->status, RH_LIMIT_ACCOUNT_BYTES);
    } else if (call->code) {
        rh_exchange_refuse(call->exchange, call->status, call->code, "%s", call->text);
    } else {
        const gsize length = strlen(call->text);
        g_autoptr(GBytes) body = g_bytes_new_take(g_steal_pointer(&call->text), length);

        rh_exchange_answer(call->exchange, call->status, call->content_type, body);
    }
}

static gboolean finish_cb(gpointer data)
{
    Job *job = data;
    RhAccounts *self = job->accounts;

    if (job->route)
        answer(job->route, &job->call);
    else
        self->judging = FALSE;
    self->has_more_to_judge |= job->call.has_work_for_judge;
    g_hash_table_remove(self->jobs, job);
    count_jobs(self);
    wake_judge(self);
    return G_SOURCE_REMOVE;
}

/* No one address may take every place in a lane. */
static gboolean has_place(RhAccounts *self, Lane lane, const char *address)
{
    const Job *job = NULL;
    GHashTableIter iter;
    guint own = 0;

    g_hash_table_iter_init(&iter, self->jobs);
    while (g_hash_table_iter_next(&iter, (gpointer *)&job, NULL))
        own += job->route && job->route->lane == lane &&
               g_str_equal(rh_exchange_get_address(job->call.exchange), address);
    return own < MOST_FOR_AN_ADDRESS && g_thread_pool_unprocessed(self->lanes[lane]) < MOST_WAITING;
}

static void request_cb(RhExchange *exchange, gpointer data)
{
    const Binding *binding = data;
    const Route *route = binding->route;

    if (route->needs & COUNTS_AS_AUTH && !rh_exchange_admit(exchange, RH_LIMIT_AUTH_PER_MINUTE))
        return;
    if (has_place(binding->accounts, route->lane, rh_exchange_get_address(exchange))) {
        start_job(binding->accounts, route, exchange);
        return;
    }
    rh_exchange_add_header(exchange, "Retry-After", "10");
    rh_exchange_refuse(exchange, 503, "BUSY", "%s", _("The server is busy. Try again soon."));
}

static GAsyncQueue *open_connections(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, RH_DATABASE_NAME, NULL);
    g_autoptr(GAsyncQueue) connections = g_async_queue_new_full((GDestroyNotify)rh_db_close);

    for (int lane = 0; lane < LANE_COUNT; lane++) {
        for (int thread = 0; thread < lane_threads[lane]; thread++) {
            RhDb *db = rh_schema_open(path, error);

            if (!db)
                return NULL;
            g_async_queue_push(connections, db);
        }
    }
    return g_steal_pointer(&connections);
}

RhAccounts *rh_accounts_new(const RhServerContext *context, GError **error)
{
    GAsyncQueue *connections = open_connections(context->data_dir, error);

    if (!connections)
        return NULL;

    RhAccounts *self = g_new0(RhAccounts, 1);

    self->context = context;
    self->connections = connections;
    self->jobs = g_hash_table_new_full(NULL, NULL, free_job, NULL);
    for (int lane = 0; lane < LANE_COUNT; lane++)
        self->lanes[lane] = g_thread_pool_new(work, self, lane_threads[lane], FALSE, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
        self->bindings[i] = (Binding){self, &routes[i]};
        rh_http_route(context->http, routes[i].method, routes[i].path, request_cb,
                      &self->bindings[i]);
    }
    /* The last run may have left some games waiting. */
    self->has_more_to_judge = TRUE;
    wake_judge(self);
    return self;
}

static void withdraw_answer(gpointer job, gpointer value, gpointer data)
{
    g_idle_remove_by_data(job);
}

void rh_accounts_free(RhAccounts *self)
{
    for (int lane = 0; lane < LANE_COUNT; lane++)
        g_thread_pool_free(self->lanes[lane], TRUE, TRUE);
    g_hash_table_foreach(self->jobs, withdraw_answer, NULL);
    g_hash_table_unref(self->jobs);
    g_async_queue_unref(self->connections);
    g_free(self);
}
