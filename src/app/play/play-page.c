#include "app/play/play-page-private.h"

#include "app/announce.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/split.h"
#include "engine/language.h"
#include "log/clock.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/variations.h"
#include "progress/occasion.h"
#include "sound/player.h"

enum { RECENT_REMARKS = 4, RECENT_EVENTS = 40, MAX_AUTOMATIC_ROUNDS = 5000 };

G_DEFINE_FINAL_TYPE(RhPlayPage, rh_play_page, ADW_TYPE_BIN)

static const RhTableClass *table_class(RhPlayPage *self)
{
    return RH_TABLE_GET_CLASS(self->table);
}

RhTable *rh_play_page_get_table(RhPlayPage *self)
{
    return self->table;
}

static int count_people(RhDocument *document)
{
    int people = 0;

    for (int seat = 0; seat < rh_document_get_seat_count(document); seat++)
        people += !rh_document_get_bot(document, seat);
    return people;
}

/* Whoever tries a line in a game between bots plays it for them. */
static gboolean is_standing_in(RhPlayPage *self)
{
    return rh_document_get_trying(self->document) && count_people(self->document) == 0;
}

/* The seat of the person who is to decide, or RH_NO_SEAT. */
static int person_to_act(RhPlayPage *self)
{
    const int seat = rh_head_to_act(rh_document_head(self->document));

    if (seat == RH_NO_SEAT || rh_head_is_finished(rh_document_head(self->document)) ||
        (rh_document_get_bot(self->document, seat) && !is_standing_in(self)))
        return RH_NO_SEAT;
    return seat;
}

gboolean rh_play_page_can_act(RhPlayPage *self)
{
    return self->view && person_to_act(self) != RH_NO_SEAT && !self->handing_over &&
           !self->paused && !self->locked;
}

/* Among several people, a hand shows only after its owner has taken the computer. */
static void choose_view(RhPlayPage *self)
{
    const gboolean shared = count_people(self->document) > 1;
    const int person = person_to_act(self);

    if (person != RH_NO_SEAT && person != self->at_screen)
        self->at_screen = RH_NO_SEAT;
    self->viewer = shared ? self->at_screen : rh_head_get_viewer(rh_document_head(self->document));
    if (is_standing_in(self))
        self->viewer = person;
    g_free(self->view);
    self->view = rh_game_view(rh_document_get_game(self->document),
                              rh_head_get_state(rh_document_head(self->document)), self->viewer);
    self->handing_over = shared && person != RH_NO_SEAT && person != self->at_screen &&
                         (!table_class(self)->needs_privacy ||
                          table_class(self)->needs_privacy(self->table, self->view));
}

static guint head_position(RhPlayPage *self)
{
    return rh_event_log_position_after(rh_document_get_log(self->document),
                                       rh_head_get_number(rh_document_head(self->document)));
}

static void list_recent_events(RhPlayPage *self)
{
    RhEventLog *log = rh_document_get_log(self->document);
    g_autoptr(GArray) remarks = rh_remarks_new();
    const guint end = head_position(self);

    for (guint index = end;
         index > 0 && end - index < RECENT_EVENTS && remarks->len < RECENT_REMARKS; index--) {
        if (rh_event_log_get_flags(log, index - 1) & (RH_EVENT_ROUTINE | RH_EVENT_TURN))
            continue;

        RhRemark *remark = rh_remarks_add(remarks, RH_TONE_PLAIN);

        rh_event_log_narrate(log, index - 1, self->viewer, remark);
        /* The newest comes first, so they make no tree. */
        remark->depth = 0;
    }
    rh_remark_list_set(self->recent, remarks);
}

/* For the person who is to decide, and without what the table's panel already says. */
static void list_blocked(RhPlayPage *self)
{
    RhAudience audience = *rh_document_get_audience(self->document);
    g_autoptr(GArray) remarks = rh_remarks_new();

    if (person_to_act(self) != RH_NO_SEAT)
        audience.you = person_to_act(self);
    rh_document_get_game(self->document)->wording->blocked(self->view, &audience, remarks);
    for (guint i = remarks->len; i > 0 && table_class(self)->tells; i--) {
        if (table_class(self)->tells(self->table, &g_array_index(remarks, RhRemark, i - 1)))
            g_array_remove_index(remarks, i - 1);
    }
    rh_remark_list_set(self->blocked, remarks);
}

