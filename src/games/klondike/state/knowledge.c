#include "games/klondike/state/knowledge.h"

#include "games/klondike/state/events.h"

/* Where the state holds a card that the player has not seen. Such a card has never moved. */
typedef struct {
    RhKlCard *on_table;
    RhKlCard *in_deal;
} Secret;

static guint list_secrets(RhKlState *state, Secret secrets[RH_KL_CARDS])
{
    RhKlPosition *position = &state->position;
    guint count = 0;

    for (int pile = 0; pile < RH_KL_PILES; pile++) {
        for (int row = 0; row < position->piles[pile].down; row++)
            secrets[count++] = (Secret){&position->piles[pile].cards[row],
                                        &state->deal[rh_kl_deal_index(pile, row)]};
    }
    for (int i = state->talon_seen; i < position->talon_count; i++)
        secrets[count++] =
            (Secret){&position->talon[i], &state->deal[rh_kl_unseen_deal_index(position, i)]};
    return count;
}

void rh_kl_conceal(RhState *state, int viewer)
{
    Secret secrets[RH_KL_CARDS];
    const guint count = list_secrets((RhKlState *)state, secrets);

    for (guint i = 0; i < count; i++)
        *secrets[i].on_table = *secrets[i].in_deal = RH_KL_UNKNOWN;
    ((RhKlState *)state)->concealed = TRUE;
}

guint64 rh_kl_unseen_cards(const RhKlState *state)
{
    RhKlState view = *state;
    guint64 unseen = rh_kl_card_bit(RH_KL_CARDS) - 1;

    rh_kl_conceal((RhState *)&view, 0);
    for (int i = 0; i < RH_KL_CARDS; i++)
        unseen &= ~rh_kl_card_bit(view.deal[i]);
    return unseen;
}

void rh_kl_redact(const RhState *before, int viewer, RhEvent *event)
{
    RhKlEvent *deal = (RhKlEvent *)event;
    const RhKlEvent whole = *deal;

    if (deal->type != RH_KL_EVENT_DEAL)
        return;
    memset(deal->cards, RH_UNKNOWN, sizeof deal->cards);
    for (int pile = 0; pile < RH_KL_PILES; pile++)
        deal->cards[rh_kl_deal_index(pile, pile)] = whole.cards[rh_kl_deal_index(pile, pile)];
}

void rh_kl_sample(RhState *view, RhRng *rng)
{
    RhKlState *state = (RhKlState *)view;
    Secret secrets[RH_KL_CARDS];
    const guint secret_count = list_secrets(state, secrets);
    RhKlCard unseen[RH_KL_CARDS];
    guint count = 0;

    for (int card = 0; card < RH_KL_CARDS; card++) {
        if (!memchr(state->deal, card, RH_KL_CARDS))
            unseen[count++] = card;
    }
    rh_rng_shuffle(rng, unseen, count);
    for (guint i = 0; i < secret_count && count > 0; i++) {
        if (*secrets[i].on_table == RH_KL_UNKNOWN)
            *secrets[i].on_table = *secrets[i].in_deal = unseen[--count];
    }
    state->concealed = FALSE;
}

RhKlPosition rh_kl_guess_cards(const RhKlState *state, RhRng *rng)
{
    RhKlState guess = *state;

    rh_kl_conceal((RhState *)&guess, 0);
    rh_kl_sample((RhState *)&guess, rng);
    return guess.position;
}
