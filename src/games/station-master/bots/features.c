#include "games/station-master/bots/features.h"

#include "games/station-master/bots/features-private.h"

/* The rule of thumb: Revenue a Stage, and the share of each promise that is kept. */
#define USUAL_RATE 3.0f
#define SHARE_AT_DOOR 0.6f
#define SHARE_STANDING 0.4f
#define SHARE_ABOARD 0.8f

/* Sums over the Office Area, gathered while its Facilities are described. */
typedef struct {
    RhSmSquares open;
    guint8 standing[RH_SM_CAR_ORDER + 1]; /* cars that some door wants and that are not at one */
    int loose_haul;
    int loose_wanted;
    int loose_other;
    int done_haul;
    int workable;
    int labor;
    int agent_jobs;
    int agent_urgent;
} Totals;

static int count_of(guint64 set)
{
    int count = 0;

    for (; set; set &= set - 1)
        count++;
    return count;
}

static int doors_wanting(const RhSmSurvey *survey, RhSmCar car)
{
    int count = 0;

    for (int i = 0; i < survey->door_count; i++)
        count += rh_sm_door_takes(&survey->doors[i], car);
    return count;
}

/* The Facilities that load what one that `wants` this unloads, or the other way round. */
static int partners_of(const RhSmSurvey *survey, RhSmCar wants)
{
    return doors_wanting(survey, (RhSmCar)(wants ^ RH_SM_CAR_LOADED));
}

static void count_standing(const RhSmSurvey *survey, Totals *totals)
{
    for (RhSmSquares left = survey->office->with_cars; left;) {
        const RhSmSquare *at = &survey->office->squares[rh_sm_pop(&left)];
        const gboolean loose = at->kind < RH_SM_SHIPPER;

        for (int i = 0; i < at->car_count; i++) {
            const RhSmCar car = at->cars[i];
            const int order = car & RH_SM_CAR_ORDER;
            const int haul = rh_sm_car_haul(survey->rules, car);
            const gboolean wanted = doors_wanting(survey, car) > 0;

            if (wanted &&
                (loose || order != rh_sm_card_wants(&survey->rules->cards[at->facility.card])))
                totals->standing[order]++;
            if (loose) {
                totals->loose_haul += haul;
                totals->loose_wanted += wanted;
                totals->loose_other += !wanted && !haul;
            }
        }
    }
}

static void describe_work(RhSmDescriber *d, const RhSmDoor *door, Totals *totals)
{
    const RhSmFacility *facility = &door->at->facility;
    const int workable = MIN(door->waiting, door->ready);
    const int busy = rh_sm_door_busy(door);
    int haul = 0;
    int clutter = 0;

    for (int i = 0; i < door->at->car_count; i++) {
        const RhSmCar car = door->at->cars[i];

        if (!rh_sm_door_takes(door, car)) {
            haul += rh_sm_car_haul(d->survey->rules, car);
            clutter += !rh_sm_car_worked(car);
        }
    }
    rh_sm_put_choice(d, RH_SM_F_READY, door->ready - workable, 4);
    rh_sm_put_choice(d, RH_SM_F_WAITING, door->waiting, 3);
    rh_sm_put_ratio(d, RH_SM_F_WORKABLE, workable * door->gain, 6);
    rh_sm_put_ratio(d, RH_SM_F_STALLED, (door->waiting - workable) * door->gain, 6);
    rh_sm_put_flag(d, RH_SM_F_LOCKED, facility->step > 0);
    rh_sm_put_ratio(d, RH_SM_F_WORK_LEFT, busy, 3);

    /* Cars that the game leaves no time for. */
    const int left = d->survey->stages_left;
    const int unpaid = MIN((MAX(busy - left, 0) + door->stages - 1) / door->stages, workable);
    const int unhauled = MIN((MAX(busy + 1 - left, 0) + door->stages - 1) / door->stages, workable);

    rh_sm_put_ratio(d, RH_SM_F_PAY_IN_TIME, (workable - unpaid) * facility->pay, 3);
    rh_sm_put_ratio(d, RH_SM_F_HAUL_IN_TIME, (workable - unhauled) * (door->gain - facility->pay),
                    4);
    rh_sm_put_ratio(d, RH_SM_F_DONE_HAUL, haul, 4);
    rh_sm_put_ratio(d, RH_SM_F_CLUTTER, clutter, 1);
    rh_sm_put_flag(d, RH_SM_F_DOOR_FULL, door->at->car_count >= d->survey->rules->room_facility);
    rh_sm_put_flag(d, RH_SM_F_TRAIN_AT_DOOR, door->at->train != RH_SM_NO_TRAIN);

    totals->done_haul += haul;
    totals->workable += (workable - unhauled) * door->gain;
    totals->labor += workable ? MIN(facility->crew, RH_SM_WORK_STEPS) : 0;
    totals->agent_jobs += door->ready < facility->box;
    totals->agent_urgent += door->ready <= door->waiting;
}

