/* The score sheet: each round's bids, tricks and totals. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

enum { NUMBER_SHARE = 2, SEAT_SHARE = 5, LEAST_ROW = 17 };

static RhWzRow blank_row(int seats)
{
    RhWzRow row = {{{.share = NUMBER_SHARE, .align = PANGO_ALIGN_CENTER}}};

    for (int seat = 0; seat < seats; seat++)
        row.cells[1 + seat] =
            (RhWzCell){.share = SEAT_SHARE, .bold = TRUE, .align = PANGO_ALIGN_CENTER};
    return row;
}

static int total_after(const RhWzState *view, int index, int seat)
{
    int total = 0;

    for (int i = 0; i <= index; i++)
        total += rh_wz_points(view->sheet[i][seat].bid, view->sheet[i][seat].taken);
    return total;
}

/* For a screen reader, each scored round is an item. */
static void add_round(const RhWzStage *stage, RhRect box, int index)
{
    const RhWzState *view = stage->view;
    const gboolean scored = index < view->scored;
    RhWzRow row = blank_row(view->rules->seats);
    g_autoptr(GString) label = g_string_new(NULL);

    row.ruled = TRUE;
    RH_FORMAT(row.cells[0].text, "%d", index + 1);
    g_string_printf(label, _("Round %d"), index + 1);
    g_string_append_c(label, '.');
    for (int seat = 0; scored && seat < view->rules->seats; seat++) {
        const RhWzEntry entry = view->sheet[index][seat];
        const int points = rh_wz_points(entry.bid, entry.taken);
        const int total = total_after(view, index, seat);
        RhWzCell *cell = &row.cells[1 + seat];

        cell->made = entry.bid == entry.taken;
        RH_FORMAT(cell->aside, "%d/%d", entry.taken, entry.bid);
        RH_FORMAT(cell->text, total < 0 ? "−%d" : "%d", ABS(total));
        g_string_append_c(label, ' ');
        g_string_append_printf(label, _("%1$s bid %2$d and took %3$d: %4$+d."),
                               rh_audience_name(&stage->frame->audience, seat), entry.bid,
                               entry.taken, points);
    }

    RhSprite *sprite = rh_wz_add_row(stage, box, "sheet", index + 1, &row);

    if (scored) {
        sprite->focus = RH_WZ_SHOW_TABLE;
        rh_sprite_label(sprite, label->str, NULL);
    }
}

void rh_wz_add_sheet(const RhWzStage *stage)
{
    const int seats = stage->view->rules->seats;
    const RhRect room = rh_wz_paper_room(stage);
    /* Where not all can be read, the latest are shown. */
    const int rounds = CLAMP((int)(room.height / LEAST_ROW) - 2, 1, stage->view->rules->rounds);
    const int first = MAX(0, stage->view->scored - rounds);
    const double height =
        MAX(1, floor(MIN((room.height - stage->gap) / (rounds + 2), 1.8 * MAX(16, stage->line))));
    const RhRect paper = rh_rect_around(rh_rect_centre(room),
                                        MIN(room.width, (6 * seats + 3) * MAX(16, stage->line)),
                                        (rounds + 2) * height + stage->gap);
    RhSprite *sprite = rh_wz_add_paper(stage, paper, "sheet");
    RhRect box = {round(paper.x + stage->gap), round(paper.y + stage->gap / 2),
                  floor(paper.width - 2 * stage->gap), height};
    RhWzRow names = blank_row(seats);
    RhWzRow key = {{{.share = 1, .align = PANGO_ALIGN_CENTER}}, .ruled = TRUE};

    sprite->focus = RH_WZ_SHOW_TABLE;
    rh_sprite_label(sprite, _("Back to the table"), NULL);
    for (int seat = 0; seat < seats; seat++)
        RH_FORMAT(names.cells[1 + seat].text, "%s", rh_wz_seat_name(stage, seat));
    rh_wz_add_row(stage, box, "sheet", 0, &names);
    for (int index = first; index < first + rounds; index++) {
        box.y += height;
        add_round(stage, box, index);
    }
    box.y += height;
    RH_FORMAT(key.cells[0].text, "%s", _("Tricks taken / bid, and the total so far"));
    rh_wz_add_row(stage, box, "sheet", RH_WZ_MAX_ROUNDS + 1, &key);
}
