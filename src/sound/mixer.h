/* Mixes effects and the ambient loop into one stream of samples. Use it from one thread. */
#pragma once

#include "sound/effects.h"

typedef struct RhMixer RhMixer;

RhMixer *rh_mixer_new(void);
void rh_mixer_free(RhMixer *mixer);

/* Each from 0 to 1. The ambience fades to its new volume. */
void rh_mixer_set_volumes(RhMixer *mixer, double effects, double ambience);

/* Starts an effect, unless the same one has only just started. */
void rh_mixer_play(RhMixer *mixer, RhSound sound);

gboolean rh_mixer_is_silent(const RhMixer *mixer);

void rh_mixer_render(RhMixer *mixer, gint16 *samples, guint count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhMixer, rh_mixer_free)
