#include "app/study/study-page-private.h"

#include "app/study/game-summary.h"
#include "app/study/variation-list.h"
#include "app/widgets/helpers.h"
#include "app/widgets/split.h"
#include "engine/language.h"
#include "log/visibility.h"

enum { NOTE_SAVE_MS = 1500, STILL_MS = 120, NO_EVENT = G_MAXINT, ROOMY_HEIGHT = 760 };

G_DEFINE_FINAL_TYPE(RhStudyPage, rh_study_page, ADW_TYPE_BIN)

static gboolean is_previewing(RhStudyPage *self)
{
    return rh_cursor_get_shown(self->cursor) == RH_PREVIEW_LINE;
}

RhReviewReport *rh_study_page_get_report(RhStudyPage *self)
{
    return rh_reviews_get_report(self->reviews, rh_cursor_get_shown(self->cursor));
}

/* The mistake that is about to be made at the cursor, or is being made. */
static const RhFinding *finding_at_cursor(RhStudyPage *self)
{
    const RhReviewReport *report = rh_study_page_get_report(self);
    const guint position = rh_cursor_get_position(self->cursor);
    const RhFinding *finding = report ? rh_review_report_finding_at(report, position) : NULL;

    return finding || !report || position == 0 ? finding
                                               : rh_review_report_finding_at(report, position - 1);
}

static void save_note(RhStudyPage *self)
{
    if (!self->note_source)
        return;
    g_clear_handle_id(&self->note_source, g_source_remove);
    rh_cursor_set_note(self->cursor, self->note_index, gtk_editable_get_text(self->note));
}

static gboolean note_due_cb(gpointer data)
{
    save_note(data);
    return G_SOURCE_REMOVE;
}

static void note_changed_cb(RhStudyPage *self)
{
    if (self->note_index == NO_EVENT)
        return;
    g_clear_handle_id(&self->note_source, g_source_remove);
    self->note_source = g_timeout_add(NOTE_SAVE_MS, note_due_cb, self);
}

static void note_done_cb(RhStudyPage *self)
{
    save_note(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->timeline));
}

static void show_note(RhStudyPage *self, guint position)
{
    const gboolean takes_note = position > 0 && !is_previewing(self);
    const char *kept = takes_note ? rh_event_log_get_note(self->log, position - 1) : NULL;
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->note)));

    if (self->note_source)
        return;
    self->note_index = NO_EVENT;
    if (!g_str_equal(typed, kept ? kept : "") &&
        g_strcmp0(gtk_editable_get_text(self->note), kept) != 0)
        gtk_editable_set_text(self->note, kept ? kept : "");
    /* GTK does not tell a disabled field that it lost the focus, and leaves the focus nowhere. */
    if (!takes_note && gtk_widget_is_focus(GTK_WIDGET(gtk_editable_get_delegate(self->note))))
        gtk_widget_grab_focus(GTK_WIDGET(self->timeline));
    gtk_widget_set_sensitive(GTK_WIDGET(self->note), takes_note);
    if (takes_note)
        self->note_index = position - 1;
}

static void show_card(RhStudyPage *self)
{
    const RhFinding *finding = finding_at_cursor(self);
    const RhRemark remark = finding ? rh_finding_to_remark(finding) : self->preview_reason;

    gtk_widget_set_visible(self->card, finding || is_previewing(self));
    gtk_widget_set_visible(self->try_button, !finding && !is_previewing(self));
    if (!gtk_widget_get_visible(self->card))
        return;
    rh_widget_set_tone(self->card, finding ? remark.tone : RH_TONE_GOOD);
    gtk_label_set_text(self->card_title, finding ? remark.title : _("The better line"));
    gtk_label_set_text(self->card_detail, remark.detail);
    gtk_button_set_label(self->card_other, finding ? _("Better Play") : _("Back"));
}

static void show_outlook(RhStudyPage *self, guint position)
{
    const RhReviewReport *report = rh_study_page_get_report(self);
    g_autofree char *text = NULL;
    double value = 0;

    if (report && !report->complete) {
        text = g_strdup_printf(_("Reviewing… %d%%"), (int)(100 * report->progress));
    } else if (report && rh_review_report_outlook_at(report, rh_review_report_first_seat(report),
                                                     position, &value)) {
        g_autofree char *figure = rh_outlook_format(report->evaluator, value);

        text = g_strdup_printf(_("%1$s: %2$s"), _(report->evaluator->label), figure);
    }
    rh_label_show(self->outlook, text);
}

