#include "app/game-page.h"

#include "app/hosting/deals.h"
#include "app/hosting/result-card.h"
#include "app/launcher.h"
#include "app/play/play-page.h"
#include "app/progress/occasion-bar.h"
#include "app/progress/progress.h"
#include "app/progress/recurring.h"
#include "app/rules-window.h"
#include "app/study/drill.h"
#include "app/study/export.h"
#include "app/study/share.h"
#include "app/study/study-page.h"
#include "app/study/trial-bar.h"
#include "app/widgets/helpers.h"
#include "control/registry.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"
#include "log/visibility.h"
#include "store/game-file.h"

struct _RhGamePage {
    AdwBin parent_instance;

    GtkWidget *titles;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *switcher;
    GtkWidget *play_buttons;
    GtkWidget *export_button;
    GMenu *table_menu;
    GMenu *options_menu;
    GtkLabel *damage;
    AdwBin *occasion;
    RhTrialBar *trial_bar;
    GtkStack *stack;

    RhDocument *document;
    RhReviews *reviews;
    RhHotSeat *seats; /* made with the Play page */
    RhPlayPage *play; /* each is built when it is first shown */
    RhStudyPage *study;
    RhMode mode;
    GActionMap *actions; /* the window's, while it is in one */
    GtkEventController *shortcuts;
};

G_DEFINE_FINAL_TYPE(RhGamePage, rh_game_page, ADW_TYPE_BIN)

RhLinkPairFunc rh_game_page_link_pair = rh_link_pair_direct;

RhDocument *rh_game_page_get_document(RhGamePage *self)
{
    return self->document;
}

static const RhLevel *level_of(RhGamePage *self, const RhCourse **course)
{
    const RhSetup *setup = rh_document_get_setup(self->document);

    return rh_levels_find(setup->game->levels, rh_options_level(&setup->options), course);
}

static void update_titles(RhGamePage *self)
{
    const RhLevel *level = level_of(self, NULL);
    const RhSetup *setup = rh_document_get_setup(self->document);
    const char *name = level ? _(level->title) : _(setup->game->name);
    const char *title = rh_document_get_title(self->document);
    const char *level_id = rh_options_level(&setup->options);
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

    const RhGame *game = rh_document_get_game(self->document);
    const gboolean playing = self->mode == RH_MODE_PLAY && self->play;
    const gboolean drilling = rh_trial_bar_is_drilling(self->trial_bar);
    const RhGameStatus status = playing && rh_hot_seat_is_ready(self->seats)
                                    ? *rh_client_get_status(rh_hot_seat_get_actor(self->seats))
                                    : (RhGameStatus){.finished = TRUE};
    const gboolean going = !status.finished;
    /* Study would give a drill's answer away. */
    const gboolean helping = !drilling && !rh_document_forbids(self->document, RH_FORBID_HELP);
    static const char *const studies[] = {
        "study",  "study-at",    "try",         "resume-variation",
        "export", "show-better", "watch-rival", "practise"};

    rh_action_set_enabled(self->actions, "undo", status.can_undo);
    rh_action_set_enabled(self->actions, "redo", status.can_redo);
    rh_action_set_enabled(self->actions, "hint", going && helping && rh_game_gives_hints(game));
    rh_action_set_enabled(self->actions, "pause", going && rh_controller_for(game)->timed);
    rh_action_set_enabled(self->actions, "give-up", going && !drilling);
    rh_action_set_enabled(self->actions, "restart",
                          !rh_document_forbids(self->document, RH_FORBID_RESTART));
    for (gsize i = 0; i < G_N_ELEMENTS(studies); i++)
        rh_action_set_enabled(self->actions, studies[i], helping);
    rh_action_set_enabled(self->actions, "save-file", helping && rh_share_can_save(self->document));
    rh_action_set_enabled(self->actions, "copy-seed",
                          rh_visibility_in_study(self->document, RH_NO_SEAT).seed &&
                              rh_levels_use_seed(game->levels));
    rh_action_set_enabled(self->actions, "add-to-library", rh_share_is_outside(self->document));
    gtk_widget_set_sensitive(self->switcher, helping);
    gtk_widget_set_visible(self->play_buttons, playing);
    gtk_widget_set_visible(self->export_button, !playing);
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, "mode")),
                              g_variant_new_string(playing ? "play" : "study"));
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

static void undo_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_play_page_intend(RH_GAME_PAGE(data)->play, rh_client_undo);
}

static void redo_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_play_page_intend(RH_GAME_PAGE(data)->play, rh_client_redo);
}

static void hint_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_play_page_ask_hint(RH_GAME_PAGE(data)->play);
}

static void pause_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_play_page_toggle_pause(RH_GAME_PAGE(data)->play);
}

static void new_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_launch_another(data);
}

static void restart_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_launch_restart(data);
}

static void give_up_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_play_page_intend(RH_GAME_PAGE(data)->play, rh_client_give_up);
}

static void rules_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_rules_window_show(GTK_WINDOW(gtk_widget_get_root(data)),
                         rh_document_get_setup(RH_GAME_PAGE(data)->document));
}

static void back_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhGamePage *self = data;
    const RhCourse *course = NULL;

    if (level_of(self, &course))
        gtk_widget_activate_action(data, "win.course", "(ss)",
                                   rh_document_get_game(self->document)->id, course->id);
    else
        gtk_widget_activate_action(data, "win.home", NULL);
}

static void play_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_game_page_set_mode(data, RH_MODE_PLAY);
}

