/* Fits the value function by self-play and TD(λ), and writes weights.c. See docs/balance.md. */
#include "games/station-master/bots/fit/learner.h"
#include "games/station-master/game.h"

#include <stdlib.h>

enum {
    ROUND_GAMES = 40,
    ROUNDS_A_REPORT = 10,
    BATCH = 64,
    BATCHES_A_ROUND = 400,
    MOST_EPISODES = 4000,
    WEIGHTS_A_LINE = 8,
};

/* A round's games. The first kind is the one whose Revenue is reported. */
static const struct {
    const char *setting;
    int games;
} diet[] = {{"seats=1", 30}, {"days=1", 4},  {"days=2", 2},
            {"seats=2", 2},  {"seats=3", 1}, {"seats=4", 1}};

typedef struct {
    int games;
    gint64 seed;
    double rate;
    double temperature;
    double lambda;
    char *start;
    char *output;
} Settings;

typedef struct {
    Settings settings;
    RhSetup *setups[G_N_ELEMENTS(diet)];
    Learner *learner;
    GPtrArray *episodes; /* the oldest first */
    RhRng rng;
    int games;
    double revenue_per_day, error; /* sums since the last report */
} Fit;

static gboolean read_weights(const char *path, RhSmWeights *weights, GError **error)
{
    g_autofree char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, error))
        return FALSE;

    char *next = strstr(text, "{{");
    int count = 0;

    for (next = next ? next + 2 : text; count < RH_SM_WEIGHTS; count++) {
        char *end;

        weights->all[count] = (float)g_ascii_strtod(next, &end);
        if (end == next || !g_str_has_prefix(end, "f,"))
            break;
        next = end + 2;
    }
    return (count == RH_SM_WEIGHTS && g_str_has_prefix(next, "\n}}")) ||
           rh_fail(error, RH_ERROR_INVALID, "%s does not hold %d weights", path, RH_SM_WEIGHTS);
}

