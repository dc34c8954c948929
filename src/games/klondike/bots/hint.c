#include "games/klondike/bots/hint.h"

#include "engine/language.h"
#include "games/klondike/bots/solving.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/wording/telling.h"
#include "games/klondike/wording/words.h"

enum { HINT_BUDGET = 1000000 };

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
    else if (way->gain == RH_KL_GAIN_FROM_WASTE && direct)
        rh_kl_remark_add(reason, _("That gets a card out of the waste."));
    else if (way->gain == RH_KL_GAIN_FROM_WASTE)
        rh_kl_remark_add(reason, _("That leads to a place for the %s from the waste."), name);
    else
        rh_kl_remark_add(reason, _("That builds the foundations higher."));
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
