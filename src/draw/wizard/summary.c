/* How the round that was scored last went, for each seat from the first place down. */
#include "draw/wizard/parts.h"

#include "engine/language.h"

#include <math.h>

enum { NAME, BID, TOOK, POINTS, TOTAL, COLUMNS };

static RhWzRow blank_row(gboolean bold)
{
    RhWzRow row = {{{.share = 5, .bold = bold, .align = PANGO_ALIGN_LEFT}}, .ruled = bold};

    for (int column = BID; column < COLUMNS; column++)
        row.cells[column] =
            (RhWzCell){.share = 3, .bold = bold && column >= POINTS, .align = PANGO_ALIGN_CENTER};
    return row;
}

static void add_headline(const RhWzStage *stage, RhRect box)
{
    const RhWzState *view = stage->view;
    const int you = stage->frame->audience.you;
    RhWzRow row = {{{.share = 1, .bold = TRUE, .align = PANGO_ALIGN_CENTER}}};

    if (you < 0 || you >= view->rules->seats) {
        RH_FORMAT(row.cells[0].text, _("Round %d is scored"), view->scored);
    } else {
        const RhWzEntry entry = view->sheet[view->scored - 1][you];
        const int off = ABS(entry.taken - entry.bid);

        if (off == 0)
            RH_FORMAT(row.cells[0].text, _("Round %d: you made your bid"), view->scored);
        else
            RH_FORMAT(row.cells[0].text,
                      entry.taken > entry.bid ? ngettext("Round %1$d: %2$d trick too many",
                                                         "Round %1$d: %2$d tricks too many", off)
                                              : ngettext("Round %1$d: %2$d trick too few",
                                                         "Round %1$d: %2$d tricks too few", off),
                      view->scored, off);
    }
    rh_sprite_label(rh_wz_add_row(stage, box, "summary", 0, &row), row.cells[0].text,
                    _("An exact bid earns 20, and 10 for each trick. Any other result loses 10 "
                      "for each trick over or under."));
}

static void add_headings(const RhWzStage *stage, RhRect box)
{
    const char *const headings[COLUMNS] = {"", C_("column", "Bid"), C_("column", "Took"),
                                           C_("column", "Points"), C_("column", "Total")};
    RhWzRow row = blank_row(FALSE);

    for (int column = 0; column < COLUMNS; column++)
        RH_FORMAT(row.cells[column].text, "%s", headings[column]);
    rh_wz_add_row(stage, box, "summary", 1, &row);
}

static void add_seat(const RhWzStage *stage, RhRect box, int seat)
{
    const RhWzState *view = stage->view;
    const RhWzEntry entry = view->sheet[view->scored - 1][seat];
    const int points = rh_wz_points(entry.bid, entry.taken), total = view->totals[seat];
    const char *name = rh_wz_seat_name(stage, seat);
    g_autofree char *label =
        g_strdup_printf(_("%1$s: bid %2$d, took %3$d, %4$+d points, %5$d in all"), name, entry.bid,
                        entry.taken, points, total);
    RhWzRow row = blank_row(TRUE);

    row.cells[POINTS].made = points > 0;
    RH_FORMAT(row.cells[NAME].text, "%s", name);
    RH_FORMAT(row.cells[BID].text, "%d", entry.bid);
    RH_FORMAT(row.cells[TOOK].text, "%d", entry.taken);
    RH_FORMAT(row.cells[POINTS].text, points < 0 ? "−%d" : "+%d", ABS(points));
    RH_FORMAT(row.cells[TOTAL].text, total < 0 ? "−%d" : "%d", ABS(total));
    rh_sprite_label(rh_wz_add_row(stage, box, "summary", 2 + seat, &row), label, NULL);
}

/* From 0; of equal totals, the lower seat comes first. */
static int rank_of(const RhWzState *view, int seat)
{
    int rank = 0;

    for (int other = 0; other < view->rules->seats; other++)
        rank += view->totals[other] > view->totals[seat] ||
                (view->totals[other] == view->totals[seat] && other < seat);
    return rank;
}

static void add_button(const RhWzStage *stage, RhRect box)
{
    RhWzPlate plate = {.fill = RH_WZ_GOLD, .ink = RH_WZ_NIGHT};

    RH_FORMAT(plate.title, "%s", _("Next Round"));

    RhSprite *sprite =
        rh_wz_add_plate(stage, RH_WZ_LAYER_CHOICES, box, RH_WZ_SPRITE_NEXT_ROUND, &plate);

    sprite->focus = RH_WZ_SHOW_TABLE;
    sprite->flags |= RH_SPRITE_OFFERED;
    rh_sprite_label(sprite, plate.title, NULL);
}

void rh_wz_add_summary(const RhWzStage *stage)
{
    const RhWzState *view = stage->view;
    const int seats = view->rules->seats;
    const gboolean goes_on =
        stage->frame->focus == RH_WZ_SHOW_SUMMARY && view->scored < view->rules->rounds;
    const RhRect room = rh_wz_paper_room(stage);
    /* In rows: the headline and the button are taller than the others. */
    const double tall = 1.4, rows = seats + 1 + (goes_on ? 2 : 1) * tall,
                 rim = MAX(8, 1.5 * stage->gap);
    const double height =
        MAX(1, floor(MIN((room.height - 2 * rim) / rows, MAX(30, 1.9 * stage->line))));
    const RhRect paper =
        rh_rect_around(rh_rect_centre(room), MIN(room.width, MAX(330, 24 * stage->line)),
                       round(rows * height + 2 * rim));
    const RhRect first = {round(paper.x + rim), round(paper.y + rim / 2),
                          floor(paper.width - 2 * rim), floor(tall * height)};
    RhRect box = {first.x, first.y + first.height, first.width, height};

    rh_wz_add_paper(stage, paper, "summary");
    add_headline(stage, first);
    add_headings(stage, box);
    for (int seat = 0; seat < seats; seat++) {
        box.y = first.y + first.height + (1 + rank_of(view, seat)) * height;
        add_seat(stage, box, seat);
    }
    if (goes_on)
        add_button(stage, (RhRect){first.x, round(paper.y + paper.height - rim - first.height),
                                   first.width, first.height});
}
