#include "games/station-master/content/catalogue.h"

#include "data/station-master/station-master-resources.h"
#include "engine/error.h"
#include "engine/json.h"
#include "engine/language.h"
#include "games/station-master/content/reader.h"
#include "games/station-master/state/words.h"

enum { MAX_REVENUE_PER_DAY = 9999, MAX_SPEED = 2 };

JsonNode *rh_sm_catalogue_default(void)
{
    g_autoptr(GBytes) bytes = g_resource_lookup_data(
        rh_sm_data_get_resource(), "/roundhouse/station-master/catalogue.json", 0, NULL);

    return rh_json_parse(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL);
}

static int read_figure(const RhJsonKey *object, const char *name, int min)
{
    return rh_json_read_number(object, name, min, RH_SM_MAX_FIGURE);
}

static void read_numbers(const RhJsonKey *root, RhSmRules *rules)
{
    rules->days = rh_json_read_number(root, "days", 1, RH_SM_MAX_DAYS);
    rules->stages_per_day = rh_json_read_number(root, "stages_per_day", 1, RH_SM_MAX_STAGES);
    rules->stages_per_fedora = read_figure(root, "stages_per_fedora", 1);
    rules->tray_slots = rh_json_read_number(root, "tray_slots", 1, RH_SM_MAX_CARS);
    rules->takes = rh_json_read_number(root, "takes", 0, RH_SM_MAX_HAND / 2);
    /* A hand must have room for a turn's takes. */
    rules->starting_hand =
        rh_json_read_number(root, "starting_hand", 0, RH_SM_MAX_HAND - rules->takes);
    rules->hand_limit = rh_json_read_number(root, "hand_limit", 0, RH_SM_MAX_HAND - rules->takes);
    rules->face_up_cards = rh_json_read_number(root, "face_up_cards", 0, RH_SM_MAX_FACE_UP);
    rules->plays = read_figure(root, "plays", 0);
    rules->collision_cost = read_figure(root, "collision_cost", 0);
    rules->porter_pay = read_figure(root, "porter_pay", 0);

    const RhJsonKey haul = rh_json_key_member(root, "haul");
    const RhJsonKey office = rh_json_key_member(root, "office");
    const RhJsonKey standing = rh_json_key_member(root, "standing_cars");

    rules->haul_loaded = read_figure(&haul, "loaded", 0);
    rules->haul_empty = read_figure(&haul, "empty", 0);
    rules->moves = read_figure(&office, "moves", 0);
    rules->laborers = read_figure(&office, "laborers", 0);
    rules->operations = read_figure(&office, "operations", 0);
    rules->room_straight = rh_json_read_number(&standing, "straight", 0, RH_SM_MAX_STANDING);
    rules->room_curve = rh_json_read_number(&standing, "curve", 0, RH_SM_MAX_STANDING);
    rules->room_facility = rh_json_read_number(&standing, "facility", 0, RH_SM_MAX_STANDING);
}

static void read_trays(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey list = rh_json_key_member(root, "crew_trays_by_seats");
    const int count = rh_json_key_length(&list, rules->seats, RH_SM_MAX_SEATS);

    for (int i = 0; i < count; i++) {
        const RhJsonKey item = rh_json_key_item(&list, i);
        const int trays = rh_json_key_number(&item, 1, RH_SM_MAX_TRAYS);

        if (i + 1 == rules->seats)
            rules->trays = trays;
    }
}

static void read_yard(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey yard = rh_json_key_member(root, "yard_per_seat");
    g_autoptr(GList) names = rh_json_key_names(&yard);

    for (const GList *name = names; name; name = name->next) {
        if (rh_sm_word_read(rh_sm_car_type_words, name->data) == RH_SM_NONE)
            rh_json_key_fail(&yard, _("“%s” is not a type of car."), (const char *)name->data);
    }
    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        rules->yard_per_seat[type] =
            rh_json_read_number(&yard, rh_sm_car_type_words[type], 0, RH_SM_MAX_YARD);
}

static void read_tiers(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey list = rh_json_key_member(root, "tiers");

    rules->tier_count = rh_json_key_length(&list, 1, RH_SM_MAX_TIERS);
    for (int i = 0; i < rules->tier_count; i++) {
        const RhJsonKey item = rh_json_key_item(&list, i);
        RhSmTier *tier = &rules->tiers[i];

        rh_sm_read_name(&item, tier->name);
        tier->porters = read_figure(&item, "porters", 0);
        /* A box never shrinks round its passengers. */
        tier->box = read_figure(&item, "box", i > 0 ? tier[-1].box : 0);
    }
}

static void read_ranks(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey list = rh_json_key_member(root, "ranks");

    rules->rank_count = rh_json_key_length(&list, 2, RH_SM_MAX_RANKS);
    for (int i = 0; i < rules->rank_count; i++) {
        const RhJsonKey item = rh_json_key_item(&list, i);
        const RhJsonKey revenue = rh_json_key_member(&item, "revenue_per_day");
        RhSmRank *rank = &rules->ranks[i];

        rh_sm_read_name(&item, rank->name);
        rank->revenue_per_day =
            rh_json_key_number(&revenue, -MAX_REVENUE_PER_DAY, MAX_REVENUE_PER_DAY);
        if (i > 0 && rank->revenue_per_day <= rank[-1].revenue_per_day)
            rh_json_key_fail(&revenue, _("Each rank must need more than the one before it."));
    }
}

