/* What can be done with any game. game-table.h says what a game is. */
#pragma once

#include "engine/bot.h"
#include "engine/event.h"
#include "engine/game-table.h"

RhState *rh_game_copy_state(const RhGame *game, const RhState *state);

/* Whether any event hides anything, as a roll or a shuffle does. */
gboolean rh_game_has_secrets(const RhGame *game);

gboolean rh_game_gives_hints(const RhGame *game);

/* Asks for a hint in the whole `state`, showing the game only what its role may see. Adds nothing
 * if it gives none, or nobody is to act. */
void rh_game_hint(const RhGame *game, const RhState *state, RhSearch *search, RhActions *plan,
                  RhRemark *reason);

/* What `viewer` may know: a seat, RH_NO_SEAT or RH_ALL_SEEING. */
RhState *rh_game_view(const RhGame *game, const RhState *state, int viewer);

/* Checks an action, applies it and advances. A refused action changes nothing. */
gboolean rh_game_play(const RhGame *game, RhState *state, const RhAction *action, GArray *events,
                      RhRefusal *why);

/* Reads an action in any letter case and spacing. */
gboolean rh_game_parse_action(const RhGame *game, const RhState *view, const char *text,
                              RhAction *action, RhRefusal *why);
char *rh_game_format_action(const RhGame *game, const RhState *view, const RhAction *action);

RhOutcome rh_game_outcome(const RhGame *game, const RhState *view);

/* Tells `viewer` what they may know of an event that happens in the whole state `before`. */
void rh_game_narrate(const RhGame *game, const RhState *before, const RhEvent *event, int viewer,
                     const RhAudience *audience, RhRemark *remark);

/* The game's `moment` on one line, such as "Day 2 · Stage 5". */
char *rh_game_moment(const RhGame *game, const RhState *view);

/* The same for the moment that an event belongs to: one that starts a turn is part of it. */
char *rh_game_moment_of(const RhGame *game, const RhState *before, const RhEvent *event);

/* A seat's counter RH_COUNTER_LEVEL_COST. Without one, its value is −1. */
RhCounter rh_game_level_cost(const RhGame *game, const RhState *view, int seat);

/* Its courses, which end with one that has no id. Never NULL. */
const RhCourse *rh_game_courses(const RhGame *game);

/* The level with this id, and the course that holds it; or NULL. `course` may be NULL. */
const RhLevel *rh_game_find_level(const RhGame *game, const char *id, const RhCourse **course);
