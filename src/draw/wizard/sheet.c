/* The score sheet: each round's bids, tricks and totals. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

enum { NUMBER_SHARE = 2, SEAT_SHARE = 5 };

static RhWzRow blank_row(int seats)
{
    RhWzRow row = {{{.share = NUMBER_SHARE, .align = PANGO_ALIGN_CENTER}}};

    for (int seat = 0; seat < seats; seat++)
        row.cells[1 + seat] =
            (RhWzCell){.share = SEAT_SHARE, .bold = TRUE, .align = PANGO_ALIGN_CENTER};
    return row;
}

/* For a screen reader, each scored round is an item. `totals` are brought up to it. */
static void add_round(const RhWzStage *stage, RhRect box, int index, int *totals)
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
        RhWzCell *cell = &row.cells[1 + seat];

        totals[seat] += points;
        cell->made = entry.bid == entry.taken;
        RH_FORMAT(cell->aside, "%d/%d", entry.taken, entry.bid);
        RH_FORMAT(cell->text, totals[seat] < 0 ? "−%d" : "%d", ABS(totals[seat]));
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
    const int seats = stage->view->rules->seats, rounds = stage->view->rules->rounds;
    const RhRect room = rh_wz_paper_room(stage);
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
    int totals[RH_MAX_SEATS] = {0};

    sprite->focus = RH_WZ_SHOW_TABLE;
    rh_sprite_label(sprite, _("Back to the table"), NULL);
    for (int seat = 0; seat < seats; seat++)
        RH_FORMAT(names.cells[1 + seat].text, "%s", rh_wz_seat_name(stage, seat));
    rh_wz_add_row(stage, box, "sheet", 0, &names);
    for (int index = 0; index < rounds; index++) {
        box.y += height;
        add_round(stage, box, index, totals);
    }
    box.y += height;
    RH_FORMAT(key.cells[0].text, "%s", _("Tricks taken / bid, and the total so far"));
    rh_wz_add_row(stage, box, "sheet", rounds + 1, &key);
}
