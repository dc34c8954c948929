#include "browser.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <json-glib/json-glib.h>
#include <stdio.h>
#include <unistd.h>

/* Where Chromium reads and writes its messages, each of which ends with a zero byte. */
enum { COMMAND_FD = 3, REPLY_FD = 4 };

#define HELPERS                                                                                    \
    "const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)];"   \
    "const until = async (f) => { for (let i = 0; i < 3000 && !f(); i++)"                          \
    "  await new Promise((go) => setTimeout(go, 20)); return Boolean(f()); };"

struct RhBrowser {
    GSubprocess *process;
    char *folder;
    FILE *commands;
    FILE *replies;
    char *session;
    int serial;
    gboolean loaded;
    gboolean has_page;
};

static JsonObject *receive(RhBrowser *self)
{
    char *text = NULL;
    size_t size = 0;

    if (getdelim(&text, &size, '\0', self->replies) < 0)
        g_error("Chromium has gone.");

    g_autoptr(JsonNode) node = json_from_string(text, NULL);
    JsonObject *message = json_node_dup_object(node);
    const char *method = json_object_get_string_member_with_default(message, "method", "");

    if (g_str_equal(method, "Runtime.exceptionThrown") || g_str_equal(method, "Log.entryAdded") ||
        (g_str_equal(method, "Network.requestWillBeSent") && strstr(text, "\"url\":\"http")) ||
        json_object_has_member(message, "error") || strstr(text, "\"exceptionDetails\""))
        g_error("Chromium says: %.2000s", text);
    self->loaded |= g_str_equal(method, "Page.loadEventFired");
    free(text);
    return message;
}

/* `format` gives the members of the parameters. */
static G_GNUC_PRINTF(3, 4) JsonObject *call(RhBrowser *self, const char *method, const char *format,
                                            ...)
{
    va_list list;

    va_start(list, format);
    g_autofree char *parameters = g_strdup_vprintf(format, list);
    va_end(list);
    fprintf(self->commands, "{\"id\":%d,\"method\":\"%s\",\"params\":{%s}", ++self->serial, method,
            parameters);
    if (self->session)
        fprintf(self->commands, ",\"sessionId\":\"%s\"", self->session);
    fwrite("}", 2, 1, self->commands);
    fflush(self->commands);
    for (;;) {
        g_autoptr(JsonObject) message = receive(self);

        if (json_object_get_int_member_with_default(message, "id", 0) == self->serial)
            return json_object_ref(json_object_get_object_member(message, "result"));
    }
}

#define ORDER(...) json_object_unref(call(__VA_ARGS__))

static void launch(RhBrowser *self, const char *program)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_autofree char *profile = g_strconcat("--user-data-dir=", self->folder, NULL);
    int to[2], from[2];

    g_assert_true(g_unix_open_pipe(to, FD_CLOEXEC, NULL));
    g_assert_true(g_unix_open_pipe(from, FD_CLOEXEC, NULL));
    g_subprocess_launcher_take_fd(launcher, to[0], COMMAND_FD);
    g_subprocess_launcher_take_fd(launcher, from[1], REPLY_FD);
    g_subprocess_launcher_setenv(launcher, "HOME", self->folder, TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", self->folder, TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", self->folder, TRUE);
    g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
    self->commands = fdopen(to[1], "w");
    self->replies = fdopen(from[0], "r");
    self->process = g_subprocess_launcher_spawn(
        launcher, NULL, program, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
        "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--disable-extensions", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND",
        "--remote-debugging-pipe", profile, "about:blank",
        /* Or else it may drop input that comes before a page's first frame. */
        "--allow-pre-commit-input",
        /* It refuses to start as root otherwise. */
        geteuid() == 0 ? "--no-sandbox" : NULL, NULL);
    g_assert_nonnull(self->process);
}

RhBrowser *rh_browser_start(void)
{
    const char *chosen = g_getenv("RH_CHROMIUM");
    g_autofree char *program = g_find_program_in_path(chosen ? chosen : "chromium-headless-shell");

    if (!program)
        return NULL;

    RhBrowser *self = g_new0(RhBrowser, 1);

    self->folder = g_dir_make_tmp("roundhouse-browser-XXXXXX", NULL);
    launch(self, program);

    g_autoptr(JsonObject) target = call(self, "Target.createTarget", "\"url\":\"about:blank\"");
    g_autoptr(JsonObject) attached =
        call(self, "Target.attachToTarget", "\"targetId\":\"%s\",\"flatten\":true",
             json_object_get_string_member(target, "targetId"));

    self->session = g_strdup(json_object_get_string_member(attached, "sessionId"));
    ORDER(self, "Page.enable", " ");
    ORDER(self, "Runtime.enable", " ");
    ORDER(self, "Log.enable", " ");
    ORDER(self, "Network.enable", " ");
    return self;
}

