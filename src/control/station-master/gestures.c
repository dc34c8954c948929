/* What pointing at each thing on the board means. */
#include "control/station-master/controls.h"

#include "control/station-master/ways.h"
#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/wording/sprites.h"

static gboolean attempt(const RhSmControls *self, RhAction action, RhResponse *response)
{
    return rh_sm_controls_attempt(self, &action, 1, response);
}

static const RhSmOffice *office_of(const RhSmControls *self)
{
    return &self->view.offices[self->view.seat];
}

static int picked_card(const RhSmControls *self)
{
    return (guint8)office_of(self)->hand.cards[self->overlay.slot];
}

static gboolean may_choose(const RhSmControls *self, RhSmChoice choice)
{
    return self->view.phase == RH_SM_PHASE_SWITCH + choice ||
           rh_sm_offers(&self->overlay, RH_SM_ACTION(RH_SM_DO_SWITCH + choice));
}

/* The square that a sprite stands on, or RH_SM_NONE. */
static int square_under(const RhSmControls *self, const RhSprite *sprite)
{
    const RhSmTrain *train = NULL;

    switch (sprite ? sprite->kind : RH_SM_TARGET_NONE) {
    case RH_SM_TARGET_SQUARE:
    case RH_SM_TARGET_FORK:
        return sprite->value;
    case RH_SM_TARGET_BOX:
        return rh_sm_unpack(sprite->value).arg[0];
    case RH_SM_TARGET_TRAIN:
        train = rh_sm_train(&self->view, sprite->value);
        return train ? train->square : RH_SM_NONE;
    default:
        return RH_SM_NONE;
    }
}

/* ---- Trains ---- */

static void run_way(const RhSmControls *self, const RhSmWay *way, RhResponse *response)
{
    rh_sm_controls_attempt(self, way->moves, way->move_count, response);
}

/* The rules only know why one Move fails, which misleads if more Moves would do. */
static void explain_out_of_reach(const RhSmControls *self, int square, RhResponse *response)
{
    RhSmWays reach[RH_SM_SQUARES];
    RhSmState draft;

    if (attempt(self, RH_SM_ACTION(RH_SM_DO_MOVE, self->overlay.train, square), response) ||
        !rh_sm_controls_draft(self, RH_SM_CHOICE_SWITCH, &draft, NULL) || draft.turn.moves == 0)
        return;
    rh_sm_find_ways(&draft, self->overlay.train, RH_SM_MAX_WAY_MOVES, reach);
    if (reach[square].count > 0)
        RH_FORMAT(
            response->message,
            ngettext("Getting to %1$s takes %2$d Moves, and only %3$d is left.",
                     "Getting to %1$s takes %2$d Moves, and only %3$d are left.", draft.turn.moves),
            rh_sm_square_word(square).text, reach[square].ways[0].move_count, draft.turn.moves);
}

static void send_train(const RhSmControls *self, int square, RhResponse *response)
{
    if (self->reach[square].count > 0)
        run_way(self, &self->reach[square].ways[0], response);
    else
        explain_out_of_reach(self, square, response);
}

static void serve_passengers(const RhSmControls *self, RhResponse *response)
{
    const gboolean board = rh_sm_offers(&self->overlay, RH_SM_ACTION(RH_SM_DO_BOARD)) &&
                           !rh_sm_offers(&self->overlay, RH_SM_ACTION(RH_SM_DO_DETRAIN));

    attempt(self, RH_SM_ACTION(board ? RH_SM_DO_BOARD : RH_SM_DO_DETRAIN), response);
}

static void pick_train(RhSmControls *self, int train)
{
    rh_sm_controls_consider(self, RH_SM_CHOICE_SWITCH);
    if (self->overlay.train != train)
        rh_sm_controls_pick_train(self, train);
}

static void press_train(RhSmControls *self, int train, RhResponse *response)
{
    if (!may_choose(self, RH_SM_CHOICE_SWITCH))
        attempt(self, RH_SM_ACTION(RH_SM_DO_HOLD, train), response);
    else if (self->overlay.train != train)
        pick_train(self, train);
}

/* ---- Cards ---- */

static void open_menu(RhSmControls *self, int square, RhResponse *response)
{
    self->overlay.menu = square;
    RH_FORMAT(response->focus, RH_SM_ID_ITEM, square, 0);
}

/* How many ways the picked card can be played on a square. `play` gets one, or one to be refused.
 */
static int count_plays(const RhSmControls *self, int square, RhAction *play)
{
    const int card = picked_card(self);
    const RhSmCard *entry = &self->view.rules->cards[card];
    int count = 0;

    *play = RH_SM_ACTION(RH_SM_DO_PLAY, card, square,
                         rh_sm_card_takes_shape(entry) ? entry->shapes[0] : 0);
    for (guint i = 0; i < self->overlay.offers.len; i++) {
        const RhAction *offer = &self->overlay.offers.items[i];

        if (offer->verb == RH_SM_DO_PLAY && offer->arg[0] == card && offer->arg[1] == square &&
            count++ == 0)
            *play = *offer;
    }
    return count;
}

