#include "app/game-page-private.h"

#include "app/launcher.h"
#include "app/rules-window.h"
#include "app/study/drill.h"
#include "app/study/export.h"
#include "app/study/share.h"
#include "app/widgets/helpers.h"
#include "control/registry.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/labels.h"
#include "log/variations.h"
#include "log/visibility.h"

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
    const RhSetup *setup = rh_document_get_setup(self->document);
    const RhCourse *course = NULL;

    if (rh_levels_find(setup->game->levels, rh_options_level(&setup->options), &course))
        gtk_widget_activate_action(data, "win.course", "(ss)", setup->game->id, course->id);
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

void rh_game_page_update_actions(RhGamePage *self)
{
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
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, "mode")),
                              g_variant_new_string(playing ? "play" : "study"));
}

void rh_game_page_add_actions(RhGamePage *self)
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

    self->actions = G_ACTION_MAP(gtk_widget_get_root(GTK_WIDGET(self)));
    g_action_map_add_action_entries(self->actions, actions, G_N_ELEMENTS(actions), self);
    /* On the window, and not as accelerators, so that a text field gets its own keys first. */
    self->shortcuts = gtk_shortcut_controller_new();
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        rh_shortcuts_add(self->shortcuts, keys[i][0], keys[i][1]);
    gtk_widget_add_controller(GTK_WIDGET(self->actions), self->shortcuts);
}

void rh_game_page_remove_actions(RhGamePage *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        g_action_map_remove_action(self->actions, actions[i].name);
    gtk_widget_remove_controller(GTK_WIDGET(self->actions), self->shortcuts);
    self->actions = NULL;
}
