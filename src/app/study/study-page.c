#include "app/study/study-page-private.h"

#include "app/study/drill.h"
#include "app/study/game-summary.h"
#include "app/study/narration-rows.h"
#include "app/study/variation-list.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/visibility.h"
#include "review/better.h"

enum { STILL_MS = 120 };

G_DEFINE_FINAL_TYPE(RhStudyPage, rh_study_page, ADW_TYPE_BIN)

RhReviewReport *rh_study_page_get_report(RhStudyPage *self)
{
    return rh_reviews_get_report(self->reviews, rh_cursor_get_shown(self->cursor));
}

const RhFinding *rh_study_page_get_finding(RhStudyPage *self)
{
    const RhReviewReport *report = rh_study_page_get_report(self);
    const guint position = rh_cursor_get_position(self->cursor);
    const RhFinding *finding = report ? rh_review_report_finding_at(report, position) : NULL;

    return finding && finding->seat == self->seat ? finding : NULL;
}

static RhState *view_at_cursor(RhStudyPage *self)
{
    return rh_event_log_view_at(self->log, rh_cursor_get_position(self->cursor),
                                rh_event_log_get_viewer(self->log));
}

static gboolean can_practise(RhStudyPage *self, const RhFinding *finding)
{
    return finding && rh_cursor_get_shown(self->cursor) == RH_MAIN_LINE &&
           rh_drill_can_set(finding, self->document);
}

/* Such as "Day 2 · Stage 5 · Revenue 27". */
static char *describe_moment(RhStudyPage *self, const RhState *view)
{
    const RhGame *game = rh_document_get_game(self->document);
    g_autofree char *moment = rh_game_moment(game, view);
    g_autofree char *score = rh_format_score(rh_game_outcome(game, view).scores[self->seat]);

    return g_strdup_printf("%s%s%s %s", moment, moment[0] ? " · " : "",
                           _(game->wording->score_label), score);
}

static void show_preview(RhStudyPage *self, const char *heading, RhRemark remark, guint position)
{
    if (!self->preview.pay_off) {
        g_autoptr(RhLine) line = rh_document_copy_line(self->document, RH_PREVIEW_LINE);

        self->preview.pay_off = rh_review_describe_pay_off(line, self->seat);
    }
    remark.tone = RH_TONE_GOOD;
    if (position == self->preview.fork)
        RH_FORMAT(remark.title, "%s", self->preview.first_move);
    if (position < rh_event_log_get_length(self->log))
        RH_FORMAT(remark.detail, "%s", self->preview.pay_off);
    rh_move_card_show(self->card, heading, &remark, TRUE);
}

static void show_card(RhStudyPage *self, const RhState *view)
{
    const guint position = rh_cursor_get_position(self->cursor);
    const RhFinding *finding = rh_study_page_get_finding(self);
    g_autofree char *heading = describe_moment(self, view);
    RhRemark remark = {0};

    if (position > 0)
        rh_event_log_narrate(self->log, position - 1, rh_event_log_get_viewer(self->log), &remark);
    else
        RH_FORMAT(remark.title, "%s", _("Before the set-up"));

    g_autofree char *spoken = rh_remark_to_sentence(finding ? &finding->reason : &remark);

    rh_timeline_follow_cursor(self->timeline, spoken);
    if (finding)
        rh_move_card_show_finding(self->card, rh_document_get_game(self->document)->evaluator,
                                  finding, can_practise(self, finding));
    else if (rh_study_page_is_previewing(self))
        show_preview(self, heading, remark, position);
    else
        rh_move_card_show(self->card, heading, &remark, FALSE);
}

static void show_arrows(RhStudyPage *self)
{
    const guint position = rh_cursor_get_position(self->cursor);
    const RhFinding *finding = rh_study_page_get_finding(self);

    if (rh_study_page_is_previewing(self) && position == self->preview.fork)
        rh_board_set_arrows(self->board, &self->preview.arrows);
    else
        rh_board_set_arrows(self->board,
                            finding && finding->first_event == position ? &finding->arrows : NULL);
}

static void show_outlook(RhStudyPage *self)
{
    const RhReviewReport *report = rh_study_page_get_report(self);
    const guint position = rh_cursor_get_position(self->cursor);
    g_autofree char *text = NULL;
    double value = 0;

    if (report && !report->complete) {
        text = g_strdup_printf(_("Reviewing… %d%%"), (int)(100 * report->progress));
    } else if (report) {
        g_autofree char *figure = rh_review_report_outlook_at(report, self->seat, position, &value)
                                      ? rh_outlook_format(report->evaluator, value)
                                      : g_strdup("–");

        text = g_strdup_printf(_("%1$s: %2$s"), _(report->evaluator->label), figure);
    }
    gtk_label_set_text(self->outlook, text);
    for (int forward = FALSE; forward <= TRUE; forward++) {
        const guint stop =
            rh_find_jump(self->log, report, self->seat, position, RH_JUMP_MISTAKE, forward);

        gtk_widget_set_sensitive(GTK_WIDGET(forward ? self->next_mistake : self->previous_mistake),
                                 stop != position);
    }
}