static void show_caption(RhStudyPage *self, guint position)
{
    g_autofree char *place =
        g_strdup_printf(_("Event %1$u of %2$u"), position, rh_event_log_get_length(self->log));
    RhRemark remark = {0};

    if (position > 0)
        rh_event_log_narrate(self->log, position - 1, rh_event_log_get_viewer(self->log), &remark);
    else
        RH_FORMAT(remark.title, "%s", _("Before the set-up"));

    g_autofree char *sentence = rh_remark_to_sentence(&remark);

    gtk_label_set_text(self->place, place);
    gtk_label_set_text(self->caption, sentence);
    rh_timeline_follow_cursor(self->timeline, sentence);
}

static gboolean can_try(RhStudyPage *self)
{
    const guint decision = rh_event_log_position_after(
        self->log, rh_event_log_actions_at(self->log, rh_cursor_get_position(self->cursor)));
    g_autoptr(RhState) state = rh_event_log_state_at(self->log, decision);

    return rh_document_get_game(self->document)->to_act(state) != RH_NO_SEAT;
}

static RhState *view_at_cursor(RhStudyPage *self)
{
    return rh_event_log_view_at(self->log, rh_cursor_get_position(self->cursor),
                                rh_event_log_get_viewer(self->log));
}

static void show_blocked(gpointer data)
{
    RhStudyPage *self = data;
    g_autoptr(RhState) view = view_at_cursor(self);
    const guint count = rh_remark_list_set_blocked(self->blocked, self->document, view);
    g_autofree char *title = g_strdup_printf(_("Blocked (%u)"), count);

    self->blocked_source = 0;
    if (g_strcmp0(title, gtk_expander_get_label(self->blocked_fold)) != 0)
        gtk_expander_set_label(self->blocked_fold, title);
}

/* Everything but the board. */
static void show_words(RhStudyPage *self)
{
    const guint position = rh_cursor_get_position(self->cursor);
    g_autoptr(RhState) view = view_at_cursor(self);

    rh_scoreboard_show(self->scoreboard, self->document, view);
    /* Laying out that much text would hold up every frame of a drag. */
    g_clear_handle_id(&self->blocked_source, g_source_remove);
    if (rh_timeline_is_dragging(self->timeline))
        self->blocked_source = g_timeout_add_once(STILL_MS, show_blocked, self);
    else
        show_blocked(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "study.try",
                                  finding_at_cursor(self) || can_try(self));
    show_caption(self, position);
    show_outlook(self, position);
    show_card(self);
    show_note(self, position);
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
    save_note(self);
    show_words(self);
    rh_narration_follow_cursor(self->narration, dragging);
}

static void update_timeline(RhStudyPage *self)
{
    const guint shown = rh_cursor_get_shown(self->cursor);
    RhReviewReport *main = rh_reviews_get_report(self->reviews, RH_MAIN_LINE);

    rh_timeline_update(self->timeline, self->document, rh_study_page_get_report(self),
                       shown == RH_MAIN_LINE ? NULL : main);
    gtk_widget_set_visible(self->review_button, !main && rh_reviews_possible(self->reviews));
}

static void update_narration(RhStudyPage *self)
{
    RhReviewReport *report = rh_study_page_get_report(self);

    self->finding_count = report ? report->findings->len : 0;
    rh_narration_update(self->narration, report);
}

static void show_line(RhStudyPage *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    const gboolean revealing = rh_visibility_offers_reveal(self->document);
    const int viewer =
        revealing && gtk_toggle_button_get_active(self->reveal) ? RH_ALL_SEEING : self->own_viewer;

    gtk_widget_set_visible(GTK_WIDGET(self->reveal), revealing);
    if (viewer != rh_event_log_get_viewer(self->log))
        rh_event_log_set_viewer(self->log, viewer);
    self->shown_position = rh_cursor_get_position(self->cursor);
    rh_board_show(self->board, self->shown_position, viewer, TRUE);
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

    update_timeline(self);
    if (!report || report->findings->len != self->finding_count)
        update_narration(self);
    show_outlook(self, rh_cursor_get_position(self->cursor));
    show_card(self);
}

