/* Plays the mixer's stream through PulseAudio, on a thread of its own. Nothing is loaded or started
 * before the first sound, and the stream closes when all is quiet. Without the library, a server or
 * a device it stays silent. No call blocks; make them all from one thread. */
#pragma once

#include "draw/sounds.h"

/* Each from 0 to 1; both start at 0. The ambient loop plays whenever its volume is above that. */
void rh_player_set_effects_volume(double volume);
void rh_player_set_ambience_volume(double volume);

void rh_player_play(RhSound sound);
