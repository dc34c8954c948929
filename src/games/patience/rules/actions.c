#include "games/patience/rules/actions.h"

#include "games/patience/state/play.h"

/* Where a card goes when only a role is named. Failing all, the place that explains why. */
static int usual_place(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role,
                       RhPtCard card)
{
    const int first = rh_pt_first(rules, role);
    const int taker = role == RH_PT_CELL ? rh_pt_first_empty(rules, position, role)
                                         : rh_pt_foundation_for(rules, position, card);

    return taker == RH_PT_NOWHERE ? first : taker;
}

RhAction rh_pt_action(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    RhAction action = {.verb = move.verb};

    if (move.verb != RH_PT_MOVE && move.verb != RH_PT_REMOVE)
        return action;

    const RhPtCard card = rh_pt_move_card(position, move);

    action.arg[RH_PT_ARG_CARD] = card;
    action.arg[RH_PT_ARG_FROM] = (gint16)(rules->has_twins ? move.from + 1 : 0);
    if (move.verb == RH_PT_REMOVE) {
        if (move.to != RH_PT_NOWHERE) {
            action.arg[RH_PT_ARG_TO] = (gint16)(rh_pt_top(position, move.to) + 1);
            action.mask = rules->has_twins ? move.to + 1U : 0;
        }
        return action;
    }

    const RhPtRole role = rh_pt_role(rules, move.to);

    action.arg[RH_PT_ARG_TO] =
        (gint16)((role == RH_PT_PILE ? move.to : rh_pt_first(rules, role)) + 1);
    if (role != RH_PT_PILE && move.to != usual_place(rules, position, role, card))
        action.mask = move.to + 1U;
    return action;
}

int rh_pt_find_card(const RhPtState *view, RhPtCard card, int place)
{
    const RhPtPosition *position = &view->position;
    const int first = place == RH_PT_NOWHERE ? 0 : position->starts[place];
    int end = position->starts[place == RH_PT_NOWHERE ? view->rules->place_count : place + 1];

    for (const RhPtCard *found;
         (found = memrchr(position->cards + first, card, (gsize)(end - first)));) {
        end = (int)(found - position->cards);

        const int holder = rh_pt_place_of(position, end);

        if (end - position->starts[holder] >= rh_pt_unseen(view, holder))
            return end;
    }
    return -1;
}

/* Finds a card from an action's numbers: its place, and how many cards it is from the top. */
static gboolean locate(const RhPtState *view, int card, guint64 from, guint8 *place, guint8 *count)
{
    const int index = rh_pt_find_card(view, (RhPtCard)card, from ? (int)from - 1 : RH_PT_NOWHERE);

    if (index < 0)
        return FALSE;
    *place = (guint8)rh_pt_place_of(&view->position, index);
    *count = (guint8)(view->position.starts[*place + 1] - index);
    return TRUE;
}

static gboolean names_source(const RhPtRules *rules, guint64 from)
{
    return rules->has_twins ? from >= 1 && from <= (guint64)rules->place_count : from == 0;
}

static RhPtReading read_removal(const RhPtState *view, const RhAction *action, RhPtMove *move)
{
    const int other = action->arg[RH_PT_ARG_TO] - 1;
    guint8 count = 1, other_count = 1;

    if (other < -1 || other >= RH_PT_DECK ||
        (other < 0 ? action->mask != 0 : !names_source(view->rules, action->mask)))
        return RH_PT_MALFORMED;
    move->to = RH_PT_NOWHERE;
    if (!locate(view, action->arg[RH_PT_ARG_CARD], (guint64)action->arg[RH_PT_ARG_FROM],
                &move->from, &count))
        return RH_PT_CARD_MISSING;
    if (other >= 0 && !locate(view, other, action->mask, &move->to, &other_count))
        return RH_PT_OTHER_MISSING;
    if (count > 1)
        return RH_PT_CARD_BURIED;
    return other_count > 1 ? RH_PT_OTHER_BURIED : RH_PT_READ;
}

static RhPtReading read_move(const RhPtState *view, const RhAction *action, RhPtMove *move)
{
    const RhPtRules *rules = view->rules;
    const RhPtCard card = (RhPtCard)action->arg[RH_PT_ARG_CARD];
    const int to = action->arg[RH_PT_ARG_TO] - 1;

    if (to < 0 || to >= rules->place_count || action->mask > (guint64)rules->place_count)
        return RH_PT_MALFORMED;

    const RhPtRole role = rh_pt_role(rules, to);

    if (role == RH_PT_PILE
            ? action->mask != 0
            : (role != RH_PT_CELL && role != RH_PT_FOUNDATION) || to != rh_pt_first(rules, role) ||
                  (action->mask && rh_pt_role(rules, (int)action->mask - 1) != role))
        return RH_PT_MALFORMED;
    if (action->mask)
        move->to = (guint8)(action->mask - 1);
    else
        move->to =
            (guint8)(role == RH_PT_PILE ? to : usual_place(rules, &view->position, role, card));
    return locate(view, card, (guint64)action->arg[RH_PT_ARG_FROM], &move->from, &move->count)
               ? RH_PT_READ
               : RH_PT_CARD_MISSING;
}

RhPtReading rh_pt_action_move(const RhPtState *view, const RhAction *action, RhPtMove *move)
{
    *move = (RhPtMove){(guint8)action->verb};
    if (action->verb == RH_PT_DRAW || action->verb == RH_PT_REDEAL)
        return rh_action_equal(action, &(RhAction){.verb = action->verb}) ? RH_PT_READ
                                                                          : RH_PT_MALFORMED;
    if ((action->verb != RH_PT_MOVE && action->verb != RH_PT_REMOVE) ||
        action->arg[RH_PT_ARG_CARD] < 0 || action->arg[RH_PT_ARG_CARD] >= RH_PT_DECK ||
        !names_source(view->rules, (guint64)action->arg[RH_PT_ARG_FROM]))
        return RH_PT_MALFORMED;
    return action->verb == RH_PT_MOVE ? read_move(view, action, move)
                                      : read_removal(view, action, move);
}

RhPtMove rh_pt_move_of(const RhPtState *view, const RhAction *action)
{
    RhPtMove move;

    rh_pt_action_move(view, action, &move);
    return move;
}

void rh_pt_add_line(const RhPtRules *rules, const RhPtPosition *position, const RhPtMove *moves,
                    guint count, RhActions *actions)
{
    RhPtPosition now = *position;

    for (guint i = 0; i < count; i++) {
        rh_actions_add(actions, rh_pt_action(rules, &now, moves[i]));
        rh_pt_play(rules, &now, moves[i]);
    }
}