/* The side of the engine from which a door is served most easily. */
static RhSmSide side_of(const RhSmLayout *layout, const RhSmDoor *door)
{
    const guint8 *moves = layout->moves[door->square];

    return moves[RH_SM_EAST] < moves[RH_SM_WEST] ? RH_SM_EAST : RH_SM_WEST;
}

static void describe_place(RhSmDescriber *d, const RhSmDoor *door, const Totals *totals)
{
    const RhSmLayout *layout = d->layout;
    const RhSmSide side = side_of(layout, door);
    const RhSmSquares beside = RH_SM_BIT(door->square) << 1 | RH_SM_BIT(door->square) >> 1;
    const gboolean behind = rh_sm_has(layout->behind, door->square);
    int partners = 0;
    int partners_this_side = 0;

    for (int i = 0; i < d->survey->door_count; i++) {
        const RhSmDoor *other = &d->survey->doors[i];

        if (other->wants == (door->wants ^ RH_SM_CAR_LOADED)) {
            partners++;
            partners_this_side += rh_sm_serves(layout, other->square, side);
        }
    }
    rh_sm_put_ratio(d, RH_SM_F_DISTANCE, layout->moves[door->square][side] - 1, 2);
    rh_sm_put_flag(d, RH_SM_F_BOTH_ENDS, rh_sm_serves(layout, door->square, rh_sm_opposite(side)));
    rh_sm_put_flag(d, RH_SM_F_BEHIND, behind);
    rh_sm_put_flag(d, RH_SM_F_SHUT_IN, !rh_sm_has(totals->open, door->square));
    rh_sm_put_flag(d, RH_SM_F_IN_FRONT, (beside & layout->behind & layout->facilities) != 0);
    rh_sm_put_flag(d, RH_SM_F_PARTNER, partners > 0);
    rh_sm_put_flag(d, RH_SM_F_PARTNER_SAME_SIDE, partners_this_side > 0);
    rh_sm_put_ratio(d, RH_SM_F_RIVALS, doors_wanting(d->survey, door->wants) - 1, 1);
}

static float nearness(int stages)
{
    return stages < 12 ? 3.0f / (float)(stages + 3) : 0;
}

