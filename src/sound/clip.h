/* Mono sound as samples from −1 to 1, and the few instruments that every effect is made of. */
#pragma once

#include <glib.h>

enum { RH_SAMPLE_RATE = 48000 };

typedef struct {
    guint length;
    float samples[];
} RhClip;

/* Silence. Free it with g_free(). */
RhClip *rh_clip_new(double seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhClip, g_free)

/* One note of an instrument. Times are in seconds. What runs past the clip's end wraps round to its
 * start, which is how a loop is made seamless. */
typedef struct {
    double start;
    double attack; /* it swells for this long, */
    double hold;   /* stays, */
    double decay;  /* and then dies away to nothing in this long */
    double hertz;
    double end_hertz; /* it glides there; 0 to stay */
    double level;
} RhNote;

void rh_clip_add_tone(RhClip *clip, RhNote note);

/* Noise about the note's pitch: the higher `sharpness`, the more like a tone. */
void rh_clip_add_noise(RhClip *clip, RhNote note, double sharpness);

/* Something struck: a tone with an overtone at each of the `ratios`, which end with 0. */
void rh_clip_add_strike(RhClip *clip, RhNote note, const double *ratios);

/* Scales the clip so that its loudest sample is `peak`. */
void rh_clip_normalise(RhClip *clip, double peak);
