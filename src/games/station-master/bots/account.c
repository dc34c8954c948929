#include "games/station-master/bots/account.h"

#include "games/station-master/bots/routine.h"
#include "games/station-master/bots/survey.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"

/* The deed with these particulars, which is added if it is new. When the account is full it takes
 * the place of the last. */
static RhSmDeed *note(RhSmAccount *account, RhSmDeed deed)
{
    int place = 0;

    for (; place < account->count && account->deeds[place].kind <= deed.kind; place++) {
        RhSmDeed *old = &account->deeds[place];

        if (old->kind == deed.kind && old->train == deed.train && old->square == deed.square &&
            old->card == deed.card)
            return old;
    }
    account->count = MIN(account->count + 1, RH_SM_MAX_DEEDS);
    place = MIN(place, account->count - 1);
    for (int i = account->count - 1; i > place; i--)
        account->deeds[i] = account->deeds[i - 1];
    account->deeds[place] = deed;
    return &account->deeds[place];
}

static void add_car(RhSmDeed *deed, RhSmCar car, int amount)
{
    if (deed->car_count < RH_SM_MAX_CARS)
        deed->cars[deed->car_count++] = car;
    deed->amount += amount;
}

static void forget(RhSmAccount *account, RhSmDeed *deed)
{
    account->count--;
    memmove(deed, deed + 1, (gsize)(account->deeds + account->count - deed) * sizeof *deed);
}

gboolean rh_sm_car_is_among(RhSmCar car, const RhSmCar *cars, int count)
{
    for (int i = 0; i < count; i++) {
        if (cars[i] == car)
            return TRUE;
    }
    return FALSE;
}

/* Whether a car stands at a Facility that will work it. */
static gboolean is_at_its_door(const RhSmSurvey *survey, RhSmCar car)
{
    for (const RhSmDoor *door = survey->doors; door < survey->doors + survey->door_count; door++) {
        if (rh_sm_door_takes(door, car) &&
            rh_sm_car_is_among(car, door->at->cars, door->at->car_count))
            return TRUE;
    }
    return FALSE;
}

/* Notes the cars that stand at their doors in `with` and not in `without`. */
static void note_door_cars(const RhSmSurvey *with, const RhSmSurvey *without, RhSmDeedKind kind,
                           RhSmAccount *account)
{
    for (const RhSmDoor *door = with->doors; door < with->doors + with->door_count; door++) {
        const RhSmSquare *other = &without->office->squares[door->square];

        for (int i = 0; i < door->at->car_count; i++) {
            const RhSmCar car = door->at->cars[i];

            if (!rh_sm_door_takes(door, car) ||
                rh_sm_car_is_among(car, other->cars, other->car_count) ||
                (kind == RH_SM_DEED_REMOVAL && is_at_its_door(without, car)))
                continue;
            add_car(note(account, (RhSmDeed){kind, .square = door->square}), car, door->gain);
        }
    }
}

/* A Facility starts no work while a train stands on its square. */
static void note_door_trains(const RhSmSurvey *then, const RhSmSurvey *now, RhSmAccount *account)
{
    for (const RhSmDoor *door = now->doors; door < now->doors + now->door_count; door++) {
        const int before = then->office->squares[door->square].train;

        if (door->waiting == 0 || door->ready == 0)
            continue;
        if (door->at->train)
            note(account, (RhSmDeed){RH_SM_DEED_OBSTRUCT, door->at->train, .square = door->square});
        else if (before)
            note(account, (RhSmDeed){RH_SM_DEED_MAKE_WAY, before, .square = door->square});
    }
}

static void note_standing(const RhSmState *before, const RhSmState *after, RhSmAccount *account)
{
    RhSmSurvey then, now;

    rh_sm_survey(before, before->seat, &then);
    rh_sm_survey(after, before->seat, &now);
    note_door_cars(&now, &then, RH_SM_DEED_DELIVERY, account);
    note_door_cars(&then, &now, RH_SM_DEED_REMOVAL, account);
    note_door_trains(&then, &now, account);
    for (RhSmSquares left = now.office->with_cars; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmSquare *at = &now.office->squares[square];
        const RhSmSquare *was = &then.office->squares[square];

        for (int i = 0; i < at->car_count; i++) {
            if (!rh_sm_car_is_among(at->cars[i], was->cars, was->car_count) &&
                !is_at_its_door(&now, at->cars[i]))
                add_car(note(account, (RhSmDeed){RH_SM_DEED_SET_OUT, .square = square}),
                        at->cars[i], 1);
        }
    }
}

static gboolean engine_leads(const RhSmTrain *train)
{
    return rh_sm_cars_beside_engine(train, rh_sm_train_heading(train->id)) == 0;
}