static gboolean can_try(RhStudyPage *self)
{
    const guint decision = rh_event_log_position_after(
        self->log, rh_event_log_actions_at(self->log, rh_cursor_get_position(self->cursor)));
    g_autoptr(RhState) state = rh_event_log_state_at(self->log, decision);

    return rh_document_get_game(self->document)->to_act(state) != RH_NO_SEAT;
}

static void show_blocked(gpointer data)
{
    RhStudyPage *self = data;
    g_autoptr(RhState) view = view_at_cursor(self);
    const guint count = rh_remark_list_set_blocked(self->blocked, self->document, view);
    g_autofree char *title = g_strdup_printf(_("Blocked (%u)"), count);

    self->blocked_source = 0;
    /* Once there, it stays, so that the story does not change its height at every step. */
    if (count > 0)
        gtk_widget_set_visible(GTK_WIDGET(self->blocked_fold), TRUE);
    if (g_strcmp0(title, gtk_expander_get_label(self->blocked_fold)) != 0)
        gtk_expander_set_label(self->blocked_fold, title);
}

/* Everything but the board. */
static void show_words(RhStudyPage *self)
{
    g_autoptr(RhState) view = view_at_cursor(self);

    if (gtk_widget_get_visible(self->scores_fold))
        rh_scoreboard_show(self->scoreboard, self->document, view);
    /* Laying out that much text would hold up every frame of a drag. */
    g_clear_handle_id(&self->blocked_source, g_source_remove);
    if (rh_timeline_is_dragging(self->timeline))
        self->blocked_source = g_timeout_add_once(STILL_MS, show_blocked, self);
    else
        show_blocked(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "study.try", can_try(self));
    show_card(self, view);
    show_outlook(self);
    rh_study_notes_show(self);
}

static void cursor_moved_cb(RhStudyPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const guint position = rh_cursor_get_position(self->cursor);
    const guint before = self->shown_position;
    const gboolean dragging = rh_timeline_is_dragging(self->timeline);
    const int viewer = rh_event_log_get_viewer(self->log);

    self->shown_position = position;
    if (!self->stepping)
        rh_study_transport_set_playing(self, FALSE);
    if (position == before + 1 && !dragging) {
        if (!rh_board_is_settled(self->board))
            rh_board_skip(self->board);
        rh_board_play(self->board, before, 1, viewer);
    } else {
        rh_board_show(self->board, position, viewer, !dragging);
    }
    show_arrows(self);
    rh_study_notes_save(self);
    show_words(self);
    rh_narration_follow_cursor(self->narration, dragging);
}

static void update_timeline(RhStudyPage *self)
{
    const guint shown = rh_cursor_get_shown(self->cursor);
    RhReviewReport *main = rh_reviews_get_report(self->reviews, RH_MAIN_LINE);

    rh_timeline_update(self->timeline, self->document, rh_study_page_get_report(self),
                       shown == RH_MAIN_LINE ? NULL : main, self->seat);
    gtk_widget_set_visible(self->review_button, !main && rh_reviews_possible(self->reviews));
    gtk_widget_set_visible(self->mistake_buttons, main != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->seat_picker), main && main->seats & (main->seats - 1));
}

static void update_narration(RhStudyPage *self)
{
    RhReviewReport *report = rh_study_page_get_report(self);

    self->finding_count = report ? report->findings->len : 0;
    rh_narration_update(self->narration, report, self->seat);
}

/* Once a game is finished, the seat under study shows its own hand. */
static int viewer_of(RhStudyPage *self)
{
    if (!rh_visibility_offers_reveal(self->document))
        return rh_visibility_usual_viewer(self->document);
    return gtk_toggle_button_get_active(self->reveal) ? RH_ALL_SEEING : self->seat;
}

static void show_line(RhStudyPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->seat = rh_reviews_get_seat(self->reviews);

    const int viewer = viewer_of(self);

    gtk_widget_set_visible(GTK_WIDGET(self->reveal), rh_visibility_offers_reveal(self->document));
    if (viewer != rh_event_log_get_viewer(self->log))
        rh_event_log_set_viewer(self->log, viewer);
    self->shown_position = rh_cursor_get_position(self->cursor);
    rh_board_show(self->board, self->shown_position, viewer, TRUE);
    show_arrows(self);
    rh_study_lines_show_name(self);
    update_timeline(self);
    update_narration(self);
    show_words(self);
    rh_narration_follow_cursor(self->narration, TRUE);
}

