#include "app/study/study-page-private.h"

#include "app/study/drill.h"
#include "app/study/narration-rows.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "review/better.h"

enum { STILL_MS = 120 };

static RhState *view_at_cursor(RhStudyPage *self)
{
    return rh_event_log_view_at(self->log, rh_cursor_get_position(self->cursor),
                                rh_event_log_get_viewer(self->log));
}

gboolean rh_study_can_practise(RhStudyPage *self, const RhFinding *finding)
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
                                  finding, rh_study_can_practise(self, finding));
    else if (rh_study_page_is_previewing(self))
        show_preview(self, heading, remark, position);
    else
        rh_move_card_show(self->card, heading, &remark, FALSE);
}

void rh_study_show_arrows(RhStudyPage *self)
{
    const guint position = rh_cursor_get_position(self->cursor);
    const RhFinding *finding = rh_study_page_get_finding(self);

    if (rh_study_page_is_previewing(self) && position == self->preview.fork)
        rh_board_set_arrows(self->board, &self->preview.arrows);
    else
        rh_board_set_arrows(self->board, finding ? &finding->arrows : NULL);
}

void rh_study_show_outlook(RhStudyPage *self)
{
    const RhReviewReport *report = rh_study_page_get_report(self);
    const guint position = rh_cursor_get_position(self->cursor);
    g_autofree char *text = NULL;
    double value = 0;

    if (report && report->progress == 0) {
        text = g_strdup(_("Reviewing the game…"));
    } else if (report && !report->complete) {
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

void rh_study_show_words(RhStudyPage *self)
{
    g_autoptr(RhState) view = view_at_cursor(self);
    g_autofree char *place =
        g_strdup_printf(_("Event %1$u of %2$u"), rh_cursor_get_position(self->cursor),
                        rh_event_log_get_length(self->log));

    if (gtk_widget_get_visible(self->scores_fold))
        rh_scoreboard_show(self->scoreboard, self->document, view);
    /* Laying out that much text would hold up every frame of a drag. */
    g_clear_handle_id(&self->blocked_source, g_source_remove);
    if (rh_timeline_is_dragging(self->timeline))
        self->blocked_source = g_timeout_add_once(STILL_MS, show_blocked, self);
    else
        show_blocked(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "study.try", can_try(self));
    gtk_label_set_text(self->place, place);
    show_card(self, view);
    rh_study_show_outlook(self);
    rh_study_notes_show(self);
}
