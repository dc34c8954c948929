#include "app/study/trial-bar.h"

#include "app/announce.h"
#include "app/study/drill.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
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
    gboolean clued; /* about the mistake at hand */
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

/* An answer of several actions is shown as a hint is, step by step. One action has its arrow. */
static gboolean takes_turns(RhTrialBar *self)
{
    return rh_document_get_game(self->document)->evaluator->starts_turn != NULL;
}

static const char *question_for(RhTrialBar *self, const RhDrillStatus *status)
{
    const RhArrows *arrows = &status->finding->arrows;
    const gboolean marked = arrows->len > 0 && !arrows->items[0].better;

    if (status->stage == RH_DRILL_JUDGING)
        return _("Weighing your choice…");
    if (status->revealed)
        return takes_turns(self) ? _("Now play the better turn yourself.")
                                 : status->finding->instead;
    if (self->clued)
        return status->finding->reason.title;
    if (takes_turns(self))
        return marked
                   ? _("Play this turn again, to its end, and do better. Red marks what you did.")
                   : _("Play this turn again, to its end, and do better.");
    return marked ? _("Find a better move. Red marks the one that you made.")
                  : _("Find a better move.");
}

static void show_question(RhTrialBar *self, const RhDrillStatus *status)
{
    g_autofree char *title = g_strdup_printf(_("Mistake %1$u of %2$u · %3$s"), status->number,
                                             status->count, status->finding->moment);

    say(self, RH_TONE_PLAIN, title, question_for(self, status));
    if (!status->revealed)
        offer(self, self->clued ? _("Show _Answer") : _("Give a _Clue"),
              self->clued ? "drill.reveal" : "drill.clue", FALSE);
    else if (takes_turns(self))
        offer(self, _("_Retry"), "drill.retry", FALSE);
    offer(self, _("_Skip"), "drill.next", FALSE);
}

static void show_drill(RhTrialBar *self, const RhDrillStatus *status)
{
    if (status->stage == RH_DRILL_RIGHT) {
        say(self, RH_TONE_GOOD, _("Right"), status->assessment.reason);
        offer(self, _("_Next"), "drill.next", TRUE);
        offer(self, _("_Retry"), "drill.retry", FALSE);
    } else if (status->stage == RH_DRILL_WRONG) {
        say(self, status->assessment.improved ? RH_TONE_WARNING : RH_TONE_BAD,
            status->assessment.improved ? _("Better, but there is more") : _("Not yet"),
            status->assessment.reason);
        offer(self, _("_Retry"), "drill.retry", TRUE);
        offer(self, _("Show _Answer"), "drill.reveal", FALSE);
        offer(self, _("_Skip"), "drill.next", FALSE);
    } else if (status->stage == RH_DRILL_DONE) {
        g_autofree char *text = g_strdup_printf(
            ngettext("You put %1$u of %2$u mistake right by yourself.",
                     "You put %1$u of %2$u mistakes right by yourself.", status->count),
            status->solved, status->count);

        say(self, RH_TONE_GOOD, _("Practice is over"), text);
    } else {
        show_question(self, status);
    }
    if (status->stage == RH_DRILL_DONE)
        offer(self, _("_Back to Study"), "drill.end", TRUE);
    else
        gtk_box_append(self->buttons, rh_icon_button_new("window-close-symbolic",
                                                         _("Back to Study"), "drill.end"));
}

static void show_variation(RhTrialBar *self, guint id)
{
    RhEventLog *log = rh_document_get_log(self->document);
    RhVariation variation = {0};

    rh_document_get_variation(self->document, id, &variation);

    g_autoptr(RhState) fork = rh_event_log_view_at(
        log, MIN(variation.fork_position, rh_event_log_get_length(log)), RH_NO_SEAT);
    g_autofree char *moment = rh_game_moment(rh_document_get_game(self->document), fork);
    /* Translators: %s is a moment of the game, such as “Day 2 · Stage 5”. */
    g_autofree char *title = g_strdup_printf(_("Trying a variation from %s"), moment);

    say(self, RH_TONE_PLAIN, title,
        _("Play as you like: the real game stays as it was, and Study judges this line too."));
    offer(self, _("_Compare in Study"), "win.study", FALSE);
    offer(self, _("_Back to the Game"), "win.stop-trying", FALSE);
}

