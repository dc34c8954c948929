/* The last two tricks, against a search of every deal, card by card. */
#include "fixture.h"

#include "games/wizard/bots/advice.h"
#include "games/wizard/bots/endgame.h"

enum { WORST, BEST, LUCKS, CHOICES = 2 };

typedef struct {
    RhWzState state; /* with the other hands as far as they are dealt */
    int seat;
    int cards[CHOICES];
    gboolean does_better[LUCKS][CHOICES]; /* in some deal */
} Trial;

static void play_every_way(RhWzRound round, int card, int seat, int extremes[LUCKS])
{
    rh_wz_put_down(&round, card);
    if (round.count == round.seats)
        rh_wz_collect(&round);
    if (round.tricks == round.number) {
        const int points = rh_wz_points(round.bids[seat], round.taken[seat]);

        extremes[WORST] = MIN(extremes[WORST], points);
        extremes[BEST] = MAX(extremes[BEST], points);
        return;
    }
    for (RhWzSet left = rh_wz_playable(&round, round.hands[rh_wz_next_to_play(&round)]); left;)
        play_every_way(round, rh_wz_pop(&left), seat, extremes);
}

static void compare_cards(Trial *trial)
{
    int extremes[CHOICES][LUCKS] = {{G_MAXINT, G_MININT}, {G_MAXINT, G_MININT}};

    for (int i = 0; i < CHOICES; i++)
        play_every_way(trial->state.round, trial->cards[i], trial->seat, extremes[i]);
    for (int i = 0; i < CHOICES; i++) {
        for (int luck = 0; luck < LUCKS; luck++)
            trial->does_better[luck][i] |= extremes[i][luck] > extremes[!i][luck];
    }
}

static void deal_every_way(Trial *trial, int seat, int lowest, RhWzSet unseen)
{
    if (seat == trial->state.round.seats) {
        compare_cards(trial);
        return;
    }

    RhWzSet *hand = &trial->state.round.hands[seat];

    if (rh_wz_count(*hand) == rh_wz_hand_size(&trial->state, seat)) {
        deal_every_way(trial, seat + 1, 0, unseen);
        return;
    }
    for (RhWzSet left = rh_wz_kinds(unseen); left;) {
        const int card = rh_wz_pop(&left);

        if (card < lowest ||
            (card < RH_WZ_WIZARD && trial->state.voids[seat] >> rh_wz_suit(card) & 1))
            continue;
        *hand = rh_wz_with(*hand, card);
        deal_every_way(trial, seat, card, rh_wz_without(unseen, card));
        *hand = rh_wz_without(*hand, card);
    }
}

/* The card that dominates the other, or RH_UNKNOWN. */
static int dominant_card(const RhWzState *view, const int cards[CHOICES])
{
    Trial trial = {*view, rh_wz_next_to_play(&view->round), {cards[0], cards[1]}};

    deal_every_way(&trial, 0, 0, rh_wz_rest(view->round.seen, view->round.hands[trial.seat]));
    for (int luck = 0; luck < LUCKS; luck++) {
        const gboolean *better = trial.does_better[luck];

        if (better[0] || better[1])
            return better[0] && better[1] ? RH_UNKNOWN : cards[better[1]];
    }
    return RH_UNKNOWN;
}

/* Everyone above `random`, and the hint. */
static void assert_all_play(const RhWzState *view, int card)
{
    for (const RhBot *const *bot = rh_wz_game.bots; *bot; bot++) {
        RhSearch search = {.rng = rh_rng_seeded(1), .budget = 4};
        g_auto(RhActions) plan = {0};

        if (*bot == &rh_random_bot)
            continue;
        (*bot)->plan(STATE(view), &search, &plan);
        g_assert_cmpint(plan.items[0].arg[0], ==, card);
    }

    RhSearch search = {.rng = rh_rng_seeded(2), .budget = 2};
    g_auto(RhActions) hint = {0};
    RhRemark reason = {0};

    rh_wz_game.adviser->hint(STATE(view), &search, &hint, &reason);
    g_assert_cmpint(hint.items[0].arg[0], ==, card);
}

/* Round 13 of a game in which the model, needing both tricks, led the five. */
static void test_leads_its_top_trump(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 3, "seats=4 even=forbidden");
    RhWzState state = rh_wz_test_state(setup, "6H",
                                       "3C 6C 7C QC 2D 7D AD 8H 9H JH QH 2S 5S |"
                                       "4C 5C 9C KC 6D 4S 7S 9S TS JS W J J |"
                                       "8C 3D 5D 8D TD QD KD 3H 7H KH AS W J |"
                                       "2C TC JC AC 4D JD 2H 4H 5H TH AH 3S QS");

    rh_wz_test_each(&state, "bid", "3 1 4 4");
    rh_wz_test_each(&state, "play",
                    "AD 6D TD JD JH KC 3H TH QH 9C KH 4H QD 4D 7D TS 7H 2H 9H 9S 2D 7S KD TC "
                    "8C AC QC 5C QS 5S JS W 3D 3S 2S 4C 8D 2C 7C W J J JC 6C");

    const RhWzState view = rh_wz_test_view(&state, 3);
    const int cards[] = {rh_wz_parse_card("5H"), rh_wz_parse_card("AH")};

    g_assert_cmpint(dominant_card(&view, cards), ==, cards[1]);
    assert_all_play(&view, cards[1]);
}

