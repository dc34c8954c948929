#include "sound/effects.h"

#include <math.h>

static const double chime[] = {2, 3.01, 4.2, 0};
static const double iron[] = {1.47, 2.09, 2.56, 3.39, 4.83, 0};

/* Counted from middle C. */
static double hertz_of(int semitones)
{
    return 261.63 * exp2(semitones / 12.0);
}

static void add_flick(RhClip *clip, double start, double hertz)
{
    rh_clip_add_noise(clip, (RhNote){start, 0.008, 0, 0.06, hertz, hertz * 1.5, 1}, 1.6);
}

static void add_thud(RhClip *clip, double start, double hertz, double level)
{
    rh_clip_add_tone(clip, (RhNote){start, 0.002, 0, 0.09, hertz, hertz * 0.6, level});
}

static void deal(RhClip *clip)
{
    for (int card = 0; card < 12; card++)
        add_flick(clip, card * 0.062, 2100 + card * 7 % 5 * 160);
}

static void flip(RhClip *clip)
{
    add_flick(clip, 0, 2300);
    add_thud(clip, 0.04, 260, 0.35);
}

static void place(RhClip *clip)
{
    rh_clip_add_noise(clip, (RhNote){0, 0.002, 0, 0.04, 1400, 900, 0.7}, 1.2);
    add_thud(clip, 0, 190, 1);
}

static void refusal(RhClip *clip)
{
    rh_clip_add_strike(clip, (RhNote){0, 0.005, 0.02, 0.12, hertz_of(-3), 0, 1}, chime);
    rh_clip_add_strike(clip, (RhNote){0.11, 0.005, 0.02, 0.18, hertz_of(-7), 0, 1}, chime);
}

static void score(RhClip *clip)
{
    rh_clip_add_strike(clip, (RhNote){0, 0.003, 0, 0.3, hertz_of(19), 0, 0.7}, chime);
    rh_clip_add_strike(clip, (RhNote){0.07, 0.003, 0, 0.5, hertz_of(24), 0, 1}, chime);
}

static void win(RhClip *clip)
{
    static const int run[] = {0, 4, 7, 12, 16, 19}, chord[] = {0, 7, 16, 24};

    for (gsize i = 0; i < G_N_ELEMENTS(run); i++)
        rh_clip_add_strike(clip, (RhNote){i * 0.11, 0.004, 0, 0.9, hertz_of(run[i]), 0, 1}, chime);
    for (gsize i = 0; i < G_N_ELEMENTS(chord); i++)
        rh_clip_add_strike(clip, (RhNote){0.75, 0.004, 0, 1.9, hertz_of(chord[i]), 0, 0.8}, chime);
}

/* A three-chime steam whistle: a short blast and a long one, each rising as the steam builds. */
static void whistle(RhClip *clip)
{
    static const int pipes[] = {9, 12, 16};
    static const double blasts[][2] = {{0, 0.06}, {0.26, 0.36}};

    for (gsize blast = 0; blast < G_N_ELEMENTS(blasts); blast++) {
        for (gsize pipe = 0; pipe < G_N_ELEMENTS(pipes); pipe++) {
            const double hertz = hertz_of(pipes[pipe]);
            RhNote note = {blasts[blast][0], 0.05, blasts[blast][1], 0.24, hertz * 0.98, hertz, 1};

            rh_clip_add_tone(clip, note);
            note.hertz = note.end_hertz = 2 * hertz;
            note.level = 0.3;
            rh_clip_add_noise(clip, note, 14);
        }
    }
}

static void coupling(RhClip *clip)
{
    add_thud(clip, 0, 120, 1.4);
    rh_clip_add_strike(clip, (RhNote){0, 0.001, 0, 0.2, 430, 0, 0.7}, iron);
    rh_clip_add_noise(clip, (RhNote){0, 0.001, 0, 0.04, 2600, 0, 0.6}, 1.5);
    rh_clip_add_strike(clip, (RhNote){0.085, 0.001, 0, 0.16, 610, 0, 0.4}, iron);
}

