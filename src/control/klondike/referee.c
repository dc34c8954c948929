#include "control/klondike/referee.h"

#include "draw/klondike/table.h"
#include "games/klondike/rules/assist.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/wording/telling.h"

static RhKlCard card_of(const RhKlPosition *position, int from, int count)
{
    if (from < RH_KL_PILES)
        return position->piles[from].cards[position->piles[from].count - count];
    if (from == RH_KL_TABLE_WASTE)
        return position->talon[position->waste_count - count];

    const RhKlSuit suit = (RhKlSuit)(from - RH_KL_TABLE_FOUNDATIONS);

    return rh_kl_card(position->foundations[suit] + 1 - count, suit);
}

/* `card` says which foundation is meant. */
static int table_place(int place, RhKlCard card)
{
    if (place == RH_KL_FOUNDATION)
        return RH_KL_TABLE_FOUNDATIONS + (int)rh_kl_card_suit(card);
    return place == RH_KL_WASTE ? RH_KL_TABLE_WASTE : place;
}

static RhAction action_of(const RhState *view, RhSolMove move)
{
    if (move.count == 0)
        return rh_kl_action(RH_KL_DRAW);
    return rh_kl_action((RhKlMove){card_of(&rh_kl_state(view)->position, move.from, move.count),
                                   (guint8)MIN(move.to, RH_KL_FOUNDATION)});
}

/* The notation has one word for all the foundations, of which the table allows only the right one.
 */
static RhSolRuling judge(const RhState *view, RhSolMove move, RhRefusal *why)
{
    const RhAction action = action_of(view, move);
    const RhKlMove own = rh_kl_action_move(&action);

    return rh_kl_check(view, &action, why) &&
                   (move.count == 0 || move.to == table_place(own.to, own.card))
               ? RH_SOL_ALLOWED
               : RH_SOL_REFUSED;
}

static RhSolMove move_of(const RhState *view, const RhAction *action)
{
    const RhKlPosition *position = &rh_kl_state(view)->position;
    const RhKlMove move = rh_kl_action_move(action);

    if (rh_kl_move_is_draw(move))
        return (RhSolMove){0};

    const RhKlSpot from = rh_kl_position_find(position, move.card);

    return (RhSolMove){table_place(from.place, move.card),
                       from.place < RH_KL_PILES ? position->piles[from.place].count - from.index
                                                : 1,
                       table_place(move.to, move.card)};
}

static int best_place(const RhState *state, int from, int count)
{
    const RhKlState *view = rh_kl_state(state);
    RhKlMove move;

    return rh_kl_click_move(view, card_of(&view->position, from, count), &move)
               ? table_place(move.to, move.card)
               : RH_SOL_NOWHERE;
}

static void send_up(const RhState *state, RhSolSending sending, RhActions *actions)
{
    const RhKlState *view = rh_kl_state(state);
    RhKlMove moves[RH_KL_MOVES_MAX];
    const guint count =
        sending == RH_SOL_SEND_ALL ? rh_kl_position_moves(&view->position, moves) : 0;

    if (sending == RH_SOL_SEND_ASKED)
        rh_kl_safe_moves(view, actions);
    else
        rh_kl_automatic_moves(view, actions);
    for (guint i = 0; i < count && actions->len == 0; i++) {
        if (moves[i].to == RH_KL_FOUNDATION && !(view->taken_back & rh_kl_card_bit(moves[i].card)))
            rh_actions_add(actions, rh_kl_action(moves[i]));
    }
}

static RhSolFinish finish(const RhState *view, RhActions *actions)
{
    const RhKlFinish own = rh_kl_auto_complete(rh_kl_state(view), actions);

    if (own == RH_KL_FINISH_NONE)
        return RH_SOL_FINISH_NONE;
    return own == RH_KL_FINISH_FREE && !rh_kl_state(view)->taken_back ? RH_SOL_FINISH_FREE
                                                                      : RH_SOL_FINISH_OFFERED;
}

static gboolean is_dead_end(const RhState *view, RhRemark *remark)
{
    if (rh_kl_can_progress(rh_kl_state(view)))
        return FALSE;
    rh_kl_tell_no_progress(remark);
    return TRUE;
}

static RhSolStanding standing(const RhState *state)
{
    const RhKlState *view = rh_kl_state(state);

    return (RhSolStanding){!view->rules->unscored, !view->rules->unscored, view->moves,
                           .has_total = view->rules->scoring == RH_KL_SCORING_CUMULATIVE,
                           .total = view->rules->carried + view->score};
}

const RhSolReferee rh_kl_referee = {
    .describe = rh_kl_describe_table,
    .usual_automatic = RH_SOL_AUTOMATIC_FINISH,
    .judge = judge,
    .action_of = action_of,
    .move_of = move_of,
    .best_place = best_place,
    .send_up = send_up,
    .finish = finish,
    .is_dead_end = is_dead_end,
    .standing = standing,
};
