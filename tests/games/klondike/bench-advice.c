/* Measures grades, hints and reviews: bench-advice [grades|hints|review [DEALS [BOT]]]. */
#include "trials.h"

#include "games/klondike/deals/grades.h"

#include <stdio.h>

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, GArray *times, const char *target)
{
    g_array_sort(times, compare_doubles);
    g_assert_cmpuint(times->len, >, 0);
    printf("  %s, CPU ms over %u: median %.2f, 99th percentile %.1f, worst %.1f (target: %s)\n",
           what, times->len, 1000 * g_array_index(times, double, times->len / 2),
           1000 * g_array_index(times, double, times->len * 99 / 100),
           1000 * g_array_index(times, double, times->len - 1), target);
}

static GArray *times_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(double));
}

static void add_time_since(GArray *times, double start)
{
    const double seconds = rh_test_cpu_seconds() - start;

    g_array_append_val(times, seconds);
}

static void measure_grade(int draw, const char *grade, int deals, const char *strongest)
{
    const char *const bots[] = {"random", "greedy", strongest};
    g_autofree char *settings = g_strdup_printf("draw=%d deals=%s", draw, grade);
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_kl_game, 0, settings);
    g_autoptr(GArray) times = times_new();
    RhSearch search = {.rng = rh_rng_seeded(1)};
    int wins[G_N_ELEMENTS(bots)] = {0};
    guint64 next = 0;

    for (int i = 0; i < deals; i++) {
        const double start = rh_test_cpu_seconds();
        const guint64 seed = rh_kl_game.solver->pick_seed(setup->rules, next, &search);

        add_time_since(times, start);
        for (gsize bot = 0; bot < G_N_ELEMENTS(bots); bot++) {
            RhKlState state = rh_kl_test_deal(draw, seed);

            rh_kl_test_let_play(&state, bots[bot], G_MAXINT, &search);
            wins[bot] += state.phase == RH_KL_PHASE_WON;
        }
        next = seed + 1;
    }
    printf("%s: %.0f%% of all deals; won by", settings, 100.0 * deals / (double)next);
    for (gsize bot = 0; bot < G_N_ELEMENTS(bots); bot++)
        printf(" %s %.0f%%", bots[bot], 100.0 * wins[bot] / deals);
    printf("\n");
    print_times("choosing a deal", times, "no noticeable wait");
}

static void measure_grades(int draw, int deals, const char *bot)
{
    measure_grade(draw, "easy", deals, bot);
    measure_grade(draw, "medium", deals, bot);
    measure_grade(draw, "hard", deals, bot);
}

static void measure_hints(int draw, int deals, const char *bot)
{
    g_autoptr(GArray) times = times_new();
    RhSearch search = {.rng = rh_rng_seeded(1)};
    int winnable = 0;
    int won = 0;

    for (int seed = 0; seed < deals; seed++) {
        RhKlState state = rh_kl_test_deal(draw, seed);

        /* Every other game starts from the middle. */
        rh_kl_test_let_play(&state, seed % 4 == 1 ? "random" : "greedy", seed % 2 * 30, &search);

        const RhVerdict verdict = rh_kl_trial_verdict(&state, 0);

        rh_kl_trial_follow_hints(&state, times);
        winnable += verdict == RH_VERDICT_WINNABLE || state.phase == RH_KL_PHASE_WON;
        won += state.phase == RH_KL_PHASE_WON;
    }
    printf("draw=%d: hints won %d of the %d winnable games among %d (target: all)\n", draw, won,
           winnable, deals);
    print_times("a hint", times, "200");
}

static void measure_planted(int draw, int deals)
{
    RhRng rng = rh_rng_seeded(1);
    int found = 0;
    int knowable = 0;

    for (int seed = 0, planted = 0; planted < deals; seed++) {
        const RhKlState deal = rh_kl_test_deal(draw, seed);
        g_auto(RhActions) line = {0};
        const int index = rh_kl_trial_plant_loss(&deal, &rng, &line);

        if (index < 0)
            continue;

        const RhKlTrialReview review = rh_kl_trial_review(&deal, &line);

        planted++;
        found += review.index == index;
        knowable += review.index == index && !review.hindsight;
    }
    printf("draw=%d: %d of %d planted losses found at the right action (target: 90%%), %d of them "
           "knowable\n",
           draw, found, deals, knowable);
}

static void measure_review(int draw, int deals, const char *bot)
{
    g_autoptr(GArray) times = times_new();
    int serious = 0;
    int faults = 0;

    measure_planted(draw, deals);
    for (int seed = 0; seed < deals; seed++) {
        const RhKlState deal = rh_kl_test_deal(draw, seed);
        g_auto(RhActions) line = {0};

        rh_kl_trial_record(&deal, bot, &line);

        const double start = rh_test_cpu_seconds();
        const RhKlTrialReview review = rh_kl_trial_review(&deal, &line);

        add_time_since(times, start);
        faults += review.faults;
        serious += review.faults && !review.hindsight;
    }
    printf("draw=%d: %s makes %.2f losing moves a game, %.2f of them serious (target: under 1)\n",
           draw, bot, (double)faults / deals, (double)serious / deals);
    print_times("reviewing a game", times, "typically 2000 on two cores");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*measure)(int draw, int deals, const char *bot);
        int deals;
    } parts[] = {
        {"grades", measure_grades, 50},
        {"hints", measure_hints, 300},
        {"review", measure_review, 50},
    };
    const RhBot *const *strongest = rh_kl_game.bots;
    int deals = 0;

    while (strongest[1])
        strongest++;
    if ((argc > 2 && !rh_text_to_int(argv[2], 1, G_MAXINT, &deals)) ||
        (argc > 3 && !rh_bot_find(&rh_kl_game, argv[3], NULL))) {
        fprintf(stderr, "Usage: bench-advice [grades|hints|review [DEALS [BOT]]]\n");
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        for (int draw = 1; draw <= 3 && (argc < 2 || g_str_equal(argv[1], parts[i].name));
             draw += 2)
            parts[i].measure(draw, deals ? deals : parts[i].deals,
                             argc > 3 ? argv[3] : (*strongest)->name);
    }
    return 0;
}
