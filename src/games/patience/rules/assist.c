#include "games/patience/rules/assist.h"

#include "games/patience/rules/actions.h"
#include "games/patience/state/knowledge.h"
#include "games/patience/state/play.h"
#include "games/patience/state/safety.h"

#include <string.h>

/* With more positions than this to wander through, a player does not feel stuck. */
enum { DEAD_END_POSITIONS = 200 };

/* Every allowed move of these cards, and every removal of the top one. */
static int list_targets(const RhPtState *view, int place, int count,
                        RhPtMove moves[RH_PT_MOST_PLACES])
{
    const RhPtRules *rules = view->rules;
    int found = 0;

    for (int to = 0; view->phase == RH_PT_PHASE_DECIDING && to < rules->place_count; to++) {
        const gboolean discards = rh_pt_role(rules, to) == RH_PT_FOUNDATION;

        moves[found] = rh_pt_move(place, count, to);
        if (count == 1 && rh_pt_fault(rules, &view->position, moves[found]))
            moves[found] = rh_pt_removal(place, discards ? RH_PT_NOWHERE : to);
        found += !rh_pt_fault(rules, &view->position, moves[found]);
    }
    return found;
}

int rh_pt_target_place(const RhPtRules *rules, RhPtMove move, int lifted_place)
{
    if (move.to == RH_PT_NOWHERE)
        return rh_pt_first(rules, RH_PT_FOUNDATION);
    return move.to == lifted_place ? move.from : move.to;
}

typedef enum { USELESS, TO_SPACE, TO_CELL, ON_CARD, IN_SUIT, OFF_THE_TABLE } Appeal;

static Appeal appeal_of(const RhPtState *view, RhPtMove move, int target)
{
    const RhPtRules *rules = view->rules;
    const RhPtCard under = rh_pt_top(&view->position, target);

    if (move.verb == RH_PT_REMOVE)
        return rh_pt_role(rules, target) == RH_PT_PILE ? OFF_THE_TABLE : ON_CARD;
    if (rh_pt_role(rules, target) != RH_PT_PILE)
        return rh_pt_role(rules, target) == RH_PT_CELL ? TO_CELL : OFF_THE_TABLE;
    if (under != RH_PT_NO_CARD)
        return rh_pt_card_suit(under) == rh_pt_card_suit(rh_pt_move_card(&view->position, move)) &&
                       rules->goal == RH_PT_GOAL_RUNS
                   ? IN_SUIT
                   : ON_CARD;
    return rh_pt_is_idle_shift(rules, &view->position, move) ? USELESS : TO_SPACE;
}

gboolean rh_pt_click_move(const RhPtState *view, int place, int count, RhPtMove *move)
{
    RhPtMove moves[RH_PT_MOST_PLACES];
    const int found = list_targets(view, place, count, moves);
    int best = 0;

    for (int i = 0; i < found; i++) {
        const int target = rh_pt_target_place(view->rules, moves[i], place);
        const Appeal appeal = appeal_of(view, moves[i], target);
        const int standing = appeal == USELESS ? 0 : 2 * (int)appeal + (target > place);

        if (standing > best) {
            best = standing;
            *move = moves[i];
        }
    }
    return best > 0;
}

RhPtMove rh_pt_stock_move(const RhPtState *view)
{
    const gboolean empty = rh_pt_total(view->rules, &view->position, RH_PT_STOCK) == 0;

    return (RhPtMove){empty && view->rules->most_redeals != 0 ? RH_PT_REDEAL : RH_PT_DRAW};
}

/* The lowest card that may go up. */
static gboolean next_up(const RhPtState *view, RhPtAutoPlay how, RhPtMove *move)
{
    const RhPtRules *rules = view->rules;
    const RhPtPosition *position = &view->position;
    int lowest = G_MAXINT;

    for (int place = 0; place < rh_pt_first(rules, RH_PT_FOUNDATION); place++) {
        if (rh_pt_lift_fault(rules, position, place, 1) ||
            rh_pt_was_taken_back(view, position->ids[rh_pt_index(position, place, 1)]))
            continue;

        const int to = rh_pt_foundation_for(rules, position, rh_pt_top(position, place));

        if (to != RH_PT_NOWHERE && rh_pt_size(position, to) < lowest &&
            (how == RH_PT_AUTO_ALL || rh_pt_is_safe(rules, position, place))) {
            lowest = rh_pt_size(position, to);
            *move = rh_pt_move(place, 1, to);
        }
    }
    return lowest != G_MAXINT;
}

static void send_up(RhPtState *seen, RhPtAutoPlay how, RhActions *actions)
{
    const RhPtRules *rules = seen->rules;
    RhPtMove move;

    if (seen->phase != RH_PT_PHASE_DECIDING || !rh_pt_builds_foundations(rules))
        return;
    while (!rh_pt_shows_unknown(rules, &seen->position) && !rh_pt_is_won(rules, &seen->position) &&
           next_up(seen, how, &move)) {
        rh_actions_add(actions, rh_pt_action(rules, &seen->position, move));
        rh_pt_play(rules, &seen->position, move);
    }
}

void rh_pt_automatic_moves(const RhPtState *view, RhPtAutoPlay how, RhActions *actions)
{
    RhPtState seen = rh_pt_seen(view);

    if (how != RH_PT_AUTO_OFF)
        send_up(&seen, how, actions);
}

gboolean rh_pt_finish(const RhPtState *view, RhActions *actions)
{
    RhPtState seen = rh_pt_seen(view);
    g_auto(RhActions) line = {0};

    memset(seen.taken_back, 0, sizeof seen.taken_back);
    send_up(&seen, RH_PT_AUTO_ALL, &line);
    if (line.len == 0 || !rh_pt_is_won(seen.rules, &seen.position))
        return FALSE;
    if (actions)
        rh_actions_extend(actions, &line);
    return TRUE;
}

gboolean rh_pt_can_progress(const RhPtState *view)
{
    const RhPtRules *rules = view->rules;
    RhPtPosition queue[DEAD_END_POSITIONS];
    guint64 hashes[DEAD_END_POSITIONS];
    RhPtMove moves[RH_PT_MOST_MOVES];
    int queued = 1;

    if (view->phase != RH_PT_PHASE_DECIDING)
        return view->phase != RH_PT_PHASE_STUCK;
    queue[0] = rh_pt_seen(view).position;
    hashes[0] = rh_pt_position_hash(rules, queue);
    for (int next = 0; next < queued; next++) {
        for (int i = rh_pt_list_moves(rules, &queue[next], moves, RH_PT_MOST_MOVES); i-- > 0;) {
            RhPtPosition *after = &queue[queued];
            int known = 0;

            if (rh_pt_is_idle_shift(rules, &queue[next], moves[i]))
                continue;
            if (moves[i].verb == RH_PT_REDEAL && rules->redeal == RH_PT_REDEAL_SHUFFLE)
                return TRUE;
            *after = queue[next];
            rh_pt_play(rules, after, moves[i]);
            if (rh_pt_shows_unknown(rules, after) || rh_pt_is_won(rules, after) ||
                rh_pt_cards_home(rules, after) > view->tallies[RH_PT_TALLY_MOST_HOME])
                return TRUE;
            hashes[queued] = rh_pt_position_hash(rules, after);
            while (hashes[known] != hashes[queued])
                known++;
            if (known == queued && ++queued == DEAD_END_POSITIONS)
                return TRUE;
        }
    }
    return FALSE;
}
