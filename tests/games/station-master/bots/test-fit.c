/* The fitting of the value function. */
#include "trials.h"

#include "games/station-master/bots/fit/learner.h"

#include <math.h>

static GPtrArray *play_episodes(int games)
{
    g_autoptr(RhSetup) setup = rh_test_setup(&rh_sm_game, 0, NULL);
    GPtrArray *episodes = g_ptr_array_new_with_free_func((GDestroyNotify)episode_free);

    for (int seed = 1; seed <= games; seed++) {
        episode_play(setup, seed, &rh_sm_fitted.network, 0.5f, episodes);
        episode_set_targets(episodes->pdata[episodes->len - 1], &rh_sm_fitted.network, 1);
    }
    return episodes;
}

static float output(const RhSmWeights *weights, const Sample *sample)
{
    RhSmActivity activity;

    return rh_sm_network_run(&weights->network, sample->items, sample->item_count, sample->terms,
                             &activity);
}

static void test_gradient(void)
{
    g_autoptr(GPtrArray) episodes = play_episodes(1);
    g_autofree Learner *learner = learner_new(&rh_sm_fitted, NULL);
    const Episode *episode = episodes->pdata[0];
    Sample sample = g_array_index(episode->samples, Sample, episode->samples->len / 2);
    const float step = 0.002f;
    int used = 0, wrong = 0;

    sample.target = output(&learner->weights, &sample) - 1;
    learner_add(learner, &sample);
    for (int i = 0; i < RH_SM_WEIGHTS; i++) {
        learner->weights.all[i] = rh_sm_fitted.all[i] + step;

        const float above = output(&learner->weights, &sample);

        learner->weights.all[i] = rh_sm_fitted.all[i] - step;

        const float slope =
            (above - output(&learner->weights, &sample)) / (2 * step) / RH_SM_REVENUE_UNIT;

        learner->weights.all[i] = rh_sm_fitted.all[i];
        used += fabsf(slope) > 0.01f;
        wrong += fabsf(slope - learner->gradient.all[i]) > 0.005f;
    }
    /* A step may cross the kink of a rectifier. */
    g_assert_cmpint(used, >, 300);
    g_assert_cmpint(wrong, <, used / 20);
}

static double squared_error(const RhSmWeights *weights, GPtrArray *episodes)
{
    double sum = 0;

    for (guint e = 0; e < episodes->len; e++) {
        GArray *samples = ((const Episode *)episodes->pdata[e])->samples;

        for (guint i = 0; i < samples->len; i++) {
            const Sample *sample = &g_array_index(samples, Sample, i);

            sum += pow(output(weights, sample) - sample->target, 2);
        }
    }
    return sum;
}

static void test_learning(void)
{
    g_autoptr(GPtrArray) episodes = play_episodes(1);
    GArray *samples = ((const Episode *)episodes->pdata[0])->samples;
    RhRng rng = rh_rng_seeded(1);
    g_autofree Learner *learner = learner_new(NULL, &rng);
    const double before = squared_error(&learner->weights, episodes);

    for (int step = 0; step < 400; step++) {
        for (guint i = 0; i < samples->len; i++)
            learner_add(learner, &g_array_index(samples, Sample, i));
        learner_step(learner, 0.002f);
    }
    g_assert_cmpfloat(squared_error(&learner->weights, episodes), <, before / 10);
}

/* It fails if the features have changed since the weights were fitted. */
static void test_weights_beat_the_rule_of_thumb(void)
{
    g_autoptr(GPtrArray) episodes = play_episodes(20);
    g_autofree RhSmWeights *none = g_new0(RhSmWeights, 1);

    g_assert_cmpfloat(squared_error(&rh_sm_fitted, episodes), <, squared_error(none, episodes) / 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fit/gradient", test_gradient);
    g_test_add_func("/fit/learning", test_learning);
    g_test_add_func("/fit/weights-beat-the-rule-of-thumb", test_weights_beat_the_rule_of_thumb);
    return g_test_run();
}
