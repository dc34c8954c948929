#include "app/study/trial-bar.h"

#include "app/announce.h"
#include "app/study/drill.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/variations.h"

struct _RhTrialBar {
    GtkBox parent_instance;

    GtkLabel *title;
    GtkLabel *detail;
    GtkBox *buttons;

    RhDocument *document;
    RhReviews *reviews;
    RhPlayPage *play;
    RhDrill *drill;
    guint answer_source;
};

G_DEFINE_FINAL_TYPE(RhTrialBar, rh_trial_bar, GTK_TYPE_BOX)

static guint changed_signal;

gboolean rh_trial_bar_is_drilling(RhTrialBar *self)
{
    return self->drill != NULL;
}

static void say(RhTrialBar *self, RhTone tone, const char *title, const char *detail)
{
    rh_widget_set_tone(GTK_WIDGET(self), tone);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->detail, detail);
    rh_widget_remove_children(GTK_WIDGET(self->buttons));
    rh_announce(GTK_WIDGET(self), title);
    rh_announce(GTK_WIDGET(self), detail);
}

static void offer(RhTrialBar *self, const char *label, const char *action, gboolean suggested)
{
    gtk_box_append(self->buttons,
                   rh_action_button_new(label, action, suggested ? "suggested-action" : NULL));
}

static void show_question(RhTrialBar *self, const RhDrillStatus *status)
{
    g_autofree char *title = g_strdup_printf(_("Mistake %1$u of %2$u · %3$s"), status->number,
                                             status->count, status->finding->moment);

    say(self, RH_TONE_PLAIN, title,
        status->stage == RH_DRILL_JUDGING ? _("Weighing your choice…")
                                          : _("You did worse here than you could have. Play it "
                                              "again, and find something better."));
    offer(self, _("Show _Answer"), "drill.reveal", FALSE);
    offer(self, _("_Skip"), "drill.next", FALSE);
}

static void show_drill(RhTrialBar *self, const RhDrillStatus *status)
{
    g_autofree char *text = NULL;

    if (status->stage == RH_DRILL_RIGHT) {
        say(self, RH_TONE_GOOD, _("Well played"),
            _("That is as good as the best line found, or nearly."));
        offer(self, _("_Next"), "drill.next", TRUE);
    } else if (status->stage == RH_DRILL_WRONG) {
        g_autofree char *cost = rh_outlook_format_change(
            rh_document_get_game(self->document)->evaluator, -status->cost);

        text = g_strdup_printf(_("There is better: that changes the outlook by about %s."), cost);
        say(self, RH_TONE_WARNING, _("Not yet"), text);
        offer(self, _("_Try Again"), "drill.retry", TRUE);
        offer(self, _("Show _Answer"), "drill.reveal", FALSE);
    } else if (status->stage == RH_DRILL_DONE) {
        text = g_strdup_printf(ngettext("You put %1$u of %2$u mistake right by yourself.",
                                        "You put %1$u of %2$u mistakes right by yourself.",
                                        status->count),
                               status->solved, status->count);
        say(self, RH_TONE_GOOD, _("Practice is over"), text);
    } else {
        show_question(self, status);
    }
    offer(self, _("_Back to Study"), "drill.end", status->stage == RH_DRILL_DONE);
}

static void update(RhTrialBar *self)
{
    const RhDrillStatus *drill = self->drill ? rh_drill_get_status(self->drill) : NULL;
    const gboolean trying = rh_document_get_trying(self->document) != RH_MAIN_LINE;

    gtk_widget_set_visible(GTK_WIDGET(self), drill || trying);
    rh_play_page_set_locked(self->play, drill && drill->stage != RH_DRILL_ASKING);
    if (drill) {
        show_drill(self, drill);
    } else if (trying) {
        say(self, RH_TONE_PLAIN, _("Trying a variation"), _("The real game stays as it was."));
        offer(self, _("_Compare in Study"), "win.study", FALSE);
        offer(self, _("_Back to the Game"), "win.stop-trying", FALSE);
    }
}

void rh_trial_bar_set_up(RhTrialBar *self, RhDocument *document, RhReviews *reviews,
                         RhPlayPage *play)
{
    self->document = document;
    self->reviews = reviews;
    self->play = play;
    rh_box_stack_when_narrow(GTK_BOX(self));
    g_signal_connect_object(document, "notify::trying", G_CALLBACK(update), self,
                            G_CONNECT_SWAPPED);
    update(self);
}

void rh_trial_bar_start_drill(RhTrialBar *self)
{
    RhReview *review = rh_reviews_get(self->reviews, RH_MAIN_LINE);

    if (self->drill || !review)
        return;
    self->drill = rh_drill_new(self->document, review);
    if (!self->drill)
        return;
    g_signal_connect_object(self->drill, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean show_answer_cb(gpointer data)
{
    RhTrialBar *self = data;
    const RhFinding *finding = rh_drill_get_status(self->drill)->finding;

    self->answer_source = 0;
    rh_play_page_advise(self->play, &finding->better, &finding->reason);
    return G_SOURCE_REMOVE;
}

static void drill_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhTrialBar *self = RH_TRIAL_BAR(widget);

    if (!self->drill)
        return;
    g_clear_handle_id(&self->answer_source, g_source_remove);
    if (g_str_equal(name, "drill.next")) {
        rh_drill_next(self->drill);
    } else if (g_str_equal(name, "drill.retry")) {
        rh_drill_retry(self->drill);
    } else if (g_str_equal(name, "drill.reveal")) {
        rh_drill_reveal(self->drill);
        /* Once the page has heard from the host that the position is set again. */
        self->answer_source = g_idle_add_full(G_PRIORITY_DEFAULT, show_answer_cb, self, NULL);
    } else {
        g_clear_object(&self->drill);
        rh_document_stop_trying(self->document);
        update(self);
        g_signal_emit(self, changed_signal, 0);
        gtk_widget_activate_action(widget, "win.study", NULL);
    }
}

static void rh_trial_bar_dispose(GObject *object)
{
    RhTrialBar *self = RH_TRIAL_BAR(object);

    g_clear_handle_id(&self->answer_source, g_source_remove);
    g_clear_object(&self->drill);
    G_OBJECT_CLASS(rh_trial_bar_parent_class)->dispose(object);
}

static void rh_trial_bar_class_init(RhTrialBarClass *klass)
{
    static const char *const actions[] = {"drill.next", "drill.retry", "drill.reveal", "drill.end"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_trial_bar_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("trial-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhTrialBar, title);
    gtk_widget_class_bind_template_child(widget_class, RhTrialBar, detail);
    gtk_widget_class_bind_template_child(widget_class, RhTrialBar, buttons);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(widget_class, actions[i], NULL, drill_action);
    changed_signal = g_signal_new("changed", RH_TYPE_TRIAL_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rh_trial_bar_init(RhTrialBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
