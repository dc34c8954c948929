#include "games/wizard/bots/greedy.h"

#include "engine/language.h"
#include "games/wizard/bots/endgame.h"

enum { WIZARD_WORTH = 95, TRICK = 100 };

static const guint8 side_worth[RH_WZ_RANKS] = {[8] = 1, 5, 15, 33, 55};
static const guint8 plain_worth[RH_WZ_RANKS] = {[7] = 2, 7, 16, 32, 56, 82};
static const guint8 trump_worth[RH_WZ_RANKS] = {25, 28, 32, 36, 41, 46, 52, 58, 64, 71, 77, 83, 88};

/* What the tables give the 52 suit cards in all, with a trump and without. */
enum { WITH_TRUMP = 701 + 3 * 109, WITHOUT_TRUMP = 4 * 195 };

static int unscaled_worth(const RhWzRound *round, int card)
{
    if (round->trump == RH_WZ_NO_SUIT)
        return plain_worth[rh_wz_rank(card)];
    return (rh_wz_suit(card) == round->trump ? trump_worth : side_worth)[rh_wz_rank(card)];
}

/* So that the whole deck is worth as many tricks as it makes. */
static int scale(const RhWzRound *round, int worth)
{
    return worth * (TRICK * RH_WZ_CARDS / round->seats - RH_WZ_COPIES * WIZARD_WORTH) /
           (round->trump == RH_WZ_NO_SUIT ? WITHOUT_TRUMP : WITH_TRUMP);
}

int rh_wz_card_worth(const RhWzRound *round, int card)
{
    if (card >= RH_WZ_WIZARD)
        return card == RH_WZ_WIZARD ? WIZARD_WORTH : 0;
    return scale(round, unscaled_worth(round, card));
}

int rh_wz_hand_worth(const RhWzRound *round, RhWzSet hand)
{
    int worth = 0;

    for (RhWzSet left = hand & RH_WZ_SUITED; left;)
        worth += unscaled_worth(round, rh_wz_pop(&left));
    return scale(round, worth) + WIZARD_WORTH * rh_wz_copies(hand, RH_WZ_WIZARD);
}

int rh_wz_greedy_trump(RhWzSet hand)
{
    int best = 0;
    RhWzSet longest = 0;

    for (int suit = 0; suit < RH_WZ_SUITS; suit++) {
        const RhWzSet ranks = (hand & rh_wz_suit_set(suit)) >> RH_WZ_RANKS * suit;
        const RhWzSet standing = (RhWzSet)rh_wz_count(ranks) << RH_WZ_RANKS | ranks;

        if (standing > longest) {
            longest = standing;
            best = suit;
        }
    }
    return best;
}

int rh_wz_greedy_bid(const RhWzRound *round, RhWzSet hand)
{
    const int bid = (rh_wz_hand_worth(round, hand) + TRICK / 2) / TRICK;

    return MIN(bid, round->number);
}

/* From 0 for a jester to 27 for a wizard. */
static int power(const RhWzRound *round, int card)
{
    if (card >= RH_WZ_WIZARD)
        return card == RH_WZ_WIZARD ? 2 * RH_WZ_RANKS + 1 : 0;
    return 1 + rh_wz_rank(card) + (rh_wz_suit(card) == round->trump ? RH_WZ_RANKS : 0);
}

static int appeal(const RhWzRound *round, int card, gboolean wanting)
{
    const gboolean last = round->count == round->seats - 1, wins = rh_wz_takes_over(round, card);
    const int strength = power(round, card);

    if (wanting && wins)
        return 100 + (last || card == RH_WZ_WIZARD ? -strength : strength);
    /* A jester is worth more later than a low card is. */
    if (wanting)
        return card == RH_WZ_JESTER ? -RH_WZ_RANKS / 2 : -strength;
    if (!wins)
        return 100 + strength;
    return last ? strength : -strength;
}

int rh_wz_greedy_card(const RhWzRound *round)
{
    const int seat = rh_wz_next_to_play(round);
    const gboolean wanting = round->taken[seat] < round->bids[seat];
    int best = 0, most = G_MININT;

    for (RhWzSet left = rh_wz_playable(round, round->hands[seat]); left;) {
        const int card = rh_wz_pop(&left), liking = appeal(round, card, wanting);

        if (liking > most) {
            most = liking;
            best = card;
        }
    }
    return best;
}

static int bid_cb(const RhWzRound *round, const void *data)
{
    return rh_wz_greedy_bid(round, round->hands[rh_wz_next_to_bid(round)]);
}

static int card_cb(const RhWzRound *round, const void *data)
{
    return rh_wz_greedy_card(round);
}

const RhWzPolicy rh_wz_greedy_policy = {bid_cb, card_cb};

void rh_wz_play_out(RhWzRound *round, const RhAction *first, const RhWzPolicy *policy)
{
    if (first && first->verb == RH_WZ_DO_TRUMP)
        round->trump = (gint8)first->arg[0];
    else if (first && first->verb == RH_WZ_DO_PLAY)
        rh_wz_put_down(round, first->arg[0]);
    for (int seat; (seat = rh_wz_next_to_bid(round)) != RH_NO_SEAT; first = NULL)
        round->bids[seat] =
            (gint8)(first && first->verb == RH_WZ_DO_BID ? first->arg[0]
                                                         : policy->bid(round, policy->data));
    while (round->tricks < round->number) {
        if (round->count == round->seats)
            rh_wz_collect(round);
        else
            rh_wz_put_down(round, policy->card(round, policy->data));
    }
}

static RhAction choose(const RhWzState *view)
{
    const RhWzRound *round = &view->round;
    const RhWzSet hand = round->hands[rh_wz_to_act((const RhState *)view)];
    int bid = rh_wz_greedy_bid(round, hand);

    if (view->phase == RH_WZ_PHASE_PLAY)
        return rh_wz_endgame_amend(view, rh_wz_action(RH_WZ_DO_PLAY, rh_wz_greedy_card(round)));
    if (view->phase == RH_WZ_PHASE_TRUMP)
        return rh_wz_action(RH_WZ_DO_TRUMP, rh_wz_greedy_trump(hand));
    if (bid == rh_wz_banned_bid(view))
        bid += bid == 0 || (bid < round->number && rh_wz_hand_worth(round, hand) > TRICK * bid)
                   ? 1
                   : -1;
    return rh_wz_action(RH_WZ_DO_BID, bid);
}

static void plan(const RhState *view, RhSearch *search, RhActions *actions)
{
    rh_actions_add(actions, choose(rh_wz_state(view)));
}

const RhBot rh_wz_greedy_bot = {.name = "greedy", .label = N_("Casual"), .plan = plan};
