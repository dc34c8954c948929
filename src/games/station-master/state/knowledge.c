#include "games/station-master/state/knowledge.h"

#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/events.h"

void rh_sm_conceal(RhSmState *state, int viewer)
{
    if (viewer == RH_ALL_SEEING)
        return;
    state->viewer = viewer;
    state->rng = (RhRng){0};
    memset(state->cards.deck, RH_UNKNOWN, state->cards.deck_count);
    for (int seat = 0; seat < state->rules->seats; seat++) {
        RhSmOffice *office = &state->offices[seat];

        if (seat == viewer)
            continue;
        memset(office->hand.cards, RH_UNKNOWN, office->hand.count);
        memcpy(office->hand.cards, office->hand.shown, office->hand.shown_count);
        memset(office->drawn, 0, sizeof office->drawn);
    }
}

void rh_sm_redact(int viewer, RhSmEvent *event)
{
    if (event->type == RH_SM_EV_DEALT && event->seat != viewer)
        memset(event->cards, RH_UNKNOWN, MIN(event->card_count, sizeof event->cards));
    if (event->type == RH_SM_EV_TOOK && event->seat != viewer && event->place == RH_SM_FROM_DECK)
        event->card = RH_UNKNOWN;
}

static void strike_off(guint8 *copies, const gint8 *cards, int count)
{
    for (int i = 0; i < count; i++) {
        if (cards[i] != RH_UNKNOWN && copies[cards[i]] > 0)
            copies[cards[i]]--;
    }
}

void rh_sm_unseen_cards(const RhSmState *view, guint8 copies[RH_SM_MAX_CARDS])
{
    const RhSmRules *rules = view->rules;

    memset(copies, 0, RH_SM_MAX_CARDS);
    for (int card = 0; card < rules->card_count; card++)
        copies[card] = MAX(rules->cards[card].copies - view->cards.played[card], 0);
    strike_off(copies, view->cards.discards, view->cards.discard_count);
    strike_off(copies, view->cards.face_up, rules->face_up_cards);
    for (int seat = 0; seat < rules->seats; seat++)
        strike_off(copies, view->offices[seat].hand.cards, view->offices[seat].hand.count);
}

static gboolean come_to_light(const RhSmState *view, const gint8 *cards, int count, gboolean shown)
{
    guint8 unseen[RH_SM_MAX_CARDS];

    rh_sm_unseen_cards(view, unseen);
    for (int i = 0; i < count; i++) {
        if (shown ? !rh_sm_is_card(view->rules, cards[i]) || unseen[cards[i]]-- == 0
                  : cards[i] != RH_UNKNOWN)
            return FALSE;
    }
    return TRUE;
}

static gboolean can_leave_hand(const RhSmState *view, int card)
{
    const RhSmHand *hand = &view->offices[MAX(view->seat, 0)].hand;

    return memchr(hand->cards, card, hand->count) || come_to_light(view, &(gint8){card}, 1, TRUE);
}

gboolean rh_sm_shows_its_cards(const RhSmState *view, const RhSmEvent *event)
{
    const gboolean own = event->seat == view->viewer;

    switch (event->type) {
    case RH_SM_EV_DEALT:
        return come_to_light(view, event->cards, MIN(event->card_count, RH_SM_MAX_DECK), own);
    case RH_SM_EV_TURNED_UP:
        return come_to_light(view, &event->card, 1, TRUE);
    case RH_SM_EV_TOOK:
        return event->place != RH_SM_FROM_DECK || come_to_light(view, &event->card, 1, own);
    default:
        return !rh_sm_within(event->type, RH_SM_EV_LAID, RH_SM_EV_DISCARDED) ||
               can_leave_hand(view, event->card);
    }
}

typedef struct {
    int count;
    gint8 cards[RH_SM_MAX_DECK];
} Pile;

static void add_copies(Pile *pile, int card, int copies)
{
    memset(pile->cards + pile->count, card, copies);
    pile->count += copies;
}

/* After a reshuffle the deck holds only former discards, so some unseen cards must be in hands. */
static void sort_unseen(const RhSmState *view, Pile *anywhere, Pile *in_hands)
{
    guint8 unseen[RH_SM_MAX_CARDS];

    rh_sm_unseen_cards(view, unseen);
    for (int card = 0; card < view->rules->card_count; card++) {
        int most = view->cards.shuffled[card];

        for (int seat = 0; seat < view->rules->seats; seat++)
            most -= view->offices[seat].drawn[card];
        most = CLAMP(most, 0, unseen[card]);
        add_copies(anywhere, card, most);
        add_copies(in_hands, card, unseen[card] - most);
    }
}

static int take_from(Pile *first, Pile *second)
{
    Pile *pile = first->count > 0 ? first : second;

    return pile->count > 0 ? pile->cards[--pile->count] : 0;
}

void rh_sm_sample(RhSmState *view, RhRng *rng)
{
    Pile anywhere = {0};
    Pile in_hands = {0};

    sort_unseen(view, &anywhere, &in_hands);
    rh_rng_shuffle(rng, anywhere.cards, anywhere.count);
    for (int i = 0; i < view->cards.deck_count; i++)
        view->cards.deck[i] = take_from(&anywhere, &in_hands);
    while (anywhere.count > 0)
        add_copies(&in_hands, anywhere.cards[--anywhere.count], 1);
    rh_rng_shuffle(rng, in_hands.cards, in_hands.count);
    for (int seat = 0; seat < view->rules->seats; seat++) {
        RhSmHand *hand = &view->offices[seat].hand;

        while (rh_sm_hand_remove(hand, RH_UNKNOWN))
            rh_sm_hand_add(hand, take_from(&in_hands, &anywhere), FALSE);
    }

    const guint64 high = rh_rng_next(rng);

    view->rng = rh_rng_seeded(high << 32 | rh_rng_next(rng));
    view->viewer = RH_ALL_SEEING;
}
