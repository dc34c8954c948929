#include "draw/solitaire/layout.h"

#include "draw/solitaire/fitting.h"

#include <math.h>

enum { STOCK_TIER = 4, MOST_TIERS = 6, DRAWN_DEEP = 3 };

/* In pixels. A pile shows nothing but indices, so they turn large sooner than on a card alone. */
enum { LEAST_CLASSIC_WIDTH = 92, LEAST_LISTED_WIDTH = 24 };

/* In pixels. Where there is room, a small card of a pile shows enough of itself for a finger. */
enum { FINGER = 44 };

/* In card widths. */
static const double down_step = 0.115, tier_step = 0.014, packet_step = 0.125;

/* The small cards along the foot of a table, which list what is hidden in squared piles. */
typedef struct {
    double width;
    RhPoint pitch;
    int per_row;
    RhPoint corner;
    int count;
} List;

static List plan_list(const RhSolTable *table, const RhFrame *frame)
{
    /* One more, to part the reserve from the stock. */
    const int most = table->form.most_hidden + 1;
    const double width =
        MAX(LEAST_LISTED_WIDTH, floor(MIN(frame->width / most - 3, frame->height / 16)));
    List list = {width, {width + 2, round(width * RH_CARD_ASPECT) + 3}};

    list.per_row = CLAMP((int)(frame->width / list.pitch.x), 1, most);

    const int rows = (most + list.per_row - 1) / list.per_row;

    list.corner = (RhPoint){floor((frame->width - list.per_row * list.pitch.x) / 2) + 1,
                            frame->height - rows * list.pitch.y - 2};
    return list;
}

static void list_hidden(RhSolLayout *layout, List *list, int place)
{
    const RhSolPlace *own = &layout->table->places[place];

    for (int i = own->first + own->down - 1; i >= own->first; i--, list->count++) {
        const int row = list->count / list->per_row, column = list->count % list->per_row;

        layout->cards[i].listed = layout->cards[i].shows = TRUE;
        layout->cards[i].showing =
            (RhRect){list->corner.x + column * list->pitch.x, list->corner.y + row * list->pitch.y,
                     list->width, round(list->width * RH_CARD_ASPECT)};
    }
    list->count += own->down > 0;
}

static double choose(RhSolPlan *plan, RhCardFace face, RhPoint size, const RhFrame *frame)
{
    plan->depth = rh_card_index_depth(face);
    plan->breadth = rh_card_index_breadth(face);
    return rh_sol_fit_choose(plan, size, frame->miniature);
}

static void find_spots(RhSolLayout *layout, const RhFrame *frame, RhPoint size)
{
    RhSolPlan plan = {layout->table, rh_sol_preference(frame, RH_SOL_PREFER_LEFT_HANDED),
                      layout->reveals};
    double width = choose(&plan, RH_CARD_FACE_CLASSIC, size, frame);

    layout->face = rh_card_face_for(width, rh_sol_preference(frame, RH_SOL_PREFER_LARGE_INDEX));
    if (layout->face == RH_CARD_FACE_CLASSIC && width < LEAST_CLASSIC_WIDTH)
        layout->face = RH_CARD_FACE_LARGE;
    if (layout->face != RH_CARD_FACE_CLASSIC)
        width = choose(&plan, layout->face, size, frame);
    width = rh_sol_fit_spread(&plan, size, width, frame->miniature);
    layout->card_width = width;
    layout->card_height = round(width * RH_CARD_ASPECT);
    layout->air = plan.air * width;
    for (int place = 0; place <= RH_SOL_BUTTON; place++) {
        RhSolSpot *spot = &layout->spots[place];

        *spot = plan.spots[place];
        spot->corner = (RhPoint){round(spot->corner.x * width), round(spot->corner.y * width)};
        spot->reach *= width;
    }
}

RhRect rh_sol_layout_place(const RhSolLayout *layout, int place)
{
    const RhPoint corner = layout->spots[place].corner;
    const double button = round(layout->card_width * RH_SOL_BUTTON_SIZE);

    if (place == RH_SOL_BUTTON)
        return (RhRect){corner.x, corner.y, button, button};
    return (RhRect){corner.x, corner.y, layout->card_width, layout->card_height};
}

/* ---- The cards ---- */

/* Lays a card some way along its place's fan. The next lies `step` farther, unless that is 0. */
static RhSolLaid *lay(RhSolLayout *layout, int index, double along, double step)
{
    const int place = layout->table->cards[index].place;
    const gboolean down = layout->spots[place].fan == RH_SOL_FAN_DOWN;
    RhSolLaid *laid = &layout->cards[index];
    RhRect box = rh_sol_layout_place(layout, place);

    *(down ? &box.y : &box.x) += round(along);
    *laid = (RhSolLaid){box, box};
    if (step > 0)
        *(down ? &laid->showing.height : &laid->showing.width) =
            MAX(1, round(along + step) - round(along));
    laid->shows = (step > 0 || rh_sol_count_from(layout->table, index) == 1) &&
                  (layout->reveals || rh_sol_is_face_up(layout->table, index));
    return laid;
}

