#include "control/station-master/controller.h"

#include "control/station-master/manual.h"
#include "control/station-master/panel.h"
#include "control/station-master/prompt.h"
#include "draw/station-master/layout.h"
#include "engine/language.h"
#include "games/station-master/levels/level.h"
#include "games/station-master/wording/sprites.h"

/* The values of a selection. TURN tells one seat's decision in a Stage from the next, from 1. */
enum { PHASE, TRAIN, SLOT, MENU, DRAGGING, TIME, TURN };

static const RhSmState *view_of(const RhSituation *situation)
{
    return rh_sm_state(situation->view);
}

/* ---- From a selection to the controls that hold it, and back ---- */

static RhSelection selection_of(const RhSmControls *controls)
{
    const RhSmOverlay *overlay = &controls->overlay;
    const RhSmState *view = &controls->view;

    return (RhSelection){{
        [PHASE] = overlay->phase,
        [TRAIN] = overlay->train,
        [SLOT] = overlay->slot,
        [MENU] = overlay->menu,
        [DRAGGING] = overlay->dragging,
        [TIME] = view->time,
        [TURN] =
            1 + (view->time * RH_SM_MAX_SEATS + view->seat) * 2 + (view->phase == RH_SM_PHASE_WORK),
    }};
}

static gpointer prepare(const RhState *view, const RhSelection *selection)
{
    const int *values = selection->values;
    RhSmControls *controls = rh_sm_controls_new(rh_sm_state(view), values[PHASE]);

    if (values[TRAIN] != RH_SM_NO_TRAIN)
        rh_sm_controls_pick_train(controls, values[TRAIN]);
    else if (values[SLOT] != RH_SM_NONE)
        rh_sm_controls_pick_card(controls, values[SLOT]);
    controls->overlay.menu = values[MENU];
    controls->overlay.dragging = values[DRAGGING];
    return controls;
}

static void free_memo(gpointer controls)
{
    rh_sm_controls_free(controls);
}

/* A lesson allows one choice of Local Ops, so that is in mind from the start. */
static RhSmPhase phase_in_mind(const RhSmState *view)
{
    if (view->rules->scenario && view->phase == RH_SM_PHASE_CHOOSE)
        return RH_SM_PHASE_SWITCH + rh_sm_level(view)->plan->choice;
    return view->phase;
}

/* The picked train stays so within one turn of switching. */
static void arrive(const RhSituation *situation, RhResponse *response)
{
    const RhSmState *view = view_of(situation);
    const int *last = situation->selection.values;

    if (!situation->can_act)
        return;

    g_autoptr(RhSmControls) controls = rh_sm_controls_new(view, phase_in_mind(view));

    rh_sm_controls_pick_obvious_train(
        controls, last[TURN] && last[TIME] == view->time ? last[TRAIN] : RH_SM_NO_TRAIN);
    response->selection = selection_of(controls);
    if (response->selection.values[TURN] != last[TURN])
        response->look_at = -1;
}

/* ---- Gestures ---- */

static gboolean is_at_home(const RhSituation *situation)
{
    const RhSmControls *controls = situation->memo;
    RhFrame frame = *situation->frame;

    frame.overlay = &controls->overlay;
    return rh_sm_layout(&controls->view, &frame).seat == controls->view.seat;
}

/* Whether a sprite is part of another seat's Office Area, which is only there to be looked at. */
static gboolean is_foreign(const RhSituation *situation, const RhSprite *sprite)
{
    if (!sprite || is_at_home(situation))
        return FALSE;
    if (sprite->kind == RH_SM_TARGET_ACTION)
        return rh_sm_unpack(sprite->value).verb <= RH_SM_DO_HOLD;
    return sprite->kind >= RH_SM_TARGET_SQUARE && sprite->kind <= RH_SM_TARGET_BOX;
}

/* Among several people, the hand on show may be that of whoever had the computer last. */
static gboolean is_other_hand(const RhSituation *situation, const RhSprite *sprite)
{
    return sprite && sprite->kind == RH_SM_TARGET_HAND &&
           view_of(situation)->viewer != view_of(situation)->seat;
}

static void hover(const RhSituation *situation, const RhSprite *sprite, RhActions *preview)
{
    if (!is_foreign(situation, sprite))
        rh_sm_controls_hover(situation->memo, sprite, preview);
}

static void press(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                  RhResponse *response)
{
    if (touch != RH_TOUCH_DROP) {
        if (touch == RH_TOUCH_SECONDARY || is_other_hand(situation, sprite) ||
            (sprite && sprite->focus >= 0))
            return;
        if (is_foreign(situation, sprite)) {
            rh_response_say(response, RH_VOICE_REMARK,
                            _("That was another seat’s Office Area. This one is yours."));
            response->look_at = view_of(situation)->seat;
            return;
        }
    }

    g_autoptr(RhSmControls) controls = rh_sm_controls_copy(situation->memo);

    if (touch == RH_TOUCH_DROP)
        rh_sm_controls_drop(controls, sprite, response);
    else
        rh_sm_controls_press(controls, sprite, response);
    if (controls->overlay.slot != RH_SM_NONE)
        response->look_at = -1;
    response->selection = selection_of(controls);
}

