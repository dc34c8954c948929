/* The outlook and the verdicts of Study. */
#include "engine/language.h"
#include "games/station-master/bots/aims.h"
#include "games/station-master/bots/bots.h"
#include "games/station-master/bots/reasons.h"
#include "games/station-master/bots/routine.h"
#include "games/station-master/bots/steps.h"
#include "games/station-master/bots/survey.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/edit.h"
#include "games/station-master/state/knowledge.h"
#include "games/station-master/wording/sprites.h"

#include <math.h>

/* The least cost of each grade, in Revenue. */
#define INACCURACY 1.5
#define MISTAKE 3.5
#define BLUNDER 7.0

/* The error that more futures would not remove: that of the value function, and of the quick
 * search that plays them. */
#define DOUBT 0.6

enum {
    STAGES_PLAYED = 3, /* after the one in which the turn is */
    FIRST_FUTURES = 4,
    MOST_FUTURES = 24,
    USUAL_BUDGET = 20000,
    LOOSE_END = 4, /* actions */
};

/* A seat's expected final Revenue once it has played the rest of this Stage well. */
static double outlook(const RhSmState *view, int seat, int time)
{
    RhSmMind mind = rh_sm_mind(view, rh_sm_planner_planning.effort);
    RhSmState state = *view;
    RhSmOptions options;

    mind.seats = 1U << seat;
    options.room = 1;
    while (state.time == time && state.seat != RH_NO_SEAT) {
        if (state.seat == seat && state.phase != RH_SM_PHASE_DRAW) {
            rh_sm_search_turn(&mind, &state, &options);
            rh_sm_imagine_line(&state, &options.items[0].line);
        } else {
            rh_sm_routine_step(&state, NULL);
        }
    }
    return rh_sm_expectation(&mind, &state, seat);
}

static double evaluate(const RhState *any_view, int seat, RhSearch *search, RhActions *best)
{
    RhSmState view = *rh_sm_state(any_view);
    const int time = view.time;
    RhSmOptions options;

    if (view.phase == RH_SM_PHASE_OVER)
        return view.offices[seat].revenue;
    rh_sm_conceal(&view, seat);
    if (view.seat == seat && (best || view.phase == RH_SM_PHASE_DRAW)) {
        rh_sm_recommend(&view, search, &options);
        if (best)
            rh_sm_line_to_plan(&view, &options.items[0].line, FALSE, best);
        if (view.phase == RH_SM_PHASE_DRAW)
            rh_sm_imagine_line(&view, &options.items[0].line);
    }
    return outlook(&view, seat, time);
}

static gboolean starts_turn(const RhState *state)
{
    const RhSmState *view = rh_sm_state(state);

    if (view->phase == RH_SM_PHASE_MAKE_UP)
        return view->turn.passes == 0 && rh_sm_train(view, view->turn.train)->car_count == 0;
    if (view->phase == RH_SM_PHASE_WORK) {
        const RhSmOffice *office = &view->offices[view->seat];

        return view->turn.laborers == office->laborers &&
               view->turn.porters == rh_sm_office_tier(view->rules, office)->porters;
    }
    return view->phase == RH_SM_PHASE_CHOOSE || view->phase == RH_SM_PHASE_CLEARANCE;
}

/* Some of the actions that were played. */
typedef struct {
    const RhAction *actions;
    guint len;
} Stretch;

typedef struct {
    double cost;
    double noise;
    RhSmLine better;
    RhSmSequel sequel;
} Verdict;

/* The mean of the expectations at the end of this Stage and of each of the next few. Each further
 * one leans less on the value function, and more on luck. */
static double play_future(RhSmMind *mind, RhSmState *state, const RhSmState *view)
{
    double sum = 0;

    for (int stage = 0; stage <= STAGES_PLAYED; stage++) {
        rh_sm_play_on(mind, state, view->seat, view->time + stage);
        for (guint64 seats = mind->seats; seats;)
            sum += rh_sm_expectation(mind, state, rh_sm_pop(&seats));
    }
    return sum / (STAGES_PLAYED + 1);
}

