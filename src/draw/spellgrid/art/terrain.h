/* The nouns that fill their tile and join up with their neighbours. */
#pragma once

#include "draw/paint.h"
#include "draw/scene.h"

/* A bit for each side on which the next tile holds a thing of the same noun. */
typedef enum {
    RH_SG_JOINS_UP = 1 << 0,
    RH_SG_JOINS_DOWN = 1 << 1,
    RH_SG_JOINS_LEFT = 1 << 2,
    RH_SG_JOINS_RIGHT = 1 << 3,
} RhSgJoins;

/* The colour of the empty board. */
static inline RhColour rh_sg_ground_colour(const RhTheme *theme)
{
    return theme->dark ? 0x2b3044 : 0xeee6d3;
}

typedef struct RhSgTerrain RhSgTerrain;

extern const RhSgTerrain rh_sg_wall, rh_sg_water, rh_sg_lava, rh_sg_grass, rh_sg_floor;

/* In the pen's units. The caller clips to the tile. */
void rh_sg_terrain_draw(cairo_t *cr, const RhSgTerrain *terrain, RhSgJoins joins,
                        const RhTheme *theme);
