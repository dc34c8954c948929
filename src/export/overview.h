/* What a replay opens with: the result, the graph, the review and the lines that can be played.
 * docs/stage.md has the form. */
#pragma once

#include "export/film.h"

/* With `on_demand` it offers the takes that could be made, and otherwise those that have been. */
void rh_jot_overview(GString *json, const char *key, const RhFilm *film, gboolean on_demand);
