#include "control/spellgrid/gestures.h"

#include "draw/spellgrid/painter.h"
#include "engine/event.h"
#include "engine/language.h"
#include "games/spellgrid/actions.h"
#include "games/spellgrid/telling/names.h"
#include "games/spellgrid/walk.h"

/* On a board of more tiles, a walk takes too long to find for every tile that the pointer crosses.
 */
enum { LEAST_SWIPE = 24, MOST_TILES_PREVIEWED = 400 };

/* The values of a selection. PICKED is the card plus 1, and ASKED says that the player wants to
 * know whether this position can be won. */
enum { PICKED, DRAGGING, ASKED };

static const RhSgState *view_of(const RhSituation *situation)
{
    return rh_sg_state(situation->view);
}

int rh_sg_picked_card(const RhSituation *situation)
{
    G_STATIC_ASSERT(RH_SG_NONE == -1);
    return situation->selection.values[PICKED] - 1;
}

gboolean rh_sg_has_asked(const RhSituation *situation)
{
    return situation->selection.values[ASKED];
}

void rh_sg_ask_verdict(RhResponse *response)
{
    response->selection = (RhSelection){{[ASKED] = TRUE}};
    response->request = RH_REQUEST_VERDICT;
}

void rh_sg_tell_if_blocked(const RhSituation *situation, RhResponse *response)
{
    const RhAction *step = response->actions.items;

    if (response->actions.len != 1 || step->verb >= RH_SG_WAYS ||
        !rh_sg_check(situation->view, step, NULL))
        return;

    const RhSgGrid *grid = &view_of(situation)->grid;
    g_autoptr(RhState) trial = rh_game_copy_state(&rh_sg_game, situation->view);
    g_autoptr(GArray) events = rh_events_new(&rh_sg_game);
    RhRemark obstacle = {0};

    rh_sg_game.apply(trial, step, events);
    for (guint i = 0; i < events->len; i++) {
        const RhSgEvent *event = &g_array_index(events, RhSgEvent, i);
        const gboolean moves = event->type == RH_SG_MOVED;
        const RhSgObject *object =
            moves || event->type == RH_SG_BLOCKED ? rh_sg_grid_find(grid, event->id) : NULL;

        if (!object || !rh_sg_grid_is(grid, object, RH_SG_YOU))
            continue;
        if (moves)
            return;
        rh_sg_narrate(situation->view, (const RhEvent *)event, &situation->frame->audience,
                      &obstacle);
    }
    if (!obstacle.title[0])
        return;
    RH_FORMAT(obstacle.detail, "%s", _("That cost a turn, which Undo gives back."));

    g_autofree char *text = rh_remark_to_sentence(&obstacle);

    rh_response_say(response, RH_VOICE_REMARK, text);
}

static gboolean is_aimed(const RhSgState *state, int card)
{
    return rh_sg_card_is_aimed(&state->rules->deck.cards[card]);
}

static gboolean is_tile(const RhSprite *sprite)
{
    return sprite && sprite->kind == RH_SG_TARGET_TILE;
}

static int column_of(const RhSprite *tile)
{
    return tile->value % RH_SG_MAX_SIDE;
}

static int row_of(const RhSprite *tile)
{
    return tile->value / RH_SG_MAX_SIDE;
}

/* `tile` may be NULL for a card that takes none. */
static RhAction cast_on(const RhSgState *state, int card, const RhSprite *tile)
{
    return tile && is_aimed(state, card) ? rh_sg_cast(card, column_of(tile), row_of(tile))
                                         : rh_sg_cast(card, RH_SG_NO_TILE, RH_SG_NO_TILE);
}

/* A card that is refused stays picked, and the keyboard where it is. */
static void cast(const RhSituation *situation, int card, const RhSprite *tile, RhResponse *response)
{
    const RhAction action = cast_on(view_of(situation), card, tile);

    rh_actions_add(&response->actions, action);
    response->unfocuses = rh_sg_check(situation->view, &action, NULL);
}

/* Among the tiles that can take the card, the nearest to the player. */
static void focus_a_tile(const RhSgState *state, int card, RhResponse *response)
{
    const RhSgObject *you = rh_sg_walker(state);
    g_auto(RhActions) actions = {0};
    int least = G_MAXINT;

    rh_sg_candidates(state, &actions);
    for (const RhAction *each = actions.items; each < actions.items + actions.len; each++) {
        const int distance = you ? ABS(each->arg[1] - you->x) + ABS(each->arg[2] - you->y) : 0;

        if (each->verb == RH_SG_CAST_CARD && each->arg[0] == card && distance < least) {
            least = distance;
            RH_FORMAT(response->focus, RH_SG_TILE_SPRITE, each->arg[1], each->arg[2]);
        }
    }
}

gboolean rh_sg_cancel(const RhSituation *situation, RhResponse *response)
{
    response->selection = (RhSelection){0};
    response->unfocuses = TRUE;
    return rh_sg_picked_card(situation) != RH_SG_NONE;
}

