/* A line cut into turns. Any thread may call these. */
#pragma once

#include "log/line.h"

typedef struct {
    int seat;
    guint action; /* the number of its first */
    guint action_count;
    guint position;
    /* A whole state at or before `position`, which many turns share: a state can be a thousand
     * times the size of a turn's events. */
    RhState *keyframe;
    guint keyframe_position;
} RhTurn;

/* An array of RhTurn that owns their keyframes. The last entry is the end of the line: it has no
 * seat and no actions. */
GArray *rh_review_split_turns(const RhLine *line);

/* A new copy of the whole state at the start of a turn. */
RhState *rh_turn_state(const RhLine *line, const RhTurn *turn);

/* Folds the events from one position to a later one into `state`. */
void rh_review_fold(const RhLine *line, RhState *state, guint from, guint to);

/* Adds `count` actions of a line, from number `first` on, to `actions`. */
void rh_review_list_actions(const RhLine *line, guint first, guint count, RhActions *actions);

/* Whether today's rules accept every action of a turn, and one of them was not forced. */
gboolean rh_turn_had_choice(const RhLine *line, const RhTurn *turn, const RhState *start);

/* Whether the turn of `seat` has ended, in the whole `state` after one of its actions. */
gboolean rh_review_turn_is_over(const RhGame *game, const RhState *state, int seat);

/* Whether any card of a whole state lies where `seat` cannot know. Shuffles to come do not count,
 * and nor does a deck that the game's JSON only counts. */
gboolean rh_review_hides_cards(const RhGame *game, const RhState *state, int seat);

/* Plays as much of `actions` as is legal, and returns how much that was. `texts` may be NULL. */
guint rh_review_play(const RhGame *game, RhState *state, const RhActions *actions,
                     GStrvBuilder *texts);

/* How many actions two lines start with alike. */
guint rh_review_shared_start(const RhActions *a, const RhActions *b);
