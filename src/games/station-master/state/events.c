/* Every type of event, as a file and the JSON protocol have it. */
#include "games/station-master/state/events.h"

#include "engine/text.h"
#include "games/station-master/state/words.h"

static const RhSmRules *own(const RhRules *rules)
{
    return (const RhSmRules *)rules;
}

static gboolean found(int index, int *value)
{
    *value = index;
    return index != RH_SM_NONE;
}

static void format_listed(const char *const *words, int value, GString *word)
{
    g_string_append(word, (guint)value < g_strv_length((char **)words) ? words[value] : "?");
}

/* Defines a vocabulary whose words are a list that ends with NULL. */
#define LISTED(name, words)                                                                        \
    static void format_##name(const RhRules *rules, int value, GString *word)                      \
    {                                                                                              \
        format_listed(words, value, word);                                                         \
    }                                                                                              \
    static gboolean parse_##name(const RhRules *rules, const char *word, int *value)               \
    {                                                                                              \
        return found(rh_sm_word_read(words, word), value);                                         \
    }                                                                                              \
    static const RhVocabulary name = {format_##name, parse_##name}

static const char *const stop_words[] = {
    "none",           "held",       "engine_not_leading", "cars_not_allowed", "no_route",
    "opposing_train", "block_full", "clearance",          "signal",           NULL,
};

LISTED(sides, rh_sm_side_words);
LISTED(choices, rh_sm_choice_words);
LISTED(endings, rh_sm_ending_words);
LISTED(stops, stop_words);

static void format_square(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_sm_is_square(value) ? rh_sm_square_word(value).text : "?");
}

static gboolean parse_square(const RhRules *rules, const char *word, int *value)
{
    return found(rh_sm_square_read(word), value);
}

static void format_shape(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_sm_shape_word(value).text);
}

static gboolean parse_shape(const RhRules *rules, const char *word, int *value)
{
    return found(rh_sm_shape_read(word), value);
}

static void format_train(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, value == RH_SM_NO_TRAIN ? "none" : rh_sm_train_word(value).text);
}

static gboolean parse_train(const RhRules *rules, const char *word, int *value)
{
    return found(strcmp(word, "none") == 0 ? RH_SM_NO_TRAIN : rh_sm_train_read(word), value);
}

static void format_card(const RhRules *rules, int value, GString *word)
{
    g_string_append(word, rh_sm_is_card(own(rules), value) ? own(rules)->cards[value].id : "?");
}

static gboolean parse_card(const RhRules *rules, const char *word, int *value)
{
    return found(rh_sm_card_find(own(rules), word), value);
}

/* Such as "12 boxcar loaded worked". */
static void format_car(const RhRules *rules, int value, GString *word)
{
    g_string_append_printf(word, "%d ", rh_sm_car_serial(value));
    format_listed(rh_sm_car_type_words, rh_sm_car_type(value), word);
    g_string_append_printf(word, " %s%s", rh_sm_load_words[rh_sm_car_loaded(value)],
                           rh_sm_car_worked(value) ? " worked" : "");
}

static gboolean parse_car(const RhRules *rules, const char *word, int *value)
{
    g_auto(GStrv) parts = g_strsplit(word, " ", 4);
    int serial = 0;
    int type = 0;
    int loaded = 0;

    if (g_strv_length(parts) < 3 || !rh_text_to_int(parts[0], 1, RH_SM_MAX_SERIAL, &serial) ||
        !found(rh_sm_word_read(rh_sm_car_type_words, parts[1]), &type) ||
        !found(rh_sm_word_read(rh_sm_load_words, parts[2]), &loaded) ||
        (parts[3] && strcmp(parts[3], "worked") != 0))
        return FALSE;
    *value = rh_sm_car(type, loaded, serial) | (parts[3] ? RH_SM_CAR_WORKED : 0);
    return TRUE;
}

static const RhVocabulary squares = {format_square, parse_square};
static const RhVocabulary shapes = {format_shape, parse_shape};
static const RhVocabulary trains = {format_train, parse_train};
static const RhVocabulary card_ids = {format_card, parse_card};
static const RhVocabulary car_words = {format_car, parse_car};

#define NUMBER(member) RH_VALUE(RhSmEvent, #member, member, )
#define WORD(key, member, vocabulary) RH_VALUE(RhSmEvent, key, member, .words = &(vocabulary))
#define SEAT NUMBER(seat)
#define POSITION NUMBER(position)
#define REVENUE NUMBER(revenue)
#define TRAIN WORD("train", train, trains)
#define OTHER WORD("other", other, trains)
#define SQUARE WORD("square", square, squares)
#define CARD WORD("card", card, card_ids)
#define CAR WORD("car", car, car_words)
#define CARS RH_LIST(RhSmEvent, "cars", cars, car_count, .words = &car_words)
#define ROUTE RH_LIST(RhSmEvent, "route", route, route_length, .words = &squares)
#define CARDS(hidden)                                                                              \
    RH_LIST(RhSmEvent, "cards", cards, card_count, .words = &card_ids, .secret = (hidden))
#define RNG RH_RNG(RhSmEvent, rng)

#define TYPE(type, name, flags, ...) [RH_SM_EV_##type] = {name, flags, RH_FIELDS(__VA_ARGS__)}
#define PLAIN RH_EVENT_PLAIN
#define ROUTINE RH_EVENT_ROUTINE
#define KEY RH_EVENT_KEY