void rh_sg_pick(const RhSituation *situation, int card, RhResponse *response)
{
    const RhSgState *state = view_of(situation);
    RhRefusal why;

    if (rh_sg_picked_card(situation) == card) {
        rh_sg_cancel(situation, response);
    } else if (!is_aimed(state, card)) {
        cast(situation, card, NULL, response);
    } else if (!rh_sg_can_cast(state, card, &why)) {
        rh_response_say(response, RH_VOICE_REFUSAL, why.message);
    } else {
        response->selection = (RhSelection){{[PICKED] = card + 1}};
        focus_a_tile(state, card, response);
    }
}

static void walk(const RhSgState *state, int x, int y, RhResponse *response)
{
    const RhSgObject *you = rh_sg_walker(state);

    rh_sg_walk_to(state, x, y, &response->actions);
    if (response->actions.len > 0)
        return;
    if (!you)
        rh_response_say(response, RH_VOICE_REFUSAL, _("Nothing is YOU"));
    else if (you->x != x || you->y != y)
        rh_response_say(response, RH_VOICE_REFUSAL,
                        _("There is no clear way there. To push something, stand beside it and "
                          "step into it."));
}

static void drop(const RhSituation *situation, const RhSprite *sprite, RhResponse *response)
{
    if (!situation->selection.values[DRAGGING])
        return;
    if (is_tile(sprite))
        cast(situation, rh_sg_picked_card(situation), sprite, response);
    rh_sg_cancel(situation, response);
}

void rh_sg_press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                 RhResponse *response)
{
    const int picked = rh_sg_picked_card(situation);

    if (touch == RH_TOUCH_SECONDARY)
        return;
    if (touch == RH_TOUCH_DROP) {
        drop(situation, sprite, response);
    } else if (sprite && sprite->kind == RH_SG_TARGET_CARD) {
        if (touch != RH_TOUCH_DOUBLE)
            rh_sg_pick(situation, sprite->value, response);
    } else if (!is_tile(sprite)) {
        rh_sg_cancel(situation, response);
    } else if (picked != RH_SG_NONE) {
        cast(situation, picked, sprite, response);
    } else {
        walk(view_of(situation), column_of(sprite), row_of(sprite), response);
        rh_sg_tell_if_blocked(situation, response);
    }
}

void rh_sg_hover(const RhSituation *situation, const RhSprite *sprite, RhActions *preview)
{
    const RhSgState *state = view_of(situation);
    const int picked = rh_sg_picked_card(situation);

    if (!is_tile(sprite))
        return;
    if (picked != RH_SG_NONE) {
        if (is_aimed(state, picked) &&
            rh_sg_can_aim(state, picked, column_of(sprite), row_of(sprite), NULL))
            rh_actions_add(preview, cast_on(state, picked, sprite));
    } else if (situation->hint.len == 0 &&
               state->grid.width * state->grid.height <= MOST_TILES_PREVIEWED) {
        rh_sg_walk_to(state, column_of(sprite), row_of(sprite), preview);
    }
}

static void offer_swipes(const RhSituation *situation, RhLift *lift)
{
    lift->aim = RH_AIM_SWIPE;
    lift->slip = LEAST_SWIPE;
    for (RhSgWay way = 0; way < RH_SG_WAYS; way++) {
        RhDropTarget *target = rh_lift_add_target(lift, (RhAction){(gint16)way});
        RhRefusal why;

        target->direction = (RhPoint){rh_sg_dx(way), rh_sg_dy(way)};
        if (!rh_sg_check(situation->view, target->response.actions.items, &why)) {
            target->response.actions.len = 0;
            rh_response_say(&target->response, RH_VOICE_REFUSAL, why.message);
        }
        rh_sg_tell_if_blocked(situation, &target->response);
    }
}

gboolean rh_sg_lift(const RhSituation *situation, const RhSprite *sprite, RhLift *lift)
{
    if (is_tile(sprite)) {
        offer_swipes(situation, lift);
        return TRUE;
    }
    lift->ghost = TRUE;
    lift->start.selection = (RhSelection){{[PICKED] = sprite->value + 1, [DRAGGING] = TRUE}};
    /* One that cannot be cast is refused when the press ends. */
    return sprite->kind == RH_SG_TARGET_CARD &&
           rh_sg_can_cast(view_of(situation), sprite->value, NULL);
}

void rh_sg_fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer data)
{
    RhSgOverlay *overlay = data;

    overlay->picked = rh_sg_picked_card(situation);
    overlay->dragging = situation->selection.values[DRAGGING];
    overlay->pointed = RH_SG_NONE;
    overlay->route_is_hint = situation->hint.len > 0;
    overlay->route = situation->hint;
    if (preview->len > 0 && preview->items->verb == RH_SG_CAST_CARD)
        overlay->pointed = rh_sg_tile_value(preview->items->arg[1], preview->items->arg[2]);
    else if (!overlay->route_is_hint)
        overlay->route = *preview;
}
