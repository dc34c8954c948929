#include "app/window.h"

#include "app/account/pages.h"
#include "app/home/course-page.h"
#include "app/home/home-page.h"
#include "app/launch-actions.h"
#include "app/leak-guard.h"
#include "app/library/library-page.h"
#include "app/new-game-dialog.h"
#include "app/next-deal.h"
#include "app/online/online.h"
#include "app/progress/pages.h"
#include "app/progress/progress.h"
#include "app/save-banner.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "engine/bidi.h"
#include "engine/language.h"
#include "games/registry.h"
#include "store/game-file.h"
#include "store/last-game.h"

#include <glib/gstdio.h>

/* A larger file is read on another thread. */
enum { QUICK_FILE_BYTES = 1 << 20 };

enum { PROP_NARROW = 1, NARROW_BELOW = 580 };

struct _RhWindow {
    AdwApplicationWindow parent_instance;

    AdwBin *pages;
    RhSaveBanner *save_banner;
    GCancellable *opening;
    RhMode opening_mode;
    gboolean narrow;
    guint adapt_source;
};

static void navigator_init(RhNavigatorInterface *navigator);

G_DEFINE_FINAL_TYPE_WITH_CODE(RhWindow, rh_window, ADW_TYPE_APPLICATION_WINDOW,
                              G_IMPLEMENT_INTERFACE(RH_TYPE_NAVIGATOR, navigator_init))

RhWindow *rh_window_new(GtkApplication *application)
{
    return g_object_new(RH_TYPE_WINDOW, "application", application, NULL);
}

RhDocument *rh_window_get_document(RhWindow *self)
{
    GtkWidget *page = adw_bin_get_child(self->pages);

    return RH_IS_GAME_PAGE(page) ? rh_game_page_get_document(RH_GAME_PAGE(page)) : NULL;
}

RhWindow *rh_window_find(GtkApplication *application, const char *path)
{
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        RhDocument *document = RH_IS_WINDOW(link->data) ? rh_window_get_document(link->data) : NULL;

        if (document && g_strcmp0(rh_game_file_get_path(rh_game_file_of(document)), path) == 0)
            return link->data;
    }
    return NULL;
}

static void remember_game(RhWindow *self)
{
    rh_last_game_remember(rh_window_get_document(self), rh_library_get_folder(rh_library()));
}

static void stop_opening(RhWindow *self)
{
    g_cancellable_cancel(self->opening);
    g_clear_object(&self->opening);
}

/* A narrow window has room for no button but Close. */
static gboolean fit_header_bar(RhWindow *self, GtkWidget *within)
{
    if (ADW_IS_HEADER_BAR(within)) {
        adw_header_bar_set_decoration_layout(ADW_HEADER_BAR(within),
                                             self->narrow ? ":close" : NULL);
        return TRUE;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(within); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (fit_header_bar(self, child))
            return TRUE;
    }
    return FALSE;
}

static void show_page(RhWindow *self, GtkWidget *page)
{
    RhDocument *old = rh_window_get_document(self);

    if (adw_bin_get_child(self->pages))
        stop_opening(self);
    if (old)
        g_signal_handlers_disconnect_by_data(rh_game_file_of(old), self);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_bin_set_child(self->pages, page);
    fit_header_bar(self, page);
    rh_leak_guard_menus(page);
    rh_save_banner_watch(self->save_banner, rh_window_get_document(self));
    if (old || RH_IS_GAME_PAGE(page))
        remember_game(self);
}

void rh_window_show_document(RhWindow *self, RhDocument *document, RhMode mode)
{
    if (document != rh_window_get_document(self)) {
        show_page(self, rh_game_page_new(document));
        g_signal_connect_object(rh_game_file_of(document), "changed", G_CALLBACK(remember_game),
                                self, G_CONNECT_SWAPPED);
    }
    rh_game_page_set_mode(RH_GAME_PAGE(adw_bin_get_child(self->pages)), mode);
    if (mode == RH_MODE_PLAY)
        rh_next_deal_prepare(rh_document_get_setup(document));
}

void rh_window_present(RhWindow *self)
{
    if (!adw_bin_get_child(self->pages))
        show_page(self, rh_home_page_new());
    gtk_window_present(GTK_WINDOW(self));
}

static void report_unopened(RhWindow *self, const char *path, const GError *error)
{
    rh_window_present(self);
    if (rh_new_game_dialog_offer_file(RH_NAVIGATOR(self), path))
        return;

    g_autofree char *plain = g_filename_display_basename(path);
    g_autofree char *name = rh_bidi_isolate(plain);
    g_autofree char *heading = g_strdup_printf(_("Cannot Open “%s”"), name);

    rh_show_error(GTK_WIDGET(self), heading, error->message);
}

static void opened_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RhDocument) document = rh_store_open_finish(result, &error);

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

    RhWindow *self = data;

    if (!document) {
        report_unopened(self, g_object_get_data(G_OBJECT(self->opening), "path"), error);
        return;
    }
    rh_progress_adopt(document);
    rh_window_show_document(self, document, self->opening_mode);
}

void rh_window_open(RhWindow *self, const char *path, RhMode mode)
{
    RhWindow *holder = rh_window_find(gtk_window_get_application(GTK_WINDOW(self)), path);
    g_autoptr(GError) error = NULL;
    GStatBuf status;

    if (holder) {
        rh_window_show_document(holder, rh_window_get_document(holder), mode);
        rh_window_present(holder);
        return;
    }
    if (g_stat(path, &status) == 0 && status.st_size > QUICK_FILE_BYTES) {
        stop_opening(self);
        self->opening = g_cancellable_new();
        self->opening_mode = mode;
        g_object_set_data_full(G_OBJECT(self->opening), "path", g_strdup(path), g_free);
        rh_toast(GTK_WIDGET(self), _("Opening a long game…"));
        rh_store_open_async(path, rh_games(), self->opening, opened_cb, self);
        return;
    }

    g_autoptr(RhDocument) document = rh_library_open(rh_library(), path, &error);

    if (!document) {
        report_unopened(self, path, error);
        return;
    }
    rh_profile_watch(rh_profile(), document);
    rh_window_show_document(self, document, mode);
}

