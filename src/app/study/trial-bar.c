#include "app/study/trial-bar.h"

#include "app/announce.h"
#include "app/study/aim-list.h"
#include "app/study/drill.h"
#include "app/widgets/helpers.h"
#include "app/widgets/label-stack.h"
#include "engine/language.h"
#include "log/cursor.h"
#include "log/head.h"
#include "log/variations.h"
#include "review/tutoring.h"

struct _RhTrialBar {
    GtkBox parent_instance;

    GtkBox *row;
    GtkLabel *title;
    GtkLabel *detail;
    GtkBox *buttons;
    RhAimList *aim_list;

    RhDocument *document;
    RhReviews *reviews;
    RhPlayPage *play;
    RhDrill *drill;
    gboolean clued;  /* about the mistake at hand */
    gboolean astray; /* from the answer that is being shown */
    RhTurnAims aims;
    guint guide_source;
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

/* A turn of several actions has aims, and its answer comes step by step. One action has its arrow.
 */
static gboolean takes_turns(RhTrialBar *self)
{
    return rh_document_get_game(self->document)->evaluator->tutor != NULL;
}

static gboolean is_marked(const RhFinding *finding)
{
    return finding->arrows.len > 0 && !finding->arrows.items[0].better;
}

static char *ask_for_turn(RhTrialBar *self, const RhDrillStatus *status)
{
    if (status->revealed)
        return g_strdup(self->astray ? _("That leaves the answer. Undo it, or finish the turn your "
                                         "own way.")
                                     : _("Follow the answer, one step at a time."));
    /* Translators: %s is a sentence that says what went wrong. */
    return g_strdup_printf(self->aims.len > 0 ? _("%s Play the turn again, and aim for this:")
                                              : _("%s Play the turn again, to its end."),
                           status->finding->reason.title);
}

/* The better move, if the piece that it moves can be shown without giving it away. */
static const RhArrow *clue_arrow(const RhFinding *finding)
{
    const RhArrow *last =
        finding->arrows.len ? &finding->arrows.items[finding->arrows.len - 1] : NULL;

    return last && last->better && last->to[0] &&
                   !(is_marked(finding) && g_str_equal(last->from, finding->arrows.items[0].from))
               ? last
               : NULL;
}

static char *tell_fault(const RhFinding *finding)
{
    RhRemark fault = finding->reason;

    RH_FORMAT(fault.detail, "%s", _(finding->cause->advice));
    return rh_remark_to_sentence(&fault);
}

static char *ask_for_move(RhTrialBar *self, const RhDrillStatus *status)
{
    const RhFinding *finding = status->finding;

    if (status->revealed)
        return g_strdup(finding->instead);
    if (self->clued && clue_arrow(finding))
        /* Translators: %s is a sentence of advice. */
        return g_strdup_printf(_("%s Green marks what to move."), _(finding->cause->advice));
    if (self->clued)
        return tell_fault(finding);
    return g_strdup(is_marked(finding) ? _("Find a better move. Red marks the one that you made.")
                                       : _("Find a better move."));
}

static void show_question(RhTrialBar *self, const RhDrillStatus *status)
{
    g_autofree char *title = g_strdup_printf(_("Mistake %1$u of %2$u · %3$s"), status->number,
                                             status->count, status->finding->moment);
    g_autofree char *question = status->stage == RH_DRILL_JUDGING
                                    ? g_strdup(_("Weighing your choice…"))
                                : takes_turns(self) ? ask_for_turn(self, status)
                                                    : ask_for_move(self, status);

    say(self, RH_TONE_PLAIN, title, question);
    if (!status->revealed)
        offer(self, self->clued ? _("Show _Answer") : _("Give a _Clue"),
              self->clued ? "drill.reveal" : "drill.clue", FALSE);
    if (takes_turns(self))
        offer(self, _("_Retry"), "drill.retry", FALSE);
    offer(self, _("_Skip"), "drill.next", FALSE);
}

static void show_drill(RhTrialBar *self, const RhDrillStatus *status)
{
    if (status->stage == RH_DRILL_RIGHT) {
        say(self, RH_TONE_GOOD,
            self->aims.len > 0 ? _("Good enough, though an aim is missed") : _("Right"),
            status->assessment.reason);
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

/* They fit only the position at which the mistake was made, and say too little of a whole turn. */
static void show_arrows(RhTrialBar *self)
{
    const RhDrillStatus *drill = self->drill ? rh_drill_get_status(self->drill) : NULL;
    const guint played = rh_head_get_number(rh_document_head(self->document));
    const gboolean fit = drill && drill->stage == RH_DRILL_ASKING && !takes_turns(self) &&
                         played + 1 == drill->finding->action;
    RhArrows arrows = {0};

    for (guint i = 0; fit && i < drill->finding->arrows.len; i++) {
        if (drill->revealed || !drill->finding->arrows.items[i].better)
            arrows.items[arrows.len++] = drill->finding->arrows.items[i];
    }
    if (fit && self->clued && !drill->revealed && clue_arrow(drill->finding)) {
        RhArrow *piece = &arrows.items[arrows.len++];

        RH_FORMAT(piece->from, "%s", clue_arrow(drill->finding)->from);
        piece->better = TRUE;
    }
    rh_play_page_set_arrows(self->play, &arrows);
}

/* A verdict keeps the aims on show, if they help to explain it. */
static void show_aims(RhTrialBar *self)
{
    const RhDrillStage stage =
        self->drill ? rh_drill_get_status(self->drill)->stage : RH_DRILL_DONE;

    self->aims.len = 0;
    if (stage != RH_DRILL_DONE)
        rh_drill_list_aims(self->drill, &self->aims);
    if ((stage == RH_DRILL_WRONG || stage == RH_DRILL_RIGHT) && !rh_tutoring_open_aim(&self->aims))
        self->aims.len = 0;
    rh_aim_list_show(self->aim_list, &self->aims);
}

static void make_room(RhTrialBar *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    if (gtk_widget_get_root(widget))
        rh_play_page_hide_score(self->play, self->drill && rh_widget_is_narrow(widget));
}

static void update(RhTrialBar *self)
{
    const RhDrillStatus *drill = self->drill ? rh_drill_get_status(self->drill) : NULL;
    const guint trying = rh_document_get_trying(self->document);

    gtk_widget_set_visible(GTK_WIDGET(self), drill || trying != RH_MAIN_LINE);
    rh_play_page_set_locked(self->play, drill && drill->stage != RH_DRILL_ASKING);
    make_room(self);
    show_arrows(self);
    show_aims(self);
    if (drill)
        show_drill(self, drill);
    else if (trying != RH_MAIN_LINE)
        show_variation(self, trying);
}

/* For the first aim that is not met. Without aims, it is the better turn in a line. */
static RhRemark clue_for(RhTrialBar *self, const RhFinding *finding)
{
    const RhTurnAim *open = rh_tutoring_open_aim(&self->aims);
    RhRemark clue = {0};

    if (open)
        return open->clue;
    RH_FORMAT(clue.title, "%s", self->aims.len > 0 ? _("Every aim is met.") : finding->instead);
    if (self->aims.len > 0)
        RH_FORMAT(clue.detail, "%s", _("End the turn to have all of it judged."));
    return clue;
}

static gboolean guide_cb(gpointer data)
{
    RhTrialBar *self = data;
    const RhDrillStatus *status = rh_drill_get_status(self->drill);
    const gboolean was_astray = self->astray;
    g_auto(RhActions) step = {0};
    RhRemark words = {0};

    self->guide_source = 0;
    show_aims(self);
    if (status->stage != RH_DRILL_ASKING)
        return G_SOURCE_REMOVE;
    self->astray = status->revealed && !rh_drill_get_step(self->drill, &step, &words);
    if (self->astray != was_astray)
        show_question(self, status);
    if (step.len == 0 && (self->clued || self->astray))
        words = clue_for(self, status->finding);
    if (words.title[0])
        rh_play_page_advise(self->play, &step, &words);
    return G_SOURCE_REMOVE;
}

/* Follows an attempt, once the page has heard from the host of the move. */
static void guide(RhTrialBar *self)
{
    g_clear_handle_id(&self->guide_source, g_source_remove);
    if (self->drill && takes_turns(self))
        self->guide_source = g_idle_add_full(G_PRIORITY_DEFAULT, guide_cb, self, NULL);
}

/* Beside the words, or in a narrow window under the aims. */
static void place_buttons(RhTrialBar *self)
{
    g_autoptr(GtkWidget) buttons = g_object_ref(GTK_WIDGET(self->buttons));

    if (!gtk_widget_get_root(buttons))
        return;
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(buttons)), buttons);
    gtk_box_append(rh_widget_is_narrow(GTK_WIDGET(self)) ? GTK_BOX(self) : self->row, buttons);
    make_room(self);
}

void rh_trial_bar_set_up(RhTrialBar *self, RhDocument *document, RhReviews *reviews,
                         RhPlayPage *play)
{
    self->document = document;
    self->reviews = reviews;
    self->play = play;
    g_signal_connect_object(gtk_widget_get_root(GTK_WIDGET(self)), "notify::narrow",
                            G_CALLBACK(place_buttons), self, G_CONNECT_SWAPPED);
    place_buttons(self);
    rh_box_stack_when_narrow(GTK_BOX(self->aim_list));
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

    g_clear_handle_id(&self->guide_source, g_source_remove);
    g_clear_object(&self->drill);
    G_OBJECT_CLASS(rh_trial_bar_parent_class)->dispose(object);
}

static void rh_trial_bar_class_init(RhTrialBarClass *klass)
{
    static const char *const actions[] = {"drill.next", "drill.clue", "drill.retry", "drill.reveal",
                                          "drill.end"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = rh_trial_bar_dispose;
    g_type_ensure(RH_TYPE_AIM_LIST);
    g_type_ensure(RH_TYPE_LABEL_STACK);
    gtk_widget_class_set_template_from_resource(widget_class, RH_UI("trial-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, RhTrialBar, row);
    gtk_widget_class_bind_template_child(widget_class, RhTrialBar, aim_list);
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
