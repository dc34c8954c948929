#include "draw/solitaire/plan.h"

#include "draw/cards/card.h"

#include <math.h>

static const double foot_margin = 0.08, packets_reach = 0.5;
static const double least_shape_step = 0.56, least_parting = 0.25;

/* Places that are arranged among themselves, from the origin. */
typedef struct {
    double width;
    double height;
    guint64 places;
    gboolean has_button;
} Block;

static void shift(RhSolPlan *plan, Block block, double across, double down)
{
    for (int place = 0; place <= RH_SOL_BUTTON; place++) {
        if (place == RH_SOL_BUTTON ? block.has_button : (block.places & rh_sol_bit(place)) != 0) {
            plan->spots[place].corner.x += across;
            plan->spots[place].corner.y += down;
        }
    }
}

/* Puts `b` at an offset from `a`. */
static Block join(RhSolPlan *plan, Block a, Block b, double across, double down)
{
    const double left = MIN(0, across), top = MIN(0, down);

    if (a.width == 0 || b.width == 0)
        return a.width == 0 ? b : a;
    if (left < 0 || top < 0)
        shift(plan, a, -left, -top);
    shift(plan, b, across - left, down - top);
    return (Block){MAX(a.width, across + b.width) - left, MAX(a.height, down + b.height) - top,
                   a.places | b.places, a.has_button || b.has_button};
}

/* `align` is 0 for the tops, and 0.5 for the middles. A left hand has them the other way round. */
static Block beside(RhSolPlan *plan, Block a, Block b, double gap, double align)
{
    return join(plan, a, b, plan->left_handed ? -gap - b.width : a.width + gap,
                (a.height - b.height) * align);
}

static Block above(RhSolPlan *plan, Block a, Block b)
{
    return join(plan, a, b, (a.width - b.width) / 2, a.height + plan->air);
}

RhSolFan rh_sol_plan_pile_fan(const RhSolPlan *plan)
{
    if (!rh_sol_fans_piles(plan->style))
        return RH_SOL_SQUARED;
    return plan->style == RH_SOL_COLUMNS || plan->style == RH_SOL_CLOCK ? RH_SOL_FAN_DOWN
                                                                        : RH_SOL_FAN_RIGHT;
}

static gboolean is_at_side(const RhSolPlan *plan)
{
    return plan->head >= RH_SOL_HEAD_BOTH_SIDES;
}

static RhSolSpot spot_of(const RhSolPlan *plan, int place)
{
    const RhSolForm *form = &plan->table->form;
    const RhSolPlace *own = &plan->table->places[place];
    const RhSolFan head_fan = is_at_side(plan) ? RH_SOL_FAN_DOWN : RH_SOL_FAN_RIGHT;
    const RhSolFan fan = own->role == RH_SOL_PILE ? rh_sol_plan_pile_fan(plan) : head_fan;
    const double step = fan == RH_SOL_FAN_DOWN ? plan->depth : plan->breadth;

    if (own->role == RH_SOL_PILE && fan != RH_SOL_SQUARED) {
        const double needed = own->down * (plan->reveals ? step : RH_SOL_LEAST_DOWN_STEP) +
                              (own->size - own->down - 1) * step;

        return (RhSolSpot){.fan = fan, .reach = MAX(plan->reach, plan->fits_piles ? needed : 0)};
    }
    if (own->role == RH_SOL_WASTE && form->waste_fan > 1)
        return (RhSolSpot){.fan = fan, .reach = (form->waste_fan - 1) * (step + 0.06)};
    if (own->role == RH_SOL_STOCK && form->packet > 0 && form->most_hidden > form->packet)
        return (RhSolSpot){.fan = fan, .reach = packets_reach};
    return (RhSolSpot){0};
}

