/* The model of games that build in columns: its boards. Private to the column*.c files.
 *
 * A pile is a chain of links that never change, so boards share what they have in common, and each
 * link knows the key and the cost of the pile that it tops. A move makes a link for each card
 * moved, and nothing is ever added up again. */
#pragma once

#include "games/patience/solver/model.h"
#include "games/patience/state/safety.h"

/* A card here is a *code*: 16 times its suit, plus its height above the base rank. A set of cards
 * has a bit for each code. */
enum { RH_PT_NO_CODE = 63, RH_PT_CODES = 64 };

#define RH_PT_BIT(code) (G_GUINT64_CONSTANT(1) << (code))
#define RH_PT_EVERY_SUIT G_GUINT64_CONSTANT(0x0001000100010001)

/* In a choice, `from` and `to` are piles or these. `verb` holds the code of the card. */
enum {
    RH_PT_AT_CELL = RH_PT_MOST_COLUMNS,
    RH_PT_AT_HOME,
    RH_PT_AT_RESERVE,   /* an open one */
    RH_PT_AT_STACK,     /* a stacked reserve */
    RH_PT_AT_TALON,     /* draw until the waste holds `count` cards, and play its top one */
    RH_PT_AT_NEXT_PASS, /* the same after a redeal */
    RH_PT_AT_STOCK,     /* deal on to the piles */
};

/* Link 0 is an empty pile. */
typedef struct {
    guint64 key;
    guint64 cards;
    guint32 under;
    gint32 cost;
    guint8 code;
    guint8 size;
    guint8 lifts;  /* how many cards from here down could move together */
    guint8 suited; /* and how many are a run in suit */
    guint8 lowest; /* height */
} RhPtLink;

typedef struct {
    guint64 wanted; /* by a foundation */
    guint64 safe;
    guint64 loose; /* in a cell or an open reserve */
    guint8 heights[2 * RH_PT_SUITS];
    guint8 left; /* cards that are not home */
    guint8 free_cells;
    guint8 stacked;
    guint8 drawn; /* cards in the waste; or dealt on to the piles */
    guint8 redeals;
    guint8 unused[3];
    /* The top link of each pile; then a bit for each card of the talon that is still there, or for
     * each code that is still in an open reserve. */
    guint32 words[];
} RhPtColumnBoard;

typedef struct {
    RhPtModel model;
    const RhPtRules *rules;
    const RhPtPosition *position;
    int piles;
    int foundations; /* that are built card by card */
    gboolean has_talon;
    gboolean has_safe_moves;
    gboolean splits_runs_freely;
    gboolean has_supermoves;
    RhPtLag lags[2];
    guint64 takes[RH_PT_CODES];   /* what may lie on each; for RH_PT_NO_CODE, in a space */
    guint64 parents[RH_PT_CODES]; /* what each may lie on */

    guint8 talon[RH_PT_MOST_CARDS]; /* the waste from its bottom, then the stock as it is drawn */
    int talon_size;
    guint8 stack[RH_PT_MOST_CARDS];
    guint8 held[RH_PT_MOST_PLACES]; /* while recording: the code in each cell and reserve */

    RhPtLink *links; /* the model's parts */
    guint32 link_room;
} RhPtColumns;

static inline int rh_pt_count_bits(guint64 bits)
{
    /* Without a processor's own instruction, the builtin is a slower call. */
    bits -= bits >> 1 & G_GUINT64_CONSTANT(0x5555555555555555);
    bits = (bits & G_GUINT64_CONSTANT(0x3333333333333333)) +
           (bits >> 2 & G_GUINT64_CONSTANT(0x3333333333333333));
    return (int)(((bits + (bits >> 4)) & G_GUINT64_CONSTANT(0x0f0f0f0f0f0f0f0f)) *
                     G_GUINT64_CONSTANT(0x0101010101010101) >>
                 56);
}

static inline gboolean rh_pt_board_has(const RhPtColumns *model, const RhPtColumnBoard *board,
                                       int bit)
{
    return board->words[model->piles + bit / 32] >> bit % 32 & 1;
}

/* Whether a deal on to the piles is still to come, so that their order matters. */
static inline gboolean rh_pt_board_is_ordered(const RhPtColumns *model,
                                              const RhPtColumnBoard *board)
{
    return !model->has_talon && board->drawn < model->talon_size;
}

/* What a card adds to the cost of a pile that has these cards, of which `top` is the last. */
static inline int rh_pt_cost_on(const RhPtColumns *model, const RhPtLink *top, int code)
{
    const gint16 *w = model->model.weights.of;
    const int height = code & 15;

    if (top->size == 0)
        return w[RH_PT_W_CARD] + w[RH_PT_W_PILE] +
               w[RH_PT_W_BOTTOM] * (model->rules->ranks - 1 - height);

    const guint64 lower = top->cards & (RH_PT_EVERY_SUIT * (RH_PT_BIT(height) - 1));
    const int fits = model->takes[top->code] >> code & 1;
    const int covers = lower != 0;
    const int quarters =
        w[RH_PT_W_DEPTH] * top->size +
        (w[RH_PT_W_INVERSION] ? w[RH_PT_W_INVERSION] * rh_pt_count_bits(lower) : 0) +
        w[RH_PT_W_GAP] * covers * (height - top->lowest);
    const int cost = w[RH_PT_W_CARD] + (quarters >> 2) +
                     w[RH_PT_W_OVER_OWN] * ((guint16)(lower >> (code & 48)) != 0);

    if (fits)
        return cost + w[RH_PT_W_RUN_OVER] * covers +
               w[RH_PT_W_OFF_SUIT] * ((code ^ top->code) > 15);
    return cost + w[RH_PT_W_BREAK] + w[RH_PT_W_OVER_LOWER] * covers +
           w[RH_PT_W_UPHILL] * (height >= (top->code & 15)) +
           w[RH_PT_W_OVER_PARENT] * ((top->cards & model->parents[code]) != 0);
}

/* Makes `pile` one card higher, in all that its cost depends on. */
static inline void rh_pt_heap_on(const RhPtColumns *model, RhPtLink *pile, int code)
{
    pile->cost += rh_pt_cost_on(model, pile, code);
    pile->cards |= RH_PT_BIT(code);
    pile->code = (guint8)code;
    pile->size++;
    pile->lowest = (guint8)MIN(pile->lowest, code & 15);
}

/* A new link for a card on a pile. */
guint32 rh_pt_column_add_link(RhPtColumns *model, guint32 under, int code);

/* Sets `wanted` and `safe` from the heights. */
void rh_pt_column_find_wanted(const RhPtColumns *model, RhPtColumnBoard *board);

/* Makes the forced and the safe moves, and returns as RhPtModel's `play`. */
guint64 rh_pt_column_settle(RhPtColumns *model, RhPtColumnBoard *board);

/* As RhPtModel's `play` and `list`. */
guint64 rh_pt_column_play(RhPtModel *base, void *data, RhPtMove move);
int rh_pt_column_choices(RhPtModel *base, const void *data, RhPtMove last, RhPtChoice *choices);
