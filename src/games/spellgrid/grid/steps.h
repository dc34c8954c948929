/* The grid's steps of a turn. None destroys anything: each lists victims, for whoever runs the turn
 * to deal with. */
#pragma once

#include "games/spellgrid/grid/grid.h"

typedef struct {
    gint32 id;
    gint32 by;
    RhSgRule rule;
    guint8 fate;
} RhSgVictim;

typedef enum { RH_SG_HAS_MOVED = 1, RH_SG_IS_VICTIM = 2 } RhSgMark;

enum { RH_SG_END = G_MAXUINT16 };

/* What the steps keep during one turn. It is large, so rh_sg_steps_begin() clears only a part. */
typedef struct {
    RhSgGrid *grid;
    const RhSgRulebook *fixed;
    GArray *log;
    gboolean overflowed;   /* an object found no room, so the turn must be dropped */
    gboolean text_changed; /* since the last parse */
    gboolean indexed;      /* the last three members fit the grid */
    int victim_count;
    RhSgVictim victims[RH_SG_MAX_OBJECTS];
    /* For each tile a list in order of id, of indexes into the grid's objects. */
    guint16 first[RH_SG_MAX_TILES];
    guint16 next[RH_SG_MAX_OBJECTS];
    guint8 marks[RH_SG_MAX_OBJECTS];
} RhSgSteps;

void rh_sg_steps_begin(RhSgSteps *steps, RhSgGrid *grid, const RhSgRulebook *fixed, GArray *log);

void rh_sg_step_you(RhSgSteps *steps, RhSgWay way);
void rh_sg_step_move(RhSgSteps *steps);
void rh_sg_step_convert(RhSgSteps *steps);
void rh_sg_step_hazards(RhSgSteps *steps);

/* Brings the rules in force up to date. New ones are told as events of the type `formed`. */
void rh_sg_step_parse(RhSgSteps *steps, RhSgEventType formed);

/* A YOU object that has won, or NULL. `prize` gets what is WIN. */
const RhSgObject *rh_sg_step_winner(RhSgSteps *steps, const RhSgObject **prize);

/* Puts the victims in order of id, empties the list and returns its length. They can be read until
 * the next step. */
int rh_sg_steps_take_victims(RhSgSteps *steps);

/* Makes what an object HAS appear, once it is off the grid. */
void rh_sg_steps_bequeath(RhSgSteps *steps, const RhSgObject *gone);

/* Writes a word on the first tile without text from this one rightward. FALSE if there is none. */
gboolean rh_sg_steps_write(RhSgSteps *steps, int word, int x, int y, gint32 by);

/* Writes and logs one of the grid's events. */
static inline void rh_sg_steps_emit(RhSgSteps *steps, const RhSgEvent *event)
{
    steps->overflowed |= !rh_sg_grid_fold(steps->grid, event);
    rh_sg_log(steps->log, event);
}

/* ---- For the steps themselves ---- */

void rh_sg_steps_index(RhSgSteps *steps);

static inline int rh_sg_steps_tile(const RhSgSteps *steps, const RhSgObject *object)
{
    return object->y * steps->grid->width + object->x;
}

static inline RhSgTraits rh_sg_steps_traits(const RhSgSteps *steps, int index)
{
    return steps->grid->traits[steps->grid->objects[index].kind];
}

/* Makes object `index` a victim, because object `by` is `property`. */
void rh_sg_steps_doom(RhSgSteps *steps, int index, RhSgFate fate, int by, RhSgWord property);
