/* Who may see what of a game whose whole log is open: the one rule for Study, exports and the
 * command line. Events and positions are shown as rh_event_redact() and rh_game_view() give them to
 * the viewer. This settles everything else that could give a hidden card away. */
#pragma once

#include "log/document.h"

typedef struct {
    int viewer;    /* a seat, RH_NO_SEAT or RH_ALL_SEEING */
    guint reviews; /* a bit for each seat whose review may be shown: it tells what that seat knew */
    gboolean seed; /* FALSE too for a game that has none */
    gboolean rival; /* how the strongest bot fares with the same shuffles */
    /* The reasons, and the better lines past their first action, of an evaluator that sees all. */
    gboolean unseen;
} RhVisibility;

/* Whose view is shown unless another is asked for: the only seat's, the only person's, or else an
 * onlooker's. */
int rh_visibility_usual_viewer(RhDocument *document);

/* For the players, on the screen or a terminal. Once the game is finished, they may see it all. */
RhVisibility rh_visibility_in_study(RhDocument *document, int viewer);

/* For a file that goes to other people, who may yet want to play the same deal: it keeps its
 * secrets when the game is finished too, unless the viewer is RH_ALL_SEEING. */
RhVisibility rh_visibility_in_export(RhDocument *document, int viewer);

/* Whether Study offers RH_ALL_SEEING as a viewer. */
gboolean rh_visibility_offers_reveal(RhDocument *document);
