#include "games/spellgrid/telling/names.h"

#include "engine/game.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/spellgrid/levels/course.h"

/* The names in data/spellgrid, listed for translation. Any other is shown as it is. */
static const struct {
    const char *word;
    const char *thing;
} words[] = {
    /* Translators: a word on a tile of SpellGrid. Keep it short, and in capitals. */
    {NC_("word", "MAGE"), NC_("thing", "Mage")},
    {NC_("word", "ROBOT"), NC_("thing", "Robot")},
    {NC_("word", "FLAG"), NC_("thing", "Flag")},
    {NC_("word", "ROCK"), NC_("thing", "Rock")},
    {NC_("word", "WALL"), NC_("thing", "Wall")},
    {NC_("word", "SKULL"), NC_("thing", "Skull")},
    {NC_("word", "LAVA"), NC_("thing", "Lava")},
    {NC_("word", "WATER"), NC_("thing", "Water")},
    {NC_("word", "GRASS"), NC_("thing", "Grass")},
    {NC_("word", "FLOOR"), NC_("thing", "Floor")},
    {NC_("word", "HEART"), NC_("thing", "Heart")},
    {NC_("word", "KEY"), NC_("thing", "Key")},
    {NC_("word", "DOOR"), NC_("thing", "Door")},
    {NC_("word", "MOTH"), NC_("thing", "Moth")},
    {NC_("word", "TOAD"), NC_("thing", "Toad")},
    {NC_("word", "OWL"), NC_("thing", "Owl")},
    {NC_("word", "GOLEM"), NC_("thing", "Golem")},
    {NC_("word", "TEXT")},
    {NC_("word", "MINION")},
    {NC_("word", "DEATHRATTLE")},
    {NC_("word", "ARRIVAL")},
    {NC_("word", "IS")},
    {NC_("word", "HAS")},
    {NC_("word", "AND")},
    {NC_("word", "NOT")},
    {NC_("word", "YOU")},
    {NC_("word", "WIN")},
    {NC_("word", "STOP")},
    {NC_("word", "PUSH")},
    {NC_("word", "MOVE")},
    {NC_("word", "DEFEAT")},
    {NC_("word", "SINK")},
    {NC_("word", "HOT")},
    {NC_("word", "MELT")},
    {NC_("word", "OPEN")},
    {NC_("word", "SHUT")},
    {NC_("word", "DOUBLE")},
};

static const char *const card_names[] = {
    NC_("card", "Ash Moth"),
    NC_("card", "Balm Moth"),
    NC_("card", "Brood Toad"),
    NC_("card", "Drum Golem"),
    NC_("card", "Echo Owl"),
    NC_("card", "Flail"),
    NC_("card", "Gate Golem"),
    NC_("card", "Hailfall"),
    NC_("card", "Ink Owl"),
    NC_("card", "Jolt"),
    NC_("card", "Quill Moth"),
    NC_("card", "Spark Moth"),
    NC_("card", "Stomp Golem"),
    NC_("card", "Tadpole"),
    NC_("card", "Thorn Toad"),
    NC_("card", "Unmake"),
    NULL,
};

const char *rh_sg_word_name(const RhSgLexicon *lexicon, int word)
{
    return rh_translate_in("word", lexicon->names[word]);
}

const char *rh_sg_word_meaning(int word)
{
    static const char *const meanings[RH_SG_WORDS] = {
        [RH_SG_TEXT] = N_("Stands for every word on the board."),
        [RH_SG_MINION] = N_("Stands for every minion."),
        [RH_SG_YOU] = N_("It goes where you steer."),
        [RH_SG_WIN] = N_("You win when something that is YOU shares its tile."),
        [RH_SG_STOP] = N_("Nothing can enter its tile."),
        [RH_SG_PUSH] = N_("Whatever walks into it shoves it along."),
        [RH_SG_MOVE] = N_("It takes a step every turn, and turns round when it is blocked."),
        [RH_SG_DEFEAT] = N_("It destroys whatever is YOU on its tile."),
        [RH_SG_SINK] = N_("When anything shares its tile, everything there is destroyed."),
        [RH_SG_HOT] = N_("It destroys whatever is MELT on its tile."),
        [RH_SG_MELT] = N_("It is destroyed on a tile with something HOT."),
        [RH_SG_OPEN] = N_("When it meets something SHUT, both are destroyed."),
        [RH_SG_SHUT] = N_("When it meets something OPEN, both are destroyed."),
        [RH_SG_DOUBLE] = N_("That kind of trigger runs twice."),
        [RH_SG_IS] = N_("Gives a noun a property, or turns it into another noun."),
        [RH_SG_HAS] = N_("When the first is destroyed, the second appears in its place."),
        [RH_SG_AND] = N_("Joins several nouns or properties in one sentence."),
        [RH_SG_NOT] = N_("Denies the word after it. Before a subject, it means all other things."),
    };

    if (meanings[word])
        return _(meanings[word]);
    return word < RH_SG_MAX_THINGS ? _("Stands for every thing of that name.")
                                   : _("Stands for that trigger of every minion.");
}

