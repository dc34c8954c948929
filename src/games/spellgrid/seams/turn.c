#include "games/spellgrid/seams/turn.h"

#include "games/spellgrid/cards/sequence.h"
#include "games/spellgrid/grid/steps.h"

typedef struct {
    RhSgState *state;
    const RhAction *action;
    GArray *spawned; /* the RH_SG_TEXT_SPAWNED events that wait to be written; NULL for none */
    RhSgDuel duel;
    RhSgSteps steps;
} Turn;

static gboolean emit(Turn *turn, const RhSgEvent *event)
{
    rh_sg_log(turn->steps.log, event);
    return rh_sg_fold((RhState *)turn->state, (const RhEvent *)event);
}

/* ---- What the card engine asks ---- */

static gboolean are_adjacent(void *host, gint32 a, gint32 b)
{
    const RhSgGrid *grid = &((Turn *)host)->state->grid;
    const RhSgObject *first = rh_sg_grid_find(grid, a), *second = rh_sg_grid_find(grid, b);

    return ABS(first->x - second->x) + ABS(first->y - second->y) == 1;
}

static gint32 place(void *host, int card, int side, gint32 origin, gint32 by)
{
    Turn *turn = host;
    const RhSgObject *where = rh_sg_grid_find(&turn->state->grid, origin);
    const RhSgEvent event = {RH_SG_SUMMONED,
                             .id = turn->state->grid.next_id,
                             .card = card,
                             .side = side,
                             .x = where ? where->x : turn->action->arg[1],
                             .y = where ? where->y : turn->action->arg[2],
                             .by = by};

    turn->steps.indexed = FALSE;
    return emit(turn, &event) ? event.id : 0;
}

static void spawn_text(void *host, int word, gint32 origin, gint32 by)
{
    Turn *turn = host;
    const RhSgObject *where = rh_sg_grid_find(&turn->state->grid, origin);
    const RhSgEvent event = {RH_SG_TEXT_SPAWNED, .word = word, .x = where->x, .y = where->y,
                             .by = by};

    if (!turn->spawned)
        turn->spawned = g_array_new(FALSE, FALSE, sizeof event);
    g_array_append_val(turn->spawned, event);
    emit(turn, &event);
}

static void cap_at(RhSgOuterAura *aura, int cap, RhSgRule rule)
{
    if (cap < aura->cap) {
        aura->cap = cap;
        aura->cap_reason = rule;
    }
}

/* The first seam: rules become auras. */
static void outer_aura(void *host, RhSgTrigger trigger, RhSgOuterAura *aura)
{
    const RhSgState *state = ((Turn *)host)->state;
    const RhSgSeams *seams = &state->rules->seams;
    const RhSgRulebook *rules = &state->grid.rules;

    for (RhSgWordSet nouns = seams->nouns[trigger] & rules->subjects; nouns;) {
        const int noun = rh_sg_take_first(&nouns);

        for (RhSgWordSet is = rules->says[noun][RH_SG_SAYS_IS]; is;) {
            const int word = rh_sg_take_first(&is);

            if (seams->times[word] > aura->times) {
                aura->times = seams->times[word];
                aura->times_reason = rh_sg_rule(noun, RH_SG_SAYS_IS, word);
            }
        }
        for (RhSgWordSet is_not = rules->says[noun][RH_SG_SAYS_IS_NOT]; is_not;) {
            const int word = rh_sg_take_first(&is_not);

            if (word == noun || seams->times[word] > 0)
                cap_at(aura, word == noun ? 0 : 1, rh_sg_rule(noun, RH_SG_SAYS_IS_NOT, word));
        }
    }
}

static const RhSgHost host = {are_adjacent, place, spawn_text, outer_aura};

/* ---- The other two seams ---- */

static gboolean is_lost(const Turn *turn)
{
    return turn->duel.endless || turn->steps.overflowed;
}

static void take_off(Turn *turn, const RhSgEvent *event)
{
    const RhSgObject gone = *rh_sg_grid_find(&turn->state->grid, event->id);

    emit(turn, event);
    rh_sg_steps_bequeath(&turn->steps, &gone);
}

/* The third seam. */
static void end_sequence(Turn *turn)
{
    const RhSgField *field = &turn->state->field;
    g_autoptr(GArray) spawned = g_steal_pointer(&turn->spawned);

    if (is_lost(turn))
        return;
    for (guint i = 0; spawned && i < spawned->len; i++) {
        RhSgEvent *text = &g_array_index(spawned, RhSgEvent, i);

        text->type = RH_SG_TEXT_LOST;
        if (!rh_sg_steps_write(&turn->steps, text->word, text->x, text->y, text->by))
            emit(turn, text);
    }
    for (int i = 0; i < field->count;) {
        if (field->minions[i].dead)
            take_off(turn, &(RhSgEvent){RH_SG_LEFT, .id = field->minions[i].id});
        else
            i++;
    }
    rh_sg_step_parse(&turn->steps, RH_SG_RULE_FORMED);
}