/* What `better` gains over `played` in one sampled future. Adds what came of it to `sequel`. */
static double gain_in_future(RhSmMind *mind, const RhSmState *view, Stretch played,
                             const RhSmLine *better, RhRng *rng, RhSmSequel *sequel)
{
    RhSmState first = *view;

    rh_sm_sample(&first, rng);

    RhSmState second = first;

    rh_sm_play_until_reveal(&first, better);
    for (guint i = 0; i < played.len && rh_sm_check(&second, &played.actions[i], NULL); i++)
        rh_sm_act(&second, played.actions[i], NULL);

    const double as_played = play_future(mind, &second, view);
    const double gain = play_future(mind, &first, view) - as_played;

    sequel->collisions += second.collisions - first.collisions;
    return gain;
}

/* Each future is searched a little differently. An oversight of one search then shows as noise,
 * where it would otherwise come up every time and pass for a real difference. */
static RhSmEffort effort_for_future(int index)
{
    const int width = 10 + index * 7 % 23;

    return (RhSmEffort){
        .switch_width = width, .switch_ends = 2 * width, .holds = 4, .width = 1 + index % 2};
}

static gboolean begins_with(const RhActions *plan, Stretch played)
{
    for (guint i = 0; i < played.len; i++) {
        if (i == plan->len || !rh_action_equal(&plan->items[i], &played.actions[i]))
            return FALSE;
    }
    return TRUE;
}

/* How hard a turn is to follow: its length, and whatever it leaves for the next turn to clear up.
 */
static int intricacy(const RhSmState *view, const RhSmLine *line)
{
    RhSmAccount account;
    int sum = line->len;

    rh_sm_account(view, line, &account);
    for (const RhSmDeed *deed = account.deeds; deed < account.deeds + account.count; deed++) {
        if (deed->kind == RH_SM_DEED_OBSTRUCT || deed->kind == RH_SM_DEED_TRAPPED ||
            (deed->kind == RH_SM_DEED_SET_OUT && rh_sm_has(RH_SM_MAIN_TRACK, deed->square)))
            sum += LOOSE_END;
    }
    return sum;
}

/* Of the switching turns that the planner cannot tell from its best, the one that teaches most. */
static const RhSmLine *plainest(const RhSmState *view, const RhSmOptions *options)
{
    const RhSmOption *best = options->items, *chosen = best;

    if (view->phase != RH_SM_PHASE_SWITCH && best->line.actions[0].verb != RH_SM_DO_SWITCH)
        return &best->line;
    for (const RhSmOption *option = best + 1; option < best + options->count; option++) {
        if (option->value >= best->value - DOUBT &&
            (view->phase == RH_SM_PHASE_SWITCH ||
             option->line.actions[0].verb == RH_SM_DO_SWITCH) &&
            intricacy(view, &option->line) < intricacy(view, &chosen->line))
            chosen = option;
    }
    return &chosen->line;
}

/* Futures are added for as long as there may be a fault whose size is unsure. */
static Verdict compare(const RhSmState *view, Stretch played, RhSearch *search)
{
    const guint64 budget = search->budget ? search->budget : USUAL_BUDGET;
    RhSmMind mind = rh_sm_mind(view, rh_sm_quick_effort);
    g_auto(RhActions) plan = {0};
    Verdict verdict = {0};
    RhSmOptions options;
    RhSmSequel sequels = {0};
    double sum = 0, squares = 0;

    rh_sm_recommend(view, search, &options);
    rh_sm_line_to_plan(view, &options.items[0].line, FALSE, &plan);
    if (begins_with(&plan, played))
        return verdict;
    verdict.better = *plainest(view, &options);
    for (int n = 1; n <= MOST_FUTURES && !rh_search_stopped(search); n++) {
        mind.effort = effort_for_future(n);

        const double gain =
            gain_in_future(&mind, view, played, &verdict.better, &search->rng, &sequels);

        sum += gain;
        squares += gain * gain;
        if (n < FIRST_FUTURES)
            continue;

        const double error = sqrt(MAX(squares - sum * sum / n, 0) / (n - 1) / n);

        verdict.cost = MAX(sum / n, 0);
        verdict.noise = sqrt(error * error + DOUBT * DOUBT);
        verdict.sequel = (RhSmSequel){MIN(view->time + STAGES_PLAYED, rh_sm_last_time(view->rules)),
                                      sequels.collisions / n};
        if (verdict.cost + 2 * error < INACCURACY || mind.nodes >= budget ||
            (n >= 2 * FIRST_FUTURES && error < DOUBT / 3))
            break;
    }
    return verdict;
}

