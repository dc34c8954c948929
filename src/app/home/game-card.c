#include "app/home/game-card.h"

#include "app/next-deal.h"
#include "app/online/online.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/option-row.h"
#include "app/widgets/thumbnail.h"
#include "draw/registry.h"
#include "engine/language.h"

enum { COVER_WIDTH = 260, COVER_HEIGHT = 140 };

static GtkWidget *new_button(const char *label, const char *action, GVariant *target)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-target", target, "action-name",
                        action, NULL);
}

static GtkWidget *new_start_row(const RhGame *game)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *play = new_button(_("Play"), "app.new-game", g_variant_new_string(game->id));
    g_autofree char *spoken = g_strdup_printf(_("Play %s"), _(game->name));

    gtk_widget_add_css_class(play, "suggested-action");
    gtk_widget_set_hexpand(play, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(play), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   spoken, -1);
    rh_next_deal_prepare_on_approach(play, game);
    gtk_box_append(GTK_BOX(row), play);
    gtk_box_append(GTK_BOX(row),
                   new_button(_("Set Up…"), "win.set-up", g_variant_new_string(game->id)));
    return row;
}

static GtkWidget *new_course_row(const RhGame *game)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);

    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        GtkWidget *button =
            new_button(_(course->title), "win.course", g_variant_new("(ss)", game->id, course->id));

        g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 8,
                     NULL);
        gtk_widget_set_hexpand(button, TRUE);
        gtk_widget_set_tooltip_text(button, _(course->summary));
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

GtkWidget *rh_game_card_new(const RhGame *game)
{
    const RhPainter *painter = rh_painter_for(game);
    const RhOptions options = rh_settings_get_options(game);
    g_autofree char *usual = rh_options_describe(&options);
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *cover = rh_thumbnail_new(COVER_WIDTH, COVER_HEIGHT);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    GtkWidget *tagline = rh_label_new(_(game->tagline), NULL);
    GtkWidget *caption = rh_label_new(usual, "caption dim-label");

    gtk_label_set_max_width_chars(GTK_LABEL(caption), 20);
    if (painter && painter->draw_cover)
        rh_thumbnail_show_cover(RH_THUMBNAIL(cover), game);
    g_object_set(tagline, "max-width-chars", 20, "yalign", 0.0, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(body), rh_label_new(_(game->name), "title-2"));
    gtk_box_append(GTK_BOX(body), tagline);
    if (game->levels)
        gtk_box_append(GTK_BOX(body), new_course_row(game));
    if (rh_game_is_for_company(game))
        gtk_box_append(GTK_BOX(body), rh_online_button_new(game));
    gtk_box_append(GTK_BOX(body), new_start_row(game));
    gtk_box_append(GTK_BOX(body), caption);
    gtk_widget_add_css_class(body, "card-body");
    gtk_box_append(GTK_BOX(card), cover);
    gtk_box_append(GTK_BOX(card), body);
    gtk_widget_add_css_class(card, "card");
    gtk_widget_set_overflow(card, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_vexpand(card, FALSE);
    return card;
}
