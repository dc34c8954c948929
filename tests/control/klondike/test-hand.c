#include "control/klondike/drag.h"
#include "control/klondike/hand.h"
#include "draw/klondike/layout.h"
#include "draw/klondike/painter.h"
#include "games/klondike/fixture.h"

#define CARD(text) rh_kl_card_parse(text)

/* The jack of spades fits both red queens, and the ten of diamonds can go up or on the jack. */
static RhKlState position(void)
{
    return rh_kl_test_state(1, "KS QH | KH / JS | QD | | KC / KD QS JH", "JD TD / QC");
}

static RhFrame frame_of_window(void)
{
    return rh_painter_frame(&rh_kl_painter, 1000, 650);
}

static void assert_plays(RhKlIntent intent, const char *expected)
{
    g_auto(RhActions) actions = {0};

    g_assert_cmpint(intent.kind, ==, RH_KL_INTENT_PLAY);
    rh_actions_add(&actions, rh_kl_action(intent.move));

    g_autofree char *text = rh_kl_test_format(&actions);

    g_assert_cmpstr(text, ==, expected);
}

/* The card that is held, from one gesture to the next. */
typedef struct {
    gboolean holding;
    RhKlCard card;
} Hand;

static RhKlCard held_in(const Hand *hand)
{
    return hand->holding ? hand->card : RH_KL_NO_CARD;
}

static RhKlIntent follow(Hand *hand, RhKlIntent intent)
{
    *hand = (Hand){intent.kind == RH_KL_INTENT_PICK, intent.move.card};
    return intent;
}

static RhKlIntent touch(Hand *hand, const char *card, RhKlTouch how)
{
    const RhKlState state = position();

    return follow(hand,
                  rh_kl_hand_touch(&state, held_in(hand), RH_KL_SPRITE_CARD, CARD(card), how));
}

static RhKlIntent touch_place(Hand *hand, int place, RhKlTouch how)
{
    const RhKlState state = position();

    return follow(hand, rh_kl_hand_touch(&state, held_in(hand), RH_KL_SPRITE_PLACE, place, how));
}

static RhKlIntent name(Hand *hand, int place)
{
    const RhKlState state = position();

    return follow(hand, rh_kl_hand_name(&state, held_in(hand), place));
}

static void test_click(void)
{
    Hand hand = {0};

    assert_plays(touch(&hand, "TD", RH_KL_TOUCH_MOVE), "move TD F");
    assert_plays(touch(&hand, "KD", RH_KL_TOUCH_MOVE), "move KD 6");
    assert_plays(touch_place(&hand, RH_KL_STOCK, RH_KL_TOUCH_MOVE), "draw");
    g_assert_cmpint(touch(&hand, "QS", RH_KL_TOUCH_MOVE).kind, ==, RH_KL_INTENT_BALK);
    g_assert_cmpint(touch(&hand, "JD", RH_KL_TOUCH_MOVE).kind, ==, RH_KL_INTENT_NONE);
    g_assert_cmpint(touch_place(&hand, 1, RH_KL_TOUCH_MOVE).kind, ==, RH_KL_INTENT_NONE);
}

static void test_second_click(void)
{
    Hand hand = {0};

    g_assert_cmpint(touch(&hand, "TD", RH_KL_TOUCH_SECOND).kind, ==, RH_KL_INTENT_NONE);
    assert_plays(touch_place(&hand, RH_KL_STOCK, RH_KL_TOUCH_SECOND), "draw");
    g_assert_cmpint(touch(&hand, "TD", RH_KL_TOUCH_PICK).kind, ==, RH_KL_INTENT_PICK);
    assert_plays(touch(&hand, "TD", RH_KL_TOUCH_SECOND), "move TD F");
}

static void test_taking_back_needs_two_clicks(void)
{
    Hand hand = {0};

    g_assert_cmpint(touch(&hand, "JC", RH_KL_TOUCH_MOVE).kind, ==, RH_KL_INTENT_PICK);
    g_assert_cmpint(touch(&hand, "JC", RH_KL_TOUCH_SECOND).kind, ==, RH_KL_INTENT_NONE);
    touch(&hand, "JC", RH_KL_TOUCH_MOVE);
    assert_plays(touch(&hand, "QD", RH_KL_TOUCH_MOVE), "move JC 3");
}

static void test_pick_and_place(void)
{
    Hand hand = {0};

    touch(&hand, "TD", RH_KL_TOUCH_PICK);
    assert_plays(touch(&hand, "JS", RH_KL_TOUCH_PICK), "move TD 2");
    touch(&hand, "TD", RH_KL_TOUCH_PICK);
    g_assert_cmpint(touch(&hand, "KD", RH_KL_TOUCH_PICK).kind, ==, RH_KL_INTENT_PICK);
    assert_plays(touch_place(&hand, 3, RH_KL_TOUCH_PICK), "move KD 4");
    touch(&hand, "TD", RH_KL_TOUCH_PICK);
    g_assert_cmpint(touch(&hand, "TD", RH_KL_TOUCH_PICK).kind, ==, RH_KL_INTENT_NONE);
}

static void test_enter_asks_only_for_a_choice(void)
{
    Hand hand = {0};

    assert_plays(touch(&hand, "JH", RH_KL_TOUCH_KEY), "move JH F");

    const RhKlIntent intent = touch(&hand, "TD", RH_KL_TOUCH_KEY);

    g_assert_cmpint(intent.kind, ==, RH_KL_INTENT_PICK);
    g_assert_cmpint(intent.move.to, ==, RH_KL_FOUNDATION);
    assert_plays(touch(&hand, "9D", RH_KL_TOUCH_KEY), "move TD F");
}

