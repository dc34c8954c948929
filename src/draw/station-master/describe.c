#include "draw/station-master/describe.h"

#include "engine/language.h"
#include "games/station-master/wording/explain.h"

void rh_sm_text_add(RhSmText *text, const char *format, ...)
{
    gsize length = strlen(text->text);
    va_list arguments;

    if (length + 2 >= sizeof text->text)
        return;
    if (length > 0)
        text->text[length++] = ' ';
    va_start(arguments, format);
    rh_text_vformat(text->text + length, sizeof text->text - length, format, arguments);
    va_end(arguments);
}

RhSmText rh_sm_car_title(RhSmCar car)
{
    const char *name = rh_sm_car_name(car);
    char initial[8] = {0};

    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(name)), initial);
    return rh_sm_text("%s%s", initial, g_utf8_next_char(name));
}

RhSmText rh_sm_moves_name(int count)
{
    return rh_sm_text(ngettext("%d Move", "%d Moves", count), count);
}

RhSmSquares rh_sm_wanted_at(const RhSmState *view, int seat, RhSmCar car)
{
    const RhSmOffice *office = &view->offices[seat];
    RhSmSquares wanted = 0;

    for (RhSmSquares left = office->facilities; left;) {
        const int square = rh_sm_pop(&left);
        const RhSmCard *card = &view->rules->cards[office->squares[square].facility.card];

        if (card->car == rh_sm_car_type(car) &&
            (card->kind == RH_SM_CARD_SHIPPER ? !rh_sm_car_loaded(car)
                                              : rh_sm_car_loaded(car) && !rh_sm_car_worked(car)))
            wanted |= RH_SM_BIT(square);
    }
    return wanted;
}

int rh_sm_improvement(const RhSmRules *rules, const RhSmFacility *facility, RhSmFigure figure)
{
    const RhSmCard *card = &rules->cards[facility->card];

    if (figure == RH_SM_FIGURE_CREW)
        return facility->crew - card->crew;
    return figure == RH_SM_FIGURE_BOX ? facility->box - card->box : facility->pay - card->pay;
}

static void describe_improvements(const RhSmRules *rules, const RhSmFacility *facility,
                                  RhSmText *text)
{
    /* Translators: what cards have added to a Facility, in a list. */
    const char *const formats[] = {_("crew +%d"), _("box +%d"), _("pay +%d")};
    RhSmList list = {0};

    for (RhSmFigure figure = RH_SM_FIGURE_CREW; figure <= RH_SM_FIGURE_PAY; figure++) {
        const int added = rh_sm_improvement(rules, facility, figure);

        if (added > 0)
            rh_sm_list_add(&list, rh_sm_text(formats[figure], added).text);
    }
    if (list.last.text[0])
        rh_sm_text_add(text, _("Improved: %s."), rh_sm_list_text(&list).text);
}

static RhSmText describe_facility(const RhSmState *view, int seat, int square)
{
    const RhSmSquare *site = &view->offices[seat].squares[square];
    const RhSmFacility *facility = &site->facility;
    const RhSmText cars = rh_sm_types_name(1U << view->rules->cards[facility->card].car);
    const int steps_left = RH_SM_WORK_STEPS - facility->step;
    RhSmText text =
        rh_sm_text(site->kind == RH_SM_SHIPPER
                       ? _("Wants empty %1$s, and pays %2$d for each one that it loads.")
                       : _("Wants loaded %1$s, and pays %2$d for each one that it unloads."),
                   cars.text, facility->pay);

    rh_sm_text_add(&text,
                   ngettext("A car takes four Laborers, and it can use %d in a Stage.",
                            "A car takes four Laborers, and it can use %d in a Stage.",
                            facility->crew),
                   facility->crew);
    describe_improvements(view->rules, facility, &text);
    if (facility->step > 0)
        rh_sm_text_add(&text,
                       ngettext("Its track is locked until %d more Laborer has worked.",
                                "Its track is locked until %d more Laborers have worked.",
                                steps_left),
                       steps_left);
    return text;
}