static void note_trains(const RhSmState *before, const RhSmState *after, RhSmAccount *account)
{
    for (const RhSmTrain *train = after->trains; train < after->trains + after->train_count;
         train++) {
        const RhSmTrain *was = rh_sm_train(before, train->id);

        if (!was || rh_sm_train_seat(train) != before->seat)
            continue;
        for (int i = 0; i < train->car_count; i++) {
            const int haul = rh_sm_car_haul(after->rules, train->cars[i]);

            if (haul > 0 && !rh_sm_car_is_among(train->cars[i], was->cars, was->car_count))
                add_car(note(account, (RhSmDeed){RH_SM_DEED_PICKUP, train->id}), train->cars[i],
                        haul);
        }
        if (engine_leads(train) && !engine_leads(was))
            note(account, (RhSmDeed){RH_SM_DEED_RUN_ROUND, train->id});
        if (!engine_leads(train))
            note(account, (RhSmDeed){RH_SM_DEED_TRAPPED, train->id});
        if (train->square != was->square)
            note(account, (RhSmDeed){RH_SM_DEED_PARK, train->id, .square = train->square});
    }
}

/* The seat's Facility that has most use for a car, or RH_SM_NONE. */
static int door_for(const RhSmState *view, int seat, RhSmCar car)
{
    const RhSmDoor *best = NULL;
    RhSmSurvey survey;

    rh_sm_survey(view, seat, &survey);
    for (const RhSmDoor *door = survey.doors; door < survey.doors + survey.door_count; door++) {
        if (rh_sm_door_takes(door, car) &&
            (!best || door->ready - door->waiting > best->ready - best->waiting))
            best = door;
    }
    return best ? best->square : RH_SM_NONE;
}

gboolean rh_sm_wanted_elsewhere(const RhSmState *view, RhSmCar car)
{
    for (int seat = 0; seat < view->rules->seats; seat++) {
        if (seat != view->seat && door_for(view, seat, car) != RH_SM_NONE)
            return TRUE;
    }
    return FALSE;
}

static void note_play(const RhSmEvent *event, RhSmAccount *account)
{
    forget(account, note(account, (RhSmDeed){RH_SM_DEED_TAKE, .card = event->card}));
    note(account, (RhSmDeed){RH_SM_DEED_PLAY, .square = event->square, .card = event->card});
}

static void note_action(const RhSmState *view, const RhSmEvent *event, RhSmAccount *account)
{
    const int square = event->square;

    switch (event->type) {
    case RH_SM_EV_HELD:
        note(account, (RhSmDeed){RH_SM_DEED_HOLD, event->train});
        break;
    case RH_SM_EV_TOOK:
        note(account, (RhSmDeed){RH_SM_DEED_TAKE, .card = event->card})->amount++;
        break;
    case RH_SM_EV_LAID:
    case RH_SM_EV_BUILT:
    case RH_SM_EV_UPGRADED:
    case RH_SM_EV_IMPROVED:
    case RH_SM_EV_SCHEDULED:
    case RH_SM_EV_ORDERED:
        note_play(event, account);
        break;
    case RH_SM_EV_STOCKED:
        note(account, (RhSmDeed){RH_SM_DEED_STOCK, .square = square})->amount += event->count;
        break;
    case RH_SM_EV_CLEARED:
        note(account, (RhSmDeed){RH_SM_DEED_CLEAR, .square = square})->amount += event->count;
        break;
    case RH_SM_EV_PLACED:
        add_car(note(account, (RhSmDeed){RH_SM_DEED_ORDER, event->train,
                                         .square = door_for(view, view->seat, event->car),
                                         .card = event->car & RH_SM_CAR_ORDER}),
                event->car, 1);
        break;
    case RH_SM_EV_WORKED:
        note(account, (RhSmDeed){RH_SM_DEED_WORK, .square = square})->amount++;
        break;
    case RH_SM_EV_FINISHED:
        forget(account, note(account, (RhSmDeed){RH_SM_DEED_WORK, .square = square}));
        add_car(note(account, (RhSmDeed){RH_SM_DEED_FINISH, .square = square}), event->car,
                event->revenue);
        break;
    case RH_SM_EV_DETRAINED:
    case RH_SM_EV_BOARDED:
        note(account, (RhSmDeed){RH_SM_DEED_FARES, event->train})->amount += event->revenue;
        break;
    default:
        break;
    }
}

/* Where a train was left no longer matters once it has gone. */
static void forget_stay(RhSmAccount *account, int train)
{
    for (RhSmDeed *deed = account->deeds + account->count; deed > account->deeds;) {
        deed--;
        if (deed->train == train &&
            (deed->kind == RH_SM_DEED_PARK || deed->kind == RH_SM_DEED_OBSTRUCT ||
             deed->kind == RH_SM_DEED_RUN_ROUND))
            forget(account, deed);
    }
}

/* Plays the routine up to the Work phase, and notes what the seat's Office sees of it. `events`
 * holds those of the turn's last action. */
