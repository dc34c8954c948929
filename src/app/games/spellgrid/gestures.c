/* The pointer and touch: a click walks, a swipe steps, and a card is dragged or picked. */
#include "app/games/spellgrid/sg-table-private.h"
#include "engine/language.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/telling/names.h"
#include "games/spellgrid/walk.h"

#include <math.h>

/* On a board of more tiles, a walk takes too long to find for every tile that the pointer crosses.
 */
enum { LEAST_SWIPE = 24, MOST_TILES_PREVIEWED = 400 };

static RhSgOverlay *overlay_of(RhTable *table)
{
    return &RH_SG_TABLE(table)->overlay;
}

static void show(RhTable *table)
{
    rh_sg_table_update_panel(RH_SG_TABLE(table));
    rh_table_redraw(table);
}

/* By its place on the board, since a large one has no target on every tile. */
static int tile_at(RhTable *table, RhPoint point)
{
    const RhSgGrid *grid = &rh_sg_table_view(table)->grid;
    const RhRect board = rh_scene_find(rh_table_get_scene(table), "ground")->box;

    if (!rh_rect_contains(board, point))
        return RH_SG_NONE;
    return rh_sg_tile_value((int)((point.x - board.x) / board.width * grid->width),
                            (int)((point.y - board.y) / board.height * grid->height));
}

static void cast(RhTable *table, int card, int tile)
{
    const gboolean aimed = rh_sg_card_is_aimed(&rh_sg_table_view(table)->rules->deck.cards[card]);
    const RhAction action = rh_sg_cast(card, aimed ? tile % RH_SG_MAX_SIDE : RH_SG_NO_TILE,
                                       aimed ? tile / RH_SG_MAX_SIDE : RH_SG_NO_TILE);

    if (rh_table_play(table, &action, 1))
        rh_table_focus(table, NULL);
}

static gboolean take_up(RhTable *table, int card)
{
    RhRefusal why;

    if (!rh_sg_can_cast(rh_sg_table_view(table), card, &why)) {
        rh_table_refuse(table, why.message);
        return FALSE;
    }
    overlay_of(table)->picked = card;
    if (!overlay_of(table)->route_is_hint)
        overlay_of(table)->route.len = 0;
    return TRUE;
}

/* Among the tiles that can take the card, the nearest to the player. */
static void focus_a_tile(RhTable *table, int card)
{
    const RhSgState *state = rh_sg_table_view(table);
    const RhSgObject *you = rh_sg_walker(state);
    g_auto(RhActions) actions = {0};
    int least = G_MAXINT;
    char id[32] = "";

    rh_sg_candidates(state, &actions);
    for (const RhAction *each = actions.items; each < actions.items + actions.len; each++) {
        const int distance = you ? ABS(each->arg[1] - you->x) + ABS(each->arg[2] - you->y) : 0;

        if (each->verb == RH_SG_CAST_CARD && each->arg[0] == card && distance < least) {
            least = distance;
            RH_FORMAT(id, RH_SG_TILE_SPRITE, each->arg[1], each->arg[2]);
        }
    }
    if (id[0])
        rh_table_focus(table, id);
}

void rh_sg_table_pick(RhTable *table, int card)
{
    if (overlay_of(table)->picked == card) {
        rh_sg_table_cancel(table);
        rh_table_redraw(table);
    } else if (!rh_sg_card_is_aimed(&rh_sg_table_view(table)->rules->deck.cards[card])) {
        cast(table, card, RH_SG_NONE);
    } else if (take_up(table, card)) {
        show(table);
        focus_a_tile(table, card);
    }
}

gboolean rh_sg_table_cancel(RhTable *table)
{
    RhSgOverlay *overlay = overlay_of(table);
    const gboolean held = overlay->picked != RH_SG_NONE;

    overlay->picked = RH_SG_NONE;
    overlay->dragging = FALSE;
    rh_sg_table_update_panel(RH_SG_TABLE(table));
    rh_table_focus(table, NULL);
    return held;
}

