#include "fixture.h"

#include "games/klondike/state/events.h"

/* Foundations: 9♣ 9♦ 8♥ 9♠. */
#define PILES "KS QH JC | KD / TD | TC JD / TS 9H | | QS | KC JH / QD | KH"
#define TALON "QC JS / TH"

static RhKlState sample_game(int draw)
{
    RhKlState state = rh_kl_test_state(draw, PILES, TALON);

    state.score = state.points[RH_KL_DEED_SEND_UP] = 200;
    return state;
}

static void test_deal(void)
{
    const RhKlState state = rh_kl_test_deal(3, 42);
    RhKlCard deck[RH_KL_CARDS];
    RhRng rng = rh_rng_seeded(42);
    int next = 0;

    for (int card = 0; card < RH_KL_CARDS; card++)
        deck[card] = card;
    rh_rng_shuffle(&rng, deck, RH_KL_CARDS);
    for (int row = 0; row < RH_KL_PILES; row++) {
        g_assert_cmpint(state.position.piles[row].down, ==, row);
        for (int pile = row; pile < RH_KL_PILES; pile++) {
            g_assert_cmpint(rh_kl_deal_index(pile, row), ==, next);
            g_assert_cmpint(state.position.piles[pile].cards[row], ==, deck[next++]);
        }
    }
    g_assert_cmpmem(state.position.talon, RH_KL_TALON_MAX, deck + next, RH_KL_TALON_MAX);
}

static void test_options(void)
{
    g_autoptr(RhSetup) plain = rh_test_setup(&rh_kl_game, 7, NULL);
    g_autoptr(RhSetup) hard = rh_test_setup(&rh_kl_game, 7, "draw=3 deals=hard");
    g_autoptr(RhState) first = rh_setup_start(plain, NULL);
    g_autoptr(RhState) second = rh_setup_start(hard, NULL);

    g_assert_cmpint(rh_kl_state(first)->position.draw, ==, 1);
    g_assert_cmpint(rh_kl_state(first)->rules->deals, ==, RH_KL_DEALS_WINNABLE);
    g_assert_cmpint(rh_kl_state(second)->position.draw, ==, 3);
    g_assert_cmpmem(rh_kl_state(first)->deal, RH_KL_CARDS, rh_kl_state(second)->deal, RH_KL_CARDS);
}

static void test_legal(void)
{
    const RhKlState state = sample_game(1);
    g_auto(RhActions) actions = {0};

    rh_kl_game.legal(STATE(&state), &actions);

    g_autofree char *text = rh_kl_test_format(&actions);

    g_assert_cmpstr(text, ==,
                    "move KS 4; move JC 6; move TD F; move TD 1; move 9H F; move QS 7; move KH 4; "
                    "move JS 6; move 9C 2; move 9S 2; draw");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"move KD 4", "INVALID_SOURCE"},      /* face down */
        {"move TH 1", "INVALID_SOURCE"},      /* in the stock */
        {"move QC 7", "INVALID_SOURCE"},      /* under the waste's top */
        {"move 8C 3", "INVALID_SOURCE"},      /* under a foundation's top */
        {"move 1X 3", "INVALID_SOURCE"},      /* no card */
        {"move TD 8", "INVALID_DESTINATION"}, /* no pile */
        {"move TD 0", "INVALID_DESTINATION"}, {"move TD waste", "INVALID_DESTINATION"},
        {"move TD 2", "INVALID_DESTINATION"},                                  /* there already */
        {"move 9C F", "INVALID_DESTINATION"}, {"move JS 5", "RULE_VIOLATION"}, /* the same colour */
        {"move TD 5", "RULE_VIOLATION"},                                       /* the wrong rank */
        {"move QS 4", "RULE_VIOLATION"},                                       /* not a king */
        {"move JC F", "RULE_VIOLATION"},                                       /* out of turn */
        {"move TS F", "RULE_VIOLATION"},                                       /* a run */
        {"move TD", "UNKNOWN_ACTION"},        {"draw 3", "UNKNOWN_ACTION"},
        {"shuffle", "UNKNOWN_ACTION"},        {"  MOVE  10♦ f ", NULL},
    };
    const RhKlState state = sample_game(1);
    RhKlState last = rh_kl_test_state(1, "KS", "");

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(rh_test_refusal(&rh_kl_game, STATE(&state), cases[i][0]), ==, cases[i][1]);
    g_assert_cmpstr(rh_test_refusal(&rh_kl_game, STATE(&last), "draw"), ==, "EMPTY_SOURCE");
    rh_kl_test_play(&last, "move KS F");
    g_assert_cmpstr(rh_test_refusal(&rh_kl_game, STATE(&last), "move KS 1"), ==, "GAME_OVER");
}

