#include "games/station-master/state/blank.h"

#include "games/station-master/state/edit.h"

static void blank_office(const RhSmRules *rules, RhSmOffice *office)
{
    for (int square = 0; square < RH_SM_SQUARES; square++) {
        if (rules->layout[square])
            rh_sm_lay(office, square, rules->layout[square]);
    }
    office->outbound = rules->tiers[0].box;
    office->moves = rules->moves;
    office->laborers = rules->laborers;
    office->operations = rules->operations;
}

void rh_sm_list_deck(const RhSmRules *rules, gint8 *cards)
{
    for (int card = 0; card < rules->card_count; card++) {
        memset(cards, card, rules->cards[card].copies);
        cards += rules->cards[card].copies;
    }
}

void rh_sm_blank(const RhSmRules *rules, RhSmState *state)
{
    gint8 listed[RH_SM_MAX_DECK] = {0};

    state->rules = rules;
    state->seat = RH_NO_SEAT;
    state->viewer = RH_ALL_SEEING;
    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        state->yard[type] = rules->yard_per_seat[type] * rules->seats;
    for (int seat = 0; seat < rules->seats; seat++)
        blank_office(rules, &state->offices[seat]);
    rh_sm_list_deck(rules, listed);
    for (int i = rules->deck_size - 1; i >= 0; i--) {
        state->cards.deck[state->cards.deck_count++] = listed[i];
        state->cards.shuffled[listed[i]]++;
    }
    memset(state->cards.face_up, RH_SM_NO_CARD, sizeof state->cards.face_up);
}
