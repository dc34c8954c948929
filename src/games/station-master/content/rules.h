/* The catalogue and the options, read once: Station Master's RhRules. Names are as the catalogue
 * has them; names.h translates. */
#pragma once

#include "games/station-master/state/pieces.h"

/* The fixed sizes that no catalogue may pass. */
enum {
    RH_SM_MAX_SEATS = 4,
    RH_SM_MAX_DAYS = 999,
    RH_SM_MAX_STAGES = 24, /* in a Day */
    RH_SM_MAX_TRAYS = 16,
    RH_SM_MAX_CARS = 6,     /* in a Crew Tray */
    RH_SM_MAX_STANDING = 4, /* on a square */
    RH_SM_MAX_YARD = 50,    /* of one type, for each seat */
    RH_SM_MAX_HAND = 16,
    RH_SM_MAX_FACE_UP = 6,
    RH_SM_MAX_CARDS = 64, /* different ones */
    RH_SM_MAX_DECK = 120, /* copies included */
    RH_SM_MAX_SHAPES = 12,
    RH_SM_MAX_TIERS = 8,
    RH_SM_MAX_RANKS = 8,
    RH_SM_MAX_CLASSES = 16,
    RH_SM_MAX_FIGURE = 99, /* any pay, cost, box, crew or allowance; Modifiers stop here too */
    RH_SM_NAME_SIZE = 64,
    RH_SM_ID_SIZE = 32,
};

enum { RH_SM_DIE = 12 };

typedef enum {
    RH_SM_CARD_TRACK,
    RH_SM_CARD_TURNOUT,
    RH_SM_CARD_SHIPPER,
    RH_SM_CARD_RECEIVER,
    RH_SM_CARD_UPGRADE,
    RH_SM_CARD_MODIFIER,
    RH_SM_CARD_TRAIN,
    RH_SM_CARD_EXTRA,
    RH_SM_CARD_KINDS,
} RhSmCardKind;

/* What a Modifier adds to. The first three are a Facility's, the rest an Office's. */
typedef enum {
    RH_SM_FIGURE_CREW,
    RH_SM_FIGURE_BOX,
    RH_SM_FIGURE_PAY,
    RH_SM_FIGURE_MOVES,
    RH_SM_FIGURE_LABORERS,
    RH_SM_FIGURE_OPERATIONS,
    RH_SM_FIGURES,
} RhSmFigure;

/* Everywhere else, a *card* is an index into RhSmRules.cards. */
typedef struct {
    RhSmCardKind kind;
    int copies;
    int shape_count; /* Track and Turnout */
    guint8 shapes[RH_SM_MAX_SHAPES];
    RhSmCarType car; /* a Facility, with the next three */
    int crew;
    int box;
    int pay;
    RhSmFigure figure; /* a Modifier, with `add` */
    int add;
    int train;                  /* the id of a Train's or an Extra's train */
    char id[RH_SM_ID_SIZE];     /* as in the notation: lower case */
    char name[RH_SM_NAME_SIZE]; /* empty for a Train or an Extra */
} RhSmCard;

/* A train's card, such as Way Freight. */
typedef struct {
    int speed;
    int cars;    /* the most that it may leave with; never more than a tray holds */
    guint types; /* a bit for each RhSmCarType that it allows */
    int allowance;
    int on_time;
    char name[RH_SM_NAME_SIZE];
} RhSmClass;

typedef struct {
    int porters;
    int box;
    char name[RH_SM_NAME_SIZE];
} RhSmTier;

typedef struct {
    int revenue_per_day;
    char name[RH_SM_NAME_SIZE];
} RhSmRank;

typedef struct {
    int train;
    int stage; /* from 1, or 0 if it is rolled */
} RhSmBooking;

typedef struct RhSmScenario RhSmScenario;

typedef struct {
    /* From the options. */
    int seats;
    int days;
    gboolean competitive;   /* never with one seat */
    RhSmScenario *scenario; /* a lesson or a puzzle (scenario.h), or NULL */

    int stages_per_day;
    int stages_per_fedora;
    int trays; /* for this many seats */
    int tray_slots;
    int starting_hand;
    int hand_limit;
    int face_up_cards;
    int takes;
    int plays;
    int collision_cost;
    int porter_pay;
    int haul_loaded;
    int haul_empty;
    int moves; /* what an Office starts with, as are the next two */
    int laborers;
    int operations;
    int room_straight; /* for standing cars, as are the next two */
    int room_curve;
    int room_facility;
    int yard_per_seat[RH_SM_CAR_TYPES];
    guint8 layout[RH_SM_SQUARES]; /* the starting shapes; 0 for an empty square */

    int tier_count;
    int rank_count; /* at least 2, in rising order */
    int booking_count;
    int class_count;
    int card_count;
    int deck_size;
    gint8 class_of[RH_SM_MAX_NUMBER + 1]; /* by train number, or RH_SM_NONE */
    RhSmTier tiers[RH_SM_MAX_TIERS];
    RhSmRank ranks[RH_SM_MAX_RANKS];
    RhSmBooking bookings[RH_SM_MAX_STAGES]; /* the starting timetable */
    RhSmClass classes[RH_SM_MAX_CLASSES];
    RhSmCard cards[RH_SM_MAX_CARDS];
} RhSmRules;

/* The card with this id, which must be in lower case; or RH_SM_NONE. */
int rh_sm_card_find(const RhSmRules *rules, const char *id);

gboolean rh_sm_card_has_shape(const RhSmCard *card, int shape);

static inline gboolean rh_sm_is_card(const RhSmRules *rules, int card)
{
    return card >= 0 && card < rules->card_count;
}

static inline gboolean rh_sm_card_is_facility(const RhSmCard *card)
{
    return card->kind == RH_SM_CARD_SHIPPER || card->kind == RH_SM_CARD_RECEIVER;
}

static inline gboolean rh_sm_card_takes_shape(const RhSmCard *card)
{
    return card->kind == RH_SM_CARD_TRACK || card->kind == RH_SM_CARD_TURNOUT;
}

/* Whether playing it names a square. */
static inline gboolean rh_sm_card_takes_square(const RhSmCard *card)
{
    return rh_sm_card_takes_shape(card) || rh_sm_card_is_facility(card) ||
           (card->kind == RH_SM_CARD_MODIFIER && card->figure < RH_SM_FIGURE_MOVES);
}

/* Whether the catalogue has a card for the train with this id. */
static inline gboolean rh_sm_is_train(const RhSmRules *rules, int id)
{
    return id > RH_SM_NO_TRAIN && id < RH_SM_TRAIN_IDS &&
           rules->class_of[rh_sm_train_number(id)] != RH_SM_NONE;
}

static inline const RhSmClass *rh_sm_train_class(const RhSmRules *rules, int id)
{
    return &rules->classes[rules->class_of[rh_sm_train_number(id)]];
}

/* The Day and the Stage of a time, all counted from 1. */
static inline int rh_sm_day_of(const RhSmRules *rules, int time)
{
    return (MAX(time, 1) - 1) / rules->stages_per_day + 1;
}

static inline int rh_sm_stage_of(const RhSmRules *rules, int time)
{
    return (MAX(time, 1) - 1) % rules->stages_per_day + 1;
}

static inline int rh_sm_last_time(const RhSmRules *rules)
{
    return rules->days * rules->stages_per_day;
}
