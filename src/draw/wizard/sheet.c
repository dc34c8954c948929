/* The score sheet: each round's bids, tricks and totals. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

typedef struct {
    char names[RH_MAX_SEATS][48];
    RhWzEntry entries[RH_WZ_MAX_ROUNDS][RH_MAX_SEATS];
    int seats;
    int rounds;
    int scored;
} Sheet;

static void draw_entry(cairo_t *cr, RhRect cell, RhWzEntry entry, int total, double size)
{
    RhWzWord tricks, sum;

    RH_FORMAT(tricks.text, "%d/%d", entry.taken, entry.bid);
    RH_FORMAT(sum.text, "%d", total);
    if (entry.bid == entry.taken) {
        rh_paint_rounded(cr, rh_rect_inset(cell, 1), 3);
        rh_paint_colour(cr, 0x2ec27e, 0.22);
        cairo_fill(cr);
    }
    rh_paint_colour(cr, 0x5e5c64, 1);
    rh_paint_text(cr, (RhRect){cell.x, cell.y, cell.width * 0.46, cell.height},
                  (RhFont){size * 0.88, size * 0.6, .align = PANGO_ALIGN_RIGHT}, tricks.text);
    rh_paint_colour(cr, RH_WZ_NIGHT, 1);
    rh_paint_text(cr, (RhRect){cell.x + cell.width * 0.46, cell.y, cell.width * 0.46, cell.height},
                  (RhFont){size, size * 0.6, .bold = TRUE, .align = PANGO_ALIGN_RIGHT}, sum.text);
}

static void draw_sheet(cairo_t *cr, double width, double height, const RhTheme *theme,
                       const void *params)
{
    const Sheet *sheet = params;
    const double row = height / (sheet->rounds + 2.5), size = MIN(row * 0.72, 18),
                 margin = 2.2 * size;
    const double column = (width - margin - size / 2) / sheet->seats;
    const RhFont small = {size * 0.88, size * 0.6, .align = PANGO_ALIGN_CENTER};

    rh_paint_rounded(cr, (RhRect){0, 0, width, height}, 10);
    rh_paint_colour(cr, 0xfffdf5, 1);
    cairo_fill(cr);
    for (int number = 1; number <= sheet->rounds; number++) {
        RhWzWord word;

        RH_FORMAT(word.text, "%d", number);
        rh_paint_colour(cr, RH_WZ_NIGHT, 0.12);
        cairo_rectangle(cr, size / 2, (int)(row * (number + 0.3)), width - size, 1);
        cairo_fill(cr);
        rh_paint_colour(cr, 0x5e5c64, 1);
        rh_paint_text(cr, (RhRect){0, row * (number + 0.3), margin, row}, small, word.text);
    }
    rh_paint_text(cr, (RhRect){size, height - 1.2 * row, width - 2 * size, row}, small,
                  _("Tricks taken / bid, and the total so far"));
    for (int seat = 0; seat < sheet->seats; seat++) {
        RhRect cell = {margin + seat * column, row * 0.3, column, row};
        int total = 0;

        rh_paint_colour(cr, RH_WZ_NIGHT, 1);
        rh_paint_text(cr, cell,
                      (RhFont){size, size * 0.6, .bold = TRUE, .align = PANGO_ALIGN_CENTER},
                      sheet->names[seat]);
        for (int i = 0; i < sheet->scored; i++) {
            cell.y += row;
            total += rh_wz_points(sheet->entries[i][seat].bid, sheet->entries[i][seat].taken);
            draw_entry(cr, cell, sheet->entries[i][seat], total, size);
        }
    }
}

/* For a screen reader, each scored round is an item. */
static void label_round(const RhWzStage *stage, int index, RhRect box)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, _("Round %d"), index + 1);
    g_string_append_c(text, '.');
    for (int seat = 0; seat < stage->view->rules->seats; seat++) {
        const RhWzEntry entry = stage->view->sheet[index][seat];

        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("%1$s bid %2$d and took %3$d: %4$+d."),
                               rh_audience_name(&stage->frame->audience, seat), entry.bid,
                               entry.taken, rh_wz_points(entry.bid, entry.taken));
    }

    RhSprite *sprite = rh_scene_add(stage->scene, RH_WZ_LAYER_OVER_COVER, box, "sheet:%d", index);

    sprite->focus = RH_WZ_SHOW_TABLE;
    rh_sprite_label(sprite, text->str, NULL);
}

void rh_wz_add_sheet(const RhWzStage *stage, RhRect box)
{
    const RhWzState *view = stage->view;
    const RhRect paper =
        rh_rect_around(rh_rect_centre(box),
                       MIN(box.width, (7 * view->rules->seats + 3) * stage->line), box.height);
    const double row = paper.height / (view->rules->rounds + 2.5);
    Sheet sheet = {
        .seats = view->rules->seats, .rounds = view->rules->rounds, .scored = view->scored};

    memcpy(sheet.entries, view->sheet, sizeof sheet.entries);
    for (int seat = 0; seat < sheet.seats; seat++)
        RH_FORMAT(sheet.names[seat], "%s",
                  seat == stage->frame->audience.you
                      ? _("You")
                      : rh_audience_name(&stage->frame->audience, seat));
    rh_scene_draw(stage->scene, rh_scene_add(stage->scene, RH_WZ_LAYER_OVER_COVER, paper, "sheet"),
                  draw_sheet, &sheet, sizeof sheet);
    for (int i = 0; i < view->scored; i++)
        label_round(stage, i, (RhRect){paper.x, paper.y + row * (i + 1.3), paper.width, row});
}