static void site_card(RhSmControls *self, int square, RhResponse *response)
{
    const int card = picked_card(self);
    RhAction play;

    if (!rh_sm_card_takes_square(&self->view.rules->cards[card])) {
        if (self->overlay.dragging || square == RH_SM_OFFICE_SQUARE)
            attempt(self, RH_SM_ACTION(RH_SM_DO_PLAY, card), response);
        else
            rh_sm_controls_cancel(self);
    } else if (count_plays(self, square, &play) > 1) {
        open_menu(self, square, response);
    } else {
        attempt(self, play, response);
    }
}

static gboolean pick_card(RhSmControls *self, int slot)
{
    if (!may_choose(self, RH_SM_CHOICE_DRAW) ||
        !rh_sm_is_card(self->view.rules, office_of(self)->hand.cards[slot]))
        return FALSE;
    rh_sm_controls_consider(self, RH_SM_CHOICE_DRAW);
    rh_sm_controls_pick_card(self, slot);
    return TRUE;
}

static void press_card(RhSmControls *self, int slot, RhResponse *response)
{
    RhSmSquares sites = 0;

    if (self->overlay.slot == slot) {
        if (rh_sm_card_takes_square(&self->view.rules->cards[picked_card(self)]))
            rh_sm_controls_cancel(self);
        else
            attempt(self, RH_SM_ACTION(RH_SM_DO_PLAY, picked_card(self)), response);
    } else if (!pick_card(self, slot)) {
        attempt(self, RH_SM_ACTION(RH_SM_DO_TAKE, RH_SM_FROM_DECK), response);
        response->actions.len = 0;
    } else if ((sites = self->overlay.sites)) {
        RH_FORMAT(response->focus, "%s",
                  rh_sm_sprite_square(self->view.seat, rh_sm_pop(&sites)).text);
    }
}

/* ---- Squares and boxes ---- */

static void press_box(const RhSmControls *self, RhAction action, RhResponse *response)
{
    if (self->view.phase != RH_SM_PHASE_WORK)
        attempt(self, action, response);
    else if (action.arg[0] == RH_SM_OFFICE_SQUARE)
        attempt(self,
                RH_SM_ACTION(action.verb == RH_SM_DO_STOCK ? RH_SM_DO_BOARD : RH_SM_DO_DETRAIN),
                response);
    else
        attempt(self, RH_SM_ACTION(RH_SM_DO_WORK, action.arg[0]), response);
}

/* With nothing picked. A whole square stands for its box only once the Freight Agent is in mind. */
static void press_square(RhSmControls *self, int square, RhResponse *response)
{
    const RhSmSquare *site = &office_of(self)->squares[square];
    const RhAction stock = RH_SM_ACTION(RH_SM_DO_STOCK, square);

    if (self->view.phase == RH_SM_PHASE_WORK && square == RH_SM_OFFICE_SQUARE)
        serve_passengers(self, response);
    else if (self->view.phase == RH_SM_PHASE_WORK && site->kind >= RH_SM_SHIPPER)
        attempt(self, RH_SM_ACTION(RH_SM_DO_WORK, square), response);
    else if (self->overlay.phase == RH_SM_PHASE_AGENT && site->kind >= RH_SM_OFFICE_CARD)
        attempt(self,
                site->kind == RH_SM_SHIPPER || rh_sm_offers(&self->overlay, stock)
                    ? stock
                    : RH_SM_ACTION(RH_SM_DO_CLEAR, square),
                response);
    else if (site->train != RH_SM_NO_TRAIN)
        press_train(self, site->train, response);
}

static void press_in_office(RhSmControls *self, const RhSprite *sprite, int square,
                            RhResponse *response)
{
    const RhSmOverlay *overlay = &self->overlay;
    const RhSmSquare *site = &office_of(self)->squares[square];
    const gboolean picking_train =
        site->train != RH_SM_NO_TRAIN && sprite->kind != RH_SM_TARGET_BOX;

    if (overlay->slot != RH_SM_NONE &&
        (rh_sm_has(overlay->sites, square) || sprite->kind != RH_SM_TARGET_TRAIN))
        site_card(self, square, response);
    else if (overlay->train != RH_SM_NO_TRAIN && site->kind == RH_SM_EMPTY &&
             self->view.phase == RH_SM_PHASE_CHOOSE)
        rh_sm_controls_cancel(self);
    else if (overlay->train != RH_SM_NO_TRAIN && !picking_train)
        send_train(self, square, response);
    else if (sprite->kind == RH_SM_TARGET_BOX)
        press_box(self, rh_sm_unpack(sprite->value), response);
    else if (sprite->kind == RH_SM_TARGET_TRAIN && self->view.phase != RH_SM_PHASE_WORK)
        press_train(self, sprite->value, response);
    else
        press_square(self, square, response);
}

