#include "app/progress/occasion-bar.h"

#include "app/progress/parts.h"
#include "app/progress/progress.h"
#include "app/widgets/helpers.h"
#include "app/widgets/label-stack.h"
#include "engine/language.h"
#include "log/clock.h"
#include "log/head.h"
#include "log/variations.h"

enum { TICK_MS = 250 };

#define RH_TYPE_OCCASION_BAR (rh_occasion_bar_get_type())
G_DECLARE_FINAL_TYPE(RhOccasionBar, rh_occasion_bar, RH, OCCASION_BAR, GtkBox)

struct _RhOccasionBar {
    GtkBox parent_instance;

    RhDocument *document;
    RhOccasion occasion;
    GtkLabel *title;
    GtkLabel *detail;
    AdwBin *share;
    int wins; /* of a timed run */
    guint tick_source;
};

G_DEFINE_FINAL_TYPE(RhOccasionBar, rh_occasion_bar, GTK_TYPE_BOX)

static const RhGame *game_of(RhOccasionBar *self)
{
    return rh_document_get_game(self->document);
}

static int seconds_left(RhOccasionBar *self)
{
    return rh_occasion_seconds_left(&self->occasion,
                                    rh_clock_get_seconds(rh_document_clock(self->document)));
}

static void show_run(RhOccasionBar *self)
{
    g_autofree char *left = rh_format_duration((guint)seconds_left(self));
    g_autofree char *text =
        seconds_left(self) > 0
            ? g_strdup_printf(ngettext("%1$s left · %2$d win", "%1$s left · %2$d wins", self->wins),
                              left, self->wins)
            : g_strdup_printf(
                  ngettext("Time is up, with %d win", "Time is up, with %d wins", self->wins),
                  self->wins);

    rh_label_show(self->detail, text);
}

static void show_standing(RhOccasionBar *self)
{
    const RhStanding *standing = rh_progress_standing();
    const RhOccasion *occasion = &self->occasion;

    if (occasion->day) {
        const RhDailyRecord *record = rh_standing_daily(standing, game_of(self), occasion->day);
        g_autofree char *result = record ? rh_daily_describe(game_of(self), record) : NULL;

        rh_label_show(self->detail, result);
        adw_bin_set_child(self->share, record ? rh_share_button_new(game_of(self), record) : NULL);
    } else if (occasion->mode->run_seconds) {
        self->wins = rh_standing_run(standing, game_of(self), occasion).wins;
        show_run(self);
    }
}

static gboolean tick_cb(gpointer data)
{
    RhOccasionBar *self = data;

    show_run(self);
    if (seconds_left(self) > 0 && !rh_document_is_main_finished(self->document))
        return G_SOURCE_CONTINUE;
    self->tick_source = 0;
    if (!rh_document_is_main_finished(self->document)) {
        rh_document_stop_trying(self->document);
        rh_head_give_up(rh_document_head(self->document), RH_CHOOSER_AUTOMATIC);
    }
    return G_SOURCE_REMOVE;
}

static char *format_title(RhOccasionBar *self)
{
    const RhOccasion *occasion = &self->occasion;

    if (occasion->day) {
        g_autofree char *date = rh_day_format(occasion->day, _("%-d %b"));

        return g_strdup_printf(_("Daily challenge, %1$s: %2$s"), date,
                               rh_daily_of(game_of(self), occasion->day).goal);
    }
    if (occasion->rung)
        return g_strdup_printf(_("%1$s, deal %2$d of %3$d"), _(occasion->mode->name),
                               occasion->rung, occasion->mode->rung_count);
    return g_strdup(_(occasion->mode->name));
}

GtkWidget *rh_occasion_bar_new(RhDocument *document)
{
    const RhOccasion occasion = rh_occasion_of(document);

    if (!rh_occasion_is_special(&occasion))
        return NULL;

    RhOccasionBar *self = g_object_new(RH_TYPE_OCCASION_BAR, "spacing", 8, NULL);

    self->document = g_object_ref(document);
    self->occasion = occasion;

    g_autofree char *title = format_title(self);

    self->title = GTK_LABEL(rh_label_new(title, "heading"));
    self->detail = GTK_LABEL(rh_label_new(NULL, "caption numeric"));
    self->share = ADW_BIN(adw_bin_new());
    rh_label_show(self->detail, occasion.mode ? _(occasion.mode->summary) : NULL);

    GtkWidget *words = rh_label_stack_new(GTK_WIDGET(self->title), GTK_WIDGET(self->detail), 0);

    if (occasion.day)
        gtk_widget_set_parent(rh_rival_label_new(game_of(self), occasion.day), words);
    gtk_box_append(GTK_BOX(self), words);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->share));
    if (occasion.mode && occasion.mode->run_seconds)
        self->tick_source = g_timeout_add(TICK_MS, tick_cb, self);
    rh_progress_follow(self, G_CALLBACK(show_standing));
    return GTK_WIDGET(self);
}

static void rh_occasion_bar_dispose(GObject *object)
{
    RhOccasionBar *self = RH_OCCASION_BAR(object);

    g_clear_handle_id(&self->tick_source, g_source_remove);
    G_OBJECT_CLASS(rh_occasion_bar_parent_class)->dispose(object);
    g_clear_object(&self->document);
}

static void rh_occasion_bar_class_init(RhOccasionBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = rh_occasion_bar_dispose;
}

static void rh_occasion_bar_init(RhOccasionBar *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "notice");
}
