/* Any card solitaire as its table shows it: places, and the cards in them. No rules. */
#pragma once

#include <glib.h>

enum {
    RH_SOL_MOST_CARDS = 104,
    RH_SOL_MOST_PLACES = 64,
    RH_SOL_RANKS = 13,
    RH_SOL_UNKNOWN = 52,
    RH_SOL_NOWHERE = 255,
};

/* Places are numbered from 0, role by role in this order. */
typedef enum {
    RH_SOL_PILE,
    RH_SOL_CELL,
    RH_SOL_RESERVE,
    RH_SOL_WASTE,
    RH_SOL_STOCK,
    RH_SOL_FOUNDATION, /* wherever cards leave to */
    RH_SOL_ROLES,
} RhSolRole;

typedef enum {
    RH_SOL_COLUMNS,
    RH_SOL_FANS,
    RH_SOL_WINGS, /* two columns of fans, with the foundations between them */
    RH_SOL_CROSS, /* five piles, with four foundations in the corners */
    RH_SOL_CLOCK, /* columns, and twelve foundations round a dial */
    RH_SOL_SHAPE, /* single cards that overlap */
    RH_SOL_GRID,  /* single cards and gaps */
} RhSolStyle;

typedef enum {
    RH_SOL_BUILT, /* card by card */
    RH_SOL_RUNS,  /* each takes a whole run by itself */
    RH_SOL_CHAIN, /* one, which is played on beside the stock */
    RH_SOL_DISCARDS,
} RhSolFoundations;

/* What stays the same through a game. */
typedef struct {
    RhSolStyle style;
    RhSolFoundations foundations;
    int per_row;     /* of piles; 0 for one row */
    int dealt;       /* the most cards dealt to a pile */
    int dealt_down;  /* and the most of them face down */
    int longest;     /* the face-up cards that a pile should hold without the cards shrinking */
    int waste_fan;   /* the most cards that a waste spreads */
    int packet;      /* the cards of one deal from the stock to the piles, or 0 */
    int most_hidden; /* in the stock and a stacked reserve */
    int card_count;
    gboolean open_reserve;     /* each of its cards is a place */
    gboolean has_button;       /* to draw or redeal, where no stock can be clicked for that */
    gboolean one_by_one;       /* a run is carried through the free cells and spaces */
    gboolean pairs;            /* a card is put on another to remove both */
    gboolean placing_is_final; /* a card that is put on a pile leaves it only for a foundation */
} RhSolForm;

/* Whether cards are sent up to foundations one by one. */
static inline gboolean rh_sol_sends_up(const RhSolForm *form)
{
    return form->foundations == RH_SOL_BUILT && form->style != RH_SOL_GRID;
}

/* Whether a card leaves as soon as it can be played, with nothing to build. */
static inline gboolean rh_sol_clears(const RhSolForm *form)
{
    return form->foundations == RH_SOL_CHAIN || form->foundations == RH_SOL_DISCARDS;
}

static inline gboolean rh_sol_fans_piles(RhSolStyle style)
{
    return style != RH_SOL_SHAPE && style != RH_SOL_GRID;
}

typedef struct {
    guint8 face; /* clubs, diamonds, hearts, spades, and ace to king in each; or RH_SOL_UNKNOWN */
    guint8 id;   /* stays with it, and says nothing of its face; below the form's `card_count` */
    guint8 place;
    guint8 lifts;    /* it can be picked up, with those on it */
    guint8 dimmed;   /* to show that it cannot */
    char sprite[11]; /* the id that remarks know it by; may be empty */
} RhSolCard;

typedef enum {
    RH_SOL_SIGN_NONE,
    RH_SOL_SIGN_DRAW,
    RH_SOL_SIGN_REDEAL,
    RH_SOL_SIGN_CLOSED,
    RH_SOL_SIGN_DONE, /* for cards that are out of the game */
} RhSolSign;

/* What is printed on an empty place: a sign, or what it takes. */
typedef struct {
    guint8 sign;
    guint8 rank; /* or 0 */
    guint8 has_suit;
    guint8 suit;
} RhSolEmblem;

typedef struct {
    RhSolRole role;
    int first; /* the index of its bottom card */
    int size;
    int down;          /* how many lie face down */
    int spread;        /* how many top cards of a waste show */
    int row;           /* in a shape */
    int column;        /* in half cards */
    gboolean vanishes; /* once empty, as nothing can fill it */
    RhSolEmblem emblem;
    char badge[16];  /* a figure to show on it; may be empty */
    char sprite[16]; /* the id that remarks know it by */
} RhSolPlace;

typedef struct {
    RhSolForm form;
    gboolean undealt;    /* no place has cards yet */
    RhSolSign next_draw; /* what the stock or the button would do now */
    int redeals_left;    /* or −1, if they are not counted */
    int place_count;
    int card_count;
    int starts[RH_SOL_ROLES + 1]; /* the first place of each role */
    RhSolPlace places[RH_SOL_MOST_PLACES];
    RhSolCard cards[RH_SOL_MOST_CARDS]; /* place by place, each from its bottom */
} RhSolTable;

/* The top `count` cards of `from` are put on `to`: to lie there, or to leave with its top card. */
typedef struct {
    int from;
    int count; /* 0 for a draw or a redeal */
    int to;
} RhSolMove;

/* These fill in a table that starts as zeroes, in order. A card goes on the last place. */
RhSolPlace *rh_sol_add_place(RhSolTable *table, RhSolRole role);
RhSolCard *rh_sol_add_card(RhSolTable *table, int face, int id);

static inline int rh_sol_places(const RhSolTable *table, RhSolRole role)
{
    return table->starts[role + 1] - table->starts[role];
}

/* The first place of a role, or RH_SOL_NOWHERE. */
static inline int rh_sol_first(const RhSolTable *table, RhSolRole role)
{
    return rh_sol_places(table, role) > 0 ? table->starts[role] : RH_SOL_NOWHERE;
}

/* The index of the lowest of a place's top `count` cards. */
static inline int rh_sol_index(const RhSolTable *table, int place, int count)
{
    return table->places[place].first + table->places[place].size - count;
}

/* How many cards go with the one at an index, itself included. */
static inline int rh_sol_count_from(const RhSolTable *table, int index)
{
    return rh_sol_index(table, table->cards[index].place, 0) - index;
}

/* How many cards lie under it. */
static inline int rh_sol_height(const RhSolTable *table, int index)
{
    return index - table->places[table->cards[index].place].first;
}

static inline gboolean rh_sol_is_face_up(const RhSolTable *table, int index)
{
    return rh_sol_height(table, index) >= table->places[table->cards[index].place].down;
}

static inline guint64 rh_sol_bit(int place)
{
    return G_GUINT64_CONSTANT(1) << place;
}

static inline gboolean rh_sol_is_gone(const RhSolTable *table, int place)
{
    return table->places[place].vanishes && table->places[place].size == 0;
}
