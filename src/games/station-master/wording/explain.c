#include "games/station-master/wording/explain.h"

#include "engine/language.h"
#include "games/station-master/rules/routes.h"

void rh_sm_add_detail(RhRemark *remark, const char *format, ...)
{
    char sentence[sizeof remark->detail];
    const gsize used = strlen(remark->detail);
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(sentence, sizeof sentence, format, arguments);
    va_end(arguments);
    if (sentence[0])
        rh_text_format(remark->detail + used, sizeof remark->detail - used, "%s%s", used ? " " : "",
                       sentence);
}

void rh_sm_point_at_squares(RhRemark *remark, int seat, RhSmSquares squares)
{
    while (squares)
        rh_sm_point_at(remark, rh_sm_sprite_square(seat, rh_sm_pop(&squares)));
}

void rh_sm_point_at_cars(RhRemark *remark, const RhSmCar *cars, int count)
{
    for (int i = 0; i < count; i++)
        rh_sm_point_at(remark, rh_sm_sprite_car(cars[i]));
}

RhSmText rh_sm_site_name(const RhSmState *view, int seat, int square)
{
    if (view->offices[seat].squares[square].kind < RH_SM_OFFICE_CARD)
        return rh_sm_text("%s", rh_sm_square_word(square).text);
    return rh_sm_text(_("the %1$s on %2$s"), rh_sm_square_name(view, seat, square),
                      rh_sm_square_word(square).text);
}

RhSmText rh_sm_explain_idleness(const RhSmRules *rules, const RhSmSquare *site, RhSmIdle idle)
{
    const gboolean ships = site->kind == RH_SM_SHIPPER;
    const RhSmText wanted = rh_sm_types_name(1U << rules->cards[site->facility.card].car);

    switch (idle) {
    case RH_SM_IDLE_CREW_SPENT:
        return rh_sm_text(ngettext("Its crew is %d Laborer a Stage, so it is done until the next.",
                                   "Its crew is %d Laborers a Stage, so it is done until the next.",
                                   site->facility.crew),
                          site->facility.crew);
    case RH_SM_IDLE_NO_CAR:
        return rh_sm_text(ships
                              ? _("It loads empty %s, and none stands there. Drop one at its door.")
                              : _("It unloads %s that came in loaded, and none stands there. "
                                  "Drop one at its door."),
                          wanted.text);
    case RH_SM_IDLE_TRAIN:
        return rh_sm_text(_("Work cannot start while %s is on its track. Move the train away."),
                          rh_sm_train_name(site->train).text);
    case RH_SM_IDLE_BOX:
        return rh_sm_text("%s",
                          ships ? _("Its outbound box is empty. The Freight Agent can stock it.")
                                : _("Its inbound box is full. The Freight Agent can clear it."));
    default:
        return (RhSmText){0};
    }
}

RhSmText rh_sm_explain_idle(const RhSmState *view, int seat, int square)
{
    const RhSmSquare *site = &view->offices[seat].squares[square];

    return rh_sm_explain_idleness(view->rules, site, rh_sm_facility_idle(view->rules, site));
}

const char *rh_sm_explain_passenger_box(gboolean board)
{
    return board ? _("Nobody is waiting in the Office’s outbound box. The Freight Agent can stock "
                     "it.")
                 : _("The Office’s inbound box is full. The Freight Agent can clear it.");
}

static void explain_engine(const RhSmTrain *train, RhRemark *remark)
{
    const RhSmSide heading = rh_sm_train_heading(train->id);
    const int count = rh_sm_cars_beside_engine(train, heading);
    const RhSmCar *ahead = train->cars + (heading == RH_SM_WEST ? 0 : train->cars_west);

    rh_sm_add_detail(remark, _("Its engine must lead, but is behind %s."),
                     rh_sm_cars_name(ahead, count).text);
    rh_sm_point_at_cars(remark, ahead, count);
}

static void explain_cars(const RhSmRules *rules, const RhSmTrain *train, RhRemark *remark)
{
    const RhSmClass *class = rh_sm_train_class(rules, train->id);
    RhSmCar barred[RH_SM_MAX_CARS] = {0};
    int count = 0;

    for (int i = 0; i < train->car_count; i++) {
        if (!rh_sm_has(class->types, rh_sm_car_type(train->cars[i])))
            barred[count++] = train->cars[i];
    }
    if (count > 0)
        rh_sm_add_detail(remark, _("It may carry only %1$s, but has %2$s."),
                         rh_sm_types_name(class->types).text, rh_sm_cars_name(barred, count).text);
    if (train->car_count > class->cars)
        rh_sm_add_detail(remark,
                         ngettext("It may leave with only %1$d car, but has %2$d.",
                                  "It may leave with only %1$d cars, but has %2$d.", class->cars),
                         class->cars, train->car_count);
    rh_sm_point_at_cars(remark, barred, count);
}

static RhSmText obstacle_name(const RhSmState *view, const RhSmTrain *train, int square)
{
    const int seat = rh_sm_train_seat(train);
    const RhSmSquare *site = &view->offices[seat].squares[square];
    const RhSmWord word = rh_sm_square_word(square);

    if (site->train && site->train != train->id)
        return rh_sm_text(_("%1$s on %2$s"), rh_sm_train_name(site->train).text, word.text);
    if (site->facility.step > 0)
        return rh_sm_text(_("the locked %1$s on %2$s"), rh_sm_square_name(view, seat, square),
                          word.text);
    return rh_sm_text(ngettext("a standing car on %s", "standing cars on %s", site->car_count),
                      word.text);
}

