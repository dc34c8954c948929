#include "games/patience/rules/rules.h"

#include "games/patience/rules/actions.h"
#include "games/patience/state/events.h"
#include "games/patience/state/play.h"

/* Longer than any stretch of a real line without progress. */
enum { STALLED_AFTER = 300 };

void rh_pt_blank(const RhRules *rules, RhState *state)
{
    ((RhPtState *)state)->rules = rh_pt_rules(rules);
}

void rh_pt_set_up(RhState *state, RhChance chance, GArray *events)
{
    RhPtPosition dealt;

    rh_pt_deal(rh_pt_state(state)->rules, chance, &dealt);
    rh_pt_emit_deal((RhPtState *)state, &dealt, events);
}

int rh_pt_to_act(const RhState *view)
{
    return rh_pt_state(view)->phase == RH_PT_PHASE_DECIDING ? 0 : RH_NO_SEAT;
}

void rh_pt_legal(const RhState *view, RhActions *actions)
{
    const RhPtState *state = rh_pt_state(view);
    RhPtMove moves[RH_PT_MOST_MOVES];

    if (state->phase != RH_PT_PHASE_DECIDING)
        return;

    const int count = rh_pt_list_moves(state->rules, &state->position, moves, RH_PT_MOST_MOVES);

    for (int i = 0; i < count; i++)
        rh_actions_add(actions, rh_pt_action(state->rules, &state->position, moves[i]));
}

void rh_pt_apply(RhState *state, const RhAction *action, GArray *events)
{
    rh_pt_emit_move((RhPtState *)state, rh_pt_move_of(rh_pt_state(state), action), events);
}

void rh_pt_advance(RhState *state, GArray *events)
{
    RhPtState *game = (RhPtState *)state;

    for (RhPtMove move; game->phase == RH_PT_PHASE_SETTLING;) {
        if (rh_pt_forced_move(game->rules, &game->position, &move))
            rh_pt_emit_move(game, move, events);
        else
            rh_pt_emit_end(game, events);
    }
}

const char *rh_pt_audit(const RhState *state)
{
    const RhPtState *game = rh_pt_state(state);

    if (game->phase == RH_PT_PHASE_UNDEALT || game->phase == RH_PT_PHASE_SETTLING)
        return "the game has not come to rest";
    if (!rh_pt_position_is_valid(game->rules, &game->position))
        return "the cards do not lie as the rules allow";
    return rh_pt_is_known(game->rules, &game->position) ? NULL : "a card is unknown";
}

gboolean rh_pt_stalled(const RhState *view)
{
    return rh_pt_state(view)->tallies[RH_PT_TALLY_IDLE] >= STALLED_AFTER;
}
