/* The hashes that the solver's tables share. */
#pragma once

#include "games/spellgrid/seams/state.h"

static inline guint64 rh_sg_mix(guint64 value)
{
    value = (value ^ value >> 31) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    value = (value ^ value >> 29) * G_GUINT64_CONSTANT(0xbf58476d1ce4e5b9);
    return value ^ value >> 32;
}

/* A position's *situation* is what is left when its tiles are forgotten: the rules in force, which
 * objects there are, the minions' health and the hand. Two may share a hash, so no proof may rest
 * on it. */
static inline guint64 rh_sg_hash_situation(const RhSgState *state)
{
    const RhSgRulebook *book = &state->grid.rules;
    guint64 hash = 0;

    for (int i = 0; i < state->grid.count; i++) {
        const guint64 kind = state->grid.objects[i].kind + 1;

        hash += kind * kind * kind;
    }
    for (int i = 0; i < state->field.count; i++)
        hash += rh_sg_mix(state->field.minions[i].health << 8 | state->field.minions[i].card);
    for (int card = 0; card < state->rules->deck.count; card++)
        hash = hash * 31 + state->field.hand[card];
    for (guint64 left = book->subjects; left;) {
        const int subject = rh_sg_take_first(&left);
        const RhSgWordSet *row = book->says[subject];

        hash = rh_sg_mix(hash + subject) + row[0] + 3 * row[1] + 5 * row[2] + 7 * row[3];
    }
    return rh_sg_mix(hash);
}
