#include "games/klondike/bots/greedy.h"

#include "engine/language.h"
#include "games/klondike/bots/ways.h"
#include "games/klondike/state/state.h"

enum {
    APPEAL_SAFE = 100,
    APPEAL_TURN_UP = 80, /* and one more for each card face down */
    APPEAL_SEND_UP = 60,
    APPEAL_FROM_WASTE = 50,
    APPEAL_EMPTY_PILE = 30,
    APPEAL_FREE_CARD = 20,
};

int rh_kl_move_appeal(const RhKlPosition *position, RhKlMove move)
{
    if (rh_kl_move_is_draw(move))
        return 0;

    const RhKlSpot from = rh_kl_position_find(position, move.card);
    const gboolean up = move.to == RH_KL_FOUNDATION;

    if (from.place == RH_KL_FOUNDATION)
        return 0;
    if (up && rh_kl_position_is_safe(position, move.card))
        return APPEAL_SAFE;
    if (from.place == RH_KL_WASTE)
        return up ? APPEAL_SEND_UP : APPEAL_FROM_WASTE;

    const RhKlPile *pile = &position->piles[from.place];

    if (pile->down > 0 && from.index == pile->down)
        return APPEAL_TURN_UP + pile->down;
    if (up)
        return APPEAL_SEND_UP;
    if (from.index == 0)
        return rh_kl_card_rank(move.card) == RH_KL_KING ? 0 : APPEAL_EMPTY_PILE;
    return rh_kl_position_can_go_up(position, pile->cards[from.index - 1]) ? APPEAL_FREE_CARD : 0;
}

static gboolean has_place(const RhKlPosition *position, RhKlCard card)
{
    for (int to = 0; to < RH_KL_PILES; to++) {
        if (rh_kl_pile_accepts(&position->piles[to], card))
            return TRUE;
    }
    return rh_kl_position_can_go_up(position, card);
}

gboolean rh_kl_drawing_helps(const RhKlPosition *position)
{
    for (int i = 0; i < position->talon_count; i++) {
        const RhKlCard card = position->talon[i];

        if (card == RH_KL_UNKNOWN ||
            (rh_kl_draws_to_reach(position, i) > 0 && has_place(position, card)))
            return TRUE;
    }
    return FALSE;
}

static void plan_greedily(const RhState *view, RhSearch *search, RhActions *plan)
{
    const RhKlPosition *position = &rh_kl_state(view)->position;
    RhKlMove moves[RH_KL_MOVES_MAX];
    const guint count = rh_kl_position_moves(position, moves);
    RhKlMove best = RH_KL_DRAW;
    int most = 0;

    for (guint i = 0; i < count; i++) {
        const int appeal = rh_kl_move_appeal(position, moves[i]);

        if (appeal > most) {
            most = appeal;
            best = moves[i];
        }
    }
    if (most > 0 || rh_kl_drawing_helps(position))
        rh_actions_add(plan, rh_kl_action(best));
}

const RhBot rh_kl_greedy_bot = {.name = "greedy", .label = N_("Greedy"), .plan = plan_greedily};
