#include "games/klondike/bots/hint.h"

#include "engine/language.h"
#include "games/klondike/bots/solving.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/wording/telling.h"
#include "games/klondike/wording/words.h"

enum { HINT_BUDGET = 1000000 };

/* As the cost of a way: more than any other that makes progress, and less than a last resort. */
enum { COST_PAID_REDEAL = 5000 };

/* The points that the next redeal would take away. */
static int redeal_price(const RhKlState *state)
{
    RhKlState trial = *state;
    const RhAction draw = rh_kl_action(RH_KL_DRAW);

    while (trial.times[RH_KL_DEED_REDEAL] == state->times[RH_KL_DEED_REDEAL] &&
           rh_kl_check((const RhState *)&trial, &draw, NULL))
        rh_kl_apply((RhState *)&trial, &draw, NULL);
    return state->score - trial.score;
}

static gboolean draws_redeal(const RhKlPosition *position, guint draws)
{
    const int stock = position->talon_count - position->waste_count;

    return (int)draws > (stock + position->draw - 1) / position->draw;
}

static int compare_costs(gconstpointer a, gconstpointer b)
{
    return ((const RhKlWay *)a)->cost - ((const RhKlWay *)b)->cost;
}

/* So that points are spent on a redeal only when no other way is found to win. */
static void charge_for_redeals(const RhKlState *state, GArray *ways)
{
    if (redeal_price(state) == 0)
        return;
    for (guint i = 0; i < ways->len; i++) {
        RhKlWay *way = &g_array_index(ways, RhKlWay, i);

        way->cost += draws_redeal(&state->position, way->draws) ? COST_PAID_REDEAL : 0;
    }
    g_array_sort(ways, compare_costs);
}

static void title_move(const RhKlPosition *position, RhKlMove move, RhRemark *reason)
{
    const char *name = rh_kl_card_name(move.card);

    rh_kl_point_at_move(reason, position, move);
    if (move.to == RH_KL_FOUNDATION) {
        RH_FORMAT(reason->title, _("Send the %s up to its foundation"), name);
        return;
    }

    const RhKlCard base = rh_kl_pile_top(&position->piles[move.to]);

    if (base == RH_KL_NO_CARD)
        RH_FORMAT(reason->title, _("Move the %s to an empty pile"), name);
    else if (rh_kl_position_find(position, move.card).place == RH_KL_FOUNDATION)
        RH_FORMAT(reason->title, _("Bring the %1$s back down on to the %2$s"), name,
                  rh_kl_card_name(base));
    else
        RH_FORMAT(reason->title, _("Move the %1$s on to the %2$s"), name, rh_kl_card_name(base));
}

/* The foot of a run that lies on a face-down card, and fits on `card`; or RH_KL_NO_CARD. */
static RhKlCard find_follower(const RhKlPosition *position, RhKlCard card)
{
    for (const RhKlPile *pile = position->piles; pile < position->piles + RH_KL_PILES; pile++) {
        if (pile->down > 0 && rh_kl_card_fits_on(pile->cards[pile->down], card))
            return pile->cards[pile->down];
    }
    return RH_KL_NO_CARD;
}

/* What one move that turns nothing up is good for. */
static void tell_effect(const RhKlPosition *position, RhKlMove move, RhRemark *reason)
{
    const RhKlSpot from = rh_kl_position_find(position, move.card);
    const RhKlCard follower =
        move.to < RH_KL_PILES ? find_follower(position, move.card) : RH_KL_NO_CARD;

    if (follower != RH_KL_NO_CARD)
        rh_kl_remark_add(reason, _("The %s can then go on it, which turns up a card."),
                         rh_kl_card_name(follower));
    else if (from.index > 0)
        rh_kl_remark_add(reason, _("That uncovers the %s."),
                         rh_kl_card_name(from.place == RH_KL_WASTE
                                             ? position->talon[from.index - 1]
                                             : position->piles[from.place].cards[from.index - 1]));
    else if (from.place < RH_KL_PILES)
        rh_kl_remark_add(reason, _("That empties pile %d for a king."), from.place + 1);
    else if (position->talon_count == 1)
        rh_kl_remark_add(reason, _("It is the last card of the stock."));
    else
        rh_kl_remark_add(reason, _("Play it now, because the next draw would bury it."));
}

static void tell_gain(const RhKlPosition *position, const RhKlWay *way, RhRemark *reason)
{
    const RhKlCard card = way->moves[way->count - 1].card;
    const char *name = rh_kl_card_name(card);
    const int pile = rh_kl_position_find(position, card).place + 1;
    const gboolean direct = way->count == 1;

    if (!direct)
        rh_kl_point_at_card(reason, card);
    if (way->gain == RH_KL_GAIN_TURN_UP && direct)
        rh_kl_remark_add(reason, _("That turns up a card in pile %d."), pile);
    else if (way->gain == RH_KL_GAIN_TURN_UP)
        rh_kl_remark_add(reason, _("That leads to moving the %1$s, and a new card in pile %2$d."),
                         name, pile);
    else if (direct)
        tell_effect(position, way->moves[0], reason);
    else if (way->gain == RH_KL_GAIN_FROM_WASTE)
        rh_kl_remark_add(reason, _("That leads to a place for the %s from the waste."), name);
    else
        rh_kl_remark_add(reason, _("That leads to sending the %s up."), name);
}

