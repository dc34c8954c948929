#include "fixture.h"

#include "engine/json.h"

#define PILES "KS QH JC | KD / TD | TC JD / TS 9H | | QS | KC JH / QD | KH"
#define TALON "QC JS / TH"

static const RhAudience audience = {.you = 0};

/* What is told of the events of the last of these actions. */
static char *told(RhKlState state, const char *earlier, const char *action, RhRemark *remark)
{
    g_autoptr(GArray) events = rh_events_new(&rh_kl_game);
    GString *text = g_string_new(NULL);

    rh_kl_test_play(&state, earlier);

    RhKlState after = state;

    rh_test_play(&rh_kl_game, STATE(&after), action, events);
    for (guint i = 0; i < events->len; i++) {
        rh_game_narrate(&rh_kl_game, STATE(&state), rh_events_get(events, i), 0, &audience, remark);

        g_autofree char *sentence = rh_remark_to_sentence(remark);

        g_string_append_printf(text, i ? " %s" : "%s", sentence);
        g_assert_true(rh_kl_game.fold(STATE(&state), rh_events_get(events, i)));
    }
    return g_string_free(text, FALSE);
}

static void test_narration(void)
{
    /* Earlier actions, the action, its words, and the pieces of its last event. */
    static const char *const cases[][4] = {
        {"", "move TD 1",
         "The 10♦ moves on to the J♣. That turns up the K♦ in pile 2. Pile 2 has nothing left to "
         "hide. 4 cards are still face down elsewhere.",
         "pile:2"},
        {"", "move KS 4", "The K♠ takes 2 cards with it to empty pile 4.", "card:KS pile:4"},
        {"", "move QS 7", "The Q♠ moves on to the K♥. That empties pile 5 for a king.",
         "card:QS card:KH pile:5"},
        {"", "move 9H F", "The 9♥ goes up to its foundation.", "card:9H foundation:H"},
        {"", "move JS 6", "The J♠ goes from the waste on to the Q♦. The Q♣ fits on the K♥.",
         "card:JS card:QD"},
        {"move 9H F", "move 9C 2", "The 9♣ comes back down on to the 10♦. It costs 10 points.",
         "card:9C card:TD"},
        {"", "draw", "The 10♥ is drawn. The 10♥ fits on the J♣. That is the end of the stock.",
         "card:TH"},
        {"move 9H F; draw", "draw",
         "The waste is turned over. 3 cards go back to the stock, in the same order. It costs 10 "
         "points.",
         "stock"},
        {"draw; draw; draw; draw; draw", "draw",
         "The waste is turned over. 3 cards go back to the stock, in the same order. The last pass "
         "made no progress.",
         "stock"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        RhRemark remark = {0};
        g_autofree char *text =
            told(rh_kl_test_state(1, PILES, TALON), cases[i][0], cases[i][1], &remark);

        g_assert_cmpstr(text, ==, cases[i][2]);
        g_assert_cmpstr(remark.pieces, ==, cases[i][3]);
    }
}

static void test_win(void)
{
    RhRemark remark;
    g_autofree char *text =
        told(rh_kl_test_state(1, "KS QH | KH", ""), "move QH F; move KH F", "move KS F", &remark);

    g_assert_cmpstr(text, ==,
                    "The K♠ completes its foundation. You won. All four foundations were built in "
                    "3 moves.");
}

static void test_nothing_unseen_is_told(void)
{
    for (int seed = 0; seed < 10; seed++) {
        g_autoptr(RhSetup) setup = rh_test_setup(&rh_kl_game, seed, seed % 2 ? "draw=3" : NULL);
        g_autoptr(GArray) events = rh_events_new(&rh_kl_game);
        g_autoptr(RhState) live = rh_setup_start(setup, events);
        g_autoptr(RhState) state = rh_setup_blank(setup);
        g_auto(RhActions) plan = {0};
        RhSearch search = {0};

        do
            rh_bot_decide(&rh_kl_game, rh_kl_game.bots[1], live, &search, &plan);
        while (plan.len > 0 && rh_game_play(&rh_kl_game, live, &plan.items[0], events, NULL));
        for (guint i = 0; i < events->len; i++) {
            RhRemark remark;

            /* Even for a viewer who sees all: the words are about what the player met. */
            rh_game_narrate(&rh_kl_game, state, rh_events_get(events, i), RH_ALL_SEEING, &audience,
                            &remark);
            g_assert_true(rh_kl_game.fold(state, rh_events_get(events, i)));
            rh_kl_test_assert_discreet(rh_kl_state(state), &remark);
        }
    }
}

static void test_blocked(void)
{
    const RhKlState state = rh_kl_test_state(1, "KH QS JH | TH / QH | JS / KC QD", "KS KD /");
    g_autoptr(GArray) remarks = rh_remarks_new();
    g_autoptr(GString) text = g_string_new(NULL);

    rh_kl_game.wording->blocked(STATE(&state), &audience, remarks);
    for (guint i = 0; i < remarks->len; i++) {
        g_autofree char *sentence = rh_remark_to_sentence(&g_array_index(remarks, RhRemark, i));

        g_string_append_printf(text, "%s\n", sentence);
    }
    g_assert_cmpstr(text->str, ==,
                    "The Q♥ holds down 1 card in pile 2. It needs the K♣ or K♠ on top of a pile. "
                    "The K♣ lies under the Q♦ in pile 3. The K♠ is in the waste.\n");
}

static void test_board(void)
{
    const RhKlState state = rh_kl_test_state(3, PILES, TALON);
    const RhKlState view = rh_kl_test_view(&state);
    g_autoptr(GString) text = g_string_new(NULL);

    rh_kl_game.terminal->describe(STATE(&view), &audience, text);
    g_assert_cmpstr(text->str, ==,
                    "Score: 0   Moves: 0\n"
                    "Stock: 1   Waste: JS   Foundations: 9C 9D 8H 9S\n\n"
                    "  1    2    3    4    5    6    7\n"
                    " KS   ##   ##   --   QS   ##   KH\n"
                    " QH   TD   ##             ##\n"
                    " JC        TS             QD\n"
                    "           9H\n");
}

static void test_json(void)
{
    const RhKlState state = rh_kl_test_state(3, "KS | QS / KH", "QH / JH");
    const RhKlState view = rh_kl_test_view(&state);
    g_autoptr(JsonObject) object = rh_kl_game.view_to_json(STATE(&view));

    /* The deal of a made-up position means nothing. */
    json_object_remove_member(object, "deal");

    g_autofree char *text = rh_json_object_to_string(object);

    g_assert_cmpstr(g_strdelimit(text, "\"", '\''), ==,
                    "{'draw':3,'score':0,'moves':0,'redeals':0,"
                    "'piles':[{'down':[],'up':['KS'],'cleared':false},"
                    "{'down':[null],'up':['KH'],'cleared':false},"
                    "{'down':[],'up':[],'cleared':false},{'down':[],'up':[],'cleared':false},"
                    "{'down':[],'up':[],'cleared':false},{'down':[],'up':[],'cleared':false},"
                    "{'down':[],'up':[],'cleared':false}],"
                    "'foundations':{'C':13,'D':13,'H':10,'S':11},'waste':['QH'],'stock':[null],"
                    "'fan':0,'phase':'playing','deeds':{'from_waste':{'times':0,'points':0},"
                    "'turn_up':{'times':0,'points':0},'send_up':{'times':0,'points':0},"
                    "'take_back':{'times':0,'points':0},'redeal':{'times':0,'points':0}},"
                    "'taken_back':[],'draws':0,'idle':0,'most_up':47}");
}

static void test_counters(void)
{
    RhKlState state = rh_kl_test_state(1, PILES, TALON);
    g_autoptr(GString) text = g_string_new(NULL);
    RhCounters counters = {0};

    rh_kl_test_play(&state, "move JS 6; move 9H F; move 9S 2; move TD 1; draw; draw");
    rh_kl_game.count(STATE(&state), 0, &counters);
    for (guint i = 0; i < counters.len; i++)
        g_string_append_printf(text, "%s=%g ", counters.items[i].key, counters.items[i].value);
    g_assert_cmpstr(text->str, ==,
                    "from_waste_points=5 turned_up_points=5 sent_up_points=10 "
                    "taken_back_points=-15 redeal_points=-5 moves=6 draws=1 from_waste=1 "
                    "turned_up=1 sent_up=1 taken_back=1 redeals=1 on_foundations=35 face_down=4 ");

    g_autofree char *moment = rh_game_moment(&rh_kl_game, STATE(&state));

    g_assert_cmpstr(moment, ==, "Pass 2 · Move 6");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/telling/narration", test_narration);
    g_test_add_func("/telling/win", test_win);
    g_test_add_func("/telling/nothing-unseen", test_nothing_unseen_is_told);
    g_test_add_func("/telling/blocked", test_blocked);
    g_test_add_func("/telling/board", test_board);
    g_test_add_func("/telling/json", test_json);
    g_test_add_func("/telling/counters", test_counters);
    return g_test_run();
}
