#include "games/patience/state/moves.h"

gboolean rh_pt_fits(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card,
                    RhPtCard under)
{
    if (!rh_pt_builds_runs(rules))
        return rules->build == RH_PT_BUILD_ANY_CARD;

    const int drop = rh_pt_height(rules, position, under) - rh_pt_height(rules, position, card);
    const int round = rules->wrap ? rules->ranks - 1 : -1;

    if (drop != 1 && drop != -round && !(rules->build_up && (drop == -1 || drop == round)))
        return FALSE;
    if (rules->build == RH_PT_BUILD_SUIT)
        return rh_pt_card_suit(card) == rh_pt_card_suit(under);
    return rules->build == RH_PT_BUILD_ANY_SUIT ||
           rh_pt_card_is_red(card) != rh_pt_card_is_red(under);
}

gboolean rh_pt_chain_takes(const RhPtRules *rules, RhPtCard top, RhPtCard card)
{
    const int apart = ABS(rh_pt_card_rank(top) - rh_pt_card_rank(card));

    if (top == RH_PT_NO_CARD)
        return TRUE;
    if (rules->kings == RH_PT_KINGS_BLOCK && rh_pt_card_rank(top) == rules->ranks)
        return FALSE;
    return apart == 1 || (rules->kings == RH_PT_KINGS_WRAP && apart == rules->ranks - 1);
}

static gboolean foundation_takes(const RhPtRules *rules, const RhPtPosition *position, int place,
                                 RhPtCard card)
{
    const RhPtFoundation *foundation =
        &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
    const int size = rh_pt_size(position, place);

    if (rules->goal == RH_PT_GOAL_CHAIN)
        return rh_pt_chain_takes(rules, rh_pt_top(position, place), card);
    if (rules->goal == RH_PT_GOAL_SUITS ? rh_pt_card_suit(card) != foundation->suit
                                        : rules->goal != RH_PT_GOAL_RANKS)
        return FALSE;
    return size < foundation->length &&
           rh_pt_card_rank(card) == rh_pt_foundation_rank(rules, position, place, size);
}

static gboolean gap_takes(const RhPtRules *rules, const RhPtPosition *position, int gap,
                          RhPtCard card)
{
    if (gap % rules->ranks > 0)
        return card == rh_pt_top(position, gap - 1) + 1;
    return rh_pt_card_rank(card) == 2 &&
           (!rules->suited_rows || (int)rh_pt_card_suit(card) == gap / rules->ranks);
}

gboolean rh_pt_takes(const RhPtRules *rules, const RhPtPosition *position, int place, RhPtCard card)
{
    const RhPtRole role = rh_pt_role(rules, place);
    const RhPtCard top = rh_pt_top(position, place);

    if (role == RH_PT_FOUNDATION)
        return foundation_takes(rules, position, place, card);
    if (role != RH_PT_PILE)
        return role == RH_PT_CELL && top == RH_PT_NO_CARD;
    if (top != RH_PT_NO_CARD)
        return rh_pt_fits(rules, position, card, top);
    if (rules->goal == RH_PT_GOAL_ROWS)
        return gap_takes(rules, position, place, card);
    return rules->space == RH_PT_SPACE_ANY ||
           (rules->space == RH_PT_SPACE_KING &&
            rh_pt_height(rules, position, card) == rules->ranks - 1);
}

int rh_pt_foundation_for(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card)
{
    const RhPtSuit suit = rh_pt_card_suit(card);
    const int own = rh_pt_first(rules, RH_PT_FOUNDATION) + (int)suit;

    if (rules->has_suit_foundations && card < RH_PT_DECK)
        return foundation_takes(rules, position, own, card) ? own : RH_PT_NOWHERE;
    RH_PT_EACH (place, rules, RH_PT_FOUNDATION) {
        if (foundation_takes(rules, position, place, card))
            return place;
    }
    return RH_PT_NOWHERE;
}

int rh_pt_run_length(const RhPtRules *rules, const RhPtPosition *position, int pile)
{
    const int up = rh_pt_face_up(position, pile);
    int length = MIN(up, 1);

    for (; length < up; length++) {
        const RhPtCard *card = &position->cards[rh_pt_index(position, pile, length)];

        if (!rh_pt_fits(rules, position, card[0], card[-1]) ||
            (rules->lift == RH_PT_LIFT_SUIT_RUN &&
             rh_pt_card_suit(card[0]) != rh_pt_card_suit(card[-1])))
            break;
    }
    return length;
}