static void describe_supply(RhSmDescriber *d, const RhSmDoor *door, const Totals *totals)
{
    const RhSmCarType type = rh_sm_car_type(door->wants);
    int here[2] = {0, 0}, due[2] = {0, 0}, calls[2] = {0, 0}; /* by whether they are trailing */
    int soonest[2] = {G_MAXINT16, G_MAXINT16};

    for (RhSmSide side = RH_SM_WEST; side <= RH_SM_EAST; side++) {
        const gboolean trailing = rh_sm_serves(d->layout, door->square, side);

        here[trailing] += d->cars_here[door->wants][side];
        due[trailing] += d->cars_due[door->wants][side];
        calls[trailing] += d->service[type][side].calls;
        soonest[trailing] = MIN(soonest[trailing], d->service[type][side].soonest);
    }
    rh_sm_put_ratio(d, RH_SM_F_YARD_CARS, 3 - MIN(d->survey->view->yard[type], 3), 2);
    rh_sm_put_ratio(d, RH_SM_F_CARS_HERE_TRAILING, here[TRUE], 2);
    rh_sm_put_ratio(d, RH_SM_F_CARS_HERE_FACING, here[FALSE], 2);
    rh_sm_put_ratio(d, RH_SM_F_CARS_DUE_TRAILING, due[TRUE], 2);
    rh_sm_put_ratio(d, RH_SM_F_CARS_DUE_FACING, due[FALSE], 2);
    rh_sm_put_ratio(d, RH_SM_F_CARS_STANDING, totals->standing[door->wants], 1);
    rh_sm_put_ratio(d, RH_SM_F_CALLS_TRAILING, calls[TRUE], 2);
    rh_sm_put_ratio(d, RH_SM_F_CALLS_FACING, calls[FALSE], 2);
    rh_sm_put(d, RH_SM_F_NEXT_TRAILING, nearness(soonest[TRUE]));
    rh_sm_put(d, RH_SM_F_NEXT_FACING, nearness(soonest[FALSE]));
    rh_sm_put_flag(d, RH_SM_F_BUSY_AT_NEXT, rh_sm_door_busy(door) > MIN(soonest[0], soonest[1]));
}

static void describe_door(RhSmDescriber *d, const RhSmDoor *door, Totals *totals)
{
    const RhSmFacility *facility = &door->at->facility;

    rh_sm_put_flag(d, RH_SM_F_SHIPPER, door->at->kind == RH_SM_SHIPPER);
    rh_sm_put_ratio(d, RH_SM_F_PAY, facility->pay, 2);
    rh_sm_put(d, RH_SM_F_SPEED, 2.0f / (float)door->stages);
    rh_sm_put_ratio(d, RH_SM_F_BOX, facility->box, 2);
    describe_work(d, door, totals);
    describe_place(d, door, totals);
    describe_supply(d, door, totals);
    rh_sm_end_item(d, RH_SM_ITEM_FACILITY);
}

/* `shift` moves each feature to its twin for a face-up card. */
static void describe_known_card(RhSmDescriber *d, const RhSmCard *card, int shift)
{
    const RhSmSurvey *survey = d->survey;

    rh_sm_put_flag(d, shift + RH_SM_F_CARD_KIND + (int)card->kind, TRUE);
    if (rh_sm_card_is_facility(card)) {
        const RhSmCar wants = rh_sm_card_wants(card);
        const RhSmService *service = d->service[card->car];

        rh_sm_put_flag(d, shift + RH_SM_F_CARD_PLAYABLE, d->layout->sites != 0);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_PAY, card->pay, 2);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_SPEED, MIN(card->crew, RH_SM_WORK_STEPS), 2);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_BOX, card->box, 2);
        rh_sm_put_flag(d, shift + RH_SM_F_CARD_PARTNER, partners_of(survey, wants) > 0);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_RIVALS, doors_wanting(survey, wants), 1);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_CALLS, service[0].calls + service[1].calls, 3);
    } else if (card->kind == RH_SM_CARD_MODIFIER) {
        rh_sm_put_flag(d, shift + RH_SM_F_CARD_FIGURE + (int)card->figure, TRUE);
    } else if (card->kind == RH_SM_CARD_TRAIN || card->kind == RH_SM_CARD_EXTRA) {
        const RhSmClass *class = rh_sm_train_class(survey->rules, card->train);
        int trailing, facing;

        rh_sm_count_doors(d, card->train, &trailing, &facing);
        rh_sm_put_flag(d, shift + RH_SM_F_CARD_COACHES, rh_sm_has(class->types, RH_SM_COACH));
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_BONUS, class->on_time, 2);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_DOORS_TRAILING, trailing, 2);
        rh_sm_put_ratio(d, shift + RH_SM_F_CARD_DOORS_FACING, facing, 2);
    }
}

static void describe_card(RhSmDescriber *d, int card, gboolean face_up)
{
    const int shift = face_up ? RH_SM_F_FACE_UP - RH_SM_F_CARD_KIND : 0;

    if (rh_sm_is_card(d->survey->rules, card))
        describe_known_card(d, &d->survey->rules->cards[card], shift);
    else
        rh_sm_put_flag(d, shift + RH_SM_F_CARD_UNKNOWN, TRUE);
    rh_sm_end_item(d, RH_SM_ITEM_CARD);
}

