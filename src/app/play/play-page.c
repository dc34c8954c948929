#include "app/play/play-page.h"

#include "app/play/play-page-private.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/split.h"

G_DEFINE_FINAL_TYPE(RhPlayPage, rh_play_page, ADW_TYPE_BIN)

static guint request_signal;

static gboolean has_sidebar(RhPlayPage *self)
{
    return self->desk->controller->layout == RH_LAYOUT_SIDEBAR;
}

static RhClient *shown_client(RhPlayPage *self)
{
    return rh_hot_seat_get_shown(self->desk->seats);
}

static guint last_position(RhPlayPage *self)
{
    return rh_event_log_get_length(rh_client_get_log(shown_client(self)));
}

/* The result takes the sidebar's place. */
static void arrange_side(RhPlayPage *self)
{
    const gboolean has_result = gtk_widget_get_visible(GTK_WIDGET(self->cover.result));
    const gboolean has_alert = gtk_widget_get_visible(GTK_WIDGET(self->alert_place));

    gtk_widget_set_visible(self->sidebar.root, has_sidebar(self) && !has_result);
    gtk_widget_set_visible(GTK_WIDGET(self->side), has_sidebar(self) || has_result || has_alert);
}

/* A caption may resize the board, which would cut its motion short. */
static void tell_news(RhPlayPage *self)
{
    if (!self->news || !rh_board_is_at_rest(self->board))
        return;
    rh_caption_show(&self->desk->caption, self->news);
    g_clear_pointer(&self->news, g_free);
}

static void update_cover(RhPlayPage *self)
{
    if (rh_cover_update(&self->cover, self->desk))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    tell_news(self);
}

static void told_cb(gpointer page, const char *text)
{
    RhPlayPage *self = page;
    g_autofree char *earlier = self->news;

    self->news = earlier ? g_strjoin("\n", earlier, text, NULL) : g_strdup(text);
    tell_news(self);
}

/* ---- Following the game ---- */

/* Brings all but the board up to date. */
static RhResponse refresh(RhPlayPage *self, RhNews news)
{
    RhDesk *desk = self->desk;
    const gboolean was_ready = rh_desk_is_ready(desk);
    const gboolean was_finished = desk->situation.status.finished;

    rh_hints_drop(self->hints);

    const RhResponse arrival = rh_desk_refresh(desk);

    self->watcher.hurried = FALSE;
    if (desk->situation.status.finished != was_finished)
        self->cover.result_dismissed = FALSE;
    rh_sender_hear(self->sender, news);
    rh_verdict_watch_hear(self->verdict, news);
    rh_desk_emit_changed(desk);
    if (has_sidebar(self) && !was_ready)
        rh_sidebar_arrange(&self->sidebar, desk);
    if (has_sidebar(self))
        rh_sidebar_show(&self->sidebar, desk, rh_panel_view_get_panel(self->panel));
    return arrival;
}

static void finish_showing(RhPlayPage *self, const RhResponse *arrival)
{
    rh_board_look_at(self->board, arrival->look_at);
    update_cover(self);
    rh_watcher_update(&self->watcher);
}

static void show_position(RhPlayPage *self, RhNews news, gboolean glide)
{
    if (!rh_hot_seat_is_ready(self->desk->seats))
        return;

    g_auto(RhResponse) arrival = refresh(self, news);

    rh_board_show(self->board, last_position(self), rh_client_get_seat(shown_client(self)), glide);
    finish_showing(self, &arrival);
}

static void played_cb(RhPlayPage *self, guint first, guint count)
{
    g_auto(RhResponse) arrival = refresh(self, RH_NEWS_PLAY);

    rh_announce_events(self->desk, first, count);
    rh_board_play(self->board, first, count, rh_client_get_seat(shown_client(self)));
    if (arrival.focus[0])
        rh_board_focus(self->board, arrival.focus);
    finish_showing(self, &arrival);
}