static gboolean write_weights(const char *path, const RhSmWeights *weights, GError **error)
{
    g_autoptr(GString) text =
        g_string_new("/* Written by fit-station-master: see docs/balance.md. */\n"
                     "#include \"games/station-master/bots/network.h\"\n\n");

    g_string_append_printf(text,
                           "G_STATIC_ASSERT(RH_SM_WEIGHTS == %d);\n\n/* clang-format off */\n"
                           "const RhSmWeights rh_sm_fitted = {{",
                           RH_SM_WEIGHTS);
    for (int i = 0; i < RH_SM_WEIGHTS; i++) {
        char number[G_ASCII_DTOSTR_BUF_SIZE];

        g_string_append_printf(text, "%s%sf,", i % WEIGHTS_A_LINE ? " " : "\n    ",
                               g_ascii_formatd(number, sizeof number, "%.4f", weights->all[i]));
    }
    g_string_append(text, "\n}};\n/* clang-format on */\n");
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

static void play_round(Fit *fit, float temperature)
{
    for (gsize kind = 0; kind < G_N_ELEMENTS(diet); kind++) {
        const RhSmRules *rules = (const RhSmRules *)fit->setups[kind]->rules;

        for (int i = 0; i < diet[kind].games; i++) {
            const int revenue =
                episode_play(fit->setups[kind], (guint64)fit->settings.seed + (guint64)fit->games++,
                             &fit->learner->average.network, temperature, fit->episodes);

            fit->revenue_per_day += kind == 0 ? (double)revenue / rules->days / diet[0].games : 0;
        }
    }

    /* Early games are played badly, so they are forgotten sooner. */
    const guint keep = (guint)CLAMP(fit->games / 2, 5 * ROUND_GAMES, MOST_EPISODES);

    if (fit->episodes->len > keep)
        g_ptr_array_remove_range(fit->episodes, 0, fit->episodes->len - keep);
}

static void learn_round(Fit *fit, float rate)
{
    /* The newest episodes get fresh targets, and a share of the rest. */
    for (guint i = 0; i < fit->episodes->len; i++) {
        if (i + 2 * ROUND_GAMES >= fit->episodes->len || fit->episodes->len < 500 ||
            rh_rng_below(&fit->rng, 4) == 0)
            episode_set_targets(fit->episodes->pdata[i], &fit->learner->average.network,
                                (float)fit->settings.lambda);
    }
    g_assert(fit->episodes->len > 0);
    for (int batch = 0; batch < BATCHES_A_ROUND; batch++) {
        for (int i = 0; i < BATCH; i++) {
            const Episode *episode =
                fit->episodes->pdata[rh_rng_below(&fit->rng, fit->episodes->len)];
            const guint index = rh_rng_below(&fit->rng, episode->samples->len);

            fit->error +=
                learner_add(fit->learner, &g_array_index(episode->samples, Sample, index)) /
                (BATCH * BATCHES_A_ROUND);
        }
        learner_step(fit->learner, rate);
    }
}

/* The rate and the temperature fall to a quarter as it goes. */
static gboolean run(Fit *fit, GError **error)
{
    const int rounds = MAX(fit->settings.games / ROUND_GAMES, 1);

    fit->episodes = g_ptr_array_new_with_free_func((GDestroyNotify)episode_free);
    for (int round = 1; round <= rounds; round++) {
        const double cooling = 1 - 0.75 * round / rounds;

        play_round(fit, (float)(fit->settings.temperature * cooling));
        learn_round(fit, (float)(fit->settings.rate * cooling));
        if (round % ROUNDS_A_REPORT != 0 && round < rounds)
            continue;

        const int since = (round - 1) % ROUNDS_A_REPORT + 1;

        g_print("%6d games: %5.1f Revenue per Day while exploring, mean squared error %.2f\n",
                fit->games, fit->revenue_per_day / since, fit->error / since);
        fit->revenue_per_day = fit->error = 0;
        if (!write_weights(fit->settings.output, &fit->learner->average, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_settings(Settings *settings, int argc, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &settings->games, "Games of self-play", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &settings->seed, "The first game's seed", "N"},
        {"rate", 0, 0, G_OPTION_ARG_DOUBLE, &settings->rate, "The first learning rate", "X"},
        {"temperature", 0, 0, G_OPTION_ARG_DOUBLE, &settings->temperature,
         "The Revenue that exploring gives away at first", "X"},
        {"lambda", 0, 0, G_OPTION_ARG_DOUBLE, &settings->lambda, "The λ of TD(λ)", "X"},
        {"start", 0, 0, G_OPTION_ARG_FILENAME, &settings->start, "Weights to go on from", "FILE"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &settings->output, "Where to write", "FILE"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("-o weights.c");

    g_option_context_add_main_entries(context, entries, NULL);
    return g_option_context_parse(context, &argc, &argv, error) &&
           (settings->output || rh_fail(error, RH_ERROR_USAGE, "Name a file to write with -o"));
}

static gboolean prepare(Fit *fit, GError **error)
{
    RhSmWeights start;

    for (gsize kind = 0; kind < G_N_ELEMENTS(diet); kind++) {
        RhOptions options = rh_options_default(rh_sm_game.options);

        if (!rh_options_assign(&options, diet[kind].setting, error))
            return FALSE;
        fit->setups[kind] = rh_setup_new(&rh_sm_game, 0, &options, NULL, error);
        if (!fit->setups[kind])
            return FALSE;
    }
    if (fit->settings.start && !read_weights(fit->settings.start, &start, error))
        return FALSE;
    fit->rng = rh_rng_derived((guint64)fit->settings.seed, 2);
    fit->learner = learner_new(fit->settings.start ? &start : NULL, &fit->rng);
    return TRUE;
}

int main(int argc, char **argv)
{
    Fit fit = {
        .settings = {
            .games = 24000, .seed = 1000000, .rate = 0.002, .temperature = 1, .lambda = 0.6}};
    g_autoptr(GError) error = NULL;

    if (read_settings(&fit.settings, argc, argv, &error) && prepare(&fit, &error) &&
        run(&fit, &error))
        return EXIT_SUCCESS;
    g_printerr("%s\n", error->message);
    return EXIT_FAILURE;
}
