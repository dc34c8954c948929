#include "control/klondike/referee.h"
#include "control/solitaire/controller.h"
#include "control/solitaire/drag.h"
#include "control/solitaire/hand.h"
#include "draw/klondike/painter.h"
#include "draw/klondike/table.h"
#include "draw/solitaire/layout.h"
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

static RhKlState example;
static RhSolTurn *turn;

static int index_in(const RhSolTable *table, RhKlCard card)
{
    int index = 0;

    while (table->cards[index].face != card)
        index++;
    return index;
}

static void assert_plays(RhSolIntent intent, const char *expected)
{
    g_auto(RhActions) actions = {0};

    g_assert_cmpint(intent.kind, ==, RH_SOL_INTENT_PLAY);
    rh_actions_add(&actions, rh_kl_referee.action_of(turn->view, intent.move));

    g_autofree char *text = rh_kl_test_format(&actions);

    g_assert_cmpstr(text, ==, expected);
}

/* The card that is held, from one gesture to the next. */
typedef struct {
    gboolean holding;
    int card;
} Hand;

static int held_in(const Hand *hand)
{
    return hand->holding ? hand->card : RH_SOL_NO_CARD;
}

static RhSolIntent follow(Hand *hand, RhSolIntent intent)
{
    *hand = (Hand){intent.kind == RH_SOL_INTENT_PICK,
                   rh_sol_index(&turn->table, intent.move.from, intent.move.count)};
    return intent;
}

static RhSolIntent touch(Hand *hand, const char *card, RhSolTouch how)
{
    return follow(hand, rh_sol_hand_touch(turn, held_in(hand), RH_SOL_SPRITE_CARD,
                                          index_in(&turn->table, CARD(card)), how));
}

static RhSolIntent touch_place(Hand *hand, int place, RhSolTouch how)
{
    const RhSolSpriteKind kind = place == RH_KL_STOCK ? RH_SOL_SPRITE_DRAW : RH_SOL_SPRITE_PLACE;

    return follow(hand, rh_sol_hand_touch(turn, held_in(hand), kind, place, how));
}

static RhSolIntent name(Hand *hand, int place)
{
    const RhSolRole role = place == RH_KL_WASTE ? RH_SOL_WASTE : RH_SOL_FOUNDATION;

    return follow(hand, place < RH_KL_PILES ? rh_sol_hand_name(turn, held_in(hand), place)
                                            : rh_sol_hand_name_role(turn, held_in(hand), role));
}

static void test_click(void)
{
    Hand hand = {0};

    assert_plays(touch(&hand, "TD", RH_SOL_TOUCH_MOVE), "move TD F");
    assert_plays(touch(&hand, "KD", RH_SOL_TOUCH_MOVE), "move KD 6");
    assert_plays(touch_place(&hand, RH_KL_STOCK, RH_SOL_TOUCH_MOVE), "draw");
    g_assert_cmpint(touch(&hand, "QS", RH_SOL_TOUCH_MOVE).kind, ==, RH_SOL_INTENT_BALK);
    g_assert_cmpint(touch(&hand, "JD", RH_SOL_TOUCH_MOVE).kind, ==, RH_SOL_INTENT_REFUSE);
    g_assert_cmpint(touch_place(&hand, 1, RH_SOL_TOUCH_MOVE).kind, ==, RH_SOL_INTENT_NONE);
}

static void test_second_click(void)
{
    Hand hand = {0};

    g_assert_cmpint(touch(&hand, "TD", RH_SOL_TOUCH_SECOND).kind, ==, RH_SOL_INTENT_NONE);
    assert_plays(touch_place(&hand, RH_KL_STOCK, RH_SOL_TOUCH_SECOND), "draw");
    g_assert_cmpint(touch(&hand, "TD", RH_SOL_TOUCH_PICK).kind, ==, RH_SOL_INTENT_PICK);
    assert_plays(touch(&hand, "TD", RH_SOL_TOUCH_SECOND), "move TD F");
}

static void test_taking_back_needs_two_clicks(void)
{
    Hand hand = {0};

    g_assert_cmpint(touch(&hand, "JC", RH_SOL_TOUCH_MOVE).kind, ==, RH_SOL_INTENT_PICK);
    g_assert_cmpint(touch(&hand, "JC", RH_SOL_TOUCH_SECOND).kind, ==, RH_SOL_INTENT_NONE);
    touch(&hand, "JC", RH_SOL_TOUCH_MOVE);
    assert_plays(touch(&hand, "QD", RH_SOL_TOUCH_MOVE), "move JC 3");
}

