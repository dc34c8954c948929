/* Sentences, and the set of rules that they make. */
#pragma once

#include "games/spellgrid/grid/words.h"

/* What is read around one verb. In each pair, the second set is of the negated terms. */
typedef struct {
    RhSgWordSet subjects[2];
    RhSgWordSet targets[2];
    int verb;   /* RH_SG_SAYS_IS or RH_SG_SAYS_HAS */
    int before; /* how many tiles it takes on each side of the verb */
    int after;
} RhSgSentence;

/* Reads around the verb at `at`, in a line of tiles that lie `stride` apart, with `before` and
 * `after` of them on its two sides. Returns whether that makes any rule. */
gboolean rh_sg_sentence_read(RhSgSentence *sentence, RhSgWord verb, const RhSgWordSet *at,
                             int stride, int before, int after);

gboolean rh_sg_sentence_makes(const RhSgSentence *sentence, RhSgRule rule);

typedef struct {
    guint64 subjects; /* a bit for each that has a rule; the other rows mean nothing */
    RhSgWordSet says[RH_SG_SUBJECTS][RH_SG_VERBS];
} RhSgRulebook;

static inline RhSgWordSet rh_sg_rulebook_says(const RhSgRulebook *book, int subject, int verb)
{
    return book->subjects >> subject & 1 ? book->says[subject][verb] : 0;
}

static inline gboolean rh_sg_rulebook_has(const RhSgRulebook *book, RhSgRule rule)
{
    return (rh_sg_rulebook_says(book, rh_sg_rule_subject(rule), rh_sg_rule_verb(rule)) &
            RH_SG_SET(rh_sg_rule_target(rule))) != 0;
}

/* Copies only the rows that mean something. */
void rh_sg_rulebook_copy(RhSgRulebook *copy, const RhSgRulebook *book);

void rh_sg_rulebook_set(RhSgRulebook *book, RhSgRule rule, gboolean in_force);
void rh_sg_rulebook_add(RhSgRulebook *book, const RhSgSentence *sentence);

/* Adds what a written sentence says, such as "WALL AND MINION IS STOP". */
gboolean rh_sg_rulebook_add_text(RhSgRulebook *book, const RhSgLexicon *lexicon, const char *text,
                                 GError **error);

/* The first rule after `rule`, which may be RH_SG_NO_RULE; or RH_SG_NO_RULE. */
RhSgRule rh_sg_rulebook_next(const RhSgRulebook *book, RhSgRule rule);

/* The rule of a sentence that makes just one, or RH_SG_NO_RULE. */
RhSgRule rh_sg_rule_parse(const RhSgLexicon *lexicon, const char *text);