static void read_layout(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey layout = rh_json_key_member(root, "starting_layout");
    g_autoptr(GList) names = rh_json_key_names(&layout);

    for (const GList *name = names; name; name = name->next) {
        const RhJsonKey key = rh_json_key_member(&layout, name->data);
        const int square = rh_sm_square_read(name->data);

        if (square == RH_SM_NONE)
            rh_json_key_fail(&key, _("The squares run from A1 to G5."));
        else if (square == RH_SM_WEST_SITE || square == RH_SM_EAST_SITE)
            rh_json_key_fail(&key, _("That square must be left for a starting Facility."));
        else
            rules->layout[square] = (guint8)rh_sm_key_shape(&key);
    }
    for (int square = RH_SM_WEST_LIMIT; square <= RH_SM_EAST_LIMIT; square++) {
        const RhJsonKey key = rh_json_key_member(&layout, rh_sm_square_word(square).text);

        if ((rules->layout[square] & RH_SM_STRAIGHT) != RH_SM_STRAIGHT)
            rh_json_key_fail(&key, _("Every square of the main track needs the ports W and E."));
    }
}

static void read_class(const RhJsonKey *item, RhSmRules *rules, int index)
{
    RhSmClass *class = &rules->classes[index];
    const RhJsonKey numbers = rh_json_key_member(item, "numbers");
    const RhJsonKey types = rh_json_key_member(item, "types");
    const int number_count = rh_json_key_length(&numbers, 1, RH_SM_MAX_NUMBER);
    const int type_count = rh_json_key_length(&types, 1, RH_SM_CAR_TYPES);
    const int cars = rh_json_read_number(item, "cars", 0, RH_SM_MAX_CARS);

    for (int i = 0; i < number_count; i++) {
        const RhJsonKey key = rh_json_key_item(&numbers, i);
        const int number = rh_json_key_number(&key, 1, RH_SM_MAX_NUMBER);

        if (rules->class_of[number] != RH_SM_NONE)
            rh_json_key_fail(&key, _("The number %d is given twice."), number);
        rules->class_of[number] = (gint8)index;
    }
    for (int i = 0; i < type_count; i++) {
        const RhJsonKey key = rh_json_key_item(&types, i);

        class->types |= 1U << rh_json_key_word(&key, rh_sm_car_type_words);
    }
    rh_sm_read_name(item, class->name);
    class->speed = rh_json_read_number(item, "speed", 1, MAX_SPEED);
    class->cars = MIN(cars, rules->tray_slots);
    class->allowance = read_figure(item, "allowance", 0);
    class->on_time = read_figure(item, "on_time", 0);
}

static void read_classes(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey list = rh_json_key_member(root, "trains");

    memset(rules->class_of, RH_SM_NONE, sizeof rules->class_of);
    rules->class_count = rh_json_key_length(&list, 1, RH_SM_MAX_CLASSES);
    for (int i = 0; i < rules->class_count; i++) {
        const RhJsonKey item = rh_json_key_item(&list, i);

        read_class(&item, rules, i);
    }
}

static void read_timetable(const RhJsonKey *root, RhSmRules *rules)
{
    const RhJsonKey list = rh_json_key_member(root, "starting_timetable");

    rules->booking_count = rh_json_key_length(&list, 0, rules->stages_per_day);
    for (int i = 0; i < rules->booking_count; i++) {
        const RhJsonKey item = rh_json_key_item(&list, i);
        const RhJsonKey stage = rh_json_key_member(&item, "stage");
        RhSmBooking *booking = &rules->bookings[i];

        booking->train = rh_sm_read_train(&item, "train", rules, FALSE);
        booking->stage = stage.node ? rh_json_key_number(&stage, 1, rules->stages_per_day) : 0;
        for (const RhSmBooking *other = rules->bookings; other < booking; other++) {
            if (other->train == booking->train)
                rh_json_key_fail(&item, _("That train is already on the timetable."));
            if (booking->stage && other->stage == booking->stage)
                rh_json_key_fail(&stage, _("Another train has that Stage."));
        }
    }
}

gboolean rh_sm_catalogue_read(JsonNode *catalogue, int seats, RhSmRules *rules, GError **error)
{
    RhJsonFault fault = {0};
    const RhJsonKey root = {catalogue, &fault};

    rules->seats = seats;
    read_numbers(&root, rules);
    read_trays(&root, rules);
    read_yard(&root, rules);
    read_tiers(&root, rules);
    read_ranks(&root, rules);
    read_layout(&root, rules);
    read_classes(&root, rules);
    read_timetable(&root, rules);
    rh_sm_read_deck(&root, rules);
    if (fault.path[0])
        return rh_fail(error, RH_ERROR_INVALID, _("The catalogue is wrong at “%1$s”. %2$s"),
                       fault.path, fault.reason);
    return !fault.reason[0] ||
           rh_fail(error, RH_ERROR_INVALID, _("The catalogue is wrong. %s"), fault.reason);
}
