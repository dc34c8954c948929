#include "games/spellgrid/cards/field.h"

#include <stdlib.h>

void rh_sg_field_init(RhSgField *field)
{
    field->end_of_phase[0] = RH_SG_DEATH_CREATION;
    field->end_of_phase[1] = RH_SG_AURA_UPDATE;
    for (int trigger = 0; trigger < RH_SG_TRIGGERS; trigger++) {
        for (int side = 0; side < RH_SG_SIDES; side++)
            field->paces[trigger][side] = (RhSgPace){.rule = -1, .runs = 1};
    }
}

static int compare_id(const void *id, const void *minion)
{
    const gint32 wanted = *(const gint32 *)id, found = ((const RhSgMinion *)minion)->id;

    return (wanted > found) - (wanted < found);
}

const RhSgMinion *rh_sg_field_find(const RhSgField *field, gint32 id)
{
    return bsearch(&id, field->minions, (gsize)field->count, sizeof *field->minions, compare_id);
}

gboolean rh_sg_field_add(RhSgField *field, const RhSgDeck *deck, gint32 id, int card, int side)
{
    if (field->count == RH_SG_MAX_MINIONS || card < 0 || card >= deck->count ||
        deck->cards[card].is_spell || side < 0 || side >= RH_SG_SIDES)
        return FALSE;
    field->minions[field->count++] =
        (RhSgMinion){id, deck->cards[card].health, deck->cards[card].attack, card, side};
    return TRUE;
}

gboolean rh_sg_field_remove(RhSgField *field, gint32 id)
{
    RhSgMinion *minion = (RhSgMinion *)rh_sg_field_find(field, id);

    if (!minion || !minion->dead)
        return FALSE;
    field->count--;
    memmove(minion, minion + 1, (gsize)(field->minions + field->count - minion) * sizeof *minion);
    field->minions[field->count] = (RhSgMinion){0};
    return TRUE;
}

gboolean rh_sg_field_spend(RhSgField *field, const RhSgDeck *deck, int card)
{
    if (card < 0 || card >= deck->count || field->hand[card] == 0 ||
        !rh_sg_field_affords(field, &deck->cards[card]))
        return FALSE;
    field->hand[card]--;
    field->casts++;
    if (field->mana != RH_SG_UNLIMITED)
        field->mana -= deck->cards[card].cost;
    return TRUE;
}

static gboolean fold_aura(RhSgField *field, const RhSgEvent *event)
{
    if (event->trigger < 0 || event->trigger >= RH_SG_TRIGGERS || event->side >= RH_SG_SIDES ||
        event->runs < 0)
        return FALSE;
    for (int side = 0; side < RH_SG_SIDES; side++) {
        if (event->side == side || event->side == RH_UNKNOWN)
            field->paces[event->trigger][side] = (RhSgPace){event->by, event->rule, event->runs};
    }
    return TRUE;
}

gboolean rh_sg_field_fold(RhSgField *field, const RhSgDeck *deck, const RhSgEvent *event)
{
    if (event->type == RH_SG_AURA)
        return fold_aura(field, event);

    RhSgMinion *minion = (RhSgMinion *)rh_sg_field_find(field, event->id);

    field->chain += event->type == RH_SG_TRIGGERED;
    field->longest_chain = MAX(field->longest_chain, field->chain);
    if (event->type == RH_SG_TRIGGERED || event->type == RH_SG_STIFLED)
        return minion && event->trigger >= 0 && event->trigger < RH_SG_TRIGGERS;
    if (!minion || minion->dead || event->amount < 0)
        return FALSE;
    switch (event->type) {
    case RH_SG_DAMAGED:
        minion->health = (gint16)MAX(G_MININT16, minion->health - event->amount);
        return TRUE;
    case RH_SG_HEALED:
        if (minion->health + event->amount > deck->cards[minion->card].health)
            return FALSE;
        minion->health += event->amount;
        return TRUE;
    case RH_SG_MARKED:
        minion->marked = TRUE;
        return TRUE;
    case RH_SG_DIED:
        minion->dead = TRUE;
        field->deaths++;
        return TRUE;
    case RH_SG_ATTACK:
        minion->attack = event->amount;
        return TRUE;
    default:
        return FALSE;
    }
}
