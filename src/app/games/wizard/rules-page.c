#include "app/board/board.h"
#include "app/games/wizard/wz-table.h"
#include "app/widgets/helpers.h"
#include "draw/paint.h"
#include "draw/wizard/painter.h"
#include "engine/language.h"

static const char *const rules[][2] = {
    {N_("A round"), N_("In round 1 each seat gets one card, in round 2 two, and so on until all 60 "
                       "are dealt. The highest total then wins.")},
    {N_("Trump"), N_("The next card is turned up, and its suit is trump. A jester means none, and "
                     "on a wizard the dealer names a suit. The last round has none.")},
    {N_("Bids"), N_("From the dealer’s left, each seat says how many tricks it will take.")},
    {N_("A trick"), N_("The first card that is not a jester sets the suit, which you must follow "
                       "if you can. A wizard or a jester may always be played. If a wizard comes "
                       "before any suit card, anything goes.")},
    {N_("Who takes it"), N_("The first wizard; or else the highest trump; or else the highest card "
                            "of the led suit. Aces are high. The winner leads the next trick.")},
    {N_("Scoring"), N_("An exact bid earns 20, and 10 for each trick. Any other result loses 10 "
                       "for each trick over or under.")},
};

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const RhTheme theme = rh_current_theme();

    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, 12);
    cairo_clip(cr);
    rh_wz_painter.draw_cover(cr, width, height, &theme, NULL);
}

GtkWidget *rh_wz_rules_page_new(void)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *goal =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("The Goal"), "description",
                     _("Say how many tricks you will take, and take exactly that many"), NULL);
    AdwPreferencesGroup *list =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("The Rules"), NULL);
    GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 190,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_cb, NULL, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("A jester, an ace and a wizard"), -1);
    adw_preferences_group_add(goal, picture);
    for (gsize i = 0; i < G_N_ELEMENTS(rules); i++)
        adw_preferences_group_add(list,
                                  GTK_WIDGET(rh_action_row_new(_(rules[i][0]), _(rules[i][1]))));
    adw_preferences_page_add(page, goal);
    adw_preferences_page_add(page, list);
    return GTK_WIDGET(page);
}
