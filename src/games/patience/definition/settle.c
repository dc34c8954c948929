#include "games/patience/definition/settle.h"

#include "engine/error.h"
#include "engine/language.h"

#include <string.h>

static RhPtSuit nth_suit(const RhPtRules *rules, int index)
{
    return (RhPtSuit)(RH_PT_SUITS - rules->suits + index % rules->suits);
}

static void make_pack(RhPtRules *rules)
{
    memset(rules->copies, 0, sizeof rules->copies);
    rules->card_count = 0;
    for (int suit = 0; suit < RH_PT_SUITS * rules->decks; suit++) {
        for (int rank = rules->goal == RH_PT_GOAL_ROWS ? 2 : RH_PT_ACE; rank <= rules->ranks;
             rank++) {
            rules->copies[rh_pt_card(rank, nth_suit(rules, suit))]++;
            rules->card_count++;
        }
    }
    rules->has_twins = rules->decks > 1 || rules->suits < RH_PT_SUITS;
}

static int make_foundations(RhPtRules *rules, int starts)
{
    const gboolean one_a_suit = rh_pt_builds_foundations(rules) || rules->goal == RH_PT_GOAL_RUNS;
    const int count = one_a_suit ? RH_PT_SUITS * rules->decks : rules->goal != RH_PT_GOAL_ROWS;

    for (int i = 0; starts == 0 && i < count; i++)
        rules->foundations[i] =
            (RhPtFoundation){RH_PT_NO_CARD, (guint8)nth_suit(rules, i), 1, (guint8)rules->ranks};
    rules->has_suit_foundations =
        rules->goal == RH_PT_GOAL_SUITS && (starts ? starts : count) == RH_PT_SUITS;
    for (int i = 0; i < RH_PT_SUITS; i++)
        rules->has_suit_foundations &= rules->foundations[i].suit == i;
    return starts ? starts : count;
}

/* Whether the foundations that start with given cards take the whole pack and nothing else. */
static gboolean starts_fit_pack(const RhPtRules *rules, int starts)
{
    guint8 left[RH_PT_DECK];
    int wanted[RH_PT_DECK] = {0};

    memcpy(left, rules->copies, sizeof left);
    for (int i = 0; i < starts; i++) {
        const RhPtFoundation *foundation = &rules->foundations[i];

        if (left[foundation->start]-- == 0)
            return FALSE;
        for (int size = 0; size < foundation->length; size++) {
            const int height =
                rh_pt_card_rank(foundation->start) - 1 + size * (foundation->step + rules->ranks);

            wanted[rh_pt_card(height % rules->ranks + 1,
                              rules->goal == RH_PT_GOAL_SUITS ? foundation->suit : 0)]++;
        }
    }
    for (int card = 0; card < RH_PT_DECK; card++)
        wanted[rules->goal == RH_PT_GOAL_SUITS ? card : card % RH_PT_RANKS] -= rules->copies[card];
    for (int card = 0; rh_pt_builds_foundations(rules) && card < RH_PT_DECK; card++) {
        if (wanted[card] != 0)
            return FALSE;
    }
    return TRUE;
}

