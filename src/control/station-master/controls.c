#include "control/station-master/controls.h"

#include "control/station-master/ways.h"
#include "games/station-master/levels/level.h"

static void let_go(RhSmOverlay *overlay)
{
    overlay->train = RH_SM_NO_TRAIN;
    overlay->reach = NULL;
    overlay->slot = overlay->menu = RH_SM_NONE;
    overlay->sites = 0;
    overlay->dragging = FALSE;
}

RhSmControls *rh_sm_controls_copy(const RhSmControls *self)
{
    RhSmControls *copy = g_memdup2(self, sizeof *self);

    copy->overlay.offers = (RhActions){0};
    rh_actions_extend(&copy->overlay.offers, &self->overlay.offers);
    if (copy->overlay.reach)
        copy->overlay.reach = copy->reach;
    return copy;
}

void rh_sm_controls_free(RhSmControls *self)
{
    rh_actions_clear(&self->overlay.offers);
    g_free(self);
}

gboolean rh_sm_controls_draft(const RhSmControls *self, RhSmChoice choice, RhSmState *draft,
                              RhRefusal *why)
{
    const RhAction choose = RH_SM_ACTION(RH_SM_DO_SWITCH + choice);

    rh_sm_copy(draft, &self->view);
    if (draft->phase != RH_SM_PHASE_CHOOSE)
        return TRUE;
    if (!rh_sm_check(draft, &choose, why))
        return FALSE;
    rh_sm_apply(draft, &choose, NULL);
    return TRUE;
}

static void list_offers(RhSmControls *self)
{
    RhSmOverlay *overlay = &self->overlay;
    RhSmState draft;

    overlay->offers.len = 0;
    rh_sm_legal(&self->view, &overlay->offers);
    for (int choice = 0; choice < RH_SM_CHOICES && self->view.phase == RH_SM_PHASE_CHOOSE;
         choice++) {
        const gboolean in_mind = overlay->phase == RH_SM_PHASE_CHOOSE ||
                                 (int)overlay->phase == RH_SM_PHASE_SWITCH + choice;

        if (in_mind && rh_sm_controls_draft(self, choice, &draft, NULL))
            rh_sm_legal(&draft, &overlay->offers);
    }
}

RhSmControls *rh_sm_controls_new(const RhSmState *view, RhSmPhase phase)
{
    RhSmControls *self = g_new0(RhSmControls, 1);

    rh_sm_copy(&self->view, view);
    let_go(&self->overlay);
    self->overlay.phase = phase;
    list_offers(self);
    return self;
}

void rh_sm_controls_pick_train(RhSmControls *self, int train)
{
    RhSmState draft;

    let_go(&self->overlay);
    if (!rh_sm_controls_draft(self, RH_SM_CHOICE_SWITCH, &draft, NULL))
        return;
    rh_sm_find_ways(&draft, train, draft.turn.moves, self->reach);
    /* A lesson never needs a choice of routes. */
    for (int square = 0; square < RH_SM_SQUARES && rh_sm_is_lesson(&draft); square++)
        self->reach[square].count = MIN(self->reach[square].count, 1);
    self->overlay.train = train;
    self->overlay.reach = self->reach;
}

void rh_sm_controls_pick_card(RhSmControls *self, int slot)
{
    RhSmOverlay *overlay = &self->overlay;
    const int card = (guint8)self->view.offices[self->view.seat].hand.cards[slot];

    let_go(overlay);
    overlay->slot = slot;
    for (guint i = 0; i < overlay->offers.len; i++) {
        const RhAction *action = &overlay->offers.items[i];

        if (action->verb == RH_SM_DO_PLAY && action->arg[0] == card &&
            rh_sm_card_takes_square(&self->view.rules->cards[card]))
            overlay->sites |= RH_SM_BIT(action->arg[1]);
    }
}

void rh_sm_controls_pick_obvious_train(RhSmControls *self, int picked)
{
    const RhSmState *view = &self->view;
    const RhSmTrain *train = rh_sm_train(view, picked);

    if (self->overlay.phase != RH_SM_PHASE_SWITCH || view->seat == RH_NO_SEAT)
        return;

    RhSmSquares with_train = view->offices[view->seat].with_train;

    if (train && rh_sm_train_seat(train) == view->seat)
        rh_sm_controls_pick_train(self, picked);
    else if (__builtin_popcountll(with_train) == 1)
        rh_sm_controls_pick_train(self,
                                  view->offices[view->seat].squares[rh_sm_pop(&with_train)].train);
}

void rh_sm_controls_consider(RhSmControls *self, int choice)
{
    let_go(&self->overlay);
    if (self->view.phase != RH_SM_PHASE_CHOOSE)
        return;
    self->overlay.phase = choice == RH_SM_NONE ? RH_SM_PHASE_CHOOSE : RH_SM_PHASE_SWITCH + choice;
    list_offers(self);
    rh_sm_controls_pick_obvious_train(self, RH_SM_NO_TRAIN);
}

gboolean rh_sm_controls_cancel(RhSmControls *self)
{
    RhSmOverlay *overlay = &self->overlay;
    const gboolean holding = overlay->train != RH_SM_NO_TRAIN || overlay->slot != RH_SM_NONE ||
                             overlay->phase != self->view.phase;

    if (overlay->menu != RH_SM_NONE) {
        overlay->menu = RH_SM_NONE;
        return TRUE;
    }
    rh_sm_controls_consider(self, RH_SM_NONE);
    return holding;
}

/* The Local Ops that an action belongs to. Ending a turn with none in mind is an idle Switch. */
static RhSmChoice choice_for(const RhSmControls *self, RhSmVerb verb)
{
    if (verb == RH_SM_DO_END && self->view.rules->scenario)
        return rh_sm_level(&self->view)->plan->choice;
    if (verb == RH_SM_DO_END && self->overlay.phase != RH_SM_PHASE_CHOOSE)
        return self->overlay.phase - RH_SM_PHASE_SWITCH;
    if (verb >= RH_SM_DO_STOCK)
        return RH_SM_CHOICE_AGENT;
    return verb >= RH_SM_DO_TAKE ? RH_SM_CHOICE_DRAW : RH_SM_CHOICE_SWITCH;
}

gboolean rh_sm_controls_attempt(const RhSmControls *self, const RhAction *actions, int count,
                                RhResponse *response)
{
    const gboolean choosing = self->view.phase == RH_SM_PHASE_CHOOSE;
    const RhSmChoice choice = choosing ? choice_for(self, actions[0].verb) : RH_SM_CHOICE_SWITCH;
    RhSmState draft;
    RhRefusal why;

    if (!rh_sm_controls_draft(self, choice, &draft, &why) ||
        !rh_sm_check(&draft, &actions[0], &why)) {
        rh_response_say(response, RH_VOICE_REFUSAL, why.message);
        return FALSE;
    }
    if (choosing)
        rh_actions_add(&response->actions, RH_SM_ACTION(RH_SM_DO_SWITCH + choice));
    for (int i = 0; i < count; i++)
        rh_actions_add(&response->actions, actions[i]);
    return TRUE;
}