static void study_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_game_page_set_mode(data, RH_MODE_STUDY);
}

static void mode_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const gboolean study = g_str_equal(g_variant_get_string(parameter, NULL), "study");

    gtk_widget_activate_action(data, study ? "win.study" : "win.play", NULL);
}

static void study_at_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhGamePage *self = data;

    rh_game_page_set_mode(self, RH_MODE_STUDY);
    rh_study_page_go_to(self->study, g_variant_get_uint32(parameter));
}

static void show_better_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    study_at_action(action, parameter, data);
    rh_study_page_show_better(RH_GAME_PAGE(data)->study);
}

static void watch_rival_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_game_page_set_mode(data, RH_MODE_STUDY);
    rh_study_page_watch_rival(RH_GAME_PAGE(data)->study);
}

static void try_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhGamePage *self = data;
    const guint last = rh_event_log_get_action_count(rh_document_get_log(self->document));

    if (rh_document_try_from(self->document, MIN(last, g_variant_get_uint32(parameter))))
        rh_game_page_set_mode(self, RH_MODE_PLAY);
}

static void resume_variation_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhGamePage *self = data;
    RhVariation variation;

    if (!rh_document_get_variation(self->document, g_variant_get_uint32(parameter), &variation))
        return;
    rh_document_resume_trying(self->document, variation.id);
    rh_game_page_set_mode(self, RH_MODE_PLAY);
}

static void stop_trying_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_document_stop_trying(RH_GAME_PAGE(data)->document);
}

static void start_drill(RhGamePage *self, const RhFinding *only)
{
    rh_cursor_show(rh_document_cursor(self->document), RH_MAIN_LINE);
    rh_game_page_set_mode(self, RH_MODE_PLAY);
    rh_trial_bar_start_drill(self->trial_bar, only);
}

static void drill_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    if (!rh_trial_bar_is_drilling(RH_GAME_PAGE(data)->trial_bar))
        start_drill(data, NULL);
}

static void practise_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhGamePage *self = data;
    const RhReviewReport *report = rh_reviews_get_report(self->reviews, RH_MAIN_LINE);
    const RhFinding *finding =
        report ? rh_review_report_finding_at(report, g_variant_get_uint32(parameter)) : NULL;

    if (finding && rh_drill_can_set(finding, self->document))
        start_drill(self, finding);
}

static void save_file_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_share_save(data, RH_GAME_PAGE(data)->document);
}

static void copy_seed_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_share_copy_seed(data, RH_GAME_PAGE(data)->document);
}

static void add_to_library_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    rh_share_add_to_library(data, RH_GAME_PAGE(data)->document);
}

static void export_action(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    RhGamePage *self = data;

    rh_export_ask(data, self->document, g_variant_get_string(parameter, NULL));
}

static const GActionEntry actions[] = {
    {"undo", undo_action},
    {"redo", redo_action},
    {"hint", hint_action},
    {"pause", pause_action},
    {"new", new_action},
    {"restart", restart_action},
    {"give-up", give_up_action},
    {"rules", rules_action},
    {"back", back_action},
    {"play", play_action},
    {"study", study_action},
    {"mode", mode_action, "s", "'play'"},
    {"study-at", study_at_action, "u"},
    {"try", try_action, "u"},
    {"resume-variation", resume_variation_action, "u"},
    {"stop-trying", stop_trying_action},
    {"drill", drill_action},
    {"practise", practise_action, "u"},
    {"show-better", show_better_action, "u"},
    {"watch-rival", watch_rival_action},
    {"export", export_action, "s"},
    {"save-file", save_file_action},
    {"copy-seed", copy_seed_action},
    {"add-to-library", add_to_library_action},
};

static void rh_game_page_root(GtkWidget *widget)
{
    static const char *const keys[][2] = {
        {"<Control>z", "win.undo"},
        {"<Control><Shift>z|<Control>y", "win.redo"},
        {"<Control>h|h", "win.hint"},
        {"Pause|<Control>p", "win.pause"},
        {"<Control>n", "win.new"},
        {"<Control>r", "win.restart"},
        {"F1", "win.rules"},
        {"<Alt>Left", "win.back"},
        {"<Alt>1", "win.play"},
        {"<Alt>2", "win.study"},
        {"<Control>e", "win.export::html"},
    };
    RhGamePage *self = RH_GAME_PAGE(widget);

    GTK_WIDGET_CLASS(rh_game_page_parent_class)->root(widget);
    g_signal_connect_object(gtk_widget_get_root(widget), "notify::narrow", G_CALLBACK(adapt), self,
                            G_CONNECT_SWAPPED);
    adapt(self);
    self->actions = G_ACTION_MAP(gtk_widget_get_root(widget));
    g_action_map_add_action_entries(self->actions, actions, G_N_ELEMENTS(actions), self);
    /* On the window, and not as accelerators, so that a text field gets its own keys first. */
    self->shortcuts = gtk_shortcut_controller_new();
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        rh_shortcuts_add(self->shortcuts, keys[i][0], keys[i][1]);
    gtk_widget_add_controller(GTK_WIDGET(self->actions), self->shortcuts);
}

static void rh_game_page_unroot(GtkWidget *widget)
{
    RhGamePage *self = RH_GAME_PAGE(widget);

    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_action_map_remove_action(self->actions, actions[i].name);
    gtk_widget_remove_controller(GTK_WIDGET(self->actions), self->shortcuts);
    g_signal_handlers_disconnect_by_func(self->actions, adapt, self);
    self->actions = NULL;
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
