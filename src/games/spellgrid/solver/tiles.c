#include "games/spellgrid/solver/tiles.h"

static guint64 row_of(const RhSgTiles *tiles, const RhSgGrid *grid, int y)
{
    return y >= 0 && y < grid->height ? tiles->rows[y] : 0;
}

guint64 rh_sg_tiles_beside(const RhSgTiles *tiles, const RhSgGrid *grid, int y)
{
    return (tiles->rows[y] << 1 | tiles->rows[y] >> 1 | row_of(tiles, grid, y - 1) |
            row_of(tiles, grid, y + 1)) &
           rh_sg_full_row(grid);
}

void rh_sg_tiles_flood(RhSgTiles *tiles, const RhSgGrid *grid, const RhSgTiles *solid)
{
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (int y = 0; y < grid->height; y++) {
            for (guint64 more = 0;
                 (more = rh_sg_tiles_beside(tiles, grid, y) & ~solid->rows[y] & ~tiles->rows[y]);) {
                tiles->rows[y] |= more;
                grew = TRUE;
            }
        }
    }
}

/* What can be pushed out of row `y` by a pusher in row `behind`. */
static guint64 pushed_from(const RhSgTiles *tiles, const RhSgGrid *grid, const RhSgTiles *open,
                           int y, int behind)
{
    return row_of(tiles, grid, y) & row_of(open, grid, y) & row_of(open, grid, behind);
}

void rh_sg_tiles_push(RhSgTiles *tiles, const RhSgGrid *grid, const RhSgTiles *open)
{
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (int y = 0; y < grid->height; y++) {
            const guint64 room = open->rows[y];
            guint64 row = tiles->rows[y] | (room & (pushed_from(tiles, grid, open, y - 1, y - 2) |
                                                    pushed_from(tiles, grid, open, y + 1, y + 2)));

            for (guint64 was = 0; row != was;) {
                was = row;
                row |= room & ((row & room & room << 1) << 1 | (row & room & room >> 1) >> 1);
            }
            grew |= row != tiles->rows[y];
            tiles->rows[y] = row;
        }
    }
}