static void jumped_cb(RhPlayPage *self)
{
    const RhGameStatus *status = rh_client_get_status(rh_hot_seat_get_actor(self->desk->seats));
    const gboolean opening = !rh_desk_is_ready(self->desk);

    /* A new game is seen to be dealt. */
    if (opening && status->head == 0 && !status->undone) {
        played_cb(self, 0, last_position(self));
        return;
    }
    rh_board_cancel(self->board);
    show_position(self, RH_NEWS_JUMP, !opening);
}

/* The status may change while the position stays, as when a game is given up. */
static void changed_cb(RhPlayPage *self)
{
    const RhGameStatus *now = rh_client_get_status(rh_hot_seat_get_actor(self->desk->seats));
    RhGameStatus *known = &self->desk->situation.status;

    if (now->finished != known->finished || now->may_act != known->may_act ||
        now->can_ask != known->can_ask) {
        show_position(self, RH_NEWS_OTHER, TRUE);
        return;
    }
    if (memcmp(known, now, sizeof *now) != 0) {
        *known = *now;
        rh_desk_emit_changed(self->desk);
    }
    rh_sender_hear(self->sender, RH_NEWS_OTHER);
    rh_watcher_update(&self->watcher);
}

static void settings_changed_cb(RhPlayPage *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_position(self, RH_NEWS_OTHER, FALSE);
}

/* ---- What the player asks for ---- */

static void send_intent(gpointer owner, gconstpointer input)
{
    rh_caption_hide(&RH_PLAY_PAGE(owner)->desk->caption);
    rh_sender_send(RH_PLAY_PAGE(owner)->sender, *(const RhIntentFunc *)input);
}

void rh_play_page_intend(RhPlayPage *self, RhIntentFunc intend)
{
    rh_sender_take(self->sender, RH_INPUT_LASTING, send_intent, self, &intend, sizeof intend);
}

void rh_play_page_ask_hint(RhPlayPage *self)
{
    rh_hints_ask(self->hints);
}

void rh_play_page_advise(RhPlayPage *self, const RhActions *plan, const RhRemark *reason)
{
    rh_hints_advise(self->hints, plan, reason);
}

void rh_play_page_set_arrows(RhPlayPage *self, const RhArrows *arrows)
{
    rh_board_set_arrows(self->board, arrows);
}

void rh_play_page_toggle_pause(RhPlayPage *self)
{
    rh_board_cancel(self->board);
    self->desk->paused = !self->desk->paused;
    show_position(self, RH_NEWS_OTHER, FALSE);
}

void rh_play_page_set_locked(RhPlayPage *self, gboolean locked)
{
    if (self->desk->locked == locked)
        return;
    self->desk->locked = locked;
    if (!rh_desk_is_ready(self->desk))
        return;

    g_auto(RhResponse) arrival = refresh(self, RH_NEWS_OTHER);

    rh_board_redraw(self->board);
    finish_showing(self, &arrival);
}

void rh_play_page_hide_score(RhPlayPage *self, gboolean hidden)
{
    if (self->sidebar.hides_score == hidden)
        return;
    self->sidebar.hides_score = hidden;
    if (has_sidebar(self) && rh_desk_is_ready(self->desk))
        rh_sidebar_show(&self->sidebar, self->desk, rh_panel_view_get_panel(self->panel));
}

static void request_cb(RhPlayPage *self, RhRequest request)
{
    if (request == RH_REQUEST_BACK_TO_WINNABLE)
        rh_verdict_watch_go_back(self->verdict);
    else if (request == RH_REQUEST_VERDICT)
        rh_verdict_watch_ask(self->verdict);
    else if (request == RH_REQUEST_BACK_TO_START)
        rh_sender_go_back(self->sender, 0);
    else
        g_signal_emit(self, request_signal, 0, request);
}

