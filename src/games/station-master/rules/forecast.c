/* Forecasts by playing a copy of the view forward, so that they cannot differ from the rules. */
#include "games/station-master/rules/forecast.h"

#include "engine/language.h"
#include "games/station-master/rules/advance.h"
#include "games/station-master/rules/phases.h"
#include "games/station-master/rules/scenario.h"
#include "games/station-master/state/actions.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/explain.h"

typedef struct {
    RhSmState state;
    RhSmRules plain; /* the rules without a scenario, whose goal would cut the future short */
    GArray *events;  /* of the last step */
} Future;

static void future_clear(Future *future)
{
    g_array_unref(future->events);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Future, future_clear)

static void future_init(Future *future, const RhSmState *view)
{
    rh_sm_copy(&future->state, view);
    future->events = g_array_new(FALSE, FALSE, sizeof(RhSmEvent));
    if (view->rules->scenario) {
        future->plain = *view->rules;
        future->plain.scenario = NULL;
        future->state.rules = &future->plain;
    }
}

/* Takes one step in which nobody does anything. Returns its event, if it has one. */
static const RhSmEvent *idle(Future *future)
{
    RhSmState *state = &future->state;

    g_array_set_size(future->events, 0);
    if (state->phase == RH_SM_PHASE_MAKE_UP)
        rh_sm_apply(state, &RH_SM_ACTION(RH_SM_DO_PASS), future->events);
    else if (state->phase == RH_SM_PHASE_CLEARANCE)
        rh_sm_apply(state, &RH_SM_ACTION(RH_SM_DO_DENY), future->events);
    else if (state->seat != RH_NO_SEAT)
        rh_sm_end_seat_turn(state);
    else
        rh_sm_advance_once(state, future->events);
    return future->events->len ? &g_array_index(future->events, RhSmEvent, 0) : NULL;
}

static gboolean trains_have_run(const RhSmState *state)
{
    return state->phase == RH_SM_PHASE_SET_UP || state->phase >= RH_SM_PHASE_WORK;
}

static RhSmProspect *prospect_of(RhSmForecast *forecast, int train)
{
    int index = 0;

    while (index < forecast->count && forecast->trains[index].train < train)
        index++;

    RhSmProspect *prospect = &forecast->trains[index];

    if (index == forecast->count || prospect->train != train) {
        memmove(prospect + 1, prospect, (forecast->count++ - index) * sizeof *prospect);
        *prospect = (RhSmProspect){.train = train, .square = RH_SM_NONE, .seat = RH_NO_SEAT};
    }
    return prospect;
}

static void note_wreck(RhSmForecast *forecast, const RhSmEvent *event)
{
    RhSmProspect wreck = {
        .train = event->train,
        .fate = RH_SM_FATE_COLLIDES,
        .other = event->other,
        .position = event->position,
        .square = event->type == RH_SM_EV_COLLIDED ? event->square : RH_SM_NONE,
        .seat = event->seat,
        .revenue = event->revenue,
    };

    forecast->collisions++;
    *prospect_of(forecast, event->train) = wreck;
    if (!event->other)
        return;
    wreck.train = event->other;
    wreck.fate = RH_SM_FATE_STRUCK;
    wreck.other = event->train;
    wreck.revenue = 0;
    *prospect_of(forecast, event->other) = wreck;
}

