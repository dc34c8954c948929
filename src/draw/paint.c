#include "draw/paint.h"

#include <math.h>

static double channel(RhColour colour, int shift)
{
    return ((colour >> shift) & 0xff) / 255.0;
}

RhColour rh_colour_mix(RhColour from, RhColour to, double share)
{
    RhColour mixed = 0;

    for (int shift = 0; shift <= 16; shift += 8)
        mixed |= (RhColour)lround(255 * rh_mix(channel(from, shift), channel(to, shift), share))
                 << shift;
    return mixed;
}

void rh_paint_colour(cairo_t *cr, RhColour colour, double alpha)
{
    cairo_set_source_rgba(cr, channel(colour, 16), channel(colour, 8), channel(colour, 0), alpha);
}

void rh_paint_gradient(cairo_t *cr, RhRect box, RhColour top, RhColour bottom)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear(0, box.y, 0, box.y + box.height);

    cairo_pattern_add_color_stop_rgb(gradient, 0, channel(top, 16), channel(top, 8),
                                     channel(top, 0));
    cairo_pattern_add_color_stop_rgb(gradient, 1, channel(bottom, 16), channel(bottom, 8),
                                     channel(bottom, 0));
    cairo_set_source(cr, gradient);
    cairo_pattern_destroy(gradient);
}

void rh_paint_rounded(cairo_t *cr, RhRect box, double radius)
{
    const double r = MAX(0, MIN(radius, MIN(box.width, box.height) / 2));
    const RhRect inner = rh_rect_inset(box, r);

    cairo_new_sub_path(cr);
    cairo_arc(cr, inner.x + inner.width, inner.y, r, -G_PI_2, 0);
    cairo_arc(cr, inner.x + inner.width, inner.y + inner.height, r, 0, G_PI_2);
    cairo_arc(cr, inner.x, inner.y + inner.height, r, G_PI_2, G_PI);
    cairo_arc(cr, inner.x, inner.y, r, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void rh_paint_shadow(cairo_t *cr, RhRect box, double radius, double spread, double alpha)
{
    enum { RINGS = 5 };

    box.y += spread / 3;
    cairo_set_source_rgba(cr, 0, 0, 0, alpha / RINGS);
    for (int ring = 0; ring < RINGS; ring++) {
        const double reach = spread * 2 / 3 * ring / (RINGS - 1);

        rh_paint_rounded(cr, rh_rect_inset(box, -reach), radius + reach);
        cairo_fill(cr);
    }
}

/* One for each thread, since thumbnails and exports are drawn off the main one. Unhinted, so that
 * text takes the same room at every scale. */
static PangoContext *text_context(void)
{
    static GPrivate key = G_PRIVATE_INIT(g_object_unref);
    PangoContext *context = g_private_get(&key);

    if (context)
        return context;

    cairo_font_options_t *options = cairo_font_options_create();

    context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);
    g_private_set(&key, context);
    return context;
}

static void set_font(PangoLayout *layout, RhFont font)
{
    PangoFontDescription *description = pango_font_description_new();

    pango_font_description_set_family_static(description,
                                             font.serif ? "Serif" : "Adwaita Sans,Cantarell,Sans");
    pango_font_description_set_weight(description,
                                      font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    /* Each size is another font to load and keep, so they come in half pixels. */
    pango_font_description_set_absolute_size(description,
                                             MAX(1, floor(font.size * 2) / 2) * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
}

static PangoLayout *new_layout(RhFont font, const char *text)
{
    PangoLayout *layout = pango_layout_new(text_context());

    set_font(layout, font);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static RhRect extent(PangoLayout *layout)
{
    int width = 0, height = 0;

    pango_layout_get_size(layout, &width, &height);
    return (RhRect){.width = pango_units_to_double(width), .height = pango_units_to_double(height)};
}

static gboolean fits(PangoLayout *layout, RhRect box)
{
    const RhRect taken = extent(layout);

    return taken.width <= box.width &&
           (taken.height <= box.height || pango_layout_get_line_count(layout) == 1);
}

double rh_paint_text(cairo_t *cr, RhRect box, RhFont font, const char *text)
{
    g_autoptr(PangoLayout) layout = new_layout(font, text);
    const int width = pango_units_from_double(MAX(1, box.width));

    pango_layout_set_alignment(layout, font.align);
    if (font.wrap)
        pango_layout_set_width(layout, width);
    while (font.min_size > 0 && font.size > font.min_size && !fits(layout, box)) {
        font.size = MAX(font.min_size, font.size * 0.92);
        set_font(layout, font);
    }
    if (!fits(layout, box)) {
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        if (font.wrap)
            pango_layout_set_height(layout, pango_units_from_double(MAX(0, box.height)));
    }
    pango_layout_set_width(layout, width + 1);

    const RhRect taken = extent(layout);

    cairo_move_to(cr, box.x, box.y + (box.height - taken.height) / 2);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return taken.width;
}

/* Painters measure the same few words for every scene, and shaping them is slow. */
double rh_text_width(RhFont font, const char *text)
{
    enum { MOST_REMEMBERED = 1024 };
    static GPrivate own = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
    GHashTable *widths = g_private_get(&own);
    g_autofree char *key =
        g_strdup_printf("%d %d %d %s", (int)floor(font.size * 2), font.bold, font.serif, text);

    if (!widths)
        g_private_set(&own,
                      widths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free));

    const double *known = g_hash_table_lookup(widths, key);

    if (known)
        return *known;

    g_autoptr(PangoLayout) layout = new_layout(font, text);
    const double width = extent(layout).width;

    if (g_hash_table_size(widths) == MOST_REMEMBERED)
        g_hash_table_remove_all(widths);
    g_hash_table_insert(widths, g_steal_pointer(&key), g_memdup2(&width, sizeof width));
    return width;
}
