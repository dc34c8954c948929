/* How to play, with every word and card. The lists come from the game's own data. */
#include "app/board/board.h"
#include "app/games/spellgrid/sg-table-private.h"
#include "app/widgets/helpers.h"
#include "draw/spellgrid/parts.h"
#include "engine/language.h"
#include "engine/setup.h"

enum { PICTURE = 48 };

static const char *const basics[][2] = {
    {N_("Sentences are rules"),
     N_("Words in a row, or down a column, make a rule, such as ROCK IS PUSH. It glows while it "
        "holds. Nothing has a property of its own: a wall blocks only while it is STOP.")},
    {N_("Push the words"),
     N_("Words can be pushed. Break a sentence and its rule ends; line one up "
        "and its rule begins. A rule with a padlock is fixed.")},
    {N_("A turn"),
     N_("You step, wait or cast a card; a blocked step takes a turn too. Then whatever is MOVE "
        "steps, things turn into others, hazards strike, and a win is checked.")},
    {N_("Par and stars"),
     N_("Par is the fewest turns that win. It earns three stars, half as many turns again earn "
        "two, and any other win one. Turns that you undo do not count.")},
    {N_("Cards"), N_("Drag a card to a tile, or press its number. A minion needs a bare tile, "
                     "without even floor or grass. Cards cost mana, which never refills.")},
    {N_("Minions"),
     N_("The left number is attack, and the right is health. A red corner marks an enemy. None "
        "attacks by itself, and one with no health left dies. “Beside” never means diagonally.")},
    {N_("Triggers"), N_("An Arrival runs when you cast the minion, a Deathrattle when it dies, and "
                        "an Ambush when another is summoned. The oldest minion’s goes first. An "
                        "aura lasts while its minion lives.")},
    {N_("Written words"), N_("A word that a minion writes lands on its tile or, if a word is "
                             "there, on the next to the right that has none.")},
};

/* Not translated, as the file is not. */
static const char example[] = "{\"name\": \"Mine\",\n"
                              " \"grid\": [\"mage . . flag\",\n"
                              "          \"FLAG IS WIN .\"],\n"
                              " \"rules\": [\"MAGE IS YOU\"],\n"
                              " \"hand\": [\"spark-moth\"]}";

typedef struct {
    RhDrawFunc draw;
    union {
        RhSgWordLook word;
        RhSgFigure figure;
    } params;
} Picture;

static void draw_cb(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Picture *picture = data;
    const RhTheme theme = rh_current_theme();

    picture->draw(cr, width, height, &theme, &picture->params);
}

static GtkWidget *new_picture(Picture picture, int width, int height)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                     "valign", GTK_ALIGN_CENTER, "margin-top", 4, "margin-bottom", 4,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_cb,
                                   g_memdup2(&picture, sizeof picture), g_free);
    return area;
}

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title,
                                      const char *description)
{
    AdwPreferencesGroup *group =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description, NULL);

    adw_preferences_page_add(page, group);
    return group;
}

static void add_row(AdwPreferencesGroup *group, const char *title, const char *text,
                    Picture picture)
{
    AdwActionRow *row = rh_action_row_new(title, text);

    if (picture.draw)
        adw_action_row_add_prefix(row, new_picture(picture, PICTURE, PICTURE));
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

static void add_cards(AdwPreferencesGroup *group, const RhSgRules *rules)
{
    for (const RhSgCard *card = rules->deck.cards; card < rules->deck.cards + rules->deck.count;
         card++) {
        add_row(group, rh_sg_card_name(card), rh_sg_card_summary(rules, card).text,
                (Picture){rh_sg_draw_figure, {.figure = rh_sg_card_figure(rules, card)}});
    }
}

GtkWidget *rh_sg_rules_page_new(void)
{
    const RhOptions options = rh_options_default(rh_sg_game.options);
    g_autoptr(RhSetup) setup = rh_setup_new(&rh_sg_game, 0, &options, NULL, NULL);
    const RhSgRules *rules = (const RhSgRules *)setup->rules;
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *group =
        add_group(page, _("The Goal"), _("Bring something that is YOU to something that is WIN."));

    adw_preferences_group_add(group, new_picture((Picture){rh_sg_painter.draw_cover}, 0, 240));
    group = add_group(page, _("The Rules"), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(basics); i++)
        add_row(group, _(basics[i][0]), _(basics[i][1]), (Picture){0});
    group = add_group(page, _("The Words"), NULL);
    for (int word = RH_SG_TEXT; word < RH_SG_WORDS; word++) {
        if (rh_sg_lexicon_has(&rules->lexicon, word))
            add_row(group, rh_sg_word_name(&rules->lexicon, word), rh_sg_word_meaning(word),
                    (Picture){rh_sg_draw_word, {rh_sg_word_look(&rules->lexicon, word, TRUE)}});
    }
    add_cards(add_group(page, _("The Cards"), NULL), rules);
    group =
        add_group(page, _("Your Own Levels"),
                  _("Save a level like this as a JSON file, and load it with Set Up. Lower case is "
                    "a thing, and upper case a word. Files of the Keke AI Competition open too."));
    adw_preferences_group_add(group,
                              g_object_new(GTK_TYPE_LABEL, "label", example, "selectable", TRUE,
                                           "xalign", 0.0, "wrap", TRUE, "css-classes",
                                           (const char *[]){"note", "monospace", NULL}, NULL));
    return GTK_WIDGET(page);
}
