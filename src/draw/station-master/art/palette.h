/* The colours of Station Master: a summer's day when light, and lamplight when dark. */
#pragma once

#include "draw/paint.h"
#include "draw/scene.h"
#include "games/station-master/content/catalogue.h"

typedef struct {
    RhColour ground; /* between the squares */
    RhColour field;  /* a square */

    RhColour coordinates;
    RhColour ballast;
    RhColour tie;
    RhColour rail;
    RhColour rail_shine;
    RhColour panel; /* the dispatcher's board, which shows the Division */
    RhColour panel_well;
    RhColour panel_ink;
    RhColour panel_faint;
    RhColour tray; /* under the cards */
    RhColour paper;
    RhColour edge; /* of paper */
    RhColour ink;  /* on paper and on the tray */
    RhColour faint;
    RhColour accent; /* whatever is picked or on offer */
    RhColour on_accent;
    RhColour hint;
    RhColour good;
    RhColour bad;
} RhSmPalette;

/* The same in every theme. */
enum {
    RH_SM_IRON = 0x22202a,
    RH_SM_CREAM = 0xfffaeb,
    RH_SM_BRASS = 0xf5c842,
    RH_SM_AMBER = 0xff9a1f,
    RH_SM_GO = 0x4fe08a,
    RH_SM_STOP = 0xff5349,
    RH_SM_PULLMAN = 0x24493d,
    RH_SM_TIMBER = 0xd9a35b,
};

const RhSmPalette *rh_sm_palette(const RhTheme *theme);

RhColour rh_sm_car_colour(RhSmCarType type);

/* The paint of a train's engine, which tells what it carries. */
RhColour rh_sm_livery(const RhSmRules *rules, int train);

RhColour rh_sm_seat_colour(int seat);