static RhPtFault group_fault(const RhPtRules *rules, const RhPtPosition *position, int pile,
                             int count)
{
    if (rules->lift == RH_PT_LIFT_ANY)
        return RH_PT_ALLOWED;
    if (!rh_pt_builds_runs(rules) || rules->lift == RH_PT_LIFT_NONE)
        return RH_PT_FAULT_COVERED;
    if (rules->lift == RH_PT_LIFT_ONE && !rh_pt_has_supermoves(rules))
        return RH_PT_FAULT_ONE_AT_A_TIME;
    if (count > rh_pt_run_length(rules, position, pile))
        return RH_PT_FAULT_NOT_A_RUN;
    if ((rules->lift == RH_PT_LIFT_PILE || rules->lift == RH_PT_LIFT_TOP_OR_PILE) &&
        count < rh_pt_size(position, pile))
        return RH_PT_FAULT_PART_OF_PILE;
    return RH_PT_ALLOWED;
}

RhPtFault rh_pt_lift_fault(const RhPtRules *rules, const RhPtPosition *position, int place,
                           int count)
{
    const RhPtRole role = rh_pt_role(rules, place);

    if (count < 1 || count > rh_pt_size(position, place))
        return RH_PT_FAULT_MALFORMED;
    if (count > rh_pt_face_up(position, place))
        return RH_PT_FAULT_FACE_DOWN;
    if (role == RH_PT_FOUNDATION) {
        const RhPtFoundation *foundation =
            &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
        const gboolean dealt =
            foundation->start != RH_PT_NO_CARD || rules->base != RH_PT_BASE_FIXED;

        if (!rules->take_back || (dealt && rh_pt_size(position, place) == 1))
            return RH_PT_FAULT_STAYS_HOME;
    }
    if (count > 1)
        return role == RH_PT_PILE ? group_fault(rules, position, place, count)
                                  : RH_PT_FAULT_COVERED;
    return rh_pt_covering(rules, position, place) ? RH_PT_FAULT_COVERED : RH_PT_ALLOWED;
}

int rh_pt_carry_limit(const RhPtRules *rules, const RhPtPosition *position, gboolean to_space)
{
    const int spaces = rules->space == RH_PT_SPACE_ANY
                           ? rh_pt_count_empty(rules, position, RH_PT_PILE) - (to_space != FALSE)
                           : 0;

    return (rh_pt_count_empty(rules, position, RH_PT_CELL) + 1) << CLAMP(spaces, 0, 8);
}

static RhPtFault pile_fault(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    const gboolean from_pile = rh_pt_role(rules, move.from) == RH_PT_PILE;
    const int size = rh_pt_size(position, move.to);

    if (from_pile && rules->lift == RH_PT_LIFT_NONE)
        return RH_PT_FAULT_STAYS_IN_PILE;
    if (!rh_pt_takes(rules, position, move.to, rh_pt_move_card(position, move))) {
        if (size == 0)
            return RH_PT_FAULT_SPACE;
        return rules->build == RH_PT_BUILD_NONE ? RH_PT_FAULT_TAKES_NOTHING : RH_PT_FAULT_NO_FIT;
    }
    if (from_pile && rules->lift == RH_PT_LIFT_PILE && move.count < rh_pt_size(position, move.from))
        return RH_PT_FAULT_PART_OF_PILE;
    if (rules->pile_limit && size + move.count > rules->pile_limit)
        return RH_PT_FAULT_FULL;
    if (move.count > 1 && rules->lift == RH_PT_LIFT_ONE &&
        move.count > rh_pt_carry_limit(rules, position, size == 0))
        return RH_PT_FAULT_TOO_MANY;
    return RH_PT_ALLOWED;
}

/* For cards that can be lifted. */
static RhPtFault drop_fault(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    const RhPtRole role = rh_pt_role(rules, move.to);

    if (move.from == move.to || (role != RH_PT_PILE && role == rh_pt_role(rules, move.from)))
        return RH_PT_FAULT_SAME_PLACE;
    if (role == RH_PT_PILE)
        return pile_fault(rules, position, move);
    if (role == RH_PT_CELL
            ? rh_pt_role(rules, move.from) == RH_PT_FOUNDATION
            : role != RH_PT_FOUNDATION || rules->goal == RH_PT_GOAL_RUNS || rh_pt_removes(rules))
        return RH_PT_FAULT_TAKES_NOTHING;
    if (move.count > 1)
        return RH_PT_FAULT_COVERED;
    if (rh_pt_takes(rules, position, move.to, rh_pt_move_card(position, move)))
        return RH_PT_ALLOWED;
    return role == RH_PT_CELL ? RH_PT_FAULT_FULL : RH_PT_FAULT_NO_FIT;
}

static gboolean is_beaten(const RhPtRules *rules, const RhPtPosition *position, RhPtCard card)
{
    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        const RhPtCard top = rh_pt_top(position, pile);

        if (top < RH_PT_DECK && rh_pt_card_suit(top) == rh_pt_card_suit(card) &&
            rh_pt_card_rank(card) != RH_PT_ACE && (top > card || rh_pt_card_rank(top) == RH_PT_ACE))
            return TRUE;
    }
    return FALSE;
}

