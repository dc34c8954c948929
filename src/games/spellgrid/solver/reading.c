#include "games/spellgrid/solver/reading.h"

void rh_sg_read_choices(const RhSgGrid *grid, const RhSgWordSet *words, RhSgRulebook *book)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            const RhSgWordSet *at = &words[y * grid->width + x];

            for (RhSgWordSet verbs = *at & (RH_SG_SET(RH_SG_IS) | RH_SG_SET(RH_SG_HAS)); verbs;) {
                const RhSgWord verb = rh_sg_take_first(&verbs);
                RhSgSentence sentence;

                if (rh_sg_sentence_read(&sentence, verb, at, 1, x, grid->width - 1 - x))
                    rh_sg_rulebook_add(book, &sentence);
                if (rh_sg_sentence_read(&sentence, verb, at, grid->width, y, grid->height - 1 - y))
                    rh_sg_rulebook_add(book, &sentence);
            }
        }
    }
}

RhSgWordSet rh_sg_said_of(const RhSgRulebook *book, int kind, RhSgVerb verb)
{
    RhSgWordSet said = 0;

    for (guint64 left = rh_sg_subjects_covering(kind) & book->subjects; left;)
        said |= book->says[rh_sg_take_first(&left)][verb];
    return said;
}

int rh_sg_count_rules(const RhSgRulebook *book)
{
    int count = 0;

    for (guint64 left = book->subjects; left;) {
        const RhSgWordSet *row = book->says[rh_sg_take_first(&left)];

        for (int verb = 0; verb < RH_SG_VERBS; verb++)
            count += __builtin_popcountll(row[verb]);
    }
    return count;
}
