/* Narration: the clock, the choice of Local Ops, and which file tells the rest. */
#include "games/station-master/wording/narrate.h"

#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/results.h"
#include "games/station-master/wording/telling.h"

static void tell_prepared(const RhSmTelling *telling)
{
    RH_SM_TITLE(telling->remark, _("The position is laid out"));
    rh_sm_add_detail(telling->remark, "%s", _(telling->rules->scenario->goal));
}

static void tell_fedora(const RhSmTelling *telling)
{
    RH_SM_DEED(telling, _("You take the Fedora"), _("%s takes the Fedora"));
    rh_sm_add_detail(telling->remark, _("The Superintendent goes first, and rules on clearances."));
    rh_remark_point_at(telling->remark, RH_SM_SPRITE_FEDORA);
}

static int cars_to_return(const RhSmState *view)
{
    int cars = 0;

    for (int type = 0; type < RH_SM_CAR_TYPES; type++)
        cars += view->classification[type];
    return cars;
}

static void tell_clock(const RhSmTelling *telling)
{
    const RhSmRules *rules = telling->rules;
    RhRemark *remark = telling->remark;
    const int time = telling->event->time;
    const int stage = rh_sm_stage_of(rules, time);
    const int returned = cars_to_return(telling->before) - cars_to_return(telling->after);
    const int booked = telling->after->timetable[stage - 1];

    if (telling->event->type == RH_SM_EV_DAY_BEGAN)
        RH_SM_TITLE(remark, _("Day %d begins"), rh_sm_day_of(rules, time));
    else
        RH_SM_TITLE(remark, _("Stage %d begins"), stage);
    if (returned > 0)
        rh_sm_add_detail(remark,
                         ngettext("%d car that has run comes back to the Division Yard.",
                                  "%d cars that have run come back to the Division Yard.",
                                  returned),
                         returned);
    if (booked)
        rh_sm_add_detail(remark,
                         rh_sm_call_due(telling->after)
                             ? _("The timetable has %s for this Stage.")
                             : _("%s has not finished its last run, so it misses this call."),
                         rh_sm_train_name(booked).text);
    if (time == rh_sm_last_time(rules))
        rh_sm_add_detail(remark, _("This is the last Stage of the game."));
    rh_sm_point_at(remark, rh_sm_sprite_stage(stage));
}

static void tell_ending(const RhSmTelling *telling)
{
    RhRemark result = {0};

    rh_sm_result(telling->after, telling->audience, &result);
    telling->remark->tone = result.tone;
    RH_SM_TITLE(telling->remark, _("The game is over: %s"), result.title);
    rh_sm_add_detail(telling->remark, "%s", result.detail);
}

static gboolean can_do_more_than_end(const RhSmState *view)
{
    g_auto(RhActions) legal = {0};

    rh_sm_legal(view, &legal);
    return legal.len > 1;
}

static void tell_choice(const RhSmTelling *telling)
{
    if (telling->event->reason == RH_SM_CHOICE_SWITCH && !can_do_more_than_end(telling->after))
        RH_SM_DEED(telling, _("You skip the turn"), _("%s skips the turn"));
    else if (telling->event->reason == RH_SM_CHOICE_SWITCH)
        RH_SM_DEED(telling, _("You choose to Switch"), _("%s chooses to Switch"));
    else if (telling->event->reason == RH_SM_CHOICE_DRAW)
        RH_SM_DEED(telling, _("You choose to Draw"), _("%s chooses to Draw"));
    else
        RH_SM_DEED(telling, _("You call the Freight Agent"), _("%s calls the Freight Agent"));
}

static void tell_end_of_turn(const RhSmTelling *telling)
{
    if (telling->before->phase != RH_SM_PHASE_WORK) {
        RH_SM_DEED(telling, _("You end your Local Ops"), _("%s ends Local Ops"));
        return;
    }
    RH_SM_DEED(telling, _("You send the workers home"), _("%s sends the workers home"));
    if (can_do_more_than_end(telling->before)) {
        telling->remark->tone = RH_TONE_WARNING;
        rh_sm_add_detail(telling->remark, _("There was still work that they could have done."));
    }
}

/* Each tells the types from its own up to the next one's. */
static const struct {
    RhSmEventType first;
    void (*tell)(const RhSmTelling *telling);
} tellers[] = {
    {RH_SM_EV_PREPARED, tell_prepared},
    {RH_SM_EV_SHUFFLED, rh_sm_tell_cards},
    {RH_SM_EV_APPOINTED, tell_fedora},
    {RH_SM_EV_DAY_BEGAN, tell_clock},
    {RH_SM_EV_FEDORA_PASSED, tell_fedora},
    {RH_SM_EV_GAME_ENDED, tell_ending},
    {RH_SM_EV_CHOSE, tell_choice},
    {RH_SM_EV_MOVED, rh_sm_tell_switching},
    {RH_SM_EV_TOOK, rh_sm_tell_cards},
    {RH_SM_EV_STOCKED, rh_sm_tell_work},
    {RH_SM_EV_ENDED, tell_end_of_turn},
    {RH_SM_EV_CALLED, rh_sm_tell_make_up},
    {RH_SM_EV_DEPARTED, rh_sm_tell_mainline},
    {RH_SM_EV_WORKED, rh_sm_tell_work},
};

void rh_sm_narrate(const RhSmState *view, const RhSmEvent *event, const RhAudience *audience,
                   RhRemark *remark)
{
    RhSmState after = *view;
    guint teller = G_N_ELEMENTS(tellers) - 1;

    if (!rh_sm_fold(&after, event)) {
        RH_SM_TITLE(remark, _("An event that does not fit this position"));
        return;
    }
    while (tellers[teller].first > event->type)
        teller--;
    tellers[teller].tell(&(RhSmTelling){view->rules, view, &after, event, audience, remark});
}
