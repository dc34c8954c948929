/* A copy of all that is to be exported, for work on any one thread. */
#pragma once

#include "draw/painter.h"
#include "engine/language.h"
#include "export/request.h"
#include "review/review.h"

typedef struct {
    char *name;
    RhLine *line;
    guint fork; /* the last position that it shares with the game */
} RhExportVariation;

typedef struct {
    RhSetup *setup;
    const RhGame *game;
    const RhPainter *painter; /* NULL if the game has none */
    RhExportRequest request;
    const RhLanguage *language;
    RhOptions preferences;
    RhAudience audience;
    RhLine *line;            /* the one on show; or for a page, the main line */
    GArray *variations;      /* RhExportVariation, for a page; the last may be a preview */
    GHashTable *notes;       /* by the index of their event */
    guint opening;           /* the position at which a page opens */
    guint opening_variation; /* and its line: an index among those plus 1, or 0 */
    char *title;
    char *subtitle;   /* the game, the date, the options, and the seed if it may be known */
    char *result;     /* a sentence on how the line ends */
    RhReview *review; /* or NULL */
    GMainContext *review_context; /* once it has been waited for */
    RhExportStep step;

    /* Optional. */
    GCancellable *cancellable;
    RhExportProgress progress;
    gpointer progress_data;
} RhExportSource;

RhExportSource *rh_export_source_new(RhDocument *document, const RhExportRequest *request);
void rh_export_source_free(RhExportSource *source);

/* The note on an event, or NULL. */
const char *rh_export_source_note(const RhExportSource *source, guint index);

/* Starts its review, if it has one, and waits until that is complete or has proved slow. */
gboolean rh_export_source_review_is_slow(RhExportSource *source);

/* Waits until its review, if it has one, is complete or the export is cancelled. */
void rh_export_source_review(RhExportSource *source);

/* Reports how much of the writing is done, and returns whether to go on. */
gboolean rh_export_source_advance(const RhExportSource *source, double share);

/* Makes a frame one for the source's viewer. */
void rh_export_source_address(const RhExportSource *source, RhFrame *frame);

/* One of those, with the request's preferences. */
RhFrame rh_export_source_frame(const RhExportSource *source, int width, int height, RhTheme theme);

typedef struct {
    RhRemark remark;
    RhEventFlags flags;
    char heading[256]; /* the moment that the event starts, or "" */
    char chapter[128]; /* likewise, its short title */
} RhTelling;

/* Tells an event, and folds it into `state`. */
void rh_export_source_tell(const RhExportSource *source, RhState *state, const RhEvent *event,
                           RhTelling *telling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhExportSource, rh_export_source_free)
