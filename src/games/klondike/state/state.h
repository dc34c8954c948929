/* The state of a game of Klondike, and its actions. */
#pragma once

#include "engine/action.h"
#include "engine/types.h"
#include "games/klondike/state/position.h"

/* The choices of the option `deals`. */
typedef enum {
    RH_KL_DEALS_WINNABLE,
    RH_KL_DEALS_EASY,
    RH_KL_DEALS_MEDIUM,
    RH_KL_DEALS_HARD,
    RH_KL_DEALS_ANY,
} RhKlDeals;

/* The choices of the option `scoring`. */
typedef enum {
    RH_KL_SCORING_STANDARD,
    RH_KL_SCORING_NONE,
    RH_KL_SCORING_VEGAS,
    RH_KL_SCORING_CUMULATIVE, /* Vegas, with a total that runs from game to game */
} RhKlScoring;

typedef struct {
    int draw;
    int passes; /* through the stock; 0 for no limit */
    RhKlScoring scoring;
    int carried; /* the total of the games before, when scoring is cumulative */
    RhKlDeals deals;
    gboolean unscored; /* no points, no penalties and no time bonus */
    gboolean has_deck; /* the content named a deal, so the seed means nothing */
    RhKlCard deck[RH_KL_CARDS];
} RhKlRules;

static inline gboolean rh_kl_is_vegas(const RhKlRules *rules)
{
    return rules->scoring == RH_KL_SCORING_VEGAS || rules->scoring == RH_KL_SCORING_CUMULATIVE;
}

/* The score at the deal, below which it never goes. In Vegas the player buys each card for 1. */
static inline int rh_kl_first_score(const RhKlRules *rules)
{
    return rh_kl_is_vegas(rules) ? -RH_KL_CARDS : 0;
}

typedef enum {
    RH_KL_PHASE_UNDEALT, /* every pile is empty */
    RH_KL_PHASE_PLAYING,
    RH_KL_PHASE_WON,
    RH_KL_PHASE_STUCK, /* no legal action is left, not even a draw */
} RhKlPhase;

/* Far more than a log can hold, and few enough that no sum of points overflows. */
enum { RH_KL_MAX_MOVES = 5000000 };

/* What scores. */
typedef enum {
    RH_KL_DEED_FROM_WASTE, /* to a pile */
    RH_KL_DEED_TURN_UP,
    RH_KL_DEED_SEND_UP,
    RH_KL_DEED_TAKE_BACK,
    RH_KL_DEED_REDEAL,
    RH_KL_DEEDS,
} RhKlDeed;

/* It has no padding. In a view, the cards that the player has never seen are RH_KL_UNKNOWN. Cards
 * that have been through the waste stay known in the stock, though they are drawn face down. */
typedef struct {
    const RhKlRules *rules;
    guint64 taken_back; /* a bit for each card that came down and has not gone up again */
    gint32 score;
    gint32 moves; /* every action, draws included */
    gint32 draws;
    gint32 idle; /* actions since the last that made progress */
    gint32 times[RH_KL_DEEDS];
    gint32 points[RH_KL_DEEDS]; /* with the first score, they add up to the score */
    RhKlPosition position;
    RhKlCard deal[RH_KL_CARDS]; /* in the order dealt */
    guint8 phase;               /* an RhKlPhase */
    guint8 talon_seen;          /* how many cards at the start of the talon the player has seen */
    guint8 fan;                 /* how many cards of the last draw still lie on the waste */
    guint8 most_up;             /* the most cards that the foundations have held */
    guint8 cleared;             /* a bit for each pile whose `cleared` event has happened */
    guint8 concealed;           /* it is a view, so its events show it cards */
    guint8 unused[3];
} RhKlState;

static inline const RhKlState *rh_kl_state(const RhState *state)
{
    return (const RhKlState *)state;
}

static inline guint64 rh_kl_card_bit(RhKlCard card)
{
    return (guint64)1 << card;
}

/* One of the two cards of the other colour that are `step` ranks higher; its twin is the other. */
static inline RhKlCard rh_kl_card_neighbour(RhKlCard card, int step)
{
    return rh_kl_card(rh_kl_card_rank(card) + step,
                      rh_kl_card_is_red(card) ? RH_KL_CLUBS : RH_KL_DIAMONDS);
}

/* The index in the deal of the card dealt to a pile in a row; both count from 0. */
static inline int rh_kl_deal_index(int pile, int row)
{
    return row * (2 * RH_KL_PILES - 1 - row) / 2 + pile;
}

/* The same for a card of the talon that has never been drawn. */
static inline int rh_kl_unseen_deal_index(const RhKlPosition *position, int index)
{
    return RH_KL_CARDS - position->talon_count + index;
}

/* How many cards are on the foundations, and how many lie face down in the piles. */
int rh_kl_cards_up(const RhKlPosition *position);
int rh_kl_cards_down(const RhKlPosition *position);

/* The position as the player knows it, whether `state` is whole or a view. */
RhKlPosition rh_kl_state_seen(const RhKlState *state);

/* What is wrong with a state, or NULL. */
const char *rh_kl_state_audit(const RhKlState *state);

/* ---- Actions ---- */

enum { RH_KL_VERB_DRAW = 1, RH_KL_VERB_MOVE };

static inline RhAction rh_kl_action(RhKlMove move)
{
    if (rh_kl_move_is_draw(move))
        return (RhAction){.verb = RH_KL_VERB_DRAW};
    return (RhAction){.verb = RH_KL_VERB_MOVE, .arg = {move.card, move.to}};
}

/* The move of a well-formed action. */
static inline RhKlMove rh_kl_action_move(const RhAction *action)
{
    if (action->verb == RH_KL_VERB_DRAW)
        return RH_KL_DRAW;
    return (RhKlMove){(RhKlCard)action->arg[0], (guint8)action->arg[1]};
}
