#include "draw/arrows.h"

#include "draw/paint.h"

#include <math.h>
#include <string.h>

enum { LAYER = 1000000, SHORTEST = 24, PLAYED = 0xe01b24, BETTER = 0x1a9e57, EDGE = 0xffffff };

/* Compared byte for byte, so it has no padding. */
typedef struct {
    RhPoint from, to; /* within the sprite; unused by a ring */
    double weight;    /* the width of a better arrow's shaft */
    gint64 better;
} Look;

static RhColour colour_of(const Look *look)
{
    return look->better ? BETTER : PLAYED;
}

/* With a light edge, so that it shows on any table and any card. */
static void stroke_edged(cairo_t *cr, double width, RhColour colour)
{
    cairo_set_line_width(cr, width + fmin(3, width));
    rh_paint_colour(cr, EDGE, 0.9);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    rh_paint_colour(cr, colour, 1);
    cairo_stroke(cr);
}

/* These two run from the origin along the x axis. */
static void paint_better(cairo_t *cr, double length, double weight)
{
    const double neck = length - fmin(2.6 * weight, 0.6 * length);

    cairo_move_to(cr, 0, -0.5 * weight);
    cairo_line_to(cr, neck, -0.5 * weight);
    cairo_line_to(cr, neck, -1.5 * weight);
    cairo_line_to(cr, length, 0);
    cairo_line_to(cr, neck, 1.5 * weight);
    cairo_line_to(cr, neck, 0.5 * weight);
    cairo_line_to(cr, 0, 0.5 * weight);
    cairo_close_path(cr);
    cairo_set_line_width(cr, 0.35 * weight);
    rh_paint_colour(cr, EDGE, 0.9);
    cairo_stroke_preserve(cr);
    rh_paint_colour(cr, BETTER, 0.95);
    cairo_fill(cr);
}

static void paint_played(cairo_t *cr, double length, double weight)
{
    cairo_set_dash(cr, (double[]){0.8 * weight, 1.1 * weight}, 2, 0);
    cairo_move_to(cr, 0, 0);
    cairo_line_to(cr, length - 0.5 * weight, 0);
    stroke_edged(cr, 0.5 * weight, PLAYED);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_move_to(cr, length - 1.5 * weight, -1.1 * weight);
    cairo_line_to(cr, length, 0);
    cairo_line_to(cr, length - 1.5 * weight, 1.1 * weight);
    stroke_edged(cr, 0.5 * weight, PLAYED);
}

static void draw_arrow(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Look *look = params;
    const double dx = look->to.x - look->from.x, dy = look->to.y - look->from.y;

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_translate(cr, look->from.x, look->from.y);
    cairo_rotate(cr, atan2(dy, dx));
    (look->better ? paint_better : paint_played)(cr, hypot(dx, dy), look->weight);
    cairo_restore(cr);
}

/* The two take different corners, since both may ring one place. */
static void paint_badge(cairo_t *cr, double width, const Look *look)
{
    const double size = 0.5 * look->weight;

    cairo_translate(cr, look->better ? width : 0, 0);
    cairo_arc(cr, 0, 0, 2.4 * size, 0, 2 * G_PI);
    rh_paint_colour(cr, colour_of(look), 1);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 0.5 * size);
    rh_paint_colour(cr, EDGE, 1);
    if (look->better) {
        cairo_move_to(cr, -1.1 * size, 0);
        cairo_line_to(cr, -0.3 * size, 0.9 * size);
        cairo_line_to(cr, 1.1 * size, -0.8 * size);
    } else {
        cairo_move_to(cr, -size, -size);
        cairo_line_to(cr, size, size);
        cairo_move_to(cr, size, -size);
        cairo_line_to(cr, -size, size);
    }
    cairo_stroke(cr);
}