static void explain_route(const RhSmState *view, const RhSmTrain *train, RhRemark *remark)
{
    const RhSmSquares obstacles = rh_sm_route_out_obstacles(view, train);
    const gboolean east = rh_sm_train_heading(train->id) == RH_SM_EAST;
    RhSmList list = {0};

    for (RhSmSquares left = obstacles; left;)
        rh_sm_list_add(&list, obstacle_name(view, train, rh_sm_pop(&left)).text);
    if (obstacles)
        rh_sm_add_detail(remark,
                         east ? _("Its way east is blocked by %s.")
                              : _("Its way west is blocked by %s."),
                         rh_sm_list_text(&list).text);
    else
        rh_sm_add_detail(remark,
                         east ? _("No track leads from %s to the east Limits without reversing.")
                              : _("No track leads from %s to the west Limits without reversing."),
                         rh_sm_square_word(train->square).text);
    rh_sm_point_at_squares(remark, rh_sm_train_seat(train), obstacles);
}

void rh_sm_explain_stop(const RhSmState *view, const RhSmTrain *train, RhSmStop stop, int other,
                        RhRemark *remark)
{
    switch (stop) {
    case RH_SM_STOP_HELD:
        rh_sm_add_detail(remark, _("It is held for this Stage."));
        break;
    case RH_SM_STOP_ENGINE:
        explain_engine(train, remark);
        break;
    case RH_SM_STOP_CARS:
        explain_cars(view->rules, train, remark);
        break;
    case RH_SM_STOP_ROUTE:
        explain_route(view, train, remark);
        break;
    case RH_SM_STOP_OPPOSING:
        rh_sm_add_detail(remark, _("%s is coming the other way on the single track ahead."),
                         rh_sm_train_name(other).text);
        break;
    case RH_SM_STOP_BLOCK:
        rh_sm_add_detail(remark, _("%s is in the block just ahead."), rh_sm_train_name(other).text);
        break;
    case RH_SM_STOP_CLEARANCE:
        rh_sm_add_detail(remark, _("It needs clearance to follow %s, which is in the far block."),
                         rh_sm_train_name(other).text);
        break;
    case RH_SM_STOP_SIGNAL:
        rh_sm_add_detail(remark, _("An Office takes only one arrival in a Stage."));
        rh_sm_point_at(remark, rh_sm_sprite_signal(rh_sm_next_office(view, train),
                                                   rh_sm_opposite(rh_sm_train_heading(train->id))));
        break;
    default:
        break;
    }
    if (other)
        rh_sm_point_at(remark, rh_sm_sprite_train(other));
}

const char *rh_sm_remedy_for_stop(RhSmStop stop)
{
    switch (stop) {
    case RH_SM_STOP_ENGINE:
        return _("Drop what is ahead, or run round it by the siding.");
    case RH_SM_STOP_CARS:
        return _("Drop what it may not take.");
    case RH_SM_STOP_ROUTE:
        return _("Move it to a track with a clear run to the Limits, where the Mainline begins, or "
                 "clear the way.");
    default:
        return "";
    }
}

void rh_sm_explain_risk(const RhSmState *view, const RhSmRisk *risk, RhRemark *remark)
{
    const RhSmText follower = rh_sm_train_name(risk->follower);
    const RhSmText leader = rh_sm_train_name(risk->leader);

    if (!risk->collides)
        rh_sm_add_detail(remark, _("%1$s will not be in the way when %2$s moves again."),
                         leader.text, follower.text);
    else if (risk->rival)
        rh_sm_add_detail(remark,
                         _("%1$s takes the Office’s one arrival, so %2$s will still be at the "
                           "signal when %3$s runs into it."),
                         rh_sm_train_name(risk->rival).text, leader.text, follower.text);
    else
        rh_sm_add_detail(remark, _("%1$s will still be at the signal when %2$s runs into it."),
                         leader.text, follower.text);
}

void rh_sm_explain_earnings(const RhSmState *view, int haul, int bonus, gboolean late, int due,
                            RhRemark *remark)
{
    if (haul > 0 && bonus > 0)
        rh_sm_add_detail(remark, _("It earns %1$d for its worked cars and %2$d for being on time."),
                         haul, bonus);
    else if (haul > 0)
        rh_sm_add_detail(remark, _("It earns %d for its worked cars."), haul);
    else if (bonus > 0)
        rh_sm_add_detail(remark, _("It earns %d for being on time, and hauls no worked freight."),
                         bonus);
    else
        rh_sm_add_detail(remark, _("It hauls no worked freight."));
    if (late)
        rh_sm_add_detail(remark, _("It was due out by %s, so there is no on-time bonus."),
                         rh_sm_time_name(view, due).text);
}

void rh_sm_explain_cost(const RhAudience *audience, int seat, int cost, RhRemark *remark)
{
    if (rh_sm_is_you(audience, seat))
        rh_sm_add_detail(remark, _("The wreck costs you %d Revenue."), cost);
    else
        rh_sm_add_detail(remark, _("%1$s loses %2$d Revenue for the wreck."),
                         rh_audience_name(audience, seat), cost);
}
