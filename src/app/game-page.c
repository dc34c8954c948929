#include "app/game-page-private.h"

#include "app/hosting/deals.h"
#include "app/hosting/result-card.h"
#include "app/progress/occasion-bar.h"
#include "app/progress/progress.h"
#include "app/progress/recurring.h"
#include "app/widgets/helpers.h"
#include "control/registry.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/labels.h"
#include "log/variations.h"
#include "log/visibility.h"
#include "store/game-file.h"

G_DEFINE_FINAL_TYPE(RhGamePage, rh_game_page, ADW_TYPE_BIN)

RhLinkPairFunc rh_game_page_link_pair = rh_link_pair_direct;

RhDocument *rh_game_page_get_document(RhGamePage *self)
{
    return self->document;
}

static void update_titles(RhGamePage *self)
{
    const RhSetup *setup = rh_document_get_setup(self->document);
    const char *level_id = rh_options_level(&setup->options);
    const RhLevel *level = rh_levels_find(setup->game->levels, level_id, NULL);
    const char *name = level ? _(level->title) : _(setup->game->name);
    const char *title = rh_document_get_title(self->document);
    const gboolean dealt = rh_controller_for(setup->game)->dealing != NULL;
    g_autofree char *seed = rh_visibility_in_study(self->document, RH_NO_SEAT).seed
                                ? g_strdup_printf(dealt ? _("Deal %llu") : _("Seed %llu"),
                                                  (unsigned long long)setup->seed)
                                : NULL;

    gtk_label_set_text(self->title, title ? title : name);
    rh_label_show(self->subtitle, level ? NULL : level_id ? level_id : seed);
}

static void adapt(RhGamePage *self)
{
    const gboolean narrow = rh_widget_is_narrow(GTK_WIDGET(self));
    GtkMenuButton *export = GTK_MENU_BUTTON(self->export_button);

    gtk_widget_set_visible(self->titles, !narrow);
    if (narrow)
        gtk_menu_button_set_icon_name(export, "document-save-symbolic");
    else
        gtk_menu_button_set_label(export, _("Share"));
}

static void update(RhGamePage *self)
{
    if (!self->actions)
        return;

    const gboolean playing = self->mode == RH_MODE_PLAY && self->play;

    rh_game_page_update_actions(self);
    gtk_widget_set_sensitive(
        self->switcher, g_action_group_get_action_enabled(G_ACTION_GROUP(self->actions), "study"));
    gtk_widget_set_visible(self->play_buttons, playing);
    gtk_widget_set_visible(self->export_button, !playing);
    update_titles(self);
}

static GtkWidget *make_result(gpointer owner)
{
    return rh_result_card_new(RH_GAME_PAGE(owner)->document, RH_GAME_PAGE(owner)->reviews);
}

static void request_cb(RhGamePage *self, RhRequest request)
{
    GtkWidget *page = GTK_WIDGET(self);
    RhSetup *setup = rh_document_get_setup(self->document);
    const RhGame *game = setup->game;
    const RhDealing *dealing = rh_controller_for(game)->dealing;

    if (request == RH_REQUEST_RESTART)
        gtk_widget_activate_action(page, "win.restart", NULL);
    else if (request == RH_REQUEST_LEVEL_MAP)
        gtk_widget_activate_action(page, "win.course", "(ss)", game->id, game->levels->courses->id);
    else if (request == RH_REQUEST_DEAL_BY_NUMBER)
        rh_deals_ask_number(page, setup);
    else if (request == RH_REQUEST_COPY_DEAL)
        rh_deals_copy(page, setup, dealing);
    else if (request == RH_REQUEST_PASTE_DEAL)
        rh_deals_paste(page, setup, dealing);
}

static void build_play(RhGamePage *self)
{
    const RhPlayMode *mode = rh_occasion_of(self->document).mode;
    g_autoptr(RhHost) host = rh_host_new(self->document);

    self->seats = rh_hot_seat_new(host, rh_game_page_link_pair, NULL);
    g_signal_connect_object(self->seats, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);

    self->play = rh_play_page_new(&(RhPlayConfig){
        .seats = self->seats,
        .controller = rh_controller_for(rh_document_get_game(self->document)),
        .menu = self->table_menu,
        .calm = mode && mode->calm,
        .make_result = make_result,
        .owner = self,
    });
    g_signal_connect_swapped(self->play, "request", G_CALLBACK(request_cb), self);
    gtk_stack_add_child(self->stack, GTK_WIDGET(self->play));
    rh_trial_bar_set_up(self->trial_bar, self->document, self->reviews, self->play);
}

void rh_game_page_set_mode(RhGamePage *self, RhMode mode)
{
    if (rh_document_forbids(self->document, RH_FORBID_HELP))
        mode = RH_MODE_PLAY;
    self->mode = mode;
    if (mode == RH_MODE_PLAY) {
        const guint shown = rh_cursor_get_shown(rh_document_cursor(self->document));

        /* The variation that Study has on the board stays on it. */
        if (shown != RH_MAIN_LINE && shown != RH_PREVIEW_LINE &&
            !rh_document_get_trying(self->document))
            rh_document_resume_trying(self->document, shown);
        rh_cursor_show(rh_document_cursor(self->document), rh_document_get_trying(self->document));
        if (!self->play)
            build_play(self);
    } else {
        const guint tried = rh_document_get_trying(self->document);

        if (tried) {
            rh_document_stop_trying(self->document);
            rh_cursor_show(rh_document_cursor(self->document), tried);
            rh_cursor_seek(rh_document_cursor(self->document),
                           rh_event_log_get_length(rh_document_get_log(self->document)));
        }
        rh_progress_note_study(self->document);
        if (!self->study) {
            self->study = rh_study_page_new(self->document, self->reviews);
            gtk_stack_add_child(self->stack, GTK_WIDGET(self->study));
        }
    }

    GtkWidget *page = mode == RH_MODE_PLAY ? GTK_WIDGET(self->play) : GTK_WIDGET(self->study);

    gtk_stack_set_visible_child(self->stack, page);
    gtk_widget_grab_focus(page);
    update(self);
}

