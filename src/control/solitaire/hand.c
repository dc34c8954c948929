#include "control/solitaire/hand.h"

static const RhSolIntent nothing = {RH_SOL_INTENT_NONE};

static RhSolRole role_of(const RhSolTurn *turn, int place)
{
    return turn->table.places[place].role;
}

static RhSolMove move_of(const RhSolTurn *turn, int card, int to)
{
    return (RhSolMove){turn->table.cards[card].place, rh_sol_count_from(&turn->table, card), to};
}

static RhSolIntent attempt(const RhSolTurn *turn, RhSolMove move)
{
    return (RhSolIntent){rh_sol_allows(turn, move) ? RH_SOL_INTENT_PLAY : RH_SOL_INTENT_REFUSE,
                         move};
}

gboolean rh_sol_hand_can_reach(const RhSolTable *table, int place)
{
    const RhSolPlace *own = &table->places[place];

    if (own->role == RH_SOL_PILE || own->role == RH_SOL_CELL || own->role == RH_SOL_FOUNDATION)
        return !rh_sol_is_gone(table, place);
    return table->form.pairs && own->size > own->down;
}

RhSolMove rh_sol_hand_aim(const RhSolTurn *turn, int card, int place)
{
    const RhSolRole role = role_of(turn, place);
    const RhSolMove move = move_of(turn, card, place);

    if ((role != RH_SOL_CELL && role != RH_SOL_FOUNDATION) || rh_sol_allows(turn, move))
        return move;
    for (int other = turn->table.starts[role]; other < turn->table.starts[role + 1]; other++) {
        if (rh_sol_allows(turn, move_of(turn, card, other)))
            return move_of(turn, card, other);
    }
    return move;
}

guint64 rh_sol_hand_landings(const RhSolTurn *turn, int card)
{
    guint64 landings = 0;

    for (int place = 0; place < turn->table.place_count; place++) {
        if (rh_sol_allows(turn, move_of(turn, card, place)))
            landings |= rh_sol_bit(place);
    }
    return landings;
}

/* The free cells are one choice between them. */
static int count_choices(const RhSolTurn *turn, int card)
{
    const guint64 landings = rh_sol_hand_landings(turn, card);
    int count = 0, cells = 0;

    for (int place = 0; place < turn->table.place_count; place++) {
        if (landings & rh_sol_bit(place))
            count += role_of(turn, place) != RH_SOL_CELL || cells++ == 0;
    }
    return count;
}

static RhSolMove best_move(const RhSolTurn *turn, int card)
{
    RhSolMove move = move_of(turn, card, RH_SOL_NOWHERE);

    move.to = turn->referee->best_place(turn->view, move.from, move.count);
    return move;
}

/* With nowhere to go, the refusal that says most: a limit, or why the card cannot leave. */
static RhSolIntent play_best(const RhSolTurn *turn, int card)
{
    const RhSolTable *table = &turn->table;
    const RhSolMove best = best_move(turn, card);

    if (best.to != RH_SOL_NOWHERE)
        return (RhSolIntent){RH_SOL_INTENT_PLAY, best};
    for (int pile = 0; pile < rh_sol_places(table, RH_SOL_PILE); pile++) {
        if (turn->referee->judge(turn->view, move_of(turn, card, pile), NULL) == RH_SOL_TOO_MANY)
            return attempt(turn, move_of(turn, card, pile));
    }
    if (rh_sol_clears(&table->form))
        return attempt(turn, move_of(turn, card, table->starts[RH_SOL_FOUNDATION]));
    return (RhSolIntent){RH_SOL_INTENT_BALK, best};
}

static RhSolIntent pick(const RhSolTurn *turn, int card)
{
    return (RhSolIntent){RH_SOL_INTENT_PICK, best_move(turn, card)};
}

/* The move of whichever held card fits the place, or else the one whose refusal says most. */
static RhSolMove fit(const RhSolTurn *turn, int held, int place)
{
    const int end = held + rh_sol_count_from(&turn->table, held);
    RhSolMove refused = move_of(turn, held, place);

    for (int card = held; card < end; card++) {
        const RhSolMove move = rh_sol_hand_aim(turn, card, place);
        const RhSolRuling ruling = turn->referee->judge(turn->view, move, NULL);

        if (ruling == RH_SOL_ALLOWED)
            return move;
        if (ruling == RH_SOL_TOO_MANY || (card == end - 1 && role_of(turn, place) != RH_SOL_PILE))
            refused = move;
    }
    return refused;
}

/* Whether a card goes off the table at a touch, however the player likes to move others. */
static gboolean goes_at_once(const RhSolTurn *turn, int card)
{
    const RhSolForm *form = &turn->table.form;
    const int to = best_move(turn, card).to;

    if (to == RH_SOL_NOWHERE)
        return form->foundations == RH_SOL_CHAIN;
    return role_of(turn, to) == RH_SOL_FOUNDATION &&
           (rh_sol_clears(form) || (form->placing_is_final && count_choices(turn, card) == 1));
}

