#include "games/patience/definition/layout.h"

#include <math.h>

#define FAN_ROOM 2.2
#define SHAPE_OVERLAP 0.45
#define SECTION_GAP 0.1

static double waste_room(const RhPtRules *rules)
{
    return rules->draw > 1 ? 1.6 : 1;
}

/* Puts the places of a role side by side, and returns where the next would start. */
static double line_up(const RhPtRules *rules, RhPtRole role, double x, double y, RhPtLayout *layout)
{
    RH_PT_EACH (place, rules, role) {
        RhPtSpot *spot = &layout->spots[place];

        *spot = (RhPtSpot){x, y, RH_PT_FAN_NONE, 1};
        if (role == RH_PT_WASTE && rules->draw > 1)
            *spot = (RhPtSpot){x, y, RH_PT_FAN_RIGHT, waste_room(rules), rules->draw};
        x += spot->room;
    }
    return x;
}

static gboolean has_open_reserve(const RhPtRules *rules)
{
    return rules->reserve > 0 && rules->reserve_kind == RH_PT_RESERVE_OPEN;
}

/* The stock, the wastes, a stacked reserve and the cells. */
static double line_up_sources(const RhPtRules *rules, double x, double y, RhPtLayout *layout)
{
    x = line_up(rules, RH_PT_WASTE, line_up(rules, RH_PT_STOCK, x, y, layout), y, layout);
    if (!has_open_reserve(rules))
        x = line_up(rules, RH_PT_RESERVE, x, y, layout);
    return line_up(rules, RH_PT_CELL, x, y, layout);
}

/* Lays out all but the piles in rows below what is there, widening the table if it must. */
static void add_head(const RhPtRules *rules, gboolean with_foundations, RhPtLayout *layout)
{
    const double sources = line_up_sources(rules, 0, 0, layout);
    const int foundations = with_foundations ? rh_pt_places(rules, RH_PT_FOUNDATION) : 0;
    const double gap = sources > 0 && foundations > 0 ? 0.3 : 0;
    const gboolean two_rows = gap > 0 && sources + foundations > MAX(layout->width + 2, 8);
    const double needed = two_rows ? MAX(sources, foundations) : sources + gap + foundations;
    const gboolean centred = two_rows || foundations <= 1 || sources == 0;

    layout->width = MAX(layout->width, needed);

    const double x = centred ? (layout->width - (two_rows ? sources : needed)) / 2 : 0;
    double foundations_x = centred ? x + sources + gap : layout->width - foundations;

    if (two_rows)
        foundations_x = (layout->width - foundations) / 2;
    if (with_foundations)
        line_up(rules, RH_PT_FOUNDATION, foundations_x, layout->height, layout);
    line_up_sources(rules, x, layout->height + two_rows, layout);
    if (needed > 0)
        layout->height += 1 + two_rows + SECTION_GAP;
    if (!has_open_reserve(rules))
        return;

    const double pitch = MIN(1, (layout->width - 1) / MAX(rules->reserve - 1, 1));
    const double left = (layout->width - 1 - pitch * (rules->reserve - 1)) / 2;

    for (int i = 0; i < rules->reserve; i++)
        layout->spots[rh_pt_first(rules, RH_PT_RESERVE) + i] =
            (RhPtSpot){left + i * pitch, layout->height, RH_PT_FAN_NONE, 1};
    layout->height += 1 + SECTION_GAP;
}

static int piles_per_row(const RhPtRules *rules)
{
    const int piles = rh_pt_places(rules, RH_PT_PILE);

    if (rules->goal == RH_PT_GOAL_ROWS)
        return rules->ranks;
    return rules->per_row                       ? MIN(rules->per_row, piles)
           : rules->layout == RH_PT_LAYOUT_FANS ? MIN(4, piles)
                                                : piles;
}

/* The room that a column usually needs. */
static double column_room(const RhPtRules *rules, int rows)
{
    int most = 0;

    RH_PT_EACH (pile, rules, RH_PT_PILE)
        most = MAX(most, rules->dealt[pile]);
    if (rules->pile_limit)
        return 1 + 0.25 * rules->pile_limit;
    if (rules->build == RH_PT_BUILD_NONE && rules->draw_to != RH_PT_DRAW_PILES)
        return 1 + 0.25 * MAX(most - 1, 0);
    return rows > 1 ? 2.3 : 3.5;
}

static void add_rows_of_piles(const RhPtRules *rules, RhPtLayout *layout)
{
    const int piles = rh_pt_places(rules, RH_PT_PILE);
    const int per_row = piles_per_row(rules);
    const int rows = (piles + per_row - 1) / per_row;
    const gboolean fans = rules->layout == RH_PT_LAYOUT_FANS;
    const double across = fans ? FAN_ROOM : 1;
    const double down = fans ? 1 : column_room(rules, rows);
    const RhPtFan fan = fans ? RH_PT_FAN_RIGHT : down > 1 ? RH_PT_FAN_DOWN : RH_PT_FAN_NONE;

    for (int pile = 0; pile < piles; pile++) {
        const int row = pile / per_row;
        const int in_row = MIN(per_row, piles - row * per_row);

        layout->spots[pile] =
            (RhPtSpot){(layout->width - in_row * across) / 2 + pile % per_row * across,
                       layout->height + row * down, fan, MAX(across, down)};
    }
    layout->height += rows * down;
}

