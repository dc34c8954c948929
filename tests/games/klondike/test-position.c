#include "engine/rng.h"
#include "games/klondike/state/position.h"

static void test_card_text(void)
{
    static const char *const tens[] = {"TD", "td", "10d", "10♦", "T♢", "10♦\uFE0F"};
    static const char *const faults[] = {"", "T", "10", "1D", "TDD", "DT", "??", "11D"};

    for (int card = 0; card < RH_KL_CARDS; card++)
        g_assert_cmpint(rh_kl_card_parse(rh_kl_card_text((RhKlCard)card)), ==, card);
    for (gsize i = 0; i < G_N_ELEMENTS(tens); i++)
        g_assert_cmpint(rh_kl_card_parse(tens[i]), ==, rh_kl_card(10, RH_KL_DIAMONDS));
    for (gsize i = 0; i < G_N_ELEMENTS(faults); i++)
        g_assert_cmpint(rh_kl_card_parse(faults[i]), ==, RH_KL_NO_CARD);
}

static void test_deal(void)
{
    RhKlCard deck[RH_KL_CARDS];
    RhKlPosition position;

    rh_kl_deck_shuffle(deck, rh_rng_seeded(1));
    rh_kl_position_deal(&position, deck, 3);
    g_assert_cmpint(rh_kl_pile_top(&position.piles[0]), ==, deck[0]);
    g_assert_cmpint(rh_kl_pile_top(&position.piles[1]), ==, deck[7]);
    g_assert_cmpint(rh_kl_pile_top(&position.piles[6]), ==, deck[27]);
    rh_kl_position_play(&position, RH_KL_DRAW);
    g_assert_cmpint(rh_kl_position_waste_top(&position), ==, deck[30]);
}

static guint count_allowed(const RhKlPosition *position)
{
    guint count = (guint)rh_kl_position_allows(position, RH_KL_DRAW);

    for (int card = 0; card <= RH_KL_NO_CARD; card++)
        for (int to = 0; to <= RH_KL_FOUNDATION; to++)
            count += (guint)rh_kl_position_allows(position, (RhKlMove){card, to});
    return count;
}

static void test_listed_moves_are_the_allowed_ones(void)
{
    RhRng rng = rh_rng_seeded(1);

    for (guint64 seed = 0; seed < 10; seed++) {
        RhKlCard deck[RH_KL_CARDS];
        RhKlPosition position;

        rh_kl_deck_shuffle(deck, rh_rng_seeded(seed));
        rh_kl_position_deal(&position, deck, seed % 2 ? 3 : 1);
        for (int step = 0; step < 300; step++) {
            RhKlMove moves[RH_KL_MOVES_MAX];
            const guint count = rh_kl_position_moves(&position, moves);

            g_assert_cmpuint(count, ==, count_allowed(&position));
            g_assert_true(count > 0);
            for (guint i = 0; i < count; i++)
                g_assert_true(rh_kl_position_allows(&position, moves[i]));
            rh_kl_position_play(&position, moves[rh_rng_below(&rng, count)]);
            g_assert_true(rh_kl_position_is_valid(&position));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/position/card-text", test_card_text);
    g_test_add_func("/position/deal", test_deal);
    g_test_add_func("/position/listed-moves", test_listed_moves_are_the_allowed_ones);
    return g_test_run();
}
