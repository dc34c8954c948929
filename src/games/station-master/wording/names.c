/* Translated names. */
#include "games/station-master/wording/names.h"

#include "engine/language.h"
#include "engine/text.h"

/* The default catalogue's names, listed so that they reach the translators. */
G_GNUC_UNUSED static const char *const default_names[] = {
    N_("Whistle Stop"),   N_("Depot"),         N_("Station"),       N_("Terminal"),
    N_("Brakeman"),       N_("Station Agent"), N_("Trainmaster"),   N_("Station Master"),
    N_("Limited"),        N_("Accommodation"), N_("Fast Freight"),  N_("Way Freight"),
    N_("Drag"),           N_("Mixed"),         N_("Track"),         N_("Turnout"),
    N_("Sawmill"),        N_("Cannery"),       N_("Coal Mine"),     N_("Grain Elevator"),
    N_("Refinery"),       N_("Packing Shed"),  N_("Freight House"), N_("Print Works"),
    N_("Power Plant"),    N_("Feed Mill"),     N_("Fuel Dealer"),   N_("Wholesale Grocer"),
    N_("Office Upgrade"), N_("Loading Dock"),  N_("Warehouse"),     N_("Contract"),
    N_("Extra Gang"),     N_("Switchman"),     N_("Telegraph"),
};

RhSmText rh_sm_text(const char *format, ...)
{
    RhSmText text;
    va_list arguments;

    va_start(arguments, format);
    rh_text_vformat(text.text, sizeof text.text, format, arguments);
    va_end(arguments);
    return text;
}

void rh_sm_list_add(RhSmList *list, const char *item)
{
    if (list->last.text[0])
        list->rest = list->rest.text[0]
                         ? rh_sm_text(C_("list", "%1$s, %2$s"), list->rest.text, list->last.text)
                         : list->last;
    list->last = rh_sm_text("%s", item);
}

RhSmText rh_sm_list_text(const RhSmList *list)
{
    return list->rest.text[0]
               ? rh_sm_text(C_("list", "%1$s and %2$s"), list->rest.text, list->last.text)
               : list->last;
}

const char *rh_sm_translate(const char *name)
{
    return name[0] ? _(name) : name;
}

RhSmText rh_sm_card_name(const RhSmRules *rules, int card)
{
    if (!rh_sm_is_card(rules, card))
        return rh_sm_text("%s", _("Hidden card"));
    if (rules->cards[card].train)
        return rh_sm_train_name(rules->cards[card].train);
    return rh_sm_text("%s", rh_sm_translate(rules->cards[card].name));
}

RhSmText rh_sm_cards_name(const RhSmRules *rules, const gint8 *cards, int count)
{
    RhSmList list = {0};

    for (int i = 0; i < count; i++) {
        if (rh_sm_is_card(rules, cards[i]))
            rh_sm_list_add(&list, rh_sm_card_name(rules, cards[i]).text);
    }
    return rh_sm_list_text(&list);
}

static RhSmText facility_help(const RhSmCard *card)
{
    return rh_sm_text(card->kind == RH_SM_CARD_SHIPPER
                          ? _("A shipper: it loads empty %1$s and pays %2$d for each. Crew %3$d, "
                              "box %4$d. Build it over straight Track off the main track.")
                          : _("A receiver: it unloads loaded %1$s and pays %2$d for each. Crew "
                              "%3$d, box %4$d. Build it over straight Track off the main track."),
                      rh_sm_types_name(1U << card->car).text, card->pay, card->crew, card->box);
}

static RhSmText modifier_help(const RhSmCard *card)
{
    static const char *const effects[RH_SM_FIGURES] = {
        N_("Adds %d to a Facility’s crew: the Laborers that it can use in a Stage."),
        N_("Adds %d to the size of a Facility’s box."),
        N_("Adds %d to what a Facility pays for each car."),
        N_("Adds %d to your Moves in each Switch turn."),
        N_("Adds %d to your Laborers in each Stage."),
        N_("Adds %d to your Freight Agent’s operations in each turn."),
    };

    return rh_sm_text(_(effects[card->figure]), card->add);
}

