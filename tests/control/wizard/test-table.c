/* Wizard's table: where things lie, what is drawn afresh, and the pause after a round. */
#include "control/wizard/controller.h"
#include "draw/wizard/painter.h"
#include "games/wizard/fixture.h"

#include <math.h>

static RhFrame frame_for(double width, double height)
{
    RhFrame frame = rh_painter_frame(&rh_wz_painter, width, height);

    frame.viewer = frame.audience.you = 0;
    return frame;
}

static RhScene *compose(const RhState *state, const RhFrame *frame)
{
    const RhWzState view = rh_wz_test_view(rh_wz_state(state), 0);

    return rh_painter_compose(&rh_wz_painter, STATE(&view), frame);
}

static gboolean overlap(RhRect a, RhRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static RhRect box_of(const RhScene *scene, const char *kind, int seat)
{
    g_autofree char *id = g_strdup_printf("%s:%d", kind, seat);

    return rh_scene_find(scene, id)->box;
}

static double distance(RhRect a, RhRect b)
{
    return hypot(rh_rect_centre(a).x - rh_rect_centre(b).x,
                 rh_rect_centre(a).y - rh_rect_centre(b).y);
}

static void assert_places(const RhScene *scene, int seats)
{
    for (int seat = 0; seat < seats; seat++) {
        const RhRect place = box_of(scene, "place", seat);

        g_assert_false(overlap(place, rh_scene_find(scene, "trump")->box));
        g_assert_false(overlap(place, rh_scene_find(scene, "bids")->box));
        for (int other = 0; other < seats; other++) {
            g_assert_false(overlap(place, box_of(scene, "seat", other)));
            if (other == seat)
                continue;
            g_assert_false(overlap(place, box_of(scene, "place", other)));
            g_assert_cmpfloat(distance(place, box_of(scene, "seat", seat)), <,
                              distance(place, box_of(scene, "seat", other)));
        }
    }
}

static void test_cards_lie_before_their_players(void)
{
    static const double sizes[][2] = {{360, 360}, {360, 448},  {360, 560},
                                      {700, 430}, {1025, 720}, {1520, 1030}};

    for (int seats = 3; seats <= RH_MAX_SEATS; seats++) {
        g_autofree char *settings = g_strdup_printf("seats=%d", seats);
        g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, settings);
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        RhSearch search = {.rng = rh_rng_seeded(1)};

        while (rh_wz_state(state)->phase != RH_WZ_PHASE_PLAY)
            rh_wz_test_step((RhWzState *)state, &search);
        for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
            const RhFrame frame = frame_for(sizes[i][0], sizes[i][1]);
            g_autoptr(RhScene) scene = compose(state, &frame);

            assert_places(scene, seats);
        }
    }
}

static void test_a_phone_s_plates_can_be_read(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    const RhFrame frame = frame_for(360, 448);
    g_autoptr(RhScene) scene = compose(state, &frame);

    /* A name is about a third as high. */
    g_assert_cmpfloat(box_of(scene, "seat", 1).height, >=, 38);
}

/* Even with the score sheet on show, which is most of the table. */
static void test_only_small_pictures_change(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, "length=short");
    RhFrame frame = frame_for(1520, 1030);

    for (frame.focus = RH_WZ_SHOW_TABLE; frame.focus <= RH_WZ_SHOW_SUMMARY; frame.focus++) {
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);
        g_autoptr(GHashTable) large =
            g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
        RhSearch search = {.rng = rh_rng_seeded(1)};

        for (; rh_wz_to_act(state) != RH_NO_SEAT; rh_wz_test_step((RhWzState *)state, &search)) {
            g_autoptr(RhScene) scene = compose(state, &frame);

            for (guint i = 0; i < scene->sprites->len; i++) {
                const RhSprite *sprite = scene->sprites->pdata[i];

                if (sprite->box.width * sprite->box.height > frame.width * frame.height / 20)
                    g_hash_table_add(large, g_memdup2(&sprite->look, sizeof sprite->look));
            }
        }
        /* The felt, and one paper. */
        g_assert_cmpuint(g_hash_table_size(large), <=, 2);
    }
}

static void test_one_pause_after_each_round(void)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 2, "length=short");
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    RhFrame frame = frame_for(800, 600);
    RhSituation situation = {setup, .frame = &frame};
    RhSearch search = {.rng = rh_rng_seeded(1)};
    int pauses = 0;

    for (; rh_wz_to_act(state) != RH_NO_SEAT; rh_wz_test_step((RhWzState *)state, &search)) {
        const RhWzState view = rh_wz_test_view(rh_wz_state(state), 0);

        situation.view = STATE(&view);

        g_auto(RhResponse) arrival = rh_controller_arrive(&rh_wz_controller, &situation);

        frame.focus = arrival.look_at;

        g_autoptr(RhScene) scene = compose(state, &frame);
        const RhSprite *button = rh_scene_find(scene, RH_WZ_SPRITE_NEXT_ROUND);

        /* It lasts through the others' bids, until the player ends it. */
        if (button && rh_wz_to_act(state) == 0) {
            g_assert_cmpint(++pauses, ==, view.scored);
            g_assert_null(rh_scene_find(scene, "bid:0"));
            frame.focus = button->focus;
        }
    }
    g_assert_cmpint(pauses, ==, RH_WZ_SHORT_ROUNDS - 1);
}

static void test_the_total_keeps_secrets(void)
{
    static const char *const cases[][2] = {
        {"seats=3", "Bids so far: 3, for 2 tricks"},
        {"seats=3 bids=secret", "Bids are hidden, for 2 tricks"}};
    const RhFrame frame = frame_for(800, 600);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RhSetup) setup = rh_test_setup(&rh_wz_game, 1, cases[i][0]);
        RhWzState state = rh_wz_test_state(setup, "3C", "9C 2S | 6D KH | 7C J");

        rh_wz_test_each(&state, "bid", "1 2");

        g_autoptr(RhScene) scene = compose(STATE(&state), &frame);

        g_assert_cmpstr(rh_scene_find(scene, "bids")->label, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wizard/table/places", test_cards_lie_before_their_players);
    g_test_add_func("/wizard/table/phone", test_a_phone_s_plates_can_be_read);
    g_test_add_func("/wizard/table/small-pictures", test_only_small_pictures_change);
    g_test_add_func("/wizard/table/pauses", test_one_pause_after_each_round);
    g_test_add_func("/wizard/table/total", test_the_total_keeps_secrets);
    return g_test_run();
}
