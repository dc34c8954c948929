#include "app/games/station-master/panel.h"

#include "app/widgets/helpers.h"
#include "app/widgets/remark-list.h"
#include "engine/language.h"
#include "games/station-master/rules/forecast.h"

/* More than this are written as a number. */
enum { MOST_PIPS = 8 };

typedef struct {
    GtkWidget *box;
    GtkLabel *label;
    GtkWidget *pips[MOST_PIPS];
} Supply;

struct _RhSmPanel {
    GtkBox parent_instance;

    GtkWidget *goal;
    GtkLabel *goal_label;
    GtkProgressBar *goal_bar;
    GtkWidget *decision;
    GtkLabel *title;
    Supply supplies[RH_SM_SUPPLIES];
    GtkLabel *instruction;
    GtkWidget *choices;
    GtkWidget *other;
    GtkWidget *main;
    RhRemarkList *forecast;
    RhRemarkList *risk;
};

G_DEFINE_FINAL_TYPE(RhSmPanel, rh_sm_panel, GTK_TYPE_BOX)

static void set_class(GtkWidget *widget, const char *name, gboolean on)
{
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

static gpointer append(gpointer box, GtkWidget *child)
{
    gtk_box_append(box, child);
    return child;
}

static void show_supply(const Supply *widgets, const RhSmSupply *supply, int room)
{
    const int total = MAX(supply->total, supply->left);
    const gboolean pips = total <= MIN(room, MOST_PIPS);

    gtk_widget_set_visible(widgets->box, supply->label != NULL);
    if (!supply->label)
        return;

    const RhSmText spoken =
        rh_sm_text(_("%1$s: %2$d of %3$d left"), supply->label, supply->left, total);

    gtk_label_set_text(widgets->label, pips
                                           ? supply->label
                                           : rh_sm_text("%s %d", supply->label, supply->left).text);
    gtk_widget_set_tooltip_text(widgets->box, spoken.text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widgets->label), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   spoken.text, -1);
    for (int i = 0; i < MOST_PIPS; i++) {
        gtk_widget_set_visible(widgets->pips[i], pips && i < total);
        set_class(widgets->pips[i], "left", i < supply->left);
    }
}

