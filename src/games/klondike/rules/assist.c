#include "games/klondike/rules/assist.h"

#include "games/klondike/bots/ways.h"
#include "games/klondike/rules/rules.h"

gboolean rh_kl_click_move(const RhKlState *view, RhKlCard card, RhKlMove *move)
{
    const RhKlPosition *position = &view->position;
    const RhKlSpot from = rh_kl_position_find(position, card);
    const gboolean in_pile = from.place < RH_KL_PILES;
    gboolean found = FALSE;

    if (view->phase != RH_KL_PHASE_PLAYING)
        return FALSE;
    *move = (RhKlMove){card, RH_KL_FOUNDATION};
    if (rh_kl_position_allows(position, *move))
        return TRUE;
    if (in_pile && from.index == 0 && rh_kl_card_rank(card) == RH_KL_KING)
        return FALSE;
    for (int i = 0; i < RH_KL_PILES; i++) {
        const RhKlMove next = {card, (in_pile ? from.place + 1 + i : i) % RH_KL_PILES};
        const RhKlCard base = rh_kl_pile_top(&position->piles[next.to]);

        if (!rh_kl_position_allows(position, next))
            continue;
        *move = next;
        found = TRUE;
        /* Of two twins, it is better not to cover one that could go up. */
        if (base == RH_KL_NO_CARD || !rh_kl_position_can_go_up(position, base))
            break;
    }
    return found;
}

static void add_safe_moves(const RhKlState *view, guint64 except, RhActions *actions)
{
    RhKlPosition position = view->position;

    for (RhKlCard card; (card = rh_kl_safe_card(&position, except)) != RH_KL_NO_CARD;) {
        const RhKlMove move = {card, RH_KL_FOUNDATION};

        rh_actions_add(actions, rh_kl_action(move));
        if (rh_kl_position_play(&position, move))
            return;
    }
}

void rh_kl_safe_moves(const RhKlState *view, RhActions *actions)
{
    add_safe_moves(view, 0, actions);
}

void rh_kl_automatic_moves(const RhKlState *view, RhActions *actions)
{
    add_safe_moves(view, view->taken_back, actions);
}

/* With no card face down, every pile is in order, so neither of these can do harm in draw one. */
static RhKlMove next_to_finish(const RhKlPosition *position, gboolean use_piles)
{
    const RhKlCard waste_top = rh_kl_position_waste_top(position);
    RhKlMove moves[RH_KL_MOVES_MAX];
    const guint count = rh_kl_position_moves(position, moves);
    RhKlMove best = RH_KL_DRAW;
    int lowest = G_MAXINT;

    for (guint i = 0; i < count; i++) {
        const gboolean up = moves[i].to == RH_KL_FOUNDATION;
        const gboolean to_pile =
            use_piles && moves[i].to < RH_KL_PILES && moves[i].card == waste_top;
        /* A card goes to a pile only when the one it would cover cannot go up. */
        const int order = rh_kl_card_rank(moves[i].card) + (up ? 0 : RH_KL_KING);

        if ((up || to_pile) && order < lowest) {
            lowest = order;
            best = moves[i];
        }
    }
    return best;
}

static RhKlFinish try_to_finish(const RhKlState *view, gboolean use_piles, RhActions *line)
{
    RhKlState state = *view;
    RhKlPosition *position = &state.position;
    int idle_draws = 0;

    *position = rh_kl_state_seen(view);
    line->len = 0;
    while (!rh_kl_position_is_won(position)) {
        const RhKlMove move = next_to_finish(position, use_piles);

        idle_draws = rh_kl_move_is_draw(move) ? idle_draws + 1 : 0;
        if (idle_draws > 2 * RH_KL_TALON_MAX || !rh_kl_position_allows(position, move))
            return RH_KL_FINISH_NONE;
        rh_actions_add(line, rh_kl_action(move));
        if (rh_kl_move_is_draw(move) && position->waste_count == state.talon_seen &&
            state.talon_seen < position->talon_count)
            return rh_kl_talon_is_at_hand(position) ? RH_KL_FINISH_COSTLY : RH_KL_FINISH_NONE;
        rh_kl_apply((RhState *)&state, &line->items[line->len - 1], NULL);
    }
    return state.points[RH_KL_DEED_REDEAL] < view->points[RH_KL_DEED_REDEAL] ? RH_KL_FINISH_COSTLY
                                                                             : RH_KL_FINISH_FREE;
}

RhKlFinish rh_kl_auto_complete(const RhKlState *view, RhActions *actions)
{
    g_auto(RhActions) line = {0};

    if (rh_kl_to_act((const RhState *)view) == RH_NO_SEAT || rh_kl_cards_down(&view->position) > 0)
        return RH_KL_FINISH_NONE;

    RhKlFinish finish = try_to_finish(view, TRUE, &line);

    if (finish == RH_KL_FINISH_NONE)
        finish = try_to_finish(view, FALSE, &line);
    if (finish != RH_KL_FINISH_NONE && actions)
        rh_actions_extend(actions, &line);
    return finish;
}

gboolean rh_kl_can_progress(const RhKlState *view)
{
    if (rh_kl_to_act((const RhState *)view) == RH_NO_SEAT)
        return FALSE;
    if (view->talon_seen < view->position.talon_count ||
        rh_kl_safe_card(&view->position, 0) != RH_KL_NO_CARD)
        return TRUE;

    g_autoptr(GArray) ways = rh_kl_ways_new();
    const gboolean complete = rh_kl_ways_find(&view->position, view->most_up, ways);

    return !complete || ways->len > 0;
}
