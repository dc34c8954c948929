#include "games/patience/solver/weights.h"

typedef enum {
    KIND_FREECELL,
    KIND_FEW_CELLS,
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
    [KIND_FREECELL] = {{167, 60, 8, -2, 0, 66, -13, -146, 2, 1, 3, -5, 1, 20, 27, 260, 33, 274, 26, -8, 0, 47, 75, 17, 376, 147, 127, 0, -2, 141, 9, 9}},
    [KIND_FEW_CELLS] = {{76, 66, 7, 1, -23, 15, 2, -60, -10, 12, 1, 11, 0, 8, 21, 149, 4, 8, 16, 1, 0, 35, 62, 6, 117, 46, 74, 0, 21, 100, 39, 15}},
    [KIND_BAKER] = {{14, 11, -1, 3, 17, 10, 4, 6, 5, 7, 7, 1, 3, 16, 8, 78, 6, 53, 21, 13, 3, 36, 34, 6, 11, 30, 12, 1, 25, 7, 6, 60}},
    [KIND_CASTLE] = {{21, 44, 2, 2, 25, 4, 6, 12, 12, 17, 10, -2, 0, 7, 7, 71, 5, 12, 23, 16, 0, 48, 66, 0, 17, 19, 5, 13, 12, 7, 0, 100}},
    [KIND_ALBERT] = {{20,60,1,0,20,10,4,0,12,6,8,4,4,4,4,40,4,40,20,10,4,60,20,8,8,20,8,8,20,8,4,100}},
    [KIND_SPIDER] = {{2, 29, 2, 0, 22, 18, 0, 68, 0, 1, 7, 9, 2, 1, -1, 38, 2, 43, 23, 18, -2, 30, 9, -1, 8, 15, 1, 5, 14, 15, 7, 1000}},
    [KIND_SIMON] = {{13, 35, 2, 1, 19, 42, 7, 59, 1, -1, 0, 1, 0, -1, 3, 39, 0, 30, 18, 12, 4, 61, 21, 6, 6, 24, 10, 8, 21, 14, 1, 100}},
    [KIND_YUKON] = {{10,10,1,0,50,20,4,0,12,0,8,10,4,4,2,40,4,40,30,10,4,60,0,0,8,20,8,8,20,8,20,100}},
    [KIND_SCORPION] = {{10,10,1,0,50,30,4,0,0,0,0,20,0,0,0,40,4,40,30,10,4,60,0,0,8,20,8,8,20,8,20,100}},
    [KIND_THIEVES] = {{16, 57, -2, -2, 46, 4, 0, -1, 17, 4, 11, 7, 1, 2, 4, 50, 3, 61, 49, 12, 11, 48, 15, 7, 10, 25, 5, 5, 29, 10, 2, 1000}},
    [KIND_CANFIELD] = {{26, 9, 4, -4, 49, 10, 4, 1, 21, 7, 2, 1, 2, 6, -1, 68, 19, 120, 68, 28, 21, 55, 1, -4, 21, 2, 2, 0, 7, 3, 7, 100}},
    [KIND_GYPSY] = {{20,30,1,0,40,30,4,0,12,6,8,4,4,4,4,40,4,40,30,10,4,60,20,8,8,20,8,8,20,8,10,300}},
    [KIND_REDEALT] = {{40,0,0,0,20,4,0,0,4,0,12,0,4,4,4,40,4,40,50,10,4,60,0,0,8,20,8,8,20,8,4,1000}},
    [KIND_PLACING] = {{28, 7, -4, 5, 9, -4, 2, -1, 15, 0, 0, 3, 12, 13, 0, 18, 7, 31, 50, 10, 6, 60, -2, 0, 3, 13, 4, 8, 22, 14, 0, 1000}},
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
        return rules->cells == 0                                     ? KIND_ALBERT
               : rules->cells < 4 || rules->space != RH_PT_SPACE_ANY ? KIND_FEW_CELLS
                                                                     : KIND_FREECELL;
    return rules->build == RH_PT_BUILD_SUIT ? KIND_BAKER : KIND_CASTLE;
}

const RhPtWeights *rh_pt_weights_for(const RhPtRules *rules)
{
    return &weights[kind_of(rules)];
}

const RhPtWeights *rh_pt_wary_weights(const RhPtRules *rules)
{
    return kind_of(rules) == KIND_FREECELL ? &weights[KIND_FEW_CELLS] : NULL;
}
