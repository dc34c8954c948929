#include "games/spellgrid/seams/state.h"

#include "games/spellgrid/cards/sequence.h"

void rh_sg_blank(const RhRules *rules, RhState *state)
{
    RhSgState *game = (RhSgState *)state;

    game->rules = (const RhSgRules *)rules;
    game->grid.width = game->rules->level.width;
    game->grid.height = game->rules->level.height;
    game->grid.next_id = 1;
    rh_sg_field_init(&game->field);
}

void rh_sg_state_copy(RhSgState *copy, const RhSgState *state)
{
    memcpy(copy, state, offsetof(RhSgState, field));
    rh_sg_field_copy(&copy->field, &state->field);
    rh_sg_grid_copy(&copy->grid, &state->grid);
}

const RhSgObject *rh_sg_minion_at(const RhSgState *state, int x, int y)
{
    const RhSgObject *object = rh_sg_grid_next_at(&state->grid, x, y, NULL);

    while (object && !rh_sg_is_minion(object))
        object = rh_sg_grid_next_at(&state->grid, x, y, object);
    return object;
}

const RhSgCard *rh_sg_card_of(const RhSgState *state, gint32 id)
{
    const RhSgMinion *minion = rh_sg_field_find(&state->field, id);

    return minion ? &state->rules->deck.cards[minion->card] : NULL;
}

static guint64 cards_about(const RhSgState *state)
{
    guint64 cards = 0;

    for (int card = 0; card < state->rules->deck.count; card++)
        cards |= state->field.hand[card] ? RH_SG_SET(card) : 0;
    for (int i = 0; i < state->field.count; i++)
        cards |= RH_SG_SET(state->field.minions[i].card);
    return cards;
}

gboolean rh_sg_has_cards(const RhSgState *state)
{
    return cards_about(state) != 0;
}

static RhSgWordSet words_written_by(const RhSgDeck *deck, guint64 cards)
{
    RhSgWordSet words = 0;

    for (guint64 left = cards; left;) {
        const RhSgCard *card = &deck->cards[rh_sg_take_first(&left)];

        for (int n = 0; n < card->ability_count; n++) {
            for (int i = 0; i < card->abilities[n].deed_count; i++) {
                const RhSgDeed *deed = &card->abilities[n].deeds[i];

                if (deed->kind == RH_SG_DO_SPAWN_TEXT)
                    words |= RH_SG_SET(deed->value);
                if (deed->kind == RH_SG_DO_SUMMON) {
                    left |= RH_SG_SET(deed->value) & ~cards;
                    cards |= left;
                }
            }
        }
    }
    return words;
}

RhSgWordSet rh_sg_loose_words(const RhSgState *state)
{
    RhSgWordSet words = words_written_by(&state->rules->deck, cards_about(state));

    for (int i = 0; i < state->grid.count; i++) {
        if (rh_sg_is_text(&state->grid.objects[i]))
            words |= RH_SG_SET(rh_sg_word_of(&state->grid.objects[i]));
    }
    return words;
}

static int count_things(RhSgWordSet words)
{
    return MAX(1, __builtin_popcountll(words & RH_SG_THING_WORDS));
}

static int find_safe_count(const RhSgRules *rules)
{
    const RhSgLevel *level = &rules->level;
    RhSgWordSet words = words_written_by(&rules->deck, G_MAXUINT64);

    for (guint i = 0; i < level->pieces->len; i++) {
        const RhSgObject *object = &g_array_index(level->pieces, RhSgPiece, i).object;

        words |= rh_sg_is_text(object) ? RH_SG_SET(rh_sg_word_of(object)) : 0;
    }

    RhSgWordSet becomes = words, has = words & RH_SG_SET(RH_SG_HAS) ? words : 0;

    for (guint64 left = level->fixed.subjects; left;) {
        const RhSgWordSet *row = level->fixed.says[rh_sg_take_first(&left)];

        becomes |= row[RH_SG_SAYS_IS];
        has |= row[RH_SG_SAYS_HAS];
    }

    /* One object becomes several in Conversion, and by HAS in each of three destroys. */
    const int heirs = count_things(has);

    return RH_SG_MAX_OBJECTS / count_things(becomes) / (heirs * heirs * heirs);
}

static int find_most_runs(const RhSgRules *rules)
{
    int runs = 1;

    for (int word = 0; word < RH_SG_WORDS; word++)
        runs = MAX(runs, rules->seams.times[word]);
    for (int card = 0; card < rules->deck.count; card++)
        runs = MAX(runs, rules->deck.cards[card].aura_times);
    return runs;
}

/* From what is known so far of the cards that it summons. */
static RhSgAftermath aftermath_of(const RhSgRules *rules, const RhSgCard *card, int runs)
{
    enum { ENDLESS = RH_SG_MAX_ACTIVATIONS + 1 };
    int deeds = 0, summons = 0;

    for (int n = 0; n < card->ability_count; n++) {
        const RhSgAbility *ability = &card->abilities[n];

        deeds += MAX(1, ability->deed_count);
        for (int i = 0; i < ability->deed_count; i++) {
            if (ability->deeds[i].kind != RH_SG_DO_SUMMON)
                continue;

            const RhSgAftermath *next = &rules->aftermaths[ability->deeds[i].value];

            deeds += ability->trigger == RH_SG_ON_SUMMON ? ENDLESS : next->deeds;
            summons += 1 + next->summons;
        }
    }
    return (RhSgAftermath){MIN(ENDLESS, runs * deeds), MIN(ENDLESS, runs * summons)};
}

void rh_sg_rules_finish(RhSgRules *rules)
{
    const int runs = find_most_runs(rules);

    rules->safe_count = find_safe_count(rules);
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (int card = 0; card < rules->deck.count; card++) {
            const RhSgAftermath next = aftermath_of(rules, &rules->deck.cards[card], runs);

            grew |= memcmp(&next, &rules->aftermaths[card], sizeof next) != 0;
            rules->aftermaths[card] = next;
        }
    }
}

const char *rh_sg_audit(const RhState *state)
{
    const RhSgState *game = rh_sg_state(state);
    const RhSgField *field = &game->field;
    RhSgRulebook spelt;
    int minions = 0;

    for (int i = 0; i < game->grid.count; i++) {
        const RhSgObject *object = &game->grid.objects[i];

        if (object->id >= game->grid.next_id || (i > 0 && object->id <= object[-1].id))
            return "the ids are out of order";
        if (rh_sg_is_minion(object) && field->minions[minions++].id != object->id)
            return "a minion has no card";
    }
    if (minions != field->count)
        return "a minion is off the grid";
    for (int i = 0; i < field->count; i++) {
        if (field->minions[i].dead || field->minions[i].marked || field->minions[i].health <= 0)
            return "a dead minion is left over";
    }
    rh_sg_grid_read(&game->grid, &game->rules->level.fixed, &spelt);
    for (int subject = 0; subject < RH_SG_SUBJECTS; subject++) {
        for (int verb = 0; verb < RH_SG_VERBS; verb++) {
            if (rh_sg_rulebook_says(&spelt, subject, verb) !=
                rh_sg_rulebook_says(&game->grid.rules, subject, verb))
                return "the rules in force are not those of the board";
        }
    }
    return NULL;
}