static void refresh_sidebar(RhPlayPage *self)
{
    const RhGame *game = rh_document_get_game(self->document);
    RhRemark goal = {0};
    const gboolean coached = game->wording->coach && game->wording->coach(self->view, &goal);

    if (!g_str_equal(goal.detail, gtk_label_get_text(self->coach_detail)))
        rh_announce_remark(GTK_WIDGET(self), &goal);
    gtk_widget_set_visible(self->coach, coached);
    gtk_label_set_text(self->coach_title, goal.title);
    rh_label_show(self->coach_detail, goal.detail);
    rh_widget_set_tone(self->coach, goal.tone);
    rh_board_highlight(self->board, goal.pieces);
    rh_scoreboard_show(self->scoreboard, self->document, self->view);
    rh_remark_list_set_up(self->blocked, coached ? _("Still to do") : _("Blocked"), NULL,
                          self->board);
    list_blocked(self);
    list_recent_events(self);
}

static gboolean clock_tick_cb(gpointer data)
{
    RhPlayPage *self = data;

    table_class(self)->tick(self->table);
    return G_SOURCE_CONTINUE;
}

static double ambience_volume(RhPlayPage *self)
{
    const RhPlayMode *mode = rh_occasion_of(self->document).mode;
    const double chosen = g_settings_get_double(rh_settings(), "ambience-volume");

    /* A calm game has it even if others do not, and is as loud as the effects. */
    return mode && mode->calm && chosen == 0
               ? g_settings_get_double(rh_settings(), "effects-volume")
               : chosen;
}

static guint bot_delay(RhPlayPage *self)
{
    const guint usual = g_settings_get_enum(rh_settings(), "bot-pace");

    if (self->hurried || usual == 0)
        return 0;
    return table_class(self)->bot_delay ? table_class(self)->bot_delay(self->table) : usual;
}

/* The clock and the bots go only while somebody is watching. */
static void update_running(RhPlayPage *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    const gboolean on_show = gtk_widget_get_mapped(GTK_WIDGET(self)) && !self->paused;
    const gboolean counting = on_show && root && gtk_window_is_active(GTK_WINDOW(root)) &&
                              rh_head_can_undo(rh_document_head(self->document)) &&
                              !rh_document_is_main_finished(self->document);

    rh_clock_set_running(rh_document_clock(self->document), counting);
    if (!counting)
        g_clear_handle_id(&self->clock_source, g_source_remove);
    else if (!self->clock_source && table_class(self)->timed && table_class(self)->tick)
        self->clock_source = g_timeout_add(500, clock_tick_cb, self);
    rh_player_set_ambience_volume(on_show ? ambience_volume(self) : 0);
    rh_bot_runner_set_pace(self->bots, bot_delay(self));
    rh_bot_runner_set_paused(self->bots, !on_show || self->locked || is_standing_in(self) ||
                                             !rh_board_is_settled(self->board));
}

static void hurry_cb(RhPlayPage *self)
{
    self->hurried = person_to_act(self) == RH_NO_SEAT;
    if (self->hurried)
        update_running(self);
}

static void refresh(RhPlayPage *self)
{
    self->hurried = FALSE;
    choose_view(self);
    rh_play_page_drop_hint(self);
    self->refreshing = TRUE;
    if (table_class(self)->refresh)
        table_class(self)->refresh(self->table);
    self->refreshing = FALSE;
    if (table_class(self)->layout == RH_TABLE_SIDEBAR)
        refresh_sidebar(self);
}

static void show_head(RhPlayPage *self, gboolean glide)
{
    refresh(self);
    rh_board_show(self->board, head_position(self), self->viewer, glide);
    rh_play_page_update_cover(self);
    update_running(self);
}

static void automate(RhPlayPage *self)
{
    g_auto(RhActions) actions = {0};

    if (self->automating || !table_class(self)->automate)
        return;
    self->automating = TRUE;
    for (int round = 0; round < MAX_AUTOMATIC_ROUNDS && rh_play_page_can_act(self); round++) {
        actions.len = 0;
        table_class(self)->automate(self->table, &actions);
        if (actions.len == 0 ||
            !rh_head_play(rh_document_head(self->document), actions.items, actions.len,
                          RH_CHOOSER_AUTOMATIC, RH_GESTURE_JOIN, NULL))
            break;
        /* Within a handler of "played", the document tells of these actions only later. */
        refresh(self);
    }
    self->automating = FALSE;
}