static void rh_game_page_root(GtkWidget *widget)
{
    RhGamePage *self = RH_GAME_PAGE(widget);

    GTK_WIDGET_CLASS(rh_game_page_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::narrow", G_CALLBACK(adapt), self,
                            G_CONNECT_SWAPPED);
    adapt(self);
    rh_game_page_add_actions(self);
}

static void rh_game_page_unroot(GtkWidget *widget)
{
    RhGamePage *self = RH_GAME_PAGE(widget);

    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), adapt, self);
    rh_game_page_remove_actions(self);
    GTK_WIDGET_CLASS(rh_game_page_parent_class)->unroot(widget);
}

static void show_damage(RhGamePage *self)
{
    const char *damage = rh_game_file_get_report(rh_game_file_of(self->document))->damage;

    if (!damage)
        return;

    g_autofree char *text = g_strdup_printf(
        _("%s The game is open up to there. The file is left as it is; playing on makes a copy."),
        damage);

    rh_label_show(self->damage, text);
}

/* Study's keys work only while it has the focus, which a menu would leave in the header bar. */
static gboolean focus_study_cb(gpointer page)
{
    RhGamePage *self = page;

    if (self->mode == RH_MODE_STUDY && gtk_widget_get_mapped(page) &&
        !gtk_widget_get_focus_child(GTK_WIDGET(self->study)))
        gtk_widget_grab_focus(GTK_WIDGET(self->study));
    return G_SOURCE_REMOVE;
}

/* Not at once, since GTK 4.22 goes on to give the focus to the button. */
static void menu_closed_cb(RhGamePage *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, focus_study_cb, g_object_ref(self), g_object_unref);
}

static void watch_menu(RhGamePage *self, GtkWidget *button)
{
    g_signal_connect_object(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)), "closed",
                            G_CALLBACK(menu_closed_cb), self, G_CONNECT_SWAPPED);
}

GtkWidget *rh_game_page_new(RhDocument *document)
{
    RhGamePage *self = g_object_new(RH_TYPE_GAME_PAGE, NULL);
    g_autofree char *set_up = g_strdup_printf("win.set-up::%s", rh_document_get_game(document)->id);
    g_autofree char *statistics =
        g_strdup_printf("win.statistics::%s", rh_document_get_game(document)->id);

    self->document = g_object_ref(document);
    self->reviews = rh_reviews_new(document);
    g_menu_insert(self->options_menu, 1, _("_Set Up a Game…"), set_up);
    g_menu_append(self->options_menu, _("S_tatistics"), statistics);
    g_signal_connect_object(document, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->trial_bar, "changed", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    adw_bin_set_child(self->occasion, rh_occasion_bar_new(document));
    rh_progress_watch_reviews(self->reviews, document);
    rh_recurring_watch(self->reviews, document);
    watch_menu(self, self->export_button);
    watch_menu(self, self->menu_button);
    show_damage(self);
    return GTK_WIDGET(self);
}

static void rh_game_page_dispose(GObject *object)
{
    RhGamePage *self = RH_GAME_PAGE(object);

    G_OBJECT_CLASS(rh_game_page_parent_class)->dispose(object);
    g_clear_object(&self->seats);
    g_clear_object(&self->reviews);
    g_clear_object(&self->document);
}

static void rh_game_page_class_init(RhGamePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_game_page_dispose;
    widget_class->root = rh_game_page_root;
    widget_class->unroot = rh_game_page_unroot;
    g_type_ensure(RH_TYPE_TRIAL_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("game-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, titles);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, title);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, subtitle);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, switcher);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, play_buttons);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, export_button);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, menu_button);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, table_menu);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, options_menu);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, damage);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, occasion);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, trial_bar);
    gtk_widget_class_bind_template_child(widget_class, RhGamePage, stack);
}

static GtkSizeRequestMode request_mode(GtkWidget *page)
{
    return gtk_widget_get_request_mode(gtk_widget_get_first_child(page));
}

static int least_width(GtkWidget *page)
{
    int width = 0;

    gtk_widget_measure(gtk_widget_get_first_child(page), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                       NULL, NULL, NULL);
    return width;
}

static void measure(GtkWidget *page, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
        for_size = MAX(for_size, least_width(page));
    gtk_widget_measure(gtk_widget_get_first_child(page), orientation, for_size, minimum, natural,
                       NULL, NULL);
    /* The header bar sheds its titles once the window is narrow, so until then they set no limit.
     */
    if (orientation == GTK_ORIENTATION_HORIZONTAL &&
        gtk_widget_get_visible(RH_GAME_PAGE(page)->titles))
        *minimum = 0;
}

static void allocate(GtkWidget *page, int width, int height, int baseline)
{
    gtk_widget_allocate(gtk_widget_get_first_child(page), MAX(width, least_width(page)), height,
                        baseline, NULL);
}

static void rh_game_page_init(RhGamePage *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(request_mode, measure, allocate));
    gtk_widget_init_template(GTK_WIDGET(self));
}
