#include "app/study/move-card.h"

#include "app/study/grades.h"
#include "app/widgets/helpers.h"
#include "draw/arrows.h"
#include "engine/language.h"

enum { KEY_WIDTH = 24, KEY_HEIGHT = 17, MORE_WIDTH = 290, LINE_CHARS = 96 };

/* A line of the card, with the arrow that stands for it on the board. */
typedef struct {
    GtkWidget *key;
    GtkLabel *text;
} Line;

struct _RhMoveCard {
    GtkBox parent_instance;

    GtkLabel *heading;
    Line played, better;
    GtkWidget *show_button;
    GtkWidget *practise_button;
    GtkWidget *try_button;
    GtkWidget *more_button;
    GtkLabel *more;
    GtkLabel *footnote;
};

G_DEFINE_FINAL_TYPE(RhMoveCard, rh_move_card, GTK_TYPE_BOX)

static void set_line(const Line *line, const char *text, gboolean keyed)
{
    gtk_widget_set_visible(line->key, keyed);
    gtk_label_set_text(line->text, text);
}

static void offer(RhMoveCard *self, gboolean finding, gboolean can_practise)
{
    gtk_widget_set_visible(self->show_button, finding);
    gtk_widget_set_visible(self->practise_button, can_practise);
    gtk_widget_set_visible(self->try_button, !can_practise);
    gtk_widget_set_visible(GTK_WIDGET(self->footnote), finding);
}

void rh_move_card_show(RhMoveCard *self, const char *heading, const RhRemark *remark,
                       gboolean tinted)
{
    g_autofree char *sentence = rh_remark_to_sentence(remark);

    rh_widget_set_tone(GTK_WIDGET(self), tinted ? remark->tone : RH_TONE_PLAIN);
    gtk_label_set_text(self->heading, heading);
    set_line(&self->played, remark->title, FALSE);
    set_line(&self->better, remark->detail, FALSE);
    gtk_label_set_text(self->more, sentence);
    gtk_widget_set_visible(self->more_button, !tinted && remark->detail[0]);
    offer(self, FALSE, FALSE);
}

static char *tell_more(const RhFinding *finding)
{
    g_autofree char *reason = rh_remark_to_sentence(&finding->reason);

    if (finding->veiled || finding->hindsight)
        return g_markup_escape_text(reason, -1);
    return g_markup_printf_escaped("%s\n\n<b>%s</b>\n%s", reason, _(finding->cause->label),
                                   _(finding->cause->advice));
}

/* Where a move lost outright, the first sentence of the detail says why, so it goes on the card if
 * there is room. */
static char *tell_fault(const RhEvaluator *evaluator, const RhFinding *finding)
{
    RhRemark brief = finding->reason;
    char *stop = strstr(brief.detail, ". ");

    if (stop)
        stop[1] = '\0';

    g_autofree char *both = rh_remark_to_sentence(&brief);

    if (evaluator->proof_budget && !finding->gave_up && g_utf8_strlen(both, -1) <= LINE_CHARS)
        return g_steal_pointer(&both);
    return g_strdup(brief.title);
}

static gboolean has_arrow(const RhFinding *finding, gboolean better)
{
    for (guint i = 0; i < finding->arrows.len; i++) {
        if (finding->arrows.items[i].better == better)
            return TRUE;
    }
    return FALSE;
}

void rh_move_card_show_finding(RhMoveCard *self, const RhEvaluator *evaluator,
                               const RhFinding *finding, gboolean can_practise)
{
    /* Translators: %s is an instruction, such as “Draw from the stock”. */
    g_autofree char *better = g_strdup_printf(_("Better: %s"), finding->instead);
    g_autofree char *fault = tell_fault(evaluator, finding);
    g_autofree char *more = tell_more(finding);

    rh_widget_set_tone(GTK_WIDGET(self), rh_grade_tone(finding->grade));
    rh_label_set_graded(self->heading, finding->grade, finding->headline);
    set_line(&self->played, fault, has_arrow(finding, FALSE));
    set_line(&self->better, better, has_arrow(finding, TRUE));
    gtk_label_set_markup(self->more, more);
    gtk_label_set_text(self->footnote, rh_outlook_explain(evaluator));
    gtk_widget_set_visible(self->more_button, TRUE);
    offer(self, TRUE, can_practise);
}