/* A pile that is too long closes up its face-down cards first, and then the others. */
static void lay_pile(RhSolLayout *layout, int place)
{
    const RhSolPlace *own = &layout->table->places[place];
    const RhSolSpot *spot = &layout->spots[place];
    const double width = layout->card_width;
    const double least =
        width * (spot->fan == RH_SOL_FAN_DOWN ? rh_card_index_depth(layout->face)
                                              : rh_card_index_breadth(layout->face));
    const int downs = layout->reveals ? 0 : own->down, ups = own->size - downs - 1;
    /* A pile that only shrinks keeps its spacing, so that it is seen to get shorter. */
    const double ease = layout->table->form.foundations == RH_SOL_CHAIN ? 0 : 0.1 * width;
    const double most =
        MAX(least + 0.3 * width, spot->fan == RH_SOL_FAN_DOWN ? MIN(FINGER, width) : 0);
    const double roomy =
        CLAMP(spot->reach / CLAMP(layout->table->form.longest - 1, 1, 11), least + ease, most);
    const double down = CLAMP((spot->reach - ups * roomy) / MAX(downs, 1),
                              RH_SOL_LEAST_DOWN_STEP * width, MAX(down_step * width, roomy / 3));
    const double up = CLAMP((spot->reach - downs * down) / MAX(ups, 1), least, roomy);
    double along = 0;

    for (int height = 0; height < own->size; height++) {
        const double step = height == own->size - 1 ? 0 : height < downs ? down : up;

        lay(layout, own->first + height, along, step);
        along += step;
    }
}

/* A stock shows the deals that are left in it, or else grows thicker in tiers. */
static void lay_stack(RhSolLayout *layout, int place)
{
    const RhSolForm *form = &layout->table->form;
    const RhSolPlace *own = &layout->table->places[place];
    const double reach = layout->spots[place].reach;
    const int tier_size =
        reach > 0 ? form->packet : MAX(STOCK_TIER, form->most_hidden / MOST_TIERS);
    const int tiers = MAX(1, (form->most_hidden - 1) / tier_size);
    const double step = MIN(reach / tiers, packet_step * layout->card_width);

    for (int height = 0; height < own->size; height++) {
        const int tier = height / tier_size;
        RhSolLaid *laid = lay(layout, own->first + height, tier * step, 0);

        if (reach == 0)
            laid->box.y -= round(tier * tier_step * layout->card_width);
        laid->showing = laid->box;
        laid->buried = height % tier_size != 0 && height < own->size - 1 - form->waste_fan;
    }
}

static void lay_squared(RhSolLayout *layout, int place)
{
    const RhSolPlace *own = &layout->table->places[place];
    const int fan_start = own->size - MAX(1, own->spread);
    const double step = layout->spots[place].reach / MAX(1, layout->table->form.waste_fan - 1);

    for (int height = 0; height < own->size; height++) {
        const gboolean fanned = height >= fan_start && height < own->size - 1;

        lay(layout, own->first + height, MAX(0, height - fan_start) * step, fanned ? step : 0)
            ->buried = height <= fan_start - DRAWN_DEEP;
    }
}

/* Takes from a place's top card what later places lie on. */
static void trim(RhSolLayout *layout, int place)
{
    const RhSolTable *table = layout->table;
    RhRect *showing = &layout->cards[rh_sol_index(table, place, 1)].showing;

    for (int later = place + 1; later < table->starts[table->places[place].role + 1]; later++) {
        const double across = layout->spots[later].corner.x - showing->x;
        const double down = layout->spots[later].corner.y - showing->y;

        if (table->places[later].size == 0 || fabs(across) >= showing->width - 1 || down < 0 ||
            down >= showing->height)
            continue;
        *(down > 0 ? &showing->height : &showing->width) = MAX(1, down > 0 ? down : across);
    }
}

static gboolean is_stack(const RhSolTable *table, int place)
{
    const RhSolRole role = table->places[place].role;

    return role == RH_SOL_STOCK || (role == RH_SOL_RESERVE && !table->form.open_reserve);
}

void rh_sol_layout(RhSolLayout *layout, const RhSolTable *table, const RhFrame *frame)
{
    const gboolean reveals = frame->viewer == RH_ALL_SEEING;
    const gboolean lists = reveals && table->form.most_hidden > 0;
    List list = plan_list(table, frame);

    layout->table = table;
    layout->reveals = reveals;
    find_spots(layout, frame,
               (RhPoint){frame->width, MAX(1, lists ? list.corner.y : frame->height)});
    for (int place = 0; place < table->place_count; place++) {
        const RhSolPlace *own = &table->places[place];

        if (is_stack(table, place))
            lay_stack(layout, place);
        else if (own->role == RH_SOL_PILE)
            lay_pile(layout, place);
        else
            lay_squared(layout, place);
        if (lists && is_stack(table, place))
            list_hidden(layout, &list, place);
        else if (own->size > 0 && layout->spots[place].fan == RH_SOL_SQUARED)
            trim(layout, place);
    }
}

RhRect rh_sol_layout_top(const RhSolLayout *layout, int place)
{
    if (place == RH_SOL_BUTTON || layout->table->places[place].size == 0)
        return rh_sol_layout_place(layout, place);
    return layout->cards[rh_sol_index(layout->table, place, 1)].box;
}

RhRect rh_sol_layout_run(const RhSolLayout *layout, int index)
{
    const RhRect head = layout->cards[index].box;
    const RhRect top = rh_sol_layout_top(layout, layout->table->cards[index].place);

    return (RhRect){head.x, MIN(head.y, top.y), head.width + top.x - head.x,
                    head.height + fabs(top.y - head.y)};
}
