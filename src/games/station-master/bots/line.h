/* Lines of play within one turn, and a list of the best. */
#pragma once

#include "games/station-master/state/actions.h"

enum { RH_SM_LINE_SIZE = 48, RH_SM_MAX_OPTIONS = 12 };

/* A turn that is too long for it is cut short, and planned again from there. */
typedef struct {
    int len;
    RhAction actions[RH_SM_LINE_SIZE];
} RhSmLine;

static inline void rh_sm_line_add(RhSmLine *line, RhAction action)
{
    if (line->len < RH_SM_LINE_SIZE)
        line->actions[line->len++] = action;
}

static inline void rh_sm_line_copy(RhSmLine *to, const RhSmLine *from)
{
    to->len = from->len;
    memcpy(to->actions, from->actions, (gsize)from->len * sizeof(RhAction));
}

/* As many of the actions as fit. */
RhSmLine rh_sm_line_of(const RhActions *actions);

/* Plays a legal action, and on to the next decision. `line`, which may be NULL, gets it too. */
void rh_sm_act(RhSmState *state, RhAction action, RhSmLine *line);

/* As rh_sm_act() on a view, where a Train card takes a middling Stage, half a Day away. */
void rh_sm_imagine(RhSmState *view, RhAction action, RhSmLine *line);

/* Imagines as much of a line as is legal. */
void rh_sm_imagine_line(RhSmState *view, const RhSmLine *line);

/* Says which card one of the unknown cards in the hand of the seat to act is, if it has any. */
void rh_sm_name_unknown_card(RhSmState *view, int card);

/* Whether an action that was really played can be followed in a view that has not seen the cards
 * taken before it. It names the card that the action shows, and takes from the deck in place of a
 * face-up card that the view does not know. */
gboolean rh_sm_admit(RhSmState *view, RhAction *action);

/* Whether the seat learns something from an action, so that it should think again. */
gboolean rh_sm_action_reveals(const RhSmRules *rules, const RhAction *action);

/* Whether a lesson or a puzzle lets a seat take an action that the rules allow. */
gboolean rh_sm_permitted(const RhSmState *view, RhAction action);

typedef struct {
    float value;
    RhSmLine line;
} RhSmOption;

/* The best first. Set `room`, and `count` to 0. */
typedef struct {
    int count;
    int room;
    RhSmOption items[RH_SM_MAX_OPTIONS];
} RhSmOptions;

/* Keeps a line if it is among the best. Of two with the same value, it keeps the shorter. */
void rh_sm_options_offer(RhSmOptions *options, const RhSmLine *line, float value);