static RhPtFault removal_fault(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    const gboolean pair = move.to != RH_PT_NOWHERE;

    if (!rh_pt_removes(rules) || (pair && rules->goal == RH_PT_GOAL_BEATEN))
        return RH_PT_FAULT_NO_SUCH_VERB;
    if (move.count || move.from >= MIN(move.to, rules->place_count) ||
        (pair && move.to >= rules->place_count))
        return RH_PT_FAULT_MALFORMED;

    RhPtFault fault = rh_pt_lift_fault(rules, position, move.from, 1);

    if (fault == RH_PT_FAULT_COVERED && pair && rules->pair_with_cover &&
        rh_pt_covering(rules, position, move.from) == G_GUINT64_CONSTANT(1) << move.to)
        fault = RH_PT_ALLOWED;
    if (!fault && pair)
        fault = rh_pt_lift_fault(rules, position, move.to, 1);
    if (fault)
        return fault;

    const RhPtCard card = rh_pt_top(position, move.from);

    if (rules->goal == RH_PT_GOAL_BEATEN)
        return is_beaten(rules, position, card) ? RH_PT_ALLOWED : RH_PT_FAULT_UNBEATEN;
    return rh_pt_card_rank(card) + (pair ? rh_pt_card_rank(rh_pt_top(position, move.to)) : 0) ==
                   rules->sum
               ? RH_PT_ALLOWED
               : RH_PT_FAULT_WRONG_SUM;
}

static RhPtFault draw_fault(const RhPtRules *rules, const RhPtPosition *position)
{
    if (rules->draw_to == RH_PT_DRAW_NEVER)
        return RH_PT_FAULT_NO_SUCH_VERB;
    if (rh_pt_total(rules, position, RH_PT_STOCK) == 0)
        return RH_PT_FAULT_STOCK_EMPTY;
    /* With too few cards to fill the spaces, the rule could never be met. */
    if (!rules->draw_over_spaces && rh_pt_count_empty(rules, position, RH_PT_PILE) > 0 &&
        rh_pt_total(rules, position, RH_PT_PILE) >= rh_pt_places(rules, RH_PT_PILE))
        return RH_PT_FAULT_OVER_SPACE;
    return RH_PT_ALLOWED;
}

static gboolean redeal_changes(const RhPtRules *rules, const RhPtPosition *position)
{
    if (rules->redeal == RH_PT_REDEAL_NONE)
        return rh_pt_total(rules, position, RH_PT_WASTE) > 0;

    const int total = rh_pt_total(rules, position, RH_PT_PILE);

    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        if (rules->redeal == RH_PT_REDEAL_ROTATE && rh_pt_size(position, pile) > 1)
            return TRUE;
        if (rules->redeal == RH_PT_REDEAL_IN_ORDER &&
            position->starts[pile] != MIN(pile * rules->dealt[0], total))
            return TRUE;
    }
    return rules->redeal == RH_PT_REDEAL_SHUFFLE && total > 0;
}

static RhPtFault redeal_fault(const RhPtRules *rules, const RhPtPosition *position)
{
    if (rules->most_redeals == 0)
        return RH_PT_FAULT_NO_SUCH_VERB;
    if (position->redeals == rules->most_redeals)
        return RH_PT_FAULT_NO_REDEALS;
    if (rh_pt_total(rules, position, RH_PT_STOCK) > 0)
        return RH_PT_FAULT_STOCK_LEFT;
    return redeal_changes(rules, position) ? RH_PT_ALLOWED : RH_PT_FAULT_NO_CHANGE;
}

RhPtFault rh_pt_fault(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    if (move.verb == RH_PT_REMOVE)
        return removal_fault(rules, position, move);
    if (move.verb == RH_PT_MOVE && move.from < rules->place_count && move.to < rules->place_count) {
        const RhPtFault fault = rh_pt_lift_fault(rules, position, move.from, move.count);

        return fault ? fault : drop_fault(rules, position, move);
    }
    if (rh_pt_move_equal(move, (RhPtMove){RH_PT_DRAW}))
        return draw_fault(rules, position);
    if (rh_pt_move_equal(move, (RhPtMove){RH_PT_REDEAL}))
        return redeal_fault(rules, position);
    return RH_PT_FAULT_MALFORMED;
}

typedef struct {
    const RhPtRules *rules;
    const RhPtPosition *position;
    RhPtMove *moves;
    int count;
    int most;
} List;

static void add(List *list, RhPtMove move, RhPtFault fault)
{
    if (!fault && list->count < list->most)
        list->moves[list->count++] = move;
}

static void try_drop(List *list, int from, int count, int to)
{
    const RhPtMove move = rh_pt_move(from, count, to);

    add(list, move, drop_fault(list->rules, list->position, move));
}

