#include "config.h"
#include "engine/error.h"
#include "engine/languages.h"
#include "platform/daemon.h"
#include "platform/installation.h"
#include "platform/terminal.h"
#include "server/accounts/accounts.h"
#include "server/accounts/commands.h"
#include "server/context.h"
#include "server/flags.h"
#include "server/folder.h"
#include "server/http/metrics.h"
#include "server/site/site.h"
#include "server/site/stages.h"
#include "server/tables/tables.h"

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

typedef struct {
    RhServerContext context;
    RhLockedFile *lock;
    RhHttp *metrics;
    RhAccounts *accounts;
    RhSite *site;
    RhTables *tables;
    RhStages *stages;
} Server;

/* The port closes first, so that no part is asked for anything while it stops. */
static void server_clear(Server *self)
{
    g_clear_pointer(&self->metrics, rh_http_free);
    g_clear_pointer(&self->context.http, rh_http_free);
    g_clear_pointer(&self->accounts, rh_accounts_free);
    g_clear_pointer(&self->site, rh_site_free);
    g_clear_pointer(&self->stages, rh_stages_free);
    g_clear_pointer(&self->tables, rh_tables_free);
    g_clear_pointer(&self->lock, rh_locked_file_close);
    g_free(self->context.jwt_secret);
    g_free(self->context.ai_secret);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Server, server_clear)

static void health_cb(RhExchange *exchange, gpointer data)
{
    g_autoptr(JsonObject) health = json_object_new();

    json_object_set_string_member(health, "status", "ok");
    json_object_set_string_member(health, "version", RH_VERSION);
    rh_exchange_answer_object(exchange, health);
}

static void metrics_cb(RhExchange *exchange, gpointer data)
{
    char *text = rh_metrics_to_text();
    g_autoptr(GBytes) body = g_bytes_new_take(text, strlen(text));

    rh_exchange_answer(exchange, 200, "text/plain; version=0.0.4", body);
}

static gboolean open_folder(Server *self, GError **error)
{
    RhServerContext *context = &self->context;

    self->lock = rh_folder_claim(context->data_dir, error);
    if (self->lock)
        context->jwt_secret =
            rh_folder_get_secret(context->data_dir, "JWT_SECRET", "jwt-secret", error);
    if (context->jwt_secret)
        context->ai_secret =
            rh_folder_get_secret(context->data_dir, "AI_SHARED_SECRET", "ai-secret", error);
    return context->ai_secret != NULL;
}

static gboolean open_ports(Server *self, const RhFlags *flags, GError **error)
{
    RhServerContext *context = &self->context;

    context->http = rh_http_new(flags->listen, flags->proxy, &context->limits, error);
    if (!context->http)
        return FALSE;
    rh_http_route(context->http, "GET", "/health", health_cb, NULL);
    if (!flags->metrics)
        return TRUE;
    self->metrics = rh_http_new(flags->metrics, NULL, &context->limits, error);
    if (self->metrics)
        rh_http_route(self->metrics, "GET", "/metrics", metrics_cb, NULL);
    return self->metrics != NULL;
}

static gboolean start_parts(Server *self, GError **error)
{
    self->accounts = rh_accounts_new(&self->context, error);
    if (!self->accounts)
        return FALSE;
    self->tables = rh_tables_new(&self->context, error);
    if (!self->tables)
        return FALSE;
    self->stages = rh_site_mount_stages(&self->context, self->tables);
    self->site = rh_site_new(&self->context);
    return TRUE;
}

/* Programs read this line, so it is not translated. */
static void announce(const char *what, GInetSocketAddress *address, RhHttp *http, const char *path)
{
    g_autofree char *host = g_inet_address_to_string(g_inet_socket_address_get_address(address));
    g_autofree char *url =
        g_uri_join(G_URI_FLAGS_NONE, "http", NULL, host, rh_http_get_port(http), path, NULL, NULL);

    g_print("%s on %s\n", what, url);
}

static gboolean stop_cb(gpointer stopping)
{
    *(gboolean *)stopping = TRUE;
    return G_SOURCE_CONTINUE;
}

static gboolean serve(const RhFlags *flags, GError **error)
{
    static gboolean stopping;
    g_auto(Server) server = {.context = {
                                 .limits = flags->limits,
                                 .data_dir = flags->data_dir,
                                 .bot_delay_ms = flags->bot_delay_ms,
                                 .registration_closed = flags->close_registration,
                             }};

    rh_folder_take_caches(flags->data_dir);
    rh_survive_broken_pipes();
    rh_daemon_survive_size_limit();
    rh_daemon_raise_file_limit();
    rh_daemon_on_stop(stop_cb, &stopping);
    if (!open_folder(&server, error) || !open_ports(&server, flags, error) ||
        !start_parts(&server, error))
        return FALSE;
    announce("Listening", flags->listen, server.context.http, "/");
    if (server.metrics)
        announce("Metrics", flags->metrics, server.metrics, "/metrics");
    while (!stopping)
        g_main_context_iteration(NULL, TRUE);
    return TRUE;
}

static gboolean run(const RhFlags *flags, GError **error)
{
    if (flags->version) {
        g_print("roundhouse-server %s\n", RH_VERSION);
        return TRUE;
    }
    if (flags->command)
        return rh_operator_run(flags->command, flags->data_dir, error);
    return serve(flags, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_auto(RhFlags) flags = {0};

    rh_installation_use_translations();
    rh_languages_set_source(rh_installation_read_translations);

    g_autofree char *commands = rh_operator_describe_commands();

    if (rh_flags_parse(&flags, argv, commands, &error) && run(&flags, &error))
        return STATUS_DONE;
    g_printerr("roundhouse-server: %s\n", error->message);
    return error->domain == G_OPTION_ERROR || g_error_matches(error, RH_ERROR, RH_ERROR_USAGE)
               ? STATUS_USAGE
               : STATUS_FAILED;
}