/* NOLINTNEXTLINE(readability-function-cognitive-complexity): a table, with a row for each rule */
static gboolean check_conflicts(const RhPtRules *r, int piles, int starts, GError **error)
{
    const gboolean rows = r->goal == RH_PT_GOAL_ROWS;
    const gboolean one_waste = r->draw_to == RH_PT_DRAW_WASTE && r->wastes == 1;
    const gboolean groups = r->lift != RH_PT_LIFT_ONE && r->lift != RH_PT_LIFT_NONE;
    const gboolean redeals = r->redeal != RH_PT_REDEAL_NONE;
    const gboolean built = rh_pt_builds_foundations(r);
    const gboolean chain = r->goal == RH_PT_GOAL_CHAIN;
    const char *pack = r->decks > 1 ? "decks" : "suits";
    int most_down = 0, most_dealt = 0;

    for (int pile = 0; pile < piles; pile++) {
        most_down = MAX(most_down, r->dealt_down[pile]);
        most_dealt = MAX(most_dealt, r->dealt[pile]);
    }

    const struct {
        gboolean holds;
        const char *field;
        const char *other;
    } conflicts[] = {
        {r->microsoft_deals && r->has_twins, "microsoft_deals", pack},
        {r->microsoft_deals && rows, "microsoft_deals", "goal"},
        {(rows || r->goal == RH_PT_GOAL_BEATEN) && r->has_twins, "goal", pack},
        {(rows || r->has_shape) && r->build != RH_PT_BUILD_NONE, "build", rows ? "goal" : "shape"},
        {(rows || r->has_shape) && r->refill, "refill", rows ? "goal" : "shape"},
        {(rows || r->has_shape) && r->even_piles, "even_piles", rows ? "goal" : "shape"},
        {r->has_shape && r->space != RH_PT_SPACE_NEVER, "space", "shape"},
        {r->has_shape && r->draw_to == RH_PT_DRAW_PILES, "draw_to", "shape"},
        {r->has_shape && redeals, "redeal", "shape"},
        {r->hide_covered && !r->has_shape, "hide_covered", "shape"},
        {rows && r->cells, "cells", "goal"},
        {rows && r->reserve, "reserve", "goal"},
        {rows && r->lift != RH_PT_LIFT_ONE, "lift", "goal"},
        {rows && redeals && r->redeal != RH_PT_REDEAL_SHUFFLE, "redeal", "goal"},
        {(rows || r->goal == RH_PT_GOAL_BEATEN) && r->win != RH_PT_WIN_ALL, "win", "goal"},
        {r->goal == RH_PT_GOAL_RUNS && !rh_pt_builds_runs(r), "goal", "build"},
        {groups && !rh_pt_builds_runs(r), "lift", "build"},
        /* The notation could not tell two cards of one group apart. */
        {groups && r->has_twins && (r->lift == RH_PT_LIFT_ANY || r->wrap || r->build_up), "lift",
         pack},
        {r->take_back && !built, "take_back", "goal"},
        {starts > (built ? RH_PT_MOST_FOUNDATIONS : chain), "starts", "goal"},
        {starts && r->base != RH_PT_BASE_FIXED, "starts", "base"},
        {r->base == RH_PT_BASE_DEALT && !built && !chain, "base", "goal"},
        {r->base == RH_PT_BASE_MATES && r->goal != RH_PT_GOAL_SUITS, "base", "goal"},
        {r->base == RH_PT_BASE_MATES && r->has_twins, "base", pack},
        {r->cells_filled > r->cells, "cells_filled", "cells"},
        {r->pile_limit && r->pile_limit < most_dealt, "pile_limit", "piles"},
        {r->refill == RH_PT_REFILL_RESERVE &&
             (!r->reserve || r->reserve_kind == RH_PT_RESERVE_OPEN),
         "refill", r->reserve ? "reserve_kind" : "reserve"},
        {r->reserve_kind == RH_PT_RESERVE_BLIND && r->refill != RH_PT_REFILL_RESERVE,
         "reserve_kind", "refill"},
        {r->refill == RH_PT_REFILL_WASTE && !one_waste, "refill", "draw_to"},
        {r->passes != 1 && !one_waste, "passes", r->wastes > 1 ? "wastes" : "draw_to"},
        {r->draw > 1 && !one_waste, "draw", r->wastes > 1 ? "wastes" : "draw_to"},
        {r->draw_to == RH_PT_DRAW_FOUNDATION && !chain, "draw_to", "goal"},
        {redeals && (r->draw_to || r->open_stock), "redeal", r->draw_to ? "draw_to" : "open_stock"},
        {redeals && (most_down || !r->dealt[0]), "redeal", most_down ? "down" : "piles"},
        {r->redeals != 0 && !redeals, "redeals", "redeal"},
        {r->redeals == RH_PT_UNLIMITED && r->redeal == RH_PT_REDEAL_SHUFFLE, "redeals", "redeal"},
        {r->sink_kings && most_down, "sink_kings", "down"},
        {r->scoring == RH_PT_SCORING_SPIDER && r->goal != RH_PT_GOAL_RUNS, "scoring", "goal"},
        {(r->scoring == RH_PT_SCORING_STREAKS || r->scoring == RH_PT_SCORING_GOLF) && !chain,
         "scoring", "goal"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(conflicts); i++) {
        if (conflicts[i].holds)
            return rh_fail(error, RH_ERROR_INVALID, _("“%1$s” does not go with this “%2$s”."),
                           conflicts[i].field, conflicts[i].other);
    }
    return TRUE;
}

static gboolean count_stock(RhPtRules *rules, int piles, int starts, GError **error)
{
    int dealt = starts + rules->cells_filled + rules->reserve;

    if (rules->base != RH_PT_BASE_FIXED)
        dealt += rules->base == RH_PT_BASE_DEALT ? 1 : RH_PT_SUITS - 1;
    for (int pile = 0; pile < piles; pile++)
        dealt += rules->dealt[pile];
    if (rules->goal == RH_PT_GOAL_ROWS)
        dealt = rules->card_count;
    rules->stock_size = rules->card_count - dealt;
    if (rules->stock_size < 0)
        return rh_fail(error, RH_ERROR_INVALID,
                       _("“%1$s” makes a deal of %2$d, but the number of cards is %3$d."),
                       rules->has_shape ? "shape" : "piles", dealt, rules->card_count);
    if ((rules->stock_size > 0) != (rules->draw_to != RH_PT_DRAW_NEVER || rules->open_stock))
        return rh_fail(
            error, RH_ERROR_INVALID,
            _("“%1$s” does not fit the number of cards left for the stock, which is %2$d."),
            "draw_to", rules->stock_size);
    return TRUE;
}

static gboolean number_places(RhPtRules *rules, int piles, int foundations, GError **error)
{
    const int counts[RH_PT_ROLES] = {
        [RH_PT_PILE] = piles,
        [RH_PT_CELL] = rules->cells,
        [RH_PT_RESERVE] =
            rules->reserve_kind == RH_PT_RESERVE_OPEN ? rules->reserve : rules->reserve > 0,
        [RH_PT_WASTE] = rules->draw_to == RH_PT_DRAW_WASTE ? rules->wastes : 0,
        [RH_PT_STOCK] = rules->stock_size > 0,
        [RH_PT_FOUNDATION] = foundations,
    };
    int place = 0;

    for (RhPtRole role = RH_PT_PILE; role < RH_PT_ROLES; place += counts[role++]) {
        if (place + counts[role] > RH_PT_MOST_PLACES)
            return rh_fail(error, RH_ERROR_LIMIT,
                           _("“%1$s” makes more places for cards than the limit of %2$d."),
                           rules->has_shape ? "shape" : "piles", RH_PT_MOST_PLACES);
        rules->groups[role] = (RhPtGroup){(guint8)place, (guint8)(place + counts[role])};
        memset(rules->roles + place, (int)role, (gsize)counts[role]);
    }
    rules->place_count = place;
    return TRUE;
}

/* A card is covered by those of the next row that overlap it. */
static void find_covers(RhPtRules *rules, int piles)
{
    for (int pile = 0; pile < piles; pile++) {
        rules->covers[pile] = 0;
        for (int other = pile + 1; rules->has_shape && other < piles; other++) {
            if (rules->shape_row[other] == rules->shape_row[pile] + 1 &&
                ABS(rules->shape_column[other] - rules->shape_column[pile]) <= 1)
                rules->covers[pile] |= G_GUINT64_CONSTANT(1) << other;
        }
    }
}

gboolean rh_pt_rules_settle(RhPtRules *rules, int piles, int starts, GError **error)
{
    make_pack(rules);
    if (rules->goal == RH_PT_GOAL_ROWS) {
        piles = RH_PT_SUITS * rules->ranks;
        memset(rules->dealt, 1, (gsize)piles);
    }
    if (!check_conflicts(rules, piles, starts, error))
        return FALSE;
    if (starts && !starts_fit_pack(rules, starts))
        return rh_fail(error, RH_ERROR_INVALID,
                       _("The foundations of “%s” must take every card of the pack, and no other."),
                       "starts");
    if (rules->even_piles && piles > 1) {
        const int both = rules->dealt[piles - 2] + rules->dealt[piles - 1];

        rules->dealt[piles - 1] = (guint8)(both / 2);
        rules->dealt[piles - 2] = (guint8)(both - both / 2);
    }
    find_covers(rules, piles);
    if (rules->redeal != RH_PT_REDEAL_NONE)
        rules->most_redeals = rules->redeals;
    else
        rules->most_redeals =
            rules->passes == RH_PT_UNLIMITED ? RH_PT_UNLIMITED : rules->passes - 1;
    return count_stock(rules, piles, starts, error) &&
           number_places(rules, piles, make_foundations(rules, starts), error);
}
