#include "games/station-master/bots/lookahead.h"

#include "games/station-master/bots/routine.h"
#include "games/station-master/state/knowledge.h"

/* A candidate that falls this far behind, in Revenue, is dropped. */
#define MARGIN 2.5f
/* How much each further Stage counts against all that went before. */
#define TRUST 0.6f

const RhSmEffort rh_sm_quick_effort = {
    .switch_width = 8, .switch_ends = 16, .holds = 2, .width = 1};

const RhSmEffort rh_sm_hasty_effort = {.switch_width = 2, .switch_ends = 4, .width = 1};

void rh_sm_play_until_reveal(RhSmState *state, const RhSmLine *line)
{
    for (int i = 0; i < line->len && state->seat != RH_NO_SEAT; i++) {
        rh_sm_act(state, line->actions[i], NULL);
        if (rh_sm_action_reveals(state->rules, &line->actions[i]))
            return;
    }
}

/* The routine's Work is as good as a search's, unless Laborers are short. Another seat matters for
 * what it does with trains, so it needs no search while it has none. */
static gboolean routine_will_do(const RhSmState *state, int seat)
{
    if (state->seat != seat)
        return state->phase != RH_SM_PHASE_CHOOSE || !state->offices[state->seat].with_train;
    return state->phase == RH_SM_PHASE_WORK || state->phase == RH_SM_PHASE_CLEARANCE;
}

static void search_as_other_seat(RhSmMind *mind, const RhSmState *view, RhSmOptions *options)
{
    const RhSmEffort effort = mind->effort;
    const guint seats = mind->seats;

    mind->effort = rh_sm_hasty_effort;
    mind->seats = 1U << view->seat;
    options->count = 0;
    rh_sm_search_choice(mind, view, RH_SM_CHOICE_SWITCH, options);
    rh_sm_search_choice(mind, view, RH_SM_CHOICE_AGENT, options);
    mind->effort = effort;
    mind->seats = seats;
}

void rh_sm_play_on(RhSmMind *mind, RhSmState *state, int seat, int time)
{
    RhSmOptions options;
    RhSmState view;

    options.room = 1;
    while (state->time <= time && state->seat != RH_NO_SEAT) {
        if (routine_will_do(state, seat)) {
            rh_sm_routine_step(state, NULL);
            continue;
        }
        rh_sm_copy(&view, state);
        rh_sm_conceal(&view, view.seat);
        if (view.seat == seat)
            rh_sm_search_turn(mind, &view, &options);
        else
            search_as_other_seat(mind, &view, &options);
        rh_sm_play_until_reveal(state, &options.items[0].line);
    }
}

/* Whether two lines are the same until the seat would think again. */
static gboolean begin_alike(const RhSmRules *rules, const RhSmLine *a, const RhSmLine *b)
{
    for (int i = 0; i < MIN(a->len, b->len); i++) {
        if (!rh_action_equal(&a->actions[i], &b->actions[i]))
            return FALSE;
        if (rh_sm_action_reveals(rules, &a->actions[i]))
            return TRUE;
    }
    return a->len == b->len;
}

static void add_distinct(const RhSmRules *rules, const RhSmOptions *found, int most,
                         RhSmOptions *options)
{
    for (int i = 0; i < found->count && most > 0; i++) {
        int earlier = 0;

        while (earlier < i &&
               !begin_alike(rules, &found->items[earlier].line, &found->items[i].line))
            earlier++;
        if (earlier == i) {
            rh_sm_options_offer(options, &found->items[i].line, found->items[i].value);
            most--;
        }
    }
}

/* The best turns, with room kept for each choice of Local Ops. */
static void find_candidates(RhSmMind *mind, const RhSmState *view, int count, RhSmOptions *options)
{
    RhSmOptions found;

    options->count = 0;
    options->room = found.room = count;
    for (RhSmChoice choice = 0; choice < RH_SM_CHOICES && view->phase == RH_SM_PHASE_CHOOSE;
         choice++) {
        found.count = 0;
        rh_sm_search_choice(mind, view, choice, &found);
        add_distinct(view->rules, &found, choice == RH_SM_CHOICE_SWITCH ? MAX(count - 2, 1) : 1,
                     options);
    }
    if (options->count == 0) {
        rh_sm_search_turn(mind, view, &found);
        add_distinct(view->rules, &found, count, options);
    }
}

typedef struct {
    RhSmOption option;
    RhSmState *futures;
} Candidate;

/* Sorts them, and returns how many are still in the running. */
static int rank(Candidate *candidates, int count)
{
    for (int i = 1; i < count; i++) {
        for (int j = i; j > 0 && candidates[j - 1].option.value < candidates[j].option.value; j--) {
            const Candidate better = candidates[j];

            candidates[j] = candidates[j - 1];
            candidates[j - 1] = better;
        }
    }
    while (count > 1 && candidates[count - 1].option.value < candidates[0].option.value - MARGIN)
        count--;
    return count;
}

static void look_ahead(RhSmMind *mind, const RhSmState *view, const RhSmPlanning *planning,
                       RhSearch *search, RhSmOptions *options)
{
    const guint64 budget = search->budget ? search->budget : planning->budget;
    const int last = MIN(view->time + planning->stages, rh_sm_last_time(view->rules));
    g_autofree RhSmState *states = g_new(RhSmState, options->count * planning->futures);
    Candidate candidates[RH_SM_MAX_OPTIONS];
    int count = options->count;

    for (int i = 0; i < count; i++)
        candidates[i] = (Candidate){options->items[i], &states[i * planning->futures]};
    for (int f = 0; f < planning->futures; f++) {
        RhSmState sample = *view;

        rh_sm_sample(&sample, &search->rng);
        for (int i = 0; i < count; i++) {
            rh_sm_copy(&candidates[i].futures[f], &sample);
            rh_sm_play_until_reveal(&candidates[i].futures[f], &candidates[i].option.line);
        }
    }
    count = rank(candidates, count);
    for (int time = view->time + 1;
         time <= last && count > 1 && mind->nodes < budget && !rh_search_stopped(search); time++) {
        for (int i = 0; i < count; i++) {
            float sum = 0;

            for (int f = 0; f < planning->futures; f++) {
                rh_sm_play_on(mind, &candidates[i].futures[f], view->seat, time);
                sum += rh_sm_worth(mind, &candidates[i].futures[f]);
            }
            candidates[i].option.value +=
                TRUST * (sum / (float)planning->futures - candidates[i].option.value);
        }
        count = rank(candidates, count);
    }
    options->count = count;
    for (int i = 0; i < count; i++)
        options->items[i] = candidates[i].option;
}

void rh_sm_plan(const RhSmState *view, const RhSmPlanning *planning, RhSearch *search,
                RhSmOptions *options)
{
    RhSmMind mind = rh_sm_mind(view, planning->effort);

    find_candidates(&mind, view, CLAMP(planning->candidates, 1, RH_SM_MAX_OPTIONS), options);
    if (options->count < 2 || view->phase == RH_SM_PHASE_DRAW || view->phase == RH_SM_PHASE_WORK)
        return;
    mind.effort = rh_sm_quick_effort;
    look_ahead(&mind, view, planning, search, options);
}
