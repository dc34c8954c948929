/* The board's pictures take bounded memory. One that was forgotten is drawn a second time. */
#include "app/board/easel.h"
#include "app/board/sprite-cache.h"
#include "app/rig.h"

typedef struct {
    RhWindow *window;
    RhSpriteCache *cache;
} Fixture;

static int drawn;

static void draw(cairo_t *cr, double width, double height, const RhTheme *theme, const void *params)
{
    g_atomic_int_inc(&drawn);
}

/* Each number is another picture. */
static RhScene *new_scene(int number)
{
    RhScene *scene = rh_scene_new(8, 8, (RhTheme){0});

    rh_scene_draw(scene, rh_scene_add(scene, 0, (RhRect){0, 0, 8, 8}, "only"), draw, &number,
                  sizeof number);
    return scene;
}

static void show(const Fixture *fixture, int number)
{
    g_autoptr(RhScene) scene = new_scene(number);
    g_autoptr(GArray) placements = g_array_new(FALSE, FALSE, sizeof(RhPlacement));
    RhAnimator *animator = rh_animator_new();

    rh_animator_jump(animator, scene);
    rh_animator_frame(animator, 0, placements);
    for (gboolean complete = FALSE; !complete;) {
        g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();

        complete = rh_sprite_cache_snapshot(fixture->cache, GTK_WIDGET(fixture->window), snapshot,
                                            placements);
    }
    rh_animator_free(animator);
}

static void set_up(Fixture *fixture, gconstpointer data)
{
    *fixture = (Fixture){rh_rig_open(NULL, RH_MODE_PLAY, 600, 500), rh_sprite_cache_new()};
    drawn = 0;
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    rh_sprite_cache_free(fixture->cache);
    rh_rig_close(fixture->window);
}

static void test_hidden_board_keeps_only_its_last_frame(Fixture *fixture, gconstpointer data)
{
    show(fixture, -1);
    show(fixture, -2);
    show(fixture, -1);
    g_assert_cmpint(drawn, ==, 2);

    rh_sprite_cache_rest(fixture->cache);
    while (g_main_context_find_source_by_user_data(NULL, fixture->cache))
        g_main_context_iteration(NULL, TRUE);
    show(fixture, -1);
    g_assert_cmpint(drawn, ==, 2);
    show(fixture, -2);
    g_assert_cmpint(drawn, ==, 3);
}

static void test_little_is_drawn_ahead_without_frames(Fixture *fixture, gconstpointer data)
{
    enum { SCENES = 1000 };

    show(fixture, 0);
    for (int i = 1; i <= SCENES; i++) {
        g_autoptr(RhScene) scene = new_scene(i);

        rh_sprite_cache_prepare(fixture->cache, scene);
    }

    /* Pictures are drawn in order. */
    g_autoptr(RhScene) scene = new_scene(0);
    RhDrawing *last = rh_drawing_start(scene->sprites->pdata[0], &scene->theme, 1);
    double margin = 0;

    cairo_surface_destroy(rh_drawing_finish(last, G_MAXINT64, &margin));
    rh_drawing_free(last);
    g_assert_cmpint(drawn, >, 100);
    g_assert_cmpint(drawn, <, SCENES / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    rh_rig_start();
    g_test_add("/sprite-cache/hidden", Fixture, NULL, set_up,
               test_hidden_board_keeps_only_its_last_frame, tear_down);
    g_test_add("/sprite-cache/ahead", Fixture, NULL, set_up,
               test_little_is_drawn_ahead_without_frames, tear_down);
    return g_test_run();
}