static RhDocument *navigator_get_document(RhNavigator *navigator)
{
    return rh_window_get_document(RH_WINDOW(navigator));
}

static void navigator_play(RhNavigator *navigator, RhDocument *document)
{
    rh_window_show_document(RH_WINDOW(navigator), document, RH_MODE_PLAY);
}

static void navigator_open(RhNavigator *navigator, const char *path, gboolean to_study)
{
    rh_window_open(RH_WINDOW(navigator), path, to_study ? RH_MODE_STUDY : RH_MODE_PLAY);
}

static void navigator_show(RhNavigator *navigator, GtkWidget *page)
{
    show_page(RH_WINDOW(navigator), page);
}

static void navigator_present(RhNavigator *navigator)
{
    rh_window_present(RH_WINDOW(navigator));
}

static void navigator_init(RhNavigatorInterface *navigator)
{
    navigator->get_document = navigator_get_document;
    navigator->play = navigator_play;
    navigator->open = navigator_open;
    navigator->show = navigator_show;
    navigator->present = navigator_present;
}

static void home_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_page(self, rh_home_page_new());
}

static void library_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_page(self, rh_library_page_new());
}

static void profile_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_page(self, rh_profile_page_new());
}

static void challenges_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_page(self, rh_challenges_page_new());
}

static void leaderboards_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_page(self, rh_leaderboard_page_new());
}

static void study_file(gpointer self, const char *path)
{
    rh_window_open(self, path, RH_MODE_STUDY);
}

static void open_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, _("Roundhouse games"));
    gtk_file_filter_add_suffix(filter, &RH_FILE_SUFFIX[1]);
    gtk_file_filter_add_suffix(filter, "json");
    rh_ask_file(self, _("Open a Replay"), filter, NULL, study_file);
}

static gboolean drop_cb(RhWindow *self, const GValue *value)
{
    const char *path = g_file_peek_path(g_value_get_object(value));

    if (path)
        study_file(self, path);
    return path != NULL;
}

static void course_action(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *game_id = NULL, *id = NULL;

    g_variant_get(parameter, "(&s&s)", &game_id, &id);

    const RhGame *game = rh_games_find(game_id, NULL);

    for (const RhCourse *course = game ? rh_game_courses(game) : NULL; course && course->id;
         course++) {
        if (g_str_equal(course->id, id))
            show_page(self, rh_course_page_new(game, course));
    }
}

static gboolean rh_window_close_request(GtkWindow *window)
{
    RhWindow *self = RH_WINDOW(window);
    int width = 0, height = 0;

    if (!rh_save_banner_confirm_close(self->save_banner))
        return GDK_EVENT_STOP;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(rh_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(rh_settings(), "window-maximized", gtk_window_is_maximized(window));
    stop_opening(self);
    adw_bin_set_child(self->pages, NULL);
    return GTK_WINDOW_CLASS(rh_window_parent_class)->close_request(window);
}

static void adapt_cb(gpointer data)
{
    RhWindow *self = data;

    self->adapt_source = 0;
    self->narrow = gtk_widget_get_width(data) < NARROW_BELOW;
    if (self->narrow)
        gtk_widget_add_css_class(data, "narrow");
    else
        gtk_widget_remove_css_class(data, "narrow");
    fit_header_bar(self, data);
    g_object_notify(data, "narrow");
}

static void rh_window_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RhWindow *self = RH_WINDOW(widget);

    GTK_WIDGET_CLASS(rh_window_parent_class)->size_allocate(widget, width, height, baseline);
    /* Widgets may not change in the middle of a layout. */
    if ((width < NARROW_BELOW) != self->narrow && !self->adapt_source)
        self->adapt_source = g_timeout_add_once(0, adapt_cb, self);
}

static void rh_window_get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
    g_value_set_boolean(value, RH_WINDOW(object)->narrow);
}

static void rh_window_dispose(GObject *object)
{
    g_clear_handle_id(&RH_WINDOW(object)->adapt_source, g_source_remove);
    stop_opening(RH_WINDOW(object));
    G_OBJECT_CLASS(rh_window_parent_class)->dispose(object);
}

static void rh_window_class_init(RhWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_window_dispose;
    G_OBJECT_CLASS(klass)->get_property = rh_window_get_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_NARROW,
        g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE));
    widget_class->size_allocate = rh_window_size_allocate;
    GTK_WINDOW_CLASS(klass)->close_request = rh_window_close_request;
    g_type_ensure(RH_TYPE_SAVE_BANNER);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("window.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, RhWindow, save_banner);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "win.open",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_l, GDK_CONTROL_MASK, "win.library",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Home, GDK_ALT_MASK, "win.home", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
}

static void rh_window_init(RhWindow *self)
{
    static const GActionEntry actions[] = {
        {"home", home_action},
        {"library", library_action},
        {"open", open_action},
        {"course", course_action, "(ss)"},
        {"profile", profile_action},
        {"challenges", challenges_action},
        {"leaderboards", leaderboards_action},
    };
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    int width = 0, height = 0;

    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    rh_launch_actions_add(RH_NAVIGATOR(self));
    rh_online_add_actions(RH_NAVIGATOR(self));
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(drop_cb), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    g_settings_get(rh_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (width < NARROW_BELOW)
        adapt_cb(self);
    if (g_settings_get_boolean(rh_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
}