/* `train` is as it was before the event, and `state` as it is after. */
static void note_step(RhSmProspect *prospect, const RhSmState *state, const RhSmTrain *train,
                      const RhSmEvent *event)
{
    const gboolean stays = event->type == RH_SM_EV_WAITED || event->type == RH_SM_EV_DENIED;
    const int seat = event->type == RH_SM_EV_ARRIVED ? event->seat : rh_sm_train_seat(train);

    prospect->position = stays ? train->position : event->position;
    if (seat != RH_NO_SEAT) {
        prospect->seat = seat;
        prospect->square = event->type == RH_SM_EV_ARRIVED ? RH_SM_OFFICE_SQUARE : train->square;
        prospect->due = rh_sm_due_time(state->rules, train->id, train->called, seat);
        prospect->late =
            event->type == RH_SM_EV_HIGHBALLED ? event->late : state->time >= prospect->due;
    }
    if (stays) {
        prospect->stop = event->type == RH_SM_EV_DENIED ? RH_SM_STOP_CLEARANCE : event->reason;
        prospect->other = event->other;
    } else if (event->type == RH_SM_EV_HIGHBALLED) {
        prospect->fate = RH_SM_FATE_HIGHBALLS;
        prospect->revenue = event->revenue;
        prospect->bonus = event->bonus;
    } else if (event->type == RH_SM_EV_DEPARTED) {
        prospect->fate = RH_SM_FATE_DEPARTS;
    } else if (event->type != RH_SM_EV_ADVANCED) {
        prospect->fate = event->type == RH_SM_EV_ARRIVED ? RH_SM_FATE_ARRIVES : RH_SM_FATE_EXITS;
    } else if (prospect->fate == RH_SM_FATE_WAITS) {
        prospect->fate = RH_SM_FATE_ADVANCES;
    }
}

typedef void (*StepObserver)(const RhSmState *after, const RhSmEvent *event, void *data);

/* `observe`, which may be NULL, sees each step that a train takes or fails to take. */
static void run_forecast(const RhSmState *view, RhSmForecast *forecast, StepObserver observe,
                         void *data)
{
    g_auto(Future) future;
    const RhSmState *state = &future.state;

    future_init(&future, view);
    *forecast = (RhSmForecast){0};
    if (rh_sm_is_single_turn(view->rules))
        return;
    while (trains_have_run(state) && state->phase != RH_SM_PHASE_OVER)
        idle(&future);
    forecast->time = state->time;
    while (!trains_have_run(state)) {
        const RhSmTrain *moving = rh_sm_train(state, state->turn.train);
        const RhSmTrain before = moving ? *moving : (RhSmTrain){0};
        const RhSmEvent *event = idle(&future);

        if (!event || event->type < RH_SM_EV_DEPARTED || event->type == RH_SM_EV_ASKED)
            continue;
        forecast->revenue[event->seat] += event->revenue;
        if (event->type == RH_SM_EV_COLLIDED || event->type == RH_SM_EV_REAR_ENDED)
            note_wreck(forecast, event);
        else
            note_step(prospect_of(forecast, event->train), state, &before, event);
        if (observe)
            observe(state, event, data);
    }
}

void rh_sm_forecast(const RhSmState *view, RhSmForecast *forecast)
{
    run_forecast(view, forecast, NULL, NULL);
}

/* A stop is explained from the position in which it happens, once earlier trains have moved. */
static void explain_stop(const RhSmState *after, const RhSmEvent *event, void *data)
{
    GArray *causes = data;
    const RhSmTrain *train = rh_sm_train(after, event->train);

    if (train && (event->type == RH_SM_EV_WAITED || event->type == RH_SM_EV_DENIED))
        rh_sm_explain_stop(after, train,
                           event->type == RH_SM_EV_DENIED ? RH_SM_STOP_CLEARANCE : event->reason,
                           event->other, &g_array_index(causes, RhRemark, event->train));
}

void rh_sm_forecast_told(const RhSmState *view, const RhAudience *audience, RhSmForecast *forecast,
                         RhRemark remarks[RH_SM_MAX_TRAYS])
{
    g_autoptr(GArray) causes = g_array_set_size(rh_remarks_new(), RH_SM_TRAIN_IDS);

    run_forecast(view, forecast, explain_stop, causes);
    for (int i = 0; i < forecast->count; i++) {
        const RhSmProspect *prospect = &forecast->trains[i];

        remarks[i] =
            prospect->stop ? g_array_index(causes, RhRemark, prospect->train) : (RhRemark){0};
        rh_sm_tell_prospect(view, audience, prospect, forecast->time, &remarks[i]);
    }
}

