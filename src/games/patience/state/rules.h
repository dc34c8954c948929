/* The rules of one patience, as read from its file with the options applied. The first members
 * bear the names of the file's fields, which docs/rules/patience.md explains. */
#pragma once

#include "engine/types.h"
#include "games/patience/state/card.h"

enum {
    RH_PT_MOST_CARDS = 104,
    RH_PT_MOST_PLACES = 64,
    RH_PT_MOST_PILES = 52,   /* of one card each, in a shape or in rows */
    RH_PT_MOST_COLUMNS = 20, /* piles that may hold several cards */
    RH_PT_MOST_CELLS = 8,
    RH_PT_MOST_FOUNDATIONS = 12,
    RH_PT_NOWHERE = 255,
    RH_PT_UNLIMITED = -1,
};

/* A *place* is anywhere that cards lie. Places are numbered from 0, role by role in this order, so
 * the place of a pile is its number less one. */
typedef enum {
    RH_PT_PILE,
    RH_PT_CELL,
    RH_PT_RESERVE,
    RH_PT_WASTE,
    RH_PT_STOCK,
    RH_PT_FOUNDATION, /* also the one pile of Golf, and the discards of Pyramid */
    RH_PT_ROLES,
} RhPtRole;

/* The places of one role: from `first` up to, but not including, `end`. */
typedef struct {
    guint8 first;
    guint8 end;
} RhPtGroup;

typedef enum {
    RH_PT_BUILD_NONE,
    RH_PT_BUILD_ANY_SUIT,
    RH_PT_BUILD_SUIT,
    RH_PT_BUILD_ALTERNATE,
    RH_PT_BUILD_ANY_CARD,
} RhPtBuild;

/* What may move from one pile to another. A top card may always go to a foundation or a cell. */
typedef enum {
    RH_PT_LIFT_ONE, /* and a run, as far as free cells and spaces could carry it card by card */
    RH_PT_LIFT_RUN,
    RH_PT_LIFT_SUIT_RUN,
    RH_PT_LIFT_ANY,
    RH_PT_LIFT_TOP_OR_PILE,
    RH_PT_LIFT_PILE,
    RH_PT_LIFT_NONE,
} RhPtLift;

typedef enum { RH_PT_SPACE_ANY, RH_PT_SPACE_KING, RH_PT_SPACE_NEVER } RhPtSpace;
typedef enum { RH_PT_REFILL_NONE, RH_PT_REFILL_RESERVE, RH_PT_REFILL_WASTE } RhPtRefill;

typedef enum {
    RH_PT_RESERVE_OPEN,  /* each card is a place of its own */
    RH_PT_RESERVE_STACK, /* one place, with its top card face up */
    RH_PT_RESERVE_BLIND, /* one place, face down until one card is left */
} RhPtReserveKind;

/* How cards leave the table. */
typedef enum {
    RH_PT_GOAL_SUITS,  /* foundations built in suit */
    RH_PT_GOAL_RANKS,  /* foundations built by rank alone */
    RH_PT_GOAL_RUNS,   /* a run from king to ace leaves by itself */
    RH_PT_GOAL_CHAIN,  /* one foundation, which takes a rank higher or lower */
    RH_PT_GOAL_PAIRS,  /* pairs that add up to `sum` are removed */
    RH_PT_GOAL_BEATEN, /* a card is removed while a higher one of its suit shows */
    RH_PT_GOAL_ROWS,   /* none leaves: four rows of 13 piles are put in order, from 2 to king */
} RhPtGoal;

typedef enum {
    RH_PT_BASE_FIXED,
    RH_PT_BASE_DEALT, /* a card is dealt to a foundation */
    RH_PT_BASE_MATES, /* the first card stays in pile 1, and the others of its rank start up */
} RhPtBase;

typedef enum { RH_PT_KINGS_QUEEN, RH_PT_KINGS_BLOCK, RH_PT_KINGS_WRAP } RhPtKings;
typedef enum { RH_PT_WIN_ALL, RH_PT_WIN_PILES } RhPtWin;

typedef enum {
    RH_PT_DRAW_NEVER,
    RH_PT_DRAW_WASTE,
    RH_PT_DRAW_PILES,
    RH_PT_DRAW_FOUNDATION,
} RhPtDrawTo;

typedef enum {
    RH_PT_REDEAL_NONE, /* of the piles; the waste may still be turned over */
    RH_PT_REDEAL_SHUFFLE,
    RH_PT_REDEAL_IN_ORDER,
    RH_PT_REDEAL_ROTATE,
} RhPtRedeal;

typedef enum {
    RH_PT_SCORING_CARDS,
    RH_PT_SCORING_CASINO,
    RH_PT_SCORING_SPIDER,
    RH_PT_SCORING_STREAKS,
    RH_PT_SCORING_GOLF,
    RH_PT_SCORING_NONE,
} RhPtScoring;

typedef enum { RH_PT_DEALS_WINNABLE, RH_PT_DEALS_ANY } RhPtDeals;

