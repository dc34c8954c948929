/* A sheet of paper, and rows of figures on it. */
#include "draw/wizard/parts.h"

static void draw_paper(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, 12);
    rh_paint_colour(cr, RH_WZ_PAPER, 1);
    cairo_fill(cr);
}

RhSprite *rh_wz_add_paper(const RhWzStage *stage, RhRect box, const char *id)
{
    RhSprite *sprite = rh_scene_add(stage->scene, RH_WZ_LAYER_CARDS, box, "%s", id);

    rh_scene_draw(stage->scene, sprite, draw_paper, NULL, 0);
    return sprite;
}

static void paint_cell(cairo_t *cr, RhRect box, const RhWzCell *cell, double size)
{
    RhRect text = {box.x + 0.2 * size, box.y, box.width - 0.4 * size, box.height};

    if (cell->made) {
        rh_paint_rounded(cr, rh_rect_inset(box, 1.5), 4);
        rh_paint_colour(cr, RH_WZ_MADE, 0.24);
        cairo_fill(cr);
    }
    if (cell->aside[0]) {
        text.width /= 2;
        rh_paint_colour(cr, RH_WZ_PENCIL, 1);
        rh_paint_text(cr, text, (RhFont){size * 0.88, size * 0.6, .align = PANGO_ALIGN_CENTER},
                      cell->aside);
        text.x += text.width;
    }
    rh_paint_colour(cr, cell->bold ? RH_WZ_NIGHT : RH_WZ_PENCIL, 1);
    if (cell->text[0])
        rh_paint_text(cr, text, (RhFont){size, size * 0.6, cell->bold, .align = cell->align},
                      cell->text);
}

static void draw_row(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params)
{
    const RhWzRow *row = params;
    const double size = MIN(height * 0.72, MAX(14, height * 0.46));
    RhRect box = {0, 0, 0, height};
    int shares = 0;

    for (int i = 0; i < RH_WZ_MOST_CELLS; i++)
        shares += row->cells[i].share;
    rh_paint_colour(cr, RH_WZ_NIGHT, row->ruled ? 0.12 : 0);
    cairo_rectangle(cr, 0, 0, width, 1);
    cairo_fill(cr);
    for (int i = 0; i < RH_WZ_MOST_CELLS && row->cells[i].share > 0; i++) {
        box.width = width * row->cells[i].share / shares;
        paint_cell(cr, box, &row->cells[i], size);
        box.x += box.width;
    }
}

RhSprite *rh_wz_add_row(const RhWzStage *stage, RhRect box, const char *paper, int number,
                        const RhWzRow *row)
{
    RhSprite *sprite = rh_scene_add(stage->scene, RH_WZ_LAYER_CHOICES, box, "%s:%d", paper, number);

    rh_scene_draw(stage->scene, sprite, draw_row, row, sizeof *row);
    return sprite;
}