static RhSmText describe_office_card(const RhSmState *view, int seat)
{
    const int porters = rh_sm_office_tier(view->rules, &view->offices[seat])->porters;
    RhSmText text =
        rh_sm_text("%s", _("Arriving trains stop here, and hit anything in their way on "
                           "the main track. No cars can be left here."));

    rh_sm_text_add(&text,
                   ngettext("%1$d Porter earns %2$d for each passenger who boards or detrains.",
                            "%1$d Porters earn %2$d for each passenger who boards or detrains.",
                            porters),
                   porters, view->rules->porter_pay);
    return text;
}

RhSmText rh_sm_describe_square(const RhSmState *view, int seat, int square)
{
    const RhSmSquare *site = &view->offices[seat].squares[square];
    const int room = rh_sm_square_room(view->rules, site);
    RhSmText text = {0};

    switch ((RhSmSquareKind)site->kind) {
    case RH_SM_EMPTY:
        return text;
    case RH_SM_TURNOUT:
        return rh_sm_text("%s", _("Trains pass over it, but cannot stop on it."));
    case RH_SM_OFFICE_CARD:
        return describe_office_card(view, seat);
    case RH_SM_TRACK:
        rh_sm_text_add(&text,
                       ngettext("A train can stop here, and %d car can be left here.",
                                "A train can stop here, and %d cars can be left here.", room),
                       room);
        if (rh_sm_row(square) == RH_SM_MAIN_ROW)
            rh_sm_text_add(&text, "%s", _("It is main track: keep it clear for arriving trains."));
        return text;
    default:
        return describe_facility(view, seat, square);
    }
}

RhSmText rh_sm_describe_box(const RhSmState *view, int seat, int square, gboolean outbound)
{
    const RhSmOffice *office = &view->offices[seat];
    const RhSmFacility *facility = &office->squares[square].facility;

    if (square == RH_SM_OFFICE_SQUARE)
        return rh_sm_text(outbound
                              ? _("Passengers waiting for an empty coach: %1$d of %2$d. The "
                                  "Freight Agent stocks this box.")
                              : _("Passengers who have detrained: %1$d of %2$d. When it is full "
                                  "no more can, until the Freight Agent clears it."),
                          outbound ? office->outbound : office->inbound,
                          rh_sm_office_tier(view->rules, office)->box);
    return rh_sm_text(outbound
                          ? _("Loads waiting for an empty car: %1$d of %2$d. The Freight Agent "
                              "stocks this box.")
                          : _("Loads received: %1$d of %2$d. When it is full no car is "
                              "unloaded, until the Freight Agent clears it."),
                      facility->loads, facility->box);
}

RhSmText rh_sm_describe_car(const RhSmState *view, int seat, RhSmCar car)
{
    const RhSmRules *rules = view->rules;
    RhSmSquares wanted = rh_sm_wanted_at(view, seat, car);
    RhSmList doors = {0};
    RhSmText text = {0};

    if (rh_sm_car_type(car) == RH_SM_COACH) {
        if (!rh_sm_car_loaded(car))
            return rh_sm_text("%s",
                              _("A passenger can board it while its train is on the Office card."));
        return rh_sm_text(
            "%s", rh_sm_car_worked(car)
                      ? _("Its passenger boarded here.")
                      : _("Its passenger can detrain while its train is on the Office card."));
    }
    if (rh_sm_car_worked(car))
        rh_sm_text_add(&text, _("It has been worked: it earns %d when a train takes it away."),
                       rh_sm_car_loaded(car) ? rules->haul_loaded : rules->haul_empty);
    else if (!wanted)
        rh_sm_text_add(&text, "%s", _("No Facility in this Office wants it."));
    if (!wanted)
        return text;
    while (wanted)
        rh_sm_list_add(&doors, rh_sm_site_name(view, seat, rh_sm_pop(&wanted)).text);
    rh_sm_text_add(&text, _("It is wanted at %s."), rh_sm_list_text(&doors).text);
    return text;
}