static void reviews_changed_cb(RhStudyPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const RhReviewReport *report = rh_study_page_get_report(self);

    if (rh_reviews_get_seat(self->reviews) != self->seat) {
        show_line(self);
        return;
    }
    update_timeline(self);
    show_outlook(self);
    if (!report || report->findings->len != self->finding_count) {
        update_narration(self);
        show_arrows(self);
        show_words(self);
        rh_narration_follow_cursor(self->narration, TRUE);
    }
}

/* The picker lists the seats under review, which are the people or else all. */
static gboolean is_pickable(RhStudyPage *self, int seat)
{
    for (int other = 0; other < rh_document_get_seat_count(self->document); other++) {
        if (!rh_document_get_bot(self->document, other))
            return !rh_document_get_bot(self->document, seat);
    }
    return TRUE;
}

static void seat_picked_cb(RhStudyPage *self)
{
    guint skipped = gtk_drop_down_get_selected(self->seat_picker);

    for (int seat = 0; seat < rh_document_get_seat_count(self->document); seat++) {
        if (is_pickable(self, seat) && skipped-- == 0)
            rh_reviews_set_seat(self->reviews, seat);
    }
}

static void set_up_seats(RhStudyPage *self)
{
    const int count = rh_document_get_seat_count(self->document);
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

    for (int seat = 0; seat < count; seat++) {
        if (is_pickable(self, seat))
            gtk_string_list_append(
                names, rh_audience_name(rh_document_get_audience(self->document), seat));
    }
    gtk_drop_down_set_model(self->seat_picker, G_LIST_MODEL(names));
    g_signal_connect_swapped(self->seat_picker, "notify::selected", G_CALLBACK(seat_picked_cb),
                             self);
    gtk_widget_set_visible(self->scores_fold, count > 1);
}

static const char *first_tab(RhStudyPage *self)
{
    return rh_document_is_main_finished(self->document) && rh_reviews_possible(self->reviews)
               ? "summary"
               : "narration";
}

static void adapt(RhStudyPage *self)
{
    const gboolean narrow = rh_study_layout_is_narrow(self->layout);

    (narrow ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self), "column");
    /* Translators: the button for the previous mistake. */
    gtk_button_set_label(self->previous_mistake, narrow ? "‹ ?" : _("‹ Mistake"));
    /* Translators: the button for the next mistake. */
    gtk_button_set_label(self->next_mistake, narrow ? "? ›" : _("Mistake ›"));
    gtk_stack_page_set_visible(self->board_tab, narrow);
    gtk_stack_set_visible_child_name(self->tabs, narrow ? "board" : first_tab(self));
}

void rh_study_page_present_board(RhStudyPage *self)
{
    if (gtk_stack_page_get_visible(self->board_tab))
        gtk_stack_set_visible_child_name(self->tabs, "board");
}

void rh_study_page_go_to(RhStudyPage *self, guint position)
{
    rh_cursor_show(self->cursor, RH_MAIN_LINE);
    rh_cursor_seek(self->cursor, position);
    rh_study_page_present_board(self);
}

static void try_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);
    const RhFinding *finding = rh_study_page_get_finding(self);
    const guint position = rh_cursor_get_position(self->cursor);

    rh_study_notes_save(self);
    if (g_str_equal(name, "study.practise") && can_practise(self, finding))
        gtk_widget_activate_action(widget, "win.practise", "u", finding->first_event);
    else
        gtk_widget_activate_action(widget, "win.try", "u",
                                   finding ? finding->action - 1
                                           : rh_event_log_actions_at(self->log, position));
}

static void line_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);

    if (g_str_equal(name, "study.back") || rh_study_page_is_previewing(self))
        rh_study_lines_go_back(self);
    else
        rh_study_page_show_better(self);
}

static void review_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    rh_reviews_request(RH_STUDY_PAGE(widget)->reviews);
}

static void field_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);

    gtk_stack_set_visible_child_name(self->tabs, "narration");
    if (g_str_equal(name, "study.note"))
        gtk_widget_grab_focus(GTK_WIDGET(self->note));
    else
        rh_narration_start_search(self->narration);
}

