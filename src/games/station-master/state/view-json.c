#include "games/station-master/state/view-json.h"

#include "games/station-master/rules/mainline.h"
#include "games/station-master/state/words.h"

const char *const rh_sm_square_kind_words[] = {"empty",   "track",    "turnout", "office",
                                               "shipper", "receiver", NULL};
const char *const rh_sm_source_words[] = {"haul", "pay", "fares", "on_time", "collisions"};
const char *const rh_sm_hit_words[] = {"train", "cars", "rear"};

static JsonObject *new_member(JsonObject *parent, const char *key)
{
    JsonObject *object = json_object_new();

    json_object_set_object_member(parent, key, object);
    return object;
}

static JsonArray *new_list(JsonObject *parent, const char *key)
{
    JsonArray *list = json_array_new();

    json_object_set_array_member(parent, key, list);
    return list;
}

static JsonObject *new_item(JsonArray *list)
{
    JsonObject *object = json_object_new();

    json_array_add_object_element(list, object);
    return object;
}

static void set_seat(JsonObject *object, const char *key, int seat)
{
    if (seat == RH_NO_SEAT)
        json_object_set_null_member(object, key);
    else
        json_object_set_int_member(object, key, seat);
}

static void set_train(JsonObject *object, const char *key, int id)
{
    if (id == RH_SM_NO_TRAIN)
        json_object_set_null_member(object, key);
    else
        json_object_set_string_member(object, key, rh_sm_train_word(id).text);
}

static void set_cars(JsonObject *object, const RhSmCar *cars, int count, int west)
{
    JsonArray *list = new_list(object, "cars");

    for (int i = 0; i < count; i++) {
        JsonObject *car = new_item(list);

        json_object_set_string_member(car, "type", rh_sm_car_type_words[rh_sm_car_type(cars[i])]);
        json_object_set_boolean_member(car, "loaded", rh_sm_car_loaded(cars[i]));
        json_object_set_boolean_member(car, "worked", rh_sm_car_worked(cars[i]));
        json_object_set_int_member(car, "serial", rh_sm_car_serial(cars[i]));
    }
    json_object_set_int_member(object, "cars_west", west);
}

static void set_cards(JsonObject *object, const char *key, const RhSmRules *rules,
                      const gint8 *cards, int count)
{
    JsonArray *list = new_list(object, key);

    for (int i = 0; i < count; i++) {
        if (rh_sm_is_card(rules, cards[i]))
            json_array_add_string_element(list, rules->cards[cards[i]].id);
        else
            json_array_add_null_element(list);
    }
}

static void set_copies(JsonObject *object, const char *key, const RhSmRules *rules,
                       const guint8 *copies)
{
    JsonObject *cards = new_member(object, key);

    for (int card = 0; card < rules->card_count; card++) {
        if (copies[card])
            json_object_set_int_member(cards, rules->cards[card].id, copies[card]);
    }
}

static void set_yard(JsonObject *object, const char *key, const guint8 *counts)
{
    JsonObject *yard = new_member(object, key);

    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        json_object_set_int_member(yard, rh_sm_car_type_words[type], counts[type]);
}

static void write_square(JsonObject *object, const RhSmRules *rules, const RhSmSquare *square)
{
    json_object_set_string_member(object, "kind", rh_sm_square_kind_words[square->kind]);
    json_object_set_string_member(object, "shape", rh_sm_shape_word(square->shape).text);
    set_train(object, "train", square->train);
    set_cars(object, square->cars, square->car_count, square->cars_west);
    if (square->kind < RH_SM_SHIPPER)
        return;

    const RhSmFacility *facility = &square->facility;
    const RhSmCard *card = &rules->cards[facility->card];

    json_object_set_string_member(object, "card", card->id);
    json_object_set_string_member(object, "car", rh_sm_car_type_words[card->car]);
    json_object_set_int_member(object, "crew", facility->crew);
    json_object_set_int_member(object, "crew_used", facility->used);
    json_object_set_int_member(object, "box", facility->box);
    json_object_set_int_member(object, "loads", facility->loads);
    json_object_set_int_member(object, "pay", facility->pay);
    json_object_set_int_member(object, "step", facility->step);
}

static void write_tally(JsonObject *object, const RhSmTally *tally)
{
    JsonObject *revenue = new_member(object, "revenue");
    JsonObject *choices = new_member(object, "choices");
    JsonObject *collisions = new_member(object, "collisions");

    for (int source = 0; source < RH_SM_SOURCES; source++)
        json_object_set_int_member(revenue, rh_sm_source_words[source], tally->revenue[source]);
    for (int choice = 0; choice < RH_SM_CHOICES; choice++)
        json_object_set_int_member(choices, rh_sm_choice_words[choice], tally->choices[choice]);
    for (int hit = 0; hit < RH_SM_HIT_KINDS; hit++)
        json_object_set_int_member(collisions, rh_sm_hit_words[hit], tally->collisions[hit]);
    json_object_set_int_member(object, "moves", tally->moves);
    json_object_set_int_member(object, "cars_worked", tally->cars_worked);
    json_object_set_int_member(object, "on_time", tally->on_time);
    json_object_set_int_member(object, "late", tally->late);
}

