/* How events are written in files. */
#include "games/spellgrid/game.h"

#include "games/spellgrid/data-file.h"

static const RhSgRules *rules_of(const RhRules *rules)
{
    return (const RhSgRules *)rules;
}

static void format_choice(const char *const *names, int value, GString *word)
{
    g_string_append(word, value < (int)g_strv_length((char **)names) ? names[value] : "?");
}

#define CHOICES(vocabulary, names)                                                                 \
    static void format_##vocabulary(const RhRules *rules, int value, GString *word)                \
    {                                                                                              \
        format_choice(names, value, word);                                                         \
    }                                                                                              \
    static gboolean parse_##vocabulary(const RhRules *rules, const char *word, int *value)         \
    {                                                                                              \
        *value = rh_sg_find_choice(names, word);                                                   \
        return *value >= 0;                                                                        \
    }                                                                                              \
    static const RhVocabulary vocabulary = {format_##vocabulary, parse_##vocabulary}

static const char *const fate_names[RH_SG_FATES + 1] = {"spell", "unlock", "denial",
                                                        "sink",  "melt",   "defeat"};

CHOICES(ways, rh_sg_way_names);
CHOICES(sides, rh_sg_side_names);
CHOICES(triggers, rh_sg_trigger_names);
CHOICES(fates, fate_names);

static void format_word(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, value < RH_SG_WORDS ? rules_of(rules)->lexicon.names[value] : "?");
}

static gboolean parse_word(const RhRules *rules, const char *word, int *value)
{
    *value = rh_sg_lexicon_find(&rules_of(rules)->lexicon, word);
    return *value >= 0;
}

static void format_card(const RhRules *rules, int value, GString *word)
{
    const RhSgDeck *deck = &rules_of(rules)->deck;

    g_string_append(word, value < deck->count ? deck->cards[value].id : "?");
}

static gboolean parse_card(const RhRules *rules, const char *word, int *value)
{
    *value = rh_sg_deck_find(&rules_of(rules)->deck, word, NULL);
    return *value >= 0;
}

static void format_rule(const RhRules *rules, int value, GString *word)
{
    rh_sg_rule_format(&rules_of(rules)->lexicon, (RhSgRule)value, word);
}

static gboolean parse_rule(const RhRules *rules, const char *word, int *value)
{
    *value = rh_sg_rule_parse(&rules_of(rules)->lexicon, word);
    return *value != RH_SG_NO_RULE;
}

static const RhVocabulary words = {format_word, parse_word};
static const RhVocabulary cards = {format_card, parse_card};
static const RhVocabulary sentences = {format_rule, parse_rule};

#define NUMBER(member) RH_VALUE(RhSgEvent, #member, member, .words = NULL)
#define WORD(member, vocabulary) RH_VALUE(RhSgEvent, #member, member, .words = &(vocabulary))
#define ID NUMBER(id)
#define BY NUMBER(by)
#define TILE NUMBER(x), NUMBER(y)
#define FACING WORD(facing, ways)
#define RULE WORD(rule, sentences)
#define SENTENCE RULE, TILE, FACING, NUMBER(length)
#define EFFECT(...) RH_FIELDS(__VA_ARGS__, NUMBER(cause), NUMBER(depth))

const RhEventType rh_sg_event_types[RH_SG_EVENT_TYPES] = {
    [RH_SG_STARTED] = {"started", RH_EVENT_CHAPTER | RH_EVENT_ROUTINE},
    [RH_SG_WENT] = {"went", RH_EVENT_TURN, RH_FIELDS(FACING)},
    [RH_SG_WAITED] = {"waited", RH_EVENT_TURN},
    [RH_SG_CAST] = {"cast", RH_EVENT_TURN | RH_EVENT_KEY, RH_FIELDS(WORD(card, cards), ID, TILE)},
    [RH_SG_SUMMONED] = {"summoned", 0, EFFECT(ID, WORD(card, cards), WORD(side, sides), TILE, BY)},
    [RH_SG_TEXT_SPAWNED] = {"text_spawned", 0, EFFECT(WORD(word, words), TILE, BY)},
    [RH_SG_TEXT_LOST] = {"text_lost", 0, EFFECT(WORD(word, words), TILE, BY)},
    [RH_SG_LEFT] = {"left", RH_EVENT_ROUTINE, EFFECT(ID)},
    [RH_SG_WON] = {"won", RH_EVENT_KEY, EFFECT(ID, BY, RULE)},

    [RH_SG_MOVED] = {"moved", RH_EVENT_ROUTINE, EFFECT(ID, TILE, FACING, RULE)},
    [RH_SG_PUSHED] = {"pushed", 0, EFFECT(ID, TILE, FACING, BY)},
    [RH_SG_BLOCKED] = {"blocked", RH_EVENT_ROUTINE, EFFECT(ID, FACING, BY)},
    [RH_SG_TURNED] = {"turned", RH_EVENT_ROUTINE, EFFECT(ID, FACING)},
    [RH_SG_CONVERTED] = {"converted", 0, EFFECT(ID, WORD(word, words), RULE)},
    [RH_SG_APPEARED] = {"appeared", 0, EFFECT(ID, WORD(word, words), TILE, FACING, BY, RULE)},
    [RH_SG_WRITTEN] = {"written", 0, EFFECT(ID, WORD(word, words), TILE, BY)},
    [RH_SG_DESTROYED] = {"destroyed", 0, EFFECT(ID, WORD(fate, fates), BY, RULE)},
    [RH_SG_RULE_READ] = {"rule_read", RH_EVENT_ROUTINE, EFFECT(SENTENCE)},
    [RH_SG_RULE_FORMED] = {"rule_formed", RH_EVENT_KEY, EFFECT(SENTENCE, BY)},
    [RH_SG_RULE_BROKEN] = {"rule_broken", RH_EVENT_KEY, EFFECT(SENTENCE, BY)},

    [RH_SG_TRIGGERED] = {"triggered", 0,
                         EFFECT(ID, WORD(trigger, triggers), NUMBER(run), NUMBER(runs), BY)},
    [RH_SG_STIFLED] = {"stifled", 0, EFFECT(ID, WORD(trigger, triggers), BY)},
    [RH_SG_DAMAGED] = {"damaged", 0, EFFECT(ID, NUMBER(amount), BY)},
    [RH_SG_HEALED] = {"healed", 0, EFFECT(ID, NUMBER(amount), BY)},
    [RH_SG_MARKED] = {"marked", 0, EFFECT(ID, WORD(fate, fates), BY, RULE)},
    [RH_SG_DIED] = {"died", RH_EVENT_KEY, EFFECT(ID)},
    [RH_SG_AURA] = {"aura", 0,
                    EFFECT(WORD(trigger, triggers), WORD(side, sides), NUMBER(runs), BY, RULE)},
    [RH_SG_ATTACK] = {"attack", 0, EFFECT(ID, NUMBER(amount))},
};
