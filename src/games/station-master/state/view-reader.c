#include "games/station-master/state/view-reader.h"

#include "engine/event.h"
#include "games/station-master/content/reader.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/view-check.h"
#include "games/station-master/state/view-json.h"
#include "games/station-master/state/words.h"

/* Far more than the longest game gives, and too few for a sum of them to overflow. */
enum { MAX_COUNT = 100000000 };

static guint8 read_figure(const RhJsonKey *object, const char *name, int min)
{
    return (guint8)rh_json_read_number(object, name, min, RH_SM_MAX_FIGURE);
}

static gint8 read_seat(const RhJsonKey *object, const char *name, const RhSmRules *rules)
{
    return (gint8)rh_json_read_number_or(object, name, 0, rules->seats - 1, RH_NO_SEAT);
}

static guint8 train_named(const RhJsonKey *key, const char *name, const RhSmRules *rules)
{
    const int id = rh_sm_train_read(name);

    return (guint8)(rh_json_key_require(key, rh_sm_is_train(rules, id)) ? id : RH_SM_NO_TRAIN);
}

static guint8 read_train_id(const RhJsonKey *object, const RhSmRules *rules)
{
    const RhJsonKey key = rh_json_key_member(object, "train");

    return rh_json_key_is_null(&key) ? RH_SM_NO_TRAIN
                                     : train_named(&key, rh_json_key_text(&key), rules);
}

static gint8 card_named(const RhJsonKey *key, const char *name, const RhSmRules *rules)
{
    const int card = rh_sm_card_find(rules, name);

    return (gint8)(rh_json_key_require(key, card != RH_SM_NONE) ? card : 0);
}

static guint8 read_cards(const RhJsonKey *object, const char *name, const RhSmRules *rules,
                         gint8 *cards, int room)
{
    const RhJsonKey list = rh_json_key_member(object, name);
    const int count = rh_json_key_length(&list, 0, room);

    for (int i = 0; i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&list, i);

        cards[i] =
            (gint8)(rh_json_key_is_null(&key) ? RH_UNKNOWN
                                              : card_named(&key, rh_json_key_text(&key), rules));
    }
    return (guint8)count;
}

static void read_copies(const RhJsonKey *object, const char *name, const RhSmRules *rules,
                        guint8 copies[RH_SM_MAX_CARDS])
{
    const RhJsonKey cards = rh_json_key_member(object, name);
    g_autoptr(GList) ids = rh_json_key_names(&cards);

    memset(copies, 0, RH_SM_MAX_CARDS);
    for (const GList *id = ids; id; id = id->next) {
        const gint8 card = card_named(&cards, id->data, rules);

        copies[card] = rh_json_read_number(&cards, id->data, 0, rules->cards[card].copies);
    }
}

static guint8 read_cars(const RhJsonKey *object, RhSmCar *cars, int room)
{
    const RhJsonKey list = rh_json_key_member(object, "cars");
    const int count = rh_json_key_length(&list, 0, room);

    for (int i = 0; i < count; i++) {
        const RhJsonKey car = rh_json_key_item(&list, i);

        cars[i] = rh_sm_car(rh_json_read_word(&car, "type", rh_sm_car_type_words),
                            rh_json_read_flag(&car, "loaded"),
                            rh_json_read_number(&car, "serial", 1, RH_SM_MAX_SERIAL));
        cars[i] |= rh_json_read_flag(&car, "worked") ? RH_SM_CAR_WORKED : 0;
    }
    return (guint8)count;
}

static void read_facility(const RhJsonKey *key, const RhSmRules *rules, RhSmOffice *office,
                          int square)
{
    const RhJsonKey id = rh_json_key_member(key, "card");
    const gint8 card = card_named(&id, rh_json_key_text(&id), rules);
    RhSmFacility *facility = &office->squares[square].facility;

    if (!rh_json_key_require(&id, rh_sm_card_is_facility(&rules->cards[card]) &&
                                      !rh_sm_has(RH_SM_MAIN_TRACK, square)))
        return;
    rh_sm_build(rules, office, square, card);
    facility->crew = read_figure(key, "crew", facility->crew);
    facility->box = read_figure(key, "box", facility->box);
    facility->pay = read_figure(key, "pay", facility->pay);
    facility->loads = read_figure(key, "loads", 0);
    facility->used = read_figure(key, "crew_used", 0);
    rh_sm_set_step(office, square, rh_json_read_number(key, "step", 0, RH_SM_WORK_STEPS - 1));
}

static void read_square(const RhJsonKey *key, const RhSmRules *rules, RhSmOffice *office,
                        int square)
{
    const RhJsonKey shape = rh_json_key_member(key, "shape");
    RhSmSquare *place = &office->squares[square];

    if (rh_json_read_word(key, "kind", rh_sm_square_kind_words) >= RH_SM_SHIPPER)
        read_facility(key, rules, office, square);
    else
        rh_sm_lay(office, square, rh_sm_key_shape(&shape));
    place->train = read_train_id(key, rules);
    place->car_count = read_cars(key, place->cars, RH_SM_MAX_STANDING);
    place->cars_west = rh_json_read_number(key, "cars_west", 0, place->car_count);
    office->with_train |= place->train ? RH_SM_BIT(square) : 0;
    office->with_cars |= place->car_count ? RH_SM_BIT(square) : 0;
}