static void test_malformed_actions(void)
{
    const RhKlState state = sample_game(1);
    const RhKlCard ten = rh_kl_card_parse("TD");
    const RhAction cases[] = {
        {0},
        {.verb = 3},
        {.verb = RH_KL_VERB_DRAW, .arg = {1}},
        {.verb = RH_KL_VERB_DRAW, .mask = 1},
        {.verb = RH_KL_VERB_MOVE, .arg = {ten + 256, 0}},
        {.verb = RH_KL_VERB_MOVE, .arg = {ten, -256}},
        {.verb = RH_KL_VERB_MOVE, .arg = {ten, RH_KL_WASTE}},
        {.verb = RH_KL_VERB_MOVE, .arg = {ten, 0, 1}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_false(rh_kl_game.check(STATE(&state), &cases[i], NULL));
}

static void test_refusals_keep_secrets(void)
{
    const RhKlState state = rh_kl_test_deal(3, 5);
    const RhKlState view = rh_kl_test_view(&state);

    for (int card = 0; card < RH_KL_CARDS; card++) {
        for (int to = 0; to <= RH_KL_FOUNDATION; to++) {
            const RhAction action = rh_kl_action((RhKlMove){card, to});
            RhRefusal whole = {0};
            RhRefusal seen = {0};

            g_assert_cmpint(rh_kl_game.check(STATE(&state), &action, &whole), ==,
                            rh_kl_game.check(STATE(&view), &action, &seen));
            g_assert_cmpstr(whole.message, ==, seen.message);
        }
    }
}

static void test_points(void)
{
    static const struct {
        const char *actions;
        int points;
    } cases[] = {
        {"move JS 6", 5},     {"move 9H F", 10},  {"move TD 1", 5},
        {"move TD F", 15},    {"move 9C 2", -15}, {"move JC 6", 0},
        {"move KS 4", 0},     {"draw", 0},        {"move 9H F; draw; move TH F", 20},
        {"draw; draw", -100},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        RhKlState state = sample_game(1);

        rh_kl_test_play(&state, cases[i].actions);
        g_assert_cmpint(state.score, ==, 200 + cases[i].points);
        g_assert_null(rh_kl_state_audit(&state));
    }
}

static void test_redeals_in_draw_three(void)
{
    static const int scores[] = {200, 200, 180, 160};
    RhKlState state = sample_game(3);

    for (gsize i = 0; i < G_N_ELEMENTS(scores); i++) {
        rh_kl_test_play(&state, "draw; draw");
        g_assert_cmpint(state.score, ==, scores[i]);
    }
}

static void test_score_stops_at_zero(void)
{
    RhKlState state = rh_kl_test_state(1, PILES, TALON);

    rh_kl_test_play(&state, "move 9H F; move 9C 2");
    g_assert_cmpint(state.score, ==, 0);
    rh_kl_test_play(&state, "move JS 6; draw; draw");
    g_assert_cmpint(state.score, ==, 0);
    g_assert_cmpint(state.points[RH_KL_DEED_TAKE_BACK], ==, -10);
    g_assert_cmpint(state.points[RH_KL_DEED_REDEAL], ==, -5);
}

static void test_drawing(void)
{
    RhKlState state = rh_kl_test_deal(3, 9);

    rh_kl_test_play(&state, "draw");
    g_assert_cmpint(rh_kl_position_waste_top(&state.position), ==, state.deal[30]);

    state = rh_kl_test_state(3, "KS", "/ KC KD KH QS");
    rh_kl_test_play(&state, "draw; move KH F");
    g_assert_cmpint(state.fan, ==, 2);
    rh_kl_test_play(&state, "draw");
    g_assert_cmpint(state.fan, ==, 1);
    rh_kl_test_play(&state, "draw");
    g_assert_cmpint(state.position.waste_count, ==, 0);
    rh_kl_test_play(&state, "draw; move QS F; move KD F; move KC F; move KS F");
    g_assert_cmpint(state.phase, ==, RH_KL_PHASE_WON);
}

static void test_runs_move_whole_or_in_part(void)
{
    RhKlState state = sample_game(1);
    const RhKlPile *piles = state.position.piles;

    rh_kl_test_play(&state, "move TD 1; move JC 6");
    g_assert_cmpint(piles[0].count, ==, 2);
    g_assert_cmpint(rh_kl_pile_top(&piles[5]), ==, rh_kl_card_parse("TD"));
    rh_kl_test_play(&state, "move KS 4");
    g_assert_cmpint(piles[0].count, ==, 0);
    g_assert_cmpint(piles[3].count, ==, 2);
    g_assert_cmpint(piles[1].down, ==, 0);
}

static void test_time_bonus(void)
{
    RhKlState state = rh_kl_test_state(1, "KS", "");

    g_assert_cmpint(rh_kl_game.time_bonus(STATE(&state), 0, 100), ==, 0);
    rh_kl_test_play(&state, "move KS F");
    g_assert_cmpuint(rh_game_outcome(&rh_kl_game, STATE(&state)).winners, ==, 1);
    g_assert_cmpint(rh_kl_game.time_bonus(STATE(&state), 0, 0), ==, 0);
    g_assert_cmpint(rh_kl_game.time_bonus(STATE(&state), 0, 30), ==, 0);
    g_assert_cmpint(rh_kl_game.time_bonus(STATE(&state), 0, 31), ==, 22580);
    g_assert_cmpint(rh_kl_game.time_bonus(STATE(&state), 0, 300), ==, 2333);
}

static void test_no_legal_action_ends_the_game(void)
{
    RhKlState state = rh_kl_test_state(
        1,
        "KC | KD / KS | KH QD / QC | QH JD JH / QS | TD TH 9D 9H / JC | 8D 9C 8H / JS | 9S TS / TC",
        "7H /");

    rh_kl_test_play(&state, "move 7H F");

    const RhOutcome outcome = rh_game_outcome(&rh_kl_game, STATE(&state));

    g_assert_cmpint(state.phase, ==, RH_KL_PHASE_STUCK);
    g_assert_true(outcome.over);
    g_assert_cmpuint(outcome.winners, ==, 0);
    g_assert_cmpint(rh_kl_game.time_bonus(STATE(&state), 0, 100), ==, 0);
}

static void test_stalling(void)
{
    RhKlState state = sample_game(1);

    for (int i = 0; i < 200; i++) {
        rh_kl_test_play(&state, "draw");
        g_assert_false(rh_kl_game.stalled(STATE(&state)));
    }
    rh_kl_test_play(&state, "move JC 6");
    g_assert_true(rh_kl_game.stalled(STATE(&state)));
    rh_kl_test_play(&state, "move TD F");
    g_assert_false(rh_kl_game.stalled(STATE(&state)));
}

static void test_view_keeps_what_was_seen(void)
{
    RhKlState state = rh_kl_test_deal(3, 1);
    RhKlState view;

    rh_kl_test_play(&state, "draw");
    view = rh_kl_test_view(&state);
    g_assert_cmpmem(view.position.talon, 3, state.position.talon, 3);
    g_assert_cmpint(view.position.talon[3], ==, RH_KL_UNKNOWN);
    g_assert_cmpint(view.deal[31], ==, RH_KL_UNKNOWN);
    g_assert_cmpint(view.position.piles[6].cards[5], ==, RH_KL_UNKNOWN);
    rh_kl_test_play(&state, "draw; draw; draw; draw; draw; draw; draw; draw");
    view = rh_kl_test_view(&state);
    g_assert_cmpint(view.position.waste_count, ==, 0);
    g_assert_cmpmem(view.position.talon, RH_KL_TALON_MAX, state.deal + 28, RH_KL_TALON_MAX);
}

static void test_samples_fit_the_view(void)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};

    for (int seed = 0; seed < 100; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 1 : 3, seed);

        rh_kl_test_let_play(&state, "greedy", seed / 2, &search);

        const RhKlState view = rh_kl_test_view(&state);
        RhKlState sample = view;

        rh_kl_game.sample(STATE(&sample), &search.rng);
        g_assert_null(rh_kl_state_audit(&sample));
        g_assert_true(rh_kl_position_is_known(&sample.position));
        g_assert_null(memchr(sample.deal, RH_KL_UNKNOWN, RH_KL_CARDS));
        g_assert_cmpint(memcmp(sample.deal, state.deal, RH_KL_CARDS), !=, 0);
        sample = rh_kl_test_view(&sample);
        g_assert_cmpmem(&sample, sizeof sample, &view, sizeof view);
    }
}