void rh_browser_stop(RhBrowser *self)
{
    const char *removal[] = {"rm", "-rf", "--", self->folder, NULL};

    /* The end of its input closes it. */
    fclose(self->commands);
    g_subprocess_wait(self->process, NULL, NULL);
    fclose(self->replies);
    g_spawn_sync(NULL, (char **)removal, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL,
                 NULL);
    g_object_unref(self->process);
    g_free(self->session);
    g_free(self->folder);
    g_free(self);
}

static void navigate(RhBrowser *self, const char *uri)
{
    self->loaded = FALSE;
    ORDER(self, "Page.navigate", "\"url\":\"%s\"", uri);
    while (!self->loaded)
        json_object_unref(receive(self));
}

void rh_browser_open(RhBrowser *self, const GString *page, int width, int height, gboolean dark)
{
    g_autofree char *path = g_strdup_printf("%s/%d.html", self->folder, self->serial);
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);

    g_assert_true(g_file_set_contents(path, page->str, (gssize)page->len, NULL));
    /* Or the last page would draw itself again, in the new size and theme. */
    if (self->has_page)
        navigate(self, "about:blank");
    self->has_page = TRUE;
    ORDER(self, "Emulation.setDeviceMetricsOverride",
          "\"width\":%d,\"height\":%d,\"deviceScaleFactor\":%d,\"mobile\":false", width, height,
          width < height ? 2 : 1);
    ORDER(self, "Emulation.setEmulatedMedia",
          "\"features\":[{\"name\":\"prefers-color-scheme\",\"value\":\"%s\"}]",
          dark ? "dark" : "light");
    navigate(self, uri);

    g_autofree char *ready = rh_browser_ask(self, "until(() => $('body.ready'))");

    g_assert_cmpstr(ready, ==, "true");
}

char *rh_browser_ask(RhBrowser *self, const char *expression)
{
    g_autofree char *script =
        g_strdup_printf("(async () => { " HELPERS " return String(await (%s)); })()", expression);
    g_autoptr(JsonNode) node = json_node_init_string(json_node_alloc(), script);
    g_autofree char *quoted = json_to_string(node, FALSE);
    g_autoptr(JsonObject) reply =
        call(self, "Runtime.evaluate", "\"expression\":%s,\"awaitPromise\":true", quoted);

    return g_strdup(
        json_object_get_string_member(json_object_get_object_member(reply, "result"), "value"));
}

void rh_browser_click(RhBrowser *self, const char *selector, double across)
{
    g_autofree char *script = g_strdup_printf(
        "((e) => { e.scrollIntoView({block: 'nearest'}); const r = e.getBoundingClientRect();"
        "  return `\"x\":${r.x + r.width * %g},\"y\":${r.y + r.height * 0.9}`; })($('%s'))",
        across, selector);
    g_autofree char *place = rh_browser_ask(self, script);

    for (int i = 0; i < 2; i++)
        ORDER(self, "Input.dispatchMouseEvent",
              "\"type\":\"%s\",%s,\"button\":\"left\",\"clickCount\":1",
              i == 0 ? "mousePressed" : "mouseReleased", place);
}

void rh_browser_press(RhBrowser *self, const char *key)
{
    ORDER(self, "Input.dispatchKeyEvent", "\"type\":\"rawKeyDown\",\"key\":\"%s\"", key);
}

void rh_browser_screenshot(RhBrowser *self, const char *name)
{
    const char *folder = g_getenv("RH_SCREENSHOTS");

    if (!folder)
        return;
    g_free(rh_browser_ask(self, "until(() => $$('#board img').every((i) => i.complete) && "
                                "document.getAnimations().length === 0)"));

    g_autoptr(JsonObject) shot = call(self, "Page.captureScreenshot", " ");
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    gsize size = 0;
    g_autofree guchar *bytes = g_base64_decode(json_object_get_string_member(shot, "data"), &size);

    g_assert_true(g_file_set_contents(path, (const char *)bytes, (gssize)size, NULL));
}
