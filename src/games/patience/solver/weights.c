#include "games/patience/solver/weights.h"

typedef enum {
    KIND_FREECELL,
    KIND_BAKER,
    KIND_CASTLE,
    KIND_ALBERT,
    KIND_SPIDER,
    KIND_SIMON,
    KIND_YUKON,
    KIND_SCORPION,
    KIND_THIEVES,
    KIND_CANFIELD,
    KIND_GYPSY,
    KIND_REDEALT,
    KIND_PLACING,
    KIND_ROWS,
    KINDS,
} Kind;

/* In the order of RhPtWeight. */
/* clang-format off */
static const RhPtWeights weights[KINDS] = {
    [KIND_FREECELL] = {{20,20,1,0,20,10,4,0,12,6,8,4,4,4,4,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,30}},
    [KIND_BAKER] = {{20,20,1,0,20,10,4,0,12,6,8,4,4,4,4,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,60}},
    [KIND_CASTLE] = {{20,60,1,0,20,10,4,0,12,6,8,4,4,4,4,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,100}},
    [KIND_ALBERT] = {{20,60,1,0,20,10,4,0,12,6,8,4,4,4,4,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,100}},
    [KIND_SPIDER] = {{8,40,1,0,30,40,8,20,0,0,0,4,0,0,0,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,1000}},
    [KIND_SIMON] = {{8,40,1,0,30,40,8,20,0,0,0,4,0,0,0,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,100}},
    [KIND_YUKON] = {{10,10,1,0,50,20,4,0,12,0,8,10,4,4,2,40,4,40,30,10,4,60,0,0,8,20,8,8,20,8,20,100}},
    [KIND_SCORPION] = {{10,10,1,0,50,30,4,0,0,0,0,20,0,0,0,40,4,40,30,10,4,60,0,0,8,20,8,8,20,8,20,100}},
    [KIND_THIEVES] = {{20,50,1,0,40,10,4,0,12,6,8,4,4,4,4,40,4,40,30,10,12,60,20,8,8,20,8,8,20,8,4,1000}},
    [KIND_CANFIELD] = {{20,10,1,0,60,10,4,0,12,6,8,4,4,4,4,40,4,80,30,10,4,60,0,0,8,20,8,8,20,8,10,100}},
    [KIND_GYPSY] = {{20,30,1,0,40,30,4,0,12,6,8,4,4,4,4,40,4,40,30,10,4,60,20,8,8,20,8,8,20,8,10,300}},
    [KIND_REDEALT] = {{40,0,0,0,20,4,0,0,4,0,12,0,4,4,4,40,4,40,50,10,4,60,0,0,8,20,8,8,20,8,4,1000}},
    [KIND_PLACING] = {{20,10,0,0,20,0,0,0,20,10,0,0,8,8,4,40,4,40,50,10,4,60,0,0,8,20,8,8,20,8,4,1000}},
    [KIND_ROWS] = {{30,0,0,0,0,10,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,60,20,0,2,0,0,0,0,0,0,1000}},
};
/* clang-format on */

static Kind kind_of(const RhPtRules *rules)
{
    if (rules->goal == RH_PT_GOAL_ROWS)
        return KIND_ROWS;
    if (rules->redeal != RH_PT_REDEAL_NONE)
        return KIND_REDEALT;
    if (rules->goal != RH_PT_GOAL_SUITS && rules->goal != RH_PT_GOAL_RUNS)
        return KIND_PLACING;
    if (rules->lift == RH_PT_LIFT_ANY)
        return rules->goal == RH_PT_GOAL_RUNS ? KIND_SCORPION : KIND_YUKON;
    if (rules->goal == RH_PT_GOAL_RUNS)
        return rules->stock_size > 0 ? KIND_SPIDER : KIND_SIMON;
    if (rules->draw_to == RH_PT_DRAW_PILES)
        return KIND_GYPSY;
    if (rules->draw_to == RH_PT_DRAW_WASTE)
        return rules->build == RH_PT_BUILD_ALTERNATE || rules->reserve ? KIND_CANFIELD
                                                                       : KIND_THIEVES;
    if (rules->build == RH_PT_BUILD_ALTERNATE)
        return rules->cells > 0 ? KIND_FREECELL : KIND_ALBERT;
    return rules->build == RH_PT_BUILD_SUIT ? KIND_BAKER : KIND_CASTLE;
}

const RhPtWeights *rh_pt_weights_for(const RhPtRules *rules)
{
    return &weights[kind_of(rules)];
}