static void read_squares(const RhJsonKey *key, const RhSmRules *rules, RhSmOffice *office)
{
    const RhJsonKey squares = rh_json_key_member(key, "squares");

    for (int square = 0; square < RH_SM_SQUARES; square++) {
        const RhJsonKey place = rh_json_key_member(&squares, rh_sm_square_word(square).text);

        if (place.node)
            read_square(&place, rules, office, square);
        else
            rh_sm_lay(office, square, 0);
    }
    rh_json_key_require(&squares, (office->ports[RH_SM_PORT_W] & office->ports[RH_SM_PORT_E] &
                                   RH_SM_MAIN_TRACK) == RH_SM_MAIN_TRACK);
}

static void read_tally(const RhJsonKey *office, RhSmTally *tally)
{
    const RhJsonKey key = rh_json_key_member(office, "tally");
    const RhJsonKey revenue = rh_json_key_member(&key, "revenue");
    const RhJsonKey choices = rh_json_key_member(&key, "choices");
    const RhJsonKey collisions = rh_json_key_member(&key, "collisions");

    for (int source = 0; source < RH_SM_SOURCES; source++)
        tally->revenue[source] =
            rh_json_read_number(&revenue, rh_sm_source_words[source], -MAX_COUNT, MAX_COUNT);
    for (int choice = 0; choice < RH_SM_CHOICES; choice++)
        tally->choices[choice] =
            rh_json_read_number(&choices, rh_sm_choice_words[choice], 0, G_MAXUINT16);
    for (int hit = 0; hit < RH_SM_HIT_KINDS; hit++)
        tally->collisions[hit] =
            rh_json_read_number(&collisions, rh_sm_hit_words[hit], 0, G_MAXUINT16);
    tally->moves = rh_json_read_number(&key, "moves", 0, MAX_COUNT);
    tally->cars_worked = rh_json_read_number(&key, "cars_worked", 0, MAX_COUNT);
    tally->on_time = rh_json_read_number(&key, "on_time", 0, G_MAXUINT16);
    tally->late = rh_json_read_number(&key, "late", 0, G_MAXUINT16);
}

static void read_office(const RhJsonKey *key, const RhSmRules *rules, RhSmOffice *office)
{
    RhSmHand *hand = &office->hand;

    office->revenue = rh_json_read_number(key, "revenue", G_MININT32, G_MAXINT32);
    office->tier = rh_json_read_number(key, "upgrades", 0, rules->tier_count - 1);
    office->inbound = read_figure(key, "inbound", 0);
    office->outbound = read_figure(key, "outbound", 0);
    office->moves = read_figure(key, "moves", 0);
    office->laborers = read_figure(key, "laborers", 0);
    office->operations = read_figure(key, "operations", 0);
    office->had_arrival = rh_json_read_flag(key, "had_arrival");
    hand->count = read_cards(key, "hand", rules, hand->cards, RH_SM_MAX_HAND);
    hand->shown_count = read_cards(key, "shown", rules, hand->shown, hand->count);
    read_copies(key, "drawn", rules, office->drawn);
    read_tally(key, &office->tally);
    read_squares(key, rules, office);
}

static void read_train(const RhJsonKey *key, const RhSmRules *rules, RhSmTrain *train)
{
    const RhJsonKey square = rh_json_key_member(key, "square");

    train->id = read_train_id(key, rules);
    train->position =
        rh_json_read_number(key, "position", 0, rh_sm_point_position(rules, RH_SM_EAST));
    train->square =
        (gint8)(rh_json_key_is_null(&square) ? RH_SM_NONE
                                             : rh_sm_square_read(rh_json_key_text(&square)));
    train->car_count = read_cars(key, train->cars, RH_SM_MAX_CARS);
    train->cars_west = rh_json_read_number(key, "cars_west", 0, train->car_count);
    train->called = (gint16)rh_json_read_number(key, "called", 0, rh_sm_last_time(rules));
    train->held = rh_json_read_flag(key, "held");
    train->cleared_by = read_seat(key, "cleared_by", rules);
    /* At the last Division Point its run would be over. */
    rh_json_key_require(key, train->id != RH_SM_NO_TRAIN &&
                                 train->position !=
                                     rh_sm_point_position(rules, rh_sm_train_heading(train->id)));
}

