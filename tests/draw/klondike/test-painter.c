#include "draw/klondike/painter.h"
#include "draw/klondike/table.h"
#include "draw/solitaire/layout.h"
#include "games/klondike/fixture.h"
#include "games/klondike/wording/words.h"

/* What a window of 800×600, and one of 360×640, leave for the board. */
enum { SMALL_WIDE = 800, SMALL_HIGH = 518, PHONE_WIDE = 360, PHONE_HIGH = 558 };

static RhFrame frame_of(double width, double height)
{
    RhFrame frame = rh_painter_frame(&rh_kl_painter, width, height);

    frame.viewer = 0;
    return frame;
}

static RhScene *compose(const RhKlState *state, const RhFrame *frame)
{
    g_autoptr(RhState) view = rh_game_view(&rh_kl_game, (const RhState *)state, frame->viewer);

    return rh_painter_compose(&rh_kl_painter, view, frame);
}

static const RhSprite *card_sprite(const RhScene *scene, RhKlCard card)
{
    g_autofree char *id = g_strconcat("card:", rh_kl_card_text(card), NULL);

    return rh_scene_find(scene, id);
}

static RhKlState longest_pile(void)
{
    return rh_kl_test_state(
        1, "| | | | | | KC KD KH QC QD QS / KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS",
        "JC JD JH TS 9H 8S 7H 6S 5H 4S 3H 2S /");
}

static void assert_readable(const RhFrame *frame, double least_index_pixels)
{
    const RhKlState state = longest_pile();
    const RhKlPile *pile = &state.position.piles[RH_KL_PILES - 1];
    RhSolTable table = {0};
    RhSolLayout layout;

    rh_kl_describe_table(STATE(&state), FALSE, &table);
    rh_sol_layout(&layout, &table, frame);

    const double depth = rh_card_index_depth(layout.face) * layout.card_width;
    g_autoptr(RhScene) scene = compose(&state, frame);

    g_assert_cmpint(pile->count, ==, RH_KL_PILE_MAX);
    g_assert_cmpfloat(depth, >=, least_index_pixels);
    for (int row = layout.reveals ? 0 : pile->down; row < pile->count; row++) {
        const RhRect box = card_sprite(scene, pile->cards[row])->box;

        g_assert_cmpfloat(box.height, >, depth - 1);
        g_assert_cmpfloat(box.y + box.height, <=, frame->height);
    }
}

static void test_longest_pile_is_readable(void)
{
    RhFrame small = frame_of(SMALL_WIDE, SMALL_HIGH), phone = frame_of(PHONE_WIDE, PHONE_HIGH);
    RhFrame laptop = frame_of(1366, 686);

    assert_readable(&small, 20);
    assert_readable(&phone, 17);
    assert_readable(&laptop, 23);
    laptop.preferences.values[RH_SOL_PREFER_LARGE_INDEX].number = TRUE;
    assert_readable(&laptop, 26);
    small.viewer = phone.viewer = RH_ALL_SEEING;
    assert_readable(&small, 15);
    assert_readable(&phone, 15);
}

static void assert_can_be_pointed_at(const RhScene *scene, const RhSprite *sprite)
{
    g_assert_nonnull(sprite->label);
    g_assert_cmpfloat(sprite->box.x, >=, 0);
    g_assert_cmpfloat(sprite->box.y, >=, 0);
    g_assert_cmpfloat(sprite->box.x + sprite->box.width, <=, scene->width);
    g_assert_cmpfloat(sprite->box.y + sprite->box.height, <=, scene->height);
    g_assert_cmpstr(rh_scene_hit(scene, rh_rect_centre(sprite->box))->id, ==, sprite->id);
}

static void assert_complete(const RhKlState *state, const RhFrame *frame)
{
    g_autoptr(RhScene) scene = compose(state, frame);
    RhKlMove moves[RH_KL_MOVES_MAX];
    const guint count = rh_kl_position_moves(&state->position, moves);
    int pictures = 0;

    for (guint i = 0; i < scene->sprites->len; i++)
        pictures += g_str_has_prefix(((RhSprite *)scene->sprites->pdata[i])->id, "dealt:");
    g_assert_cmpint(pictures, ==, RH_KL_CARDS);
    for (guint i = 0; i < count; i++) {
        RhRemark remark = {0};

        if (rh_kl_move_is_draw(moves[i]))
            rh_kl_point_at_place(&remark, RH_KL_STOCK, RH_KL_NO_CARD);
        else
            rh_kl_point_at_move(&remark, &state->position, moves[i]);

        g_auto(GStrv) ids = g_strsplit(remark.pieces, " ", -1);

        for (char **id = ids; *id; id++) {
            const RhSprite *sprite = rh_scene_find(scene, *id);

            g_assert_nonnull(sprite);
            if (!g_str_has_prefix(*id, "foundation:") || sprite->label)
                assert_can_be_pointed_at(scene, sprite);
        }
    }
}