RhSmText rh_sm_card_help(const RhSmRules *rules, int card)
{
    if (!rh_sm_is_card(rules, card))
        return rh_sm_text("%s", _("Only its holder knows this card."));

    const RhSmCard *plan = &rules->cards[card];

    switch (plan->kind) {
    case RH_SM_CARD_TRACK:
        return rh_sm_text("%s", _("Lay it on an empty square where it joins your track. Trains can "
                                  "stop on it, and cars can stand on it."));
    case RH_SM_CARD_TURNOUT:
        return rh_sm_text("%s", _("Splits one track into two. Lay it where it joins your track, or "
                                  "over Track that holds nothing. Trains cannot stop on it."));
    case RH_SM_CARD_UPGRADE:
        return rh_sm_text("%s", _("Raises your Office one tier, for more Porters and larger "
                                  "passenger boxes."));
    case RH_SM_CARD_MODIFIER:
        return modifier_help(plan);
    case RH_SM_CARD_TRAIN:
        return rh_sm_text("%s %s", _("Joins the timetable at a rolled Stage, and runs every Day."),
                          rh_sm_train_help(rules, plan->train).text);
    case RH_SM_CARD_EXTRA:
        return rh_sm_text("%s %s", _("Is called at once, and runs once."),
                          rh_sm_train_help(rules, plan->train).text);
    default:
        return facility_help(plan);
    }
}

RhSmText rh_sm_train_name(int id)
{
    return rh_sm_text(rh_sm_train_is_extra(id) ? _("Extra %s") : _("Train %s"),
                      rh_sm_train_word(id).text);
}

RhSmText rh_sm_train_help(const RhSmRules *rules, int id)
{
    const RhSmClass *class = rh_sm_train_class(rules, id);
    const RhSmText way =
        rh_sm_text(rh_sm_train_heading(id) == RH_SM_EAST ? _("%1$s, eastbound at speed %2$d.")
                                                         : _("%1$s, westbound at speed %2$d."),
                   rh_sm_translate(class->name), class->speed);
    const RhSmText cars = rh_sm_text(
        ngettext("It takes up to %1$d car: %2$s.", "It takes up to %1$d cars: %2$s.", class->cars),
        class->cars, rh_sm_types_name(class->types).text);
    const RhSmText bonus = rh_sm_text(
        ngettext("It earns %1$d for leaving on time, and is allowed %2$d Stage for each Office.",
                 "It earns %1$d for leaving on time, and is allowed %2$d Stages for each Office.",
                 class->allowance),
        class->on_time, class->allowance);

    return rh_sm_text("%s %s %s", way.text, cars.text, bonus.text);
}

const char *rh_sm_car_type_name(RhSmCarType type)
{
    static const char *const names[RH_SM_CAR_TYPES] = {
        N_("boxcar"), N_("hopper"), N_("tank car"), N_("reefer"), N_("coach"),
    };

    return _(names[type]);
}

const char *rh_sm_car_name(RhSmCar car)
{
    static const char *const names[RH_SM_CAR_TYPES][2] = {
        {N_("empty boxcar"), N_("loaded boxcar")},     {N_("empty hopper"), N_("loaded hopper")},
        {N_("empty tank car"), N_("loaded tank car")}, {N_("empty reefer"), N_("loaded reefer")},
        {N_("empty coach"), N_("loaded coach")},
    };

    return _(names[rh_sm_car_type(car)][rh_sm_car_loaded(car)]);
}

RhSmText rh_sm_types_name(guint types)
{
    static const char *const names[RH_SM_CAR_TYPES] = {
        N_("boxcars"), N_("hoppers"), N_("tank cars"), N_("reefers"), N_("coaches"),
    };
    RhSmList list = {0};

    for (int type = 0; type < RH_SM_CAR_TYPES; type++) {
        if (rh_sm_has(types, type))
            rh_sm_list_add(&list, _(names[type]));
    }
    return rh_sm_list_text(&list);
}

static const char *counted_cars(RhSmCarType type, gboolean loaded, int count)
{
    switch (type) {
    case RH_SM_BOXCAR:
        return loaded ? ngettext("a loaded boxcar", "%d loaded boxcars", count)
                      : ngettext("an empty boxcar", "%d empty boxcars", count);
    case RH_SM_HOPPER:
        return loaded ? ngettext("a loaded hopper", "%d loaded hoppers", count)
                      : ngettext("an empty hopper", "%d empty hoppers", count);
    case RH_SM_TANK:
        return loaded ? ngettext("a loaded tank car", "%d loaded tank cars", count)
                      : ngettext("an empty tank car", "%d empty tank cars", count);
    case RH_SM_REEFER:
        return loaded ? ngettext("a loaded reefer", "%d loaded reefers", count)
                      : ngettext("an empty reefer", "%d empty reefers", count);
    default:
        return loaded ? ngettext("a loaded coach", "%d loaded coaches", count)
                      : ngettext("an empty coach", "%d empty coaches", count);
    }
}

