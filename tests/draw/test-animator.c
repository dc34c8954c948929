#include "draw/animator.h"

#include <math.h>

enum { SIZE = 10, FAR = 200 };

static void draw_square(cairo_t *cr, double width, double height, const RhTheme *theme,
                        const void *params)
{
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
}

static RhSprite *add_square(RhScene *scene, int layer, const char *id, double x)
{
    RhSprite *sprite = rh_scene_add(scene, layer, (RhRect){x, 0, SIZE, SIZE}, "%s", id);

    rh_scene_draw(scene, sprite, draw_square, NULL, 0);
    return sprite;
}

static RhScene *scene_with(const char *id, double x)
{
    RhScene *scene = rh_scene_new(FAR + SIZE, SIZE, (RhTheme){0});

    add_square(scene, 0, id, x);
    rh_scene_finish(scene);
    return scene;
}

/* Where a sprite is drawn at that time; not at all if its opacity is 0. */
static RhPose pose_at(RhAnimator *animator, const char *id, double now)
{
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(RhPlacement));

    rh_animator_frame(animator, now, placements);
    for (guint i = 0; i < placements->len; i++) {
        if (g_str_equal(g_array_index(placements, RhPlacement, i).sprite->id, id))
            return g_array_index(placements, RhPlacement, i).pose;
    }
    return (RhPose){0};
}

/* However scenes interrupt each other, nothing jumps, and all ends where the last one says. */
static void test_interruptions_are_smooth(void)
{
    g_autoptr(RhAnimator) animator = rh_animator_new();
    g_autoptr(RhScene) first = scene_with("car", 0);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    double now = 0, x = 0;

    rh_animator_jump(animator, first);
    for (int round = 0; round < 200; round++) {
        x = g_rand_int_range(dice, 0, FAR);
        now += g_rand_int_range(dice, 1, RH_CUE_DURATION * 2);

        g_autoptr(RhScene) scene = scene_with("car", x);
        const double before = pose_at(animator, "car", now).centre.x;

        rh_animator_show(animator, scene, NULL, now);
        g_assert_cmpfloat_with_epsilon(pose_at(animator, "car", now).centre.x, before, 1e-6);
    }
    g_assert_cmpfloat(pose_at(animator, "car", now + RH_CUE_DURATION).centre.x, ==, x + SIZE / 2.0);
}

static void test_sprites_fade_in_and_out(void)
{
    g_autoptr(RhAnimator) animator = rh_animator_new();
    g_autoptr(RhScene) old = scene_with("old", 0), new = scene_with("new", 0);

    rh_animator_jump(animator, old);
    g_assert_true(rh_animator_show(animator, new, NULL, 0));
    g_assert_cmpfloat_with_epsilon(pose_at(animator, "old", RH_CUE_DURATION / 3.0).opacity, 0.5,
                                   0.49);
    g_assert_cmpfloat_with_epsilon(pose_at(animator, "new", RH_CUE_DURATION / 3.0).opacity, 0.5,
                                   0.49);
    g_assert_cmpfloat(pose_at(animator, "old", RH_CUE_DURATION).opacity, ==, 0);
    g_assert_cmpfloat(pose_at(animator, "new", RH_CUE_DURATION).opacity, ==, 1);
    g_assert_false(rh_animator_show(animator, new, NULL, RH_CUE_DURATION));
}

static void test_a_path_is_followed_until_hurried(void)
{
    g_autoptr(RhAnimator) animator = rh_animator_new();
    g_autoptr(RhScene) from = scene_with("car", 0), to = scene_with("car", FAR);
    g_autoptr(RhCue) cue = rh_cue_new(to);
    RhMotion *motion = rh_cue_move(cue, "car", 0, 4000, RH_EASE_LINEAR);

    rh_motion_add(motion, rh_sprite_pose(rh_scene_find(from, "car")));
    rh_motion_add(motion, (RhPose){{100, 80}, 0, 1, 1});
    rh_motion_add(motion, rh_sprite_pose(rh_scene_find(to, "car")));
    rh_animator_jump(animator, from);
    rh_animator_show(animator, to, cue, 0);
    g_assert_cmpfloat_with_epsilon(pose_at(animator, "car", 2000).centre.y, 80, 1e-6);
    rh_animator_hurry(animator, 2000);
    g_assert_cmpfloat(pose_at(animator, "car", 2000 + RH_CUE_DURATION).centre.y, ==, SIZE / 2.0);
}

static void test_the_nearest_labelled_sprite_is_hit(void)
{
    g_autoptr(RhScene) scene = rh_scene_new(FAR, SIZE, (RhTheme){0});

    rh_sprite_label(add_square(scene, 1, "near", 4), "Near", NULL);
    rh_sprite_label(add_square(scene, 0, "far", 0), "Far", NULL);
    add_square(scene, 2, "ornament", 0);
    rh_scene_finish(scene);
    g_assert_cmpstr(rh_scene_hit(scene, (RhPoint){6, 5})->id, ==, "near");
    g_assert_cmpstr(rh_scene_hit(scene, (RhPoint){2, 5})->id, ==, "far");
    g_assert_null(rh_scene_hit(scene, (RhPoint){50, 5}));
}

/* Drawn for the scale, not stretched to it: every pixel is wholly in the square or out of it. */
static void test_sprites_are_sharp_at_any_scale(void)
{
    static const double scales[] = {1, 1.5, 2};
    g_autoptr(RhScene) scene = rh_scene_new(FAR, SIZE, (RhTheme){0});
    RhSprite *sprite = add_square(scene, 0, "square", 0.3);

    sprite->bleed = 3;
    for (gsize i = 0; i < G_N_ELEMENTS(scales); i++) {
        double margin = 0;
        cairo_surface_t *image = rh_sprite_to_image(sprite, &scene->theme, scales[i], &margin);
        const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
        int filled = 0;

        for (int pixel =
                 cairo_image_surface_get_stride(image) / 4 * cairo_image_surface_get_height(image);
             pixel-- > 0;) {
            g_assert_true(pixels[pixel] == 0 || pixels[pixel] == 0xFF000000);
            filled += pixels[pixel] != 0;
        }
        g_assert_cmpint(filled, ==, lround(pow(SIZE * scales[i], 2)));
        cairo_surface_destroy(image);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/animator/interruptions", test_interruptions_are_smooth);
    g_test_add_func("/animator/fades", test_sprites_fade_in_and_out);
    g_test_add_func("/animator/path", test_a_path_is_followed_until_hurried);
    g_test_add_func("/scene/hit", test_the_nearest_labelled_sprite_is_hit);
    g_test_add_func("/scene/sharp", test_sprites_are_sharp_at_any_scale);
    return g_test_run();
}
