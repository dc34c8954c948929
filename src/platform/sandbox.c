#include "platform/sandbox.h"

#include "config.h"
#include "platform/disk.h"

/* NULL outside a Flatpak. */
static GKeyFile *read_info(void)
{
    g_autoptr(GKeyFile) info = g_key_file_new();

    return g_key_file_load_from_file(info, "/.flatpak-info", G_KEY_FILE_NONE, NULL)
               ? g_steal_pointer(&info)
               : NULL;
}

/* The values of --filesystem that are in force, or NULL. */
static GStrv list_grants(GKeyFile *info)
{
    return g_key_file_get_string_list(info, "Context", "filesystems", NULL, NULL);
}

/* The folder of a grant such as "~/Games:ro". One that is a keyword, such as "host", stays one. */
static char *granted_folder(const char *grant)
{
    const gboolean at_home = g_str_has_prefix(grant, "~/");
    GString *folder = g_string_new(at_home ? g_get_home_dir() : "");

    for (const char *at = grant + at_home; *at && *at != ':'; at++) {
        at += at[0] == '\\' && at[1];
        g_string_append_c(folder, *at);
    }
    return g_string_free(folder, FALSE);
}

static gboolean is_within(const char *path, const char *folder)
{
    const gsize length = g_str_equal(folder, "/") ? 0 : strlen(folder);

    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

typedef struct {
    char *point;
    char *root; /* which folder of its file system it shows */
    char *type;
} Mount;

static void clear_mount(Mount *mount)
{
    g_free(mount->point);
    g_free(mount->root);
    g_free(mount->type);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Mount, clear_mount)

/* GUnixMountEntry gives no root unless GLib was built with libmount. proc(5) has the fields. A
 * mount is listed after those that it covers. */
static Mount find_mount(const char *real_path)
{
    enum { ROOT = 3, POINT = 4 };
    g_autofree char *table = NULL;
    Mount mount = {0};

    if (!g_file_get_contents("/proc/self/mountinfo", &table, NULL, NULL))
        return mount;

    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);

    for (char **line = lines; *line; line++) {
        const char *type = strstr(*line, " - ");
        g_auto(GStrv) fields = g_strsplit(*line, " ", POINT + 2);
        g_autofree char *point =
            type && g_strv_length(fields) > POINT ? g_strcompress(fields[POINT]) : NULL;

        if (!point || !is_within(real_path, point))
            continue;
        type += strlen(" - ");
        clear_mount(&mount);
        mount = (Mount){g_steal_pointer(&point), g_strcompress(fields[ROOT]),
                        g_strndup(type, strcspn(type, " "))};
    }
    return mount;
}

/* Bubblewrap's root, a tmpfs mounted afresh, or the /tmp and runtime folder that Flatpak keeps
 * under the host's $XDG_RUNTIME_DIR/.flatpak, which may be on a disk. Any other part of a tmpfs was
 * shared by the host. */
static gboolean looks_like_the_sandbox(const Mount *mount)
{
    if (mount->root && strstr(mount->root, "/.flatpak/"))
        return TRUE;
    return g_strcmp0(mount->type, "tmpfs") == 0 &&
           (g_strcmp0(mount->point, "/") == 0 || g_strcmp0(mount->root, "/") == 0);
}

/* A tmpfs of the host that was granted whole looks like a fresh one. And where a granted folder is
 * absent, the host lacks it too. */
static gboolean is_granted(GKeyFile *info, const Mount *mount, const char *real_path)
{
    g_auto(GStrv) grants = list_grants(info);
    g_autofree char *folder = g_path_get_dirname(real_path);

    for (guint i = 0; grants && grants[i]; i++) {
        g_autofree char *granted = granted_folder(grants[i]);

        if (g_str_equal(granted, mount->point) ||
            (is_within(folder, granted) && !rh_disk_is_taken(folder)))
            return TRUE;
    }
    return FALSE;
}

RhPlace rh_sandbox_locate(const char *path)
{
    g_autoptr(GKeyFile) info = read_info();

    if (!info)
        return RH_PLACE_HOST;

    g_autofree char *real_path = rh_disk_resolve(path);
    g_auto(Mount) mount = find_mount(real_path);

    /* The portal's type is "fuse.portal", or plain "fuse" in old releases. */
    if (mount.type && g_str_has_prefix(mount.type, "fuse") && g_str_has_suffix(mount.point, "/doc"))
        return RH_PLACE_LENT;
    return looks_like_the_sandbox(&mount) && !is_granted(info, &mount, real_path) ? RH_PLACE_SANDBOX
                                                                                  : RH_PLACE_HOST;
}

static void append_word(GString *command, const char *before, const char *word)
{
    const gboolean plain =
        *word && !word[strspn(word, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+,-./:=@_")];
    g_autofree char *quoted = plain ? g_strdup(word) : g_shell_quote(word);

    g_string_append(g_string_append(command, before), quoted);
}

/* A sandbox that cannot see the user's working folder starts in the home folder, so only the
 * user's shell knows where a relative path leads. Flatpak takes no ".." in a grant. */
static void append_grant(GString *command, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_path_is_absolute(path)) {
        g_autofree char *plain = g_canonicalize_filename(folder, NULL);
        g_autoptr(GString) escaped = g_string_new(plain);

        g_string_replace(escaped, "\\", "\\\\", 0);
        g_string_replace(escaped, ":", "\\:", 0);
        append_word(command, " --filesystem=", escaped->str);
        return;
    }
    g_string_append(command, " --filesystem=\"$PWD\"");
    if (!g_str_equal(folder, ".")) {
        append_word(command, " --filesystem=\"$(realpath -m -- ", folder);
        g_string_append(command, ")\"");
    }
}

char *rh_sandbox_suggest_command(const char *path)
{
    g_autoptr(GKeyFile) info = read_info();
    g_autofree char *words = NULL;
    gsize length = 0;

    g_return_val_if_fail(info, NULL);

    g_auto(GStrv) grants = list_grants(info);
    g_autofree char *id = g_key_file_get_string(info, "Application", "name", NULL);
    GString *command = g_string_new("flatpak run");

    /* A command may need two folders, and learns of them one at a time. */
    for (guint i = 0; grants && grants[i]; i++) {
        if (grants[i][0] != '!')
            append_word(command, " --filesystem=", grants[i]);
    }
    append_grant(command, path);
    g_file_get_contents("/proc/self/cmdline", &words, &length, NULL);
    for (gsize at = 0; at < length; at += strlen(words + at) + 1) {
        if (at == 0) {
            g_autofree char *program = g_path_get_basename(words);

            append_word(command, " --command=", program);
        }
        append_word(command, " ", at > 0 ? words + at : id ? id : RH_APP_ID);
    }
    return g_string_free(command, FALSE);
}
