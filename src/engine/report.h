/* What a game says about a position or an event. All text is translated, plain and not markup. */
#pragma once

#include "engine/types.h"

typedef enum {
    RH_TONE_PLAIN,
    RH_TONE_GOOD,
    RH_TONE_WARNING,
    RH_TONE_BAD,
} RhTone;

/* A line of narration, an entry of the Blocked panel, a hint's reason or a result. */
typedef struct {
    RhTone tone;
    int depth;         /* how many causes deep, where effects form a tree */
    char title[256];   /* what happened, or what cannot proceed */
    char detail[640];  /* its consequence, or the cause and the remedy; may be empty */
    char pieces[256];  /* the ids of the sprites that it speaks of, separated by spaces */
    gboolean has_more; /* a hint that says more at the next `grade` */
} RhRemark;

/* An empty array of RhRemark. */
GArray *rh_remarks_new(void);

/* Appends an empty remark, to be filled in before the next one is added. */
RhRemark *rh_remarks_add(GArray *remarks, RhTone tone);

/* Adds a sprite's id to `pieces`, if it fits. */
void rh_remark_point_at(RhRemark *remark, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A move as the board shows it, by the ids of sprites. */
typedef struct {
    char from[40];
    char to[40];     /* empty for a move that has only one place */
    gboolean better; /* and not the move that was played */
} RhArrow;

enum { RH_MAX_ARROWS = 6 };

/* Start from {0}: two are the same if their bytes are. */
typedef struct {
    guint len;
    RhArrow items[RH_MAX_ARROWS];
} RhArrows;

enum { RH_DEEPEST_SHOWN = 8 };

/* How many spaces show its depth in plain text. */
static inline int rh_remark_indent(const RhRemark *remark)
{
    return 2 * CLAMP(remark->depth, 0, RH_DEEPEST_SHOWN);
}

/* The title and the detail as one line of prose. */
char *rh_remark_to_sentence(const RhRemark *remark);

/* Who is told, and what to call the seats. */
typedef struct {
    int you; /* the seat that is addressed as “you”, or RH_NO_SEAT */
    const char *names[RH_MAX_SEATS];
} RhAudience;

/* The name given to a seat, or else one made from its number. */
const char *rh_audience_name(const RhAudience *audience, int seat);

typedef struct {
    gboolean over;
    int seats;
    int scores[RH_MAX_SEATS];
    guint winners; /* a bit for each seat; 0 until the game is over */
} RhOutcome;

/* A figure of one seat's game so far, for statistics, summaries and the balance harness. */
typedef struct {
    const char *group; /* static and stable, such as "collisions" */
    const char *key;   /* stable; static, or owned by the rules */
    const char *label; /* marked with N_(), or a name from the content */
    double value;
} RhCounter;

/* The group whose counters add up to the seat's score. */
#define RH_COUNTERS_SCORE "score"

enum { RH_MAX_COUNTERS = 64 };

typedef struct {
    guint len;
    RhCounter items[RH_MAX_COUNTERS];
} RhCounters;

void rh_counters_add(RhCounters *counters, const char *group, const char *key, const char *label,
                     double value);
