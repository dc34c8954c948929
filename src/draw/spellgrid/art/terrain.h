/* The nouns that fill their tile and join up with their neighbours. */
#pragma once

#include "draw/spellgrid/art/art.h"

typedef struct RhSgTerrain RhSgTerrain;

extern const RhSgTerrain rh_sg_wall, rh_sg_water, rh_sg_lava, rh_sg_grass, rh_sg_floor;

/* In the pen's units. The caller clips to the tile. */
void rh_sg_terrain_draw(cairo_t *cr, const RhSgTerrain *terrain, RhSgJoins joins,
                        const RhTheme *theme);