void rh_sg_table_hover(RhTable *table, const RhSprite *sprite)
{
    RhSgOverlay *overlay = overlay_of(table);
    const RhSgGrid *grid = &rh_sg_table_view(table)->grid;

    overlay->pointed = sprite && sprite->kind == RH_SG_TARGET_TILE ? sprite->value : RH_SG_NONE;
    if (!overlay->route_is_hint) {
        overlay->route.len = 0;
        if (overlay->pointed != RH_SG_NONE && overlay->picked == RH_SG_NONE &&
            grid->width * grid->height <= MOST_TILES_PREVIEWED)
            rh_sg_walk_to(rh_sg_table_view(table), overlay->pointed % RH_SG_MAX_SIDE,
                          overlay->pointed / RH_SG_MAX_SIDE, &overlay->route);
    }
    rh_table_redraw(table);
}

static void walk(RhTable *table, int x, int y)
{
    const RhSgObject *you = rh_sg_walker(rh_sg_table_view(table));
    g_auto(RhActions) steps = {0};

    rh_sg_walk_to(rh_sg_table_view(table), x, y, &steps);
    if (steps.len > 0)
        rh_table_play(table, steps.items, steps.len);
    else if (!you)
        rh_table_refuse(table, _("Nothing is YOU"));
    else if (you->x != x || you->y != y)
        rh_table_refuse(table, _("There is no clear way there. To push something, stand beside it "
                                 "and step into it."));
}

void rh_sg_table_press(RhTable *table, const RhPress *press)
{
    const int tile = tile_at(table, press->point), picked = overlay_of(table)->picked;

    if (press->secondary)
        return;
    if (press->sprite && press->sprite->kind == RH_SG_TARGET_CARD) {
        if (press->count == 1)
            rh_sg_table_pick(table, press->sprite->value);
    } else if (tile == RH_SG_NONE) {
        rh_sg_table_cancel(table);
        rh_table_redraw(table);
    } else if (picked != RH_SG_NONE) {
        cast(table, picked, tile);
    } else {
        walk(table, tile % RH_SG_MAX_SIDE, tile / RH_SG_MAX_SIDE);
    }
}

gboolean rh_sg_table_drag_begin(RhTable *table, const RhSprite *sprite, RhPoint point)
{
    RH_SG_TABLE(table)->swipe_start = point;
    if (sprite->kind != RH_SG_TARGET_CARD)
        return sprite->kind == RH_SG_TARGET_TILE;
    /* One that cannot be cast is refused when the press ends. */
    overlay_of(table)->dragging = rh_sg_can_cast(rh_sg_table_view(table), sprite->value, NULL) &&
                                  take_up(table, sprite->value);
    return overlay_of(table)->dragging;
}

void rh_sg_table_drag_move(RhTable *table, RhPoint point)
{
    if (!overlay_of(table)->dragging)
        return;
    overlay_of(table)->drag_point = point;
    overlay_of(table)->pointed = tile_at(table, point);
    show(table);
}

void rh_sg_table_drag_end(RhTable *table, RhPoint point)
{
    const RhPoint start = RH_SG_TABLE(table)->swipe_start;
    const double dx = point.x - start.x, dy = point.y - start.y;

    if (overlay_of(table)->dragging) {
        if (tile_at(table, point) != RH_SG_NONE)
            cast(table, overlay_of(table)->picked, tile_at(table, point));
        rh_sg_table_cancel(table);
    } else if (hypot(dx, dy) < LEAST_SWIPE) {
        rh_sg_table_press(table, &(RhPress){.point = start, .count = 1});
    } else {
        const RhSgWay way = fabs(dx) > fabs(dy) ? RH_SG_GO_LEFT + (dx > 0) : RH_SG_GO_UP + (dy > 0);

        rh_table_play(table, &(RhAction){(gint16)way}, 1);
    }
}