static void test_every_move_can_be_pointed_at(void)
{
    RhSearch search = {.rng = rh_rng_seeded(1)};

    for (guint64 seed = 1; seed <= 8; seed++) {
        RhKlState state = rh_kl_test_deal(seed % 2 ? 1 : 3, seed);

        for (int step = 0; step < 60; step++) {
            RhFrame frame = frame_of(280 + rh_rng_below(&search.rng, 1700),
                                     200 + rh_rng_below(&search.rng, 900));

            frame.preferences.values[RH_SOL_PREFER_LEFT_HANDED].number = step % 2;
            frame.preferences.values[RH_SOL_PREFER_LARGE_INDEX].number = step % 3 == 0;
            frame.viewer = step % 5 ? 0 : RH_ALL_SEEING;
            assert_complete(&state, &frame);
            rh_kl_test_let_play(&state, "greedy", 2, &search);
        }
    }
}

/* Even the whole state, painted for a player, shows only what that player knows. */
static void test_keeps_secrets(void)
{
    const RhKlState state = rh_kl_test_deal(3, 5);
    const RhFrame frame = frame_of(SMALL_WIDE, SMALL_HIGH);
    g_autoptr(RhScene) of_view = compose(&state, &frame);
    g_autoptr(RhScene) of_state =
        rh_painter_compose(&rh_kl_painter, (const RhState *)&state, &frame);

    g_assert_cmpuint(of_state->sprites->len, ==, of_view->sprites->len);
    for (guint i = 0; i < of_view->sprites->len; i++) {
        const RhSprite *seen = of_view->sprites->pdata[i], *known = of_state->sprites->pdata[i];

        g_assert_cmpstr(seen->id, ==, known->id);
        g_assert_cmpstr(seen->label, ==, known->label);
        g_assert_cmpuint(seen->look, ==, known->look);
    }
}

static void test_reveal_shows_every_card(void)
{
    const RhKlState state = rh_kl_test_deal(1, 5);
    RhFrame frames[] = {frame_of(SMALL_WIDE, SMALL_HIGH), frame_of(PHONE_WIDE, PHONE_HIGH)};

    for (gsize i = 0; i < G_N_ELEMENTS(frames); i++) {
        frames[i].viewer = RH_ALL_SEEING;

        g_autoptr(RhScene) scene = compose(&state, &frames[i]);

        for (int card = 0; card < RH_KL_CARDS; card++)
            assert_can_be_pointed_at(scene, card_sprite(scene, card));
    }
}

static void test_labels(void)
{
    static const char *const labels[][2] = {
        {"stock", "Stock, 1 card"},
        {"card:QD", "Queen of diamonds, on top of the waste"},
        {"pile:2", "Pile 2, 1 card face down"},
        {"card:KS", "King of spades, in pile 2"},
        {"card:QH", "Queen of hearts, on top of pile 2"},
        {"pile:1", "Pile 1, empty"},
        {"card:KC", "King of clubs, on its foundation"},
        {"card:QC", NULL},
    };
    const RhKlState state = rh_kl_test_state(1, "| KH / KS QH", "QD / KD");
    const RhFrame frame = frame_of(SMALL_WIDE, SMALL_HIGH);
    g_autoptr(RhScene) scene = compose(&state, &frame);

    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++)
        g_assert_cmpstr(rh_scene_find(scene, labels[i][0])->label, ==, labels[i][1]);
}

static void test_left_handed(void)
{
    RhKlState state = rh_kl_test_deal(3, 5);
    RhFrame frame = frame_of(PHONE_WIDE, PHONE_HIGH);

    rh_kl_test_play(&state, "draw");
    frame.preferences.values[RH_SOL_PREFER_LEFT_HANDED].number = TRUE;

    g_autoptr(RhScene) scene = compose(&state, &frame);
    const RhSprite *row[] = {
        rh_scene_find(scene, "foundation:S"),
        card_sprite(scene, state.position.talon[0]),
        card_sprite(scene, state.position.talon[1]),
        card_sprite(scene, state.position.talon[2]),
        rh_scene_find(scene, "stock"),
    };

    for (gsize i = 1; i < G_N_ELEMENTS(row); i++)
        g_assert_cmpfloat(row[i - 1]->box.x + row[i - 1]->box.width, <=, row[i]->box.x);
}

static void test_any_size(void)
{
    static const RhPoint sizes[] = {{1, 1}, {2, 900}, {900, 2}, {40, 30}, {160, 100}};
    const RhKlState state = longest_pile();

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(sizes); i++) {
        RhFrame frame = frame_of(sizes[i / 2].x, sizes[i / 2].y);

        frame.viewer = i % 2 ? RH_ALL_SEEING : 0;

        g_autoptr(RhScene) scene = compose(&state, &frame);
        cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 30);
        cairo_t *cr = cairo_create(image);

        rh_scene_paint(scene, cr);
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        cairo_destroy(cr);
        cairo_surface_destroy(image);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/painter/longest-pile-is-readable", test_longest_pile_is_readable);
    g_test_add_func("/painter/every-move-can-be-pointed-at", test_every_move_can_be_pointed_at);
    g_test_add_func("/painter/keeps-secrets", test_keeps_secrets);
    g_test_add_func("/painter/reveal-shows-every-card", test_reveal_shows_every_card);
    g_test_add_func("/painter/labels", test_labels);
    g_test_add_func("/painter/left-handed", test_left_handed);
    g_test_add_func("/painter/any-size", test_any_size);
    return g_test_run();
}
