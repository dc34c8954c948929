#include "games/station-master/bots/survey.h"

static int divide_up(int amount, int step)
{
    return (amount + step - 1) / step;
}

static RhSmDoor survey_door(const RhSmRules *rules, const RhSmOffice *office, int square)
{
    const RhSmSquare *at = &office->squares[square];
    const RhSmFacility *facility = &at->facility;
    const gboolean shipper = at->kind == RH_SM_SHIPPER;
    const int crew = MIN(facility->crew, office->laborers);
    RhSmDoor door = {
        .at = at,
        .square = square,
        .wants = rh_sm_card_wants(&rules->cards[facility->card]),
        .ready = shipper ? facility->loads + (facility->step > 0) : facility->box - facility->loads,
        .gain = facility->pay + (shipper ? rules->haul_loaded : rules->haul_empty),
        .stages = divide_up(RH_SM_WORK_STEPS, MAX(crew, 1)),
    };

    for (int i = 0; i < at->car_count; i++)
        door.waiting += rh_sm_door_takes(&door, at->cars[i]);
    return door;
}

void rh_sm_survey(const RhSmState *view, int seat, RhSmSurvey *survey)
{
    survey->view = view;
    survey->rules = view->rules;
    survey->office = &view->offices[seat];
    survey->seat = seat;
    survey->stages_left = rh_sm_last_time(view->rules) - view->time + 1;
    survey->door_count = 0;
    for (RhSmSquares left = survey->office->facilities; left;) {
        survey->doors[survey->door_count++] =
            survey_door(view->rules, survey->office, rh_sm_pop(&left));
    }
}

int rh_sm_stages_away(const RhSmRules *rules, int id, int position, int seat)
{
    const int steps =
        (rh_sm_office_position(seat) - position) * rh_sm_step(rh_sm_train_heading(id));
    const int speed = MAX(rh_sm_train_class(rules, id)->speed, 1);
    const int leg = rh_sm_office_position(0);

    /* Each arrival on the way ends a turn. */
    return steps > 0 ? steps / leg * divide_up(leg, speed) + divide_up(steps % leg, speed) - 1
                     : RH_SM_NONE;
}

int rh_sm_stages_from_point(const RhSmRules *rules, int id, int seat)
{
    return rh_sm_stages_away(rules, id, rh_sm_point_position(rules, rh_sm_rear(id)), seat);
}