/* Rows of places, of which a short last one is centred. */
static Block grid(RhSolPlan *plan, int first, int end, int per_row)
{
    Block block = {0};
    double x = 0, y = 0;

    for (int place = first; place < end; place++) {
        RhSolSpot *spot = &plan->spots[place];

        *spot = spot_of(plan, place);

        const double width = 1 + (spot->fan == RH_SOL_FAN_RIGHT ? spot->reach : 0);

        if (place > first && (place - first) % per_row == 0) {
            x = MAX(0, per_row - (end - place)) *
                (1 + plan->gap + (spot->fan == RH_SOL_FAN_RIGHT ? plan->reach : 0)) / 2;
            y = block.height + plan->air;
        }
        spot->corner = (RhPoint){x, y};
        block.width = MAX(block.width, x + width);
        block.height = MAX(block.height,
                           y + RH_CARD_ASPECT + (spot->fan == RH_SOL_FAN_DOWN ? spot->reach : 0));
        block.places |= rh_sol_bit(place);
        x += width + plan->gap;
    }
    return block;
}

static Block group(RhSolPlan *plan, RhSolRole role, int per_row)
{
    return grid(plan, plan->table->starts[role], plan->table->starts[role + 1], per_row);
}

static Block line(RhSolPlan *plan, RhSolRole role)
{
    return group(plan, role, is_at_side(plan) ? plan->side_columns : RH_SOL_MOST_PLACES);
}

static void pin(RhSolPlan *plan, Block *block, int place, RhSolSpot spot)
{
    plan->spots[place] = spot;
    block->width = MAX(block->width, spot.corner.x + 1 + spot.reach);
    block->height = MAX(block->height, spot.corner.y + RH_CARD_ASPECT);
    block->places |= rh_sol_bit(place);
}

static Block overlapped(RhSolPlan *plan, RhSolRole role, RhPoint step)
{
    Block block = {0};

    for (int i = 0; i < rh_sol_places(plan->table, role); i++)
        pin(plan, &block, plan->table->starts[role] + i,
            (RhSolSpot){{i * step.x, i * step.y}, .bare = i > 0});
    return block;
}

/* Between the piles and what lies beside them, so that it is not taken for one of them. */
static double parting(const RhSolPlan *plan)
{
    return plan->gap + plan->apart + least_parting;
}

/* ---- The piles ---- */

static Block shape(RhSolPlan *plan)
{
    Block block = {0};

    for (int pile = 0; pile < rh_sol_places(plan->table, RH_SOL_PILE); pile++) {
        const RhSolPlace *own = &plan->table->places[pile];

        pin(plan, &block, pile,
            (RhSolSpot){{own->column * (1 + MIN(plan->gap, 0.14)) / 2,
                         own->row * (least_shape_step + plan->reach)}});
    }
    return block;
}

static Block wings(RhSolPlan *plan)
{
    const int piles = rh_sol_places(plan->table, RH_SOL_PILE), half = (piles + 1) / 2;
    const double gap = plan->gap + plan->apart;
    Block block = grid(plan, 0, half, 1);

    block = join(plan, block, group(plan, RH_SOL_FOUNDATION, 1), block.width + gap, 0);
    return join(plan, block, grid(plan, half, piles, 1), block.width + gap, 0);
}

static Block cross(RhSolPlan *plan)
{
    enum { PILES = 5 };
    static const RhPoint cells[] = {{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2},
                                    {0, 0}, {2, 0}, {0, 2}, {2, 2}};
    Block block = {0};
    double reach = 0;

    for (int pile = 0; pile < PILES; pile++)
        reach = MAX(reach, spot_of(plan, pile).reach);
    for (int i = 0; i < (int)G_N_ELEMENTS(cells); i++) {
        const int place = i < PILES ? i : plan->table->starts[RH_SOL_FOUNDATION] + i - PILES;
        RhSolSpot spot = spot_of(plan, place);

        spot.corner = (RhPoint){cells[i].x * (1 + reach + plan->gap),
                                cells[i].y * (RH_CARD_ASPECT + plan->air)};
        pin(plan, &block, place, spot);
    }
    return block;
}

static Block piles(RhSolPlan *plan)
{
    if (plan->style == RH_SOL_SHAPE)
        return shape(plan);
    if (plan->style == RH_SOL_WINGS)
        return wings(plan);
    return plan->style == RH_SOL_CROSS ? cross(plan) : group(plan, RH_SOL_PILE, plan->per_row);
}

/* ---- The head ---- */

