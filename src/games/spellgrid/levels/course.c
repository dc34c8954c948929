/* The order of the levels in data/spellgrid/levels, and what a player reads about each. */
#include "games/spellgrid/game.h"

#include <glib/gi18n.h>

static const RhChapter echoes = {N_("Echoes"), N_("Rules can change how often a trigger runs.")};

static const RhLevel levels[] = {
    {"l1-double-tap", N_("Double Tap"),
     N_("The golem takes two hits, and the moth has only one to give."), 9, &echoes},
    {0},
};

const RhCourse rh_sg_courses[] = {
    {"levels", N_("Level Map"), N_("Thirty levels, in chapters that each teach one idea."), levels},
    {0},
};
