/* Finds room for badges, so that none covers another or anything that must be read. */
#include "draw/station-master/canvas.h"

#include <math.h>

/* Pixels that are kept free round a badge. */
#define CLEARANCE 1.0

/* A step up or down counts for more, since a badge belongs on its track. */
#define UPRIGHT_COST 1.6

static gboolean is_in_the_way(const RhSprite *sprite, gboolean vehicles)
{
    return sprite->layer == RH_SM_LAYER_FITTING || sprite->layer == RH_SM_LAYER_BADGE ||
           (vehicles && sprite->layer == RH_SM_LAYER_VEHICLE);
}

static GArray *list_obstacles(const RhScene *scene, RhRect bounds, gboolean vehicles)
{
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(RhRect));

    for (guint i = 0; i < scene->sprites->len; i++) {
        const RhSprite *sprite = scene->sprites->pdata[i];
        /* A vehicle's corners are mostly air. */
        const RhRect box = rh_rect_inset(
            sprite->box, sprite->layer == RH_SM_LAYER_VEHICLE ? sprite->box.height * 0.12 : 0);

        if (is_in_the_way(sprite, vehicles) && rh_sm_overlap(box, bounds))
            g_array_append_val(boxes, box);
    }
    return boxes;
}

static gboolean is_clear(const GArray *obstacles, RhRect box)
{
    for (guint i = 0; i < obstacles->len; i++) {
        if (rh_sm_overlap(g_array_index(obstacles, RhRect, i), box))
            return FALSE;
    }
    return TRUE;
}

/* The nearest free place is where it wants to be, or against an obstacle, on each axis. So `index`
 * 0 leaves it, and the next two put it before and after the first obstacle, and so on. */
static RhPoint candidate(const GArray *obstacles, RhRect wanted, guint index)
{
    if (index == 0)
        return (RhPoint){wanted.x, wanted.y};

    const RhRect other =
        rh_rect_inset(g_array_index(obstacles, RhRect, (index - 1) / 2), -CLEARANCE);

    return index % 2 ? (RhPoint){other.x - wanted.width, other.y - wanted.height}
                     : (RhPoint){other.x + other.width, other.y + other.height};
}

static gboolean search(const RhScene *scene, RhRect *box, RhRect bounds, gboolean vehicles)
{
    g_autoptr(GArray) obstacles = list_obstacles(scene, bounds, vehicles);
    const RhRect wanted = rh_sm_keep_inside(*box, bounds);
    double least = INFINITY;

    for (guint row = 0; row <= 2 * obstacles->len && least > 0; row++) {
        const double y = candidate(obstacles, wanted, row).y;

        for (guint column = 0; column <= 2 * obstacles->len; column++) {
            const RhRect tried = rh_sm_keep_inside(
                (RhRect){candidate(obstacles, wanted, column).x, y, wanted.width, wanted.height},
                bounds);
            const double cost = fabs(tried.x - wanted.x) + UPRIGHT_COST * fabs(tried.y - wanted.y);

            if (cost < least && is_clear(obstacles, tried)) {
                least = cost;
                *box = tried;
            }
        }
    }
    return isfinite(least);
}

gboolean rh_sm_spot_is_free(const RhSmCanvas *canvas, RhRect box)
{
    g_autoptr(GArray) obstacles = list_obstacles(canvas->scene, box, FALSE);

    return obstacles->len == 0;
}

gboolean rh_sm_find_spot(const RhSmCanvas *canvas, RhRect *box, RhRect bounds)
{
    return box->width <= bounds.width && box->height <= bounds.height &&
           (search(canvas->scene, box, bounds, TRUE) || search(canvas->scene, box, bounds, FALSE));
}
