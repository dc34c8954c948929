#include "trials.h"

#include "games/station-master/state/edit.h"
#include "review/review.h"

RhSmState rh_sm_trial_deal(const RhSetup *setup, guint64 seed)
{
    RhSmState state;

    rh_setup_deal(setup, seed, (RhState *)&state);
    return state;
}

RhSmState rh_sm_trial_view(const RhSmState *state)
{
    RhSmState view = *state;

    rh_sm_conceal(&view, state->seat);
    return view;
}

static void play_action(RhSmState *state, const RhAction *action)
{
    RhRefusal why;

    if (!rh_game_play(&rh_sm_game, (RhState *)state, action, NULL, &why))
        g_error("An action is refused with %s: %s", why.code, why.message);
}

void rh_sm_trial_play(RhSmState *state, const RhActions *actions)
{
    const int seat = state->seat;

    for (guint i = 0; i < actions->len; i++) {
        g_assert_cmpint(state->seat, ==, seat);
        play_action(state, &actions->items[i]);
    }
}

static void decide(const RhSmState *state, const char *bot, RhSearch *search, RhActions *plan)
{
    rh_bot_decide(&rh_sm_game, rh_bot_find(&rh_sm_game, bot, NULL), (const RhState *)state, search,
                  plan);
    g_assert_cmpuint(plan->len, >, 0);
}

gboolean rh_sm_trial_turn(RhSmState *state, const char *bot, RhSearch *search, RhActions *played)
{
    const int seat = state->seat;
    g_auto(RhActions) plan = {0};

    played->len = 0;
    if (seat == RH_NO_SEAT)
        return FALSE;
    do {
        decide(state, bot, search, &plan);
        rh_sm_trial_play(state, &plan);
        rh_actions_extend(played, &plan);
    } while (!rh_review_turn_is_over(&rh_sm_game, (RhState *)state, seat));
    return TRUE;
}

RhSmState rh_sm_trial_game(const RhSetup *setup, guint64 seed, const char *bot)
{
    RhSmState state = rh_sm_trial_deal(setup, seed);
    RhSearch search = {.rng = rh_rng_derived(seed, 1)};
    g_auto(RhActions) played = {0};

    while (rh_sm_trial_turn(&state, bot, &search, &played))
        continue;
    g_assert_cmpint(state.phase, ==, RH_SM_PHASE_OVER);
    g_assert_null(rh_sm_game.audit((RhState *)&state));
    return state;
}

void rh_sm_trial_wander(const RhSetup *setup, guint64 seed, guint slip_odds, RhSmVisit visit,
                        void *data)
{
    RhSmState state = rh_sm_trial_deal(setup, seed);
    RhSearch search = {.rng = rh_rng_derived(seed, 1)};
    g_auto(RhActions) plan = {0};

    while (state.seat != RH_NO_SEAT) {
        visit(&state, data);
        decide(&state, rh_rng_below(&search.rng, slip_odds) ? "greedy" : "random", &search, &plan);
        play_action(&state, &plan.items[0]);
    }
}

double rh_sm_trial_revenue_per_day(const RhSmState *state)
{
    double sum = 0;

    for (int seat = 0; seat < state->rules->seats; seat++)
        sum += state->offices[seat].revenue;
    return sum / state->rules->seats / state->rules->days;
}

RhGrade rh_sm_trial_judge(const RhSmState *state, const RhActions *played, guint64 seed,
                          RhJudgement *judgement)
{
    const RhSmState view = rh_sm_trial_view(state);
    RhSearch search = {.rng = rh_rng_derived(seed, 2)};
    RhSmState after = *state;

    rh_sm_game.evaluator->judge((const RhState *)&view, played, &search, judgement);

    const RhGrade grade = rh_grade_judgement(rh_sm_game.evaluator, judgement);

    if (grade != RH_GRADE_FINE) {
        g_assert_cmpstr(judgement->reason.title, !=, "");
        g_assert_cmpstr(judgement->reason.detail, !=, "");
        g_assert_cmpuint(judgement->better.len, >, 0);
        rh_sm_trial_play(&after, &judgement->better);
    }
    return grade;
}

char *rh_sm_trial_format(const RhSmState *state, const RhActions *actions)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < actions->len; i++) {
        g_string_append(text, i ? "; " : "");
        rh_sm_game.format_action((const RhState *)state, &actions->items[i], text);
    }
    return g_string_free(text, FALSE);
}

void rh_sm_trial_parse(const RhSmState *state, const char *text, RhActions *actions)
{
    g_auto(GStrv) texts = g_strsplit(text, ";", -1);

    for (char **each = texts; *each; each++) {
        RhAction action;
        RhRefusal why;

        if (!rh_game_parse_action(&rh_sm_game, (const RhState *)state, *each, &action, &why))
            g_error("“%s”: %s", *each, why.message);
        rh_actions_add(actions, action);
    }
}

RhSmState rh_sm_trial_office(const RhSetup *setup)
{
    RhSmState state = rh_sm_trial_deal(setup, 1);
    const RhSmRules *rules = state.rules;

    rh_sm_build(rules, &state.offices[0], RH_SM_WEST_SITE, rh_sm_card_find(rules, "sawmill"));
    rh_sm_build(rules, &state.offices[0], RH_SM_EAST_SITE, rh_sm_card_find(rules, "freight-house"));
    state.time = 2;
    return state;
}

void rh_sm_trial_add_train(RhSmState *state, int number, int position, int square, RhSmCar car,
                           int count)
{
    const int id = rh_sm_train_id(number, FALSE);
    RhSmTrain *train = rh_sm_add_train(state, id, state->time - 1);

    for (int i = 0; i < count; i++)
        rh_sm_couple(train, rh_sm_opposite(rh_sm_train_heading(id)),
                     rh_sm_yard_take(state, rh_sm_car_type(car), rh_sm_car_loaded(car)));
    rh_sm_put_train(state, train, position, square);
}

RhSmState rh_sm_trial_delivery(const RhSetup *setup)
{
    RhSmState state = rh_sm_trial_office(setup);

    rh_sm_trial_add_train(&state, 8, rh_sm_office_position(0), RH_SM_OFFICE_SQUARE,
                          rh_sm_car(RH_SM_BOXCAR, FALSE, 0), 1);
    return state;
}

RhSmState rh_sm_trial_meet(const RhSetup *setup)
{
    RhSmState state = rh_sm_trial_office(setup);

    rh_sm_trial_add_train(&state, 8, rh_sm_office_position(0), RH_SM_OFFICE_SQUARE, 0, 0);
    rh_sm_trial_add_train(&state, 7, rh_sm_office_position(0) + 1, RH_SM_NONE, 0, 0);
    return state;
}
