/* Scenes and cues as JSON for the renderer in src/web/render, which reel.js reads.
 *
 * Whatever may be said twice is an *atom*: a JSON value that is written once, and named from then
 * on by its index. docs/stage.md has the forms. Use a reel from one thread at a time. */
#pragma once

#include "draw/cue.h"
#include "engine/report.h"
#include "export/gallery.h"
#include "export/jot.h"

typedef struct RhReel RhReel;

enum { RH_NO_ATOM = -1 };

/* `gallery` may be NULL, and must otherwise outlive it. */
RhReel *rh_reel_new(RhGallery *gallery);
void rh_reel_free(RhReel *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhReel, rh_reel_free)

/* The reader has the picture with this name, which is RH_ARTWORK_NAME_LENGTH bytes long. */
void rh_reel_assume_picture(RhReel *self, const char *name);

/* ---- Each of these returns an atom ---- */

int rh_reel_add(RhReel *self, const GString *json);
int rh_reel_add_text(RhReel *self, const char *text); /* RH_NO_ATOM for NULL or "" */
int rh_reel_add_remark(RhReel *self, const RhRemark *remark);
int rh_reel_add_remarks(RhReel *self, const GArray *remarks);
int rh_reel_add_picture(RhReel *self, const RhSprite *sprite, const RhTheme *theme);
int rh_reel_add_cue(RhReel *self, const RhCue *cue);

/* A *cast*: the atoms of a scene's sprites, as int, from the farthest to the nearest. */
GArray *rh_reel_add_scene(RhReel *self, const RhScene *scene);

/* The *patch* that turns one array of atoms, or NULL, into another. */
void rh_jot_patch(GString *json, const char *key, const GArray *from, const GArray *to);

/* Writes the patch from `*cast` to a scene, whose cast then takes its place. */
void rh_reel_jot_scene(RhReel *self, GString *json, const char *key, GArray **cast,
                       const RhScene *scene);

/* ---- Writing ---- */

guint rh_reel_get_atom_count(const RhReel *self);
gsize rh_reel_get_unwritten_bytes(const RhReel *self);

/* Writes the list of the atoms that are new since the last call. */
void rh_reel_jot_atoms(RhReel *self, GString *json, const char *key);

/* Lengths are written in tenths of a pixel. */
int rh_tenths(double length);

const char *rh_tone_name(RhTone tone);