RhStudyPage *rh_study_page_new(RhDocument *document, RhReviews *reviews)
{
    RhStudyPage *self = g_object_new(RH_TYPE_STUDY_PAGE, NULL);

    self->document = g_object_ref(document);
    self->cursor = rh_document_cursor(document);
    self->log = rh_document_get_log(document);
    self->reviews = g_object_ref(reviews);
    set_up_seats(self);
    adapt(self);
    if (rh_reviews_possible(reviews))
        gtk_widget_set_tooltip_text(GTK_WIDGET(self->outlook),
                                    rh_outlook_explain(rh_document_get_game(document)->evaluator));
    /* A finished game is studied from its start. */
    if (rh_document_is_main_finished(document) && rh_cursor_get_shown(self->cursor) == RH_MAIN_LINE)
        rh_cursor_seek(self->cursor, rh_event_log_position_after(self->log, 0));
    rh_board_set_log(self->board, rh_document_get_log(document));
    rh_narration_set_up(self->narration, document, self->board);
    rh_remark_list_set_up(self->blocked, NULL, _("Nothing is blocked."), self->board);
    adw_bin_set_child(self->summary_place, rh_game_summary_new_with_result(document, reviews));
    adw_bin_set_child(self->variations_place, rh_variation_list_new(document, reviews));
    g_signal_connect_object(document, "changed", G_CALLBACK(show_line), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::cursor", G_CALLBACK(cursor_moved_cb), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(reviews, "changed", G_CALLBACK(reviews_changed_cb), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void rh_study_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(rh_study_page_parent_class)->map(widget);
    show_line(RH_STUDY_PAGE(widget));
}

static void rh_study_page_unmap(GtkWidget *widget)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);

    GTK_WIDGET_CLASS(rh_study_page_parent_class)->unmap(widget);
    rh_study_transport_set_playing(self, FALSE);
    rh_study_notes_save(self);
    g_cancellable_cancel(self->playing_on);
    g_clear_handle_id(&self->blocked_source, g_source_remove);
    rh_event_log_set_viewer(self->log, rh_visibility_usual_viewer(self->document));
    /* Play is about to change the log under its rows. */
    rh_narration_clear(self->narration);
}

static gboolean rh_study_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(RH_STUDY_PAGE(widget)->timeline));
}

static void rh_study_page_finalize(GObject *object)
{
    RhStudyPage *self = RH_STUDY_PAGE(object);

    g_clear_handle_id(&self->note_source, g_source_remove);
    g_clear_handle_id(&self->dwell_source, g_source_remove);
    g_cancellable_cancel(self->playing_on);
    g_clear_object(&self->playing_on);
    g_free(self->preview.pay_off);
    g_object_unref(self->reviews);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_study_page_parent_class)->finalize(object);
}

static void bind_children(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, layout);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, board);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, timeline);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, line_name);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, back_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, seat_picker);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, outlook);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, review_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, mistake_buttons);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, previous_mistake);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, next_mistake);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, play_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, speed_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, reveal);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, card);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, scores_fold);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, board_tab);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, tabs);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, narration);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, blocked_fold);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, blocked);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, note);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, summary_place);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, variations_place);
}

static void rh_study_page_class_init(RhStudyPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = rh_study_page_finalize;
    widget_class->map = rh_study_page_map;
    widget_class->unmap = rh_study_page_unmap;
    widget_class->grab_focus = rh_study_page_grab_focus;
    g_type_ensure(RH_TYPE_BOARD);
    g_type_ensure(RH_TYPE_NARRATION);
    g_type_ensure(RH_TYPE_REMARK_LIST);
    g_type_ensure(RH_TYPE_SCOREBOARD);
    g_type_ensure(RH_TYPE_MOVE_CARD);
    g_type_ensure(RH_TYPE_STUDY_LAYOUT);
    g_type_ensure(RH_TYPE_TIMELINE);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("study-page.ui"));
    bind_children(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, show_line);
    gtk_widget_class_bind_template_callback(widget_class, adapt);
    gtk_widget_class_bind_template_callback(widget_class, rh_study_page_present_board);
    gtk_widget_class_install_action(widget_class, "study.try", NULL, try_action);
    gtk_widget_class_install_action(widget_class, "study.practise", NULL, try_action);
    gtk_widget_class_install_action(widget_class, "study.better", NULL, line_action);
    gtk_widget_class_install_action(widget_class, "study.back", NULL, line_action);
    gtk_widget_class_install_action(widget_class, "study.review", NULL, review_action);
    gtk_widget_class_install_action(widget_class, "study.note", NULL, field_action);
    gtk_widget_class_install_action(widget_class, "study.search", NULL, field_action);
    rh_study_transport_install(widget_class);
}

static void rh_study_page_init(RhStudyPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_swapped(self->tabs, "notify::visible-child",
                             G_CALLBACK(gtk_widget_queue_allocate), self->layout);
    rh_study_notes_init(self);
    rh_study_transport_init(self);
}