static void describe_building(RhSmDescriber *d)
{
    const RhSmLayout *layout = d->layout;
    const RhSmHand *hand = &d->survey->office->hand;
    const RhSmSquares front = layout->sites & ~layout->behind;
    int held[RH_SM_CARD_KINDS] = {0};
    int near = 0;

    for (int i = 0; i < hand->count; i++) {
        if (rh_sm_is_card(d->survey->rules, hand->cards[i]))
            held[d->survey->rules->cards[hand->cards[i]].kind]++;
    }
    for (RhSmSquares left = front; left;) {
        const guint8 *moves = layout->moves[rh_sm_pop(&left)];

        near += moves[RH_SM_WEST] == 1 || moves[RH_SM_EAST] == 1;
    }

    const int facilities = held[RH_SM_CARD_SHIPPER] + held[RH_SM_CARD_RECEIVER];
    const int room = count_of(layout->sites) + held[RH_SM_CARD_TRACK];

    rh_sm_put_flag(d, RH_SM_F_CLEAR_SIDING, layout->clear_siding);
    rh_sm_put_ratio(d, RH_SM_F_SPARE_TRACK,
                    count_of(layout->reached & d->survey->office->rail & ~layout->facilities &
                             ~RH_SM_MAIN_TRACK),
                    4);
    rh_sm_put_ratio(d, RH_SM_F_NEAR_SITES, near, 1);
    rh_sm_put_ratio(d, RH_SM_F_FAR_SITES, count_of(front) - near, 1);
    rh_sm_put_ratio(d, RH_SM_F_BACK_SITES, count_of(layout->sites & layout->behind), 1);
    rh_sm_put_ratio(d, RH_SM_F_OPEN_ENDS, count_of(layout->open_ends), 1);
    rh_sm_put_ratio(d, RH_SM_F_FACILITIES_HELD, facilities, 2);
    rh_sm_put_ratio(d, RH_SM_F_CAN_BUILD, MIN(facilities, room), 1);
    rh_sm_put_ratio(d, RH_SM_F_HAND, hand->count, 4);
    rh_sm_put_ratio(d, RH_SM_F_DECK, MIN(d->survey->view->cards.deck_count, 48), 32);
}

static void describe_traffic(RhSmDescriber *d)
{
    const RhSmState *view = d->survey->view;
    const guint due = d->freight_due | d->coaches_due;

    rh_sm_put_ratio(d, RH_SM_F_TRAINS_HERE, count_of(d->survey->office->with_train), 1);
    rh_sm_put_ratio(d, RH_SM_F_TRAYS_FULL, MAX(view->train_count + 2 - view->rules->trays, 0), 2);
    rh_sm_put_ratio(d, RH_SM_F_TRAINS_WAITING, count_of(view->waiting), 1);
    rh_sm_put_ratio(d, RH_SM_F_YARD_COACHES, MIN(view->yard[RH_SM_COACH], 8), 4);
    rh_sm_put_ratio(d, RH_SM_F_FREIGHT_CALLS, d->freight_calls, 3);
    rh_sm_put_ratio(d, RH_SM_F_COACH_CALLS, d->coach_calls, 2);
    rh_sm_put_ratio(d, RH_SM_F_BONUS_CALLS, d->bonus_calls, 6);
    rh_sm_put_ratio(d, RH_SM_F_CLOSE_CALLS, count_of(due & due >> 1), 2);
    for (int i = 0; i < 6; i++) {
        rh_sm_put_flag(d, RH_SM_F_FREIGHT_DUE + i, rh_sm_has(d->freight_due, i + 1));
        rh_sm_put_flag(d, RH_SM_F_COACHES_DUE + i, rh_sm_has(d->coaches_due, i + 1));
    }
}

