#include "app/study/study-page-private.h"

#include "app/study/variation-list.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "review/better.h"

static void set_class(gpointer widget, const char *name, gboolean wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

void rh_study_lines_show_name(RhStudyPage *self)
{
    const guint shown = rh_cursor_get_shown(self->cursor);
    RhVariation variation;
    g_autofree char *name =
        rh_document_get_variation(self->document, shown, &variation)
            ? rh_variation_name(&variation)
            : g_strdup(shown == RH_MAIN_LINE ? _("Real game") : self->preview.name);

    gtk_label_set_text(self->line_name, name);
    gtk_widget_set_visible(self->back_button, shown != RH_MAIN_LINE);
    set_class(self, "off-main", shown != RH_MAIN_LINE);
}

void rh_study_lines_go_back(RhStudyPage *self)
{
    if (!rh_study_page_is_previewing(self)) {
        rh_cursor_show(self->cursor, RH_MAIN_LINE);
        return;
    }
    rh_study_transport_set_playing(self, FALSE);
    rh_cursor_end_preview(self->cursor);
    rh_cursor_seek(self->cursor, self->preview.came_from);
}

/* The caller has filled in the preview's name, first move and arrows. */
static void play_line(RhStudyPage *self, guint number, const RhActions *actions)
{
    RhRefusal why;

    rh_study_notes_save(self);
    rh_study_transport_set_playing(self, FALSE);
    g_clear_pointer(&self->preview.pay_off, g_free);
    self->preview.came_from = rh_cursor_get_position(self->cursor);
    self->preview.fork = rh_event_log_position_after(self->log, number);
    if (!rh_cursor_preview(self->cursor, number, actions, &why)) {
        rh_tell(GTK_WIDGET(self), why.message);
        return;
    }
    rh_study_page_present_board(self);
    rh_study_transport_set_playing(self, TRUE);
}

typedef struct {
    RhReviewReport *report;
    const RhFinding *finding;
    RhActions actions;
} Sequel;

static void free_sequel(gpointer data)
{
    Sequel *sequel = data;

    rh_review_report_unref(sequel->report);
    rh_actions_clear(&sequel->actions);
    g_free(sequel);
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void play_on_in_thread(GTask *task, gpointer source, gpointer data,
                              GCancellable *cancellable)
{
    Sequel *sequel = data;
    RhSearch search = {.stop = is_cancelled, .stop_data = cancellable};

    rh_review_play_better(sequel->report, sequel->finding, &search, &sequel->actions);
    g_task_return_boolean(task, TRUE);
}

static void played_on_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    /* If it was cancelled, the page may be gone. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;

    RhStudyPage *self = data;
    const Sequel *sequel = g_task_get_task_data(G_TASK(result));
    const RhFinding *finding = sequel->finding;

    g_clear_object(&self->playing_on);
    if (finding != rh_study_page_get_finding(self) || sequel->actions.len == 0)
        return;
    self->preview.name = _("Better line");
    self->preview.arrows = (RhArrows){0};
    for (guint i = 0; i < finding->arrows.len; i++) {
        if (finding->arrows.items[i].better)
            self->preview.arrows.items[self->preview.arrows.len++] = finding->arrows.items[i];
    }
    RH_FORMAT(self->preview.first_move, "%s", finding->instead);
    play_line(self, finding->action - 1, &sequel->actions);
}

void rh_study_page_show_better(RhStudyPage *self)
{
    const RhFinding *finding = rh_study_page_get_finding(self);

    if (!finding)
        return;
    g_cancellable_cancel(self->playing_on);
    g_clear_object(&self->playing_on);
    self->playing_on = g_cancellable_new();

    g_autoptr(GTask) task = g_task_new(NULL, self->playing_on, played_on_cb, self);
    const Sequel sequel = {rh_review_report_ref(rh_study_page_get_report(self)), finding};

    g_task_set_task_data(task, g_memdup2(&sequel, sizeof sequel), free_sequel);
    g_task_run_in_thread(task, play_on_in_thread);
}

void rh_study_page_watch_rival(RhStudyPage *self)
{
    rh_cursor_show(self->cursor, RH_MAIN_LINE);

    const RhReviewReport *report = rh_study_page_get_report(self);

    if (!report || !report->rival || report->rival_line->len == 0)
        return;
    self->preview.name = _("Strongest bot’s game");
    self->preview.arrows = (RhArrows){0};
    RH_FORMAT(self->preview.first_move, "%s", _("It starts from the same cards."));
    play_line(self, 0, report->rival_line);
}