static void try_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);
    const RhFinding *finding = finding_at_cursor(self);
    const guint position = rh_cursor_get_position(self->cursor);

    save_note(self);
    gtk_widget_activate_action(widget, "win.try", "u",
                               finding ? finding->action - 1
                                       : rh_event_log_actions_at(self->log, position));
}

static void better_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);
    const RhFinding *finding = finding_at_cursor(self);
    RhRefusal why;

    save_note(self);
    if (is_previewing(self)) {
        rh_cursor_end_preview(self->cursor);
        rh_cursor_seek(self->cursor, self->preview_position);
    } else if (finding) {
        self->preview_reason = rh_finding_to_remark(finding);
        self->preview_position = finding->first_event;
        if (rh_cursor_preview(self->cursor, finding->action - 1, &finding->better, &why))
            rh_study_transport_set_playing(self, TRUE);
        else
            rh_toast(widget, why.message);
    }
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
    self->own_viewer = rh_visibility_usual_viewer(document);
    /* A finished game is studied from its start. */
    if (rh_document_is_main_finished(document) && rh_cursor_get_shown(self->cursor) == RH_MAIN_LINE)
        rh_cursor_seek(self->cursor, rh_event_log_position_after(self->log, 0));
    rh_board_set_log(self->board, rh_document_get_log(document));
    rh_narration_set_up(self->narration, document, self->board);
    rh_remark_list_set_up(self->blocked, NULL, _("Nothing is blocked."), self->board);
    adw_bin_set_child(self->summary_place, rh_game_summary_new(document, reviews));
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
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    int width = 0, height = 0;

    GTK_WIDGET_CLASS(rh_study_page_parent_class)->map(widget);
    gtk_window_get_default_size(window, &width, &height);
    gtk_expander_set_expanded(RH_STUDY_PAGE(widget)->blocked_fold,
                              MAX(height, gtk_widget_get_height(GTK_WIDGET(window))) >=
                                  ROOMY_HEIGHT);
    show_line(RH_STUDY_PAGE(widget));
}

static void rh_study_page_unmap(GtkWidget *widget)
{
    RhStudyPage *self = RH_STUDY_PAGE(widget);

    GTK_WIDGET_CLASS(rh_study_page_parent_class)->unmap(widget);
    rh_study_transport_set_playing(self, FALSE);
    save_note(self);
    g_clear_handle_id(&self->blocked_source, g_source_remove);
    rh_event_log_set_viewer(self->log, self->own_viewer);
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
    g_object_unref(self->reviews);
    g_object_unref(self->document);
    G_OBJECT_CLASS(rh_study_page_parent_class)->finalize(object);
}

static void bind_children(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, board);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, timeline);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, caption);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, outlook);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, review_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, place);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, play_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, speed_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, reveal);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, scoreboard);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, try_button);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, card);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, card_title);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, card_detail);
    gtk_widget_class_bind_template_child(widget_class, RhStudyPage, card_other);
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
    g_type_ensure(RH_TYPE_SPLIT);
    g_type_ensure(RH_TYPE_TIMELINE);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("study-page.ui"));
    bind_children(widget_class);
    gtk_widget_class_bind_template_callback(widget_class, show_line);
    gtk_widget_class_bind_template_callback(widget_class, save_note);
    gtk_widget_class_bind_template_callback(widget_class, note_changed_cb);
    gtk_widget_class_bind_template_callback(widget_class, note_done_cb);
    gtk_widget_class_install_action(widget_class, "study.try", NULL, try_action);
    gtk_widget_class_install_action(widget_class, "study.better", NULL, better_action);
    gtk_widget_class_install_action(widget_class, "study.review", NULL, review_action);
    gtk_widget_class_install_action(widget_class, "study.note", NULL, field_action);
    gtk_widget_class_install_action(widget_class, "study.search", NULL, field_action);
    rh_study_transport_install(widget_class);
}

static void rh_study_page_init(RhStudyPage *self)
{
    self->note_index = NO_EVENT;
    gtk_widget_init_template(GTK_WIDGET(self));
    rh_study_transport_init(self);
}