static void look_at_everything(const RhKlState *before, const RhKlEvent *event,
                               const RhKlState *after)
{
    const RhAudience audience = {0};
    g_autoptr(GString) board = g_string_new(NULL);
    g_autoptr(GArray) remarks = rh_remarks_new();
    RhRemark remark;

    rh_game_narrate(&rh_kl_game, STATE(before), (const RhEvent *)event, 0, &audience, &remark);
    g_assert_cmpstr(remark.title, !=, "");
    g_assert_true(rh_kl_position_is_valid(&after->position));
    g_assert_cmpint(after->score, >=, 0);
    rh_kl_game.terminal->describe(STATE(after), &audience, board);
    rh_kl_game.wording->blocked(STATE(after), &audience, remarks);
}

/* One wrong byte is refused, unless it is a score or unused; and then nothing else changes. */
static void try_damage(const RhKlState *before, const RhKlEvent *event, const RhKlState *after,
                       RhRng *rng)
{
    RhKlEvent damaged = *event;
    RhKlState state = *before;
    const guint place = rh_rng_below(rng, offsetof(RhKlEvent, cards) + 3);

    ((guint8 *)&damaged)[place] = rh_rng_below(rng, 2) ? rh_rng_next(rng) : rh_rng_below(rng, 9);
    if (!rh_kl_fold(&state, &damaged))
        return;
    look_at_everything(before, &damaged, &state);
    if (place > offsetof(RhKlEvent, to))
        g_assert_cmpmem(&state.position, sizeof state.position, &after->position,
                        sizeof state.position);
}

