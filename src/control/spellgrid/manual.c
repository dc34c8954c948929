/* How to play, with every word and card. The lists come from the game's own data. */
#include "control/spellgrid/manual.h"

#include "draw/spellgrid/painter.h"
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

static void add_words(RhManual *manual, const RhSgLexicon *lexicon)
{
    RhManualSection *section = rh_manual_add_section(manual, _("The Words"), NULL);

    for (int word = RH_SG_TEXT; word < RH_SG_WORDS; word++) {
        if (!rh_sg_lexicon_has(lexicon, word))
            continue;

        const RhSgWordLook look = rh_sg_word_look(lexicon, word, TRUE);

        rh_manual_add_entry(section, rh_sg_word_name(lexicon, word), rh_sg_word_meaning(word))
            ->picture = rh_manual_add_drawing(manual, PICTURE, PICTURE, rh_sg_draw_word, &look,
                                              sizeof look, NULL);
    }
}

static void add_cards(RhManual *manual, const RhSgRules *rules)
{
    RhManualSection *section = rh_manual_add_section(manual, _("The Cards"), NULL);

    for (const RhSgCard *card = rules->deck.cards; card < rules->deck.cards + rules->deck.count;
         card++) {
        const RhSgFigure figure = rh_sg_card_figure(rules, card);

        rh_manual_add_entry(section, rh_sg_card_name(card), rh_sg_card_summary(rules, card).text)
            ->picture = rh_manual_add_drawing(manual, PICTURE, PICTURE, rh_sg_draw_figure, &figure,
                                              sizeof figure, NULL);
    }
}

void rh_sg_write_manual(const RhGame *game, RhManual *manual)
{
    const RhOptions options = rh_options_default(game->options);
    g_autoptr(RhSetup) setup = rh_setup_new(game, 0, &options, NULL, NULL);
    const RhSgRules *rules = (const RhSgRules *)setup->rules;
    RhManualSection *section = rh_manual_add_section(
        manual, _("The Goal"), _("Bring something that is YOU to something that is WIN."));

    section->picture =
        rh_manual_add_drawing(manual, 0, 240, rh_sg_painter.draw_cover, NULL, 0, NULL);
    section = rh_manual_add_section(manual, _("The Rules"), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(basics); i++)
        rh_manual_add_entry(section, _(basics[i][0]), _(basics[i][1]));
    add_words(manual, &rules->lexicon);
    add_cards(manual, rules);
    section = rh_manual_add_section(
        manual, _("Your Own Levels"),
        _("Save a level like this as a JSON file, and load it with Set Up. Lower case is a thing, "
          "and upper case a word. Files of the Keke AI Competition open too."));
    section->listing = example;
}
