#include "server/flags.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/text.h"

enum { USUAL_PORT = 8080, LONGEST_BOT_DELAY = 60 };

/* As they were typed. */
typedef struct {
    char *listen;
    char *metrics;
    char *proxy;
    char *bot_delay;
    GStrv limits;
} Words;

static void words_clear(Words *words)
{
    g_free(words->listen);
    g_free(words->metrics);
    g_free(words->proxy);
    g_free(words->bot_delay);
    g_strfreev(words->limits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Words, words_clear)

static gboolean read_address(const char *text, int port, GInetSocketAddress **address,
                             GError **error)
{
    g_autoptr(GSocketConnectable) name = g_network_address_parse(text, (guint16)port, NULL);
    g_autoptr(GSocketAddressEnumerator) found = name ? g_socket_connectable_enumerate(name) : NULL;

    if (found)
        *address = G_INET_SOCKET_ADDRESS(g_socket_address_enumerator_next(found, NULL, NULL));
    return *address || rh_fail(error, RH_ERROR_USAGE,
                               _("“%s” is no address to listen on, such as 127.0.0.1:8080."), text);
}

static gboolean read_addresses(RhFlags *flags, const Words *words, GError **error)
{
    const char *port_text = g_getenv("SERVER_PORT");
    int port = USUAL_PORT;

    if (port_text && *port_text && !rh_text_to_int(port_text, 0, G_MAXUINT16, &port))
        return rh_fail(error, RH_ERROR_USAGE, "%s", _("SERVER_PORT must be from 0 to 65535."));
    if (words->proxy) {
        flags->proxy = g_inet_address_new_from_string(words->proxy);
        if (!flags->proxy)
            return rh_fail(error, RH_ERROR_USAGE, _("“%s” is no IP address."), words->proxy);
    }
    return read_address(words->listen ? words->listen : "127.0.0.1", port, &flags->listen, error) &&
           (!words->metrics || read_address(words->metrics, 0, &flags->metrics, error));
}

static gboolean read_bot_delay(const char *text, guint *ms, GError **error)
{
    char *end = NULL;
    const double seconds = g_ascii_strtod(text, &end);

    if (end == text || *end || !(seconds >= 0 && seconds <= LONGEST_BOT_DELAY))
        return rh_fail(error, RH_ERROR_USAGE, _("The bots’ delay must be from 0 to %d seconds."),
                       LONGEST_BOT_DELAY);
    *ms = (guint)(seconds * 1000);
    return TRUE;
}

gboolean rh_flags_parse(RhFlags *flags, char **argv, const char *commands_help, GError **error)
{
    g_auto(Words) words = {0};
    const GOptionEntry entries[] = {
        {"listen", 0, 0, G_OPTION_ARG_STRING, &words.listen,
         _("Where to listen; 127.0.0.1 with SERVER_PORT or 8080 by default"), "HOST:PORT"},
        {"data", 0, 0, G_OPTION_ARG_FILENAME, &flags->data_dir,
         _("The folder for tables, accounts and secrets"), "DIR"},
        {"bot-delay", 0, 0, G_OPTION_ARG_STRING, &words.bot_delay,
         _("The least time before a bot moves; 0.8 by default"), "SECONDS"},
        {"trust-proxy", 0, 0, G_OPTION_ARG_STRING, &words.proxy,
         _("Believe the addresses that this reverse proxy forwards"), "ADDRESS"},
        {"limit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &words.limits, _("Change a limit"),
         "NAME=VALUE"},
        {"metrics", 0, 0, G_OPTION_ARG_STRING, &words.metrics,
         _("Offer Prometheus metrics on this second port"), "HOST:PORT"},
        {"close-registration", 0, 0, G_OPTION_ARG_NONE, &flags->close_registration,
         _("Take no new accounts")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &flags->version, _("Print the release")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer)&flags->command},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(_("[COMMAND]"));
    g_auto(GStrv) arguments = g_strdupv(argv);

    g_option_context_set_summary(
        context,
        _("Holds Roundhouse’s online tables and accounts, and serves the browser client."));
    g_option_context_set_description(context, commands_help);
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return FALSE;
    if (!flags->data_dir)
        flags->data_dir = g_build_filename(g_get_user_data_dir(), "roundhouse-server", NULL);
    flags->limits = rh_limits_default();
    for (char **limit = words.limits; limit && *limit; limit++) {
        if (!rh_limits_set(&flags->limits, *limit, error))
            return FALSE;
    }
    return read_bot_delay(words.bot_delay ? words.bot_delay : "0.8", &flags->bot_delay_ms, error) &&
           read_addresses(flags, &words, error);
}

void rh_flags_clear(RhFlags *flags)
{
    g_clear_object(&flags->listen);
    g_clear_object(&flags->metrics);
    g_clear_object(&flags->proxy);
    g_free(flags->data_dir);
    g_strfreev(flags->command);
}
