#include "app/application.h"

#include "app/account/service.h"
#include "app/grab-guard.h"
#include "app/launcher.h"
#include "app/leak-guard.h"
#include "app/next-deal.h"
#include "app/online/online.h"
#include "app/preferences.h"
#include "app/progress/progress.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/shortcuts-window.h"
#include "app/stock-theme.h"
#include "app/widgets/helpers.h"
#include "app/window.h"
#include "config.h"
#include "engine/language.h"
#include "games/registry.h"
#include "sound/player.h"
#include "store/game-file.h"
#include "store/last-game.h"

enum { EXIT_USAGE = 2 };

struct _RhApplication {
    AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE(RhApplication, rh_application, ADW_TYPE_APPLICATION)

RhApplication *rh_application_new(void)
{
    return g_object_new(RH_TYPE_APPLICATION, "application-id", RH_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN | G_APPLICATION_HANDLES_COMMAND_LINE,
                        "resource-base-path", "/roundhouse", NULL);
}

static RhWindow *find_window(void)
{
    return RH_WINDOW(rh_navigator_active());
}

static RhWindow *any_window(gpointer self)
{
    return find_window() ? find_window() : rh_window_new(self);
}

static void rh_application_activate(GApplication *application)
{
    RhWindow *window = find_window();

    if (!window) {
        g_autofree char *path = rh_last_game_recall(rh_library_get_folder(rh_library()));

        window = rh_window_new(GTK_APPLICATION(application));
        if (path)
            rh_window_open(window, path, RH_MODE_PLAY);
    }
    rh_window_present(window);
}

static void rh_application_open(GApplication *application, GFile **files, int count,
                                const char *hint)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_file_get_parse_name(files[i]);
        const char *path = g_file_peek_path(files[i]);
        RhWindow *window = path ? rh_window_find(GTK_APPLICATION(application), path) : NULL;

        if (!window)
            window = any_window(application);
        if (rh_window_get_document(window) &&
            g_strcmp0(rh_game_file_get_path(rh_game_file_of(rh_window_get_document(window))),
                      path) != 0)
            window = rh_window_new(GTK_APPLICATION(application));
        /* Never after a dialog about the file, which it could cover. */
        if (gtk_widget_get_visible(GTK_WIDGET(window)))
            rh_window_present(window);
        rh_window_open(window, path ? path : name, RH_MODE_STUDY);
        if (!gtk_widget_get_visible(GTK_WIDGET(window)))
            rh_window_present(window);
    }
}

/* Reads --new and --seed. Without --new, `game` is left NULL. */
static gboolean read_new_game(GVariantDict *options, const RhGame **game, guint64 *seed,
                              GError **error)
{
    const char *id = NULL, *seed_text = NULL;

    g_variant_dict_lookup(options, "new", "&s", &id);
    g_variant_dict_lookup(options, "seed", "&s", &seed_text);
    *seed = RH_PICK_SEED;
    *game = id ? rh_games_find(id, error) : NULL;
    if (!id && seed_text)
        return rh_fail(error, RH_ERROR_USAGE, _("--seed goes with --new."));
    return !id || (*game && (!seed_text || rh_text_to_seed(seed_text, seed, error)));
}

static int rh_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    g_autoptr(GError) error = NULL;
    const RhGame *game = NULL;
    guint64 seed = 0;

    if (g_variant_dict_contains(options, "version")) {
        g_print("roundhouse %s\n", RH_VERSION);
        return EXIT_SUCCESS;
    }
    if (!read_new_game(options, &game, &seed, &error)) {
        g_printerr("roundhouse: %s\n", error->message);
        return EXIT_USAGE;
    }
    return -1;
}

static void start_game(gpointer self, const RhGame *game, guint64 seed)
{
    RhWindow *window = any_window(self);

    rh_launch_usual(window, game, seed);
    rh_window_present(window);
}

