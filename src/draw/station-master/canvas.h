/* What the parts of the painter share while they compose one scene. */
#pragma once

#include "draw/station-master/layout.h"
#include "draw/station-master/overlay.h"
#include "draw/station-master/stamps.h"
#include "games/station-master/rules/forecast.h"
#include "games/station-master/state/events.h"
#include "games/station-master/wording/sprites.h"

/* Fittings are names, signals and boxes: what must stay readable. No badge covers one. */
enum {
    RH_SM_LAYER_GROUND,
    RH_SM_LAYER_BALLAST,
    RH_SM_LAYER_TRACK,
    RH_SM_LAYER_GLOW,
    RH_SM_LAYER_BUILDING,
    RH_SM_LAYER_FITTING,
    RH_SM_LAYER_ROUTE,
    RH_SM_LAYER_VEHICLE,
    RH_SM_LAYER_CARD,
    RH_SM_LAYER_BADGE,
    RH_SM_LAYER_MENU,
    RH_SM_LAYER_MENU_ITEM,
    RH_SM_LAYER_DRAGGED,
};

typedef struct {
    RhScene *scene;
    const RhSmState *view;
    const RhSmRules *rules;
    const RhAudience *audience;
    const RhSmPalette *palette;
    const RhSmOverlay *overlay; /* never NULL: without a controller it offers nothing */
    RhSmLayout layout;
    const RhSmOffice *office; /* the one on view */
    gboolean at_home;         /* it belongs to the person who is deciding */
    RhSmForecast forecast;
} RhSmCanvas;

/* Ids that the choreography and the marks look for, beside those of sprites.h. */
#define RH_SM_ID_STAGES "stages"
#define RH_SM_ID_BUTTON "button:%x"     /* by its packed action */
#define RH_SM_ID_TOKEN "token:%d"       /* a train on the Division, by its id */
#define RH_SM_ID_BOX "%s:%d:%d"         /* "stock" or "clear", the seat and the square */
#define RH_SM_ID_LOAD "load:%d:%d"      /* on MEN | AT | WORK, by seat and square */
#define RH_SM_ID_HAND "card:%d:%d:%d"   /* the seat, the card, and which copy of it */
#define RH_SM_ID_YARD_CAR "yard:%d:%d"  /* the type, and whether loaded */
#define RH_SM_ID_DESK_CAR "desk-car:%d" /* by serial number */

static inline const char *rh_sm_box_word(gboolean outbound)
{
    return outbound ? "stock" : "clear";
}

/* The sprite with an id that is given as a format, or NULL. */
const RhSprite *rh_sm_find(const RhScene *scene, const char *id_format, ...) G_GNUC_PRINTF(2, 3);

/* Gives a sprite its meaning to the controller; `offered` if pointing at it does something now. */
RhSprite *rh_sm_aim(RhSprite *sprite, RhSmTarget target, int value, gboolean offered);
RhSprite *rh_sm_aim_action(const RhSmCanvas *canvas, RhSprite *sprite, RhAction action);

/* A button with words, for an action. Its right edge is that of `room`. */
RhSprite *rh_sm_add_button(const RhSmCanvas *canvas, RhRect room, const char *text,
                           RhAction action);

/* Whether a box is clear of every fitting and badge so far. */
gboolean rh_sm_spot_is_free(const RhSmCanvas *canvas, RhRect box);

/* Moves a box as little as it takes to be so, within `bounds`, and off the vehicles too if it can.
 * FALSE if there is no such place. */
gboolean rh_sm_find_spot(const RhSmCanvas *canvas, RhRect *box, RhRect bounds);

/* Track of a shape on a square, as two sprites whose ids begin with `name`. */
void rh_sm_add_track(const RhSmCanvas *canvas, const char *name, int square, int shape,
                     double opacity);

/* The parts, in the order in which they are composed. */
void rh_sm_compose_ground(const RhSmCanvas *canvas);
void rh_sm_compose_sites(const RhSmCanvas *canvas);
void rh_sm_compose_vehicles(const RhSmCanvas *canvas);
void rh_sm_compose_roster(const RhSmCanvas *canvas);
void rh_sm_compose_division(const RhSmCanvas *canvas);
void rh_sm_compose_timetable(const RhSmCanvas *canvas);
void rh_sm_compose_hand(const RhSmCanvas *canvas);
void rh_sm_compose_market(const RhSmCanvas *canvas);
void rh_sm_compose_consists(const RhSmCanvas *canvas, RhRect desk);
void rh_sm_compose_make_up(const RhSmCanvas *canvas, RhRect desk, const RhSmTrain *train);
void rh_sm_compose_offers(const RhSmCanvas *canvas);
void rh_sm_compose_arrivals(const RhSmCanvas *canvas);
void rh_sm_compose_plans(const RhSmCanvas *canvas);

/* A signal of a seat's Office, which shows whether the Mainline on one side is free to enter. */
void rh_sm_dress_signal(const RhSmCanvas *canvas, RhSprite *sprite, RhSmIcon icon, int seat,
                        RhSmSide side);

/* The action that cuts a train so as to drop the car at `index` and those beyond it. */
RhAction rh_sm_drop_from(const RhSmTrain *train, int index);

/* Makes a sprite the place to do that. */
void rh_sm_dress_cut(const RhSmCanvas *canvas, RhSprite *sprite, const RhSmTrain *train, int index);