/* The second seam: every victim comes here. */
static void destroy(Turn *turn)
{
    const int count = turn->steps.victim_count > 0 ? rh_sg_steps_take_victims(&turn->steps) : 0;
    gboolean marked = FALSE;

    for (int i = 0; i < 2 * count; i++) {
        const gboolean minions_turn = i >= count;
        const RhSgVictim *victim = &turn->steps.victims[i % count];
        const RhSgEvent event = {minions_turn ? RH_SG_MARKED : RH_SG_DESTROYED, .id = victim->id,
                                 .by = victim->by, .fate = victim->fate, .rule = victim->rule};

        if ((rh_sg_field_find(&turn->state->field, victim->id) != NULL) != minions_turn)
            continue;
        marked = minions_turn;
        if (minions_turn)
            rh_sg_duel_emit(&turn->duel, &event);
        else
            take_off(turn, &event);
    }
    if (marked) {
        rh_sg_duel_end_phase(&turn->duel);
        end_sequence(turn);
    } else if (turn->steps.text_changed) {
        rh_sg_step_parse(&turn->steps, RH_SG_RULE_FORMED);
    }
}

/* ---- The turn ---- */

static void prepare(Turn *turn, RhSgState *state, const RhAction *action, GArray *log)
{
    turn->state = state;
    turn->action = action;
    turn->spawned = NULL;
    turn->duel = (RhSgDuel){&state->field, &state->rules->deck, &host, turn, log};
    rh_sg_steps_begin(&turn->steps, &state->grid, &state->rules->level.fixed, log);
}

void rh_sg_begin(RhSgState *state, GArray *log)
{
    Turn turn;

    prepare(&turn, state, NULL, log);
    emit(&turn, &(RhSgEvent){RH_SG_STARTED});
    turn.steps.text_changed = TRUE;
    rh_sg_step_parse(&turn.steps, RH_SG_RULE_READ);
    rh_sg_duel_update_auras(&turn.duel);
}

static void cast(Turn *turn, int card, int x, int y)
{
    const RhSgState *state = turn->state;
    const RhSgCard *cast = &state->rules->deck.cards[card];
    const gint32 id = state->grid.next_id;
    const gint32 target = cast->targeted ? rh_sg_minion_at(state, x, y)->id : 0;

    emit(turn, &(RhSgEvent){RH_SG_CAST, .card = card, .id = id, .x = x, .y = y});
    if (cast->is_spell)
        rh_sg_duel_cast_spell(&turn->duel, card, id, target);
    else
        rh_sg_duel_play_minion(&turn->duel, card);
    end_sequence(turn);
}

gboolean rh_sg_take_turn(RhSgState *state, const RhAction *action, GArray *log)
{
    static void (*const later_steps[])(RhSgSteps *) = {rh_sg_step_move, rh_sg_step_convert,
                                                       rh_sg_step_hazards};
    const RhSgObject *prize = NULL;
    Turn turn;

    prepare(&turn, state, action, log);
    if (action->verb == RH_SG_CAST_CARD) {
        cast(&turn, action->arg[0], action->arg[1], action->arg[2]);
    } else if (action->verb == RH_SG_WAIT) {
        emit(&turn, &(RhSgEvent){RH_SG_WAITED});
    } else {
        emit(&turn, &(RhSgEvent){RH_SG_WENT, .facing = action->verb});
        rh_sg_step_you(&turn.steps, action->verb);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(later_steps) && !is_lost(&turn); i++) {
        later_steps[i](&turn.steps);
        destroy(&turn);
    }
    if (is_lost(&turn))
        return FALSE;

    const RhSgObject *winner = rh_sg_step_winner(&turn.steps, &prize);

    if (winner)
        emit(&turn, &(RhSgEvent){RH_SG_WON, .id = winner->id, .by = prize->id,
                                 .rule = rh_sg_grid_why(&state->grid, prize->kind, RH_SG_SAYS_IS,
                                                        RH_SG_WIN)});
    return TRUE;
}

/* Whether a turn keeps within the loop guard even if every minion dies. */
static gboolean is_surely_finite(const RhSgState *state, const RhAction *action)
{
    gint64 deeds = 0, summons = 0;

    if (action->verb == RH_SG_CAST_CARD) {
        deeds = 1 + state->rules->aftermaths[action->arg[0]].deeds;
        summons = 1 + state->rules->aftermaths[action->arg[0]].summons;
    }
    for (int i = 0; i < state->field.count; i++) {
        deeds += state->rules->aftermaths[state->field.minions[i].card].deeds;
        summons += state->rules->aftermaths[state->field.minions[i].card].summons;
    }
    /* A trigger may answer every summoning, and a deed adds at most one object. */
    deeds *= MAX(1, summons);
    return deeds <= RH_SG_MAX_ACTIVATIONS && state->grid.count + deeds <= state->rules->safe_count;
}

gboolean rh_sg_is_endless(const RhSgState *state, const RhAction *action)
{
    if (is_surely_finite(state, action))
        return FALSE;

    RhSgState trial;

    rh_sg_state_copy(&trial, state);
    return !rh_sg_take_turn(&trial, action, NULL);
}
