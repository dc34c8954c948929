#include "games/patience/solver/key.h"

#include "games/patience/state/moves.h"

guint64 rh_pt_position_key(const RhPtRules *rules, const RhPtPosition *position)
{
    const gboolean piles_alike = rh_pt_piles_are_alike(rules, position);
    guint64 key = rh_pt_mix(position->redeals + 1U);

    if (rules->goal == RH_PT_GOAL_ROWS)
        return rh_pt_position_hash(rules, position) | 1;
    for (int place = 0; place < rules->place_count; place++) {
        const RhPtRole role = rh_pt_role(rules, place);
        const gboolean alike = role == RH_PT_CELL || (role == RH_PT_PILE && piles_alike);
        const int size = rh_pt_size(position, place);
        guint64 own = (guint64)((alike ? rh_pt_first(rules, role) : place) + 1) << 16 |
                      (guint64)position->down[place] << 8 | (guint64)size;

        own = rh_pt_mix(own);
        /* Nothing depends on what lies under the top of a foundation. */
        if (role != RH_PT_FOUNDATION || rules->take_back)
            for (int i = 0; i < size; i++)
                own = rh_pt_mix(own + rh_pt_cards(position, place)[i]);
        else if (rules->goal == RH_PT_GOAL_CHAIN && size > 0)
            own = rh_pt_mix(own + (guint64)rh_pt_card_rank(rh_pt_top(position, place)));
        key += own;
    }
    return key | 1;
}
