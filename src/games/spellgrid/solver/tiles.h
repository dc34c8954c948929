/* Sets of tiles, with a bit for each. */
#pragma once

#include "games/spellgrid/grid/grid.h"

typedef struct {
    guint64 rows[RH_SG_MAX_SIDE];
} RhSgTiles;

static inline void rh_sg_tiles_add(RhSgTiles *tiles, int x, int y)
{
    tiles->rows[y] |= RH_SG_SET(x);
}

static inline gboolean rh_sg_tiles_have(const RhSgTiles *tiles, int x, int y)
{
    return (tiles->rows[y] >> x & 1) != 0;
}

/* A row of the board with every tile. */
static inline guint64 rh_sg_full_row(const RhSgGrid *grid)
{
    return G_MAXUINT64 >> (RH_SG_MAX_SIDE - grid->width);
}

/* The tiles of row `y` that lie beside a tile of the set. */
guint64 rh_sg_tiles_beside(const RhSgTiles *tiles, const RhSgGrid *grid, int y);

/* Adds every tile that can be reached from the set without entering a solid one. */
void rh_sg_tiles_flood(RhSgTiles *tiles, const RhSgGrid *grid, const RhSgTiles *solid);

/* Adds every tile to which an object can be pushed from the set, if both it and its pusher keep to
 * the open tiles. */
void rh_sg_tiles_push(RhSgTiles *tiles, const RhSgGrid *grid, const RhSgTiles *open);
