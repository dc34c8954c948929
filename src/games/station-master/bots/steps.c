#include "games/station-master/bots/steps.h"

#include "engine/language.h"
#include "engine/text.h"
#include "games/station-master/bots/instead.h"
#include "games/station-master/bots/reasons.h"

/* The cars that a train has after an action and had not before. */
static RhSmText coupled_by(const RhSmState *view, const RhAction *move)
{
    const RhSmTrain *before = rh_sm_train(view, move->arg[0]);
    RhSmState state = *view;
    RhSmCar cars[RH_SM_MAX_CARS];
    int count = 0;

    rh_sm_apply(&state, move, NULL);

    const RhSmTrain *after = rh_sm_train(&state, move->arg[0]);

    for (int i = 0; i < after->car_count; i++) {
        if (!rh_sm_car_is_among(after->cars[i], before->cars, before->car_count))
            cars[count++] = after->cars[i];
    }
    return count > 0 ? rh_sm_cars_name(cars, count) : (RhSmText){0};
}

static void tell_move(const RhSmState *view, const RhSmLine *line, RhRemark *step)
{
    const RhAction *move = line->actions, *next = line->len > 1 ? move + 1 : NULL;
    const RhSmText coupled = coupled_by(view, move);

    RH_FORMAT(step->title, _("Run train %1$s to %2$s."), rh_sm_train_word(move->arg[0]).text,
              rh_sm_square_word(move->arg[1]).text);
    if (coupled.text[0])
        rh_sm_say(step, _("It couples %s on the way."), coupled.text);
    if (!coupled.text[0] && next && next->verb == RH_SM_DO_MOVE && next->arg[0] == move->arg[0])
        rh_sm_say(step, _("It stops there only to set off on another track."));
    else if (next && next->verb == RH_SM_DO_DROP && next->arg[0] == move->arg[0])
        rh_sm_say(step, _("It has cars to drop there."));
}

static void tell_drop(const RhSmState *view, const RhSmLine *line, RhRemark *step)
{
    const RhAction *drop = line->actions;
    const RhSmTrain *train = rh_sm_train(view, drop->arg[0]);
    const RhSmCar *cars = rh_sm_outermost(train, drop->arg[1], drop->arg[2]);
    RhSmAccount account;

    RH_FORMAT(step->title,
              drop->arg[1] == RH_SM_WEST ? _("Drop %1$s from the left end of train %2$s.")
                                         : _("Drop %1$s from the right end of train %2$s."),
              rh_sm_cars_name(cars, drop->arg[2]).text, rh_sm_train_word(train->id).text);
    rh_sm_account(view, line, &account);
    for (const RhSmDeed *deed = account.deeds; deed < account.deeds + account.count; deed++) {
        gboolean stays = FALSE;

        for (int i = 0; i < drop->arg[2]; i++)
            stays |= rh_sm_car_is_among(cars[i], deed->cars, deed->car_count);
        if (stays && deed->square == train->square &&
            (deed->kind == RH_SM_DEED_DELIVERY || deed->kind == RH_SM_DEED_SET_OUT))
            rh_sm_tell_deed(view, deed, step);
    }
    if (!step->detail[0])
        rh_sm_say(step, _("The train comes back later, to couple up in another order."));
    else if (rh_sm_has(RH_SM_MAIN_TRACK, train->square) &&
             !rh_sm_account_find(&account, RH_SM_DEED_WRECK))
        rh_sm_say(step, _("This is the main track, but no train comes over it in this Stage."));
}

static RhSmText name_step(const RhSmState *view, const RhAction *action)
{
    const int first = action->arg[0];
    RhSmDeed deed = {RH_SM_DEED_WORK, .square = first};

    switch (action->verb) {
    case RH_SM_DO_PLAY:
        return rh_sm_instruct_play(view, first, action->arg[1]);
    case RH_SM_DO_DISCARD:
        return rh_sm_text(_("Discard “%s”."), rh_sm_card_name(view->rules, first).text);
    case RH_SM_DO_PLACE:
        return rh_sm_text(_("Put in %s."),
                          rh_sm_cars_name(&(RhSmCar){rh_sm_car(first, action->arg[1], 0)}, 1).text);
    case RH_SM_DO_TAKE:
        if (first == RH_SM_FROM_DECK)
            return rh_sm_text("%s", _("Take a card from the deck."));
        deed = (RhSmDeed){RH_SM_DEED_TAKE, .card = view->cards.face_up[first - 1]};
        break;
    case RH_SM_DO_HOLD:
        deed = (RhSmDeed){RH_SM_DEED_HOLD, first};
        break;
    case RH_SM_DO_STOCK:
    case RH_SM_DO_CLEAR:
        deed.kind = action->verb == RH_SM_DO_STOCK ? RH_SM_DEED_STOCK : RH_SM_DEED_CLEAR;
        break;
    case RH_SM_DO_DETRAIN:
        return rh_sm_text("%s", _("Have a Porter see a passenger off the train."));
    case RH_SM_DO_BOARD:
        return rh_sm_text("%s", _("Have a Porter see a passenger onto the train."));
    case RH_SM_DO_WORK:
        break;
    default:
        return (RhSmText){0};
    }
    return rh_sm_instruct(view, &deed);
}

/* A face-up card may be taken for this turn, which the step alone does not show. */
static gboolean is_played_later(const RhSmState *view, const RhSmLine *line)
{
    const RhAction *take = line->actions;

    for (int i = 1; take->verb == RH_SM_DO_TAKE && take->arg[0] != RH_SM_FROM_DECK && i < line->len;
         i++) {
        if (take[i].verb == RH_SM_DO_PLAY &&
            take[i].arg[0] == view->cards.face_up[take->arg[0] - 1])
            return TRUE;
    }
    return FALSE;
}

static void tell_other(const RhSmState *view, const RhSmLine *line, RhRemark *step)
{
    const RhSmText name = name_step(view, line->actions);

    if (is_played_later(view, line))
        rh_sm_say(step, _("You can play it in this turn."));
    else
        rh_sm_explain_plan(view, &(RhSmLine){1, {line->actions[0]}}, step);
    if (name.text[0])
        RH_FORMAT(step->title, "%s", name.text);
}

guint rh_sm_tell_step(const RhState *any_view, const RhActions *actions, RhRemark *step)
{
    RhSmState view = *rh_sm_state(any_view);
    /* The choice of Local Ops goes with the first thing that is done. */
    const guint opening = view.phase == RH_SM_PHASE_CHOOSE && actions->len > 1;
    const RhSmLine line = rh_sm_line_of(
        &(RhActions){.items = actions->items + opening, .len = actions->len - opening});

    if (opening)
        rh_sm_apply(&view, actions->items, NULL);
    if (line.actions[0].verb == RH_SM_DO_MOVE)
        tell_move(&view, &line, step);
    else if (line.actions[0].verb == RH_SM_DO_DROP)
        tell_drop(&view, &line, step);
    else
        tell_other(&view, &line, step);
    return opening + 1;
}
