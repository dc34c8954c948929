/* Pictures that many sprites share. Each function gives one to a sprite, and returns the sprite. */
#pragma once

#include "draw/station-master/art/art.h"

typedef enum {
    RH_SM_ICON_FEDORA,
    RH_SM_ICON_WARNING, /* the value is its colour */
    RH_SM_ICON_BLAST,
    RH_SM_ICON_DIE,  /* the roll */
    RH_SM_ICON_LOAD, /* an RhSmCargo */
    RH_SM_ICON_LABORER,
    RH_SM_ICON_IMPROVEMENT, /* an RhSmFigure */
    RH_SM_ICON_TREE,        /* whether it is a conifer */
    RH_SM_ICON_SEMAPHORE,   /* whether it is clear, as for the next */
    RH_SM_ICON_LAMP,
    RH_SM_ICON_FLAG, /* its colour */
    RH_SM_ICON_PUFF,
    RH_SM_ICON_SPARK,
    RH_SM_ICON_CUT, /* whether cars can be dropped there */
    RH_SM_ICON_FORK,
    RH_SM_ICON_SHAPE, /* a shape of track */
} RhSmIcon;

RhSprite *rh_sm_stamp_icon(RhScene *scene, RhSprite *sprite, RhSmIcon icon, int value);

/* A rounded plate. */
RhSprite *rh_sm_stamp_plate(RhScene *scene, RhSprite *sprite, RhColour fill, RhColour edge,
                            double radius);

/* A tinted frame. `strength`, from 0 to 1, is how much it stands out. */
RhSprite *rh_sm_stamp_glow(RhScene *scene, RhSprite *sprite, RhColour colour, double strength);

/* Bold words on a pill, and the width that they need at a height. */
RhSprite *rh_sm_stamp_tag(RhScene *scene, RhSprite *sprite, const char *text, RhColour fill,
                          RhColour ink);
double rh_sm_tag_width(const char *text, double height);

/* Bare words. In a box that is higher than wide they read upwards. */
RhSprite *rh_sm_stamp_words(RhScene *scene, RhSprite *sprite, const char *text, RhColour ink,
                            PangoAlignment align);

RhSprite *rh_sm_stamp_car(RhScene *scene, RhSprite *sprite, RhSmCarLook look);
RhSprite *rh_sm_stamp_engine(RhScene *scene, RhSprite *sprite, const RhSmRules *rules, int train);

/* A whole train, as large as fits. `on_panel` paints it to stand out on the dark Division. */
RhSprite *rh_sm_stamp_train(RhScene *scene, RhSprite *sprite, const RhSmState *view,
                            const RhSmTrain *train, gboolean on_panel);

/* `card` may be RH_UNKNOWN, for the back. */
RhSprite *rh_sm_stamp_card(RhScene *scene, RhSprite *sprite, const RhSmRules *rules, int card);
