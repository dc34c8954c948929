/* The set-up, the Draw turn, the Freight Agent, and what each seat knows of the cards. */
#include "fixture.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/wording/names.h"

#define DRAWING "; phase draw"

static const RhSmFacility *facility_on(const Table *table, const char *square)
{
    return &table->state.offices[0].squares[rh_sm_square_read(square)].facility;
}

static void discard_deck(Table *table, int kept)
{
    RhSmCards *cards = &table->state.cards;

    while (cards->deck_count > kept) {
        cards->discards[cards->discard_count++] = cards->deck[0];
        rh_sm_deck_remove(cards, cards->deck[0]);
    }
}

static void test_track_and_turnouts(void)
{
    g_autoptr(Table) table =
        table_new(NULL, TOWN "hand track; hand turnout; cars E3 b; train 8 C3 E" DRAWING);

    assert_legal(table, "play track A4 W-E");
    assert_legal(table, "play track G4 W-NE");
    assert_refused(table, "play track A4 W-NE", "WRONG_SITE");
    assert_refused(table, "play track D2 W-E", "WRONG_SITE");
    assert_refused(table, "play track A4 W-E+NE", "WRONG_SHAPE");
    assert_legal(table, "play turnout D2 W-E+NE");
    assert_legal(table, "play turnout C4 W-E+NE");
    assert_refused(table, "play turnout C4 W-E+SE", "WRONG_SITE");
    assert_refused(table, "play turnout A3 W-E+NE", "WRONG_SITE");
    assert_refused(table, "play turnout E3 W-E+NE", "WRONG_SITE");
    assert_refused(table, "play turnout C3 W-E+NE", "WRONG_SITE");
    assert_refused(table, "play turnout B4 W-E+NE", "WRONG_SITE");
    assert_refused(table, "play upgrade", "NOT_IN_HAND");
}

static void test_facilities_and_modifiers(void)
{
    g_autoptr(Table) table =
        table_new(NULL, TOWN "hand cannery; hand warehouse; hand upgrade; hand gang" DRAWING);

    assert_refused(table, "play cannery E3", "WRONG_SITE");
    assert_refused(table, "play cannery C2", "WRONG_SITE");
    assert_refused(table, "play warehouse D2", "WRONG_SITE");
    table_play(table, "play cannery D2; play warehouse D2; play upgrade");
    g_assert_cmpint(facility_on(table, "D2")->box, ==, 4);
    g_assert_cmpint(facility_on(table, "D2")->loads, ==, 2);
    g_assert_cmpint(table->state.offices[0].outbound, ==, 1);
    assert_refused(table, "play gang", "NO_PLAYS_LEFT");
}

static void test_timetable_wraps(void)
{
    g_autoptr(Table) table = table_new(NULL, "hand train-5; book 8 12; book 7 1" DRAWING);

    for (guint64 seed = 0;; seed++) {
        RhRng rng = table->state.rng = rh_rng_seeded(seed);

        if (rh_rng_below(&rng, RH_SM_DIE) + 1 == 12)
            break;
    }
    table_play(table, "play train-5");
    g_assert_cmpint(table_last(table, RH_SM_EV_SCHEDULED)->stage, ==, 2);
}

static void test_extra_yields_to_its_namesake(void)
{
    g_autoptr(Table) table = table_new(NULL, "hand extra-8; hand extra-7; book 8 1" DRAWING);

    table_play(table, "play extra-8; play extra-7; end");
    assert_shows(table, "turn X7");
    table_play(table, "pass");
    assert_shows(table, "turn 8");
    table_play(table, "pass");
    assert_shows(table, "turn X8");
}

static void test_hand_limit(void)
{
    g_autoptr(Table) table =
        table_new(NULL, "hand train-5; hand gang; hand dock; hand dock; face-up track" DRAWING);

    table_play(table, "take 1");
    assert_refused(table, "discard train-5", "HAND_WITHIN_LIMIT");
    table_play(table, "take deck");
    assert_refused(table, "take 2", "NO_TAKES_LEFT");
    assert_refused(table, "end", "HAND_OVER_LIMIT");
    table_play(table, "discard train-5; end");
}