const RhEventType rh_sm_event_types[RH_SM_EVENT_TYPES] = {
    TYPE(PREPARED, "prepared", PLAIN, RNG),
    TYPE(SHUFFLED, "shuffled", ROUTINE, CARDS(TRUE), RNG),
    TYPE(DEALT, "dealt", ROUTINE, SEAT, CARDS(FALSE)),
    TYPE(TURNED_UP, "turned_up", ROUTINE, NUMBER(place), CARD),
    TYPE(FOUNDED, "founded", PLAIN, SEAT, CARD, SQUARE, NUMBER(roll), RNG),
    TYPE(TIMETABLED, "timetabled", PLAIN, TRAIN, NUMBER(stage), NUMBER(roll), RNG),
    TYPE(APPOINTED, "appointed", PLAIN, SEAT, NUMBER(roll), RNG),

    TYPE(DAY_BEGAN, "day_began", RH_EVENT_CHAPTER | RH_EVENT_TURN, NUMBER(time)),
    TYPE(STAGE_BEGAN, "stage_began", RH_EVENT_TURN, NUMBER(time)),
    TYPE(FEDORA_PASSED, "fedora_passed", PLAIN, SEAT),
    TYPE(GAME_ENDED, "game_ended", KEY, WORD("reason", reason, endings)),

    TYPE(CHOSE, "chose", PLAIN, SEAT, WORD("choice", reason, choices)),
    TYPE(MOVED, "moved", PLAIN, SEAT, TRAIN, SQUARE, ROUTE, CARS),
    TYPE(DROPPED, "dropped", PLAIN, SEAT, TRAIN, SQUARE, WORD("side", side, sides), CARS),
    TYPE(HELD, "held", PLAIN, SEAT, TRAIN),
    TYPE(TOOK, "took", ROUTINE, SEAT, NUMBER(place), CARD),
    TYPE(LAID, "laid", PLAIN, SEAT, CARD, SQUARE, WORD("shape", shape, shapes)),
    TYPE(BUILT, "built", KEY, SEAT, CARD, SQUARE),
    TYPE(UPGRADED, "upgraded", KEY, SEAT, CARD),
    TYPE(IMPROVED, "improved", PLAIN, SEAT, CARD, SQUARE),
    TYPE(SCHEDULED, "scheduled", PLAIN, SEAT, CARD, TRAIN, NUMBER(stage), NUMBER(roll), RNG),
    TYPE(ORDERED, "ordered", PLAIN, SEAT, CARD, TRAIN),
    TYPE(DISCARDED, "discarded", ROUTINE, SEAT, CARD),
    TYPE(STOCKED, "stocked", PLAIN, SEAT, SQUARE, NUMBER(count)),
    TYPE(CLEARED, "cleared", PLAIN, SEAT, SQUARE, NUMBER(count)),
    TYPE(ENDED, "ended", ROUTINE, SEAT),

    TYPE(CALLED, "called", ROUTINE, TRAIN),
    TYPE(NO_TRAY, "no_tray", PLAIN, TRAIN),
    TYPE(CREWED, "crewed", ROUTINE, TRAIN),
    TYPE(PLACED, "placed", ROUTINE, SEAT, TRAIN, CAR),
    TYPE(PASSED, "passed", ROUTINE, SEAT, TRAIN),
    TYPE(MADE_UP, "made_up", PLAIN, TRAIN, CARS),

    TYPE(DEPARTED, "departed", ROUTINE, TRAIN, POSITION),
    TYPE(HIGHBALLED, "highballed", PLAIN, SEAT, TRAIN, POSITION, SQUARE, ROUTE, REVENUE,
         NUMBER(bonus), RH_FLAG(RhSmEvent, "late", late)),
    TYPE(ADVANCED, "advanced", ROUTINE, TRAIN, POSITION),
    TYPE(ARRIVED, "arrived", PLAIN, SEAT, TRAIN, POSITION),
    TYPE(EXITED, "exited", ROUTINE, TRAIN, POSITION, CARS),
    TYPE(WAITED, "waited", PLAIN, TRAIN, WORD("reason", reason, stops), OTHER),
    TYPE(ASKED, "asked", ROUTINE, SEAT, TRAIN, OTHER),
    TYPE(GRANTED, "granted", PLAIN, SEAT, TRAIN, OTHER),
    TYPE(DENIED, "denied", PLAIN, SEAT, TRAIN, OTHER),
    TYPE(COLLIDED, "collided", KEY, SEAT, TRAIN, POSITION, SQUARE, OTHER, CARS, REVENUE),
    TYPE(REAR_ENDED, "rear_ended", KEY, SEAT, TRAIN, POSITION, OTHER, REVENUE),

    TYPE(WORKED, "worked", ROUTINE, SEAT, SQUARE, CAR, RH_VALUE(RhSmEvent, "step", count, )),
    TYPE(FINISHED, "finished", PLAIN, SEAT, SQUARE, CAR, REVENUE),
    TYPE(DETRAINED, "detrained", PLAIN, SEAT, TRAIN, SQUARE, CAR, REVENUE),
    TYPE(BOARDED, "boarded", PLAIN, SEAT, TRAIN, SQUARE, CAR, REVENUE),
};
