#include "app/home/game-card.h"

#include "app/home/level-results.h"
#include "app/next-deal.h"
#include "app/online/online.h"
#include "app/progress/progress.h"
#include "app/services.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/thumbnail.h"
#include "draw/registry.h"
#include "engine/language.h"

enum { COVER_WIDTH = 260, COVER_HEIGHT = 140 };

/* The parts that follow the player's progress. */
typedef struct {
    const RhGame *game;
    GtkWidget *play;
    GtkWidget *first_course; /* NULL without levels */
    GtkLabel *caption;
} Card;

static GtkWidget *new_button(const char *label, const char *action, GVariant *target)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-target", target, "action-name",
                        action, NULL);
}

static GtkWidget *new_start_row(Card *self)
{
    const RhGame *game = self->game;
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *play = new_button(_("Play"), "app.new-game", g_variant_new_string(game->id));
    g_autofree char *spoken = g_strdup_printf(_("Play %s"), _(game->name));

    self->play = play;
    gtk_widget_set_hexpand(play, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(play), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken, -1);
    rh_next_deal_prepare_on_approach(play, game);
    gtk_box_append(GTK_BOX(row), play);
    gtk_box_append(GTK_BOX(row),
                   new_button(_("Set Up…"), "win.set-up", g_variant_new_string(game->id)));
    return row;
}

static GtkWidget *new_course_row(Card *self)
{
    const RhGame *game = self->game;
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);

    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        /* A list of one would only be in the way. */
        const gboolean single = !course->levels[1].id;
        GtkWidget *button =
            new_button(_(course->title), single ? "win.level" : "win.course",
                       g_variant_new("(ss)", game->id, single ? course->levels->id : course->id));

        g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 8,
                     NULL);
        gtk_widget_set_hexpand(button, TRUE);
        gtk_widget_set_tooltip_text(button, _(course->summary));
        gtk_box_append(GTK_BOX(row), button);
    }
    self->first_course = gtk_widget_get_first_child(row);
    return row;
}

static gboolean is_new_to(const RhGame *game)
{
    const RhStanding *standing = rh_progress_standing();
    GListModel *library = G_LIST_MODEL(rh_library());

    for (guint i = 0; i < g_list_model_get_n_items(library); i++) {
        g_autoptr(RhSummary) summary = g_list_model_get_item(library, i);
        const RhSummaryInfo *info = rh_summary_get_info(summary);

        if (info->game == game && (info->won || !rh_levels_is_practice(game->levels, info->level)))
            return FALSE;
    }
    return !standing || rh_standing_of_game(standing, game)->results->len == 0;
}

static char *describe_next_level(const RhGame *game)
{
    const RhCourse *course = rh_game_courses(game);
    g_autoptr(RhLevelResults) results = rh_level_results_new(game);
    const RhLevel *next = rh_level_results_next(results, course);

    if (!next)
        return g_strdup(_("Every level has three stars"));
    return g_strdup_printf(rh_level_results_best(results, next) == RH_NOT_WON
                               ? _("Next: level %1$d, %2$s")
                               : _("For more stars: level %1$d, %2$s"),
                           (int)(next - course->levels) + 1, _(next->title));
}

/* A newcomer is led to the lessons. */
static void update(GtkWidget *card)
{
    const Card *self = g_object_get_data(G_OBJECT(card), "rh-card");
    const RhGame *game = self->game;
    const RhOptions options = rh_settings_get_options(game);
    const gboolean learns = rh_game_courses(game)->practice && is_new_to(game);
    g_autofree char *caption = rh_levels_allow_free_play(game->levels)
                                   ? rh_options_describe(&options)
                                   : describe_next_level(game);

    gtk_label_set_text(self->caption, caption);
    gtk_widget_add_css_class(learns ? self->first_course : self->play, "suggested-action");
    if (self->first_course)
        gtk_widget_remove_css_class(learns ? self->play : self->first_course, "suggested-action");
}

GtkWidget *rh_game_card_new(const RhGame *game)
{
    const RhPainter *painter = rh_painter_for(game);
    Card *self = g_new0(Card, 1);
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *cover = rh_thumbnail_new(COVER_WIDTH, COVER_HEIGHT);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *tagline = rh_label_new(_(game->tagline), NULL);
    GtkWidget *caption = rh_label_new(NULL, "caption");

    *self = (Card){game, .caption = GTK_LABEL(caption)};
    g_object_set_data_full(G_OBJECT(card), "rh-card", self, g_free);
    gtk_label_set_max_width_chars(GTK_LABEL(caption), 20);
    if (painter && painter->draw_cover)
        rh_thumbnail_show_cover(RH_THUMBNAIL(cover), game);
    g_object_set(tagline, "max-width-chars", 20, "yalign", 0.0, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(body), rh_label_new(_(game->name), "title-2"));
    gtk_box_append(GTK_BOX(body), tagline);
    if (game->levels)
        gtk_box_append(GTK_BOX(body), new_course_row(self));
    if (rh_game_is_for_company(game))
        gtk_box_append(GTK_BOX(body), rh_online_button_new(game));
    gtk_box_append(GTK_BOX(body), new_start_row(self));
    gtk_box_append(GTK_BOX(body), caption);
    gtk_widget_add_css_class(body, "card-body");
    gtk_box_append(GTK_BOX(card), cover);
    gtk_box_append(GTK_BOX(card), body);
    gtk_widget_add_css_class(card, "card");
    gtk_widget_set_overflow(card, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_vexpand(card, FALSE);
    update(card);
    if (game->levels) {
        g_signal_connect_object(rh_library(), "items-changed", G_CALLBACK(update), card,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(rh_profile(), "changed", G_CALLBACK(update), card,
                                G_CONNECT_SWAPPED);
    }
    return card;
}