static RhSolIntent touch_card(const RhSolTurn *turn, int card, RhSolTouch touch)
{
    const RhSolForm *form = &turn->table.form;
    const int place = turn->table.cards[card].place;

    if (!turn->table.cards[card].lifts)
        return role_of(turn, place) == RH_SOL_FOUNDATION
                   ? nothing
                   : attempt(turn, move_of(turn, card, place));

    const int choices = count_choices(turn, card);
    const int best = best_move(turn, card).to;
    const gboolean goes_up = best != RH_SOL_NOWHERE && role_of(turn, best) == RH_SOL_FOUNDATION;

    if (touch == RH_SOL_TOUCH_KEY && choices > (best != RH_SOL_NOWHERE))
        return pick(turn, card);
    if (goes_at_once(turn, card))
        return play_best(turn, card);
    /* One stray click never takes a card back, or puts it where it must stay. */
    if (touch == RH_SOL_TOUCH_PICK || form->pairs ||
        (form->placing_is_final && !goes_up && choices) ||
        (role_of(turn, place) == RH_SOL_FOUNDATION && choices > 0))
        return pick(turn, card);
    return play_best(turn, card);
}

/* A gap draws to itself the card that fits it. */
static RhSolIntent fill_gap(const RhSolTurn *turn, int gap)
{
    for (int card = turn->table.card_count - 1; card >= 0; card--) {
        if (rh_sol_allows(turn, move_of(turn, card, gap)))
            return turn->table.places[gap].emblem.has_suit ? attempt(turn, move_of(turn, card, gap))
                                                           : pick(turn, card);
    }
    return attempt(turn, move_of(turn, 0, gap));
}

RhSolIntent rh_sol_hand_touch(const RhSolTurn *turn, int held, RhSolSpriteKind kind, int value,
                              RhSolTouch touch)
{
    const RhSolTable *table = &turn->table;

    if (kind == RH_SOL_SPRITE_NONE)
        return nothing;
    if (kind == RH_SOL_SPRITE_DRAW)
        return attempt(turn, (RhSolMove){0});

    const int card = kind == RH_SOL_SPRITE_CARD ? value : RH_SOL_NO_CARD;
    const int place = card == RH_SOL_NO_CARD ? value : table->cards[card].place;
    const gboolean playable = card != RH_SOL_NO_CARD && table->cards[card].lifts;

    if (playable && card == held)
        return touch == RH_SOL_TOUCH_SECOND && role_of(turn, place) != RH_SOL_FOUNDATION
                   ? play_best(turn, card)
                   : nothing;
    if (touch == RH_SOL_TOUCH_SECOND)
        return nothing;
    if (held != RH_SOL_NO_CARD && place != table->cards[held].place &&
        rh_sol_hand_can_reach(table, place) && !(playable && role_of(turn, place) == RH_SOL_CELL)) {
        const RhSolIntent intent = attempt(turn, fit(turn, held, place));
        const gboolean picks_anew =
            playable && (table->form.pairs ? goes_at_once(turn, card) : touch == RH_SOL_TOUCH_PICK);

        if (intent.kind == RH_SOL_INTENT_PLAY || !picks_anew)
            return intent;
    }
    if (card != RH_SOL_NO_CARD)
        return touch_card(turn, card, touch);
    return table->form.style == RH_SOL_GRID && table->places[place].size == 0
               ? fill_gap(turn, place)
               : nothing;
}

/* A pile's top card goes up if it can; otherwise as much of its run moves as has somewhere to go.
 */
static RhSolIntent play_best_of(const RhSolTurn *turn, int held)
{
    const int top = held + rh_sol_count_from(&turn->table, held) - 1;
    const RhSolMove up = best_move(turn, top);

    if (up.to != RH_SOL_NOWHERE && role_of(turn, up.to) == RH_SOL_FOUNDATION)
        return play_best(turn, top);
    for (int card = held; card <= top; card++) {
        if (turn->table.cards[card].lifts && best_move(turn, card).to != RH_SOL_NOWHERE)
            return play_best(turn, card);
    }
    return play_best(turn, held);
}

/* The lowest card of a place that can be picked up, or RH_SOL_NO_CARD. */
static int lowest_loose(const RhSolTable *table, int place)
{
    for (int card = table->places[place].first; card < rh_sol_index(table, place, 0); card++) {
        if (table->cards[card].lifts)
            return card;
    }
    return RH_SOL_NO_CARD;
}

RhSolIntent rh_sol_hand_name(const RhSolTurn *turn, int held, int place)
{
    const int card = lowest_loose(&turn->table, place);

    if (held != RH_SOL_NO_CARD && place == turn->table.cards[held].place)
        return role_of(turn, place) == RH_SOL_FOUNDATION ? nothing : play_best_of(turn, held);
    if (held != RH_SOL_NO_CARD && rh_sol_hand_can_reach(&turn->table, place))
        return attempt(turn, fit(turn, held, place));
    if (card == RH_SOL_NO_CARD)
        return nothing;
    return goes_at_once(turn, card) ? play_best(turn, card) : pick(turn, card);
}

RhSolIntent rh_sol_hand_name_role(const RhSolTurn *turn, int held, RhSolRole role)
{
    const RhSolTable *table = &turn->table;
    const int first = table->starts[role], count = rh_sol_places(table, role);
    const int from = held == RH_SOL_NO_CARD ? RH_SOL_NOWHERE : table->cards[held].place;
    const gboolean within = held != RH_SOL_NO_CARD && role_of(turn, from) == role;

    if (count > 0 && held != RH_SOL_NO_CARD && !within && rh_sol_hand_can_reach(table, first))
        return rh_sol_hand_name(turn, held, first);
    for (int i = 0; i < count; i++) {
        const int place = first + (within ? from - first + 1 + i : i) % count;
        const int card = lowest_loose(table, place);

        if (card != RH_SOL_NO_CARD)
            return place == from || count == 1 ? rh_sol_hand_name(turn, held, place)
                                               : pick(turn, card);
    }
    return nothing;
}
