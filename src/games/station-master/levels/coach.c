/* What a level says: the next step, a hint, and how it went. */
#include "engine/language.h"
#include "games/station-master/levels/level.h"
#include "games/station-master/levels/solver.h"
#include "games/station-master/rules/notation.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/wording/explain.h"

/* The coach answers at once, so it searches only as much as a lesson needs. */
enum { COACH_BUDGET = 3000 };

static const RhSmStep *step_at_hand(const RhSmState *view)
{
    const RhSmStep *found = NULL;

    for (const RhSmStep *step = rh_sm_level(view)->plan->steps; step && step->when; step++) {
        g_autoptr(GArray) conditions = rh_sm_clauses_read(view->rules, step->when, NULL);

        if (conditions && rh_sm_clauses_hold(view, conditions))
            found = step;
    }
    return found;
}

/* Adds a step's action, after the choice of Local Ops if that is still to be made. */
static gboolean plan_step(const RhSmState *view, const RhSmStep *step, RhActions *plan)
{
    const RhAction choice = RH_SM_ACTION(RH_SM_DO_SWITCH + rh_sm_level(view)->plan->choice);
    const gboolean chooses = view->phase == RH_SM_PHASE_CHOOSE;
    g_auto(GStrv) words = step->play ? rh_text_words(step->play) : NULL;
    RhSmState state = *view;
    RhAction action = {0};

    if (chooses)
        rh_sm_apply(&state, &choice, NULL);
    if (!words || !rh_sm_parse_action(view->rules, (const char *const *)words, &action, NULL) ||
        !rh_sm_check(&state, &action, NULL))
        return FALSE;
    if (chooses)
        rh_actions_add(plan, choice);
    rh_actions_add(plan, action);
    return TRUE;
}

static void tell_step(const RhSmStep *step, RhRemark *remark)
{
    RH_SM_TITLE(remark, "%s", _(step->title));
    rh_sm_add_detail(remark, "%s", _(step->detail));
    RH_FORMAT(remark->pieces, "%s", step->pieces);
}

static void tell_astray(const RhSmState *view, const char *title, RhRemark *remark)
{
    remark->tone = RH_TONE_WARNING;
    RH_SM_TITLE(remark, "%s", title);
    rh_sm_add_detail(remark, "%s", _("Undo takes back as many steps as you like."));
    rh_sm_add_detail(remark, "%s", _(view->rules->scenario->goal));
}

static void tell_action(const RhSmState *view, const RhAction *action, RhRemark *remark)
{
    const RhSmTrain *train = rh_sm_train(view, action->arg[0]);
    const RhSmText name = rh_sm_train_name(action->arg[0]);

    g_assert(train);
    rh_sm_point_at(remark, rh_sm_sprite_train(train->id));
    if (action->verb == RH_SM_DO_DROP) {
        const RhSmCar *cars = rh_sm_outermost(train, action->arg[1], action->arg[2]);

        RH_SM_TITLE(remark,
                    action->arg[1] == RH_SM_WEST ? _("Drop %1$s from the west end of %2$s")
                                                 : _("Drop %1$s from the east end of %2$s"),
                    rh_sm_cars_name(cars, action->arg[2]).text, name.text);
        rh_sm_point_at_cars(remark, cars, action->arg[2]);
        return;
    }

    const RhSmText site = rh_sm_site_name(view, 0, action->arg[1]);

    if (action->mask)
        RH_SM_TITLE(remark, _("Move %1$s to %2$s by way of %3$s"), name.text, site.text,
                    rh_sm_squares_name(action->mask).text);
    else
        RH_SM_TITLE(remark, _("Move %1$s to %2$s"), name.text, site.text);
    rh_sm_point_at(remark, rh_sm_sprite_square(0, action->arg[1]));
}

/* Advises the first action of a shortest line. */
static void advise_by_search(const RhSmState *view, const RhSearch *search, RhActions *plan,
                             RhRemark *remark)
{
    RhSmProof proof = {rh_sm_level(view)->goal};
    g_auto(RhActions) line = {0};
    const RhVerdict verdict = rh_sm_solve_switching(view, &proof, search, &line);

    if (line.len == 0) {
        tell_astray(view,
                    verdict == RH_VERDICT_UNWINNABLE ? _("The Moves that are left are not enough")
                                                     : _("It is a long way from here"),
                    remark);
        return;
    }
    rh_actions_add(plan, line.items[0]);
    tell_action(view, &line.items[0], remark);
    if (proof.moves > 0)
        rh_sm_add_detail(remark,
                         ngettext("From here the job takes %d more Move.",
                                  "From here the job takes %d more Moves.", proof.moves),
                         proof.moves);
}