static void show_button(GtkWidget *widget, const RhSmButton *button)
{
    gtk_widget_set_visible(widget, button->command != RH_SM_COMMAND_NONE);
    if (button->command == RH_SM_COMMAND_NONE)
        return;
    gtk_button_set_label(GTK_BUTTON(widget), button->label);
    /* GTK 4.8 would name it twice over. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    set_class(widget, "suggested-action", button->tone == RH_TONE_GOOD);
    set_class(widget, "destructive-action", button->tone == RH_TONE_BAD);
}

void rh_sm_panel_show_prompt(RhSmPanel *self, const RhSmPrompt *prompt)
{
    gtk_widget_set_visible(self->decision, prompt->title != NULL);
    if (!prompt->title)
        return;
    gtk_label_set_text(self->title, prompt->title);
    for (int i = 0; i < RH_SM_SUPPLIES; i++)
        show_supply(&self->supplies[i], &prompt->supplies[i],
                    prompt->supplies[1].label ? MOST_PIPS / 2 : MOST_PIPS);
    gtk_label_set_text(self->instruction, prompt->instruction.text);
    gtk_widget_set_visible(self->choices, prompt->local_ops);
    show_button(self->other, &prompt->other);
    show_button(self->main, &prompt->main);
}

/* The next rank, and the Revenue that it takes from all the seats together. */
static void show_goal(RhSmPanel *self, const RhSmState *view)
{
    const RhSmRules *rules = view->rules;
    const int scale = rules->days * rules->seats;
    int revenue = 0, rank = 1;

    gtk_widget_set_visible(self->goal, !rules->scenario);
    gtk_widget_set_visible(GTK_WIDGET(self->goal_bar), !rules->competitive);
    if (rules->competitive) {
        gtk_label_set_text(
            self->goal_label,
            _("The most Revenue wins. Too many wrecks end the game, and whoever had most loses."));
        return;
    }
    for (int seat = 0; seat < rules->seats; seat++)
        revenue += view->offices[seat].revenue;
    while (rank < rules->rank_count - 1 && revenue >= rules->ranks[rank].revenue_per_day * scale)
        rank++;

    const int goal = rules->ranks[rank].revenue_per_day * scale;
    const char *name = rh_sm_translate(rules->ranks[rank].name);

    gtk_label_set_text(
        self->goal_label,
        (revenue >= goal ? rh_sm_text(_("Top rank reached: %s"), name)
         : rank > 1 ? rh_sm_text(_("Enough to win · %1$d more for %2$s"), goal - revenue, name)
         : rules->seats > 1 ? rh_sm_text(_("Earn %d between you to win"), goal)
                            : rh_sm_text(_("Earn %1$d to win as %2$s"), goal, name))
            .text);
    gtk_progress_bar_set_fraction(self->goal_bar, CLAMP((double)revenue / MAX(1, goal), 0, 1));
}

void rh_sm_panel_show_position(RhSmPanel *self, const RhSmState *view, const RhAudience *audience,
                               gboolean deciding)
{
    const gboolean local_ops =
        deciding && view->phase >= RH_SM_PHASE_CHOOSE && view->phase <= RH_SM_PHASE_AGENT;
    g_autoptr(GArray) forecast = rh_remarks_new();
    g_autoptr(GArray) risk = rh_remarks_new();

    show_goal(self, view);
    if (local_ops)
        rh_sm_forecast_remarks(view, audience, forecast);
    if (deciding && view->phase == RH_SM_PHASE_CLEARANCE)
        rh_sm_clearance_remark(view, audience, rh_remarks_add(risk, RH_TONE_PLAIN));
    rh_remark_list_set(self->forecast, forecast);
    rh_remark_list_set(self->risk, risk);
}

gboolean rh_sm_panel_forecasts(RhSmPanel *self, const RhRemark *remark)
{
    return rh_remark_list_has(self->forecast, remark);
}

static void build_goal(RhSmPanel *self)
{
    self->goal = append(self, gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    self->goal_bar = append(self->goal, gtk_progress_bar_new());
    self->goal_label = append(self->goal, rh_label_new(NULL, "caption dim-label"));
    gtk_widget_add_css_class(self->goal, "sm-goal");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(self->goal_bar),
                                   GTK_ACCESSIBLE_RELATION_LABELLED_BY, self->goal_label, NULL, -1);
}

static void build_heading(RhSmPanel *self)
{
    GtkWidget *row = append(self->decision, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));

    self->title = append(row, rh_label_new(NULL, "heading"));
    g_object_set(self->title, "hexpand", TRUE, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END,
                 NULL);
    for (Supply *supply = self->supplies; supply < self->supplies + RH_SM_SUPPLIES; supply++) {
        supply->box = append(row, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3));
        supply->label = append(supply->box, rh_label_new(NULL, "caption"));
        gtk_label_set_wrap(supply->label, FALSE);
        for (int i = 0; i < MOST_PIPS; i++) {
            supply->pips[i] =
                append(supply->box,
                       g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
            gtk_widget_add_css_class(supply->pips[i], "sm-pip");
        }
    }
}

static void build_choices(RhSmPanel *self)
{
    const char *const choices[RH_SM_CHOICES][2] = {
        {_("Switch"), _("Move trains in your Office, and drop or couple cars")},
        {_("Draw"), _("Take cards, and play them to build and to add trains")},
        {_("Agent"), _("The Freight Agent fills outbound boxes and empties inbound ones")},
    };

    self->choices = append(self->decision, g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL));
    gtk_widget_add_css_class(self->choices, "linked");
    gtk_widget_add_css_class(self->choices, "sm-choices");
    for (int choice = 0; choice < RH_SM_CHOICES; choice++) {
        GtkWidget *button =
            append(self->choices, gtk_toggle_button_new_with_label(choices[choice][0]));

        gtk_widget_set_tooltip_text(button, choices[choice][1]);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", choice);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "table.choose");
    }
}

RhSmPanel *rh_sm_panel_new(RhTable *table)
{
    RhSmPanel *self = g_object_new(RH_TYPE_SM_PANEL, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "spacing", 12, NULL);

    build_goal(self);
    self->decision = append(self, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    build_heading(self);
    self->instruction = append(self->decision, rh_label_new(NULL, "sm-instruction"));
    gtk_label_set_yalign(self->instruction, 0);
    build_choices(self);
    self->other = append(self->decision, rh_action_button_new("", "table.other", NULL));
    self->main = append(self->decision, rh_action_button_new("", "table.main", NULL));
    self->risk = append(self, rh_table_new_remark_list(table, _("If you grant it"), NULL));
    self->forecast =
        append(self, rh_table_new_remark_list(table, _("If you end the turn now"), NULL));
    return self;
}

static void rh_sm_panel_class_init(RhSmPanelClass *klass)
{
}

static void rh_sm_panel_init(RhSmPanel *self)
{
}