static void test_typed_moves(void)
{
    Hand hand = {0};

    name(&hand, RH_KL_WASTE);
    assert_plays(name(&hand, 1), "move TD 2");
    name(&hand, 4);
    assert_plays(name(&hand, RH_KL_FOUNDATION), "move JH F");
    name(&hand, 4);
    assert_plays(name(&hand, 3), "move KD 4");
    name(&hand, 4);
    assert_plays(name(&hand, 4), "move JH F");
    g_assert_cmpint(name(&hand, 3).kind, ==, RH_KL_INTENT_NONE);
}

static RhKlIntent drop(const RhKlState *state, const RhFrame *frame, RhKlCard card, RhPoint offset)
{
    g_autoptr(RhLift) lift = rh_lift_new(&(RhSituation){.frame = frame});

    g_assert_true(rh_kl_hand_can_take(state, card));
    rh_kl_add_drop_targets(lift, state, frame, card);

    const RhDropTarget *target = rh_lift_aim(lift, offset);

    return target
               ? (RhKlIntent){RH_KL_INTENT_PLAY, rh_kl_action_move(target->response.actions.items)}
               : (RhKlIntent){RH_KL_INTENT_NONE};
}

/* The distances are in columns and in heights of a card. */
static RhKlIntent drag(const char *card, double across, double down)
{
    const RhKlState state = position();
    const RhFrame frame = frame_of_window();
    const RhKlLayout layout = rh_kl_layout(&frame);

    return drop(&state, &frame, CARD(card),
                (RhPoint){across * layout.pitch, down * layout.card_height});
}

static void test_drop_is_forgiving(void)
{
    assert_plays(drag("JS", 1, 0), "move JS 3");
    assert_plays(drag("JS", 0.55, 0), "move JS 3");
    assert_plays(drag("JS", 1.7, 0), "move JS 3");
    assert_plays(drag("JS", -1, 1.8), "move JS 1");
    assert_plays(drag("TD", 0, 0.7), "move TD 2");
    /* On the foundation of spades. */
    assert_plays(drag("TD", 5, 0.2), "move TD F");
}

static void test_drop_snaps_back(void)
{
    g_assert_cmpint(drag("JS", 0.45, 0).kind, ==, RH_KL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 0.2, 1.5).kind, ==, RH_KL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 2, 0).kind, ==, RH_KL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 40, -40).kind, ==, RH_KL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 0.05, 0).kind, ==, RH_KL_INTENT_NONE);
}

static void test_covered_cards_stay(void)
{
    const RhKlState state = position();

    g_assert_false(rh_kl_hand_can_take(&state, CARD("KC")));
    g_assert_false(rh_kl_hand_can_take(&state, CARD("JD")));
    g_assert_false(rh_kl_hand_can_take(&state, CARD("QC")));
    g_assert_false(rh_kl_hand_can_take(&state, CARD("AC")));
}

static void assert_drags(const RhKlState *state, const RhFrame *frame, RhKlMove move)
{
    const RhKlLayout layout = rh_kl_layout(frame);
    RhKlSpread spread;

    rh_kl_spread(&spread, &layout, state);

    const RhRect from = rh_kl_spread_find(&spread, move.card)->box;
    const RhRect to = rh_kl_spread_top(&spread, &layout, move.to, rh_kl_card_suit(move.card));
    const RhKlIntent intent =
        drop(state, frame, move.card, (RhPoint){to.x - from.x, to.y - from.y});

    g_assert_cmpint(intent.kind, ==, RH_KL_INTENT_PLAY);
    g_assert_cmpint(intent.move.card, ==, move.card);
    g_assert_cmpint(intent.move.to, ==, move.to);
}

static void test_every_legal_move_can_be_dragged(void)
{
    RhSearch search = {.rng = rh_rng_seeded(2)};

    for (guint64 seed = 1; seed <= 20; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 1 : 3, seed);
        RhFrame frame = rh_painter_frame(&rh_kl_painter, 280 + 80.0 * (double)seed, 560);

        frame.preferences.values[RH_KL_PREFER_LEFT_HANDED].number = seed % 3 == 0;
        for (int step = 0; step < 100; step++) {
            RhKlMove moves[RH_KL_MOVES_MAX];
            const guint count = rh_kl_position_moves(&state.position, moves);

            for (guint i = 0; i < count && !rh_kl_move_is_draw(moves[i]); i++)
                assert_drags(&state, &frame, moves[i]);
            rh_kl_test_let_play(&state, "greedy", 1, &search);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hand/click", test_click);
    g_test_add_func("/hand/second-click", test_second_click);
    g_test_add_func("/hand/taking-back-needs-two-clicks", test_taking_back_needs_two_clicks);
    g_test_add_func("/hand/pick-and-place", test_pick_and_place);
    g_test_add_func("/hand/enter-asks-only-for-a-choice", test_enter_asks_only_for_a_choice);
    g_test_add_func("/hand/typed-moves", test_typed_moves);
    g_test_add_func("/hand/drop-is-forgiving", test_drop_is_forgiving);
    g_test_add_func("/hand/drop-snaps-back", test_drop_snaps_back);
    g_test_add_func("/hand/covered-cards-stay", test_covered_cards_stay);
    g_test_add_func("/hand/every-legal-move-can-be-dragged", test_every_legal_move_can_be_dragged);
    return g_test_run();
}
