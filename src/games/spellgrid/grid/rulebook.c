#include "games/spellgrid/grid/rulebook.h"

#include "engine/error.h"
#include "engine/language.h"
#include "engine/text.h"

/* Both readers follow every choice among stacked texts at once. */

static void read_subjects(RhSgSentence *sentence, const RhSgWordSet *at, int stride, int room)
{
    RhSgWordSet even = 0, odd = 0; /* nouns whose NOTs are still being counted */
    gboolean wants_noun = TRUE;

    for (int step = 1; wants_noun || even || odd; step++) {
        const RhSgWordSet here = step <= room ? at[-step * stride] : 0;
        const gboolean in_term = even || odd, negates = (here & RH_SG_SET(RH_SG_NOT)) != 0;
        const RhSgWordSet was_even = even;

        if (in_term && here != RH_SG_SET(RH_SG_NOT)) {
            sentence->subjects[0] |= even;
            sentence->subjects[1] |= odd;
            sentence->before = step - 1;
        }
        even = (negates ? odd : 0) | (wants_noun ? here & RH_SG_NOUN_WORDS : 0);
        odd = negates ? was_even : 0;
        wants_noun = in_term && here & RH_SG_SET(RH_SG_AND);
    }
}

static void read_targets(RhSgSentence *sentence, const RhSgWordSet *at, int stride, int room)
{
    const RhSgWordSet allowed =
        RH_SG_NOUN_WORDS | (sentence->verb == RH_SG_SAYS_IS ? RH_SG_PROPERTY_WORDS : 0);
    gboolean even = TRUE, odd = FALSE, after_term = FALSE;

    for (int step = 1; step <= room && (even || odd || after_term); step++) {
        const RhSgWordSet here = at[step * stride];
        const gboolean negates = (here & RH_SG_SET(RH_SG_NOT)) != 0, was_even = even;
        const gboolean ends_term = (even || odd) && here & allowed;

        sentence->targets[0] |= even ? here & allowed : 0;
        sentence->targets[1] |= odd ? here & allowed : 0;
        if (ends_term)
            sentence->after = step;
        even = (negates && odd) || (after_term && here & RH_SG_SET(RH_SG_AND));
        odd = negates && was_even;
        after_term = ends_term;
    }
}

gboolean rh_sg_sentence_read(RhSgSentence *sentence, RhSgWord verb, const RhSgWordSet *at,
                             int stride, int before, int after)
{
    if (before == 0 || after == 0 || !(at[-stride] & RH_SG_NOUN_WORDS) || !at[stride])
        return FALSE;
    *sentence = (RhSgSentence){.verb = verb == RH_SG_IS ? RH_SG_SAYS_IS : RH_SG_SAYS_HAS};
    read_subjects(sentence, at, stride, before);
    read_targets(sentence, at, stride, after);
    return sentence->after > 0;
}

static guint64 subjects_of(const RhSgSentence *sentence)
{
    return sentence->subjects[0] | sentence->subjects[1] << RH_SG_NOUNS;
}

gboolean rh_sg_sentence_makes(const RhSgSentence *sentence, RhSgRule rule)
{
    const int negated = rh_sg_rule_verb(rule) - sentence->verb;

    return (negated == 0 || negated == 1) &&
           subjects_of(sentence) >> rh_sg_rule_subject(rule) & 1 &&
           sentence->targets[negated] & RH_SG_SET(rh_sg_rule_target(rule));
}

static RhSgWordSet *open_row(RhSgRulebook *book, int subject)
{
    if (!(book->subjects >> subject & 1))
        memset(book->says[subject], 0, sizeof book->says[subject]);
    book->subjects |= RH_SG_SET(subject);
    return book->says[subject];
}

void rh_sg_rulebook_copy(RhSgRulebook *copy, const RhSgRulebook *book)
{
    copy->subjects = book->subjects;
    for (guint64 left = book->subjects; left;) {
        const int subject = rh_sg_take_first(&left);

        memcpy(copy->says[subject], book->says[subject], sizeof book->says[subject]);
    }
}

void rh_sg_rulebook_set(RhSgRulebook *book, RhSgRule rule, gboolean in_force)
{
    RhSgWordSet *row = open_row(book, rh_sg_rule_subject(rule));
    const RhSgWordSet target = RH_SG_SET(rh_sg_rule_target(rule));

    row[rh_sg_rule_verb(rule)] = (row[rh_sg_rule_verb(rule)] & ~target) | (in_force ? target : 0);
    if (!(row[0] | row[1] | row[2] | row[3]))
        book->subjects &= ~RH_SG_SET(rh_sg_rule_subject(rule));
}

void rh_sg_rulebook_add(RhSgRulebook *book, const RhSgSentence *sentence)
{
    for (guint64 left = subjects_of(sentence); left;) {
        RhSgWordSet *row = open_row(book, rh_sg_take_first(&left));

        row[sentence->verb] |= sentence->targets[0];
        row[sentence->verb + 1] |= sentence->targets[1];
    }
}

gboolean rh_sg_rulebook_add_text(RhSgRulebook *book, const RhSgLexicon *lexicon, const char *text,
                                 GError **error)
{
    g_auto(GStrv) names = rh_text_words(text);
    const int length = (int)g_strv_length(names);
    g_autoptr(GArray) words =
        g_array_set_size(g_array_new(TRUE, TRUE, sizeof(RhSgWordSet)), length);
    RhSgWordSet *line = &g_array_index(words, RhSgWordSet, 0);
    int read_up_to = 0;

    for (int i = 0; i < length; i++) {
        const int word = rh_sg_lexicon_find(lexicon, names[i]);

        if (word < 0) {
            g_autofree char *name = g_ascii_strup(names[i], -1);

            return rh_fail(error, RH_ERROR_INVALID, _("There is no word “%s”."), name);
        }
        line[i] = RH_SG_SET(word);
    }
    for (int i = 0; i < length; i++) {
        const int word = __builtin_ctzll(line[i]);
        RhSgSentence sentence;

        if ((word == RH_SG_IS || word == RH_SG_HAS) &&
            rh_sg_sentence_read(&sentence, word, &line[i], 1, i, length - 1 - i) &&
            i - sentence.before <= read_up_to) {
            rh_sg_rulebook_add(book, &sentence);
            read_up_to = i + sentence.after + 1;
        }
    }
    return (length > 0 && read_up_to == length) ||
           rh_fail(error, RH_ERROR_INVALID, _("“%s” is not a sentence."), text);
}

RhSgRule rh_sg_rulebook_next(const RhSgRulebook *book, RhSgRule rule)
{
    /* A row is a subject and a verb. */
    for (int next = rule + 1; next < RH_SG_SUBJECTS << 8; next = (next | 63) + 1) {
        const RhSgWordSet left =
            rh_sg_rulebook_says(book, rh_sg_rule_subject(next), rh_sg_rule_verb(next)) >>
            rh_sg_rule_target(next);

        if (left)
            return (RhSgRule)(next + __builtin_ctzll(left));
    }
    return RH_SG_NO_RULE;
}

RhSgRule rh_sg_rule_parse(const RhSgLexicon *lexicon, const char *text)
{
    RhSgRulebook book = {0};

    if (!rh_sg_rulebook_add_text(&book, lexicon, text, NULL))
        return RH_SG_NO_RULE;

    const RhSgRule rule = rh_sg_rulebook_next(&book, RH_SG_NO_RULE);

    return rh_sg_rulebook_next(&book, rule) == RH_SG_NO_RULE ? rule : RH_SG_NO_RULE;
}
