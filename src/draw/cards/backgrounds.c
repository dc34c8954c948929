/* Each background is a wash from top to bottom under a repeated tile, which is quick enough to
 * draw again at every step of a resize. */
#include "draw/cards/backgrounds.h"

#include "draw/cards/symbols.h"
#include "engine/language.h"
#include "engine/rng.h"

#include <math.h>

enum { TILE = 192, MAX_TILE_SCALE = 4 };

const RhChoice rh_card_backgrounds[] = {
    {"baize", N_("Green Baize")}, {"midnight", N_("Midnight")}, {"claret", N_("Claret")},
    {"walnut", N_("Walnut")},     {"slate", N_("Slate")},       {0},
};

static double chance(RhRng *rng, double from, double to)
{
    return rh_mix(from, to, rh_rng_below(rng, 1024) / 1024.0);
}

/* Short light and dark fibres. */
static void weave_felt(cairo_t *cr, RhRng *rng)
{
    for (int light = 0; light < 2; light++) {
        for (int i = 0; i < 3500; i++) {
            const int length = 1 + (int)rh_rng_below(rng, 3), x = (int)rh_rng_below(rng, TILE);

            cairo_rectangle(cr, x, rh_rng_below(rng, TILE), i % 2 ? length : 1, i % 2 ? 1 : length);
        }
        rh_paint_colour(cr, light ? 0xffffff : 0, light ? 0.022 : 0.04);
        cairo_fill(cr);
    }
}

static void weave_stars(cairo_t *cr, RhRng *rng)
{
    weave_felt(cr, rng);
    for (int row = 0; row < 6; row++) {
        for (int column = 0; column < 3; column++)
            rh_suit_path(cr, RH_SUIT_DIAMONDS,
                         (RhPoint){16 + 64 * column + 32 * (row % 2), 16 + 32 * row}, 7);
    }
    rh_paint_colour(cr, 0xf0d590, 0.14);
    cairo_fill(cr);
}

static void weave_suits(cairo_t *cr, RhRng *rng)
{
    weave_felt(cr, rng);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 2; column++)
            rh_suit_path(cr, (RhSuit)((row + 2 * column) % RH_SUIT_COUNT),
                         (RhPoint){24 + 96 * column + 48 * (row % 2), 24 + 48 * row}, 28);
    }
    rh_paint_colour(cr, 0, 0.1);
    cairo_fill(cr);
}

static void weave_grain(cairo_t *cr, RhRng *rng)
{
    enum { PLANK = TILE / 2, STEP = 8 };

    for (int i = 0; i < 110; i++) {
        const double y = chance(rng, 2, TILE - 2), phase = chance(rng, 0, 2 * G_PI);
        const double swing = chance(rng, 0, 0.9);

        for (int x = -STEP; x <= TILE + STEP; x += STEP)
            cairo_line_to(cr, x, y + swing * sin(phase + 2 * G_PI * x / TILE));
        cairo_set_line_width(cr, chance(rng, 0.5, 2.5));
        rh_paint_colour(cr, i % 3 ? 0x1c0c02 : 0xffd9a0, chance(rng, 0.02, i % 3 ? 0.11 : 0.06));
        cairo_stroke(cr);
    }
    for (int y = 0; y < TILE; y += PLANK)
        cairo_rectangle(cr, 0, y, TILE, 1.5);
    rh_paint_colour(cr, 0, 0.3);
    cairo_fill(cr);
}

static void weave_lattice(cairo_t *cr, RhRng *rng)
{
    weave_felt(cr, rng);
    for (int x = -TILE; x <= TILE; x += TILE / 6) {
        cairo_move_to(cr, x, 0);
        cairo_rel_line_to(cr, TILE, TILE);
        cairo_move_to(cr, x, TILE);
        cairo_rel_line_to(cr, TILE, -TILE);
    }
    cairo_set_line_width(cr, 1);
    rh_paint_colour(cr, 0xffffff, 0.04);
    cairo_stroke(cr);
}

typedef struct {
    RhColour top;
    RhColour bottom;
    void (*weave)(cairo_t *cr, RhRng *rng);
} Background;

static const Background backgrounds[] = {
    {0x257f50, 0x145535, weave_felt},    {0x223a68, 0x111c38, weave_stars},
    {0x7d2535, 0x4c1420, weave_suits},   {0x7a4e2c, 0x53321b, weave_grain},
    {0x4d5761, 0x2d343b, weave_lattice},
};

G_STATIC_ASSERT(G_N_ELEMENTS(backgrounds) + 1 == G_N_ELEMENTS(rh_card_backgrounds));

static void set_tile(cairo_t *cr, const Background *background)
{
    double across = 1, down = 0;

    cairo_user_to_device_distance(cr, &across, &down);

    const int pixels = (int)round(TILE * CLAMP(hypot(across, down), 0.25, MAX_TILE_SCALE));
    const double scale = (double)pixels / TILE;
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *loom = cairo_create(tile);
    RhRng rng = rh_rng_derived(1, 0);
    cairo_matrix_t matrix;

    cairo_scale(loom, scale, scale);
    background->weave(loom, &rng);
    cairo_destroy(loom);
    cairo_set_source_surface(cr, tile, 0, 0);
    cairo_surface_destroy(tile);
    cairo_matrix_init_scale(&matrix, scale, scale);
    cairo_pattern_set_matrix(cairo_get_source(cr), &matrix);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
}

void rh_card_background_draw(cairo_t *cr, double width, double height, const RhTheme *theme,
                             const void *background)
{
    const Background *chosen = &backgrounds[*(const int *)background];
    const RhRect box = {0, 0, ceil(width), ceil(height)};
    const double shade = theme->dark || theme->high_contrast ? 0.38 : 0;

    cairo_rectangle(cr, 0, 0, box.width, box.height);
    rh_paint_gradient(cr, box, rh_colour_mix(chosen->top, 0x060a0c, shade),
                      rh_colour_mix(chosen->bottom, 0x060a0c, shade));
    if (!theme->high_contrast) {
        cairo_fill_preserve(cr);
        set_tile(cr, chosen);
    }
    cairo_fill(cr);
}