static void announce_events(RhPlayPage *self, guint first, guint count)
{
    RhEventLog *log = rh_document_get_log(self->document);

    for (guint index = first + count - MIN(count, RECENT_EVENTS); index < first + count; index++) {
        RhRemark remark = {0};

        /* The first is the action itself, which must be heard to have worked. */
        if (index > first && rh_event_log_get_flags(log, index) & RH_EVENT_ROUTINE)
            continue;
        rh_event_log_narrate(log, index, self->viewer, &remark);
        rh_announce_remark(GTK_WIDGET(self), &remark);
    }
}

static void played_cb(RhPlayPage *self, guint first, guint count)
{
    refresh(self);
    announce_events(self, first, count);
    rh_board_play(self->board, first, count, self->viewer);
    automate(self);
    rh_play_page_update_cover(self);
    update_running(self);
}

static void jumped_cb(RhPlayPage *self)
{
    rh_board_cancel(self->board);
    show_head(self, TRUE);
}

static void finished_cb(RhPlayPage *self)
{
    self->result_dismissed = FALSE;
    if (rh_head_is_given_up(rh_document_head(self->document)) ||
        !rh_head_is_finished(rh_document_head(self->document)))
        show_head(self, TRUE);
}

static void settings_changed_cb(RhPlayPage *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_head(self, FALSE);
}

void rh_play_page_take_computer(RhPlayPage *self)
{
    self->at_screen = person_to_act(self);
    show_head(self, TRUE);
    automate(self);
}

gboolean rh_play_page_is_timed(RhPlayPage *self)
{
    return table_class(self)->timed;
}

void rh_play_page_toggle_pause(RhPlayPage *self)
{
    rh_board_cancel(self->board);
    self->paused = !self->paused;
    show_head(self, FALSE);
}

void rh_play_page_set_locked(RhPlayPage *self, gboolean locked)
{
    if (self->locked == locked)
        return;
    self->locked = locked;
    refresh(self);
    rh_board_redraw(self->board);
    update_running(self);
}

static gboolean escape_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    RhPlayPage *self = data;

    if (!rh_board_cancel(self->board)) {
        rh_play_page_drop_hint(self);
        rh_board_skip(self->board);
        rh_board_redraw(self->board);
    }
    return TRUE;
}

static void seat_table(RhPlayPage *self, GMenu *menu)
{
    const RhTableClass *klass = table_class(self);
    GtkWidget *panel = klass->build_panel ? klass->build_panel(self->table) : NULL;
    GtkEventController *shortcuts = gtk_shortcut_controller_new();

    adw_bin_set_child(klass->layout == RH_TABLE_BAR ? self->bar : self->panel, panel);
    gtk_widget_set_visible(self->sidebar, klass->layout == RH_TABLE_SIDEBAR);
    if (klass->build_menu)
        klass->build_menu(self->table, menu, G_ACTION_MAP(self->table_actions),
                          GTK_SHORTCUT_CONTROLLER(shortcuts));
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(escape_cb, self, NULL)));
    self->shortcuts = shortcuts;
    rh_board_set_table(self->board, self->table);
}

RhPlayPage *rh_play_page_new(RhDocument *document, RhReviews *reviews, GMenu *menu)
{
    RhPlayPage *self = g_object_new(RH_TYPE_PLAY_PAGE, NULL);

    self->document = g_object_ref(document);
    self->reviews = g_object_ref(reviews);
    self->bots = rh_bot_runner_new(document);
    rh_bot_runner_set_paused(self->bots, TRUE);
    self->table = rh_table_new(self);
    rh_board_set_document(self->board, document);
    /* In company, what the others have just done matters more. */
    if (rh_document_get_seat_count(document) > 1)
        gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(self->blocked))),
                                    GTK_WIDGET(self->blocked), GTK_WIDGET(self->recent));
    /* A level's words never change, so whatever does comes above them. */
    if (rh_game_is_only_levels(rh_document_get_game(document)))
        gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(self->coach)), self->coach,
                                    GTK_WIDGET(self->panel));
    choose_view(self);
    seat_table(self, menu);
    g_signal_connect_swapped(document, "played", G_CALLBACK(played_cb), self);
    g_signal_connect_swapped(document, "jumped", G_CALLBACK(jumped_cb), self);
    g_signal_connect_swapped(document, "notify::finished", G_CALLBACK(finished_cb), self);
    g_signal_connect_swapped(rh_settings(), "changed", G_CALLBACK(settings_changed_cb), self);
    g_signal_connect_swapped(self->board, "touched", G_CALLBACK(hurry_cb), self);
    g_signal_connect_swapped(self->board, "settled", G_CALLBACK(update_running), self);
    g_signal_connect_swapped(self->board, "rested", G_CALLBACK(rh_play_page_update_cover), self);
    if (rh_head_get_number(rh_document_head(document)) == 0 &&
        !rh_head_can_redo(rh_document_head(document)))
        played_cb(self, 0, head_position(self));
    else
        show_head(self, FALSE);
    return self;
}

