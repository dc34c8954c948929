/* What to export, and how. */
#pragma once

#include "draw/scene.h"
#include "engine/options.h"

typedef enum {
    RH_EXPORT_HTML, /* the whole replay as one page that needs no network, light and dark */
    RH_EXPORT_TEXT, /* a transcript, with the notes */
    RH_EXPORT_PNG,  /* the board at one position */
    RH_EXPORT_SVG,
} RhExportFormat;

typedef struct {
    RhExportFormat format;
    int viewer; /* a seat, RH_NO_SEAT or RH_ALL_SEEING */
    /* For a page: whether to review the game, for the graph and the mistakes. It takes seconds,
     * unless it is cached. Without it, the graph is of the score. */
    gboolean review;
    /* How long the review is watched, to tell whether the page had better not wait for it. */
    int patience_ms;
    gboolean for_players;         /* and not for a file: what Study may show, it may */
    const RhOptions *preferences; /* by the painter's table, or NULL for its defaults */

    /* A page opens at `position` of the line on show, and not at the game's first decision. */
    gboolean starts_at_position;

    /* For a picture. A PNG has twice as many pixels each way. */
    guint position;
    RhTheme theme;
    int width;
    int height;
} RhExportRequest;

typedef enum {
    RH_EXPORT_WRITING,       /* the file is still as it was */
    RH_EXPORT_ADDING_REVIEW, /* the page is there, without its review */
} RhExportStep;

/* Told on the calling thread how far a step has come, from 0 to 1. */
typedef void (*RhExportProgress)(RhExportStep step, double share, gpointer data);