static void test_deck_runs_out(void)
{
    g_autoptr(Table) reshuffles = table_new(NULL, "face-up upgrade" DRAWING);
    g_autoptr(Table) bare = table_new(NULL, "face-up upgrade" DRAWING);
    RhSmCards *cards = &bare->state.cards;

    discard_deck(reshuffles, 0);
    table_play(reshuffles, "take 1");
    g_assert_cmpint(reshuffles->state.cards.deck_count, ==, 50);
    g_assert_cmpint(reshuffles->state.cards.discard_count, ==, 0);
    while (cards->deck_count > 0) {
        cards->played[cards->deck[0]]++;
        rh_sm_deck_remove(cards, cards->deck[0]);
    }
    assert_refused(bare, "take deck", "NO_CARD_THERE");
    table_play(bare, "take 1");
    assert_refused(bare, "take 1", "NO_CARD_THERE");
}

static void test_freight_agent(void)
{
    g_autoptr(Table) table =
        table_new(NULL, TOWN "build coal-mine D2; build grocer G4; loads B4,D2 0; loads F4,G4 1; "
                             "phase agent");

    assert_refused(table, "stock D3", "BOX_FULL");
    assert_refused(table, "clear D3", "BOX_EMPTY");
    assert_refused(table, "stock F4", "NO_BOX");
    table_play(table, "stock B4; stock D2; clear F4");
    assert_shows(table, "loads B4 2; loads D2 3; loads F4 0");
    assert_refused(table, "clear G4", "NO_OPERATIONS_LEFT");
}

static void check_knowledge(const RhSmState *state, int viewer, RhRng *rng)
{
    RhSmState view = *state;

    rh_sm_conceal(&view, viewer);
    g_assert_cmpuint(view.rng.state, ==, 0);
    for (int i = 0; i < view.cards.deck_count; i++)
        g_assert_cmpint(view.cards.deck[i], ==, RH_UNKNOWN);
    for (int seat = 0; seat < state->rules->seats; seat++) {
        const RhSmHand *hand = &view.offices[seat].hand;

        for (int i = 0; i < hand->count; i++)
            g_assert_cmpint(hand->cards[i] != RH_UNKNOWN, ==,
                            seat == viewer || i < hand->shown_count);
    }

    RhSmState sampled = view;

    rh_sm_sample(&sampled, rng);
    g_assert_cmpstr(rh_sm_game.audit((const RhState *)&sampled), ==, NULL);
    rh_sm_conceal(&sampled, viewer);
    g_assert_cmpmem(&sampled, sizeof sampled, &view, sizeof view);
}

static void test_samples_fit_their_views(void)
{
    g_autoptr(Table) table = table_deal(3, "seats=4 days=6");
    RhRng rng = rh_rng_seeded(3);

    discard_deck(table, 8);
    for (int step = 0; table_play_any(table, &rng); step++)
        check_knowledge(&table->state, step % 5 - 1, &rng);
    /* The reshuffles, after which the deck's cards are partly known, are covered. */
    g_assert_cmpint(table_last(table, RH_SM_EV_SHUFFLED)->card_count, <, 52);
}

static void test_samples_vary(void)
{
    g_autoptr(Table) table = table_deal(3, "seats=2");
    RhRng rng = rh_rng_seeded(3);
    guint8 unseen[RH_SM_MAX_CARDS];
    int on_top[RH_SM_MAX_CARDS] = {0};

    rh_sm_conceal(&table->state, 0);
    rh_sm_unseen_cards(&table->state, unseen);
    for (int i = 0; i < 1000; i++) {
        RhSmState sampled = table->state;

        rh_sm_sample(&sampled, &rng);
        on_top[sampled.cards.deck[sampled.cards.deck_count - 1]]++;
    }
    for (int card = 0; card < table->state.rules->card_count; card++)
        g_assert_cmpint(on_top[card] > 0, ==, unseen[card] > 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/cards/track-and-turnouts", test_track_and_turnouts);
    g_test_add_func("/station-master/cards/facilities-and-modifiers",
                    test_facilities_and_modifiers);
    g_test_add_func("/station-master/cards/timetable-wraps", test_timetable_wraps);
    g_test_add_func("/station-master/cards/extra-yields-to-its-namesake",
                    test_extra_yields_to_its_namesake);
    g_test_add_func("/station-master/cards/hand-limit", test_hand_limit);
    g_test_add_func("/station-master/cards/deck-runs-out", test_deck_runs_out);
    g_test_add_func("/station-master/cards/freight-agent", test_freight_agent);
    g_test_add_func("/station-master/cards/samples-fit-their-views", test_samples_fit_their_views);
    g_test_add_func("/station-master/cards/samples-vary", test_samples_vary);
    return g_test_run();
}