static void write_office(JsonObject *object, const RhSmRules *rules, const RhSmOffice *office)
{
    const RhSmTier *tier = rh_sm_office_tier(rules, office);

    json_object_set_int_member(object, "revenue", office->revenue);
    json_object_set_string_member(object, "tier", tier->name);
    json_object_set_int_member(object, "porters", tier->porters);
    json_object_set_int_member(object, "box", tier->box);
    json_object_set_int_member(object, "inbound", office->inbound);
    json_object_set_int_member(object, "outbound", office->outbound);
    json_object_set_int_member(object, "moves", office->moves);
    json_object_set_int_member(object, "laborers", office->laborers);
    json_object_set_int_member(object, "operations", office->operations);
    json_object_set_boolean_member(object, "had_arrival", office->had_arrival);
    set_cards(object, "hand", rules, office->hand.cards, office->hand.count);
    set_cards(object, "shown", rules, office->hand.shown, office->hand.shown_count);
    set_copies(object, "drawn", rules, office->drawn);
    json_object_set_int_member(object, "upgrades", office->tier);
    write_tally(new_member(object, "tally"), &office->tally);

    JsonObject *squares = new_member(object, "squares");

    for (RhSmSquares left = office->laid; left;) {
        const int square = rh_sm_pop(&left);

        write_square(new_member(squares, rh_sm_square_word(square).text), rules,
                     &office->squares[square]);
    }
}

static void write_train(JsonObject *object, const RhSmState *view, const RhSmTrain *train)
{
    const int next = rh_sm_next_office(view, train);

    set_train(object, "train", train->id);
    json_object_set_string_member(object, "heading",
                                  rh_sm_side_words[rh_sm_train_heading(train->id)]);
    json_object_set_int_member(object, "position", train->position);
    set_seat(object, "office", rh_sm_train_seat(train));
    if (train->square == RH_SM_NONE)
        json_object_set_null_member(object, "square");
    else
        json_object_set_string_member(object, "square", rh_sm_square_word(train->square).text);
    set_cars(object, train->cars, train->car_count, train->cars_west);
    json_object_set_int_member(object, "called", train->called);
    if (next == RH_NO_SEAT)
        json_object_set_null_member(object, "due");
    else
        json_object_set_int_member(object, "due",
                                   rh_sm_due_time(view->rules, train->id, train->called, next));
    json_object_set_boolean_member(object, "held", train->held);
    set_seat(object, "cleared_by", train->cleared_by);
}

static void write_turn(JsonObject *object, const RhSmTurn *turn)
{
    json_object_set_int_member(object, "moves", turn->moves);
    json_object_set_int_member(object, "takes", turn->takes);
    json_object_set_int_member(object, "plays", turn->plays);
    json_object_set_int_member(object, "operations", turn->operations);
    json_object_set_int_member(object, "laborers", turn->laborers);
    json_object_set_int_member(object, "porters", turn->porters);
    set_train(object, "train", turn->train);
    json_object_set_int_member(object, "steps", turn->steps);
    json_object_set_int_member(object, "passes", turn->passes);
    json_object_set_int_member(object, "refill", turn->refill);
    json_object_set_boolean_member(object, "fedora_passed", turn->fedora);
}

static void write_traffic(JsonObject *object, const RhSmState *view)
{
    JsonObject *timetable = new_member(object, "timetable");
    JsonArray *trains = new_list(object, "trains");
    JsonObject *waiting = new_member(object, "waiting");
    JsonArray *told = new_list(object, "found_no_tray");

    for (int stage = 1; stage <= view->rules->stages_per_day; stage++) {
        if (view->timetable[stage - 1])
            json_object_set_int_member(timetable, rh_sm_train_word(view->timetable[stage - 1]).text,
                                       stage);
    }
    for (int i = 0; i < view->train_count; i++)
        write_train(new_item(trains), view, &view->trains[i]);
    for (guint64 left = view->waiting; left;) {
        const int id = rh_sm_pop(&left);

        json_object_set_int_member(waiting, rh_sm_train_word(id).text, view->called[id]);
        if (rh_sm_has(view->told, id))
            json_array_add_string_element(told, rh_sm_train_word(id).text);
    }
    json_object_set_int_member(object, "free_trays", view->rules->trays - view->train_count);
    json_object_set_int_member(object, "collisions", view->collisions);
    json_object_set_int_member(object, "cars_placed", view->cars_placed);
    json_object_set_int_member(object, "tray_waits", view->tray_waits);
    json_object_set_int_member(object, "tray_stages", view->tray_stages);
    set_yard(object, "yard", view->yard);
    set_yard(object, "classification", view->classification);
}

JsonObject *rh_sm_view_to_json(const RhSmState *view)
{
    const RhSmRules *rules = view->rules;
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "time", view->time);
    json_object_set_int_member(object, "last_time", rh_sm_last_time(rules));
    json_object_set_int_member(object, "day", rh_sm_day_of(rules, view->time));
    json_object_set_int_member(object, "stage", rh_sm_stage_of(rules, view->time));
    json_object_set_string_member(object, "phase", rh_sm_phase_words[view->phase]);
    json_object_set_string_member(object, "ending", rh_sm_ending_words[view->ending]);
    set_seat(object, "seat", view->seat);
    set_seat(object, "superintendent", view->superintendent);
    write_turn(new_member(object, "turn"), &view->turn);
    write_traffic(object, view);
    json_object_set_int_member(object, "deck", view->cards.deck_count);
    set_cards(object, "face_up", rules, view->cards.face_up, rules->face_up_cards);
    set_cards(object, "discards", rules, view->cards.discards, view->cards.discard_count);
    set_copies(object, "played", rules, view->cards.played);
    set_copies(object, "shuffled", rules, view->cards.shuffled);

    JsonArray *offices = new_list(object, "offices");

    for (int seat = 0; seat < rules->seats; seat++)
        write_office(new_item(offices), rules, &view->offices[seat]);
    return object;
}