/* How many of the actions it takes to reveal something; all, if none does. */
static guint until_first_reveal(const RhSmRules *rules, const RhActions *played)
{
    for (guint i = 0; i < played->len; i++) {
        if (rh_sm_action_reveals(rules, &played->items[i]))
            return i + 1;
    }
    return played->len;
}

static guint until_last_take(const RhActions *played)
{
    guint count = played->len;

    while (count > 0 && played->items[count - 1].verb != RH_SM_DO_TAKE)
        count--;
    return count;
}

/* Plays the first `count` actions in a view, and fills in the cards that the rest show were taken.
 * FALSE if there is nothing left to judge. */
static gboolean follow_takes(RhSmState *view, const RhActions *played, guint count)
{
    RhSmHand *hand = &view->offices[view->seat].hand;
    RhSmHand spent;

    for (guint i = 0; i < count; i++) {
        RhAction action = played->items[i];

        /* Where a Train card fell is not known here, and the rest may depend on it. */
        if (!rh_sm_admit(view, &action) ||
            (action.verb == RH_SM_DO_PLAY && rh_sm_action_reveals(view->rules, &action)))
            return FALSE;
        rh_sm_imagine(view, action, NULL);
    }
    spent = *hand;
    for (guint i = count; i < played->len; i++) {
        const RhAction *action = &played->items[i];

        if ((action->verb == RH_SM_DO_PLAY || action->verb == RH_SM_DO_DISCARD) &&
            !rh_sm_hand_remove(&spent, action->arg[0]))
            rh_sm_name_unknown_card(view, action->arg[0]);
    }
    return count < played->len && view->phase == RH_SM_PHASE_DRAW;
}

/* `view` is the position after the first `kept` of the actions played. */
static void record(const RhSmState *view, const RhActions *played, guint kept,
                   const Verdict *verdict, RhJudgement *judgement)
{
    RhSmLine line;

    if (verdict->cost - 2 * verdict->noise <= judgement->cost - 2 * judgement->noise &&
        judgement->cost > 0)
        return;
    if (verdict->cost <= 0)
        return;
    judgement->cost = verdict->cost;
    judgement->noise = verdict->noise;
    judgement->better.len = 0;
    judgement->reason = (RhRemark){0};
    judgement->instead[0] = '\0';
    line.len = 0;
    for (guint i = 0; i < played->len; i++) {
        if (i < kept)
            rh_actions_add(&judgement->better, played->items[i]);
        else
            rh_sm_line_add(&line, played->items[i]);
    }
    rh_sm_line_to_plan(view, &verdict->better, FALSE, &judgement->better);
    rh_sm_explain_mistake(view, &line, &verdict->better, &verdict->sequel, judgement);
}

/* A turn is judged up to its first reveal, as if the rest were played well. A Draw turn is judged
 * again on what it did with its cards once it had them all. So the luck of the draw is in neither.
 */
static void judge(const RhState *any_view, const RhActions *played, RhSearch *search,
                  RhJudgement *judgement)
{
    RhSmState view = *rh_sm_state(any_view);
    const guint taken = until_last_take(played);

    if (view.seat == RH_NO_SEAT)
        return;
    rh_sm_conceal(&view, view.seat);

    Verdict verdict =
        compare(&view, (Stretch){played->items, until_first_reveal(view.rules, played)}, search);

    record(&view, played, 0, &verdict, judgement);
    if (taken > 0 && follow_takes(&view, played, taken)) {
        verdict = compare(&view, (Stretch){played->items + taken, played->len - taken}, search);
        record(&view, played, taken, &verdict, judgement);
    }
}

/* At a car that the Facility there will work, or else at the outermost. */
static void point_at_drop(const RhSmState *view, const RhAction *action, RhRemark *remark)
{
    const RhSmTrain *train = rh_sm_train(view, action->arg[0]);
    const gboolean west = action->arg[1] == RH_SM_WEST;
    RhSmCar chosen = train->cars[west ? 0 : train->car_count - 1];
    RhSmSurvey survey;

    rh_sm_survey(view, view->seat, &survey);
    for (const RhSmDoor *door = survey.doors; door < survey.doors + survey.door_count; door++) {
        for (int i = 0; i < action->arg[2] && door->square == train->square; i++) {
            const RhSmCar car = train->cars[west ? i : train->car_count - 1 - i];

            if (rh_sm_door_takes(door, car))
                chosen = car;
        }
    }
    rh_sm_point_at(remark, rh_sm_sprite_car(chosen));
    rh_sm_point_at(remark, rh_sm_sprite_square(view->seat, train->square));
}

