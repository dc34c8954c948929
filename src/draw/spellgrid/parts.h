/* Private to the painter: where things lie, and who adds them to the scene. */
#pragma once

#include "draw/spellgrid/art/art.h"
#include "draw/spellgrid/terms.h"
#include "games/spellgrid/telling/names.h"

enum {
    RH_SG_LAYER_BACKDROP,
    RH_SG_LAYER_GROUND,
    RH_SG_LAYER_FLAT,
    RH_SG_LAYER_WALL,
    RH_SG_LAYER_GLOW,
    RH_SG_LAYER_PROP,
    RH_SG_LAYER_CREATURE,
    RH_SG_LAYER_YOU,
    RH_SG_LAYER_TEXT,
    RH_SG_LAYER_BADGE,
    RH_SG_LAYER_MARK,
    RH_SG_LAYER_TARGET,
    RH_SG_LAYER_HAND,
    RH_SG_LAYER_DRAGGED,
};

enum {
    RH_SG_INK = 0x211d30,
    RH_SG_PAPER = 0xfffaf0,
    RH_SG_GOLD = 0xffc83d,
    RH_SG_BLOOD = 0xe0453a,
    RH_SG_LEAF = 0x2f9e55,
    RH_SG_MANA = 0x3d7df0,
};

#define RH_SG_RULE_SPRITE "rule-%d"

typedef struct {
    RhScene *scene;
    const RhSgState *state;
    const RhFrame *frame;
    const RhSgOverlay *overlay; /* never NULL */
    double tile;                /* a whole number of pixels, where there is room */
    RhRect board;
    RhRect rules; /* the first rule's chip; the others follow in rows */
    int rule_columns;
    int rule_places;
    RhRect hand; /* empty if the level has no cards */
    RhRect legend;
} RhSgStage;

/* layout.c */
RhSgStage rh_sg_stage(RhScene *scene, const RhSgState *state, const RhFrame *frame);
RhRect rh_sg_tile_box(const RhSgStage *stage, int x, int y);
int rh_sg_hand_places(const RhSgRules *rules);

/* words.c */
typedef struct {
    char name[48];
    RhColour colour;
    gboolean is_property;
    gboolean lit;
} RhSgWordLook;

RhSgWordLook rh_sg_word_look(const RhSgLexicon *lexicon, int word, gboolean lit);
void rh_sg_draw_word(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params);
void rh_sg_add_rules(RhSgStage stage);

/* board.c */
void rh_sg_add_board(const RhSgStage *stage);
RhSgFigure rh_sg_card_figure(const RhSgRules *rules, const RhSgCard *card);

/* `params` is an RhColour. */
void rh_sg_draw_glow(cairo_t *cr, double width, double height, const RhTheme *theme,
                     const void *params);

/* badges.c */
void rh_sg_add_badges(const RhSgStage *stage, const RhSgObject *object, RhRect box);

void rh_sg_draw_you_ring(cairo_t *cr, double width, double height, const RhTheme *theme,
                         const void *params);
void rh_sg_paint_padlock(cairo_t *cr, RhPoint centre, double size);

/* A number on a disc. */
void rh_sg_paint_badge(cairo_t *cr, RhRect box, RhColour colour, int number);

/* The signs that the legend explains. */
typedef enum {
    RH_SG_SIGN_YOU,
    RH_SG_SIGN_WIN,
    RH_SG_SIGN_FIXED,
    RH_SG_SIGN_MOVE,
    RH_SG_SIGN_ATTACK,
    RH_SG_SIGN_HEALTH,
    RH_SG_SIGN_ENEMY,
    RH_SG_SIGN_MANA,
    RH_SG_SIGNS,
} RhSgSign;

/* One of them by itself, in a square at the origin. */
void rh_sg_paint_sign(cairo_t *cr, double size, RhSgSign sign);

/* legend.c */
double rh_sg_legend_height(const RhSgRules *rules, double width);
void rh_sg_add_legend(const RhSgStage *stage);

/* tags.c: each thing's word, on a tag. */
void rh_sg_add_tags(const RhSgStage *stage);

/* tiles.c */
void rh_sg_add_tiles(const RhSgStage *stage);

/* hand.c */
void rh_sg_add_hand(const RhSgStage *stage);

/* motion.c */
void rh_sg_choreograph(RhCue *cue, const RhState *before, const RhEvent *event,
                       const RhState *after, const RhScene *from, const RhScene *to,
                       const RhFrame *frame);
