/* Measures the planner, hints and reviews: bench-advice WHAT [GAMES [BOT [SETTINGS]]].
 * G_MESSAGES_DEBUG=all prints each verdict. */
#include "plants.h"

#include "games/station-master/bots/advice.h"
#include "games/station-master/bots/lookahead.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The futures over which the audit plays a finding's two lines to the end of the game. */
enum { AUDIT_FUTURES = 8 };

typedef struct {
    RhSetup *setup;
    int games;
    const char *bot;
} Run;

typedef struct {
    int count;
    double sum, squares, most;
} Figure;

static void add(Figure *figure, double value)
{
    figure->most = figure->count++ ? MAX(figure->most, value) : value;
    figure->sum += value;
    figure->squares += value * value;
}

static void print(const char *what, const Figure *figure)
{
    const double mean = figure->sum / MAX(figure->count, 1);
    const double spread = MAX(figure->squares - figure->sum * mean, 0) / MAX(figure->count - 1, 1);

    printf("%s: mean %.3f ± %.3f, most %.3f, of %d\n", what, mean,
           1.96 * sqrt(spread / MAX(figure->count, 1)), figure->most, figure->count);
}

static void measure_planner(const Run *run)
{
    const RhSmRules *rules = (const RhSmRules *)run->setup->rules;
    Figure revenue = {0}, collisions = {0}, seconds = {0};
    int played[RH_SM_MAX_CARDS] = {0};

    for (int game = 1; game <= run->games; game++) {
        const double start = rh_test_cpu_seconds();
        const RhSmState end = rh_sm_trial_game(run->setup, game, run->bot);

        add(&seconds, rh_test_cpu_seconds() - start);
        add(&revenue, rh_sm_trial_revenue_per_day(&end));
        add(&collisions, end.collisions);
        for (int card = 0; card < rules->card_count; card++)
            played[card] += end.cards.played[card];
    }
    for (int card = 0; card < rules->card_count; card++)
        printf("%s: %.0f%% of copies played\n", rules->cards[card].id,
               100.0 * played[card] / MAX(run->games * rules->cards[card].copies, 1));
    print("Revenue per Day (target: at least 39)", &revenue);
    print("Collisions a game (target: under 0.2)", &collisions);
    print("CPU seconds a game (target: under 1)", &seconds);
}

typedef struct {
    Figure hints;
    Figure advice;
} Times;

static void time_hint(const RhSmState *state, void *data)
{
    Times *times = data;
    const RhSmState view = rh_sm_trial_view(state);
    RhSearch search = {.rng = rh_rng_seeded(1)};
    g_auto(RhActions) plan = {0};
    RhRemark reason = {0};
    double start = rh_test_cpu_seconds();

    rh_sm_game.adviser->hint((const RhState *)&view, &search, &plan, &reason);
    add(&times->hints, 1000 * (rh_test_cpu_seconds() - start));

    g_autofree char *text = rh_sm_trial_format(state, &plan);

    g_debug("“%s”. %s %s", text, reason.title, reason.detail);
    plan.len = 0;
    start = rh_test_cpu_seconds();
    rh_sm_suggest_cars(&view, &plan);
    rh_sm_work_everything(&view, &plan);
    if (plan.len > 0)
        add(&times->advice, 1000 * (rh_test_cpu_seconds() - start));
}

static void measure_hints(const Run *run)
{
    Times times = {0};

    for (int game = 1; game <= run->games; game++)
        rh_sm_trial_wander(run->setup, game, 30, time_hint, &times);
    print("CPU ms a hint (target: at most 200)", &times.hints);
    print("CPU ms for one-click advice", &times.advice);
}

static void measure_plants(const Run *run)
{
    static const char *const names[] = {"Needless collisions", "Deliveries left undone"};
    RhSmPlantTally tallies[RH_SM_PLANT_KINDS] = {0};

    for (int game = 1; game <= run->games; game++)
        rh_sm_plant_mistakes(run->setup, game, run->bot, G_MAXINT, tallies);
    for (RhSmPlant kind = 0; kind < RH_SM_PLANT_KINDS; kind++) {
        const RhSmPlantTally *tally = &tallies[kind];

        printf("%s: %d planted, %d found (%.1f%%; target: 90%%), %d as serious, %d with the piece "
               "named\n",
               names[kind], tally->planted, tally->found,
               100.0 * tally->found / MAX(tally->planted, 1), tally->serious, tally->named);
    }
}

/* The final Revenue of the seat to act, if it starts a future with as much of a line as fits. */
static int play_out(const RhSmState *future, const RhActions *line)
{
    RhSmMind mind = rh_sm_mind(future, rh_sm_quick_effort);
    RhSmState state = *future;

    for (guint i = 0; i < line->len && rh_sm_check(&state, &line->items[i], NULL); i++) {
        rh_sm_act(&state, line->items[i], NULL);
        if (rh_sm_action_reveals(state.rules, &line->items[i]))
            break;
    }
    rh_sm_play_on(&mind, &state, future->seat, rh_sm_last_time(state.rules));
    return state.offices[future->seat].revenue;
}