/* From one o'clock. It is squarer than a circle, so that no card covers another. */
static Block dial(RhSolPlan *plan)
{
    static const RhPoint quarter[] = {{0, 2.3}, {1.08, 2.08}, {2.16, 1.47}, {2.45, 0}};
    Block block = {0};

    for (int hour = 1; hour <= 12; hour++) {
        const RhPoint out = quarter[3 - ABS(hour % 6 - 3)];

        pin(plan, &block, plan->table->starts[RH_SOL_FOUNDATION] + hour - 1,
            (RhSolSpot){{quarter[3].x + (hour < 6 ? out.x : -out.x),
                         quarter[0].y + (hour > 3 && hour < 9 ? out.y : -out.y)}});
    }
    return block;
}

static Block foundations(RhSolPlan *plan)
{
    if (plan->style == RH_SOL_WINGS || plan->style == RH_SOL_CROSS)
        return (Block){0};
    if (plan->style == RH_SOL_CLOCK)
        return dial(plan);
    if (plan->table->form.foundations == RH_SOL_RUNS && is_at_side(plan))
        return overlapped(plan, RH_SOL_FOUNDATION, (RhPoint){0, plan->depth + 0.04});
    return line(plan, RH_SOL_FOUNDATION);
}

static Block then(RhSolPlan *plan, Block a, Block b)
{
    return is_at_side(plan) ? above(plan, a, b) : beside(plan, a, b, plan->gap, 0.5);
}

static Block sources(RhSolPlan *plan)
{
    Block block = line(plan, RH_SOL_STOCK);

    if (plan->table->form.has_button) {
        plan->spots[RH_SOL_BUTTON] = (RhSolSpot){0};
        block = then(plan, block, (Block){RH_SOL_BUTTON_SIZE, RH_SOL_BUTTON_SIZE, 0, TRUE});
    }
    block = then(plan, block, line(plan, RH_SOL_WASTE));
    return then(plan, block, line(plan, RH_SOL_CELL));
}

/* An open reserve is spread along the piles, and a stacked one lies beside them. */
static Block with_reserve(RhSolPlan *plan, Block body)
{
    const int steps = MAX(1, rh_sol_places(plan->table, RH_SOL_RESERVE) - 1);

    if (!plan->table->form.open_reserve || is_at_side(plan)) {
        const double step = MAX((body.height - RH_CARD_ASPECT) / steps, plan->depth);

        return beside(plan, overlapped(plan, RH_SOL_RESERVE, (RhPoint){0, MIN(step, 0.7)}), body,
                      parting(plan), 0);
    }

    const double step = CLAMP((body.width - 1) / steps, plan->breadth, 1 + plan->gap);

    return above(plan, overlapped(plan, RH_SOL_RESERVE, (RhPoint){step, 0}), body);
}

/* Several foundations keep to one end of the row, and the sources to the other. */
static Block head_row(RhSolPlan *plan, Block from, Block to, double width)
{
    const gboolean juts = from.width + plan->gap + to.width > width + 0.5;
    const double gap = juts ? parting(plan) : plan->gap + plan->apart;

    if (rh_sol_places(plan->table, RH_SOL_FOUNDATION) == 1)
        return beside(plan, from, to, gap, 0.5);
    return beside(plan, from, to, MAX(gap, width - from.width - to.width), 0.5);
}

static Block whole(RhSolPlan *plan)
{
    const Block body = with_reserve(plan, piles(plan));
    const Block from = sources(plan), to = foundations(plan);
    const double gap = parting(plan);
    /* Columns hang from the top, and other things float. */
    const double align = plan->style == RH_SOL_COLUMNS || plan->style == RH_SOL_CLOCK ? 0 : 0.5;

    switch (plan->head) {
    case RH_SOL_HEAD_ABOVE:
        return above(plan, head_row(plan, from, to, body.width), body);
    case RH_SOL_HEAD_BELOW:
        return above(plan, body, head_row(plan, from, to, body.width));
    case RH_SOL_HEAD_TWO_ROWS:
        return above(plan, above(plan, to, from), body);
    case RH_SOL_HEAD_BOTH_SIDES:
        return beside(plan, beside(plan, from, body, gap, align), to, gap, align);
    default:
        return beside(plan, above(plan, from, to), body, gap, align);
    }
}

RhPoint rh_sol_plan_arrange(RhSolPlan *plan)
{
    const Block block = whole(plan);

    shift(plan, block, plan->margin, plan->air);
    return (RhPoint){block.width + 2 * plan->margin, block.height + plan->air + foot_margin};
}
