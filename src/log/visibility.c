#include "log/visibility.h"

static gboolean has_secrets(RhDocument *document)
{
    return rh_game_has_secrets(rh_document_get_game(document));
}

static RhVisibility everything(RhDocument *document, int viewer)
{
    return (RhVisibility){
        .viewer = viewer,
        .reviews = (1U << rh_document_get_seat_count(document)) - 1,
        .seed = rh_setup_has_seed(rh_document_get_setup(document)),
        .rival = TRUE,
        .unseen = TRUE,
    };
}

static RhVisibility own_knowledge(int viewer)
{
    return (RhVisibility){.viewer = viewer, .reviews = viewer == RH_NO_SEAT ? 0 : 1U << viewer};
}

int rh_visibility_usual_viewer(RhDocument *document)
{
    return rh_document_get_seat_count(document) == 1 ? 0 : rh_document_get_audience(document)->you;
}

RhVisibility rh_visibility_in_study(RhDocument *document, int viewer)
{
    if (viewer == RH_ALL_SEEING || !has_secrets(document) || rh_document_is_main_finished(document))
        return everything(document, viewer);

    RhVisibility visibility = own_knowledge(viewer);

    /* Somebody who plays alone picks deals by their numbers, and has nobody to cheat. */
    visibility.seed =
        everything(document, viewer).seed && rh_document_get_seat_count(document) == 1;
    return visibility;
}

RhVisibility rh_visibility_in_export(RhDocument *document, int viewer)
{
    if (viewer == RH_ALL_SEEING)
        return everything(document, viewer);

    RhVisibility visibility = own_knowledge(viewer);

    visibility.rival = rh_visibility_in_study(document, viewer).rival;
    visibility.unseen = !has_secrets(document);
    return visibility;
}

gboolean rh_visibility_offers_reveal(RhDocument *document)
{
    return has_secrets(document) && rh_document_is_main_finished(document);
}
