/* Tiles numbered with a rim round the board, so that a step is an addition and needs no check. */
#pragma once

#include "games/spellgrid/grid/grid.h"

enum { RH_SG_MAX_CELLS = (RH_SG_MAX_SIDE + 1) * (RH_SG_MAX_SIDE + 2) };

typedef struct {
    int stride; /* the rim to the right of one row is also the rim to the left of the next */
    int count;
    int step[RH_SG_WAYS];
} RhSgCells;

static inline RhSgCells rh_sg_cells_of(const RhSgGrid *grid)
{
    const int stride = grid->width + 1;

    return (RhSgCells){stride, stride * (grid->height + 2), {-stride, stride, -1, 1}};
}

static inline int rh_sg_cell_at(const RhSgCells *cells, int x, int y)
{
    return (y + 1) * cells->stride + x;
}

static inline int rh_sg_cell_of(const RhSgCells *cells, const RhSgObject *object)
{
    return rh_sg_cell_at(cells, object->x, object->y);
}

static inline int rh_sg_cell_x(const RhSgCells *cells, int cell)
{
    return cell % cells->stride;
}

static inline int rh_sg_cell_y(const RhSgCells *cells, int cell)
{
    return cell / cells->stride - 1;
}
