/* Private to export: a copy of all that is to be exported, for work on any one thread. */
#pragma once

#include "draw/painter.h"
#include "export/export.h"
#include "review/review.h"

typedef struct {
    RhSetup *setup;
    const RhGame *game;
    const RhPainter *painter; /* NULL if the game has none */
    RhExportRequest request;
    RhOptions preferences;
    RhAudience audience;
    GArray *events;   /* unredacted */
    GPtrArray *notes; /* for each event: its note, or NULL */
    guint opening;    /* the position at which a page opens */
    char *title;
    char *subtitle;   /* the game, the date, the options, and the seed if it may be known */
    char *result;     /* a sentence on how the line ends */
    RhReview *review; /* not yet started; or NULL */

    /* Optional. */
    GCancellable *cancellable;
    RhExportProgress progress;
    gpointer progress_data;
} RhStory;

RhStory *rh_story_new(RhDocument *document, const RhExportRequest *request);
void rh_story_free(RhStory *story);

/* Reports progress, and returns whether to go on. */
gboolean rh_story_advance(const RhStory *story, double share);

/* The scene of a whole state, as the story's viewer sees it. */
RhScene *rh_story_compose(const RhStory *story, const RhState *state, int width, int height,
                          RhTheme theme);

typedef struct {
    RhRemark remark;
    RhEventFlags flags;
    char heading[256]; /* the moment that the event starts, or "" */
    char chapter[128]; /* likewise, its short title */
} RhTelling;

/* Tells an event, and folds it into `state`. */
void rh_story_tell(const RhStory *story, RhState *state, guint index, RhTelling *telling);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhStory, rh_story_free)

/* The formats. Each returns NULL if it was cancelled, or if cairo fails. */
GBytes *rh_story_to_text(const RhStory *story);
GBytes *rh_story_to_png(const RhStory *story);
GBytes *rh_story_to_svg(const RhStory *story);
GBytes *rh_story_to_page(const RhStory *story);

/* One sprite's picture with `margin` on every side, as an SVG file. */
char *rh_sprite_to_svg(const RhSprite *sprite, const RhTheme *theme, int margin);
