#include "sound/clip.h"

#include <math.h>

RhClip *rh_clip_new(double seconds)
{
    const guint length = (guint)lround(seconds * RH_SAMPLE_RATE);
    RhClip *clip = g_malloc0(sizeof *clip + length * sizeof *clip->samples);

    clip->length = length;
    return clip;
}

static guint length_of(RhNote note)
{
    return (guint)((note.attack + note.hold + note.decay) * RH_SAMPLE_RATE);
}

static double loudness(RhNote note, guint sample)
{
    const double time = (double)sample / RH_SAMPLE_RATE;

    if (time < note.attack) {
        const double swell = time / note.attack;

        return note.level * swell * swell * (3 - 2 * swell);
    }

    const double left = MIN(1, 1 - (time - note.attack - note.hold) / note.decay);

    return note.level * left * left * left;
}

/* In radians a sample. */
static double pitch(RhNote note, guint sample)
{
    const double glide = note.end_hertz > 0 ? note.end_hertz - note.hertz : 0;

    return 2 * G_PI * (note.hertz + glide * sample / length_of(note)) / RH_SAMPLE_RATE;
}

static void add_sample(RhClip *clip, RhNote note, guint sample, double value)
{
    const guint index = ((guint)(note.start * RH_SAMPLE_RATE) + sample) % clip->length;

    clip->samples[index] += (float)(value * loudness(note, sample));
}

void rh_clip_add_tone(RhClip *clip, RhNote note)
{
    double phase = 0;

    for (guint sample = 0; sample < length_of(note); sample++) {
        add_sample(clip, note, sample, sin(phase));
        phase += pitch(note, sample);
    }
}

void rh_clip_add_noise(RhClip *clip, RhNote note, double sharpness)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)(note.hertz + note.start * 1000));
    double low = 0, band = 0;

    /* A state-variable band-pass filter. */
    for (guint sample = 0; sample < length_of(note); sample++) {
        const double tuning = pitch(note, sample);

        low += tuning * band;
        band += tuning * (g_rand_double_range(dice, -1, 1) - low - band / sharpness);
        add_sample(clip, note, sample, band / sqrt(tuning * sharpness));
    }
}

void rh_clip_add_strike(RhClip *clip, RhNote note, const double *ratios)
{
    rh_clip_add_tone(clip, note);
    for (const double *ratio = ratios; *ratio > 0; ratio++) {
        RhNote overtone = note;

        overtone.hertz *= *ratio;
        overtone.level /= *ratio;
        overtone.decay /= sqrt(*ratio);
        rh_clip_add_tone(clip, overtone);
    }
}

void rh_clip_normalise(RhClip *clip, double peak)
{
    float loudest = 0;

    for (guint i = 0; i < clip->length; i++)
        loudest = MAX(loudest, fabsf(clip->samples[i]));
    for (guint i = 0; i < clip->length && loudest > 0; i++)
        clip->samples[i] *= (float)peak / loudest;
}
