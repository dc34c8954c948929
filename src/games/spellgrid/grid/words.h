/* Words, and the rules that they spell. */
#pragma once

#include <json-glib/json-glib.h>

/* A word is a number. Thing nouns come first and trigger nouns after the groups, each in the order
 * of words.json. The other words have meanings of their own. */
typedef enum {
    RH_SG_MAX_THINGS = 24,
    RH_SG_TEXT = RH_SG_MAX_THINGS,
    RH_SG_MINION,
    RH_SG_FIRST_TRIGGER,
    RH_SG_NOUNS = 32,
    RH_SG_YOU = RH_SG_NOUNS,
    RH_SG_WIN,
    RH_SG_STOP,
    RH_SG_PUSH,
    RH_SG_MOVE,
    RH_SG_DEFEAT,
    RH_SG_SINK,
    RH_SG_HOT,
    RH_SG_MELT,
    RH_SG_OPEN,
    RH_SG_SHUT,
    RH_SG_DOUBLE,
    RH_SG_IS,
    RH_SG_HAS,
    RH_SG_AND,
    RH_SG_NOT,
    RH_SG_WORDS,
} RhSgWord;

/* A bit for each word. */
typedef guint64 RhSgWordSet;

#define RH_SG_SET(word) ((RhSgWordSet)1 << (word))
#define RH_SG_THING_WORDS (RH_SG_SET(RH_SG_MAX_THINGS) - 1)
#define RH_SG_NOUN_WORDS (RH_SG_SET(RH_SG_NOUNS) - 1)
#define RH_SG_PROPERTY_WORDS (RH_SG_SET(RH_SG_IS) - RH_SG_SET(RH_SG_YOU))

/* Takes the lowest bit out of a set that is not empty, and returns its number. */
static inline int rh_sg_take_first(guint64 *set)
{
    const int first = __builtin_ctzll(*set);

    *set &= *set - 1;
    return first;
}

enum { RH_SG_WORD_SIZE = 16 };

typedef struct {
    char names[RH_SG_WORDS][RH_SG_WORD_SIZE]; /* in upper case; empty for a number not in use */
} RhSgLexicon;

/* Reads what words.json holds. */
gboolean rh_sg_lexicon_read(RhSgLexicon *lexicon, JsonNode *node, GError **error);

/* The word with this name, in any letter case, or −1. */
int rh_sg_lexicon_find(const RhSgLexicon *lexicon, const char *name);

static inline gboolean rh_sg_lexicon_has(const RhSgLexicon *lexicon, int word)
{
    return word >= 0 && word < RH_SG_WORDS && lexicon->names[word][0];
}

/* A subject is a noun, plus RH_SG_NOUNS if it is negated. */
enum { RH_SG_SUBJECTS = 2 * RH_SG_NOUNS };

typedef enum {
    RH_SG_SAYS_IS,
    RH_SG_SAYS_IS_NOT,
    RH_SG_SAYS_HAS,
    RH_SG_SAYS_HAS_NOT,
    RH_SG_VERBS,
} RhSgVerb;

/* One subject, one verb and one target, as a number of 0 or more. */
typedef gint16 RhSgRule;

enum { RH_SG_NO_RULE = -1 };

static inline RhSgRule rh_sg_rule(int subject, int verb, int target)
{
    return (RhSgRule)(subject << 8 | verb << 6 | target);
}

static inline int rh_sg_rule_subject(RhSgRule rule)
{
    return rule >> 8;
}

static inline int rh_sg_rule_verb(RhSgRule rule)
{
    return rule >> 6 & 3;
}

static inline int rh_sg_rule_target(RhSgRule rule)
{
    return rule & 63;
}

/* Whether any number is a rule that these words can spell. */
gboolean rh_sg_rule_is_sound(const RhSgLexicon *lexicon, int rule);

enum { RH_SG_RULE_WORDS = 5 };

/* The shortest sentence for a rule. Returns its length. */
int rh_sg_rule_spell(RhSgRule rule, guint8 words[RH_SG_RULE_WORDS]);

/* Appends a rule as files have it, such as "ROCK IS NOT PUSH". */
void rh_sg_rule_format(const RhSgLexicon *lexicon, RhSgRule rule, GString *text);