static void point(const RhState *any_view, const RhAction *action, RhRemark *remark)
{
    const RhSmState *view = rh_sm_state(any_view);
    const int first = action->arg[0], second = action->arg[1];

    switch (action->verb) {
    case RH_SM_DO_MOVE:
        rh_sm_point_at(remark, rh_sm_sprite_train(first));
        rh_sm_point_at(remark, rh_sm_sprite_square(view->seat, second));
        break;
    case RH_SM_DO_DROP:
        point_at_drop(view, action, remark);
        break;
    case RH_SM_DO_HOLD:
        rh_sm_point_at(remark, rh_sm_sprite_train(first));
        break;
    case RH_SM_DO_TAKE:
        if (first == RH_SM_FROM_DECK)
            rh_remark_point_at(remark, RH_SM_SPRITE_DECK);
        else
            rh_sm_point_at(remark, rh_sm_sprite_face_up(first));
        break;
    case RH_SM_DO_PLAY:
        rh_sm_point_at(remark, rh_sm_sprite_held(view->seat, first));
        if (rh_sm_card_takes_square(&view->rules->cards[first]))
            rh_sm_point_at(remark, rh_sm_sprite_square(view->seat, second));
        break;
    case RH_SM_DO_STOCK:
    case RH_SM_DO_CLEAR:
    case RH_SM_DO_WORK:
        rh_sm_point_at(remark, rh_sm_sprite_square(view->seat, first));
        break;
    case RH_SM_DO_DETRAIN:
    case RH_SM_DO_BOARD:
        rh_sm_point_at(remark, rh_sm_sprite_square(view->seat, RH_SM_OFFICE_SQUARE));
        break;
    case RH_SM_DO_PLACE:
    case RH_SM_DO_PASS:
    case RH_SM_DO_GRANT:
    case RH_SM_DO_DENY:
        rh_sm_point_at(remark, rh_sm_sprite_train(view->turn.train));
        break;
    default:
        break;
    }
}

/* The lowest rank loses, and all the others win. */
static gboolean goal(const RhState *any_view, int seat, RhGoal *goal)
{
    const RhSmState *view = rh_sm_state(any_view);
    const RhSmRules *rules = view->rules;

    if (rules->scenario || rules->competitive || rules->rank_count < 2)
        return FALSE;
    *goal = (RhGoal){.needed = rules->ranks[1].revenue_per_day * rules->days * rules->seats};
    for (int each = 0; each < rules->seats; each++)
        goal->reached += view->offices[each].revenue;
    return TRUE;
}

static gboolean has_car_to_work(const RhSmRules *rules, const RhSmSquare *square)
{
    return (square->kind == RH_SM_SHIPPER || square->kind == RH_SM_RECEIVER) &&
           rh_sm_facility_car(rules, square) != RH_SM_NONE;
}

/* Whether a Facility of the seat to act, which had no car to work then, has one now. */
static gboolean has_new_work(const RhSmState *then, const RhSmState *now)
{
    const RhSmSquare *before = then->offices[then->seat].squares;
    const RhSmSquare *after = now->offices[then->seat].squares;

    for (int square = 0; square < RH_SM_SQUARES; square++) {
        if (has_car_to_work(now->rules, &after[square]) &&
            !has_car_to_work(then->rules, &before[square]))
            return TRUE;
    }
    return FALSE;
}

/* As far as the futures that judged it were played, and then until its cars have been worked. */
static gboolean has_paid_off(const RhState *start, const RhState *now)
{
    const int stages = rh_sm_state(now)->time - rh_sm_state(start)->time;

    return stages > 2 * STAGES_PLAYED ||
           (stages > STAGES_PLAYED && !has_new_work(rh_sm_state(start), rh_sm_state(now)));
}

const RhEvaluator rh_sm_evaluator = {
    .version = 8,
    .label = N_("Expected final Revenue"),
    .unit = N_("Revenue"),
    .inaccuracy = INACCURACY,
    .mistake = MISTAKE,
    .blunder = BLUNDER,
    .causes = rh_sm_causes,
    .evaluate = evaluate,
    .starts_turn = starts_turn,
    .tutor = &(const RhTutor){rh_sm_list_aims, rh_sm_tell_step},
    .judge = judge,
    .point = point,
    .goal = goal,
    .has_paid_off = has_paid_off,
};