static int rh_application_command_line(GApplication *application, GApplicationCommandLine *line)
{
    g_auto(GStrv) arguments = g_application_command_line_get_arguments(line, NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    const RhGame *game = NULL;
    guint64 seed = 0;

    if (!read_new_game(g_application_command_line_get_options_dict(line), &game, &seed, NULL))
        return EXIT_USAGE;
    for (guint i = 1; i < g_strv_length(arguments); i++) {
        if (!g_str_equal(arguments[i], "--"))
            g_ptr_array_add(files,
                            g_application_command_line_create_file_for_arg(line, arguments[i]));
    }
    if (game)
        start_game(application, game, seed);
    if (files->len > 0)
        g_application_open(application, (GFile **)files->pdata, (int)files->len, "");
    else if (!game)
        g_application_activate(application);
    return EXIT_SUCCESS;
}

static void new_game_action(GSimpleAction *action, GVariant *id, gpointer self)
{
    const RhGame *game = rh_games_find(g_variant_get_string(id, NULL), NULL);

    if (game)
        start_game(self, game, RH_PICK_SEED);
}

static void preferences_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    RhWindow *window = find_window();
    RhDocument *document = window ? rh_window_get_document(window) : NULL;

    rh_preferences_show(GTK_WINDOW(window), document ? rh_document_get_game(document) : NULL);
}

static void account_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    rh_preferences_show_account(GTK_WINDOW(find_window()));
}

static void shortcuts_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    rh_shortcuts_window_show(GTK_WINDOW(find_window()));
}

static void about_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    adw_show_about_window(GTK_WINDOW(find_window()), "application-name", _("Roundhouse"),
                          "application-icon", "roundhouse", "translator-credits",
                          _("translator-credits"), "version", RH_VERSION, "developer-name",
                          _("The Roundhouse developers"), "license-type", GTK_LICENSE_GPL_3_0,
                          "comments", _("Solitaire games that show you why you lost"), NULL);
}

static void quit_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    /* Each window may have a game to save first. */
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(self));

    for (GList *link = windows; link; link = link->next)
        gtk_window_close(link->data);
}

static void apply_style(void)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_settings_get_enum(rh_settings(), "style"));
}

static void apply_volumes(void)
{
    rh_player_set_effects_volume(g_settings_get_double(rh_settings(), "effects-volume"));
}

static void rh_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"new-game", new_game_action, "s"},
        {"preferences", preferences_action},
        {"account", account_action},
        {"shortcuts", shortcuts_action},
        {"about", about_action},
        {"quit", quit_action},
    };
    RhApplication *self = RH_APPLICATION(application);

    rh_stock_theme_hide();
    G_APPLICATION_CLASS(rh_application_parent_class)->startup(application);
    rh_stock_theme_restore();
    g_set_application_name(_("Roundhouse"));
    gtk_window_set_default_icon_name(RH_APP_ID);
    rh_grab_guard_install();
    rh_leak_guard_install();
    rh_services_start();
    rh_account_service_start(GTK_APPLICATION(self));
    rh_online_start(application);
    rh_progress_announce_news(rh_profile());
    g_signal_connect(rh_settings(), "changed::style", G_CALLBACK(apply_style), NULL);
    apply_style();
    g_signal_connect(rh_settings(), "changed::effects-volume", G_CALLBACK(apply_volumes), NULL);
    apply_volumes();
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), "app.quit",
                                          (const char *[]){"<Control>q", NULL});
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), "app.preferences",
                                          (const char *[]){"<Control>comma", NULL});
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), "app.shortcuts",
                                          (const char *[]){"<Control>question", NULL});
}

static void rh_application_dispose(GObject *object)
{
    rh_next_deal_stop();
    rh_account_service_stop();
    rh_services_stop();
    G_OBJECT_CLASS(rh_application_parent_class)->dispose(object);
}

static void rh_application_class_init(RhApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_application_dispose;
    application_class->startup = rh_application_startup;
    application_class->activate = rh_application_activate;
    application_class->open = rh_application_open;
    application_class->handle_local_options = rh_application_handle_local_options;
    application_class->command_line = rh_application_command_line;
}

static void rh_application_init(RhApplication *self)
{
    static const GOptionEntry entries[] = {
        {"new", 0, 0, G_OPTION_ARG_STRING, NULL, N_("Go straight into a game"), N_("GAME")},
        {"seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_("The seed of that game"), N_("N")},
        {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version"), NULL},
        {0},
    };

    g_application_add_main_option_entries(G_APPLICATION(self), entries);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
}
