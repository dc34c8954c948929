#include "app/online/own-server.h"

#include "app/services.h"
#include "app/settings.h"
#include "engine/language.h"
#include "net/address.h"
#include "net/foreign-text.h"
#include "platform/installation.h"
#include "platform/local-network.h"
#include "platform/shell-command.h"

#define READY "Listening on "
#define LOOPBACK "127.0.0.1"

enum { LONGEST_TROUBLE = 400 };

struct _RhOwnServer {
    GObject parent_instance;
    RhShellCommand command;
    GCancellable *reading; /* NULL unless there is a process */
    char *host;
    int port; /* that was asked for */
    char *address;
    char *trouble;
    GList *waiting; /* GTask */
};

G_DEFINE_FINAL_TYPE(RhOwnServer, rh_own_server, G_TYPE_OBJECT)

static guint changed_signal;

static void set_trouble(RhOwnServer *self, const char *text)
{
    g_free(self->trouble);
    self->trouble = rh_foreign_text(text, LONGEST_TROUBLE);
}

static void settle(RhOwnServer *self)
{
    g_autolist(GTask) waiting = g_steal_pointer(&self->waiting);

    g_signal_emit(self, changed_signal, 0);
    for (const GList *each = waiting; each; each = each->next) {
        if (self->address)
            g_task_return_boolean(each->data, TRUE);
        else
            g_task_return_new_error(each->data, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", self->trouble);
    }
}

static void end_process(RhOwnServer *self)
{
    if (!self->reading)
        return;
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    rh_shell_command_end(&self->command);
    g_clear_pointer(&self->address, g_free);
}

static void launch(RhOwnServer *self, int port);

static void hear_end(RhOwnServer *self)
{
    const gboolean has_run = self->address != NULL;

    end_process(self);
    /* Another program may have the usual port. */
    if (!has_run && self->port != 0) {
        launch(self, 0);
        return;
    }
    if (has_run)
        set_trouble(self, _("The server on this computer has stopped."));
    settle(self);
}

static void hear_line(RhOwnServer *self, const char *line)
{
    if (self->address)
        return;
    self->address =
        g_str_has_prefix(line, READY) ? rh_address_parse(line + strlen(READY), NULL) : NULL;
    if (!self->address) {
        set_trouble(self, line);
        return;
    }

    g_autoptr(GUri) uri = g_uri_parse(self->address, G_URI_FLAGS_NONE, NULL);

    /* The next start must be where the others left it. */
    if (g_settings_get_int(rh_settings(), "hosting-port") == 0 && g_uri_get_port(uri) > 0)
        g_settings_set_int(rh_settings(), "hosting-port", g_uri_get_port(uri));
    settle(self);
}

static void line_cb(GObject *lines, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *line =
        g_data_input_stream_read_line_finish(G_DATA_INPUT_STREAM(lines), result, NULL, &error);
    RhOwnServer *self = data;

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    if (!line) {
        hear_end(self);
        return;
    }
    g_data_input_stream_read_line_async(G_DATA_INPUT_STREAM(lines), G_PRIORITY_DEFAULT,
                                        self->reading, line_cb, self);
    hear_line(self, line);
}

static char *write_command(RhOwnServer *self)
{
    g_autofree char *programs = rh_installation_find("../bin", "src/server");
    g_autofree char *program = g_build_filename(programs, "roundhouse-server", NULL);
    g_autofree char *own = g_path_get_dirname(rh_library_get_folder(rh_library()));
    g_autofree char *data = g_build_filename(own, "hosting", NULL);
    g_autofree char *quoted_program = g_shell_quote(program);
    g_autofree char *quoted_data = g_shell_quote(data);
    g_autofree char *quoted_host = g_shell_quote(self->host);
    const gboolean instant = g_settings_get_enum(rh_settings(), "bot-pace") == 0;

    return g_strdup_printf("exec %s --listen %s:%d --data %s%s 2>&1", quoted_program, quoted_host,
                           self->port, quoted_data, instant ? " --bot-delay 0" : "");
}

static void launch(RhOwnServer *self, int port)
{
    self->port = port;

    g_autofree char *command = write_command(self);
    g_autoptr(GError) error = NULL;

    set_trouble(self, _("The server on this computer has stopped."));
    if (!rh_shell_command_start(&self->command, command, &error)) {
        set_trouble(self, error->message);
        settle(self);
        return;
    }

    g_autoptr(GDataInputStream) lines =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(self->command.process));

    self->reading = g_cancellable_new();
    g_data_input_stream_read_line_async(lines, G_PRIORITY_DEFAULT, self->reading, line_cb, self);
}

/* One private address, and never all of this computer's: some may face the internet. */
static char *choose_host(void)
{
    g_autofree char *chosen = g_settings_get_string(rh_settings(), "hosting-address");
    char *host = chosen[0] ? g_steal_pointer(&chosen) : rh_local_network_find_address();

    return host ? host : g_strdup(LOOPBACK);
}

void rh_own_server_start(RhOwnServer *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer data)
{
    self->waiting = g_list_append(self->waiting, g_task_new(NULL, cancellable, callback, data));
    if (self->address) {
        settle(self);
    } else if (!self->reading) {
        g_free(self->host);
        self->host = choose_host();
        launch(self, g_settings_get_int(rh_settings(), "hosting-port"));
    }
}

gboolean rh_own_server_start_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

void rh_own_server_stop(RhOwnServer *self)
{
    end_process(self);
    set_trouble(self, _("The server on this computer has stopped."));
    settle(self);
}

const char *rh_own_server_get_address(RhOwnServer *self)
{
    return self->address;
}

const char *rh_own_server_get_trouble(RhOwnServer *self)
{
    return self->trouble;
}

const char *rh_own_server_describe_reach(RhOwnServer *self)
{
    g_autoptr(GInetAddress) host = g_inet_address_new_from_string(self->host);

    if (host && g_inet_address_get_is_loopback(host))
        return _("Only this computer can reach this server. To let others in, join a network with "
                 "them, and host again.");
    if (host && g_inet_address_get_is_site_local(host))
        return _("Anybody on your local network can reach this server, without encryption. The "
                 "internet cannot. It stops when you quit Roundhouse, and keeps its tables.");
    return _("Anybody who can reach this computer can reach this server, without encryption. It "
             "stops when you quit Roundhouse, and keeps its tables.");
}

static void rh_own_server_finalize(GObject *object)
{
    RhOwnServer *self = RH_OWN_SERVER(object);

    end_process(self);
    g_list_free_full(self->waiting, g_object_unref);
    g_free(self->host);
    g_free(self->trouble);
    G_OBJECT_CLASS(rh_own_server_parent_class)->finalize(object);
}

static void rh_own_server_class_init(RhOwnServerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_own_server_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_OWN_SERVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rh_own_server_init(RhOwnServer *self)
{
}

RhOwnServer *rh_own_server_new(void)
{
    return g_object_new(RH_TYPE_OWN_SERVER, NULL);
}
