#include "sound/mixer.h"

#include <math.h>

static double largest_step(const RhClip *clip)
{
    double largest = 0;

    for (guint i = 1; i < clip->length; i++)
        largest = MAX(largest, fabsf(clip->samples[i] - clip->samples[i - 1]));
    return largest;
}

static int peak_of_next(RhMixer *mixer, guint count)
{
    g_autofree gint16 *samples = g_new(gint16, count);
    int peak = 0;

    rh_mixer_render(mixer, samples, count);
    for (guint i = 0; i < count; i++)
        peak = MAX(peak, ABS(samples[i]));
    return peak;
}

/* A note that overran its clip would wrap round, and click at both ends. */
static void test_effects_start_and_end_in_silence(void)
{
    for (RhSound sound = RH_SOUND_NONE + 1; sound < RH_SOUND_COUNT; sound++) {
        g_autoptr(RhClip) clip = rh_effect_make(sound);

        g_assert_cmpfloat(fabsf(clip->samples[0]), <, 1e-4);
        g_assert_cmpfloat(fabsf(clip->samples[clip->length - 1]), <, 1e-4);
        g_assert_cmpfloat(largest_step(clip), >, 0.005);
    }
}

static void test_ambience_has_no_seam(void)
{
    g_autoptr(RhClip) loop = rh_ambience_make();
    const guint window = RH_SAMPLE_RATE / 50;

    g_assert_cmpfloat(fabsf(loop->samples[0] - loop->samples[loop->length - 1]), <=,
                      largest_step(loop));
    g_assert_cmpfloat(largest_step(loop), <, 0.03);
    for (guint start = 0; start < loop->length; start += window) {
        float peak = 0;

        for (guint i = start; i < start + window; i++)
            peak = MAX(peak, fabsf(loop->samples[i]));
        g_assert_cmpfloat(peak, >, 0.03);
    }
}

static void test_volumes_are_separate(void)
{
    g_autoptr(RhMixer) mixer = rh_mixer_new();

    rh_mixer_set_volumes(mixer, 0, 0);
    rh_mixer_play(mixer, RH_SOUND_WHISTLE);
    g_assert_cmpint(peak_of_next(mixer, RH_SAMPLE_RATE), ==, 0);
    rh_mixer_set_volumes(mixer, 1, 0);
    rh_mixer_play(mixer, RH_SOUND_WHISTLE);
    g_assert_cmpint(peak_of_next(mixer, RH_SAMPLE_RATE), >, 5000);
    g_assert_true(rh_mixer_is_silent(mixer));

    rh_mixer_set_volumes(mixer, 0, 1);
    g_assert_cmpint(peak_of_next(mixer, RH_SAMPLE_RATE), >, 1000);
    rh_mixer_set_volumes(mixer, 1, 0);
    g_assert_false(rh_mixer_is_silent(mixer));
    peak_of_next(mixer, RH_SAMPLE_RATE);
    g_assert_true(rh_mixer_is_silent(mixer));
}

static void test_a_burst_is_one_sound(void)
{
    g_autoptr(RhMixer) mixer = rh_mixer_new();

    rh_mixer_set_volumes(mixer, 1, 0);
    rh_mixer_play(mixer, RH_SOUND_PLACE);

    const int once = peak_of_next(mixer, RH_SAMPLE_RATE);

    for (int i = 0; i < 50; i++)
        rh_mixer_play(mixer, RH_SOUND_PLACE);
    g_assert_cmpint(peak_of_next(mixer, RH_SAMPLE_RATE), ==, once);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sound/effects", test_effects_start_and_end_in_silence);
    g_test_add_func("/sound/seam", test_ambience_has_no_seam);
    g_test_add_func("/sound/volumes", test_volumes_are_separate);
    g_test_add_func("/sound/burst", test_a_burst_is_one_sound);
    return g_test_run();
}
