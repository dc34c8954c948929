#include "games/spellgrid/solver/yield.h"

#include "games/spellgrid/actions.h"

static void add_card(const RhSgDeck *deck, const RhSgCard *card, gboolean is_cast,
                     guint64 *summoned, RhSgYield *yield)
{
    for (int n = 0; n < card->ability_count; n++) {
        const RhSgAbility *ability = &card->abilities[n];
        const gboolean may_run = is_cast || ability->trigger != RH_SG_ARRIVAL;

        for (int i = 0; may_run && i < ability->deed_count; i++) {
            const RhSgDeed *deed = &ability->deeds[i];

            if (deed->kind == RH_SG_DO_SPAWN_TEXT)
                yield->words |= RH_SG_SET(deed->value);
            else if (deed->kind != RH_SG_DO_HEAL)
                yield->disturbs = TRUE;
            if (deed->kind != RH_SG_DO_SUMMON || *summoned >> deed->value & 1)
                continue;
            *summoned |= RH_SG_SET(deed->value);
            yield->minion_nouns |= RH_SG_SET(deck->cards[deed->value].noun);
            add_card(deck, &deck->cards[deed->value], FALSE, summoned, yield);
        }
    }
}

RhSgYield rh_sg_yield_of_cards(const RhSgState *state)
{
    const RhSgDeck *deck = &state->rules->deck;
    RhSgYield yield = {0};
    guint64 summoned = 0;

    for (int card = 0; card < deck->count; card++) {
        if (!state->field.hand[card] || !rh_sg_can_cast(state, card, NULL))
            continue;
        yield.casts = TRUE;
        if (!deck->cards[card].is_spell)
            yield.minion_nouns |= RH_SG_SET(deck->cards[card].noun);
        add_card(deck, &deck->cards[card], TRUE, &summoned, &yield);
    }
    for (int i = 0; i < state->field.count; i++)
        add_card(deck, &deck->cards[state->field.minions[i].card], FALSE, &summoned, &yield);
    return yield;
}