static void draw_key(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer line)
{
    RhMoveCard *self = RH_MOVE_CARD(gtk_widget_get_ancestor(GTK_WIDGET(area), RH_TYPE_MOVE_CARD));

    rh_paint_arrow_key(cr, width, height, line == &self->better);
}

static void add_line(GtkBox *box, Line *line, const char *key_name)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    line->key = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", KEY_WIDTH, "content-height",
                             KEY_HEIGHT, "valign", GTK_ALIGN_START, "tooltip-text", key_name, NULL);
    line->text = GTK_LABEL(rh_label_new("", "reason"));
    g_object_set(line->text, "ellipsize", PANGO_ELLIPSIZE_END, "lines", 2, "hexpand", TRUE,
                 "yalign", 0.0, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(line->key), draw_key, line, NULL);
    gtk_box_append(row, line->key);
    gtk_box_append(row, GTK_WIDGET(line->text));
    gtk_box_append(box, GTK_WIDGET(row));
}

static GtkWidget *add_button(GtkBox *row, const char *label, const char *action,
                             const char *tooltip)
{
    GtkWidget *button = rh_action_button_new(label, action, "small");

    g_object_set(button, "focus-on-click", FALSE, "tooltip-text", tooltip, NULL);
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                            PANGO_ELLIPSIZE_END);
    gtk_box_append(row, button);
    return button;
}

static GtkWidget *new_more_button(RhMoveCard *self)
{
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);

    self->more = GTK_LABEL(rh_label_new("", NULL));
    self->footnote = GTK_LABEL(rh_label_new("", "caption dim-label"));
    gtk_label_set_max_width_chars(self->more, 1);
    gtk_label_set_max_width_chars(self->footnote, 1);
    gtk_widget_set_size_request(GTK_WIDGET(box), MORE_WIDTH, -1);
    gtk_box_append(box, GTK_WIDGET(self->more));
    gtk_box_append(box, GTK_WIDGET(self->footnote));

    /* GTK 4.8 measures a popover's height for a width that includes its shadow. */
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", box, "maximum-size", MORE_WIDTH,
                                    "tightening-threshold", MORE_WIDTH, NULL);

    return g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("More"), "hexpand", TRUE, "halign",
                        GTK_ALIGN_END, "css-classes", (const char *[]){"flat", NULL}, "popover",
                        g_object_new(GTK_TYPE_POPOVER, "child", clamp, "halign", GTK_ALIGN_END,
                                     "has-arrow", FALSE, NULL),
                        NULL);
}

static void rh_move_card_class_init(RhMoveCardClass *klass)
{
}

static void rh_move_card_init(RhMoveCard *self)
{
    GtkBox *lines = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    GtkBox *buttons = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));

    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "note");
    gtk_widget_add_css_class(GTK_WIDGET(self), "move-card");
    self->heading = GTK_LABEL(rh_label_new("", "heading"));
    g_object_set(self->heading, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    add_line(lines, &self->played, _("The move that was played"));
    add_line(lines, &self->better, _("The better move"));
    gtk_label_set_lines(self->better.text, 3);
    self->show_button =
        add_button(buttons, _("Show Me"), "study.better", _("Play the better line out (B)"));
    self->practise_button = add_button(buttons, _("Practise"), "study.practise",
                                       _("Make the move again, and have it judged"));
    self->try_button = add_button(buttons, _("Try From Here"), "study.try",
                                  _("Play on from this moment as a variation (T)"));
    self->more_button = new_more_button(self);
    gtk_widget_add_css_class(self->show_button, "suggested-action");
    gtk_box_append(buttons, self->more_button);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->heading));
    /* Its height comes from the style sheet, and never from the words. */
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", lines, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(buttons));
}