RhSmText rh_sm_cars_name(const RhSmCar *cars, int count)
{
    int alike[RH_SM_CAR_TYPES][2] = {0};
    RhSmList list = {0};

    for (int i = 0; i < count; i++)
        alike[rh_sm_car_type(cars[i])][rh_sm_car_loaded(cars[i])]++;
    for (int i = 0; i < count; i++) {
        const RhSmCarType type = rh_sm_car_type(cars[i]);
        const gboolean loaded = rh_sm_car_loaded(cars[i]);
        const int many = alike[type][loaded];

        if (many > 0)
            rh_sm_list_add(&list, rh_sm_text(counted_cars(type, loaded, many), many).text);
        alike[type][loaded] = 0;
    }
    return count > 0 ? rh_sm_list_text(&list) : rh_sm_text("%s", _("no cars"));
}

const char *rh_sm_square_name(const RhSmState *view, int seat, int square)
{
    const RhSmOffice *office = &view->offices[seat];

    switch (office->squares[square].kind) {
    case RH_SM_EMPTY:
        return _("Empty square");
    case RH_SM_TRACK:
        return _("Track");
    case RH_SM_TURNOUT:
        return _("Turnout");
    case RH_SM_OFFICE_CARD:
        return rh_sm_translate(rh_sm_office_tier(view->rules, office)->name);
    default:
        return rh_sm_translate(view->rules->cards[office->squares[square].facility.card].name);
    }
}

RhSmText rh_sm_squares_name(RhSmSquares squares)
{
    RhSmList list = {0};

    while (squares)
        rh_sm_list_add(&list, rh_sm_square_word(rh_sm_pop(&squares)).text);
    return rh_sm_list_text(&list);
}

RhSmText rh_sm_shapes_name(const RhSmCard *card)
{
    RhSmList list = {0};

    for (int i = 0; i < card->shape_count; i++)
        rh_sm_list_add(&list, rh_sm_shape_word(card->shapes[i]).text);
    return rh_sm_list_text(&list);
}

RhSmText rh_sm_position_name(const RhSmRules *rules, const RhAudience *audience, int position)
{
    const int card = position / 3;

    if (position == rh_sm_point_position(rules, RH_SM_WEST))
        return rh_sm_text("%s", _("the west Division Point"));
    if (position == rh_sm_point_position(rules, RH_SM_EAST))
        return rh_sm_text("%s", _("the east Division Point"));
    if (!rh_sm_is_block(position))
        return rh_sm_is_you(audience, card - 1)
                   ? rh_sm_text("%s", _("your Office"))
                   : rh_sm_text(_("%s’s Office"), rh_audience_name(audience, card - 1));
    if (card == 0)
        return rh_sm_text("%s", _("the west Mainline"));
    if (card == rules->seats)
        return rh_sm_text("%s", _("the east Mainline"));
    return rh_sm_text(_("the Mainline between %1$s and %2$s"), rh_audience_name(audience, card - 1),
                      rh_audience_name(audience, card));
}

RhSmText rh_sm_time_name(const RhSmState *view, int time)
{
    const int day = rh_sm_day_of(view->rules, time);
    const int stage = rh_sm_stage_of(view->rules, time);

    return day == rh_sm_day_of(view->rules, view->time)
               ? rh_sm_text(_("Stage %d"), stage)
               : rh_sm_text(_("Day %1$d, Stage %2$d"), day, stage);
}

const char *rh_sm_phase_name(RhSmPhase phase)
{
    if (phase == RH_SM_PHASE_SET_UP)
        return _("Set-up");
    if (phase <= RH_SM_PHASE_AGENT)
        return _("Local Ops");
    if (phase <= RH_SM_PHASE_MADE_UP)
        return _("Make-up");
    if (phase <= RH_SM_PHASE_CLEARANCE)
        return _("Mainline");
    if (phase == RH_SM_PHASE_WORK)
        return C_("phase", "Work");
    return phase == RH_SM_PHASE_OVER ? _("Game over") : _("End of the Stage");
}

const char *rh_sm_choice_name(RhSmChoice choice)
{
    if (choice == RH_SM_CHOICE_SWITCH)
        return C_("Local Ops", "Switch");
    return choice == RH_SM_CHOICE_DRAW ? C_("Local Ops", "Draw") : _("Freight Agent");
}

const char *const rh_sm_source_labels[RH_SM_SOURCES] = {
    N_("Haul"), N_("Facilities’ pay"), N_("Fares"), N_("On-time bonuses"), N_("Collisions"),
};