static gboolean is_hopeless(const RhSmState *view)
{
    const RhSearch search = {.budget = COACH_BUDGET};
    RhSmProof proof = {rh_sm_level(view)->goal};
    g_auto(RhActions) line = {0};

    return rh_sm_solve_switching(view, &proof, &search, &line) == RH_VERDICT_UNWINNABLE;
}

static void advise(const RhSmState *view, const RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhSmStep *step = step_at_hand(view);
    const gboolean searchable =
        view->rules->scenario->single_turn && view->phase == RH_SM_PHASE_SWITCH;

    if (step && !(searchable && is_hopeless(view)) && plan_step(view, step, plan)) {
        tell_step(step, reason);
    } else if (step && !step->play) {
        tell_step(step, reason);
        reason->tone = RH_TONE_WARNING;
    } else if (searchable) {
        advise_by_search(view, search, plan, reason);
    } else {
        tell_astray(view, _("This is not the way that the lesson goes"), reason);
    }
}

void rh_sm_level_hint(const RhSmState *view, RhSearch *search, RhActions *plan, RhRemark *reason)
{
    const RhSmStep *step = step_at_hand(view);

    advise(view, search, plan, reason);
    if (step && step->answer && plan->len > 0) {
        RH_SM_TITLE(reason, "%s",
                    plan->items[0].verb == RH_SM_DO_GRANT ? _("Grant Clearance")
                                                          : _("Deny Clearance"));
        RH_FORMAT(reason->detail, "%s", _(step->answer));
    }
}

static void coach_puzzle(const RhSmState *view, RhRemark *remark)
{
    const RhSmLevel *level = rh_sm_level(view);
    g_autoptr(GArray) unmet = rh_remarks_new();

    if (view->turn.moves < rh_sm_clauses_distance(view, level->goal) || view->turn.moves == 0)
        remark->tone = RH_TONE_WARNING;
    RH_SM_TITLE(remark, _("Moves made: %1$d · Par %2$d"), view->offices[0].tally.moves,
                level->entry->par);
    rh_sm_add_detail(remark, "%s", _(level->scenario.goal));
    if (remark->tone == RH_TONE_WARNING)
        rh_sm_add_detail(remark, _("The Moves are running out. Undo, or Restart."));
    rh_sm_clauses_tell_unmet(view, level->goal, unmet);
    for (guint i = 0; i < unmet->len; i++) {
        const char *pieces = g_array_index(unmet, RhRemark, i).pieces;

        if (g_str_has_prefix(pieces, "square:") && !strchr(pieces, ' '))
            rh_remark_point_at(remark, "%s", pieces);
    }
}

void rh_sm_level_coach(const RhSmState *view, RhRemark *remark)
{
    const RhSmLevel *level = rh_sm_level(view);
    g_auto(RhActions) plan = {0};

    if (view->phase == RH_SM_PHASE_OVER) {
        rh_sm_level_result(view, remark);
    } else if (rh_sm_to_act(view) == RH_NO_SEAT) {
        RH_SM_TITLE(remark, "%s", _(level->entry->title));
        rh_sm_add_detail(remark, "%s", _(level->scenario.goal));
    } else if (level->plan->steps) {
        advise(view, &(RhSearch){.budget = COACH_BUDGET}, &plan, remark);
    } else {
        coach_puzzle(view, remark);
    }
}

static void tell_solved(const RhSmState *view, int par, RhRemark *remark)
{
    const int moves = view->offices[0].tally.moves;

    RH_SM_TITLE(remark, "%s", moves <= par ? _("Solved in par") : _("Solved"));
    if (moves <= par)
        rh_sm_add_detail(remark,
                         ngettext("You took %d Move, and it cannot be done in fewer.",
                                  "You took %d Moves, and it cannot be done in fewer.", moves),
                         moves);
    else
        rh_sm_add_detail(remark,
                         ngettext("You took %1$d Move. It can be done in %2$d.",
                                  "You took %1$d Moves. It can be done in %2$d.", moves),
                         moves, par);
}

void rh_sm_level_result(const RhSmState *view, RhRemark *remark)
{
    const RhSmLevel *level = rh_sm_level(view);

    remark->tone = view->ending == RH_SM_ENDING_GOAL_MET ? RH_TONE_GOOD : RH_TONE_BAD;
    if (view->ending != RH_SM_ENDING_GOAL_MET) {
        const char *ran_out = level->scenario.single_turn ? _("Out of Moves") : _("Not this time");

        RH_SM_TITLE(remark, "%s", view->collisions > 0 ? _("A wreck") : ran_out);
        rh_sm_add_detail(remark, _("The task was: %s"), _(level->scenario.goal));
        rh_sm_add_detail(remark, _("Undo takes back as many steps as you like."));
    } else if (level->plan->moral) {
        RH_SM_TITLE(remark, _("Well done"));
        rh_sm_add_detail(remark, "%s", _(level->plan->moral));
    } else {
        tell_solved(view, level->entry->par, remark);
    }
}
