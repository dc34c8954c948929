#include "draw/solitaire/fitting.h"

#include "draw/cards/card.h"

#include <math.h>

enum { MOST_ROWS = 9, MOST_SIDE_COLUMNS = 3, HALVINGS = 9 };

static const double least_gap = 0.05, least_fan_gap = 0.25, least_air = 0.19;

/* In pixels. */
static const double ample_width = 110;

/* Cards shrink by this much at a time, so that they seldom have to be drawn anew. */
static const double shrinking = 0.93;

static int pile_count(const RhSolPlan *plan)
{
    return rh_sol_places(plan->table, RH_SOL_PILE);
}

/* Whether its piles have the table to themselves from their tops down. */
static gboolean hangs(const RhSolPlan *plan)
{
    return rh_sol_plan_pile_fan(plan) == RH_SOL_FAN_DOWN && plan->per_row >= pile_count(plan) &&
           plan->table->form.longest > plan->table->form.dealt;
}

static double index_step(const RhSolPlan *plan)
{
    return rh_sol_plan_pile_fan(plan) == RH_SOL_FAN_DOWN ? plan->depth : plan->breadth;
}

/* Piles in several rows can borrow room from one another, so each is given less. */
static int steps_allowed(const RhSolPlan *plan, gboolean miniature)
{
    const RhSolForm *form = &plan->table->form;
    const int dealt = MAX(form->dealt, 2);

    if (miniature)
        return dealt - form->dealt_down * 2 / 3 - 1;
    if (plan->style == RH_SOL_WINGS)
        return MIN(form->longest, dealt + 5) - 1;
    if (!hangs(plan) && (form->per_row > 0 || form->style != RH_SOL_COLUMNS))
        return MIN(form->longest, dealt + 2) - 1;
    return form->longest - 1 + (plan->reveals ? form->dealt_down / 2 : 0);
}

static void tighten(RhSolPlan *plan, gboolean miniature)
{
    plan->gap = rh_sol_plan_pile_fan(plan) == RH_SOL_FAN_RIGHT ? least_fan_gap : least_gap;
    plan->air = least_air;
    plan->apart = 0;
    plan->reach = rh_sol_plan_pile_fan(plan) == RH_SOL_SQUARED
                      ? 0
                      : steps_allowed(plan, miniature) * index_step(plan);
}

/* How much a player would like the head there, beside the usual place. */
static double head_liking(const RhSolPlan *plan)
{
    const RhSolTable *table = plan->table;
    const gboolean together =
        table->form.foundations == RH_SOL_CHAIN || table->form.foundations == RH_SOL_RUNS;
    const gboolean has_sources = table->starts[RH_SOL_FOUNDATION] > pile_count(plan);
    const gboolean usually_above = hangs(plan) && has_sources;

    if (plan->head == RH_SOL_HEAD_TWO_ROWS)
        return 0.9;
    if (plan->head == RH_SOL_HEAD_BOTH_SIDES)
        return together ? 0.6 : usually_above ? 0.74 : 0.86;
    if (plan->head == RH_SOL_HEAD_ONE_SIDE)
        return together ? 0.86 : usually_above ? 0.7 : 0.8;
    return 1;
}

/* The width of its cards, less what is strange about it. A strange head is soon forgiven where
 * cards are small. */
static double merit_of(const RhSolPlan *plan, double width, gboolean miniature)
{
    const RhSolForm *form = &plan->table->form;
    const int own_row = form->per_row > 0 ? MIN(form->per_row, pile_count(plan)) : pile_count(plan);
    double merit = width * pow(head_liking(plan), miniature ? 1 : MIN(1, width / ample_width));

    if (plan->per_row != own_row)
        merit *= form->per_row > 0 || form->style != RH_SOL_COLUMNS ? 0.95 : 0.55;
    return plan->style == form->style ? merit : merit * 0.72;
}

typedef struct {
    RhPoint size;
    gboolean miniature;
    RhSolPlan best;
    double width;
    double merit;
} Contest;

static void enter(Contest *contest, RhSolPlan *plan, RhSolHead head, int side_columns)
{
    plan->head = head;
    plan->side_columns = side_columns;
    tighten(plan, contest->miniature);

    const RhPoint needed = rh_sol_plan_arrange(plan);
    const double width = MIN(contest->size.x / needed.x, contest->size.y / needed.y);
    const double merit = merit_of(plan, width, contest->miniature);

    if (merit > contest->merit) {
        contest->merit = merit;
        contest->width = width;
        contest->best = *plan;
    }
}

