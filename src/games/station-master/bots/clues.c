#include "games/station-master/bots/clues.h"

#include "engine/language.h"
#include "games/station-master/bots/instead.h"
#include "games/station-master/bots/reasons.h"
#include "games/station-master/bots/survey.h"
#include "games/station-master/wording/sprites.h"

/* How near a car is to being delivered, from the farthest. */
typedef enum {
    GONE,
    STANDING,
    WRONG_SIDE, /* of the engine */
    SET_ASIDE,  /* it stands where this attempt has left it */
    BURIED,     /* behind other cars */
    AT_THE_END,
    SHUTTING_IN, /* it has been dropped at the door, between the engine and the way out */
    DROPPED,     /* at the door, beside the train */
} Progress;

typedef struct {
    Progress progress;
    RhSmCar car;
    int square;
} Whereabouts;

/* Where a line first drops a car away from its door, or RH_SM_NONE. */
static int waypoint_of(const RhSmState *start, const RhSmLine *line, const RhSmDeed *deed)
{
    RhSmState state = *start;

    for (const RhAction *action = line->actions;
         action < line->actions + line->len && rh_sm_check(&state, action, NULL); action++) {
        const RhSmTrain *train =
            action->verb == RH_SM_DO_DROP ? rh_sm_train(&state, action->arg[0]) : NULL;

        if (train && train->square != deed->square &&
            rh_sm_car_is_among(deed->cars[0],
                               rh_sm_outermost(train, action->arg[1], action->arg[2]),
                               action->arg[2]))
            return train->square;
        rh_sm_imagine(&state, *action, NULL);
    }
    return RH_SM_NONE;
}

static gboolean is_like(RhSmCar car, const RhSmDeed *deed)
{
    return !((car ^ deed->cars[0]) & RH_SM_CAR_LOOK);
}

static void weigh(Whereabouts *best, const RhSmDeed *deed, Whereabouts found)
{
    if (is_like(found.car, deed) && found.progress > best->progress)
        *best = found;
}

static void look_in_train(const RhSmTrain *train, const RhSmDeed *deed, RhSmSide side,
                          Whereabouts *best)
{
    for (int i = 0; i < train->car_count; i++) {
        const gboolean outermost = i == (side == RH_SM_WEST ? 0 : train->car_count - 1);
        const gboolean on_side = (i < train->cars_west) == (side == RH_SM_WEST);
        const Progress progress = !on_side ? WRONG_SIDE : outermost ? AT_THE_END : BURIED;

        weigh(best, deed, (Whereabouts){progress, train->cars[i], train->square});
    }
}

/* Whether an engine can get away from cars that it has left on this side of it. */
static gboolean can_leave_on(const RhSmState *view, int square, RhSmSide side)
{
    return rh_sm_sweep(&view->offices[view->seat], RH_SM_BIT(square), rh_sm_opposite(side), 0) != 0;
}

/* The car that is nearest to delivery, of those like the deed's first. */
static Whereabouts find_car(const RhSmState *now, const RhSmState *start, const RhSmDeed *deed,
                            RhSmSide side)
{
    const RhSmOffice *office = &now->offices[start->seat];
    Whereabouts best = {GONE};
    int delivered = 0;

    for (int square = 0; square < RH_SM_SQUARES; square++) {
        const RhSmSquare *at = &office->squares[square];
        const RhSmSquare *before = &start->offices[start->seat].squares[square];

        if (at->train)
            look_in_train(rh_sm_train(now, at->train), deed, side, &best);
        for (int i = 0; i < at->car_count; i++) {
            const RhSmSide lies = i < at->cars_west ? RH_SM_WEST : RH_SM_EAST;
            const gboolean dropped =
                !rh_sm_car_is_among(at->cars[i], before->cars, before->car_count);

            if (square != deed->square)
                weigh(&best, deed,
                      (Whereabouts){dropped ? SET_ASIDE : STANDING, at->cars[i], square});
            else if (at->train && dropped && !can_leave_on(start, square, lies))
                weigh(&best, deed, (Whereabouts){SHUTTING_IN, at->cars[i], square});
            else if (dropped && is_like(at->cars[i], deed) && ++delivered >= deed->car_count &&
                     at->train)
                weigh(&best, deed, (Whereabouts){DROPPED, at->cars[i], square});
        }
    }
    return best;
}

