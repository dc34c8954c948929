/* A board at a fractional scale is drawn at that scale, and not enlarged. */
#include "draw/registry.h"
#include "games/registry.h"
#include "support/family.h"
#include "support/support.h"

enum { WIDTH = 800, HEIGHT = 600 };

static const double SCALE = 1.5;

/* Takes the image. Blur spreads each edge over more pixels, which lowers this. */
static double sharpness(cairo_surface_t *image)
{
    const int width = cairo_image_surface_get_width(image);
    double sum = 0;

    g_assert_cmpint(width, ==, WIDTH * SCALE);
    cairo_surface_flush(image);
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        const guint8 *row =
            cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);

        for (int i = 4; i < 4 * width; i++)
            sum += (row[i] - row[i - 4]) * (row[i] - row[i - 4]);
    }
    cairo_surface_destroy(image);
    return sum;
}

static void test_sharp(gconstpointer game)
{
    const RhPainter *painter = rh_painter_for(game);
    const RhFrame frame = rh_painter_frame(painter, WIDTH, HEIGHT);
    g_autoptr(RhSetup) setup = rh_test_setup(game, 1, NULL);
    g_autoptr(RhState) state = rh_setup_start(setup, NULL);
    g_autoptr(RhState) view = rh_game_view(game, state, frame.viewer);
    g_autoptr(RhScene) scene = rh_painter_compose(painter, view, &frame);
    cairo_surface_t *small = rh_scene_to_image(scene, 1);
    cairo_surface_t *enlarged = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)(WIDTH * SCALE), (int)(HEIGHT * SCALE));
    cairo_t *cr = cairo_create(enlarged);

    cairo_scale(cr, SCALE, SCALE);
    cairo_set_source_surface(cr, small, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(small);
    g_assert_cmpfloat(sharpness(rh_scene_to_image(scene, SCALE)), >, 1.5 * sharpness(enlarged));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RhGame *const *game = rh_games(); *game; game++) {
        g_autofree char *path = g_strdup_printf("/%s/sharp", (*game)->id);

        if (rh_test_leads_family(*game))
            g_test_add_data_func(path, *game, test_sharp);
    }
    return g_test_run();
}