/* The timetable takes a picked Train or Extra, and the discards any picked card. */
static void press_pile(const RhSmControls *self, RhSmTarget pile, RhResponse *response)
{
    if (self->overlay.slot == RH_SM_NONE)
        return;
    if (pile == RH_SM_TARGET_DISCARDS)
        attempt(self, RH_SM_ACTION(RH_SM_DO_DISCARD, picked_card(self)), response);
    else if (self->view.rules->cards[picked_card(self)].kind >= RH_SM_CARD_TRAIN)
        attempt(self, RH_SM_ACTION(RH_SM_DO_PLAY, picked_card(self)), response);
}

void rh_sm_controls_press(RhSmControls *self, const RhSprite *sprite, RhResponse *response)
{
    const RhSmTarget target = sprite ? sprite->kind : RH_SM_TARGET_NONE;
    const int square = square_under(self, sprite), menu = self->overlay.menu;

    self->overlay.menu = RH_SM_NONE;
    if (target == RH_SM_TARGET_ACTION)
        attempt(self, rh_sm_unpack(sprite->value), response);
    else if (target == RH_SM_TARGET_WAY && menu != RH_SM_NONE)
        run_way(self, &self->reach[menu].ways[sprite->value], response);
    else if (target == RH_SM_TARGET_HAND)
        press_card(self, sprite->value, response);
    else if (menu != RH_SM_NONE &&
             (square == menu || !(sprite && sprite->flags & RH_SPRITE_OFFERED)))
        return; /* It has only closed the menu. */
    else if (target == RH_SM_TARGET_FORK)
        open_menu(self, square, response);
    else if (target == RH_SM_TARGET_TIMETABLE || target == RH_SM_TARGET_DISCARDS)
        press_pile(self, target, response);
    else if (square != RH_SM_NONE)
        press_in_office(self, sprite, square, response);
}

void rh_sm_controls_hover(const RhSmControls *self, const RhSprite *sprite, RhActions *preview)
{
    const RhSmOverlay *overlay = &self->overlay;
    const RhSmTarget target = sprite ? sprite->kind : RH_SM_TARGET_NONE;
    const int square = overlay->menu == RH_SM_NONE ? square_under(self, sprite) : RH_SM_NONE;
    const RhAction action = rh_sm_unpack(target == RH_SM_TARGET_ACTION ? sprite->value : 0);
    g_auto(RhResponse) response = {0};
    RhAction play;

    if (overlay->dragging && square == RH_SM_NONE)
        return;
    if (action.verb == RH_SM_DO_DROP || action.verb == RH_SM_DO_PLAY)
        attempt(self, action, &response);
    else if (target == RH_SM_TARGET_WAY && overlay->menu != RH_SM_NONE)
        run_way(self, &self->reach[overlay->menu].ways[sprite->value], &response);
    else if (square != RH_SM_NONE && overlay->reach && overlay->reach[square].count > 0)
        run_way(self, &overlay->reach[square].ways[0], &response);
    else if (square != RH_SM_NONE && rh_sm_has(overlay->sites, square) &&
             count_plays(self, square, &play) == 1)
        attempt(self, play, &response);
    rh_actions_extend(preview, &response.actions);
}

gboolean rh_sm_controls_lift(RhSmControls *self, const RhSprite *sprite)
{
    if (sprite->kind == RH_SM_TARGET_TRAIN && may_choose(self, RH_SM_CHOICE_SWITCH))
        pick_train(self, sprite->value);
    else if (sprite->kind != RH_SM_TARGET_HAND || !pick_card(self, sprite->value))
        return FALSE;
    self->overlay.dragging = TRUE;
    return TRUE;
}

void rh_sm_controls_drop(RhSmControls *self, const RhSprite *under, RhResponse *response)
{
    const RhSmOverlay *overlay = &self->overlay;
    const RhSmTarget target = under ? under->kind : RH_SM_TARGET_NONE;
    const int square = square_under(self, under);

    if (!overlay->dragging)
        return;
    if (target == RH_SM_TARGET_TIMETABLE || target == RH_SM_TARGET_DISCARDS)
        press_pile(self, target, response);
    else if (square != RH_SM_NONE && overlay->slot != RH_SM_NONE)
        site_card(self, square, response);
    else if (square != RH_SM_NONE && office_of(self)->squares[square].train != overlay->train)
        send_train(self, square, response);
    self->overlay.dragging = FALSE;
}