/* Whether an earlier foundation wants the same cards from here on. */
static gboolean has_earlier_double(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    const int first = rh_pt_first(rules, RH_PT_FOUNDATION);
    const RhPtFoundation *own = &rules->foundations[place - first];
    const int size = rh_pt_size(position, place);

    for (int other = first; other < place; other++) {
        const RhPtFoundation *its = &rules->foundations[other - first];

        if (its->step == own->step && its->length == own->length && its->start == own->start &&
            rh_pt_size(position, other) == size &&
            (rules->goal != RH_PT_GOAL_SUITS || its->suit == own->suit))
            return TRUE;
    }
    return FALSE;
}

static void list_from(List *list, int from, int cell)
{
    const RhPtRules *rules = list->rules;
    const RhPtPosition *position = list->position;

    if (rh_pt_lift_fault(rules, position, from, 1))
        return;
    RH_PT_EACH (to, rules, RH_PT_FOUNDATION) {
        if (foundation_takes(rules, position, to, rh_pt_top(position, from)) &&
            !has_earlier_double(rules, position, to))
            try_drop(list, from, 1, to);
    }

    int longest = 1;

    if (rh_pt_role(rules, from) == RH_PT_PILE)
        longest = rules->lift == RH_PT_LIFT_ANY ? rh_pt_face_up(position, from)
                                                : rh_pt_run_length(rules, position, from);
    for (int count = 1; count <= longest && list->count < list->most; count++) {
        const RhPtCard card = position->cards[rh_pt_index(position, from, count)];

        if (count > 1 && group_fault(rules, position, from, count))
            continue;
        RH_PT_EACH (to, rules, RH_PT_PILE) {
            if (rh_pt_takes(rules, position, to, card))
                try_drop(list, from, count, to);
        }
    }
    if (cell != RH_PT_NOWHERE)
        try_drop(list, from, 1, cell);
}

static void list_removals(List *list, int from)
{
    const RhPtRules *rules = list->rules;
    const RhPtPosition *position = list->position;
    const RhPtMove alone = rh_pt_removal(from, RH_PT_NOWHERE);

    if (rh_pt_face_up(position, from) == 0)
        return;
    add(list, alone, removal_fault(rules, position, alone));

    const int wanted = rules->sum - rh_pt_card_rank(rh_pt_top(position, from));

    for (int other = from + 1; other < rh_pt_first(rules, RH_PT_FOUNDATION); other++) {
        if (rh_pt_face_up(position, other) && rh_pt_card_rank(rh_pt_top(position, other)) == wanted)
            add(list, rh_pt_removal(from, other),
                removal_fault(rules, position, rh_pt_removal(from, other)));
    }
}

int rh_pt_list_moves(const RhPtRules *rules, const RhPtPosition *position, RhPtMove *moves,
                     int most)
{
    List list = {rules, position, moves, 0, most};
    const int cell = rh_pt_first_empty(rules, position, RH_PT_CELL);

    for (int from = 0; from < rules->place_count && list.count < most; from++) {
        if (rh_pt_removes(rules))
            list_removals(&list, from);
        list_from(&list, from, cell);
    }
    add(&list, (RhPtMove){RH_PT_DRAW}, draw_fault(rules, position));
    add(&list, (RhPtMove){RH_PT_REDEAL}, redeal_fault(rules, position));
    return list.count;
}

gboolean rh_pt_has_move(const RhPtRules *rules, const RhPtPosition *position)
{
    RhPtMove move;

    /* The commonest answers are also the quickest. */
    if (!rules->has_shape && rh_pt_total(rules, position, RH_PT_CELL) < rules->cells &&
        rh_pt_total(rules, position, RH_PT_PILE) > 0)
        return TRUE;
    return !draw_fault(rules, position) || rh_pt_list_moves(rules, position, &move, 1) > 0;
}

gboolean rh_pt_piles_are_alike(const RhPtRules *rules, const RhPtPosition *position)
{
    if (rules->goal == RH_PT_GOAL_ROWS || rules->has_shape)
        return FALSE;
    if (rules->redeal == RH_PT_REDEAL_IN_ORDER)
        return position->redeals == rules->most_redeals;
    return rules->draw_to != RH_PT_DRAW_PILES || rh_pt_total(rules, position, RH_PT_STOCK) == 0;
}

gboolean rh_pt_is_idle_shift(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move)
{
    return move.verb == RH_PT_MOVE && rh_pt_role(rules, move.from) == RH_PT_PILE &&
           rh_pt_role(rules, move.to) == RH_PT_PILE && rh_pt_size(position, move.to) == 0 &&
           move.count == rh_pt_size(position, move.from) && rh_pt_piles_are_alike(rules, position);
}