static void enter_heads(Contest *contest, RhSolPlan *plan)
{
    const gboolean plays_down =
        !rh_sol_fans_piles(plan->style) ||
        (plan->table->form.foundations == RH_SOL_CHAIN && plan->table->form.most_hidden > 0);

    enter(contest, plan, plays_down ? RH_SOL_HEAD_BELOW : RH_SOL_HEAD_ABOVE, 1);
    enter(contest, plan, RH_SOL_HEAD_TWO_ROWS, 1);
    for (int columns = 1; columns <= MOST_SIDE_COLUMNS && contest->size.x > contest->size.y;
         columns++) {
        enter(contest, plan, RH_SOL_HEAD_BOTH_SIDES, columns);
        enter(contest, plan, RH_SOL_HEAD_ONE_SIDE, columns);
    }
}

static void enter_style(Contest *contest, RhSolPlan *plan, RhSolStyle style)
{
    const int piles = pile_count(plan), own_row = plan->table->form.per_row;
    const gboolean flows = style == RH_SOL_COLUMNS || style == RH_SOL_FANS || style == RH_SOL_CLOCK;

    plan->style = style;
    plan->per_row = own_row > 0 ? MIN(own_row, piles) : piles;
    enter_heads(contest, plan);
    for (int rows = 1; flows && rows <= (style == RH_SOL_FANS ? MOST_ROWS : 3); rows++) {
        if (plan->per_row == (piles + rows - 1) / rows)
            continue;
        plan->per_row = (piles + rows - 1) / rows;
        enter_heads(contest, plan);
    }
}

double rh_sol_fit_choose(RhSolPlan *plan, RhPoint size, gboolean miniature)
{
    const RhSolStyle own = plan->table->form.style;
    Contest contest = {size, miniature, .merit = -1};

    plan->margin = size.x > size.y ? 0.18 : least_gap;
    enter_style(&contest, plan, own);
    if (!miniature && own != RH_SOL_COLUMNS && rh_sol_fans_piles(own))
        enter_style(&contest, plan, RH_SOL_COLUMNS);
    *plan = contest.best;
    return MAX(1, floor(contest.width));
}

static gboolean fits(RhSolPlan *plan, RhPoint room)
{
    const RhPoint needed = rh_sol_plan_arrange(plan);

    return needed.x <= room.x + 1e-9 && needed.y <= room.y + 1e-9;
}

/* Raises one of the plan's lengths as far towards `most` as fits. */
static void grow(RhSolPlan *plan, double *length, double most, RhPoint room)
{
    double least = *length;

    *length = MAX(least, most);
    if (fits(plan, room))
        return;
    for (int i = 0; i < HALVINGS; i++) {
        *length = (least + most) / 2;
        *(fits(plan, room) ? &least : &most) = *length;
    }
    *length = least;
}

double rh_sol_fit_spread(RhSolPlan *plan, RhPoint size, double width, gboolean miniature)
{
    const double usual = plan->reach;
    const gboolean squared = rh_sol_plan_pile_fan(plan) == RH_SOL_SQUARED;
    const double easy = squared ? 0.25 : steps_allowed(plan, miniature) * (index_step(plan) + 0.16);

    plan->fits_piles = TRUE;
    plan->reach = 0;
    while (width > 1 && !fits(plan, (RhPoint){size.x / width, size.y / width}))
        width = MAX(1, floor(width * shrinking));

    const RhPoint room = {size.x / width, size.y / width};
    const gboolean to_the_foot = hangs(plan) && !miniature;

    grow(plan, &plan->reach, usual, room);
    grow(plan, &plan->gap, 0.12, room);
    grow(plan, &plan->reach, easy, room);
    grow(plan, &plan->apart, 0.2, room);
    grow(plan, &plan->gap, 0.3, room);
    grow(plan, &plan->air, 0.4, room);
    if (to_the_foot)
        grow(plan, &plan->reach, room.y, room);

    const RhPoint needed = rh_sol_plan_arrange(plan);

    for (int place = 0; place <= RH_SOL_BUTTON; place++) {
        plan->spots[place].corner.x += (room.x - needed.x) / 2;
        plan->spots[place].corner.y += to_the_foot ? 0 : (room.y - needed.y) * 0.4;
    }
    return width;
}
