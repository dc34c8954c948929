#include "games/patience/state/position.h"

#include <string.h>

int rh_pt_place_of(const RhPtPosition *position, int index)
{
    int place = 0;

    while (position->starts[place + 1] <= index)
        place++;
    return place;
}

int rh_pt_count_empty(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role)
{
    int count = 0;

    RH_PT_EACH (place, rules, role)
        count += rh_pt_size(position, place) == 0;
    return count;
}

int rh_pt_first_empty(const RhPtRules *rules, const RhPtPosition *position, RhPtRole role)
{
    RH_PT_EACH (place, rules, role) {
        if (rh_pt_size(position, place) == 0)
            return place;
    }
    return RH_PT_NOWHERE;
}

guint64 rh_pt_covering(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    guint64 covering = 0;

    if (!rules->has_shape || rh_pt_role(rules, place) != RH_PT_PILE)
        return 0;
    for (guint64 left = rules->covers[place]; left; left &= left - 1) {
        if (rh_pt_size(position, __builtin_ctzll(left)) > 0)
            covering |= left & -left;
    }
    return covering;
}

int rh_pt_foundation_rank(const RhPtRules *rules, const RhPtPosition *position, int place, int size)
{
    const RhPtFoundation *foundation =
        &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
    const int start =
        foundation->start == RH_PT_NO_CARD ? position->base : rh_pt_card_rank(foundation->start);

    /* The usual case is spared the division. */
    if (foundation->step == 1 && start + size <= rules->ranks)
        return start + size;
    return (start - 1 + size * (foundation->step + rules->ranks)) % rules->ranks + 1;
}

int rh_pt_row_in_order(const RhPtRules *rules, const RhPtPosition *position, int row)
{
    const int first = row * rules->ranks;
    const RhPtCard two = rh_pt_top(position, first);
    int length = 0;

    if (two >= RH_PT_DECK || rh_pt_card_rank(two) != 2 ||
        (rules->suited_rows && (int)rh_pt_card_suit(two) != row))
        return 0;
    while (length < rules->ranks - 1 && rh_pt_top(position, first + length) == two + length)
        length++;
    return length;
}

int rh_pt_cards_home(const RhPtRules *rules, const RhPtPosition *position)
{
    int count = rh_pt_total(rules, position, RH_PT_FOUNDATION);

    for (int row = 0; rules->goal == RH_PT_GOAL_ROWS && row < RH_PT_SUITS; row++)
        count += rh_pt_row_in_order(rules, position, row);
    return count;
}

gboolean rh_pt_is_won(const RhPtRules *rules, const RhPtPosition *position)
{
    if (rules->win == RH_PT_WIN_PILES)
        return rh_pt_total(rules, position, RH_PT_PILE) == 0;

    /* Nothing beats an ace. */
    const int left = rules->goal == RH_PT_GOAL_BEATEN ? rules->card_count / rules->ranks : 0;

    return rh_pt_cards_home(rules, position) == rules->card_count - left;
}

gboolean rh_pt_is_known(const RhPtRules *rules, const RhPtPosition *position)
{
    return !memchr(position->cards, RH_PT_UNKNOWN, (gsize)rules->card_count);
}

static guint64 absorb(guint64 hash, const guint8 *bytes, int count)
{
    for (int i = 0; i < count; i += sizeof hash) {
        guint64 word;

        memcpy(&word, bytes + i, sizeof word);
        hash = rh_pt_mix(hash ^ GUINT64_FROM_LE(word));
    }
    return hash;
}

guint64 rh_pt_position_hash(const RhPtRules *rules, const RhPtPosition *position)
{
    const guint64 hash =
        absorb(rh_pt_mix(position->redeals + 1U), position->cards, rules->card_count);

    return absorb(absorb(hash, position->starts + 1, rules->place_count), position->down,
                  rules->place_count);
}

int rh_pt_face_down(const RhPtRules *rules, const RhPtPosition *position, int place, int were)
{
    const int size = rh_pt_size(position, place);

    if (size == 0)
        return 0;
    switch (rh_pt_role(rules, place)) {
    case RH_PT_PILE:
        if (rules->hide_covered)
            return rh_pt_covering(rules, position, place) != 0;
        return MIN(were, size - 1);
    case RH_PT_RESERVE:
        return rules->reserve_kind == RH_PT_RESERVE_BLIND && size > 1 ? size : size - 1;
    case RH_PT_STOCK:
        return size - rules->open_stock;
    default:
        return 0;
    }
}

