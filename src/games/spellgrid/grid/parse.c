/* Reading the sentences on the board. */
#include "games/spellgrid/grid/steps.h"

/* Adds each sentence to `rules` or, if that is NULL, to `lines`. */
static void read_board(const RhSgGrid *grid, RhSgRulebook *rules, GArray *lines)
{
    RhSgWordSet words[RH_SG_MAX_TILES];
    guint16 verbs[RH_SG_MAX_OBJECTS];
    int verb_count = 0;

    memset(words, 0, (gsize)(grid->width * grid->height) * sizeof *words);
    for (int i = 0; i < grid->count; i++) {
        const RhSgObject *text = &grid->objects[i];

        if (!rh_sg_is_text(text))
            continue;
        words[text->y * grid->width + text->x] |= RH_SG_SET(rh_sg_word_of(text));
        if (rh_sg_word_of(text) == RH_SG_IS || rh_sg_word_of(text) == RH_SG_HAS)
            verbs[verb_count++] = (guint16)i;
    }
    for (int n = 0; n < 2 * verb_count; n++) {
        const RhSgObject *verb = &grid->objects[verbs[n / 2]];
        const gboolean across = n % 2 == 0;
        const int before = across ? verb->x : verb->y;
        RhSgLine line;

        if (!rh_sg_sentence_read(&line.says, rh_sg_word_of(verb),
                                 &words[verb->y * grid->width + verb->x], across ? 1 : grid->width,
                                 before, (across ? grid->width : grid->height) - 1 - before))
            continue;
        if (rules) {
            rh_sg_rulebook_add(rules, &line.says);
            continue;
        }
        line.way = across ? RH_SG_GO_RIGHT : RH_SG_GO_DOWN;
        line.x = verb->x - rh_sg_dx(line.way) * line.says.before;
        line.y = verb->y - rh_sg_dy(line.way) * line.says.before;
        line.length = line.says.before + 1 + line.says.after;
        g_array_append_val(lines, line);
    }
}

GArray *rh_sg_grid_lines(const RhSgGrid *grid)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(RhSgLine));

    read_board(grid, NULL, lines);
    return lines;
}

const RhSgLine *rh_sg_lines_find(const GArray *lines, RhSgRule rule)
{
    for (guint i = 0; rule >= 0 && i < lines->len; i++) {
        if (rh_sg_sentence_makes(&g_array_index(lines, RhSgLine, i).says, rule))
            return &g_array_index(lines, RhSgLine, i);
    }
    return NULL;
}

void rh_sg_grid_read(const RhSgGrid *grid, const RhSgRulebook *fixed, RhSgRulebook *rules)
{
    rh_sg_rulebook_copy(rules, fixed);
    read_board(grid, rules, NULL);
}

/* Emits an event for each rule that `book` has and `other` lacks. */
static void emit_missing(RhSgSteps *steps, const RhSgRulebook *book, const RhSgRulebook *other,
                         RhSgEventType type)
{
    for (guint64 subjects = book->subjects; subjects;) {
        const int subject = rh_sg_take_first(&subjects);

        if (other->subjects >> subject & 1 &&
            memcmp(book->says[subject], other->says[subject], sizeof book->says[subject]) == 0)
            continue;
        for (int verb = 0; verb < RH_SG_VERBS; verb++) {
            RhSgWordSet targets = rh_sg_rulebook_says(book, subject, verb) &
                                  ~rh_sg_rulebook_says(other, subject, verb);

            while (targets)
                rh_sg_steps_emit(
                    steps, &(RhSgEvent){type, .rule = rh_sg_rule(subject, verb,
                                                                 rh_sg_take_first(&targets))});
        }
    }
}

void rh_sg_step_parse(RhSgSteps *steps, RhSgEventType formed)
{
    RhSgRulebook spelt;

    if (!steps->text_changed)
        return;
    steps->text_changed = FALSE;
    rh_sg_grid_read(steps->grid, steps->fixed, &spelt);
    emit_missing(steps, &steps->grid->rules, &spelt, RH_SG_RULE_BROKEN);
    emit_missing(steps, &spelt, &steps->grid->rules, formed);
}