static void test_fold_is_strict(void)
{
    RhRng rng = rh_rng_seeded(3);

    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(RhSetup) setup = rh_test_setup(&rh_kl_game, seed, seed % 2 ? "draw=3" : NULL);
        g_autoptr(GArray) events = rh_events_new(&rh_kl_game);
        g_autoptr(RhState) live = rh_setup_start(setup, events);
        g_autoptr(RhState) folded = rh_setup_blank(setup);
        g_auto(RhActions) plan = {0};
        RhSearch search = {.rng = rng};

        for (int i = 0; i < 150 && rh_kl_game.to_act(live) == 0; i++) {
            rh_bot_decide(&rh_kl_game, rh_kl_game.bots[seed / 5], live, &search, &plan);
            if (plan.len > 0)
                rh_game_play(&rh_kl_game, live, &plan.items[0], events, NULL);
        }
        for (guint i = 0; i < events->len; i++) {
            const RhKlState before = *rh_kl_state(folded);

            g_assert_true(rh_kl_game.fold(folded, rh_events_get(events, i)));
            for (int attempt = 0; attempt < 30; attempt++)
                try_damage(&before, rh_kl_event(rh_events_get(events, i)), rh_kl_state(folded),
                           &rng);
        }
        g_assert_cmpmem(folded, sizeof(RhKlState), live, sizeof(RhKlState));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/deal", test_deal);
    g_test_add_func("/rules/options", test_options);
    g_test_add_func("/rules/legal", test_legal);
    g_test_add_func("/rules/refusals", test_refusals);
    g_test_add_func("/rules/malformed-actions", test_malformed_actions);
    g_test_add_func("/rules/refusals-keep-secrets", test_refusals_keep_secrets);
    g_test_add_func("/rules/points", test_points);
    g_test_add_func("/rules/redeals-in-draw-three", test_redeals_in_draw_three);
    g_test_add_func("/rules/score-stops-at-zero", test_score_stops_at_zero);
    g_test_add_func("/rules/drawing", test_drawing);
    g_test_add_func("/rules/runs", test_runs_move_whole_or_in_part);
    g_test_add_func("/rules/time-bonus", test_time_bonus);
    g_test_add_func("/rules/no-legal-action", test_no_legal_action_ends_the_game);
    g_test_add_func("/rules/stalling", test_stalling);
    g_test_add_func("/rules/view-keeps-what-was-seen", test_view_keeps_what_was_seen);
    g_test_add_func("/rules/samples-fit-the-view", test_samples_fit_the_view);
    g_test_add_func("/rules/fold-is-strict", test_fold_is_strict);
    return g_test_run();
}