static void test_pick_and_place(void)
{
    Hand hand = {0};

    touch(&hand, "TD", RH_SOL_TOUCH_PICK);
    assert_plays(touch(&hand, "JS", RH_SOL_TOUCH_PICK), "move TD 2");
    touch(&hand, "TD", RH_SOL_TOUCH_PICK);
    g_assert_cmpint(touch(&hand, "KD", RH_SOL_TOUCH_PICK).kind, ==, RH_SOL_INTENT_PICK);
    assert_plays(touch_place(&hand, 3, RH_SOL_TOUCH_PICK), "move KD 4");
    touch(&hand, "TD", RH_SOL_TOUCH_PICK);
    g_assert_cmpint(touch(&hand, "TD", RH_SOL_TOUCH_PICK).kind, ==, RH_SOL_INTENT_NONE);
}

static void test_enter_asks_only_for_a_choice(void)
{
    Hand hand = {0};

    assert_plays(touch(&hand, "JH", RH_SOL_TOUCH_KEY), "move JH F");

    const RhSolIntent intent = touch(&hand, "TD", RH_SOL_TOUCH_KEY);

    g_assert_cmpint(intent.kind, ==, RH_SOL_INTENT_PICK);
    g_assert_cmpint(intent.move.to, ==, RH_KL_TABLE_FOUNDATIONS + RH_KL_DIAMONDS);
    assert_plays(touch(&hand, "9D", RH_SOL_TOUCH_KEY), "move TD F");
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
    g_assert_cmpint(name(&hand, 3).kind, ==, RH_SOL_INTENT_NONE);
}

static RhSolIntent drop(const RhSolTurn *at, const RhFrame *frame, int card, RhPoint offset)
{
    g_autoptr(RhLift) lift = rh_lift_new(&(RhSituation){.frame = frame});

    g_assert_true(at->table.cards[card].lifts);
    rh_sol_add_drop_targets(lift, at, frame, card);

    const RhDropTarget *target = rh_lift_aim(lift, offset);

    if (!target)
        return (RhSolIntent){RH_SOL_INTENT_NONE};
    if (target->response.voice == RH_VOICE_REFUSAL)
        return (RhSolIntent){RH_SOL_INTENT_REFUSE};
    return (RhSolIntent){RH_SOL_INTENT_PLAY,
                         rh_kl_referee.move_of(at->view, target->response.actions.items)};
}

/* The distances are in columns and in heights of a card. */
static RhSolIntent drag(const char *card, double across, double down)
{
    const RhFrame frame = frame_of_window();
    RhSolLayout layout;

    rh_sol_layout(&layout, &turn->table, &frame);
    return drop(turn, &frame, index_in(&turn->table, CARD(card)),
                (RhPoint){across * (layout.spots[1].corner.x - layout.spots[0].corner.x),
                          down * layout.card_height});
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
    g_assert_cmpint(drag("JS", 0.45, 0).kind, ==, RH_SOL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 0.2, 1.5).kind, ==, RH_SOL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 2, 0).kind, ==, RH_SOL_INTENT_REFUSE);
    g_assert_cmpint(drag("JS", 40, -40).kind, ==, RH_SOL_INTENT_NONE);
    g_assert_cmpint(drag("JS", 0.05, 0).kind, ==, RH_SOL_INTENT_NONE);
}

static void test_covered_cards_stay(void)
{
    static const char *const covered[] = {"JD", "AC"};

    for (gsize i = 0; i < G_N_ELEMENTS(covered); i++)
        g_assert_false(turn->table.cards[index_in(&turn->table, CARD(covered[i]))].lifts);
    g_assert_false(turn->table.cards[turn->table.places[1].first].lifts);
    g_assert_false(turn->table.cards[turn->table.places[RH_KL_TABLE_STOCK].first].lifts);
}

static void assert_drags(const RhKlState *state, const RhFrame *frame, RhKlMove move)
{
    g_autofree RhSolTurn *at = rh_sol_prepare(&rh_kl_referee, STATE(state));
    const RhAction action = rh_kl_action(move);
    const int card = index_in(&at->table, move.card);
    RhSolLayout layout;

    rh_sol_layout(&layout, &at->table, frame);

    const RhRect from = layout.cards[card].box;
    const RhRect to = rh_sol_layout_top(&layout, rh_kl_referee.move_of(at->view, &action).to);
    const RhSolIntent intent = drop(at, frame, card, (RhPoint){to.x - from.x, to.y - from.y});
    const RhAction played = rh_kl_referee.action_of(at->view, intent.move);

    g_assert_cmpint(intent.kind, ==, RH_SOL_INTENT_PLAY);
    g_assert_true(rh_action_equal(&played, &action));
}

static void test_every_legal_move_can_be_dragged(void)
{
    RhSearch search = {.rng = rh_rng_seeded(2)};

    for (guint64 seed = 1; seed <= (guint64)rh_test_rounds(6, 20); seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 1 : 3, seed);
        RhFrame frame = rh_painter_frame(&rh_kl_painter, 280 + 80.0 * (double)seed, 560);

        frame.preferences.values[RH_SOL_PREFER_LEFT_HANDED].number = seed % 3 == 0;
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
    example = position();

    g_autofree RhSolTurn *prepared = rh_sol_prepare(&rh_kl_referee, STATE(&example));

    turn = prepared;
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
