#include "control/patience/referee.h"

#include "draw/patience/table.h"
#include "games/patience/rules/actions.h"
#include "games/patience/rules/assist.h"
#include "games/patience/rules/refusals.h"
#include "games/patience/wording/telling.h"
#include "games/patience/wording/words.h"

/* Where cards are removed, one that is put on the discards or on its partner is. */
static RhPtMove own_move(const RhPtState *view, RhSolMove move)
{
    const RhPtRules *rules = view->rules;
    const RhPtMove plain = rh_pt_move(move.from, move.count, move.to);

    if (move.count == 0)
        return rh_pt_stock_move(view);
    if (!rh_pt_removes(rules) || move.count > 1 || move.from == move.to)
        return plain;
    if (rh_pt_role(rules, move.to) == RH_PT_FOUNDATION)
        return rh_pt_removal(move.from, RH_PT_NOWHERE);
    return rules->goal == RH_PT_GOAL_PAIRS && rh_pt_size(&view->position, move.to) > 0 &&
                   rh_pt_fault(rules, &view->position, plain)
               ? rh_pt_removal(move.from, move.to)
               : plain;
}

static RhSolRuling judge(const RhState *state, RhSolMove move, RhRefusal *why)
{
    const RhPtState *view = rh_pt_state(state);
    const RhPtMove own = own_move(view, move);

    if (rh_pt_check_move(view, own, why))
        return RH_SOL_ALLOWED;
    return rh_pt_fault(view->rules, &view->position, own) == RH_PT_FAULT_TOO_MANY ? RH_SOL_TOO_MANY
                                                                                  : RH_SOL_REFUSED;
}

static RhAction action_of(const RhState *state, RhSolMove move)
{
    const RhPtState *view = rh_pt_state(state);

    return rh_pt_action(view->rules, &view->position, own_move(view, move));
}

static RhSolMove move_of(const RhState *state, const RhAction *action)
{
    const RhPtState *view = rh_pt_state(state);
    const RhPtMove move = rh_pt_move_of(view, action);

    if (move.verb == RH_PT_REMOVE)
        return (RhSolMove){move.from, 1, rh_pt_target_place(view->rules, move, move.from)};
    return (RhSolMove){move.from, move.count, move.to};
}

static int best_place(const RhState *state, int from, int count)
{
    const RhPtState *view = rh_pt_state(state);
    RhPtMove move;

    return rh_pt_click_move(view, from, count, &move) ? rh_pt_target_place(view->rules, move, from)
                                                      : RH_SOL_NOWHERE;
}

static char *tell_need(const RhState *state, int from, int count)
{
    const RhPtState *view = rh_pt_state(state);
    const RhPtPosition *position = &view->position;

    return rh_pt_tell_need(view->rules, position,
                           position->cards[rh_pt_index(position, from, count)]);
}

static void send_up(const RhState *state, RhSolSending sending, RhActions *actions)
{
    RhPtState view = *rh_pt_state(state);

    if (sending == RH_SOL_SEND_ASKED)
        memset(view.taken_back, 0, sizeof view.taken_back);
    rh_pt_automatic_moves(&view, sending == RH_SOL_SEND_ALL ? RH_PT_AUTO_ALL : RH_PT_AUTO_SAFE,
                          actions);
}

/* A card that the player has taken back is not snatched up again. */
static RhSolFinish finish(const RhState *state, RhActions *actions)
{
    static const RhPtState untouched;
    const RhPtState *view = rh_pt_state(state);

    if (!rh_pt_finish(view, actions))
        return RH_SOL_FINISH_NONE;
    return memcmp(view->taken_back, untouched.taken_back, sizeof view->taken_back) == 0
               ? RH_SOL_FINISH_FREE
               : RH_SOL_FINISH_OFFERED;
}

static gboolean is_dead_end(const RhState *view, RhRemark *remark)
{
    g_autoptr(GArray) remarks = rh_remarks_new();

    rh_pt_blocked(view, NULL, remarks);
    if (remarks->len == 0 || g_array_index(remarks, RhRemark, 0).tone != RH_TONE_BAD)
        return FALSE;
    *remark = g_array_index(remarks, RhRemark, 0);
    return TRUE;
}

static RhSolStanding standing(const RhState *state)
{
    const RhPtState *view = rh_pt_state(state);
    const RhPtRules *rules = view->rules;
    const int limit = rh_pt_carry_limit(rules, &view->position, FALSE);

    return (RhSolStanding){
        .scored = rules->scoring != RH_PT_SCORING_NONE,
        .timed = TRUE,
        .moves = view->tallies[RH_PT_TALLY_MOVES],
        .carry_limit =
            rh_pt_has_supermoves(rules) && rules->cells > 0 ? MIN(limit, rules->ranks) : 0,
    };
}

const RhSolReferee rh_pt_referee = {
    .describe = rh_pt_describe_table,
    .usual_automatic = RH_SOL_AUTOMATIC_SAFE,
    .judge = judge,
    .action_of = action_of,
    .move_of = move_of,
    .best_place = best_place,
    .tell_need = tell_need,
    .send_up = send_up,
    .finish = finish,
    .is_dead_end = is_dead_end,
    .standing = standing,
};