typedef enum {
    RH_PT_LAYOUT_COLUMNS,
    RH_PT_LAYOUT_FANS,
    RH_PT_LAYOUT_WINGS,
    RH_PT_LAYOUT_CROSS,
    RH_PT_LAYOUT_CLOCK,
} RhPtLayoutKind;

/* A foundation that is built up card by card. */
typedef struct {
    RhPtCard start; /* dealt to it; or RH_PT_NO_CARD, and it starts from the base rank */
    guint8 suit;
    gint8 step;
    guint8 length;
} RhPtFoundation;

/* The cards of every place, as a deal lays them out. */
typedef struct {
    RhPtCard cards[RH_PT_MOST_CARDS]; /* place by place, each from its bottom */
    guint8 sizes[RH_PT_MOST_PLACES];
} RhPtDeal;

typedef struct {
    char name[96]; /* in English, or as a player's own file has it */

    int decks;
    int suits;
    gboolean microsoft_deals;
    gboolean sink_kings;
    gboolean even_piles;
    gboolean hide_covered;
    RhPtBuild build;
    gboolean build_up; /* as well as down */
    gboolean wrap;
    RhPtLift lift;
    RhPtSpace space;
    RhPtRefill refill;
    int pile_limit;
    int cells;
    int cells_filled;
    int reserve;
    RhPtReserveKind reserve_kind;
    RhPtGoal goal;
    RhPtBase base;
    gboolean take_back;
    RhPtKings kings;
    int sum;
    gboolean pair_with_cover;
    gboolean suited_rows;
    RhPtWin win;
    RhPtDrawTo draw_to;
    int draw;
    int wastes;
    int passes;
    gboolean open_stock;
    gboolean draw_over_spaces;
    RhPtRedeal redeal;
    int redeals;
    RhPtScoring scoring;
    RhPtDeals deals;
    RhPtLayoutKind layout;
    int per_row;

    /* For each pile. */
    guint8 dealt[RH_PT_MOST_PILES];
    guint8 dealt_down[RH_PT_MOST_PILES];
    guint64 covers[RH_PT_MOST_PILES]; /* a bit for each pile that lies on it, in a shape */
    guint8 shape_row[RH_PT_MOST_PILES];
    guint8 shape_column[RH_PT_MOST_PILES]; /* in half cards */
    gboolean has_shape;

    RhPtFoundation foundations[RH_PT_MOST_FOUNDATIONS];

    /* What follows from all that. */
    int ranks; /* 13, but for the small packs that searches are checked on */
    int card_count;
    int stock_size; /* at the deal */
    int place_count;
    int most_redeals;              /* of the waste or of the piles; or RH_PT_UNLIMITED */
    gboolean has_twins;            /* two cards are alike */
    gboolean has_suit_foundations; /* four, one for each suit in order */
    guint8 copies[RH_PT_DECK];
    RhPtGroup groups[RH_PT_ROLES];
    guint8 roles[RH_PT_MOST_PLACES];

    gboolean has_board; /* the content named a position, so the seed deals nothing */
    RhPtDeal board;
} RhPtRules;

static inline const RhPtRules *rh_pt_rules(const RhRules *rules)
{
    return (const RhPtRules *)rules;
}

static inline RhPtRole rh_pt_role(const RhPtRules *rules, int place)
{
    return (RhPtRole)rules->roles[place];
}

static inline int rh_pt_first(const RhPtRules *rules, RhPtRole role)
{
    return rules->groups[role].first;
}

/* How many places have this role. */
static inline int rh_pt_places(const RhPtRules *rules, RhPtRole role)
{
    return rules->groups[role].end - rules->groups[role].first;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `place` is a name that is declared */
#define RH_PT_EACH(place, rules, role)                                                             \
    for (int place = (rules)->groups[role].first; (place) < (rules)->groups[role].end; (place)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether cards are built one by one on foundations that each want one rank next. */
static inline gboolean rh_pt_builds_foundations(const RhPtRules *rules)
{
    return rules->goal == RH_PT_GOAL_SUITS || rules->goal == RH_PT_GOAL_RANKS;
}

/* Whether cards leave by `remove`, and not by `move`. */
static inline gboolean rh_pt_removes(const RhPtRules *rules)
{
    return rules->goal == RH_PT_GOAL_PAIRS || rules->goal == RH_PT_GOAL_BEATEN;
}

/* Whether piles are built in sequence. */
static inline gboolean rh_pt_builds_runs(const RhPtRules *rules)
{
    return rules->build != RH_PT_BUILD_NONE && rules->build != RH_PT_BUILD_ANY_CARD;
}

/* Whether a run may move in one go where the rules move one card at a time. */
static inline gboolean rh_pt_has_supermoves(const RhPtRules *rules)
{
    return rules->lift == RH_PT_LIFT_ONE && rh_pt_builds_runs(rules) && !rules->pile_limit &&
           (rules->cells > 0 || rules->space == RH_PT_SPACE_ANY) &&
           !(rules->has_twins && (rules->wrap || rules->build_up));
}