static gboolean holds_the_pack(const RhPtRules *rules, const RhPtCard *cards)
{
    guint8 found[RH_PT_DECK] = {0};

    for (int i = 0; i < rules->card_count; i++) {
        if (cards[i] > RH_PT_UNKNOWN ||
            (cards[i] < RH_PT_DECK && ++found[cards[i]] > rules->copies[cards[i]]))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_built(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    const RhPtFoundation *foundation =
        &rules->foundations[place - rh_pt_first(rules, RH_PT_FOUNDATION)];
    const RhPtCard *cards = rh_pt_cards(position, place);
    const int size = rh_pt_size(position, place);

    for (int i = 0; i < size; i++) {
        if (rh_pt_card_rank(cards[i]) != rh_pt_foundation_rank(rules, position, place, i) ||
            (rules->goal == RH_PT_GOAL_SUITS && rh_pt_card_suit(cards[i]) != foundation->suit))
            return FALSE;
    }
    return size <= foundation->length && (size > 0 || foundation->start == RH_PT_NO_CARD);
}

static gboolean is_whole_run(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    const RhPtCard *cards = rh_pt_cards(position, place);
    const int size = rh_pt_size(position, place);

    for (int i = 0; i < size; i++) {
        if (cards[i] != rh_pt_card(rules->ranks - i, rh_pt_card_suit(cards[0])))
            return FALSE;
    }
    return size == 0 || size == rules->ranks;
}

static gboolean is_sound(const RhPtRules *rules, const RhPtPosition *position, int place)
{
    const int size = rh_pt_size(position, place);

    if (position->down[place] != rh_pt_face_down(rules, position, place, position->down[place]) ||
        memchr(rh_pt_cards(position, place) + position->down[place], RH_PT_UNKNOWN,
               (gsize)rh_pt_face_up(position, place)))
        return FALSE;
    switch (rh_pt_role(rules, place)) {
    case RH_PT_PILE:
        return size <= 1 || (!rules->has_shape && rules->goal != RH_PT_GOAL_ROWS);
    case RH_PT_CELL:
        return size <= 1;
    case RH_PT_RESERVE:
        return size <= (rules->reserve_kind == RH_PT_RESERVE_OPEN ? 1 : rules->reserve);
    case RH_PT_WASTE:
    case RH_PT_STOCK:
        return TRUE;
    default:
        if (rules->goal == RH_PT_GOAL_RUNS)
            return is_whole_run(rules, position, place);
        return !rh_pt_builds_foundations(rules) || is_built(rules, position, place);
    }
}

static gboolean ids_are_distinct(const RhPtRules *rules, const RhPtPosition *position)
{
    guint8 found[RH_PT_MOST_CARDS] = {0};

    for (int i = 0; i < rules->card_count; i++) {
        if (position->ids[i] >= rules->card_count || found[position->ids[i]]++)
            return FALSE;
    }
    return TRUE;
}

gboolean rh_pt_position_is_valid(const RhPtRules *rules, const RhPtPosition *position)
{
    if (position->starts[0] != 0 || position->starts[rules->place_count] != rules->card_count ||
        position->base < RH_PT_ACE || position->base > rules->ranks ||
        position->redeals > MAX(rules->most_redeals, 0))
        return FALSE;
    for (int place = 0; place < rules->place_count; place++) {
        if (rh_pt_size(position, place) < 0)
            return FALSE;
    }
    for (int place = 0; place < rules->place_count; place++) {
        if (!is_sound(rules, position, place))
            return FALSE;
    }
    return holds_the_pack(rules, position->cards) && ids_are_distinct(rules, position);
}

gboolean rh_pt_position_lay_out(const RhPtRules *rules, RhPtPosition *position,
                                const RhPtDeal *deal)
{
    int total = 0;

    *position = (RhPtPosition){.base = RH_PT_ACE};
    for (int place = 0; place < rules->place_count; place++) {
        total += deal->sizes[place];
        position->starts[place + 1] = (guint8)total;
    }
    if (total != rules->card_count)
        return FALSE;
    memcpy(position->cards, deal->cards, (gsize)total);
    for (int i = 0; i < total; i++)
        position->ids[i] = (guint8)i;
    if (rules->base != RH_PT_BASE_FIXED && rh_pt_builds_foundations(rules)) {
        const int first = position->starts[rh_pt_first(rules, RH_PT_FOUNDATION)];

        if (first == total)
            return FALSE;
        position->base = (guint8)rh_pt_card_rank(position->cards[first]);
    }
    for (int place = 0; place < rules->place_count; place++) {
        const int dealt = rh_pt_role(rules, place) == RH_PT_PILE ? rules->dealt_down[place] : 0;

        position->down[place] = (guint8)rh_pt_face_down(rules, position, place, dealt);
    }
    return rh_pt_position_is_valid(rules, position);
}

/* Takes `count` bytes out at `from`, and puts them back before what was at `to`. */
static void relocate(guint8 *bytes, int from, int count, int to)
{
    guint8 moving[RH_PT_MOST_CARDS];
    const int landing = to > from ? to - count : to;

    /* Nearly every move is of one card, which is not worth a call. */
    moving[0] = bytes[from];
    if (count > 1)
        memcpy(moving, bytes + from, (gsize)count);
    if (to > from)
        memmove(bytes + from, bytes + from + count, (gsize)(landing - from));
    else
        memmove(bytes + to + count, bytes + to, (gsize)(from - to));
    bytes[landing] = moving[0];
    if (count > 1)
        memcpy(bytes + landing, moving, (gsize)count);
}

void rh_pt_position_shift(const RhPtRules *rules, RhPtPosition *position, int from, int count,
                          int to)
{
    const int source = rh_pt_index(position, from, count);

    relocate(position->cards, source, count, position->starts[to + 1]);
    relocate(position->ids, source, count, position->starts[to + 1]);
    for (int place = from + 1; place <= to; place++)
        position->starts[place] -= count;
    for (int place = to + 1; place <= from; place++)
        position->starts[place] += count;

    if (position->down[from])
        position->down[from] = (guint8)rh_pt_face_down(rules, position, from, position->down[from]);
    if (rh_pt_role(rules, to) == RH_PT_STOCK)
        position->down[to] = (guint8)rh_pt_face_down(rules, position, to, 0);
    for (int pile = 0; rules->hide_covered && pile < MIN(from, rh_pt_places(rules, RH_PT_PILE));
         pile++) {
        if (rules->covers[pile] >> from & 1)
            position->down[pile] = (guint8)rh_pt_face_down(rules, position, pile, 1);
    }
}
