/* The model of games that build in columns: setting it up. */
#include "games/patience/solver/best-first.h"
#include "games/patience/solver/column-board.h"
#include "games/patience/solver/searches.h"

#include <string.h>

enum { FIRST_LINKS = 768, NO_HEIGHT = 15 };

typedef RhPtColumnBoard Board;

gboolean rh_pt_is_column_game(const RhPtRules *rules)
{
    const gboolean open_reserve = rules->reserve > 0 && rules->reserve_kind == RH_PT_RESERVE_OPEN;
    const gboolean waste = rules->draw_to == RH_PT_DRAW_WASTE;

    if (rules->goal == RH_PT_GOAL_SUITS ? !rh_pt_has_plain_foundations(rules)
                                        : rules->goal != RH_PT_GOAL_RUNS)
        return FALSE;
    return rh_pt_builds_runs(rules) && rules->lift != RH_PT_LIFT_NONE &&
           rules->win == RH_PT_WIN_ALL && rules->redeal == RH_PT_REDEAL_NONE &&
           rules->refill != RH_PT_REFILL_WASTE && !rules->open_stock &&
           !(rules->has_twins && (rules->cells > 0 || open_reserve)) &&
           !(open_reserve && rules->stock_size > 0) &&
           (!waste || (rules->wastes == 1 && rules->draw_over_spaces));
}

static guint8 code_of(const RhPtColumns *model, RhPtCard card)
{
    const int height = rh_pt_height(model->rules, model->position, card);

    return (guint8)((16 * (int)rh_pt_card_suit(card) + height) & (RH_PT_CODES - 1));
}

static guint32 copy_pile(RhPtColumns *model, int pile)
{
    guint32 top = 0;

    for (int i = 0; i < rh_pt_size(model->position, pile); i++) {
        top = rh_pt_column_add_link(model, top,
                                    code_of(model, rh_pt_cards(model->position, pile)[i]));
        if (i == 0 || i > model->position->down[pile])
            continue;

        /* On a face-down card. If that turns up and the same card comes back, it is another pile.
         */
        RhPtLink *link = &model->links[top];

        link->key = rh_pt_mix(~link->key);
        link->cost += model->model.weights.of[RH_PT_W_HIDDEN];
        link->lifts = link->suited = 1;
    }
    return top;
}

static void set_bit(const RhPtColumns *model, Board *board, int bit)
{
    board->words[model->piles + bit / 32] |= 1U << bit % 32;
}

static guint64 start(RhPtModel *base, void *data)
{
    RhPtColumns *model = (RhPtColumns *)base;
    const RhPtRules *rules = model->rules;
    const RhPtPosition *position = model->position;
    Board *board = memset(data, 0, base->board_size);

    /* What an earlier try took is given back. */
    model->link_room = FIRST_LINKS;
    model->links = g_renew(RhPtLink, model->links, FIRST_LINKS);
    model->links[0] = (RhPtLink){.code = RH_PT_NO_CODE, .lowest = NO_HEIGHT};
    base->parts = 1;
    for (int pile = 0; pile < model->piles; pile++)
        board->words[pile] = copy_pile(model, pile);
    for (int place = model->piles; place < rules->groups[RH_PT_RESERVE].end; place++) {
        const gboolean cell = rh_pt_role(rules, place) == RH_PT_CELL;
        const int size = rh_pt_size(position, place);

        model->held[place] =
            (guint8)(size ? code_of(model, rh_pt_top(position, place)) : RH_PT_NO_CODE);
        board->free_cells += cell && size == 0;
        if (!cell && rules->reserve_kind != RH_PT_RESERVE_OPEN)
            board->stacked = (guint8)size;
        else if (size > 0)
            board->loose |= RH_PT_BIT(model->held[place]);
        if (!cell && rules->reserve_kind == RH_PT_RESERVE_OPEN && size > 0)
            set_bit(model, board, model->held[place]);
    }
    for (int slot = 0; model->has_talon && slot < model->talon_size; slot++)
        set_bit(model, board, slot);
    for (int i = 0; i < model->foundations; i++)
        board->heights[i] = (guint8)rh_pt_size(position, rh_pt_first(rules, RH_PT_FOUNDATION) + i);
    board->left = (guint8)(rules->card_count - rh_pt_total(rules, position, RH_PT_FOUNDATION));
    board->drawn = (guint8)rh_pt_total(rules, position, RH_PT_WASTE);
    board->redeals = position->redeals;
    rh_pt_column_find_wanted(model, board);
    return rh_pt_column_settle(model, board);
}

