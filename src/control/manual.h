/* A game's rules page, as plain data. All text is translated, and is not markup. */
#pragma once

#include "draw/scene.h"
#include "engine/types.h"

/* A part of a scene. */
typedef struct {
    guint index; /* among its manual's, which is the same in every theme */
    RhScene *scene;
    RhRect part;
    double radius; /* of its corners */
    /* It keeps its height, and its one sprite is drawn at whatever width there is. Others are
     * scaled. */
    gboolean stretches;
    char *label; /* for those who cannot see it; NULL if it only adorns */
} RhPicture;

typedef struct {
    char *title;
    char *text;               /* may be NULL */
    gboolean is_figure;       /* the text stands beside the title, and not under it */
    const RhPicture *picture; /* may be NULL */
} RhManualEntry;

typedef struct {
    char *heading;
    char *text;               /* may be NULL */
    const RhPicture *picture; /* may be NULL */
    GPtrArray *entries;       /* RhManualEntry */
    const char *listing;      /* static text to copy from, never translated; may be NULL */
} RhManualSection;

typedef struct {
    char *title;         /* NULL if it is the only one */
    GPtrArray *sections; /* RhManualSection */
} RhManualChapter;

typedef struct {
    RhTheme theme;
    const RhRules *rules; /* of the game in play, for a page that follows its options */
    GPtrArray *chapters;  /* RhManualChapter */
    GPtrArray *pictures;  /* RhPicture */
} RhManual;

RhManual *rh_manual_new(RhTheme theme, const RhRules *rules);
void rh_manual_free(RhManual *manual);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhManual, rh_manual_free)

void rh_manual_add_chapter(RhManual *manual, const char *title);

/* To the last chapter, which is started if there is none. */
RhManualSection *rh_manual_add_section(RhManual *manual, const char *heading, const char *text);
RhManualEntry *rh_manual_add_entry(RhManualSection *section, const char *title, const char *text);

/* Takes a finished scene. */
RhPicture *rh_manual_add_picture(RhManual *manual, RhScene *scene, RhRect part, const char *label);

/* A picture of one sprite. With a `width` of 0 it stretches. */
RhPicture *rh_manual_add_drawing(RhManual *manual, double width, double height, RhDrawFunc draw,
                                 const void *params, gsize params_size, const char *label);

/* Draws a picture to fill a size. */
void rh_picture_paint(const RhPicture *picture, cairo_t *cr, double width, double height);