static gboolean lift_piece(const RhSituation *situation, const RhSprite *sprite, RhLift *lift)
{
    if (is_foreign(situation, sprite) || is_other_hand(situation, sprite))
        return FALSE;

    g_autoptr(RhSmControls) controls = rh_sm_controls_copy(situation->memo);

    if (!rh_sm_controls_lift(controls, sprite))
        return FALSE;
    lift->ghost = TRUE;
    lift->start.selection = selection_of(controls);
    lift->start.look_at = -1;
    return TRUE;
}

static gboolean cancel(const RhSituation *situation, RhResponse *response)
{
    g_autoptr(RhSmControls) controls = rh_sm_controls_copy(situation->memo);
    const gboolean held = rh_sm_controls_cancel(controls);

    response->selection = selection_of(controls);
    return held;
}

/* ---- Commands ---- */

static int choice_in_mind(const RhSituation *situation)
{
    return situation->selection.values[PHASE] - RH_SM_PHASE_SWITCH;
}

static void choose(const RhSituation *situation, int choice, RhResponse *response)
{
    if (!situation->can_act || choice < 0 || choice >= RH_SM_CHOICES ||
        !rh_sm_prompt(situation->memo).local_ops)
        return;

    const gboolean in_mind = choice_in_mind(situation) == choice;
    g_autoptr(RhSmControls) controls = rh_sm_controls_copy(situation->memo);
    RhRefusal why;

    if (rh_sm_check(&controls->view, &RH_SM_ACTION(RH_SM_DO_SWITCH + choice), &why))
        rh_sm_controls_consider(controls, in_mind ? RH_SM_NONE : choice);
    else if (!in_mind)
        rh_response_say(response, RH_VOICE_REFUSAL, why.message);
    if (controls->overlay.train != RH_SM_NO_TRAIN)
        RH_FORMAT(response->focus, "%s", rh_sm_sprite_train(controls->overlay.train).text);
    response->look_at = -1;
    response->selection = selection_of(controls);
}

static void press_main(const RhSituation *situation, int argument, RhResponse *response)
{
    if (situation->can_act)
        rh_sm_command(situation->memo, rh_sm_prompt(situation->memo).main.command, response);
}

static void press_other(const RhSituation *situation, int argument, RhResponse *response)
{
    if (situation->can_act)
        rh_sm_command(situation->memo, rh_sm_prompt(situation->memo).other.command, response);
}

static const RhCommand commands[] = {
    {"choose", choose, .numbered = TRUE, .get_state = choice_in_mind},
    {"main", press_main},
    {"other", press_other},
    {0},
};

static const RhKeyBinding keys[] = {
    {"s", "table.choose(0)"},
    {"d", "table.choose(1)"},
    {"a", "table.choose(2)"},
    {"e", "table.main"},
    {0},
};

static const RhKeyHelp key_help[] = {
    {"s", N_("Switch")},
    {"d", N_("Draw")},
    {"a", N_("Freight Agent")},
    {"e", N_("End the turn, or do the routine work")},
    {0},
};

static void fill_overlay(const RhSituation *situation, const RhActions *preview, gpointer data)
{
    RhSmOverlay *overlay = data;

    *overlay = ((const RhSmControls *)situation->memo)->overlay;
    overlay->preview = *preview;
    overlay->hint = situation->hint;
}

static void automate(const RhSituation *situation, int errand, RhActions *actions)
{
    rh_sm_automate(view_of(situation), &situation->frame->preferences, actions);
}

static gboolean needs_privacy(const RhState *view)
{
    return rh_sm_state(view)->phase == RH_SM_PHASE_CHOOSE ||
           rh_sm_state(view)->phase == RH_SM_PHASE_DRAW;
}

const RhController rh_sm_controller = {
    .layout = RH_LAYOUT_SIDEBAR,
    .draws_hints = TRUE,
    .commands = commands,
    .keys = keys,
    .key_help = key_help,
    .write_manual = rh_sm_write_manual,
    .arrive = arrive,
    .fill_panel = rh_sm_fill_panel,
    .prepare = prepare,
    .free_memo = free_memo,
    .overlay_size = sizeof(RhSmOverlay),
    .fill_overlay = fill_overlay,
    .press = press,
    .hover = hover,
    .lift = lift_piece,
    .cancel = cancel,
    .automate = automate,
    .needs_privacy = needs_privacy,
};