static void tabulate_building(RhPtColumns *model)
{
    const RhPtRules *rules = model->rules;
    const guint64 every_rank = RH_PT_BIT(rules->ranks) - 1;
    const guint64 top_rank = RH_PT_BIT(rules->ranks) >> 1;
    const guint64 reds = RH_PT_BIT(16 * RH_PT_DIAMONDS) | RH_PT_BIT(16 * RH_PT_HEARTS);

    for (int suit = 0; suit < RH_PT_SUITS; suit++) {
        guint64 suits = rules->build == RH_PT_BUILD_SUIT ? RH_PT_BIT(16 * suit) : RH_PT_EVERY_SUIT;

        if (rules->build == RH_PT_BUILD_ALTERNATE)
            suits = rh_pt_suit_is_red(suit) ? RH_PT_EVERY_SUIT ^ reds : reds;
        for (int height = 0; height < rules->ranks; height++) {
            const guint64 own = RH_PT_BIT(height);
            const guint64 below =
                (own >> 1 | (rules->wrap ? own << (rules->ranks - 1) : 0)) & every_rank;
            const guint64 above =
                (own << 1 | (rules->wrap ? own >> (rules->ranks - 1) : 0)) & every_rank;

            model->takes[16 * suit + height] = suits * (below | (rules->build_up ? above : 0));
            model->parents[16 * suit + height] = suits * (above | (rules->build_up ? below : 0));
        }
    }
    if (rules->space != RH_PT_SPACE_NEVER)
        model->takes[RH_PT_NO_CODE] =
            RH_PT_EVERY_SUIT * (rules->space == RH_PT_SPACE_ANY ? every_rank : top_rank);
}

static void copy_talon_and_stack(RhPtColumns *model)
{
    const RhPtRules *rules = model->rules;
    const RhPtPosition *position = model->position;
    const int waste = rh_pt_total(rules, position, RH_PT_WASTE);
    const RhPtCard *talon = rh_pt_cards(position, rh_pt_first(rules, RH_PT_WASTE));
    const RhPtCard *reserve = rh_pt_cards(position, rh_pt_first(rules, RH_PT_RESERVE));

    model->talon_size = waste + rh_pt_total(rules, position, RH_PT_STOCK);
    for (int i = 0; i < model->talon_size; i++)
        model->talon[i] =
            code_of(model, talon[i < waste ? i : model->talon_size - 1 - (i - waste)]);
    for (int i = 0; i < MIN(rh_pt_total(rules, position, RH_PT_RESERVE), RH_PT_MOST_CARDS); i++)
        model->stack[i] = code_of(model, reserve[i]);
}

RhVerdict rh_pt_search_columns(const RhPtRules *rules, const RhPtPosition *position,
                               const RhPtWeights *weights, RhPtEffort *effort, RhPtLine *line)
{
    RhPtColumns model = {
        .model = {.lanes = 1,
                  .wary = rh_pt_wary_weights(rules),
                  .start = start,
                  .play = rh_pt_column_play,
                  .part_size = sizeof(RhPtLink),
                  .list = rh_pt_column_choices},
        .rules = rules,
        .position = position,
        .piles = rh_pt_places(rules, RH_PT_PILE),
        .foundations = rules->goal == RH_PT_GOAL_SUITS ? rh_pt_places(rules, RH_PT_FOUNDATION) : 0,
        .has_talon = rules->draw_to == RH_PT_DRAW_WASTE,
        .has_supermoves = rh_pt_has_supermoves(rules),
        .splits_runs_freely = rules->lift != RH_PT_LIFT_RUN || rules->goal != RH_PT_GOAL_SUITS ||
                              rules->cells > 0 || rules->build_up || rules->wrap ||
                              rules->pile_limit,
    };

    model.model.can_blur =
        rules->goal == RH_PT_GOAL_SUITS && rules->build != RH_PT_BUILD_SUIT && !model.has_talon;
    model.has_safe_moves = rh_pt_safe_lags(rules, model.lags);
    tabulate_building(&model);
    copy_talon_and_stack(&model);

    const int bits = model.has_talon ? model.talon_size : rules->reserve > 0 ? RH_PT_CODES : 0;

    model.model.board_size =
        sizeof(Board) + sizeof(guint64) * (gsize)((model.piles + (bits + 31) / 32 + 1) / 2);
    if (model.has_talon && rules->most_redeals != RH_PT_UNLIMITED)
        model.model.lanes = RH_PT_MOST_LANES;
    else if (!model.has_talon)
        model.model.lanes =
            MIN(1 + (model.talon_size + model.piles - 1) / model.piles, RH_PT_MOST_LANES);

    const RhVerdict verdict = rh_pt_best_first(&model.model, weights, effort, line);

    g_free(model.links);
    return verdict;
}
