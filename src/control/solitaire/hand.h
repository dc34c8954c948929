/* The player's hand: what a click or a key means, given the card that is `held`. Cards are named by
 * their index in the table. Only RH_SOL_INTENT_PICK leaves one in the hand. */
#pragma once

#include "control/solitaire/referee.h"

enum { RH_SOL_NO_CARD = -1 };

typedef enum {
    RH_SOL_INTENT_NONE,
    RH_SOL_INTENT_PLAY,
    RH_SOL_INTENT_PICK,   /* the cards of `move`, whose likeliest place is `move.to` */
    RH_SOL_INTENT_BALK,   /* the cards of `move` have nowhere to go */
    RH_SOL_INTENT_REFUSE, /* `move`, with the reason */
} RhSolIntentKind;

typedef struct {
    RhSolIntentKind kind;
    RhSolMove move;
} RhSolIntent;

typedef enum {
    RH_SOL_TOUCH_MOVE,   /* a click that moves a card at once */
    RH_SOL_TOUCH_PICK,   /* a click that picks a card up */
    RH_SOL_TOUCH_SECOND, /* the second of a double click, which never starts another move */
    RH_SOL_TOUCH_KEY,    /* Enter, which asks where to go only if there is a choice */
} RhSolTouch;

/* `kind` and `value` are a sprite's. */
RhSolIntent rh_sol_hand_touch(const RhSolTurn *turn, int held, RhSolSpriteKind kind, int value,
                              RhSolTouch touch);

/* A pile's own key: picks up its cards, or puts there as many of those held as fit. Naming the pile
 * that they came from plays them wherever is best. */
RhSolIntent rh_sol_hand_name(const RhSolTurn *turn, int held, int place);

/* The same for the key of a role, which goes from one of its cards to the next. */
RhSolIntent rh_sol_hand_name_role(const RhSolTurn *turn, int held, RhSolRole role);

/* The move of a card, with those on it, to a place. One cell or foundation stands for any other
 * that would take them. */
RhSolMove rh_sol_hand_aim(const RhSolTurn *turn, int card, int place);

/* Whether cards are ever put on a place. */
gboolean rh_sol_hand_can_reach(const RhSolTable *table, int place);

/* A bit for each place that takes a card, with those on it. */
guint64 rh_sol_hand_landings(const RhSolTurn *turn, int card);
