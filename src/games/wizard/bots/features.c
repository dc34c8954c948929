/* Any change here needs a new version of the checkpoint. */
#include "games/wizard/bots/features.h"

#include "games/wizard/bots/greedy.h"

#include <math.h>

static float share(RhWzSet cards, float unit)
{
    return (float)rh_wz_count(cards) / unit;
}

static float limit(float value, float most)
{
    return CLAMP(value, -most, most);
}

/* The cards of every suit from one rank to another, counted from 0 for the two. */
static RhWzSet ranks(int from, int to)
{
    const RhWzSet clubs = RH_WZ_BIT(to + 1) - RH_WZ_BIT(from);

    return clubs | clubs << RH_WZ_RANKS | clubs << 2 * RH_WZ_RANKS | clubs << 3 * RH_WZ_RANKS;
}

RhWzFeatures rh_wz_bid_features(const RhWzRound *round, int bid)
{
    const RhWzSet hand = round->hands[rh_wz_next_to_bid(round)],
                  trumps = rh_wz_suit_set(round->trump);
    const float size = round->number, fair = size / (float)round->seats;
    const float gap = (float)bid - (float)rh_wz_hand_worth(round, hand) / 100;
    float surplus = 0, before = 0, short_suits = 0;

    for (int seat = 0; seat < round->seats; seat++) {
        surplus += round->bids[seat] >= 0 ? (float)round->bids[seat] - fair : 0;
        before += (float)(round->bids[seat] != RH_WZ_NO_BID);
    }
    for (int suit = 0; suit < RH_WZ_SUITS; suit++)
        short_suits +=
            (float)(suit != round->trump && rh_wz_count(hand & rh_wz_suit_set(suit)) < 2);
    return (RhWzFeatures){{
        gap,
        fabsf(gap),
        gap * gap / 3,
        (float)bid / 4,
        (float)(bid == 0),
        (float)(bid == 1),
        (float)bid / size,
        size / 10,
        1 / size,
        4.0F / (float)round->seats,
        (float)(trumps == 0),
        before / (float)round->seats,
        (float)(before == 0),
        limit(surplus / 2, 2),
        limit(surplus / 2, 2) * gap,
        share(hand & rh_wz_slots(RH_WZ_WIZARD), 2),
        share(hand & rh_wz_slots(RH_WZ_JESTER), 2),
        share(hand & trumps & ranks(9, 12), 2),
        share(hand & trumps & ranks(5, 8), 2),
        share(hand & trumps & ranks(0, 4), 2),
        share(hand & ~trumps & ranks(12, 12), 2),
        share(hand & ~trumps & ranks(11, 11), 2),
        share(hand & ~trumps & ranks(7, 10), 4),
        share(hand & ~trumps & ranks(0, 3), 4),
        short_suits / 3,
        gap / size,
        gap * size / 10,
    }};
}

/* Roughly how likely a card is to be still winning when the trick ends. */
static float chance_to_hold(const RhWzRound *round, RhWzSet hand, int card)
{
    const RhWzSet unseen = RH_WZ_SUITED & ~(hand | round->seen);
    const int behind = round->seats - 1 - round->count, suit = rh_wz_suit(card);
    const float size = (float)rh_wz_count(hand);

    if (!rh_wz_takes_over(round, card))
        return 0;
    if (card >= RH_WZ_WIZARD || behind == 0)
        return (float)(card != RH_WZ_JESTER || behind == 0);

    const float higher = share(unseen & rh_wz_suit_set(suit) & ~(RH_WZ_BIT(card) - 1), 1);
    const float ruffs =
        suit == round->trump ? 0 : share(unseen & rh_wz_suit_set(round->trump), size + 1);
    const float wizards = (float)(RH_WZ_COPIES - rh_wz_copies(hand, RH_WZ_WIZARD) -
                                  rh_wz_copies(round->seen, RH_WZ_WIZARD));
    const float threats =
        (higher + ruffs + wizards / 2) * (float)behind * size / (share(unseen, 1) + 4);

    return 1 / (1 + threats + threats * threats / 2);
}

RhWzFeatures rh_wz_card_features(const RhWzRound *round, int card)
{
    const int seat = rh_wz_next_to_play(round), need = round->bids[seat] - round->taken[seat];
    const RhWzSet hand = round->hands[seat], kept = rh_wz_without(hand, card),
                  trumps = rh_wz_suit_set(round->trump);
    const RhWzSet same_suit = kept & rh_wz_suit_set(rh_wz_suit(card));
    const float size = share(hand, 1), hold = chance_to_hold(round, hand, card);
    const float worth = (float)rh_wz_card_worth(round, card) / 100, sign = need > 0 ? 1 : -1;
    const float gap = limit((float)need - hold - (float)rh_wz_hand_worth(round, kept) / 100, 3);
    const float rank = card < RH_WZ_WIZARD ? (float)(rh_wz_rank(card) + 1) / RH_WZ_RANKS : 0;
    const gboolean wins = rh_wz_takes_over(round, card);
    float demand = -size, hungry_behind = 0;

    for (int place = 0; place < round->seats; place++) {
        const int other = rh_wz_left_of(round, round->leader, place);
        const int wanted = MAX(round->bids[other] - round->taken[other], 0);

        demand += round->bids[other] >= 0 ? (float)wanted : size / (float)round->seats;
        hungry_behind += (float)(place > round->count && wanted > 0);
    }
    return (RhWzFeatures){{
        limit((float)need / 3, 2),
        (float)(need == 0),
        (float)(need < 0),
        (float)(need == 1),
        limit((float)need / size, 1),
        size / 10,
        1 / size,
        (float)(round->count == 0),
        (float)(round->count == round->seats - 1),
        (float)(card == RH_WZ_WIZARD),
        (float)(card == RH_WZ_JESTER),
        share(trumps & RH_WZ_BIT(card), 1),
        rank,
        rank * sign,
        (float)wins,
        (float)wins * sign,
        hold,
        hold * sign,
        gap,
        fabsf(gap),
        worth,
        worth * sign,
        share(same_suit, 4),
        (float)(card < RH_WZ_WIZARD && !same_suit),
        share(same_suit & (RH_WZ_BIT(card) - 1), 3),
        share(kept & rh_wz_slots(RH_WZ_JESTER), 2),
        share(kept & rh_wz_slots(RH_WZ_WIZARD), 2),
        share(kept & trumps, 4),
        limit(demand / 2, 2),
        hungry_behind / 2,
        (float)(round->seats - 1 - round->count) / 3,
        (float)(need - rh_wz_copies(kept, RH_WZ_WIZARD) <= 0),
    }};
}
