#include "games/wizard/knowledge.h"

#include "games/wizard/bots/greedy.h"

/* The cards that were not dealt have a holder of their own. */
enum { HOLDERS = RH_MAX_SEATS + 1, STOCK = RH_MAX_SEATS, CARELESS_TRIES = 3 };

void rh_wz_conceal(RhState *state, int viewer)
{
    RhWzState *view = (RhWzState *)state;
    RhWzRound *round = &view->round;

    view->viewer = (gint8)viewer;
    view->rng = (RhRng){0};
    for (int seat = 0; seat < round->seats; seat++) {
        if (seat == viewer)
            continue;
        round->hands[seat] = 0;
        if (round->bids[seat] != RH_WZ_NO_BID && rh_wz_bids_are_concealed(view->rules, view->phase))
            round->bids[seat] = RH_UNKNOWN;
    }
}

void rh_wz_redact(const RhState *before, int viewer, RhEvent *event)
{
    const RhWzRules *rules = rh_wz_state(before)->rules;
    RhWzEvent *seen = (RhWzEvent *)event;

    if (seen->type == RH_WZ_EVENT_BID && seen->seat != viewer &&
        rh_wz_bids_are_concealed(rules, RH_WZ_PHASE_BID))
        seen->value = RH_UNKNOWN;
    for (int seat = 0; seen->type == RH_WZ_EVENT_BIDS && seat < RH_MAX_SEATS; seat++) {
        if (seat < seen->bid_count && seat != viewer &&
            rh_wz_bids_are_concealed(rules, RH_WZ_PHASE_PLAY))
            seen->bids[seat] = RH_UNKNOWN;
    }
    for (int i = 0; seen->type == RH_WZ_EVENT_DEAL && i < seen->card_count; i++) {
        if (i < viewer * seen->value || i >= (viewer + 1) * seen->value)
            seen->cards[i] = RH_UNKNOWN;
    }
}

typedef struct {
    int room[HOLDERS];
    guint voids[HOLDERS];
    RhWzSet hands[HOLDERS];
    RhWzSet left;
} Dealing;

/* Hall's condition: for every choice of suits, those who may hold one have room for them all. */
static gboolean can_finish(const Dealing *dealing)
{
    for (guint suits = 1; suits < 1U << RH_WZ_SUITS; suits++) {
        int spare = 0;

        for (int holder = 0; holder < HOLDERS; holder++)
            spare += suits & ~dealing->voids[holder] ? dealing->room[holder] : 0;
        for (int suit = 0; suit < RH_WZ_SUITS; suit++)
            spare -= suits >> suit & 1 ? rh_wz_count(dealing->left & rh_wz_suit_set(suit)) : 0;
        if (spare < 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean may_hold(Dealing *dealing, int holder, int card, gboolean careful)
{
    if (dealing->room[holder] == 0 ||
        (card < RH_WZ_WIZARD && dealing->voids[holder] >> card / RH_WZ_RANKS & 1))
        return FALSE;
    dealing->room[holder]--;

    const gboolean fits = !careful || can_finish(dealing);

    dealing->room[holder]++;
    return fits;
}

/* Gives each card to a holder, by the room that each has. A careful deal never fails. */
static gboolean deal(Dealing *dealing, const gint8 *cards, int count, gboolean careful, RhRng *rng)
{
    for (int i = 0; i < count; i++) {
        int upto[HOLDERS], total = 0, holder = 0;

        dealing->left = rh_wz_without(dealing->left, cards[i]);
        for (int each = 0; each < HOLDERS; each++) {
            total += may_hold(dealing, each, cards[i], careful) ? dealing->room[each] : 0;
            upto[each] = total;
        }
        if (total <= 0)
            return FALSE;
        for (const int lot = (int)rh_rng_below(rng, total); holder < STOCK && upto[holder] <= lot;)
            holder++;
        dealing->room[holder]--;
        dealing->hands[holder] = rh_wz_with(dealing->hands[holder], cards[i]);
    }
    return TRUE;
}

static Dealing begin_dealing(const RhWzState *view)
{
    Dealing start = {.left = rh_wz_rest(view->round.seen, 0)};

    for (int seat = 0; seat < view->round.seats; seat++) {
        start.hands[seat] = view->round.hands[seat];
        start.left = rh_wz_rest(rh_wz_rest(start.left, 0), start.hands[seat]);
        start.room[seat] = start.hands[seat] ? 0 : rh_wz_hand_size(view, seat);
        start.room[STOCK] -= start.room[seat];
        start.voids[seat] = view->voids[seat];
    }
    start.room[STOCK] += rh_wz_count(start.left);
    return start;
}

RhWzSet rh_wz_unseen(const RhWzState *view)
{
    return begin_dealing(view).left;
}

gboolean rh_wz_can_be_dealt(const RhWzState *view)
{
    const Dealing dealing = begin_dealing(view);

    return can_finish(&dealing);
}

void rh_wz_guess_hands(const RhWzState *view, RhRng *rng, RhWzRound *round)
{
    const Dealing start = begin_dealing(view);
    Dealing dealing;
    gint8 cards[RH_WZ_CARDS];
    const int count = rh_wz_list(start.left, cards);

    for (int attempt = 0; attempt <= CARELESS_TRIES; attempt++) {
        dealing = start;
        rh_rng_shuffle(rng, cards, count);
        if (deal(&dealing, cards, count, attempt == CARELESS_TRIES, rng))
            break;
    }
    memcpy(round->hands, dealing.hands, sizeof round->hands);
}

void rh_wz_sample(RhState *view, RhRng *rng)
{
    RhWzState *state = (RhWzState *)view;
    RhWzRound *round = &state->round;

    rh_wz_guess_hands(state, rng, round);
    for (int seat = 0; seat < round->seats; seat++) {
        if (round->bids[seat] == RH_UNKNOWN)
            round->bids[seat] =
                (gint8)rh_wz_greedy_bid(round, rh_wz_hand_dealt(state, seat, round->hands[seat]));
    }
    state->rng = rh_rng_seeded(rh_rng_next(rng));
    state->viewer = RH_ALL_SEEING;
}
