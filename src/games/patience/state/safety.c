#include "games/patience/state/safety.h"

#include <string.h>

gboolean rh_pt_has_plain_foundations(const RhPtRules *rules)
{
    for (int i = 0; i < rh_pt_places(rules, RH_PT_FOUNDATION); i++) {
        const RhPtFoundation *foundation = &rules->foundations[i];

        if (foundation->step != 1 || foundation->length != rules->ranks ||
            (foundation->start != RH_PT_NO_CARD && rh_pt_card_rank(foundation->start) != RH_PT_ACE))
            return FALSE;
    }
    return rh_pt_builds_foundations(rules);
}

gboolean rh_pt_safe_lags(const RhPtRules *rules, RhPtLag lags[2])
{
    /* Where any card lifts, one that could go up may still want a place for the cards on it. */
    const gboolean strict = rules->lift == RH_PT_LIFT_ANY;

    if (!rh_pt_has_plain_foundations(rules) || rules->build_up || rules->wrap ||
        (rules->build == RH_PT_BUILD_ANY_CARD && rules->space != RH_PT_SPACE_ANY))
        return FALSE;
    if (rules->goal == RH_PT_GOAL_RANKS)
        lags[0] = (RhPtLag){1, 1};
    else if (rules->build == RH_PT_BUILD_ANY_SUIT)
        lags[0] = strict ? (RhPtLag){1, 1} : (RhPtLag){2, 2};
    else if (rules->build == RH_PT_BUILD_ALTERNATE)
        lags[0] = strict ? (RhPtLag){2, 1} : (RhPtLag){3, 2};
    else
        lags[0] = (RhPtLag){RH_PT_ANY_LAG, RH_PT_ANY_LAG};
    lags[1] = lags[0];
    if (rules->goal == RH_PT_GOAL_SUITS && rules->build == RH_PT_BUILD_ALTERNATE &&
        !rules->take_back)
        lags[1] = (RhPtLag){RH_PT_ANY_LAG, 1};
    return TRUE;
}

static gboolean is_within(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card,
                          RhPtLag lag)
{
    const int rank = rh_pt_height(rules, position, card) + 1;

    RH_PT_EACH (place, rules, RH_PT_FOUNDATION) {
        const RhPtSuit suit = rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)].suit;
        int allowed =
            rh_pt_suit_is_red(suit) == rh_pt_card_is_red(card) ? lag.same_colour : lag.other_colour;

        if (suit == rh_pt_card_suit(card))
            allowed = 1;
        if (rh_pt_size(position, place) < rank - allowed)
            return FALSE;
    }
    return TRUE;
}

/* Whether every card that could lie on this one has gone up for good. */
static gboolean is_unwanted(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card)
{
    const RhPtCard *home = rh_pt_cards(position, rh_pt_first(rules, RH_PT_FOUNDATION));
    const gsize count = (gsize)rh_pt_total(rules, position, RH_PT_FOUNDATION);

    if (rules->goal != RH_PT_GOAL_SUITS || rules->has_twins || rules->take_back)
        return FALSE;
    for (int other = 0; other < RH_PT_DECK; other++) {
        if (rules->copies[other] && rh_pt_fits(rules, position, other, card) &&
            !memchr(home, other, count))
            return FALSE;
    }
    return TRUE;
}

/* Whether taking a card from here would change what a later draw, redeal or refill brings. */
static gboolean disturbs(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    const RhPtRole role = rh_pt_role(rules, place);
    const gboolean redeals_left = position->redeals != rules->most_redeals;
    const gboolean stock_left = rh_pt_total(rules, position, RH_PT_STOCK) > 0;

    if (rules->redeal != RH_PT_REDEAL_NONE && redeals_left)
        return TRUE;
    if (rules->refill == RH_PT_REFILL_WASTE)
        return stock_left || rh_pt_total(rules, position, RH_PT_WASTE) > 0;
    if (role == RH_PT_STOCK)
        return rules->draw_to != RH_PT_DRAW_NEVER;
    if (role == RH_PT_WASTE && rules->draw > 1 && redeals_left)
        return TRUE;
    return !rules->draw_over_spaces && (stock_left || redeals_left);
}

gboolean rh_pt_is_safe(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    const RhPtCard card = rh_pt_top(position, place);
    RhPtLag lags[2];

    if (!rh_pt_builds_foundations(rules) || rh_pt_role(rules, place) == RH_PT_FOUNDATION ||
        rh_pt_lift_fault(rules, position, place, 1) ||
        rh_pt_foundation_for(rules, position, card) == RH_PT_NOWHERE ||
        disturbs(rules, position, place))
        return FALSE;
    if (!rh_pt_safe_lags(rules, lags))
        return is_unwanted(rules, position, card);
    return is_within(rules, position, card, lags[0]) || is_within(rules, position, card, lags[1]);
}