static void note_mainline(const RhSmState *view, RhSmState *state, GArray *events,
                          RhSmAccount *account)
{
    while (state->time == view->time && state->seat != RH_NO_SEAT &&
           state->phase != RH_SM_PHASE_WORK)
        rh_sm_routine_step(state, events);
    for (guint i = 0; i < events->len; i++) {
        const RhSmEvent *event = rh_sm_event(rh_events_get(events, i));

        if (event->seat != view->seat)
            continue;
        if (event->type == RH_SM_EV_COLLIDED || event->type == RH_SM_EV_REAR_ENDED)
            note(account,
                 (RhSmDeed){RH_SM_DEED_WRECK, event->train, event->other,
                            event->type == RH_SM_EV_COLLIDED ? event->square : RH_SM_NONE});
        if (event->type == RH_SM_EV_HIGHBALLED) {
            forget_stay(account, event->train);
            note(account, (RhSmDeed){RH_SM_DEED_HIGHBALL, event->train})->amount = event->revenue;
        }
    }
}

/* Notes the collision that doing nothing would bring, if the turn has none. */
static void note_save(const RhSmState *view, const RhSmState *after, RhSmAccount *account)
{
    g_autoptr(GArray) events = rh_sm_events_new();
    RhSmAccount idle = {0};
    RhSmState state = *view;

    note_mainline(view, &state, events, &idle);

    const RhSmDeed *wreck = rh_sm_account_find(&idle, RH_SM_DEED_WRECK);

    if (!wreck || wreck->square == RH_SM_NONE || rh_sm_account_find(account, RH_SM_DEED_WRECK))
        return;

    const RhSmTrain *moved = rh_sm_train(after, wreck->other);
    const int square = moved ? moved->square : wreck->square;

    forget(account, note(account, (RhSmDeed){RH_SM_DEED_PARK, wreck->other, .square = square}));
    note(account, (RhSmDeed){RH_SM_DEED_SAVE, wreck->train, wreck->other, square});
}

void rh_sm_account(const RhSmState *view, const RhSmLine *line, RhSmAccount *account)
{
    g_autoptr(GArray) events = rh_sm_events_new();
    RhSmState state = *view;
    RhSmState after = *view; /* the last action, and before anything automatic */

    account->count = 0;
    account->phase = view->phase;
    for (int i = 0; i < line->len; i++) {
        RhAction action = line->actions[i];

        if (!rh_sm_admit(&state, &action))
            break;
        g_array_set_size(events, 0);
        rh_sm_apply(&state, &action, events);
        after = state;
        if (account->phase == RH_SM_PHASE_CHOOSE)
            account->phase = state.phase;
        for (guint e = 0; e < events->len; e++)
            note_action(view, rh_sm_event(rh_events_get(events, e)), account);
        rh_sm_advance(&state, events);
    }
    if (account->phase > RH_SM_PHASE_AGENT)
        return;
    if (account->phase == RH_SM_PHASE_SWITCH)
        note_standing(view, &after, account);
    note_trains(view, &after, account);
    note_mainline(view, &state, events, account);
    if (account->phase == RH_SM_PHASE_SWITCH)
        note_save(view, &after, account);
}

const RhSmDeed *rh_sm_account_find(const RhSmAccount *account, RhSmDeedKind kind)
{
    for (int i = 0; i < account->count; i++) {
        if (account->deeds[i].kind == kind)
            return &account->deeds[i];
    }
    return NULL;
}

static const RhSmDeed *counterpart(const RhSmAccount *account, const RhSmDeed *deed)
{
    for (const RhSmDeed *own = account->deeds; own < account->deeds + account->count; own++) {
        if (own->kind == deed->kind && own->train == deed->train && own->card == deed->card &&
            (own->square == deed->square || deed->kind == RH_SM_DEED_SAVE))
            return own;
    }
    return NULL;
}

gboolean rh_sm_account_matches(const RhSmAccount *account, const RhSmDeed *deed)
{
    const RhSmDeed *own = counterpart(account, deed);

    return own && own->amount >= deed->amount;
}

/* Strikes off the car itself, or else one that looks like it. */
static void strike_car(RhSmDeed *deed, RhSmCar car)
{
    int place = RH_SM_NONE;

    for (int i = 0; i < deed->car_count; i++) {
        if (deed->cars[i] == car ||
            (place == RH_SM_NONE && !((deed->cars[i] ^ car) & RH_SM_CAR_LOOK)))
            place = i;
    }
    if (place != RH_SM_NONE)
        deed->cars[place] = deed->cars[--deed->car_count];
}

RhSmDeed rh_sm_deed_beyond(const RhSmDeed *deed, const RhSmAccount *account)
{
    const RhSmDeed *own = counterpart(account, deed);
    RhSmDeed rest = *deed;

    if (!own)
        return rest;
    rest.amount -= own->amount;
    for (int i = 0; i < own->car_count; i++)
        strike_car(&rest, own->cars[i]);
    return rest;
}

int rh_sm_steps_to(const RhSmState *view, RhSmLine line, const RhSmDeed *deed)
{
    RhSmAccount account;

    while (line.len > 0) {
        line.len--;
        rh_sm_account(view, &line, &account);
        if (!rh_sm_account_matches(&account, deed))
            break;
    }
    return line.len + 1;
}
