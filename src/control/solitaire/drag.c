#include "control/solitaire/drag.h"

#include "control/solitaire/hand.h"
#include "draw/solitaire/layout.h"

/* The offsets by which a card would lie within a place. */
static RhRect zone_of(const RhSolLayout *layout, int place, int card)
{
    const RhSolSpot *spot = &layout->spots[place];
    const RhRect from = layout->cards[card].box;

    return (RhRect){spot->corner.x - from.x, spot->corner.y - from.y,
                    spot->fan == RH_SOL_FAN_RIGHT ? spot->reach : 0,
                    spot->fan == RH_SOL_FAN_DOWN ? spot->reach : 0};
}

void rh_sol_add_drop_targets(RhLift *lift, const RhSolTurn *turn, const RhFrame *frame, int card)
{
    const int from = turn->table.cards[card].place;
    RhSolLayout layout;

    rh_sol_layout(&layout, &turn->table, frame);
    lift->aim = RH_AIM_NEAREST;
    lift->reach = (RhPoint){layout.card_width, layout.card_height};
    lift->home = zone_of(&layout, from, card);
    for (int place = 0; place < turn->table.place_count; place++) {
        if (place == from || !rh_sol_hand_can_reach(&turn->table, place))
            continue;

        const RhSolMove move = rh_sol_hand_aim(turn, card, place);
        RhRefusal why;

        if (turn->referee->judge(turn->view, move, &why) == RH_SOL_ALLOWED)
            rh_lift_add_target(lift, turn->referee->action_of(turn->view, move))->zone =
                zone_of(&layout, place, card);
        else
            rh_lift_add_refusal(lift, zone_of(&layout, place, card), why.message);
    }
}