static void lay_out_rows(const RhPtRules *rules, RhPtLayout *layout)
{
    const gboolean fans = rules->layout == RH_PT_LAYOUT_FANS;

    layout->width = piles_per_row(rules) * (fans ? FAN_ROOM : 1);
    /* Golf is played from the piles down to the stock. */
    if (rules->draw_to == RH_PT_DRAW_FOUNDATION) {
        RhPtLayout measured = *layout;

        add_head(rules, TRUE, &measured);
        layout->width = measured.width;
        add_rows_of_piles(rules, layout);
        layout->height += SECTION_GAP;
        add_head(rules, TRUE, layout);
        return;
    }
    add_head(rules, TRUE, layout);
    add_rows_of_piles(rules, layout);
}

static void lay_out_shape(const RhPtRules *rules, RhPtLayout *layout)
{
    RH_PT_EACH (pile, rules, RH_PT_PILE) {
        const RhPtSpot spot = {rules->shape_column[pile] / 2.0,
                               rules->shape_row[pile] * SHAPE_OVERLAP, RH_PT_FAN_NONE, 1};

        layout->spots[pile] = spot;
        layout->width = MAX(layout->width, spot.x + 1);
        layout->height = spot.y + 1 + 2 * SECTION_GAP;
    }
    add_head(rules, TRUE, layout);
}

/* Two columns of fans, with the foundations between them. */
static void lay_out_wings(const RhPtRules *rules, RhPtLayout *layout)
{
    const double room = 4;
    const int rows = (rh_pt_places(rules, RH_PT_PILE) + 1) / 2;
    const int foundations = rh_pt_places(rules, RH_PT_FOUNDATION);

    layout->width = 2 * room + 1 + 4 * SECTION_GAP;
    add_head(rules, FALSE, layout);

    const double middle = (layout->width - 1) / 2;

    RH_PT_EACH (pile, rules, RH_PT_PILE)
        layout->spots[pile] = (RhPtSpot){pile < rows ? 0 : layout->width - room,
                                         layout->height + pile % rows, RH_PT_FAN_RIGHT, room};
    for (int i = 0; i < foundations; i++)
        layout->spots[rh_pt_first(rules, RH_PT_FOUNDATION) + i] =
            (RhPtSpot){middle, layout->height + i, RH_PT_FAN_NONE, 1};
    layout->height += MAX(rows, foundations);
}

/* Five piles in a cross, with four foundations in its corners. */
static void lay_out_cross(const RhPtRules *rules, RhPtLayout *layout)
{
    static const guint8 cells[][2] = {{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2},
                                      {0, 0}, {2, 0}, {0, 2}, {2, 2}};
    const double pitch = 1.6;
    const double left = line_up_sources(rules, 0, 1, layout) + 0.5;

    for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++) {
        const gboolean pile = i < rh_pt_places(rules, RH_PT_PILE);

        layout->spots[pile ? i : rules->place_count - (int)G_N_ELEMENTS(cells) + i] =
            (RhPtSpot){left + cells[i][0] * pitch, cells[i][1],
                       pile ? RH_PT_FAN_RIGHT : RH_PT_FAN_NONE, pile ? pitch : 1};
    }
    layout->width = left + 3 * pitch;
    layout->height = 3;
}

/* The foundations round a dial from one o'clock, with the piles beside it. */
static void lay_out_clock(const RhPtRules *rules, RhPtLayout *layout)
{
    const double radius = 2.05;
    const int foundations = rh_pt_places(rules, RH_PT_FOUNDATION);

    layout->width = piles_per_row(rules);
    add_head(rules, FALSE, layout);
    add_rows_of_piles(rules, layout);
    for (int i = 0; i < foundations; i++) {
        const double angle = 2 * G_PI * (i + 1) / foundations;

        layout->spots[rh_pt_first(rules, RH_PT_FOUNDATION) + i] =
            (RhPtSpot){layout->width + 0.3 + radius * (1 + sin(angle)), radius * (1 - cos(angle)),
                       RH_PT_FAN_NONE, 1};
    }
    layout->width += 2 * radius + 1.3;
    layout->height = MAX(layout->height, 2 * radius + 1);
}

void rh_pt_layout(const RhPtRules *rules, RhPtLayout *layout)
{
    const gboolean crossable = rh_pt_places(rules, RH_PT_PILE) == 5 &&
                               rh_pt_places(rules, RH_PT_FOUNDATION) == 4 &&
                               !has_open_reserve(rules);

    *layout = (RhPtLayout){0};
    if (rules->has_shape)
        lay_out_shape(rules, layout);
    else if (rules->layout == RH_PT_LAYOUT_WINGS)
        lay_out_wings(rules, layout);
    else if (rules->layout == RH_PT_LAYOUT_CROSS && crossable)
        lay_out_cross(rules, layout);
    else if (rules->layout == RH_PT_LAYOUT_CLOCK)
        lay_out_clock(rules, layout);
    else
        lay_out_rows(rules, layout);
}
