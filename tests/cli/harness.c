#include "harness.h"

#include <glib/gstdio.h>

char *rh_scratch_path(const char *name)
{
    return g_build_filename(g_get_home_dir(), name, NULL);
}

void rh_scratch_write(const char *name, const char *text)
{
    g_autofree char *path = rh_scratch_path(name);

    /* Replacing a file would wait for the disk. */
    g_remove(path);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

char *rh_scratch_read(const char *name)
{
    g_autofree char *path = rh_scratch_path(name);
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

GSubprocess *rh_start(const char *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                  G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_autofree char *folder = rh_scratch_path(".");
    g_autofree char *command = g_strconcat("exec \"$RH_CLI\" ", arguments, NULL);
    g_autoptr(GError) error = NULL;

    g_subprocess_launcher_set_cwd(launcher, folder);
    g_subprocess_launcher_setenv(launcher, "HOME", folder, TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CACHE_HOME", g_get_user_cache_dir(), TRUE);

    GSubprocess *process =
        g_subprocess_launcher_spawn(launcher, &error, "/bin/sh", "-c", command, NULL);

    g_assert_no_error(error);
    return process;
}

static G_GNUC_PRINTF(2, 0) RhRun *run_formatted(const char *input, const char *format, va_list list)
{
    g_autofree char *arguments = g_strdup_vprintf(format, list);
    g_autofree char *fed = g_strconcat(arguments, " <input", NULL);
    g_autoptr(GError) error = NULL;
    RhRun *run = g_new0(RhRun, 1);

    /* Not through the pipe, which breaks if the program ends before it reads. */
    rh_scratch_write("input", input ? input : "");

    g_autoptr(GSubprocess) process = rh_start(fed);

    g_subprocess_communicate_utf8(process, NULL, NULL, &run->out, &run->err, &error);
    g_assert_no_error(error);
    if (!g_subprocess_get_if_exited(process) || strstr(run->err, "Sanitizer"))
        g_error("“%s” crashed: %s", arguments, run->err);
    run->status = g_subprocess_get_exit_status(process);
    return run;
}

RhRun *rh_run(const char *input, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    RhRun *run = run_formatted(input, format, list);
    va_end(list);
    return run;
}

RhRun *rh_run_well(const char *input, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    RhRun *run = run_formatted(input, format, list);
    va_end(list);
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
    return run;
}

void rh_assert_fails(int status, const char *words, const char *arguments)
{
    g_autoptr(RhRun) run = rh_run(NULL, "%s", arguments);

    rh_assert_has(run->err, words);
    g_assert_cmpstr(run->out, ==, "");
    g_assert_cmpint(run->status, ==, status);
}

GPtrArray *rh_run_json(const RhRun *run)
{
    GPtrArray *objects = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref);

    for (const char *line = run->out, *end; *line; line = end + 1) {
        g_autoptr(GError) error = NULL;

        end = strchr(line, '\n');
        g_assert_nonnull(end);

        g_autoptr(JsonNode) node = rh_json_parse(line, end - line, &error);

        g_assert_no_error(error);
        g_ptr_array_add(objects, json_node_dup_object(node));
    }
    return objects;
}

JsonObject *rh_run_object(const RhRun *run)
{
    g_autoptr(GPtrArray) lines = rh_run_json(run);

    g_assert_cmpuint(lines->len, ==, 1);
    return json_object_ref(lines->pdata[0]);
}

void rh_run_free(RhRun *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

void rh_assert_has(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” is missing from: %.2000s", part, text);
}

void rh_assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part))
        g_error("“%s” should not be in: %.2000s", part, text);
}

char *rh_member_text(JsonObject *object, const char *key)
{
    if (!json_object_has_member(object, key))
        g_error("“%s” is missing from: %.2000s", key, rh_json_object_to_string(object));
    return json_to_string(json_object_get_member(object, key), FALSE);
}

void rh_assert_member(JsonObject *object, const char *key, const char *expected)
{
    g_autofree char *text = rh_member_text(object, key);

    g_assert_cmpstr(text, ==, expected);
}

guint rh_count(const char *text, const char *part)
{
    guint count = 0;

    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    return count;
}
