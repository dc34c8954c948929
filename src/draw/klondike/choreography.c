/* How each event is animated. Times are in milliseconds. */
#include "draw/klondike/parts.h"
#include "games/klondike/state/events.h"

#include <math.h>

enum {
    DEAL_PAUSE = 120,
    DEAL_STAGGER = 28,
    DEAL_FLIGHT = 320,
    DRAW_STAGGER = 45,
    DRAW_FLIGHT = 200,
    REDEAL_FLIGHT = 260,
    RUN_STAGGER = 12,
    TURN_UP_DELAY = 50,
    TURN_UP = 220,
    /* Between events that come together, as automatic moves do. */
    BEAT = 75,
    PATH_POINTS = 10,
};

/* The cards after an event, and the scenes on either side of it. */
typedef struct {
    RhCue *cue;
    const RhScene *from;
    const RhScene *to;
    RhKlSpread spread;
} Change;

/* A straight flight, for a card that is not drawn at one end of it or both. */
static void fly(const Change *change, const RhKlLaid *laid, double delay, double duration)
{
    const RhSprite *start = rh_kl_picture(change->from, laid);
    const RhSprite *end = rh_kl_picture(change->to, laid);
    RhMotion *motion = rh_cue_move(change->cue, end->id, delay, duration, RH_EASE_OUT);
    const RhPose first = rh_sprite_pose(start), last = rh_sprite_pose(end);

    rh_motion_add(motion, first);
    for (int i = 1; i < PATH_POINTS; i++) {
        const double share = (double)i / PATH_POINTS;

        rh_motion_add(motion, (RhPose){{rh_mix(first.centre.x, last.centre.x, share),
                                        rh_mix(first.centre.y, last.centre.y, share)},
                                       0,
                                       1,
                                       MAX(first.opacity, last.opacity)});
    }
    rh_motion_add(motion, last);
}

static void cue_deal(const Change *change)
{
    for (int i = 0; i < change->spread.count; i++) {
        const RhKlLaid *laid = &change->spread.cards[i];

        if (laid->spot.place < RH_KL_PILES)
            fly(change, laid, DEAL_PAUSE + laid->dealt * DEAL_STAGGER, DEAL_FLIGHT);
    }
}

static void cue_draw(const Change *change, int first_drawn)
{
    for (int i = 0; i < change->spread.count; i++) {
        const RhKlLaid *laid = &change->spread.cards[i];

        if (laid->spot.place == RH_KL_WASTE && laid->spot.index >= first_drawn)
            rh_cue_move(change->cue, rh_kl_picture(change->to, laid)->id,
                        (laid->spot.index - first_drawn) * DRAW_STAGGER, DRAW_FLIGHT, RH_EASE_OUT);
    }
    change->cue->hold = BEAT;
}

static void cue_redeal(const Change *change)
{
    for (int i = 0; i < change->spread.count; i++) {
        if (change->spread.cards[i].spot.place == RH_KL_STOCK)
            fly(change, &change->spread.cards[i], 0, REDEAL_FLIGHT);
    }
    change->cue->hold = REDEAL_FLIGHT;
}

/* A card that was dropped near its place settles at once; one from across the table takes longer.
 */
static double flight_time(const Change *change, const RhKlLaid *laid)
{
    const RhRect start = rh_kl_picture(change->from, laid)->box;
    const double cards = hypot(laid->box.x - start.x, laid->box.y - start.y) / laid->box.width;

    return MIN(340, 110 + 85 * sqrt(cards));
}

static void cue_move(const Change *change, const RhKlEvent *event, gboolean wins)
{
    const RhKlLaid *head = rh_kl_spread_find(&change->spread, (RhKlCard)event->card);
    const RhKlLaid *turned = rh_kl_spread_find(&change->spread, (RhKlCard)event->turned);
    const double flight = flight_time(change, head);

    for (int i = 0; i < change->spread.count; i++) {
        const RhKlLaid *laid = &change->spread.cards[i];

        /* All start together, so that they stay in order, and the later ones trail. */
        if (rh_kl_laid_is_carried(laid, head))
            rh_cue_move(change->cue, rh_kl_picture(change->to, laid)->id, 0,
                        flight + (laid->spot.index - head->spot.index) * RUN_STAGGER, RH_EASE_OUT);
    }
    if (turned)
        rh_cue_move(change->cue, rh_kl_picture(change->to, turned)->id, TURN_UP_DELAY, TURN_UP,
                    RH_EASE_OUT);
    change->cue->hold = wins ? flight + BEAT : turned ? TURN_UP_DELAY + TURN_UP : BEAT;
}

void rh_kl_choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                       const RhState *after, const RhScene *from, const RhScene *to,
                       const RhFrame *frame)
{
    const RhKlLayout layout = rh_kl_layout(frame);
    Change change = {cue, from, to};

    rh_kl_spread(&change.spread, &layout, rh_kl_state(after));
    switch (rh_kl_event(event)->type) {
    case RH_KL_EVENT_DEAL:
        cue_deal(&change);
        break;
    case RH_KL_EVENT_DRAW:
        cue_draw(&change, rh_kl_state(before)->position.waste_count);
        break;
    case RH_KL_EVENT_REDEAL:
        cue_redeal(&change);
        break;
    case RH_KL_EVENT_MOVE:
        cue_move(&change, rh_kl_event(event), rh_kl_position_is_won(&rh_kl_state(after)->position));
        break;
    case RH_KL_EVENT_WON:
        rh_kl_cue_cascade(cue, to, &change.spread);
        break;
    default:
        break;
    }
}
