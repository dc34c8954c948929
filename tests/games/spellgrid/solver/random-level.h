#pragma once

#include "engine/rng.h"

/* A small level in the native format, drawn from every kind of word and card. */
char *rh_sg_random_level(RhRng *rng, guint id);
