#include "sound/mixer.h"

#include <math.h>

enum { MAX_VOICES = 12, REPEAT_SAMPLES = RH_SAMPLE_RATE / 20, FADE_SAMPLES = RH_SAMPLE_RATE / 2 };

typedef struct {
    const RhClip *clip; /* NULL while it is free */
    guint played;
} Voice;

struct RhMixer {
    RhClip *effects[RH_SOUND_COUNT]; /* each is made when it is first heard */
    RhClip *ambience;
    Voice voices[MAX_VOICES];
    guint ambience_played;
    double effects_gain;
    double ambience_gain;
    double ambience_goal;
};

RhMixer *rh_mixer_new(void)
{
    return g_new0(RhMixer, 1);
}

void rh_mixer_free(RhMixer *mixer)
{
    for (int sound = 0; sound < RH_SOUND_COUNT; sound++)
        g_free(mixer->effects[sound]);
    g_free(mixer->ambience);
    g_free(mixer);
}

void rh_mixer_set_volumes(RhMixer *mixer, double effects, double ambience)
{
    /* Squared, so that a slider's steps sound even. */
    mixer->effects_gain = effects * effects;
    mixer->ambience_goal = ambience * ambience;
    if (ambience > 0 && !mixer->ambience)
        mixer->ambience = rh_ambience_make();
}

void rh_mixer_play(RhMixer *mixer, RhSound sound)
{
    Voice *free_voice = NULL;

    if (sound == RH_SOUND_NONE)
        return;
    if (!mixer->effects[sound])
        mixer->effects[sound] = rh_effect_make(sound);
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        if (voice->clip == mixer->effects[sound] && voice->played < REPEAT_SAMPLES)
            return;
        if (!voice->clip)
            free_voice = voice;
    }
    if (free_voice)
        *free_voice = (Voice){mixer->effects[sound]};
}

gboolean rh_mixer_is_silent(const RhMixer *mixer)
{
    for (int i = 0; i < MAX_VOICES; i++) {
        if (mixer->voices[i].clip)
            return FALSE;
    }
    return mixer->ambience_gain == 0 && mixer->ambience_goal == 0;
}

static double next_of_effects(RhMixer *mixer)
{
    double sum = 0;

    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        if (!voice->clip)
            continue;
        sum += voice->clip->samples[voice->played++];
        if (voice->played == voice->clip->length)
            voice->clip = NULL;
    }
    return sum * mixer->effects_gain;
}

static double next_of_ambience(RhMixer *mixer)
{
    const double step = 1.0 / FADE_SAMPLES;

    mixer->ambience_gain =
        CLAMP(mixer->ambience_goal, mixer->ambience_gain - step, mixer->ambience_gain + step);
    if (mixer->ambience_gain == 0)
        return 0;
    mixer->ambience_played = (mixer->ambience_played + 1) % mixer->ambience->length;
    return mixer->ambience->samples[mixer->ambience_played] * mixer->ambience_gain;
}

void rh_mixer_render(RhMixer *mixer, gint16 *samples, guint count)
{
    /* The curve rounds off a pile of effects, where clipping would crackle. */
    for (guint i = 0; i < count; i++)
        samples[i] = (gint16)(G_MAXINT16 * tanh(next_of_effects(mixer) + next_of_ambience(mixer)));
}