/* A view in which all but `spare` of the cards that nobody holds have been seen. */
static RhWzState view_with_fewer_unseen(const RhWzState *state, int spare, RhRng *rng)
{
    RhWzState view = rh_wz_test_view(state, rh_wz_to_act(STATE(state)));
    RhWzSet stock = rh_wz_rest(state->round.seen, 0);
    gint8 cards[RH_WZ_CARDS];

    for (int seat = 0; seat < state->round.seats; seat++)
        stock = rh_wz_rest(rh_wz_rest(stock, 0), state->round.hands[seat]);

    const int count = rh_wz_list(stock, cards);

    rh_rng_shuffle(rng, cards, count);
    for (int i = spare; i < count; i++)
        view.round.seen = rh_wz_with(view.round.seen, cards[i]);
    return view;
}

typedef struct {
    int positions;
    int dominated;
} Tally;

static void check_position(const RhWzState *view, Tally *tally)
{
    const RhWzRound *round = &view->round;
    RhWzSet playable = rh_wz_playable(round, round->hands[rh_wz_next_to_play(round)]);

    if (rh_wz_count(playable) != CHOICES)
        return;

    const int low = rh_wz_pop(&playable), cards[] = {low, rh_wz_pop(&playable)};
    const int dominant = dominant_card(view, cards);

    for (int i = 0; i < CHOICES; i++) {
        const RhAction amended = rh_wz_endgame_amend(view, rh_wz_action(RH_WZ_DO_PLAY, cards[i]));

        g_assert_cmpint(amended.arg[0], ==, dominant == RH_UNKNOWN ? cards[i] : dominant);
    }
    if (dominant != RH_UNKNOWN)
        assert_all_play(view, dominant);
    tally->positions++;
    tally->dominated += dominant != RH_UNKNOWN;
}

/* The limits keep the deals few enough to list. */
typedef struct {
    const char *settings;
    int most_unseen;
    int most_unseen_long;
    int games;
} Table;

static void check_game(const Table *table, guint64 seed, Tally *tally)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, seed, table->settings);
    g_autoptr(RhState) start = rh_setup_start(setup, NULL);
    RhWzState state = *rh_wz_state(start);
    const RhWzRound *round = &state.round;
    RhSearch search = {.rng = rh_rng_seeded(seed)};
    g_auto(RhActions) plan = {0};

    while (rh_wz_to_act(STATE(&state)) != RH_NO_SEAT) {
        const int spare = rh_test_rounds(table->most_unseen, table->most_unseen_long) -
                          (CHOICES * (round->seats - 1) - round->count);

        if (state.phase == RH_WZ_PHASE_PLAY && round->number - round->tricks == CHOICES &&
            spare >= 0) {
            const RhWzState view = view_with_fewer_unseen(
                &state, (int)rh_rng_below(&search.rng, (guint32)spare + 1), &search.rng);

            check_position(&view, tally);
        }
        /* Sensible bids, as a hopeless one makes every choice alike. */
        rh_bot_decide(&rh_wz_game, rh_bot_find(&rh_wz_game, "greedy", NULL), STATE(&state), &search,
                      &plan);
        g_assert_true(rh_game_play(&rh_wz_game, STATE(&state), plan.items, NULL, NULL));
    }
}

static void test_every_deal(gconstpointer data)
{
    const Table *table = data;
    Tally tally = {0};

    for (int game = 0; game < rh_test_rounds(1, 4) * table->games; game++)
        check_game(table, (guint64)game, &tally);
    g_test_message("%d positions, %d with a dominated card", tally.positions, tally.dominated);
    g_assert_cmpint(tally.dominated, >, 0);
    g_assert_cmpint(tally.dominated, <, tally.positions);
}

int main(int argc, char **argv)
{
    static const Table tables[] = {
        {"seats=3", 12, 22, 6},
        {"seats=4", 8, 11, 6},
        {"seats=5", 7, 9, 3},
        {"seats=6", 7, 8, 2},
    };

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wizard/endgame/top-trump", test_leads_its_top_trump);
    for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_autofree char *path = g_strconcat("/wizard/endgame/", tables[i].settings, NULL);

        g_test_add_data_func(path, &tables[i], test_every_deal);
    }
    return g_test_run();
}