static void escape(gpointer owner, gconstpointer input)
{
    RhPlayPage *self = owner;

    rh_caption_hide(&self->desk->caption);
    if (!rh_board_cancel(self->board)) {
        rh_hints_drop(self->hints);
        rh_board_skip(self->board);
        rh_board_redraw(self->board);
    }
}

static gboolean escape_cb(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    rh_sender_take(RH_PLAY_PAGE(data)->sender, RH_INPUT_LASTING, escape, data, NULL, 0);
    return TRUE;
}

static void resume_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rh_play_page_toggle_pause(RH_PLAY_PAGE(widget));
}

static void take_computer(gpointer owner, gconstpointer input)
{
    RhPlayPage *self = owner;

    rh_hot_seat_take_computer(self->desk->seats);
    show_position(self, RH_NEWS_PLAY, TRUE);
}

/* As a move, so that an undo which is on its way cannot make it show another person's hand. */
static void take_computer_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rh_sender_take(RH_PLAY_PAGE(widget)->sender, RH_INPUT_MOVE, take_computer, widget, NULL, 0);
}

static void dismiss_result_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RH_PLAY_PAGE(widget)->cover.result_dismissed = TRUE;
    update_cover(RH_PLAY_PAGE(widget));
}

static void dismiss_alert_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rh_panel_view_dismiss_alert(RH_PLAY_PAGE(widget)->panel);
}

/* ---- The widget ---- */

static void connect_signals(RhPlayPage *self)
{
    RhHotSeat *seats = self->desk->seats;

    g_signal_connect_swapped(seats, "played", G_CALLBACK(played_cb), self);
    g_signal_connect_swapped(seats, "jumped", G_CALLBACK(jumped_cb), self);
    g_signal_connect_swapped(seats, "changed", G_CALLBACK(changed_cb), self);
    g_signal_connect_swapped(self->desk, "request", G_CALLBACK(request_cb), self);
    /* After the board, whose frame holds the preferences. */
    g_signal_connect_data(rh_settings(), "changed", G_CALLBACK(settings_changed_cb), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(self->cover.result, "notify::visible", G_CALLBACK(arrange_side), self);
    g_signal_connect_swapped(self->alert_place, "notify::visible", G_CALLBACK(arrange_side), self);
    g_signal_connect_swapped(self->sidebar.root, "notify::visible",
                             G_CALLBACK(rh_caption_rearrange), &self->desk->caption);
    g_signal_connect_swapped(self->board, "rested", G_CALLBACK(update_cover), self);
    g_signal_connect_swapped(self->board, "touched", G_CALLBACK(rh_watcher_hurry), &self->watcher);
    g_signal_connect_swapped(self->board, "settled", G_CALLBACK(rh_watcher_update), &self->watcher);
}

RhPlayPage *rh_play_page_new(const RhPlayConfig *config)
{
    RhPlayPage *self = g_object_new(RH_TYPE_PLAY_PAGE, NULL);
    RhDesk *desk = self->desk =
        rh_desk_new(config->seats, config->controller, self->board,
                    (RhCaption){self->sidebar.root, self->side, self->foot});

    self->cover.make_result = config->make_result;
    self->cover.owner = config->owner;
    self->watcher = (RhWatcher){desk, config->calm};
    self->sender = rh_sender_new(desk);
    self->gestures = rh_gestures_new(desk, self->sender);
    self->commands =
        rh_commands_new(desk, self->sender, self->gestures, config->menu, self->shortcuts);
    self->panel = rh_panel_view_new(desk, has_sidebar(self) ? self->sidebar.panel : self->bar,
                                    self->alert_place);
    self->hints = rh_hints_new(desk, self->sender, self->panel, self->hint_place, self->foot);
    self->verdict = rh_verdict_watch_new(desk, self->sender);
    arrange_side(self);
    connect_signals(self);
    return self;
}

/* The controller's actions are the window's while the page shows, as the header bar's menu needs
 * them. So are its keys, which then come before the window's own use of the arrows. */
static void rh_play_page_map(GtkWidget *widget)
{
    RhPlayPage *self = RH_PLAY_PAGE(widget);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));

    GTK_WIDGET_CLASS(rh_play_page_parent_class)->map(widget);
    gtk_widget_insert_action_group(window, "table", rh_commands_get_actions(self->commands));
    gtk_widget_add_controller(window, g_object_ref(self->shortcuts));
    rh_tell_through(window, told_cb, self);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(rh_watcher_update),
                             &self->watcher);
    update_cover(self);
    rh_watcher_update(&self->watcher);
}