/* What the better line really gains by the end of the game, in futures that the judge never saw. */
static double audit(const RhSmState *state, const RhActions *played, const RhActions *better,
                    RhRng *rng)
{
    double gain = 0;

    for (int i = 0; i < AUDIT_FUTURES; i++) {
        RhSmState future = rh_sm_trial_view(state);

        rh_sm_sample(&future, rng);
        gain += play_out(&future, better) - play_out(&future, played);
    }
    return gain / AUDIT_FUTURES;
}

typedef struct {
    gboolean audits;
    Figure seconds, inaccuracies, serious;
    Figure claimed[RH_GRADE_BLUNDER + 1], gained[RH_GRADE_BLUNDER + 1];
} Reviews;

static RhGrade review_turn(const RhSmState *state, const RhActions *played, guint64 seed,
                           Reviews *reviews)
{
    const RhSmState view = rh_sm_trial_view(state);
    RhSearch search = {.rng = rh_rng_derived(seed, 3)};
    g_auto(RhJudgement) judgement = {0};
    const RhGrade grade = rh_sm_trial_judge(state, played, seed, &judgement);

    rh_sm_game.evaluator->evaluate((const RhState *)&view, view.seat, &search, NULL);
    if (grade == RH_GRADE_FINE)
        return grade;

    g_autofree char *text = rh_sm_trial_format(state, played);
    g_autofree char *better = rh_sm_trial_format(state, &judgement.better);

    g_debug("%s at time %d: %.1f ± %.1f for “%s”, not “%s”. %s %s", rh_grade_name(grade),
            state->time, judgement.cost, judgement.noise, text, better, judgement.reason.title,
            judgement.reason.detail);
    /* Two Draw turns may differ only in what they do with cards that a new future lacks. */
    if (reviews->audits && (played->items[0].verb != RH_SM_DO_DRAW ||
                            judgement.better.items[0].verb != RH_SM_DO_DRAW)) {
        add(&reviews->claimed[grade], judgement.cost);
        add(&reviews->gained[grade], audit(state, played, &judgement.better, &search.rng));
    }
    return grade;
}

static void review_game(const Run *run, guint64 seed, Reviews *reviews)
{
    RhSmState state = rh_sm_trial_deal(run->setup, seed);
    RhSearch search = {.rng = rh_rng_derived(seed, 1)};
    g_auto(RhActions) played = {0};
    int counts[RH_GRADE_BLUNDER + 1] = {0};
    guint64 turn = seed << 16;
    double seconds = 0;

    for (RhSmState before = state; rh_sm_trial_turn(&state, run->bot, &search, &played);
         before = state) {
        const double start = rh_test_cpu_seconds();

        counts[review_turn(&before, &played, turn++, reviews)]++;
        seconds += rh_test_cpu_seconds() - start;
    }
    add(&reviews->seconds, seconds);
    add(&reviews->inaccuracies, counts[RH_GRADE_INACCURACY]);
    add(&reviews->serious, counts[RH_GRADE_MISTAKE] + counts[RH_GRADE_BLUNDER]);
}

static void measure_reviews(const Run *run)
{
    Reviews reviews = {0};

    for (int game = 1; game <= run->games; game++)
        review_game(run, game, &reviews);
    print("CPU seconds for every outlook and verdict of a game (target: under 8)",
          &reviews.seconds);
    print("Inaccuracies a game", &reviews.inaccuracies);
    print("Serious mistakes a game (target for the planner: under 1)", &reviews.serious);
}

static void measure_audit(const Run *run)
{
    Reviews reviews = {.audits = TRUE};

    for (int game = 1; game <= run->games; game++)
        review_game(run, game, &reviews);
    for (RhGrade grade = RH_GRADE_INACCURACY; grade <= RH_GRADE_BLUNDER; grade++) {
        printf("%s\n", rh_grade_name(grade));
        print("  the cost given", &reviews.claimed[grade]);
        print("  the gain by the end of the game", &reviews.gained[grade]);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(const Run *run);
        int games;
        const char *bot;
    } kinds[] = {
        {"planner", measure_planner, 200, "planner"}, {"hints", measure_hints, 10, NULL},
        {"plants", measure_plants, 30, "planner"},    {"reviews", measure_reviews, 30, "planner"},
        {"audit", measure_audit, 12, "greedy"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(kinds) && argc > 1; i++) {
        if (!g_str_equal(argv[1], kinds[i].name))
            continue;

        g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, argc > 4 ? argv[4] : NULL);

        kinds[i].measure(&(Run){setup, argc > 2 ? (int)strtol(argv[2], NULL, 10) : kinds[i].games,
                                argc > 3 ? argv[3] : kinds[i].bot});
        return EXIT_SUCCESS;
    }
    g_printerr("Usage: bench-advice planner|hints|plants|reviews|audit [GAMES [BOT [SETTINGS]]]\n");
    return 2;
}
