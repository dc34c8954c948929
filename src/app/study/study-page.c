#include "app/study/study-page-private.h"

#include "app/study/game-summary.h"
#include "app/study/variation-list.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/visibility.h"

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

    return finding && finding->seat == self->seat && finding->first_event == position ? finding
                                                                                      : NULL;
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
    rh_study_show_arrows(self);
    rh_study_notes_save(self);
    rh_study_show_words(self);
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

    gtk_widget_set_visible(GTK_WIDGET(self->reveal),
                           self->hides_cards && rh_visibility_offers_reveal(self->document));
    if (viewer != rh_event_log_get_viewer(self->log))
        rh_event_log_set_viewer(self->log, viewer);
    self->shown_position = rh_cursor_get_position(self->cursor);
    rh_board_show(self->board, self->shown_position, viewer, TRUE);
    rh_study_show_arrows(self);
    rh_study_lines_show_name(self);
    update_timeline(self);
    update_narration(self);
    rh_study_show_words(self);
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
    rh_study_show_outlook(self);
    if (!report || report->findings->len != self->finding_count) {
        update_narration(self);
        rh_study_show_arrows(self);
        rh_study_show_words(self);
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

static gboolean hides_cards(RhStudyPage *self)
{
    g_autoptr(RhState) start =
        rh_event_log_state_at(self->log, rh_event_log_position_after(self->log, 0));
    const RhGame *game = rh_document_get_game(self->document);

    return !game->evaluator || !game->evaluator->sees_all || game->audit(start) ||
           rh_review_hides_cards(game, start, 0);
}

static const char *first_tab(RhStudyPage *self)
{
    return rh_reviews_get(self->reviews, RH_MAIN_LINE) ? "summary" : "narration";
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
    if (g_str_equal(name, "study.practise") && rh_study_can_practise(self, finding))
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
    RhStudyPage *self = RH_STUDY_PAGE(widget);

    rh_reviews_request(self->reviews);
    if (rh_reviews_possible(self->reviews))
        gtk_stack_set_visible_child_name(self->tabs, "summary");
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
    self->hides_cards = hides_cards(self);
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
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, place);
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
