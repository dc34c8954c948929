/* The system's random source. */
#pragma once

#include <glib.h>

/* Fills at most 256 bytes with ones that nobody can guess. */
void rh_random_fill(void *bytes, gsize size);
