/* The model that suits any game: its boards are the engine's positions. It makes safe moves at
 * once, and takes piles and cells in any order as the same where their order means nothing. */
#include "games/patience/solver/best-first.h"
#include "games/patience/solver/cost.h"
#include "games/patience/solver/key.h"
#include "games/patience/solver/searches.h"
#include "games/patience/state/play.h"
#include "games/patience/state/safety.h"

typedef struct {
    RhPtModel model;
    const RhPtRules *rules;
    const RhPtPosition *position;
} Plain;

static void make(Plain *model, RhPtPosition *position, RhPtMove move)
{
    if (model->model.record)
        rh_pt_line_add(model->model.record, move);
    rh_pt_play(model->rules, position, move);
}

static guint64 settle(Plain *model, RhPtPosition *position)
{
    const RhPtRules *rules = model->rules;
    const int end = rh_pt_builds_foundations(rules) ? rh_pt_first(rules, RH_PT_FOUNDATION) : 0;

    for (int place = 0; place < end && !rh_pt_is_won(rules, position); place++) {
        if (rh_pt_is_safe(rules, position, place)) {
            make(model, position,
                 rh_pt_move(place, 1,
                            rh_pt_foundation_for(rules, position, rh_pt_top(position, place))));
            place = -1;
        }
    }
    return rh_pt_is_won(rules, position) ? RH_PT_WON_KEY : rh_pt_position_key(rules, position);
}

static guint64 start(RhPtModel *base, void *board)
{
    *(RhPtPosition *)board = *((Plain *)base)->position;
    return settle((Plain *)base, board);
}

static guint64 play(RhPtModel *base, void *board, RhPtMove move)
{
    make((Plain *)base, board, move);
    return settle((Plain *)base, board);
}

static int lane_of(const Plain *model, const RhPtPosition *position)
{
    const RhPtRules *rules = model->rules;

    if (model->model.lanes == 1 || rules->stock_size == 0)
        return position->redeals;
    return MIN(rh_pt_total(rules, position, RH_PT_STOCK), rules->stock_size) *
           (RH_PT_MOST_LANES - 1) / rules->stock_size;
}

static int list(RhPtModel *base, const void *board, RhPtMove last, RhPtChoice *choices)
{
    const Plain *model = (const Plain *)base;
    const RhPtPosition *position = board;
    RhPtMove moves[RH_PT_MOST_MOVES];
    const int count = rh_pt_list_moves(model->rules, position, moves, RH_PT_MOST_MOVES);
    int listed = 0;

    for (int i = 0; i < count; i++) {
        RhPtPosition after = *position;

        if (rh_pt_is_idle_shift(model->rules, position, moves[i]))
            continue;
        rh_pt_play(model->rules, &after, moves[i]);

        const int cost = rh_pt_position_cost(model->rules, &after, &base->weights);

        choices[listed++] =
            (RhPtChoice){moves[i], (gint16)MIN(cost, G_MAXINT16), (guint8)lane_of(model, &after)};
    }
    return listed;
}

RhVerdict rh_pt_search_plainly(const RhPtRules *rules, const RhPtPosition *position,
                               const RhPtWeights *weights, RhPtEffort *effort, RhPtLine *line)
{
    Plain model = {
        {.board_size = sizeof *position,
         .lanes = 1,
         .choice_nodes = 1,
         .start = start,
         .play = play,
         .list = list},
        rules,
        position,
    };

    if (rules->most_redeals != RH_PT_UNLIMITED)
        model.model.lanes = rules->stock_size > 0 ? RH_PT_MOST_LANES : rules->most_redeals + 1;
    return rh_pt_best_first(&model.model, weights, effort, line);
}
