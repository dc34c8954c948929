#include "control/klondike/drag.h"

#include "draw/klondike/layout.h"

/* The offsets by which a card would lie within a place. */
static RhRect zone_of(const RhKlLayout *layout, int place, const RhKlLaid *laid)
{
    const RhRect first = rh_kl_layout_place(layout, place, RH_KL_CLUBS);
    const double right = rh_kl_layout_place(layout, place, RH_KL_SPADES).x;
    const double bottom = place < RH_KL_PILES ? MAX(first.y, layout->height) : first.y;

    return (RhRect){first.x - laid->box.x, first.y - laid->box.y, right - first.x,
                    bottom - first.y};
}

void rh_kl_add_drop_targets(RhLift *lift, const RhKlState *view, const RhFrame *frame,
                            RhKlCard card)
{
    const RhKlLayout layout = rh_kl_layout(frame);
    RhKlSpread spread;

    rh_kl_spread(&spread, &layout, view);

    const RhKlLaid *laid = rh_kl_spread_find(&spread, card);

    lift->aim = RH_AIM_NEAREST;
    lift->reach = (RhPoint){layout.card_width, layout.card_height};
    if (laid->spot.place != RH_KL_WASTE)
        lift->home = zone_of(&layout, laid->spot.place, laid);
    for (int place = 0; place <= RH_KL_FOUNDATION; place++) {
        const RhKlMove move = {card, place};

        if (rh_kl_position_allows(&view->position, move))
            rh_lift_add_target(lift, rh_kl_action(move))->zone = zone_of(&layout, place, laid);
    }
}