/* The table's actions are the window's while the page shows, as the header bar's menu needs them.
 * So are its keys, which then come before the window's own use of the arrows. */
static void rh_play_page_map(GtkWidget *widget)
{
    RhPlayPage *self = RH_PLAY_PAGE(widget);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));

    GTK_WIDGET_CLASS(rh_play_page_parent_class)->map(widget);
    gtk_widget_insert_action_group(window, "table", G_ACTION_GROUP(self->table_actions));
    gtk_widget_add_controller(window, g_object_ref(self->shortcuts));
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(update_running), self);
    rh_play_page_update_cover(self);
    update_running(self);
}

static void rh_play_page_unmap(GtkWidget *widget)
{
    RhPlayPage *self = RH_PLAY_PAGE(widget);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));

    GTK_WIDGET_CLASS(rh_play_page_parent_class)->unmap(widget);
    gtk_widget_insert_action_group(window, "table", NULL);
    gtk_widget_remove_controller(window, self->shortcuts);
    g_signal_handlers_disconnect_by_data(window, self);
    g_cancellable_cancel(self->hint_work);
    update_running(self);
}

static gboolean rh_play_page_grab_focus(GtkWidget *widget)
{
    RhPlayPage *self = RH_PLAY_PAGE(widget);

    return self->cover_kind == RH_COVER_NONE
               ? gtk_widget_grab_focus(GTK_WIDGET(self->board))
               : gtk_widget_get_focus_child(GTK_WIDGET(self->cover)) ||
                     gtk_widget_child_focus(GTK_WIDGET(self->cover), GTK_DIR_TAB_BACKWARD);
}

static void rh_play_page_dispose(GObject *object)
{
    RhPlayPage *self = RH_PLAY_PAGE(object);

    if (self->table) {
        g_signal_handlers_disconnect_by_data(self->document, self);
        g_signal_handlers_disconnect_by_data(rh_settings(), self);
        g_signal_handlers_disconnect_by_data(self->board, self);
        rh_board_set_table(self->board, NULL);
        g_object_run_dispose(G_OBJECT(self->table));
    }
    g_clear_handle_id(&self->clock_source, g_source_remove);
    g_cancellable_cancel(self->hint_work);
    g_clear_object(&self->hint_work);
    g_clear_object(&self->bots);
    G_OBJECT_CLASS(rh_play_page_parent_class)->dispose(object);
    g_clear_object(&self->table);
}

static void rh_play_page_finalize(GObject *object)
{
    RhPlayPage *self = RH_PLAY_PAGE(object);

    rh_answer_clear(&self->hint);
    g_free(self->view);
    g_object_unref(self->table_actions);
    g_object_unref(self->shortcuts);
    g_object_unref(self->reviews);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_play_page_parent_class)->finalize(object);
}

static void rh_play_page_class_init(RhPlayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_play_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = rh_play_page_finalize;
    widget_class->grab_focus = rh_play_page_grab_focus;
    widget_class->map = rh_play_page_map;
    widget_class->unmap = rh_play_page_unmap;
    g_type_ensure(RH_TYPE_BOARD);
    g_type_ensure(RH_TYPE_SPLIT);
    g_type_ensure(RH_TYPE_SCOREBOARD);
    g_type_ensure(RH_TYPE_REMARK_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("play-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, stage);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, bar);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, coach);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, coach_title);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, coach_detail);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, hint_place);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, panel);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, blocked);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, recent);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, cover);
}

static void rh_play_page_init(RhPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->at_screen = RH_NO_SEAT;
    self->table_actions = g_simple_action_group_new();
    rh_remark_list_set_up(self->recent, _("Just now"), NULL, self->board);
}
