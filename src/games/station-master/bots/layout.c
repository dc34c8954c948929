#include "games/station-master/bots/layout.h"

#include "games/station-master/rules/routes.h"

#define OFFICE RH_SM_BIT(RH_SM_OFFICE_SQUARE)

RhSmSquares rh_sm_sweep(const RhSmOffice *office, RhSmSquares from, RhSmSide heading,
                        RhSmSquares through)
{
    RhSmSquares entered = 0;

    while (from) {
        const RhSmSquares next = rh_sm_next_squares(office, from, heading) & ~entered;

        entered |= next;
        from = next & through;
    }
    return entered;
}

static RhSmSquares sweep_both_ways(const RhSmOffice *office, RhSmSquares from, RhSmSquares through)
{
    return rh_sm_sweep(office, from, RH_SM_WEST, through) |
           rh_sm_sweep(office, from, RH_SM_EAST, through);
}

void rh_sm_moves_to(const RhSmOffice *office, int goal, RhSmSide heading,
                    guint8 moves[RH_SM_SQUARES])
{
    const RhSmSquares through = ~(office->locked | RH_SM_BIT(goal));
    RhSmSquares left = office->rail & through;
    RhSmSquares ring =
        rh_sm_sweep(office, RH_SM_BIT(goal), rh_sm_opposite(heading), through) & left;

    memset(moves, RH_SM_FAR, RH_SM_SQUARES);
    for (int count = 1; ring && count < RH_SM_FAR; count++) {
        left &= ~ring;
        for (RhSmSquares each = ring; each;)
            moves[rh_sm_pop(&each)] = (guint8)count;
        ring = sweep_both_ways(office, ring, through) & left;
    }
}

/* Notes the Moves to those of the `wanted` squares that it reaches, and returns them. */
static RhSmSquares measure(RhSmLayout *layout, const RhSmOffice *office, RhSmSquares through,
                           RhSmSquares wanted)
{
    RhSmSquares stops = OFFICE;
    RhSmSquares entered[2] = {0, 0};

    for (int count = 1; stops && count < RH_SM_FAR; count++) {
        const RhSmSquares before = entered[0] | entered[1];

        for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
            const RhSmSquares fresh = rh_sm_sweep(office, stops, side, through) & ~entered[side];

            entered[side] |= fresh;
            for (RhSmSquares each = fresh & wanted; each;)
                layout->moves[rh_sm_pop(&each)][side] = (guint8)count;
        }
        stops = (entered[0] | entered[1]) & ~before & office->rail & through;
    }
    return (entered[0] | entered[1]) & wanted;
}

/* The empty squares off the main track that level ports of `from` face. */
static RhSmSquares ends_of(const RhSmOffice *office, RhSmSquares from)
{
    const RhSmSquares faced = (from << 1 & rh_sm_port_meets(office, RH_SM_PORT_W)) |
                              (from >> 1 & rh_sm_port_meets(office, RH_SM_PORT_E));

    return faced & ~office->laid & ~RH_SM_MAIN_TRACK;
}

void rh_sm_layout_update(RhSmLayout *layout, const RhSmOffice *office)
{
    if (layout->facilities == office->facilities &&
        memcmp(layout->ports, office->ports, sizeof layout->ports) == 0)
        return;
    memcpy(layout->ports, office->ports, sizeof layout->ports);
    layout->facilities = office->facilities;
    memset(layout->moves, RH_SM_FAR, sizeof layout->moves);

    const RhSmSquares plain = office->laid & ~office->facilities;
    const RhSmSquares direct = measure(layout, office, plain, office->laid);

    layout->behind = measure(layout, office, office->laid, office->laid & ~direct);
    layout->reached = direct | layout->behind;
    layout->sites = layout->reached & plain & office->rail & office->ports[RH_SM_PORT_W] &
                    office->ports[RH_SM_PORT_E] & ~RH_SM_MAIN_TRACK;
    layout->ends = ends_of(office, layout->reached);
    layout->open_ends = ends_of(office, direct & plain);
    layout->clear_siding =
        rh_sm_has(rh_sm_sweep(office, RH_SM_BIT(RH_SM_WEST_LIMIT), RH_SM_EAST, plain & ~OFFICE),
                  RH_SM_EAST_LIMIT);
}

RhSmSquares rh_sm_open_squares(const RhSmOffice *office)
{
    const RhSmSquares through = ~(office->locked | office->with_cars);
    const RhSmSquares first = sweep_both_ways(office, OFFICE, through);

    return first | sweep_both_ways(office, first & office->rail & through, through);
}