static void tell_side(const char *car, const char *place, RhSmSide side, RhRemark *clue)
{
    rh_sm_say(clue,
              side == RH_SM_WEST
                  ? _("The track ends at the %2$s, so the %1$s must be pushed in, on the left of "
                      "the engine.")
                  : _("The track ends at the %2$s, so the %1$s must be pushed in, on the right of "
                      "the engine."),
              car, place);
}

static void tell_run_round(int waypoint, RhRemark *clue)
{
    if (waypoint == RH_SM_NONE)
        rh_sm_say(clue, _("To change sides, drop it, take the engine round it by another track, "
                          "and couple it again."));
    else
        rh_sm_say(clue,
                  _("To change sides, drop it on %s, take the engine round it by another track, "
                    "and couple it again."),
                  rh_sm_square_word(waypoint).text);
}

static void tell_moves_spent(RhRemark *clue)
{
    rh_sm_say(clue, _("Your Moves are spent. Undo some, and look for a shorter way."));
}

static void clue_delivery(const RhSmState *now, const RhSmState *start, const RhSmLine *better,
                          const RhSmDeed *deed, RhRemark *clue)
{
    const gboolean from_west = can_leave_on(start, deed->square, RH_SM_WEST);
    const gboolean dead_end = !from_west || !can_leave_on(start, deed->square, RH_SM_EAST);
    const RhSmSide side = from_west ? RH_SM_WEST : RH_SM_EAST;
    const Whereabouts other = find_car(now, start, deed, RH_SM_EAST);
    const char *car = rh_sm_car_name(deed->cars[0]);
    const char *place = rh_sm_square_name(start, start->seat, deed->square);
    Whereabouts found = find_car(now, start, deed, side);

    if (!dead_end && other.progress > found.progress)
        found = other;
    if (now->phase == RH_SM_PHASE_SWITCH && now->turn.moves == 0 &&
        (found.square != deed->square ||
         (found.progress != AT_THE_END && found.progress != BURIED))) {
        tell_moves_spent(clue);
        return;
    }
    if (dead_end && found.progress != GONE &&
        (found.progress < BURIED || found.progress == SHUTTING_IN))
        tell_side(car, place, side, clue);
    switch (found.progress) {
    case STANDING:
    case SET_ASIDE:
        rh_sm_say(clue,
                  !dead_end ? _("It stands on %s. Run into it to couple it.")
                  : side == RH_SM_WEST
                      ? _("It stands on %s. Run into it from the right to couple it.")
                      : _("It stands on %s. Run into it from the left to couple it."),
                  rh_sm_square_word(found.square).text);
        break;
    case WRONG_SIDE:
        tell_run_round(waypoint_of(start, better, deed), clue);
        break;
    case BURIED:
        rh_sm_say(clue,
                  _("Cars come off the end of a train. First deliver or drop those beyond the %s, "
                    "or leave them with it."),
                  car);
        break;
    case AT_THE_END:
        rh_sm_say(clue,
                  found.square == deed->square
                      ? _("Drop the %1$s here on %2$s, with the scissors beside it.")
                      : _("Run the train to %2$s, and drop the %1$s there with the scissors."),
                  car, rh_sm_square_word(deed->square).text);
        break;
    case SHUTTING_IN:
        rh_sm_say(clue, _("Dropped on the other side, it is in the engine’s way. Undo that."));
        break;
    case DROPPED:
        rh_sm_say(clue, _("Now move the train away: the %s starts no work with a train there."),
                  place);
        break;
    default:
        rh_sm_say(clue, "%s", rh_sm_instruct(start, deed).text);
    }
    if (found.progress != GONE)
        rh_sm_point_at(clue, rh_sm_sprite_car(found.car));
    rh_sm_point_at(clue, rh_sm_sprite_square(start->seat, deed->square));
}

static void clue_play(const RhSmState *now, const RhSmDeed *deed, RhRemark *clue)
{
    const RhSmHand *hand = &now->offices[now->seat].hand;
    const RhSmText name = rh_sm_card_name(now->rules, deed->card);
    const gboolean held = memchr(hand->cards, deed->card, hand->count) != NULL;
    const gboolean drawing = now->phase == RH_SM_PHASE_DRAW;
    const gboolean to_be_had =
        memchr(now->cards.face_up, deed->card, (gsize)now->rules->face_up_cards) &&
        (!drawing || now->turn.takes > 0);

    if (!(held || to_be_had) || (drawing && now->turn.plays == 0))
        rh_sm_say(clue, _("It is too late for that now, so undo first."));
    else if (!held)
        rh_sm_say(clue, _("Take the face-up “%s”."), name.text);
    rh_sm_say(clue, "%s", rh_sm_instruct_play(now, deed->card, deed->square).text);
    rh_sm_tell_deed(now, deed, clue);
}

