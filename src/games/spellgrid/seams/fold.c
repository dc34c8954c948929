/* Hands each event to the engine that it belongs to, or to both. */
#include "games/spellgrid/seams/state.h"

static gboolean add_minion(RhSgState *state, RhSgObject object, int card, int side)
{
    const RhSgDeck *deck = &state->rules->deck;

    if (card < 0 || card >= deck->count)
        return FALSE;
    object.kind = RH_SG_A_MINION + deck->cards[card].noun;
    return rh_sg_grid_add(&state->grid, object) &&
           rh_sg_field_add(&state->field, deck, object.id, card, side);
}

static gboolean start(RhSgState *state)
{
    const RhSgLevel *level = &state->rules->level;

    state->started = TRUE;
    state->field.mana = level->mana;
    memcpy(state->field.hand, level->hand, sizeof level->hand);
    for (guint i = 0; i < level->pieces->len; i++) {
        const RhSgPiece *piece = &g_array_index(level->pieces, RhSgPiece, i);

        if (rh_sg_is_minion(&piece->object))
            add_minion(state, piece->object, piece->card, piece->side);
        else
            rh_sg_grid_add(&state->grid, piece->object);
    }
    rh_sg_rulebook_copy(&state->grid.rules, &level->fixed);
    rh_sg_grid_learn_rules(&state->grid);
    return TRUE;
}

static gboolean begin_turn(RhSgState *state)
{
    state->grid.turn++;
    state->field.chain = 0;
    return TRUE;
}

static gboolean cast(RhSgState *state, const RhSgEvent *event)
{
    if (!rh_sg_field_spend(&state->field, &state->rules->deck, event->card))
        return FALSE;
    /* A spell reserves its id, and a minion takes it when it is summoned. */
    if (state->rules->deck.cards[event->card].is_spell)
        state->grid.next_id++;
    return begin_turn(state);
}

static gboolean fold_by_type(RhSgState *state, const RhSgEvent *event)
{
    switch (event->type) {
    case RH_SG_STARTED:
        return start(state);
    case RH_SG_WENT:
        return event->facing >= 0 && event->facing < RH_SG_WAYS && begin_turn(state);
    case RH_SG_WAITED:
        return begin_turn(state);
    case RH_SG_CAST:
        return cast(state, event);
    case RH_SG_SUMMONED:
        return add_minion(state, (RhSgObject){event->id, event->x, event->y, 0, RH_SG_GO_RIGHT},
                          event->card, event->side);
    case RH_SG_TEXT_SPAWNED:
    case RH_SG_TEXT_LOST:
        return rh_sg_grid_holds(&state->grid, event->x, event->y);
    case RH_SG_LEFT:
        return rh_sg_field_remove(&state->field, event->id) &&
               rh_sg_grid_remove(&state->grid, event->id);
    case RH_SG_WON:
        state->won = TRUE;
        return rh_sg_grid_find(&state->grid, event->id) != NULL;
    case RH_SG_DESTROYED:
        return !rh_sg_field_find(&state->field, event->id) && rh_sg_grid_fold(&state->grid, event);
    default:
        return event->type < RH_SG_TRIGGERED
                   ? rh_sg_grid_fold(&state->grid, event)
                   : rh_sg_field_fold(&state->field, &state->rules->deck, event);
    }
}

gboolean rh_sg_fold(RhState *state, const RhEvent *event)
{
    RhSgState *game = (RhSgState *)state;
    const RhSgEvent *it = rh_sg_event(event);
    const RhSgLexicon *lexicon = &game->rules->lexicon;

    /* A member that an event does not use is 0, which passes here. */
    return !game->won && game->started != (it->type == RH_SG_STARTED) && it->depth >= 0 &&
           rh_sg_lexicon_has(lexicon, it->word) && it->fate >= 0 && it->fate < RH_SG_FATES &&
           (it->rule == RH_SG_NO_RULE || rh_sg_rule_is_sound(lexicon, it->rule)) &&
           fold_by_type(game, it);
}
