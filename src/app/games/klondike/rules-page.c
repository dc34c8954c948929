#include "app/board/board.h"
#include "app/games/klondike/kl-table-private.h"
#include "app/widgets/helpers.h"
#include "draw/cards/backgrounds.h"
#include "draw/cards/card.h"
#include "engine/language.h"

typedef struct {
    const char *title;
    const char *text;
} Entry;

static const Entry rules[] = {
    {N_("The foundations"), N_("Each takes one suit, in order from the ace up to the king. Its top "
                               "card may come back down to a pile.")},
    {N_("The seven piles"),
     N_("Build down in alternating colours, such as a red seven on a black eight. Any face-up card "
        "may move, with the cards that lie on it. A card that is uncovered turns up by itself.")},
    {N_("Empty piles"), N_("Only a king, alone or with cards on it, may go on an empty pile.")},
    {N_("The stock and the waste"),
     N_("Drawing turns one card on to the waste, or three in draw three. Only the top one can be "
        "played. When the stock is empty, draw again to turn the waste over, as often as you "
        "like.")},
    {0},
};

static const Entry gestures[] = {
    {N_("Click or tap a card"), N_("It goes to its foundation if it can, and otherwise to a pile. "
                                   "Click it again to try the next pile that takes it.")},
    {N_("Drag a card"), N_("Let go anywhere near a place that takes it. The place lights up.")},
    {N_("Right-click, touch and hold, or press Send Up"),
     N_("Every card that no other can need goes up to its foundation.")},
    {N_("Use the arrow keys and Enter"),
     N_("Enter plays the card. If it could go to several places, choose one and press Enter "
        "again.")},
    {N_("Type the move"),
     N_("D draws. A pile’s number, or W for the waste, picks cards up; another "
        "number, or F for the foundation, puts them down. The same key twice "
        "plays them wherever they fit.")},
    {0},
};

static const Entry scoring[] = {
    {N_("A card goes to a foundation"), N_("+10")},
    {N_("A card goes from the waste to a pile"), N_("+5")},
    {N_("A card turns up in a pile"), N_("+5")},
    {N_("A card comes back from a foundation"), N_("−15")},
    {N_("The waste is turned over, in draw one"), N_("−100")},
    {N_("The waste is turned over for the third time or later, in draw three"), N_("−20")},
    {N_("A win that takes more than 30 seconds"), N_("+700,000 ÷ seconds")},
    {0},
};

static const Entry help[] = {
    {N_("Deals can be won"), N_("Unless you choose “Any deal” or name a deal yourself, the solver "
                                "has already found a way to win it.")},
    {N_("Ask for a hint"), N_("It shows a move that keeps the game winnable, and says why.")},
    {N_("Go back"), N_("Undo has no limit. “Back to the Last Winnable Position” in the menu finds "
                       "the move that lost the game, and takes it back.")},
    {0},
};

/* A pile built down, beside a foundation built up. */
static void draw_example(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    static const RhCardLook pile[] = {{.side = RH_CARD_BACK},
                                      {RH_RANK_KING, RH_SUIT_SPADES},
                                      {RH_RANK_QUEEN, RH_SUIT_HEARTS},
                                      {RH_RANK_JACK, RH_SUIT_CLUBS}};
    const RhTheme theme = rh_current_theme();
    const int background = 0;
    const double card = height * 0.42, step = card * 0.27, middle = height / 2.0;
    const double apart = MIN(width * 0.25, card * 1.6);

    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, 12);
    cairo_clip(cr);
    rh_card_background_draw(cr, width, height, &theme, &background);
    for (int i = 0; i < (int)G_N_ELEMENTS(pile); i++) {
        const double along = (i - 1.5) * step;

        rh_card_draw_at(cr, (RhPoint){width / 2.0 - apart, middle + 0.85 * along}, card, 0, &theme,
                        pile[i]);
        rh_card_draw_at(cr, (RhPoint){width / 2.0 + 0.8 * apart + along, middle}, card, 0, &theme,
                        (RhCardLook){RH_RANK_ACE + i, RH_SUIT_DIAMONDS});
    }
}

static GtkWidget *new_goal(void)
{
    GtkWidget *group = g_object_new(
        ADW_TYPE_PREFERENCES_GROUP, "title", _("The Goal"), "description",
        _("Move all 52 cards up to the four foundations, each suit from ace to king."), NULL);
    GtkWidget *example = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", 190,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(example), draw_example, NULL, NULL);
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(example), GTK_ACCESSIBLE_PROPERTY_LABEL,
        _("A pile of black king, red queen and black jack, and a foundation of diamonds from the "
          "ace to the four"),
        -1);
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), example);
    return group;
}

/* With `figures`, each entry's text stands beside its title and not under it. */
static void add_group(AdwPreferencesPage *page, const char *title, const char *description,
                      const Entry *entries, gboolean figures)
{
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

    for (const Entry *entry = entries; entry->title; entry++) {
        AdwActionRow *row = rh_action_row_new(_(entry->title), figures ? NULL : _(entry->text));

        if (figures)
            adw_action_row_add_suffix(row, gtk_label_new(_(entry->text)));
        adw_preferences_group_add(group, GTK_WIDGET(row));
    }
    adw_preferences_page_add(page, group);
}

GtkWidget *rh_kl_rules_page_new(void)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());

    gtk_widget_add_css_class(GTK_WIDGET(page), "kl-rules");
    adw_preferences_page_add(page, ADW_PREFERENCES_GROUP(new_goal()));
    add_group(page, _("The Rules"), NULL, rules, FALSE);
    add_group(page, _("Moving Cards"), NULL, gestures, FALSE);
    add_group(page, _("Scoring"), _("The score never goes below 0."), scoring, TRUE);
    add_group(page, _("When You Are Stuck"), NULL, help, FALSE);
    return GTK_WIDGET(page);
}