/* What a turn has to be, for a deed to be done in it. */
static RhSmPhase phase_for(RhSmDeedKind kind)
{
    if (kind == RH_SM_DEED_PLAY)
        return RH_SM_PHASE_DRAW;
    if (kind == RH_SM_DEED_STOCK || kind == RH_SM_DEED_CLEAR)
        return RH_SM_PHASE_AGENT;
    return RH_SM_PHASE_SWITCH;
}

static gboolean tell_if_too_late(const RhSmState *now, const RhSmDeed *deed, RhRemark *clue)
{
    const RhSmPhase phase = phase_for(deed->kind);

    if (now->phase >= RH_SM_PHASE_SWITCH && now->phase <= RH_SM_PHASE_AGENT && now->phase != phase)
        rh_sm_say(clue, _("A Stage allows one job, and this needs “%s”. Undo, and choose that."),
                  rh_sm_choice_name((RhSmChoice)(phase - RH_SM_PHASE_SWITCH)));
    else if (now->phase == RH_SM_PHASE_SWITCH && now->turn.moves == 0 &&
             deed->kind != RH_SM_DEED_DELIVERY && deed->kind != RH_SM_DEED_HIGHBALL &&
             deed->kind != RH_SM_DEED_TRAPPED)
        tell_moves_spent(clue);
    else
        return FALSE;
    return TRUE;
}

void rh_sm_give_clue(const RhSmState *now, const RhSmState *start, const RhSmLine *better,
                     const RhSmDeed *deed, RhRemark *clue)
{
    if (tell_if_too_late(now, deed, clue))
        return;
    if (deed->kind == RH_SM_DEED_DELIVERY) {
        clue_delivery(now, start, better, deed, clue);
        return;
    }
    if (deed->kind == RH_SM_DEED_PLAY)
        clue_play(now, deed, clue);
    else if (deed->kind == RH_SM_DEED_PICKUP)
        rh_sm_say(clue, _("A train couples any car that it runs into. Run train %s to these."),
                  rh_sm_train_word(deed->train).text);
    else if (deed->kind == RH_SM_DEED_HIGHBALL)
        rh_sm_say(clue, _("A train leaves if it is not held, has its engine in front and has a "
                          "clear way out. “If you end the turn now” says what stops it."));
    else if (deed->kind == RH_SM_DEED_ORDER)
        rh_sm_tell_deed(now, deed, clue);
    else
        rh_sm_say(clue, "%s", rh_sm_instruct(now, deed).text);
    rh_sm_point_at_deed(now, deed, clue);
}

void rh_sm_warn_of(const RhSmState *now, const RhSmDeed *deed, RhRemark *clue)
{
    const char *place = rh_sm_square_name(now, now->seat, MAX(deed->square, 0));

    if (deed->kind == RH_SM_DEED_HIGHBALL)
        rh_sm_say(clue, _("A train that is ready leaves by itself. Switch, and press Hold on it."));
    else if (tell_if_too_late(now, deed, clue))
        return;
    else if (deed->kind == RH_SM_DEED_WRECK)
        rh_sm_say(clue, _("It comes in along row 3 when this turn ends, and hits whatever stands "
                          "in its way. Switch your train and any cars to another row."));
    else if (deed->kind == RH_SM_DEED_TRAPPED && now->phase == RH_SM_PHASE_SWITCH &&
             now->turn.moves == 0)
        rh_sm_say(
            clue,
            _("Drop the cars that are ahead of the engine, or undo some Moves to get round them."));
    else if (deed->kind == RH_SM_DEED_TRAPPED)
        rh_sm_say(clue,
                  _("A train cannot leave with cars ahead of its engine. Drop those on a track "
                    "that has two ends, take the engine round them by another track, and "
                    "back into them."));
    else if (deed->kind == RH_SM_DEED_REMOVAL)
        rh_sm_say(clue, _("A train couples any car that it runs into. Drop those at the %s again."),
                  place);
    else
        rh_sm_say(clue, _("Now move the train away: the %s starts no work with a train there."),
                  place);
}
