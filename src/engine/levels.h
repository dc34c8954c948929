/* Levels: prepared positions with a goal, and the courses that put them in order. */
#pragma once

#include "engine/types.h"

/* A run of a course's levels that teach one idea. Text is marked with N_(). */
typedef struct {
    const char *title;
    const char *summary;
} RhChapter;

/* A prepared position with a goal, started with the option `level`. Text is marked with N_(). */
typedef struct {
    const char *id; /* NULL ends the list */
    const char *title;
    const char *summary;
    int par; /* the best possible value of the counter RH_COUNTER_LEVEL_COST, or 0 */
    const RhChapter *chapter; /* for every level of its course, or for none */
} RhLevel;

enum { RH_MOST_STARS = 3 };

/* What a win at this cost earns: all the stars at par, two within half as much again, or one. */
int rh_stars(int cost, int par);

/* Such as "★★☆". */
const char *rh_stars_text(int stars);

/* The key of the counter that a level's par is measured in. */
#define RH_COUNTER_LEVEL_COST "level_cost"

/* Levels that are meant to be played in order. */
typedef struct {
    const char *id; /* NULL ends the list */
    const char *title;
    const char *summary;
    const RhLevel *levels;
    /* Its levels are exercises: none is offered for resuming, and the ledger only notes that one
     * was won. Any other level counts as a game does. */
    gboolean practice;
} RhCourse;

/* The role of a game that has levels. */
typedef struct {
    const RhCourse *courses;
    gboolean no_free_play; /* it cannot be started without a level */
    gboolean no_chance;    /* nothing in the game depends on its seed */
    gboolean fixed_coach;  /* the coach says the same all through a level */
    /* A content file holds levels. The solver's `read_problems` lists them, and the option `level`
     * picks one. */
    gboolean in_content;
} RhLevels;

/* These take a game's `levels`, which may be NULL. An id may be NULL or empty, for no level. */

/* The level with this id in any letter case, and its course; or NULL. `course` may be NULL. */
const RhLevel *rh_levels_find(const RhLevels *levels, const char *id, const RhCourse **course);

/* Whether it is a level of a course for practice. */
gboolean rh_levels_is_practice(const RhLevels *levels, const char *id);

/* Whether it is a level that counts as a game: one of any other course, or from a content file. */
gboolean rh_levels_is_counted(const RhLevels *levels, const char *id);

gboolean rh_levels_allow_free_play(const RhLevels *levels);
gboolean rh_levels_use_seed(const RhLevels *levels);
gboolean rh_levels_are_in_content(const RhLevels *levels);
