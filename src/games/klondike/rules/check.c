/* Why an action is refused. The words come from the position as seen, so they give nothing away. */
#include "engine/language.h"
#include "games/klondike/rules/rules.h"
#include "games/klondike/wording/words.h"

static gboolean check_form(const RhAction *action, RhRefusal *why)
{
    const RhAction plain = rh_kl_action(rh_kl_action_move(action));

    if (action->verb == RH_KL_VERB_MOVE) {
        if (action->arg[0] < 0 || action->arg[0] >= RH_KL_CARDS)
            return rh_refuse(why, RH_KL_REFUSAL_INVALID_SOURCE, _("There is no such card."));
        if (action->arg[1] < 0 || action->arg[1] > RH_KL_FOUNDATION)
            return rh_refuse(why, RH_KL_REFUSAL_INVALID_DESTINATION,
                             _("A card can go only to a pile or to its foundation."));
    }
    if (!rh_action_equal(action, &plain))
        return rh_refuse(why, RH_REFUSAL_UNKNOWN_ACTION, _("Klondike has no such action."));
    return TRUE;
}

static gboolean check_source(const RhKlPosition *seen, RhKlCard card, RhRefusal *why)
{
    const RhKlSpot from = rh_kl_position_find(seen, card);
    const char *code = RH_KL_REFUSAL_INVALID_SOURCE;
    const char *name = rh_kl_card_name(card);

    if (from.place == RH_KL_NOWHERE)
        return rh_refuse(why, code, _("The %s has not turned up yet."), name);
    if (from.place == RH_KL_STOCK)
        return rh_refuse(why, code, _("The %s is in the stock. Draw until it is on top."), name);
    if (from.place == RH_KL_WASTE && card != rh_kl_position_waste_top(seen))
        return rh_refuse(why, code, _("The %s is covered. Only the waste’s top card can move."),
                         name);
    if (from.place == RH_KL_FOUNDATION &&
        rh_kl_card_rank(card) != seen->foundations[rh_kl_card_suit(card)])
        return rh_refuse(why, code,
                         _("The %s is covered. Only a foundation’s top card can come back."), name);
    return TRUE;
}

static gboolean refuse_foundation(const RhKlPosition *seen, RhKlCard card, RhRefusal *why)
{
    const RhKlSuit suit = rh_kl_card_suit(card);
    const int height = seen->foundations[suit];

    if (rh_kl_card_rank(card) <= height)
        return rh_refuse(why, RH_KL_REFUSAL_INVALID_DESTINATION,
                         _("The %s is on its foundation already."), rh_kl_card_name(card));
    if (rh_kl_position_can_go_up(seen, card))
        return rh_refuse(why, RH_KL_REFUSAL_RULE_VIOLATION,
                         _("The %s cannot go up while other cards lie on it."),
                         rh_kl_card_name(card));
    return rh_refuse(why, RH_KL_REFUSAL_RULE_VIOLATION,
                     _("The %1$s cannot go up yet: its foundation needs the %2$s next."),
                     rh_kl_card_name(card), rh_kl_card_name(rh_kl_card(height + 1, suit)));
}

static gboolean refuse_pile(const RhKlPosition *seen, RhKlMove move, RhRefusal *why)
{
    const RhKlCard top = rh_kl_pile_top(&seen->piles[move.to]);
    const char *code = RH_KL_REFUSAL_RULE_VIOLATION;

    if (rh_kl_position_find(seen, move.card).place == move.to)
        return rh_refuse(why, RH_KL_REFUSAL_INVALID_DESTINATION,
                         _("The %1$s is in pile %2$d already."), rh_kl_card_name(move.card),
                         move.to + 1);
    if (top == RH_KL_NO_CARD)
        return rh_refuse(why, code, _("Only a king can go on an empty pile."));
    if (rh_kl_card_rank(top) == RH_KL_ACE)
        return rh_refuse(why, code, _("Nothing can go on an ace in a pile."));

    const RhKlCard wanted = rh_kl_card_neighbour(top, -1);

    return rh_refuse(why, code, _("The %1$s cannot go on the %2$s, which takes the %3$s or %4$s."),
                     rh_kl_card_name(move.card), rh_kl_card_name(top), rh_kl_card_name(wanted),
                     rh_kl_card_name(rh_kl_card_twin(wanted)));
}

gboolean rh_kl_check(const RhState *view, const RhAction *action, RhRefusal *why)
{
    const RhKlState *state = rh_kl_state(view);
    const RhKlMove move = rh_kl_action_move(action);

    if (rh_kl_to_act(view) == RH_NO_SEAT)
        return rh_refuse(why, RH_REFUSAL_GAME_OVER, _("The game is over."));
    if (!check_form(action, why))
        return FALSE;
    if (rh_kl_position_allows(&state->position, move))
        return TRUE;
    if (rh_kl_move_is_draw(move) && state->position.talon_count > 0)
        return rh_refuse(
            why, RH_KL_REFUSAL_EMPTY_SOURCE,
            ngettext(
                "The waste cannot be turned over: this game allows %d pass through the stock.",
                "The waste cannot be turned over: this game allows %d passes through the stock.",
                state->rules->passes),
            state->rules->passes);
    if (rh_kl_move_is_draw(move))
        return rh_refuse(why, RH_KL_REFUSAL_EMPTY_SOURCE,
                         _("The stock and the waste are both empty."));

    const RhKlPosition seen = rh_kl_state_seen(state);

    if (!check_source(&seen, move.card, why))
        return FALSE;
    return move.to == RH_KL_FOUNDATION ? refuse_foundation(&seen, move.card, why)
                                       : refuse_pile(&seen, move, why);
}
