/* A scene: sprites with stable ids, places and labels. Drawing, animation, hit testing,
 * accessibility, thumbnails and export all read it. */
#pragma once

#include "draw/geometry.h"

#include <cairo.h>

typedef struct {
    gboolean dark;
    gboolean high_contrast;
} RhTheme;

/* Draws a sprite with its top left corner at the origin. The picture is cached by these arguments,
 * so it may depend on nothing else. */
typedef void (*RhDrawFunc)(cairo_t *cr, double width, double height, const RhTheme *theme,
                           const void *params);

typedef enum {
    RH_SPRITE_PLAIN = 0,
    RH_SPRITE_FLIPS = 1 << 0,     /* a new picture turns over like a card, and does not fade in */
    RH_SPRITE_INSTANT = 1 << 1,   /* never animated */
    RH_SPRITE_LIFTS = 1 << 2,     /* passes over the sprites that are at rest while it moves */
    RH_SPRITE_OFFERED = 1 << 3,   /* pointing at it does something now: a hand cursor, a Tab stop */
    RH_SPRITE_IN_COLUMN = 1 << 4, /* Left and Right reach the next column, however short it is */
    RH_SPRITE_PREVIEWS = 1 << 5,  /* the board shows what it does, which a callout would cover */
    RH_SPRITE_CARRIED = 1 << 6,   /* moved by rh_scene_carry(), as it is dragged or shaken */
    RH_SPRITE_UNNAMED = 1 << 7,   /* the pointer finds it even without a label */
} RhSpriteFlags;

typedef struct {
    /* The painter sets these. */
    RhRect box;
    double angle;   /* clockwise about the centre, in radians */
    double opacity; /* starts at 1 */
    double bleed;   /* how far the picture reaches beyond the box, as a shadow does */
    int layer;      /* higher is nearer; within a layer, later is nearer */
    RhSpriteFlags flags;
    int kind; /* with `value`, tells the game's controller what was pointed at */
    int value;
    int focus; /* if 0 or more, activating it makes this the frame's `focus`; starts at −1 */

    /* The scene sets these. */
    const char *id;
    const char *label;
    const char *description;
    RhDrawFunc draw;
    const void *params;
    guint64 look; /* equal for the same picture: function, parameters, size and theme */
} RhSprite;

typedef struct {
    double width;
    double height;
    RhTheme theme;
    GPtrArray *sprites; /* from the farthest to the nearest, once finished */
    GHashTable *by_id;
} RhScene;

RhScene *rh_scene_new(double width, double height, RhTheme theme);
RhScene *rh_scene_ref(RhScene *scene);
void rh_scene_unref(RhScene *scene);

/* Adds a sprite with a new id, without spaces, and nothing to draw yet. */
RhSprite *rh_scene_add(RhScene *scene, int layer, RhRect box, const char *id_format, ...)
    G_GNUC_PRINTF(4, 5);

/* Gives a sprite its picture, at the size that its box has now. `params` is copied, and compared
 * byte for byte: zero it first, and keep text in it as arrays, not pointers. */
void rh_scene_draw(RhScene *scene, RhSprite *sprite, RhDrawFunc draw, const void *params,
                   gsize params_size);

/* A sprite with only what its picture depends on. It outlives the scene, until it is cleared. */
RhSprite rh_sprite_copy_picture(const RhSprite *sprite);
void rh_sprite_clear_picture(RhSprite *sprite);

/* Makes a sprite something to point at: the window lays a named, focusable widget over it. The
 * description, if not NULL, is shown on hover and focus. Both are translated plain text. */
void rh_sprite_label(RhSprite *sprite, const char *label, const char *description);

/* Puts the sprites in order of layer. */
void rh_scene_finish(RhScene *scene);

const RhSprite *rh_scene_find(const RhScene *scene, const char *id);

/* Moves the carried sprites of a scene that has yet to be shown. */
void rh_scene_carry(RhScene *scene, RhPoint offset);

/* The nearest sprite at a point that is labelled or RH_SPRITE_UNNAMED, or NULL. */
const RhSprite *rh_scene_hit(const RhScene *scene, RhPoint point);

/* Draws one sprite's picture, with the top left of its box at the origin. */
void rh_sprite_paint(const RhSprite *sprite, const RhTheme *theme, cairo_t *cr);

/* A sprite's picture with its bleed, rounded up to whole device pixels on every side. `margin`
 * gets the bleed as it came out, in logical pixels. */
cairo_surface_t *rh_sprite_to_image(const RhSprite *sprite, const RhTheme *theme, double scale,
                                    double *margin);

/* Draws the whole scene at rest. */
void rh_scene_paint(const RhScene *scene, cairo_t *cr);
cairo_surface_t *rh_scene_to_image(const RhScene *scene, double scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhScene, rh_scene_unref)