static void describe_office(RhSmDescriber *d, const Totals *totals)
{
    const RhSmSurvey *survey = d->survey;
    const RhSmRules *rules = survey->rules;
    const RhSmOffice *office = survey->office;
    const int box = rh_sm_office_tier(rules, office)->box;

    if (survey->stages_left <= 6)
        rh_sm_put_choice(d, RH_SM_F_LAST_STAGES, survey->stages_left - 1, 6);
    rh_sm_put_ratio(d, RH_SM_F_DAY_LEFT,
                    rules->stages_per_day - rh_sm_stage_of(rules, survey->view->time), 12);
    rh_sm_put_flag(d, RH_SM_F_COMPANY, rules->seats > 1);
    rh_sm_put_ratio(d, RH_SM_F_SEATS, rules->seats - 1, 2);
    rh_sm_put_ratio(d, RH_SM_F_MOVES, office->moves - rules->moves, 1);
    rh_sm_put_ratio(d, RH_SM_F_LABORERS, office->laborers - rules->laborers, 2);
    rh_sm_put_ratio(d, RH_SM_F_OPERATIONS, office->operations - rules->operations, 2);
    rh_sm_put_ratio(d, RH_SM_F_PASSENGER_BOX, box, 2);
    rh_sm_put_ratio(d, RH_SM_F_INBOUND_ROOM, box - office->inbound, 2);
    rh_sm_put_ratio(d, RH_SM_F_OUTBOUND, office->outbound, 2);
    rh_sm_put_ratio(d, RH_SM_F_AGENT_JOBS, totals->agent_jobs, 2);
    rh_sm_put_ratio(d, RH_SM_F_AGENT_URGENT, totals->agent_urgent, 2);
    rh_sm_put_ratio(d, RH_SM_F_FACILITIES, survey->door_count, 3);
    rh_sm_put_ratio(d, RH_SM_F_LABOR_WANTED, MAX(totals->labor - office->laborers, 0), 2);
    rh_sm_put_ratio(d, RH_SM_F_LOOSE_HAUL, totals->loose_haul, 4);
    rh_sm_put_ratio(d, RH_SM_F_LOOSE_WANTED, totals->loose_wanted, 2);
    rh_sm_put_ratio(d, RH_SM_F_LOOSE_OTHER, totals->loose_other, 2);
    rh_sm_put_flag(d, RH_SM_F_MAIN_FOULED, (office->with_cars & RH_SM_MAIN_TRACK) != 0);
    rh_sm_put_ratio(
        d, RH_SM_F_SIDING_FOULED,
        count_of(office->with_cars & ~office->facilities & ~RH_SM_MAIN_TRACK & ~d->layout->behind),
        1);
    describe_building(d);
    describe_traffic(d);
    rh_sm_end_item(d, RH_SM_ITEM_OFFICE);
}

void rh_sm_features(const RhSmSurvey *survey, const RhSmLayout *layout, RhSmFeatures *features)
{
    const int left = survey->stages_left;
    const RhSmHand *hand = &survey->office->hand;
    Totals totals = {.open = rh_sm_open_squares(survey->office)};
    RhSmDescriber d = {
        .survey = survey,
        .layout = layout,
        .out = features,
        .clock = {1, (float)MIN(left, RH_SM_HORIZON) / 18 - 1, (float)MAX(12 - left, 0) / 8,
                  (float)MAX(4 - left, 0) / 2},
    };

    features->item_count = features->term_count = 0;
    rh_sm_describe_trains(&d);
    count_standing(survey, &totals);
    for (int i = 0; i < survey->door_count; i++)
        describe_door(&d, &survey->doors[i], &totals);
    for (int i = 0; i < hand->count; i++)
        describe_card(&d, hand->cards[i], FALSE);
    for (int i = 0; i < survey->rules->face_up_cards; i++)
        describe_card(&d, survey->view->cards.face_up[i], TRUE);
    describe_office(&d, &totals);
    features->guess = USUAL_RATE * (float)left + SHARE_AT_DOOR * (float)totals.workable +
                      SHARE_STANDING * (float)(totals.done_haul + totals.loose_haul) +
                      SHARE_ABOARD * (float)d.haul_aboard;
}