const char *rh_sg_thing_name(const RhSgLexicon *lexicon, int noun)
{
    for (gsize i = 0; i < G_N_ELEMENTS(words) && words[i].thing; i++) {
        if (g_str_equal(words[i].word, lexicon->names[noun]))
            return rh_translate_in("thing", words[i].thing);
    }
    return lexicon->names[noun];
}

RhSgPhrase rh_sg_rule_name(const RhSgLexicon *lexicon, RhSgRule rule)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint8 spelt[RH_SG_RULE_WORDS];
    const int length = rule < 0 ? 0 : rh_sg_rule_spell(rule, spelt);
    RhSgPhrase name;

    for (int i = 0; i < length; i++)
        g_string_append_printf(text, i > 0 ? " %s" : "%s", rh_sg_word_name(lexicon, spelt[i]));
    RH_FORMAT(name.text, "%s", text->str);
    return name;
}

const char *rh_sg_card_name(const RhSgCard *card)
{
    return g_strv_contains(card_names, card->name) ? rh_translate_in("card", card->name)
                                                   : card->name;
}

const char *rh_sg_trigger_name(RhSgTrigger trigger)
{
    static const char *const names[RH_SG_TRIGGERS] = {
        [RH_SG_ARRIVAL] = N_("Arrival"),
        [RH_SG_DEATHRATTLE] = N_("Deathrattle"),
        /* Translators: the trigger that runs when another minion is summoned. */
        [RH_SG_ON_SUMMON] = N_("Ambush"),
    };

    return _(names[trigger]);
}

static void append_deed(GString *text, const RhSgRules *rules, const RhSgAbility *ability,
                        const RhSgDeed *deed, gboolean is_spell)
{
    const char *target = is_spell || ability->trigger != RH_SG_ON_SUMMON
                             ? _("the target")
                             : _("any other minion that is summoned");
    const char *const reaches[] = {
        target, is_spell ? _("the minions beside the target") : _("the minions beside it"),
        _("all minions")};
    g_autofree char *number = g_strdup_printf("%d", deed->value);
    const char *amount = deed->value == RH_SG_OWN_ATTACK ? _("its attack") : number;

    if (deed->kind == RH_SG_DO_SUMMON)
        g_string_append_printf(text, _("Summons %s."),
                               rh_sg_card_name(&rules->deck.cards[deed->value]));
    else if (deed->kind == RH_SG_DO_SPAWN_TEXT)
        g_string_append_printf(text, _("Writes the word %s."),
                               rh_sg_word_name(&rules->lexicon, deed->value));
    else if (deed->kind == RH_SG_DO_DESTROY)
        g_string_append_printf(text, _("Destroys %s."), reaches[deed->reach]);
    else if (deed->kind == RH_SG_DO_HEAL)
        g_string_append_printf(text, _("Heals %1$s by %2$s."), reaches[deed->reach], amount);
    else if (deed->value == RH_SG_OWN_ATTACK)
        g_string_append_printf(text, _("Hits %s as hard as its attack."), reaches[deed->reach]);
    else
        g_string_append_printf(text, _("Hits %1$s for %2$d."), reaches[deed->reach], deed->value);
    g_string_append_c(text, ' ');
}

