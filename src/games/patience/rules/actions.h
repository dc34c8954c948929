/* Actions, and the moves that they stand for. An action names cards, as the notation does, so it
 * can be written without its position. */
#pragma once

#include "engine/action.h"
#include "games/patience/state/state.h"

/* An action's `verb` is an RhPtVerb. Places in it count from 1, so that 0 is none. */
enum {
    RH_PT_ARG_CARD,
    RH_PT_ARG_TO,   /* a pile, or the first place of a role; in a removal, the other card plus 1 */
    RH_PT_ARG_FROM, /* only where the pack has twins */
};

/* An action's `mask` is the cell or foundation, if not the first that would do; or the other card's
 * place, in a removal where the pack has twins. */

/* For a well-formed move. */
RhAction rh_pt_action(const RhPtRules *rules, const RhPtPosition *position, RhPtMove move);

/* The index in `cards` of the highest card of this face that the player knows of in a place, or
 * anywhere if that is RH_PT_NOWHERE; or −1. */
int rh_pt_find_card(const RhPtState *view, RhPtCard card, int place);

typedef enum {
    RH_PT_READ,
    RH_PT_MALFORMED,
    RH_PT_CARD_MISSING,
    RH_PT_OTHER_MISSING,
    RH_PT_CARD_BURIED, /* in a removal; the move names the places */
    RH_PT_OTHER_BURIED,
} RhPtReading;

/* The move that any action means, allowed or not. */
RhPtReading rh_pt_action_move(const RhPtState *view, const RhAction *action, RhPtMove *move);

/* The move of an action that `check` accepts. */
RhPtMove rh_pt_move_of(const RhPtState *view, const RhAction *action);

/* Adds the actions of allowed moves that are played one after another from a position. */
void rh_pt_add_line(const RhPtRules *rules, const RhPtPosition *position, const RhPtMove *moves,
                    guint count, RhActions *actions);