static void wreck(RhClip *clip)
{
    rh_clip_add_noise(clip, (RhNote){0, 0.004, 0.05, 1.5, 240, 60, 2}, 0.9);
    rh_clip_add_noise(clip, (RhNote){0, 0.002, 0, 0.6, 2400, 700, 1}, 1);
    rh_clip_add_noise(clip, (RhNote){0.4, 0.3, 0, 1, 4200, 3000, 0.15}, 1.2);
    for (int piece = 0; piece < 7; piece++)
        rh_clip_add_strike(clip,
                           (RhNote){piece * (0.07 + piece * 0.012), 0.001, 0, 0.45,
                                    170 + piece * 5 % 7 * 83, 0, 1.2 / (1 + piece)},
                           iron);
}

static void step(RhClip *clip)
{
    rh_clip_add_noise(clip, (RhNote){0, 0.003, 0, 0.035, 700, 500, 1}, 1.4);
    add_thud(clip, 0, 150, 0.5);
}

static void spell(RhClip *clip)
{
    rh_clip_add_noise(clip, (RhNote){0, 0.06, 0, 0.2, 1500, 5000, 0.5}, 3);
    for (int note = 0; note < 4; note++)
        rh_clip_add_strike(
            clip, (RhNote){note * 0.035, 0.004, 0, 0.24, hertz_of(14 + note * 5), 0, 0.6}, chime);
}

static void crack(RhClip *clip)
{
    rh_clip_add_noise(clip, (RhNote){0, 0.001, 0, 0.07, 3200, 1200, 1}, 1.5);
    rh_clip_add_strike(clip, (RhNote){0.01, 0.001, 0, 0.16, hertz_of(2), hertz_of(-5), 0.7}, iron);
}

static void vanish(RhClip *clip)
{
    rh_clip_add_noise(clip, (RhNote){0, 0.02, 0, 0.28, 1600, 300, 1}, 1.3);
    rh_clip_add_tone(clip, (RhNote){0, 0.005, 0, 0.22, hertz_of(7), hertz_of(-12), 0.5});
}

RhClip *rh_effect_make(RhSound sound)
{
    static const struct {
        void (*play)(RhClip *clip);
        double seconds;
        double peak;
    } effects[RH_SOUND_COUNT] = {
        [RH_SOUND_DEAL] = {deal, 0.8, 0.3},         [RH_SOUND_FLIP] = {flip, 0.15, 0.3},
        [RH_SOUND_PLACE] = {place, 0.1, 0.4},       [RH_SOUND_REFUSAL] = {refusal, 0.35, 0.3},
        [RH_SOUND_SCORE] = {score, 0.6, 0.25},      [RH_SOUND_WIN] = {win, 2.7, 0.5},
        [RH_SOUND_WHISTLE] = {whistle, 0.95, 0.28}, [RH_SOUND_COUPLING] = {coupling, 0.3, 0.5},
        [RH_SOUND_WRECK] = {wreck, 1.75, 0.75},     [RH_SOUND_STEP] = {step, 0.1, 0.16},
        [RH_SOUND_SPELL] = {spell, 0.4, 0.25},      [RH_SOUND_CRACK] = {crack, 0.2, 0.3},
        [RH_SOUND_VANISH] = {vanish, 0.32, 0.3},
    };

    g_assert(effects[sound].play);

    RhClip *clip = rh_clip_new(effects[sound].seconds);

    effects[sound].play(clip);
    rh_clip_normalise(clip, effects[sound].peak);
    return clip;
}

RhClip *rh_ambience_make(void)
{
    static const int chords[][4] = {
        {-12, -5, 4, 11}, {-15, -8, 0, 7}, {-19, -3, 0, 4}, {-17, -5, 2, 9}};
    const double bar = 6;
    const gsize bars = G_N_ELEMENTS(chords);
    RhClip *clip = rh_clip_new(bar * bars);

    for (gsize i = 0; i < bars; i++) {
        const double start = bar * i;

        for (gsize voice = 0; voice < G_N_ELEMENTS(chords[i]); voice++)
            rh_clip_add_tone(clip, (RhNote){start + voice * 0.3, 2.5, 2.5, 5,
                                            hertz_of(chords[i][voice]), 0, 1.0 / (2 + voice)});
        rh_clip_add_noise(clip, (RhNote){start, 4, 0, 7, 380, 620, 0.09}, 0.8);
        rh_clip_add_strike(
            clip,
            (RhNote){start + 2 + i % 2, 0.01, 0, 3, hertz_of(chords[i][2 + i % 2] + 12), 0, 0.2},
            chime);
    }
    rh_clip_normalise(clip, 0.3);
    return clip;
}
