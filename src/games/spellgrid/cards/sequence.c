/* Minions are only added during a Sequence, so their indexes hold throughout it. */
#include "games/spellgrid/cards/sequence.h"

/* An ability that is running. */
typedef struct {
    gint32 source; /* the minion or the spell that it belongs to */
    gint32 origin;
    gint32 target;
    int side;
} Effect;

static void raise_summoned(RhSgDuel *duel, gint32 id);

void rh_sg_duel_emit(RhSgDuel *duel, const RhSgEvent *event)
{
    rh_sg_field_fold(duel->field, duel->deck, event);
    rh_sg_log(duel->log, event);
}

static gboolean is_reached(const RhSgDuel *duel, const Effect *effect, RhSgReach reach, gint32 id)
{
    if (reach == RH_SG_TO_ADJACENT)
        return duel->ask->are_adjacent(duel->host, effect->origin, id);
    return reach == RH_SG_TO_ALL || id == effect->target;
}

static void affect_minions(RhSgDuel *duel, const Effect *effect, const RhSgDeed *deed)
{
    const RhSgField *field = duel->field;
    const int amount = deed->value == RH_SG_OWN_ATTACK
                           ? rh_sg_field_find(field, effect->origin)->attack
                           : deed->value;

    for (int i = 0; i < field->count; i++) {
        const RhSgMinion *minion = &field->minions[i];
        RhSgEvent event = {RH_SG_DAMAGED, .id = minion->id, .by = effect->source, .amount = amount};

        if (minion->dead || !is_reached(duel, effect, deed->reach, minion->id))
            continue;
        if (deed->kind == RH_SG_DO_HEAL) {
            event.type = RH_SG_HEALED;
            event.amount = MIN(amount, duel->deck->cards[minion->card].health - minion->health);
        } else if (deed->kind == RH_SG_DO_DESTROY) {
            event.type = RH_SG_MARKED;
            event.rule = RH_UNKNOWN;
        }
        rh_sg_duel_emit(duel, &event);
    }
}

static gint32 place(RhSgDuel *duel, int card, const Effect *effect)
{
    const gint32 id =
        duel->ask->place(duel->host, card, effect->side, effect->origin, effect->source);

    duel->endless |= id == 0;
    return id;
}

static void run_ability(RhSgDuel *duel, const RhSgAbility *ability, const Effect *effect)
{
    for (int i = 0; i < ability->deed_count && !duel->endless; i++) {
        const RhSgDeed *deed = &ability->deeds[i];

        if (deed->kind == RH_SG_DO_SUMMON)
            raise_summoned(duel, place(duel, deed->value, effect));
        else if (deed->kind == RH_SG_DO_SPAWN_TEXT)
            duel->ask->spawn_text(duel->host, deed->value, effect->origin, effect->source);
        else
            affect_minions(duel, effect, deed);
    }
}

static void fire(RhSgDuel *duel, const RhSgMinion *minion, RhSgTrigger trigger, gint32 target)
{
    const RhSgCard *card = &duel->deck->cards[minion->card];
    const int runs = duel->field->paces[trigger][minion->side].runs;
    const Effect effect = {minion->id, minion->id, target, minion->side};

    for (int i = 0; i < card->ability_count; i++) {
        if (card->abilities[i].trigger != (int)trigger)
            continue;
        if (runs == 0)
            rh_sg_duel_emit(duel, &(RhSgEvent){RH_SG_STIFLED, .id = minion->id, .trigger = trigger,
                                               .by = target});
        for (int run = 1; run <= runs && !duel->endless; run++) {
            duel->endless = duel->field->chain == RH_SG_MAX_ACTIVATIONS;
            rh_sg_duel_emit(duel, &(RhSgEvent){RH_SG_TRIGGERED, .id = minion->id, .by = target,
                                               .trigger = trigger, .run = run, .runs = runs});
            run_ability(duel, &card->abilities[i], &effect);
        }
    }
}

static void raise_summoned(RhSgDuel *duel, gint32 id)
{
    /* Nobody leaves play within a Phase, so the count fixes the queue. */
    const int queued = duel->field->count;

    for (int i = 0; i < queued && !duel->endless; i++) {
        const RhSgMinion *minion = &duel->field->minions[i];

        if (!minion->dead && minion->id != id)
            fire(duel, minion, RH_SG_ON_SUMMON, id);
    }
}