static void read_calls(const RhJsonKey *root, RhSmState *view)
{
    const RhSmRules *rules = view->rules;
    const RhJsonKey timetable = rh_json_key_member(root, "timetable");
    const RhJsonKey waiting = rh_json_key_member(root, "waiting");
    const RhJsonKey told = rh_json_key_member(root, "found_no_tray");
    g_autoptr(GList) booked = rh_json_key_names(&timetable);
    g_autoptr(GList) called = rh_json_key_names(&waiting);

    for (const GList *name = booked; name; name = name->next) {
        const int stage = rh_json_read_number(&timetable, name->data, 1, rules->stages_per_day);

        view->timetable[stage - 1] = train_named(&timetable, name->data, rules);
        rh_json_key_require(&timetable, !rh_sm_train_is_extra(view->timetable[stage - 1]));
    }
    for (const GList *name = called; name; name = name->next) {
        const int id = train_named(&waiting, name->data, rules);

        view->waiting |= RH_SM_BIT(id);
        view->called[id] = (gint16)rh_json_read_number(&waiting, name->data, 0, view->time);
    }
    for (int i = 0, count = rh_json_key_length(&told, 0, RH_SM_TRAIN_IDS); i < count; i++) {
        const RhJsonKey key = rh_json_key_item(&told, i);

        view->told |= RH_SM_BIT(train_named(&key, rh_json_key_text(&key), rules));
    }
    rh_json_key_require(&told, (view->told & ~view->waiting) == 0);
}

static void read_traffic(const RhJsonKey *root, RhSmState *view)
{
    const RhJsonKey trains = rh_json_key_member(root, "trains");
    const RhJsonKey yard = rh_json_key_member(root, "yard");
    const RhJsonKey classification = rh_json_key_member(root, "classification");

    view->train_count = rh_json_key_length(&trains, 0, view->rules->trays);
    for (int i = 0; i < view->train_count; i++) {
        const RhJsonKey key = rh_json_key_item(&trains, i);

        read_train(&key, view->rules, &view->trains[i]);
    }
    for (int type = 0; type < RH_SM_CAR_TYPES; type++) {
        const char *word = rh_sm_car_type_words[type];

        view->yard[type] = rh_json_read_number(&yard, word, 0, G_MAXUINT8);
        view->classification[type] = rh_json_read_number(&classification, word, 0, G_MAXUINT8);
    }
    view->collisions = (gint16)rh_json_read_number(root, "collisions", G_MININT16, G_MAXINT16);
    view->cars_placed = rh_json_read_number(root, "cars_placed", 0, MAX_COUNT);
    view->tray_waits = rh_json_read_number(root, "tray_waits", 0, MAX_COUNT);
    view->tray_stages = (gint16)rh_json_read_number(root, "tray_stages", 0, view->time);
}

static void read_turn(const RhJsonKey *root, const RhSmRules *rules, RhSmTurn *turn)
{
    const RhJsonKey key = rh_json_key_member(root, "turn");

    turn->moves = read_figure(&key, "moves", 0);
    turn->takes = read_figure(&key, "takes", 0);
    turn->plays = read_figure(&key, "plays", 0);
    turn->operations = read_figure(&key, "operations", 0);
    turn->laborers = read_figure(&key, "laborers", 0);
    turn->porters = read_figure(&key, "porters", 0);
    turn->train = read_train_id(&key, rules);
    turn->steps = read_figure(&key, "steps", 0);
    turn->passes = rh_json_read_number(&key, "passes", 0, rules->seats);
    turn->refill = rh_json_read_number(&key, "refill", 0, rules->face_up_cards);
    turn->fedora = rh_json_read_flag(&key, "fedora_passed");
}

static void read_piles(const RhJsonKey *root, const RhSmRules *rules, RhSmCards *cards)
{
    memset(cards->deck, 0, sizeof cards->deck);
    cards->deck_count = rh_json_read_number(root, "deck", 0, rules->deck_size);
    memset(cards->deck, RH_UNKNOWN, cards->deck_count);
    read_cards(root, "face_up", rules, cards->face_up, rules->face_up_cards);
    cards->discard_count = read_cards(root, "discards", rules, cards->discards, rules->deck_size);
    read_copies(root, "played", rules, cards->played);
    read_copies(root, "shuffled", rules, cards->shuffled);
}

static void read_view(const RhJsonKey *root, RhState *state)
{
    RhSmState *view = (RhSmState *)state;
    const RhSmRules *rules = view->rules;
    const RhJsonKey offices = rh_json_key_member(root, "offices");

    view->time = (gint16)rh_json_read_number(root, "time", 0, rh_sm_last_time(rules));
    view->phase = rh_json_read_word(root, "phase", rh_sm_phase_words);
    view->ending = rh_json_read_word(root, "ending", rh_sm_ending_words);
    view->seat = read_seat(root, "seat", rules);
    view->superintendent = (gint8)rh_json_read_number(root, "superintendent", 0, rules->seats - 1);
    read_turn(root, rules, &view->turn);
    read_calls(root, view);
    read_traffic(root, view);
    read_piles(root, rules, &view->cards);
    for (int seat = 0, count = rh_json_key_length(&offices, rules->seats, rules->seats);
         seat < count; seat++) {
        const RhJsonKey key = rh_json_key_item(&offices, seat);

        read_office(&key, rules, &view->offices[seat]);
    }
    if (!rh_json_key_failed(root))
        rh_json_key_require(root, rh_sm_view_is_sound(view));
}

gboolean rh_sm_view_from_json(RhState *view, int viewer, JsonObject *object, GError **error)
{
    return rh_json_read_view(object, read_view, view, error);
}