RhSgPhrase rh_sg_card_text(const RhSgRules *rules, const RhSgCard *card)
{
    g_autoptr(GString) text = g_string_new(NULL);
    RhSgPhrase phrase;

    for (int n = 0; n < card->ability_count; n++) {
        const RhSgAbility *ability = &card->abilities[n];

        if (!card->is_spell)
            g_string_append_printf(text, "%s: ", rh_sg_trigger_name(ability->trigger));
        for (int i = 0; i < ability->deed_count; i++)
            append_deed(text, rules, ability, &ability->deeds[i], card->is_spell);
    }
    if (card->aura_attack > 0)
        g_string_append_printf(text, _("Aura: the other minions of its side have +%d attack."),
                               card->aura_attack);
    if (card->aura_times > 0)
        g_string_append_printf(text,
                               ngettext("Aura: each %1$s of its side runs %2$d time.",
                                        "Aura: each %1$s of its side runs %2$d times.",
                                        card->aura_times),
                               rh_sg_trigger_name(card->aura_trigger), card->aura_times);
    RH_FORMAT(phrase.text, "%s", g_strchomp(text->str));
    return phrase;
}

RhSgPhrase rh_sg_card_summary(const RhSgRules *rules, const RhSgCard *card)
{
    RhSgPhrase summary;

    if (card->is_spell)
        RH_FORMAT(summary.text, _("A spell for %1$d mana. %2$s"), card->cost,
                  rh_sg_card_text(rules, card).text);
    else
        RH_FORMAT(summary.text, _("A minion for %1$d mana, with %2$d attack and %3$d health. %4$s"),
                  card->cost, card->attack, card->health, rh_sg_card_text(rules, card).text);
    g_strchomp(summary.text);
    return summary;
}

RhSgPhrase rh_sg_object_name(const RhSgState *state, gint32 id)
{
    const RhSgLexicon *lexicon = &state->rules->lexicon;
    const RhSgObject *object = rh_sg_grid_find(&state->grid, id);
    const RhSgCard *card = rh_sg_card_of(state, id);
    RhSgPhrase name;

    if (!object)
        RH_FORMAT(name.text, "%s", _("Something"));
    else if (rh_sg_is_text(object))
        RH_FORMAT(name.text, _("“%s”"), rh_sg_word_name(lexicon, rh_sg_word_of(object)));
    else if (!card)
        RH_FORMAT(name.text, "%s", rh_sg_thing_name(lexicon, rh_sg_word_of(object)));
    else if (card->noun == rh_sg_word_of(object) &&
             strstr(rh_sg_card_name(card), rh_sg_thing_name(lexicon, card->noun)))
        RH_FORMAT(name.text, "%s", rh_sg_card_name(card));
    else
        RH_FORMAT(name.text, "%s (%s)", rh_sg_card_name(card),
                  rh_sg_thing_name(lexicon, rh_sg_word_of(object)));
    return name;
}

RhSgPhrase rh_sg_action_name(const RhSgState *state, const RhAction *action)
{
    static const char *const steps[] = {N_("Go up"), N_("Go down"), N_("Go left"), N_("Go right"),
                                        N_("Wait")};
    RhSgPhrase name;

    if (action->verb != RH_SG_CAST_CARD) {
        RH_FORMAT(name.text, "%s", _(steps[action->verb]));
        return name;
    }

    const RhSgCard *card = &state->rules->deck.cards[action->arg[0]];
    const RhSgObject *target = rh_sg_minion_at(state, action->arg[1], action->arg[2]);

    if (!card->is_spell)
        RH_FORMAT(name.text, _("Cast %1$s on the tile %2$d,%3$d"), rh_sg_card_name(card),
                  action->arg[1], action->arg[2]);
    else if (target)
        RH_FORMAT(name.text, _("Cast %1$s on %2$s"), rh_sg_card_name(card),
                  rh_sg_object_name(state, target->id).text);
    else
        RH_FORMAT(name.text, _("Cast %s"), rh_sg_card_name(card));
    return name;
}

const char *rh_sg_level_name(const RhSgRules *rules)
{
    const RhLevel *level = rh_sg_find_level(rules->level.id);

    if (g_str_equal(rules->level.name, "Daily Puzzle"))
        return _("Daily Puzzle");
    return level ? _(level->title) : rules->level.name;
}
