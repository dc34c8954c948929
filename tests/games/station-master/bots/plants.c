#include "plants.h"

#include "games/station-master/bots/routine.h"
#include "games/station-master/bots/survey.h"
#include "games/station-master/rules/forecast.h"
#include "games/station-master/wording/sprites.h"

/* The position after the first `count` actions of a turn. */
static RhSmState after_actions(const RhSmState *state, const RhActions *turn, guint count)
{
    RhSmState after = *state;

    rh_sm_trial_play(&after, &(RhActions){.items = turn->items, .len = count});
    return after;
}

/* The train that collides if the turn ends now, or RH_SM_NO_TRAIN. */
static int doomed_train(const RhSmState *state)
{
    RhSmForecast forecast;

    rh_sm_forecast(state, &forecast);
    for (int i = 0; i < forecast.count; i++) {
        if (forecast.trains[i].fate == RH_SM_FATE_COLLIDES &&
            forecast.trains[i].seat == state->seat)
            return forecast.trains[i].train;
    }
    return RH_SM_NO_TRAIN;
}

static gboolean leaves_with(const RhSmState *state, RhSmCar car)
{
    RhSmForecast forecast;

    rh_sm_forecast(state, &forecast);
    for (int i = 0; i < forecast.count; i++) {
        const RhSmTrain *train = rh_sm_train(state, forecast.trains[i].train);

        if (!train || forecast.trains[i].fate != RH_SM_FATE_HIGHBALLS)
            continue;
        for (int n = 0; n < train->car_count; n++) {
            if (train->cars[n] == car)
                return TRUE;
        }
    }
    return FALSE;
}

/* A car that is ready to be worked at the `end` of the turn, and leaves if it stops `early`. */
static RhSmCar lost_delivery(const RhSmState *early, const RhSmState *end)
{
    RhSmSurvey survey;

    rh_sm_survey(end, end->seat, &survey);
    for (const RhSmDoor *door = survey.doors; door < survey.doors + survey.door_count; door++) {
        if (door->waiting > door->ready || door->waiting * door->stages >= survey.stages_left)
            continue;
        for (int i = 0; i < door->at->car_count; i++) {
            if (rh_sm_door_takes(door, door->at->cars[i]) && leaves_with(early, door->at->cars[i]))
                return door->at->cars[i];
        }
    }
    return 0;
}

/* Finds the latest point at which ending the turn is such a mistake. `culprit` gets its sprite. */
static gboolean plant(RhSmPlant kind, const RhSmState *state, const RhActions *turn,
                      RhActions *planted, RhSmWord *culprit)
{
    const RhSmState end = after_actions(state, turn, turn->len - 1);

    if (doomed_train(&end))
        return FALSE;
    for (guint count = turn->len - 1; count-- > 1;) {
        const RhSmState early = after_actions(state, turn, count);
        const int train = doomed_train(&early);
        const RhSmCar car = train ? 0 : lost_delivery(&early, &end);

        if (kind == RH_SM_PLANT_COLLISION ? !train : !car)
            continue;
        *culprit = train ? rh_sm_sprite_train(train) : rh_sm_sprite_car(car);
        rh_actions_extend(planted, &(RhActions){.items = turn->items, .len = count});
        rh_actions_add(planted, RH_SM_ACTION(RH_SM_DO_END));
        return TRUE;
    }
    return FALSE;
}

static gboolean try_plant(RhSmPlant kind, const RhSmState *state, const RhActions *turn,
                          guint64 seed, RhSmPlantTally *tally)
{
    g_auto(RhActions) planted = {0};
    g_auto(RhJudgement) judgement = {0};
    RhSmWord culprit;

    if (!plant(kind, state, turn, &planted, &culprit))
        return FALSE;

    const RhGrade grade = rh_sm_trial_judge(state, &planted, seed, &judgement);
    g_auto(GStrv) pieces = g_strsplit(judgement.reason.pieces, " ", -1);
    g_autofree char *played = rh_sm_trial_format(state, &planted);
    g_autofree char *better = rh_sm_trial_format(state, &judgement.better);
    const gboolean named = g_strv_contains((const char *const *)pieces, culprit.text);

    g_debug("%s at time %d (%s%s): %.1f ± %.1f for “%s”, not “%s”. %s %s", rh_grade_name(grade),
            state->time, named ? "" : "not ", culprit.text, judgement.cost, judgement.noise, played,
            better, judgement.reason.title, judgement.reason.detail);
    tally->planted++;
    tally->found += grade != RH_GRADE_FINE;
    tally->serious += grade >= RH_GRADE_MISTAKE;
    tally->named += grade != RH_GRADE_FINE && named;
    return TRUE;
}

void rh_sm_plant_mistakes(const RhSetup *setup, guint64 seed, const char *bot, int most,
                          RhSmPlantTally tallies[RH_SM_PLANT_KINDS])
{
    RhSmState state = rh_sm_trial_deal(setup, seed);
    RhSearch search = {.rng = rh_rng_derived(seed, 1)};
    g_auto(RhActions) turn = {0};
    int counts[RH_SM_PLANT_KINDS] = {0};

    for (RhSmState before = state; rh_sm_trial_turn(&state, bot, &search, &turn); before = state) {
        for (RhSmPlant kind = 0; kind < RH_SM_PLANT_KINDS; kind++) {
            if (turn.items[0].verb == RH_SM_DO_SWITCH && counts[kind] < most)
                counts[kind] += try_plant(kind, &before, &turn, seed, &tallies[kind]);
        }
    }
}