void rh_sm_forecast_remarks(const RhSmState *view, const RhAudience *audience, int seat,
                            GArray *remarks)
{
    static const RhTone gravest_first[] = {RH_TONE_BAD, RH_TONE_WARNING, RH_TONE_GOOD,
                                           RH_TONE_PLAIN};
    RhRemark told[RH_SM_MAX_TRAYS];
    RhSmForecast forecast;

    rh_sm_forecast_told(view, audience, &forecast, told);
    for (guint tone = 0; tone < G_N_ELEMENTS(gravest_first); tone++) {
        for (int i = 0; i < forecast.count; i++) {
            const RhSmProspect *prospect = &forecast.trains[i];

            if (told[i].tone == gravest_first[tone] && prospect->fate != RH_SM_FATE_STRUCK &&
                prospect->seat == seat)
                g_array_append_val(remarks, told[i]);
        }
    }
}

/* The train that has taken this Stage's arrival at an Office, if it is still to be seen. */
static int last_arrival(const RhSmState *view, int seat)
{
    return seat != RH_NO_SEAT && view->offices[seat].had_arrival
               ? view->offices[seat].squares[RH_SM_OFFICE_SQUARE].train
               : RH_SM_NO_TRAIN;
}

void rh_sm_clearance_risk(const RhSmState *view, RhSmRisk *risk)
{
    const RhSmTrain *follower = rh_sm_train(view, view->turn.train);

    *risk = (RhSmRisk){.follower = view->turn.train};
    g_return_if_fail(follower && view->phase == RH_SM_PHASE_CLEARANCE);
    rh_sm_highball_stop(view, follower, &risk->leader);

    const int office = rh_sm_next_office(view, rh_sm_train(view, risk->leader));
    int arrival = last_arrival(view, office);
    g_auto(Future) future;

    future_init(&future, view);
    rh_sm_apply(&future.state, &RH_SM_ACTION(RH_SM_DO_GRANT), NULL);
    while (future.state.phase != RH_SM_PHASE_OVER) {
        const RhSmEvent *event = idle(&future);

        if (!event)
            continue;
        if ((event->type == RH_SM_EV_ARRIVED || event->type == RH_SM_EV_COLLIDED) &&
            event->seat == office)
            arrival = event->train;
        if (event->train == risk->leader && event->type == RH_SM_EV_WAITED)
            risk->rival = arrival;
        if (event->train != risk->follower)
            continue;
        if (event->type == RH_SM_EV_HIGHBALLED) {
            const int due =
                rh_sm_due_time(view->rules, follower->id, follower->called, event->seat);

            risk->revenue = event->revenue;
            risk->bonus_at_risk = view->time == due ? event->bonus : 0;
        } else if (event->type != RH_SM_EV_DEPARTED) {
            risk->collides = event->type == RH_SM_EV_REAR_ENDED;
            break;
        }
    }
    if (!risk->collides)
        risk->rival = RH_SM_NO_TRAIN;
}

void rh_sm_clearance_remark(const RhSmState *view, const RhAudience *audience, RhRemark *remark)
{
    RhSmRisk risk;

    rh_sm_clearance_risk(view, &risk);
    *remark = (RhRemark){.tone = risk.collides ? RH_TONE_BAD : RH_TONE_GOOD};
    RH_SM_TITLE(remark,
                risk.collides ? _("%1$s would run into %2$s") : _("%1$s can follow %2$s safely"),
                rh_sm_train_name(risk.follower).text, rh_sm_train_name(risk.leader).text);
    rh_sm_explain_risk(view, &risk, remark);
    if (risk.collides)
        rh_sm_explain_cost(audience, view->superintendent, view->rules->collision_cost, remark);
    if (risk.revenue > 0)
        rh_sm_add_detail(remark, _("Leaving now earns %d."), risk.revenue);
    if (risk.bonus_at_risk > 0)
        rh_sm_add_detail(remark, _("Waiting loses its on-time bonus of %d."), risk.bonus_at_risk);
    rh_sm_point_at(remark, rh_sm_sprite_train(risk.follower));
    rh_sm_point_at(remark, rh_sm_sprite_train(risk.leader));
    if (risk.rival)
        rh_sm_point_at(remark, rh_sm_sprite_train(risk.rival));
}