static void advise_moves(const RhKlState *state, const RhKlWay *way, RhActions *plan,
                         RhRemark *reason)
{
    for (guint i = 0; i < way->count; i++)
        rh_actions_add(plan, rh_kl_action(way->moves[i]));
    title_move(&state->position, way->moves[0], reason);
    tell_gain(&state->position, way, reason);
}

static void title_draws(const RhKlPosition *position, int draws, RhRemark *reason)
{
    rh_kl_point_at_place(reason, RH_KL_STOCK, RH_KL_NO_CARD);
    if (position->waste_count == position->talon_count)
        RH_FORMAT(reason->title, "%s", _("Turn the waste over"));
    else if (draws == 1)
        RH_FORMAT(reason->title, "%s", _("Draw from the stock"));
    else
        RH_FORMAT(reason->title, ngettext("Draw %d time", "Draw %d times", draws), draws);
}

static void tell_redeal(const RhKlState *state, RhRemark *reason)
{
    const int price = redeal_price(state);

    if (price > 0)
        rh_kl_remark_add(reason,
                         ngettext("Turning the waste over costs %d point.",
                                  "Turning the waste over costs %d points.", price),
                         price);
    if (state->position.passes == 2)
        rh_kl_remark_add(reason, _("That begins your last pass through the stock."));
}

/* Up to `wanted` draws, stopping at the first that shows a new card. */
static void advise_draws(const RhKlState *state, guint wanted, RhActions *plan, RhRemark *reason)
{
    RhKlPosition position = state->position;
    int draws = 0;

    for (; (guint)draws < wanted && position.waste_count <= state->talon_seen; draws++) {
        rh_actions_add(plan, rh_kl_action(RH_KL_DRAW));
        rh_kl_position_play(&position, RH_KL_DRAW);
    }
    title_draws(&state->position, draws, reason);
    if (position.waste_count > state->talon_seen)
        rh_kl_remark_add(reason, _("The stock still has cards that you have not seen."));
    else
        rh_kl_remark_add(reason,
                         ngettext("In %1$d draw the %2$s comes to the top, and can be played.",
                                  "In %1$d draws the %2$s comes to the top, and can be played.",
                                  draws),
                         draws, rh_kl_card_name(rh_kl_position_waste_top(&position)));
    if (draws_redeal(&state->position, (guint)draws))
        tell_redeal(state, reason);
}

static void advise_safe_card(const RhKlState *state, RhKlCard card, RhActions *plan,
                             RhRemark *reason)
{
    const RhKlMove move = {card, RH_KL_FOUNDATION};

    rh_actions_add(plan, rh_kl_action(move));
    title_move(&state->position, move, reason);
    rh_kl_remark_add(reason, _("It is safe there: no other card will need to lie on it."));
}

/* Says why a move that looks good is not the one advised. */
static void tell_temptation(const RhKlWay *obvious, const RhKlWay *way, RhRemark *reason)
{
    if (obvious->count == 1 && obvious->moves[0].card != way->moves[way->count - 1].card)
        rh_kl_remark_add(reason, _("Leave the %s where it is for now."),
                         rh_kl_card_name(obvious->moves[0].card));
}

/* FALSE if there is no way forward. */
static gboolean advise_way(const RhKlState *state, RhSearch *search, RhActions *plan,
                           RhRemark *reason)
{
    g_autoptr(GArray) ways = rh_kl_ways_new();

    if (rh_kl_ways_find(&state->position, state->most_up, ways) && ways->len == 0)
        return FALSE;
    charge_for_redeals(state, ways);

    g_auto(RhKlOracle) oracle = rh_kl_oracle(search);
    const RhKlWay obvious = ways->len ? g_array_index(ways, RhKlWay, 0) : (RhKlWay){0};
    RhKlWay way = obvious;
    const RhVerdict verdict = rh_kl_oracle_choose(
        &oracle, &state->position, ways, search->budget ? search->budget : HINT_BUDGET, &way);

    if (way.count == 0)
        return FALSE;
    if (way.draws > 0)
        advise_draws(state, way.draws, plan, reason);
    else
        advise_moves(state, &way, plan, reason);
    if (verdict == RH_VERDICT_WINNABLE) {
        tell_temptation(&obvious, &way, reason);
        rh_kl_remark_add(reason, _("The game can still be won this way."));
    } else if (verdict == RH_VERDICT_UNWINNABLE) {
        reason->tone = RH_TONE_WARNING;
        rh_kl_remark_add(reason, _("It is progress, but no line wins from here."));
    }
    return TRUE;
}

void rh_kl_hint(const RhState *state, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhKlState *game = rh_kl_state(state);
    const RhKlCard safe = rh_kl_safe_card(&game->position, 0);

    *reason = (RhRemark){0};
    if (rh_kl_to_act(state) == RH_NO_SEAT) {
        RH_FORMAT(reason->title, "%s", _("The game is over"));
        return;
    }
    if (safe != RH_KL_NO_CARD) {
        advise_safe_card(game, safe, plan, reason);
        return;
    }
    if (advise_way(game, search, plan, reason))
        return;
    if (game->talon_seen < game->position.talon_count)
        advise_draws(game, G_MAXUINT, plan, reason);
    else
        rh_kl_tell_no_progress(reason);
}
