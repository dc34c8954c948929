/* Every sound, made from nothing each time that it is asked for. */
#pragma once

#include "draw/sounds.h"
#include "sound/clip.h"

/* Starts and ends in silence. */
RhClip *rh_effect_make(RhSound sound);

/* Slow chords and chimes over a breeze. Its end runs into its start without a seam. */
RhClip *rh_ambience_make(void);
