/* Wizard's position, actions and events. */
#pragma once

#include "engine/game.h"
#include "games/wizard/round.h"

typedef enum { RH_WZ_BIDS_OPEN, RH_WZ_BIDS_HIDDEN, RH_WZ_BIDS_SECRET } RhWzBids;
typedef enum { RH_WZ_EVEN_ALLOWED, RH_WZ_EVEN_FORBIDDEN, RH_WZ_EVEN_CANADIAN } RhWzEven;

typedef struct {
    int seats;
    int rounds;
    RhWzBids bids;
    RhWzEven even;
    gboolean is_lesson; /* its deals are fixed */
} RhWzRules;

enum { RH_WZ_SHORT_ROUNDS = 5 };

/* In order. Only TRUMP, BID and PLAY wait for a seat. */
typedef enum {
    RH_WZ_PHASE_START,
    RH_WZ_PHASE_TRUMP,
    RH_WZ_PHASE_BID,
    RH_WZ_PHASE_BIDS_IN,
    RH_WZ_PHASE_PLAY,
    RH_WZ_PHASE_TRICK_FULL,
    RH_WZ_PHASE_PLAYED_OUT,
    RH_WZ_PHASE_SCORED,
    RH_WZ_PHASE_OVER,
} RhWzPhase;

static inline gboolean rh_wz_bids_are_concealed(const RhWzRules *rules, RhWzPhase phase)
{
    if (rules->bids == RH_WZ_BIDS_SECRET)
        return phase < RH_WZ_PHASE_SCORED;
    return rules->bids == RH_WZ_BIDS_HIDDEN && phase < RH_WZ_PHASE_PLAY;
}

typedef struct {
    gint8 seat;
    gint8 card;
} RhWzPlay;

typedef struct {
    gint8 bid;
    gint8 taken;
} RhWzEntry;

typedef struct {
    const RhWzRules *rules;
    RhRng rng;
    RhWzRound round;
    gint16 totals[RH_MAX_SEATS];
    guint8 phase;
    gint8 viewer;               /* whose view this is, or RH_ALL_SEEING */
    gint8 turned;               /* or RH_UNKNOWN, in the last round */
    guint8 voids[RH_MAX_SEATS]; /* a bit for each suit that a seat has failed to follow */
    guint8 play_count;
    RhWzPlay plays[RH_WZ_CARDS];     /* of this round */
    gint8 winners[RH_WZ_MAX_ROUNDS]; /* of its tricks */
    guint8 scored;                   /* the rounds on the sheet */
    RhWzEntry sheet[RH_WZ_MAX_ROUNDS][RH_MAX_SEATS];
} RhWzState;

static inline const RhWzState *rh_wz_state(const RhState *state)
{
    return (const RhWzState *)state;
}

/* An action's `verb`. Its one argument is a suit, a bid or a card. */
typedef enum { RH_WZ_DO_TRUMP, RH_WZ_DO_BID, RH_WZ_DO_PLAY, RH_WZ_VERBS } RhWzVerb;

static inline RhAction rh_wz_action(RhWzVerb verb, int value)
{
    return (RhAction){(gint16)verb, {(gint16)value}};
}

typedef enum {
    RH_WZ_EVENT_DEAL,  /* value: the round; seat: the dealer; cards, seat by seat; card: the turned
                        */
    RH_WZ_EVENT_TRUMP, /* seat, value */
    RH_WZ_EVENT_BID,   /* seat, value */
    RH_WZ_EVENT_BIDS,  /* bids: the last is in */
    RH_WZ_EVENT_LEAD,  /* seat, card */
    RH_WZ_EVENT_PLAY,  /* seat, card */
    RH_WZ_EVENT_TRICK, /* seat, card: the winning ones */
    RH_WZ_EVENT_SCORE, /* bids, points */
    RH_WZ_EVENT_END,
    RH_WZ_EVENT_TYPES,
} RhWzEventType;

typedef struct {
    guint8 type;
    gint8 seat;
    gint8 card;
    gint8 value;
    guint8 card_count;
    guint8 bid_count;
    guint8 point_count;
    gint8 cards[RH_WZ_CARDS];
    gint8 bids[RH_MAX_SEATS];
    gint16 points[RH_MAX_SEATS];
    RhRng rng;
} RhWzEvent;

static inline const RhWzEvent *rh_wz_event(const RhEvent *event)
{
    return (const RhWzEvent *)event;
}

/* Whether a state keeps a seat's hand from its viewer; and its bid, in a given phase. */
static inline gboolean rh_wz_hides_hand(const RhWzState *view, int seat)
{
    return view->viewer != RH_ALL_SEEING && view->viewer != seat;
}

static inline gboolean rh_wz_hides_bid(const RhWzState *view, int seat, RhWzPhase phase)
{
    return rh_wz_hides_hand(view, seat) && rh_wz_bids_are_concealed(view->rules, phase);
}

int rh_wz_to_act(const RhState *view);
int rh_wz_hand_size(const RhWzState *view, int seat);

/* A seat's hand as it was dealt, given what it holds now. */
RhWzSet rh_wz_hand_dealt(const RhWzState *view, int seat, RhWzSet hand);

/* The bid that the seat to bid may not make, or RH_WZ_NO_BID. */
int rh_wz_banned_bid(const RhWzState *view);

/* The sum of the bids made so far, or RH_UNKNOWN if one of them is concealed. */
int rh_wz_bids_total(const RhWzRound *round);

/* The ids of sprites, for remarks. A wizard's or a jester's is by its seat and by how many of them
 * that seat has played before. */
#define RH_WZ_SPRITE_SEAT "seat:%d"
#define RH_WZ_SPRITE_BID "bid:%d"
#define RH_WZ_SPRITE_SUIT "suit:%d"
#define RH_WZ_SPRITE_TRUMP "trump"
RhWzWord rh_wz_card_sprite(int seat, int card, int copy);

/* Points a remark at the bid, the suit or the card that the seat to act would choose. */
void rh_wz_point_at_action(const RhWzState *view, const RhAction *action, RhRemark *remark);

/* How many copies of a card a seat has played among the first `plays` of this round. */
int rh_wz_copies_played(const RhWzState *view, int seat, int card, int plays);