static void draw_ring(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params)
{
    const Look *look = params;

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (!look->better)
        cairo_set_dash(cr, (double[]){0.8 * look->weight, 1.1 * look->weight}, 2, 0);
    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, fmin(8, fmin(width, height) / 2));
    stroke_edged(cr, 0.45 * look->weight, colour_of(look));
    cairo_set_dash(cr, NULL, 0, 0);
    paint_badge(cr, width, look);
}

/* The middle of the part that shows: a card in a fan is covered by the next. */
static RhPoint anchor_of(const RhScene *scene, const RhSprite *sprite)
{
    RhRect box = sprite->box;
    guint index = 0;

    g_ptr_array_find(scene->sprites, sprite, &index);
    while (++index < scene->sprites->len) {
        const RhRect over = ((const RhSprite *)scene->sprites->pdata[index])->box;
        const double right = over.x - box.x, down = over.y - box.y;

        if (fabs(over.width - sprite->box.width) > 1 || fabs(over.height - sprite->box.height) > 1)
            continue;
        if (fabs(right) < 1 && down > 1 && down < box.height)
            box.height = down;
        else if (fabs(down) < 1 && right > 1 && right < box.width)
            box.width = right;
    }
    return rh_rect_centre(box);
}

/* Moves `end` from the arrow's start. FALSE if it has no end in this scene, or goes nowhere. */
static gboolean find_end(const RhScene *scene, const char *id, const RhSprite *from, RhPoint *end)
{
    const int dx = g_str_equal(id, "right") - g_str_equal(id, "left");
    const int dy = g_str_equal(id, "down") - g_str_equal(id, "up");
    const RhSprite *sprite = rh_scene_find(scene, id);

    if (sprite) {
        const RhPoint start = *end;

        *end = anchor_of(scene, sprite);
        return hypot(end->x - start.x, end->y - start.y) > SHORTEST;
    }
    end->x += dx * from->box.width;
    end->y += dy * from->box.height;
    return dx || dy;
}

static void add_arrow(RhScene *scene, const RhArrow *arrow, guint number)
{
    const RhSprite *from = rh_scene_find(scene, arrow->from);

    if (!from)
        from = rh_scene_find(scene, arrow->to);
    if (!from)
        return;

    const RhPoint start = anchor_of(scene, from);
    RhPoint end = start;
    const gboolean moves = find_end(scene, arrow->to, from, &end);
    Look look = {.weight = CLAMP(fmin(scene->width, scene->height) / 55, 6, 13),
                 .better = arrow->better};
    RhRect box = rh_rect_inset(from->box, arrow->better ? -3 : 1);

    if (moves) {
        box = (RhRect){fmin(start.x, end.x), fmin(start.y, end.y), fabs(end.x - start.x) + 1,
                       fabs(end.y - start.y) + 1};
        look.from = (RhPoint){start.x - box.x, start.y - box.y};
        look.to = (RhPoint){end.x - box.x, end.y - box.y};
    }

    /* The thin one lies on top, so that both show where they overlap. */
    RhSprite *sprite = rh_scene_add(scene, LAYER + !arrow->better, box, "%s-move:%u",
                                    arrow->better ? "better" : "played", number);

    sprite->bleed = 2 * look.weight;
    sprite->flags = RH_SPRITE_INSTANT;
    sprite->angle = moves ? 0 : from->angle;
    rh_scene_draw(scene, sprite, moves ? draw_arrow : draw_ring, &look, sizeof look);
}

void rh_scene_add_arrows(RhScene *scene, const RhArrows *arrows)
{
    for (guint i = 0; i < arrows->len; i++)
        add_arrow(scene, &arrows->items[i], i);
    if (arrows->len > 0)
        rh_scene_finish(scene);
}

void rh_paint_arrow_key(cairo_t *cr, double width, double height, gboolean better)
{
    const Look look = {{2, height / 2}, {width - 2, height / 2}, height / 3.6, better};

    draw_arrow(cr, width, height, NULL, &look);
}
