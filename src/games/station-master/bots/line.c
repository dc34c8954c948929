#include "games/station-master/bots/line.h"

#include "games/station-master/state/edit.h"

RhSmLine rh_sm_line_of(const RhActions *actions)
{
    RhSmLine line = {0};

    for (guint i = 0; i < actions->len; i++)
        rh_sm_line_add(&line, actions->items[i]);
    return line;
}

void rh_sm_act(RhSmState *state, RhAction action, RhSmLine *line)
{
    if (line)
        rh_sm_line_add(line, action);
    rh_sm_apply(state, &action, NULL);
    rh_sm_advance(state, NULL);
}

static void load_die(RhSmState *view)
{
    const int roll = (rh_sm_stage_of(view->rules, view->time) + RH_SM_DIE / 2 - 2) % RH_SM_DIE;

    for (guint64 seed = 0;; seed++) {
        RhRng probe = view->rng = rh_rng_seeded(seed);

        if ((int)rh_rng_below(&probe, RH_SM_DIE) == roll)
            return;
    }
}

void rh_sm_imagine(RhSmState *view, RhAction action, RhSmLine *line)
{
    if (action.verb == RH_SM_DO_PLAY && rh_sm_action_reveals(view->rules, &action))
        load_die(view);
    rh_sm_act(view, action, line);
}

void rh_sm_imagine_line(RhSmState *view, const RhSmLine *line)
{
    for (int i = 0; i < line->len && rh_sm_check(view, &line->actions[i], NULL); i++)
        rh_sm_imagine(view, line->actions[i], NULL);
}

void rh_sm_name_unknown_card(RhSmState *view, int card)
{
    RhSmHand *hand = &view->offices[view->seat].hand;

    if (rh_sm_is_card(view->rules, card) && rh_sm_hand_remove(hand, RH_SM_NONE))
        rh_sm_hand_add(hand, card, FALSE);
}

gboolean rh_sm_admit(RhSmState *view, RhAction *action)
{
    if (view->phase == RH_SM_PHASE_DRAW && !rh_sm_check(view, action, NULL)) {
        if (action->verb == RH_SM_DO_TAKE)
            action->arg[0] = RH_SM_FROM_DECK;
        else if (action->verb == RH_SM_DO_PLAY || action->verb == RH_SM_DO_DISCARD)
            rh_sm_name_unknown_card(view, action->arg[0]);
    }
    return rh_sm_check(view, action, NULL);
}

gboolean rh_sm_action_reveals(const RhSmRules *rules, const RhAction *action)
{
    return action->verb == RH_SM_DO_TAKE ||
           (action->verb == RH_SM_DO_PLAY && rules->cards[action->arg[0]].kind == RH_SM_CARD_TRAIN);
}

gboolean rh_sm_permitted(const RhSmState *view, RhAction action)
{
    return !view->rules->scenario || rh_sm_check(view, &action, NULL);
}

void rh_sm_options_offer(RhSmOptions *options, const RhSmLine *line, float value)
{
    int place = 0;

    while (place < options->count && options->items[place].value > value)
        place++;
    if (place >= options->room)
        return;

    RhSmOption *option = &options->items[place];

    if (place < options->count && option->value == value) {
        if (line->len < option->line.len)
            rh_sm_line_copy(&option->line, line);
        return;
    }
    options->count = MIN(options->count + 1, options->room);
    for (int i = options->count - 1; i > place; i--) {
        options->items[i].value = options->items[i - 1].value;
        rh_sm_line_copy(&options->items[i].line, &options->items[i - 1].line);
    }
    option->value = value;
    rh_sm_line_copy(&option->line, line);
}