static int due_time(const RhSmState *view, const RhSmTrain *train)
{
    const int seat = rh_sm_next_office(view, train);

    return seat == RH_NO_SEAT ? 0 : rh_sm_due_time(view->rules, train->id, train->called, seat);
}

RhSmText rh_sm_describe_due(const RhSmState *view, const RhSmTrain *train)
{
    const int due = due_time(view, train);

    if (due == 0 || due > rh_sm_last_time(view->rules))
        return (RhSmText){0};
    if (due < view->time)
        return rh_sm_text("%s", _("late"));
    if (due == view->time && view->phase < RH_SM_PHASE_WORK)
        return rh_sm_text("%s", _("due out now"));
    return rh_sm_text(_("due out by %s"), rh_sm_time_name(view, due).text);
}

RhSmText rh_sm_describe_train(const RhSmState *view, const RhAudience *audience,
                              const RhSmTrain *train)
{
    const RhSmClass *class = rh_sm_train_class(view->rules, train->id);
    const int due = due_time(view, train);
    RhSmText text = rh_sm_text(
        rh_sm_train_heading(train->id) == RH_SM_EAST ? _("%1$s, eastbound, with %2$s.")
                                                     : _("%1$s, westbound, with %2$s."),
        rh_sm_translate(class->name), rh_sm_cars_name(train->cars, train->car_count).text);

    if (due == 0)
        return text;
    if (due < view->time)
        rh_sm_text_add(&text, "%s", _("It is too late for its on-time bonus."));
    else
        rh_sm_text_add(&text, _("It earns %1$d if it leaves %2$s by %3$s."), class->on_time,
                       rh_sm_position_name(view->rules, audience,
                                           rh_sm_office_position(rh_sm_next_office(view, train)))
                           .text,
                       rh_sm_time_name(view, due).text);
    rh_sm_text_add(&text,
                   ngettext("It may leave with up to %1$d car: %2$s.",
                            "It may leave with up to %1$d cars: %2$s.", class->cars),
                   class->cars, rh_sm_types_name(class->types).text);
    if (train->held)
        rh_sm_text_add(&text, "%s", _("It is held this Stage."));
    return text;
}

RhSmText rh_sm_describe_office(const RhSmState *view, int seat)
{
    const RhSmOffice *office = &view->offices[seat];
    const RhSmHand *hand = &office->hand;
    RhSmText text =
        rh_sm_text(_("Each Stage it has %1$d Moves or %2$d Freight Agent operations, and "
                     "%3$d Laborers."),
                   office->moves, office->operations, office->laborers);

    if (view->rules->seats == 1)
        return text;
    rh_sm_text_add(&text, _("Revenue: %1$d. Cards in hand: %2$d."), office->revenue, hand->count);
    if (hand->shown_count > 0)
        rh_sm_text_add(&text, _("Taken face up: %s."),
                       rh_sm_cards_name(view->rules, hand->shown, hand->shown_count).text);
    rh_sm_text_add(&text, "%s", _("Select it to look at this Office Area."));
    return text;
}

RhSmText rh_sm_describe_way(const RhSmTrain *train, const RhSmWay *way)
{
    const RhSmText name = rh_sm_train_name(train->id);
    RhSmList stops = {0};
    RhSmText text = rh_sm_text(
        ngettext("%1$s gets here in %2$d Move.", "%1$s gets here in %2$d Moves.", way->move_count),
        name.text, way->move_count);

    for (int i = 0; i < way->move_count - 1; i++)
        rh_sm_list_add(&stops, rh_sm_square_word(way->moves[i].arg[1]).text);
    if (way->move_count > 1)
        rh_sm_text_add(&text, _("It reverses at %s."), rh_sm_list_text(&stops).text);
    if (way->car_count > 0)
        rh_sm_text_add(&text, _("It couples %s."), rh_sm_cars_name(way->cars, way->car_count).text);
    return text;
}
