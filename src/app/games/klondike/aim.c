#include "app/games/klondike/aim.h"

#include "draw/klondike/layout.h"

#include <math.h>

/* How far a card's corner is from the nearest one at which the card would lie within a place. */
static RhPoint miss(const RhKlLayout *layout, int place, RhPoint corner)
{
    const RhRect first = rh_kl_layout_place(layout, place, RH_KL_CLUBS);
    const double right = rh_kl_layout_place(layout, place, RH_KL_SPADES).x;
    const double bottom = place < RH_KL_PILES ? MAX(first.y, layout->height) : first.y;

    return (RhPoint){corner.x - CLAMP(corner.x, first.x, right),
                     corner.y - CLAMP(corner.y, first.y, bottom)};
}

int rh_kl_aim(const RhKlState *view, const RhFrame *frame, RhKlCard card, RhPoint offset)
{
    const RhKlLayout layout = rh_kl_layout(frame);
    RhKlSpread spread;

    rh_kl_spread(&spread, &layout, view);

    const RhKlLaid *laid = rh_kl_spread_find(&spread, card);

    if (!laid)
        return RH_KL_NOWHERE;

    const RhPoint corner = {laid->box.x + offset.x, laid->box.y + offset.y};
    const RhPoint from_home =
        laid->spot.place == RH_KL_WASTE ? offset : miss(&layout, laid->spot.place, corner);
    double least = hypot(from_home.x, from_home.y);
    int nearest = RH_KL_NOWHERE;

    for (int place = 0; place <= RH_KL_FOUNDATION; place++) {
        const RhPoint off = miss(&layout, place, corner);
        const gboolean touches =
            fabs(off.x) < layout.card_width && fabs(off.y) < layout.card_height;

        if (touches && hypot(off.x, off.y) < least &&
            rh_kl_position_allows(&view->position, (RhKlMove){card, place})) {
            least = hypot(off.x, off.y);
            nearest = place;
        }
    }
    return nearest;
}