/* They fit only the position at which the mistake was made. */
static void show_arrows(RhTrialBar *self)
{
    const RhDrillStatus *drill = self->drill ? rh_drill_get_status(self->drill) : NULL;
    const guint played = rh_head_get_number(rh_document_head(self->document));
    const gboolean fit =
        drill && drill->stage == RH_DRILL_ASKING && played + 1 == drill->finding->action;
    RhArrows arrows = {0};

    for (guint i = 0; fit && i < drill->finding->arrows.len; i++) {
        if ((drill->revealed && !takes_turns(self)) || !drill->finding->arrows.items[i].better)
            arrows.items[arrows.len++] = drill->finding->arrows.items[i];
    }
    rh_play_page_set_arrows(self->play, &arrows);
}

static gboolean show_answer_cb(gpointer data)
{
    RhTrialBar *self = data;
    const RhFinding *finding = rh_drill_get_status(self->drill)->finding;
    g_auto(RhActions) rest = {0};
    RhRemark answer = {0};

    self->answer_source = 0;
    RH_FORMAT(answer.title, "%s", finding->instead);
    RH_FORMAT(answer.detail, "%s", finding->reason.detail);
    if (rh_drill_get_rest(self->drill, &rest))
        rh_play_page_advise(self->play, &rest, &answer);
    return G_SOURCE_REMOVE;
}

/* Shows the steps that are left of an answer, once the page has heard from the host of the move. */
static void guide(RhTrialBar *self)
{
    g_clear_handle_id(&self->answer_source, g_source_remove);
    if (self->drill && rh_drill_get_status(self->drill)->revealed && takes_turns(self))
        self->answer_source = g_idle_add_full(G_PRIORITY_DEFAULT, show_answer_cb, self, NULL);
}

static void update(RhTrialBar *self)
{
    const RhDrillStatus *drill = self->drill ? rh_drill_get_status(self->drill) : NULL;
    const guint trying = rh_document_get_trying(self->document);

    gtk_widget_set_visible(GTK_WIDGET(self), drill || trying != RH_MAIN_LINE);
    rh_play_page_set_locked(self->play, drill && drill->stage != RH_DRILL_ASKING);
    show_arrows(self);
    if (drill)
        show_drill(self, drill);
    else if (trying != RH_MAIN_LINE)
        show_variation(self, trying);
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
    g_signal_connect_object(document, "changed", G_CALLBACK(show_arrows), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(guide), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    update(self);
}

void rh_trial_bar_start_drill(RhTrialBar *self, const RhFinding *only)
{
    RhReview *review = rh_reviews_get(self->reviews, RH_MAIN_LINE);

    if (self->drill || !review)
        return;

    g_autoptr(GPtrArray) findings =
        only ? g_ptr_array_new()
             : rh_drill_choose(rh_review_get_report(review), self->document,
                               rh_reviews_get_seat(self->reviews));

    if (only)
        g_ptr_array_add(findings, (gpointer)only);
    self->clued = FALSE;
    self->drill = rh_drill_new(self->document, review, findings);
    if (!self->drill)
        return;
    g_signal_connect_object(self->drill, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    update(self);
    g_signal_emit(self, changed_signal, 0);
}

static void drill_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    RhTrialBar *self = RH_TRIAL_BAR(widget);

    if (!self->drill)
        return;
    if (g_str_equal(name, "drill.next")) {
        self->clued = FALSE;
        rh_drill_next(self->drill);
    } else if (g_str_equal(name, "drill.clue")) {
        self->clued = TRUE;
        update(self);
    } else if (!g_str_equal(name, "drill.end")) {
        (g_str_equal(name, "drill.reveal") ? rh_drill_reveal : rh_drill_retry)(self->drill);
    } else {
        const guint position = rh_drill_get_status(self->drill)->finding->first_event;

        g_clear_object(&self->drill);
        rh_document_stop_trying(self->document);
        update(self);
        g_signal_emit(self, changed_signal, 0);
        gtk_widget_activate_action(widget, "win.study-at", "u", position);
    }
    guide(self);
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
    static const char *const actions[] = {"drill.next", "drill.clue", "drill.retry", "drill.reveal",
                                          "drill.end"};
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