static void update_paces(RhSgDuel *duel, RhSgTrigger trigger)
{
    const RhSgField *field = duel->field;
    RhSgOuterAura outer = {1, RH_UNKNOWN, RH_SG_NO_CAP, RH_UNKNOWN};
    RhSgPace paces[RH_SG_SIDES];

    duel->ask->outer_aura(duel->host, trigger, &outer);
    paces[RH_SG_PLAYER] = paces[RH_SG_ENEMY] = (RhSgPace){0, outer.times_reason, outer.times};
    for (int i = 0; i < field->count; i++) {
        const RhSgMinion *minion = &field->minions[i];
        const RhSgCard *card = &duel->deck->cards[minion->card];

        if (!minion->dead && card->aura_trigger == (int)trigger &&
            card->aura_times > paces[minion->side].runs)
            paces[minion->side] = (RhSgPace){minion->id, RH_UNKNOWN, card->aura_times};
    }
    for (int side = 0; side < RH_SG_SIDES; side++) {
        if (paces[side].runs > outer.cap)
            paces[side] = (RhSgPace){0, outer.cap_reason, outer.cap};
    }

    const gboolean alike = memcmp(&paces[RH_SG_PLAYER], &paces[RH_SG_ENEMY], sizeof *paces) == 0 &&
                           memcmp(&field->paces[trigger][RH_SG_PLAYER],
                                  &field->paces[trigger][RH_SG_ENEMY], sizeof *paces) == 0;

    for (int side = 0; side < RH_SG_SIDES; side++) {
        if (memcmp(&paces[side], &field->paces[trigger][side], sizeof *paces) != 0)
            rh_sg_duel_emit(duel, &(RhSgEvent){RH_SG_AURA, .trigger = trigger,
                                               .side = alike ? RH_UNKNOWN : side,
                                               .runs = paces[side].runs, .by = paces[side].by,
                                               .rule = paces[side].rule});
    }
}

void rh_sg_duel_update_auras(RhSgDuel *duel)
{
    const RhSgField *field = duel->field;
    int bonus[RH_SG_SIDES] = {0};

    for (RhSgTrigger trigger = 0; trigger < RH_SG_TRIGGERS; trigger++)
        update_paces(duel, trigger);
    for (int i = 0; i < field->count; i++) {
        if (!field->minions[i].dead)
            bonus[field->minions[i].side] += duel->deck->cards[field->minions[i].card].aura_attack;
    }
    for (int i = 0; i < field->count; i++) {
        const RhSgMinion *minion = &field->minions[i];
        const RhSgCard *card = &duel->deck->cards[minion->card];
        const int attack = MIN(G_MAXINT16, card->attack + bonus[minion->side] - card->aura_attack);

        if (!minion->dead && minion->attack != attack)
            rh_sg_duel_emit(duel, &(RhSgEvent){RH_SG_ATTACK, .id = minion->id, .amount = attack});
    }
}

static int create_deaths(RhSgDuel *duel, guint16 *dying)
{
    int count = 0;

    for (int i = 0; i < duel->field->count; i++) {
        const RhSgMinion *minion = &duel->field->minions[i];

        if (minion->dead || (minion->health > 0 && !minion->marked))
            continue;
        rh_sg_duel_emit(duel, &(RhSgEvent){RH_SG_DIED, .id = minion->id});
        dying[count++] = (guint16)i;
    }
    return count;
}

void rh_sg_duel_end_phase(RhSgDuel *duel)
{
    guint16 dying[RH_SG_MAX_MINIONS];

    for (int deaths = 1; deaths > 0 && !duel->endless;) {
        deaths = 0;
        for (int step = 0; step < RH_SG_PHASE_STEPS; step++) {
            if (duel->field->end_of_phase[step] == RH_SG_DEATH_CREATION)
                deaths = create_deaths(duel, dying);
            else
                rh_sg_duel_update_auras(duel);
        }
        for (int i = 0; i < deaths; i++)
            fire(duel, &duel->field->minions[dying[i]], RH_SG_DEATHRATTLE, 0);
    }
}

void rh_sg_duel_cast_spell(RhSgDuel *duel, int card, gint32 spell_id, gint32 target)
{
    run_ability(duel, &duel->deck->cards[card].abilities[0],
                &(Effect){spell_id, target, target, RH_SG_PLAYER});
    rh_sg_duel_end_phase(duel);
}

void rh_sg_duel_play_minion(RhSgDuel *duel, int card)
{
    const RhSgMinion *minion =
        rh_sg_field_find(duel->field, place(duel, card, &(Effect){.side = RH_SG_PLAYER}));

    if (!minion)
        return;
    rh_sg_duel_end_phase(duel);
    if (!minion->dead)
        fire(duel, minion, RH_SG_ARRIVAL, 0);
    rh_sg_duel_end_phase(duel);
    if (!minion->dead)
        raise_summoned(duel, minion->id);
    rh_sg_duel_end_phase(duel);
}
