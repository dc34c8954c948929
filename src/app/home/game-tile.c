#include "app/home/game-tile.h"

#include "app/next-deal.h"
#include "app/settings.h"
#include "app/widgets/helpers.h"
#include "app/widgets/thumbnail.h"
#include "engine/language.h"
#include "games/registry.h"

/* Two fit side by side in the narrowest window. */
enum { LEAST_WIDTH = 150, COVER_HEIGHT = 104, LARGE_COVER_HEIGHT = 128, LINE_CHARS = 10 };

void rh_game_tile_choose(GtkWidget *widget, const RhGame *game)
{
    /* A player's own game starts with the choice of its file. */
    const char *action = rh_game_listing(game).is_own_file ? "win.set-up" : "app.new-game";

    gtk_widget_activate_action(widget, action, "s", game->id);
}

/* Lines break only between the parts. NULL if the game has none. */
static char *describe_traits(const RhGame *game)
{
    const RhListing listing = rh_game_listing(game);

    if (!listing.length)
        return NULL;

    g_autofree char *parts =
        g_strjoin("\n", _(listing.length), _(listing.luck), _(listing.skill), NULL);
    GString *line = g_string_new(parts);

    g_string_replace(line, " ", "\u00a0", 0);
    g_string_replace(line, "\n", "\u00a0· ", 0);
    return g_string_free(line, FALSE);
}

static GtkWidget *append_label(GtkWidget *box, const char *text, const char *classes)
{
    GtkWidget *label = rh_label_new(text, classes);

    g_object_set(label, "max-width-chars", LINE_CHARS, "yalign", 0.0, NULL);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static GtkWidget *new_face(const RhGame *game, int cover_height)
{
    g_autofree char *traits = describe_traits(game);
    g_autofree char *spoken = g_strjoin(". ", _(game->tagline), traits, NULL);
    GtkWidget *cover = rh_thumbnail_new(LEAST_WIDTH, cover_height);
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN,
                                     "css-classes", (const char *[]){"card", "tile", NULL}, NULL);

    rh_thumbnail_show_cover(RH_THUMBNAIL(cover), game);
    append_label(words, _(game->name), "heading");
    gtk_widget_set_vexpand(append_label(words, _(game->tagline), "tagline"), TRUE);
    if (traits)
        append_label(words, traits, "caption dim-label");
    gtk_widget_add_css_class(words, "tile-words");
    gtk_box_append(GTK_BOX(box), cover);
    gtk_box_append(GTK_BOX(box), words);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(game->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
    g_signal_connect(button, "clicked", G_CALLBACK(rh_game_tile_choose), (gpointer)game);
    rh_next_deal_prepare_on_approach(button, game);
    return button;
}

static const RhGame *game_of(GtkWidget *star)
{
    return g_object_get_data(G_OBJECT(star), "rh-game");
}

static void show_star(GtkWidget *star)
{
    const gboolean starred = rh_settings_is_favourite(game_of(star));

    g_object_set(star, "active", starred, "icon-name",
                 starred ? "starred-symbolic" : "non-starred-symbolic", NULL);
}

static void star_toggled_cb(GtkWidget *star)
{
    rh_settings_set_favourite(game_of(star), gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(star)));
}

static GtkWidget *new_tools(const RhGame *game, int cover_height)
{
    g_autofree char *favourite = g_strdup_printf(_("Favourite: %s"), _(game->name));
    g_autofree char *set_up = g_strdup_printf(_("Set Up %s…"), _(game->name));
    GtkWidget *tools = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign",
                                    GTK_ALIGN_START, "margin-top", cover_height, NULL);
    GtkWidget *star = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click",
                                   FALSE, "tooltip-text", _("Keep at the Top"), NULL);
    GtkWidget *options = rh_icon_button_new("emblem-system-symbolic", set_up, NULL);

    g_object_set_data(G_OBJECT(star), "rh-game", (gpointer)game);
    show_star(star);
    gtk_accessible_update_property(GTK_ACCESSIBLE(star), GTK_ACCESSIBLE_PROPERTY_LABEL, favourite,
                                   -1);
    g_signal_connect(star, "toggled", G_CALLBACK(star_toggled_cb), NULL);
    g_signal_connect_object(rh_settings(), "changed::favourite-games", G_CALLBACK(show_star), star,
                            G_CONNECT_SWAPPED);
    g_object_set(options, "action-target", g_variant_new_string(game->id), "action-name",
                 "win.set-up", NULL);
    gtk_widget_add_css_class(tools, "tile-tools");
    gtk_box_append(GTK_BOX(tools), star);
    gtk_box_append(GTK_BOX(tools), options);
    return tools;
}

GtkWidget *rh_game_tile_new(const RhGame *game, gboolean large)
{
    const int cover_height = large ? LARGE_COVER_HEIGHT : COVER_HEIGHT;
    GtkWidget *tile = g_object_new(GTK_TYPE_OVERLAY, "child", new_face(game, cover_height), NULL);

    gtk_widget_set_vexpand(tile, FALSE);
    gtk_overlay_add_overlay(GTK_OVERLAY(tile), new_tools(game, cover_height));
    return tile;
}