static void rh_play_page_unmap(GtkWidget *widget)
{
    RhPlayPage *self = RH_PLAY_PAGE(widget);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(widget));

    GTK_WIDGET_CLASS(rh_play_page_parent_class)->unmap(widget);
    gtk_widget_insert_action_group(window, "table", NULL);
    gtk_widget_remove_controller(window, self->shortcuts);
    rh_tell_through(window, NULL, NULL);
    g_clear_pointer(&self->news, g_free);
    g_signal_handlers_disconnect_by_data(window, &self->watcher);
    rh_hints_withdraw(self->hints);
    rh_watcher_update(&self->watcher);
}

static gboolean rh_play_page_grab_focus(GtkWidget *widget)
{
    RhPlayPage *self = RH_PLAY_PAGE(widget);

    return rh_cover_grab_focus(&self->cover) || gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

static void rh_play_page_dispose(GObject *object)
{
    RhPlayPage *self = RH_PLAY_PAGE(object);

    if (self->desk) {
        rh_caption_hide(&self->desk->caption);
        g_signal_handlers_disconnect_by_data(self->desk->seats, self);
        g_signal_handlers_disconnect_by_data(rh_settings(), self);
        g_signal_handlers_disconnect_by_data(self->board, self);
        g_signal_handlers_disconnect_by_data(self->board, &self->watcher);
    }
    g_clear_pointer(&self->verdict, rh_verdict_watch_free);
    g_clear_pointer(&self->hints, rh_hints_free);
    g_clear_pointer(&self->panel, rh_panel_view_free);
    g_clear_pointer(&self->commands, rh_commands_free);
    g_clear_pointer(&self->gestures, rh_gestures_free);
    g_clear_pointer(&self->sender, rh_sender_close);
    g_clear_object(&self->shortcuts);
    G_OBJECT_CLASS(rh_play_page_parent_class)->dispose(object);
    g_clear_object(&self->desk);
}

static void rh_play_page_class_init(RhPlayPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_play_page_dispose;
    widget_class->grab_focus = rh_play_page_grab_focus;
    widget_class->map = rh_play_page_map;
    widget_class->unmap = rh_play_page_unmap;
    request_signal = g_signal_new("request", RH_TYPE_PLAY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_install_action(widget_class, "play.resume", NULL, resume_action);
    gtk_widget_class_install_action(widget_class, "play.take-computer", NULL, take_computer_action);
    gtk_widget_class_install_action(widget_class, "play.dismiss-result", NULL,
                                    dismiss_result_action);
    gtk_widget_class_install_action(widget_class, "play.dismiss-alert", NULL, dismiss_alert_action);
    g_type_ensure(RH_TYPE_BOARD);
    g_type_ensure(RH_TYPE_SPLIT);
    g_type_ensure(RH_TYPE_SCOREBOARD);
    g_type_ensure(RH_TYPE_REMARK_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("play-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, board);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, foot);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, side);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, alert_place);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, bar);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, hint_place);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.root);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.scoreboard);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.coach);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.coach_title);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.coach_detail);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.panel);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.blocked);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, sidebar.recent);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, cover.bin);
    gtk_widget_class_bind_template_child(widget_class, RhPlayPage, cover.result);
}

static void rh_play_page_init(RhPlayPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->shortcuts = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(self->shortcuts),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(escape_cb, self, NULL)));
}
