#include "app/games/klondike/status-bar.h"

#include "app/widgets/helpers.h"
#include "engine/language.h"
#include "log/clock.h"
#include "log/head.h"

struct _RhKlStatusBar {
    GtkBox parent_instance;

    GtkLabel *score;
    GtkLabel *moves;
    GtkLabel *time;
    GtkWidget *pause;
    GtkWidget *send_up;
    GtkWidget *finish;
};

G_DEFINE_FINAL_TYPE(RhKlStatusBar, rh_kl_status_bar, GTK_TYPE_BOX)

GtkWidget *rh_kl_bar_button_new(const char *label, const char *icon, const char *name,
                                const char *action)
{
    AdwSqueezer *squeezer = g_object_new(ADW_TYPE_SQUEEZER, "homogeneous", TRUE, NULL);
    GtkWidget *wide = rh_icon_button_new(icon, name, action);

    gtk_button_set_child(GTK_BUTTON(wide), g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon,
                                                        "label", label, NULL));
    adw_squeezer_add(squeezer, wide);
    adw_squeezer_add(squeezer, rh_icon_button_new(icon, name, action));
    return GTK_WIDGET(squeezer);
}

static GtkLabel *add_figure(RhKlStatusBar *self, const char *caption)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
    GtkWidget *title = gtk_label_new(caption), *value = gtk_label_new(NULL);

    gtk_widget_add_css_class(box, "kl-figure");
    gtk_widget_add_css_class(title, "dim-label");
    gtk_widget_add_css_class(value, "numeric");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(value), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                   title, NULL, -1);
    gtk_box_append(GTK_BOX(box), title);
    gtk_box_append(GTK_BOX(box), value);
    gtk_box_append(GTK_BOX(self), box);
    return GTK_LABEL(value);
}

/* Takes the text. */
static void show_figure(GtkLabel *figure, char *text, gboolean visible)
{
    if (!g_str_equal(gtk_label_get_text(figure), text))
        gtk_label_set_text(figure, text);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(figure)), visible);
    g_free(text);
}

void rh_kl_status_bar_show(RhKlStatusBar *self, RhDocument *document, const RhKlState *view)
{
    const gboolean scored = !view->rules->unscored;

    show_figure(self->score,
                rh_format_score(rh_head_get_outcome(rh_document_head(document)).scores[0]), scored);
    show_figure(self->moves, g_strdup_printf("%d", view->moves), TRUE);
    show_figure(self->time, rh_format_duration(rh_clock_get_seconds(rh_document_clock(document))),
                scored);
    gtk_widget_set_visible(self->pause, scored);
}

void rh_kl_status_bar_offer_finish(RhKlStatusBar *self, gboolean offered)
{
    gtk_widget_set_visible(self->send_up, !offered);
    gtk_widget_set_visible(self->finish, offered);
}

RhKlStatusBar *rh_kl_status_bar_new(GtkWidget *middle)
{
    RhKlStatusBar *self = g_object_new(RH_TYPE_KL_STATUS_BAR, "spacing", 2, NULL);
    GtkBox *box = GTK_BOX(self);

    gtk_widget_set_halign(middle, GTK_ALIGN_CENTER);
    gtk_widget_add_css_class(GTK_WIDGET(self), "kl-bar");
    self->score = add_figure(self, _("Score"));
    self->moves = add_figure(self, C_("cards moved", "Moves"));
    self->time = add_figure(self, _("Time"));
    self->pause = rh_icon_button_new("media-playback-pause-symbolic", _("Pause"), "win.pause");
    self->send_up = rh_kl_bar_button_new(_("Send Up"), "go-up-symbolic",
                                         _("Send Up All Safe Cards"), "table.send-up");
    self->finish = rh_action_button_new(_("Finish"), "table.finish", "suggested-action");
    gtk_widget_set_valign(self->finish, GTK_ALIGN_CENTER);
    gtk_widget_set_tooltip_text(self->finish, _("The win is certain: play the rest of the game"));
    gtk_box_append(box, self->pause);
    gtk_box_append(box, g_object_new(ADW_TYPE_BIN, "child", middle, "hexpand", TRUE, NULL));
    gtk_box_append(box, self->send_up);
    gtk_box_append(box, self->finish);
    gtk_box_append(
        box, rh_kl_bar_button_new(_("New Deal"), "list-add-symbolic", _("New Deal"), "win.new"));
    return self;
}

static void rh_kl_status_bar_class_init(RhKlStatusBarClass *klass)
{
}

static void rh_kl_status_bar_init(RhKlStatusBar *self)
{
}
