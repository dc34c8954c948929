/* Station Master's pictures. Each draws into a box, keeping its proportions unless it says
 * otherwise, and leaves `cr` as it was. The board, the panel and the rules reference share them. */
#pragma once

#include "draw/station-master/art/palette.h"
#include "games/station-master/state/state.h"

/* ---- Cargoes, about as wide as high ---- */

/* The first five are the usual ones of the types of car, in their order. */
typedef enum {
    RH_SM_CARGO_CRATES,
    RH_SM_CARGO_COAL,
    RH_SM_CARGO_OIL,
    RH_SM_CARGO_FRUIT,
    RH_SM_CARGO_PASSENGERS,
    RH_SM_CARGO_GRAIN,
    RH_SM_CARGO_LUMBER,
    RH_SM_CARGO_CANS,
    RH_SM_CARGO_PAPER,
} RhSmCargo;

/* One load of it. */
void rh_sm_art_load(cairo_t *cr, RhRect box, RhSmCargo cargo);

/* What a Facility ships or receives. */
RhSmCargo rh_sm_cargo_of(const RhSmCard *card);

/* ---- Vehicles, seen from the side. They stand on the floor of the box. ---- */

/* All that their pictures depend on. */
typedef struct {
    int car; /* an RhSmCar without its serial number */
    RhSmCargo cargo;
} RhSmCarLook;

typedef struct {
    int id;
    RhColour livery;
    int car_count;
    int cars_west;
    RhSmCarLook cars[RH_SM_MAX_CARS];
} RhSmTrainLook;

static inline RhSmCarLook rh_sm_usual_car(RhSmCarType type, gboolean loaded)
{
    return (RhSmCarLook){rh_sm_car(type, loaded, 0), (RhSmCargo)type};
}

/* Heights, and the engine's length, as shares of a car's length. */
#define RH_SM_CAR_HEIGHT 0.74
#define RH_SM_ENGINE_LENGTH 1.3

/* A loaded car is solid and shows its cargo, an empty one is hollow, and a worked one has a tick.
 */
void rh_sm_art_car(cairo_t *cr, RhRect box, const RhTheme *theme, RhSmCarLook look);

/* It faces the way that the train runs. `livery` is from rh_sm_livery(). */
void rh_sm_art_engine(cairo_t *cr, RhRect box, const RhTheme *theme, int train, RhColour livery);

/* A whole train, centred. */
void rh_sm_art_train(cairo_t *cr, RhRect box, const RhTheme *theme, const RhSmTrainLook *train);

/* A train where a picture would be too small to read: its number on an arrow, and behind that a
 * mark for each car, as many as the box has room for. A `waiting` one is hollow. */
void rh_sm_art_train_plate(cairo_t *cr, RhRect box, const RhSmTrainLook *train, gboolean waiting);

/* The lengths of the arrow and of a mark, as shares of the height. */
#define RH_SM_PLATE_LENGTH 1.45
#define RH_SM_MARK_LENGTH 0.36

/* ---- Buildings, about twice as wide as high ---- */

/* Which building a Facility has: its own, or for an unknown one a likely one. */
int rh_sm_building_for(const RhSmCard *card);
void rh_sm_art_building(cairo_t *cr, RhRect box, const RhTheme *theme, int building);

/* The Office's building; higher tiers are grander. */
void rh_sm_art_station(cairo_t *cr, RhRect box, const RhTheme *theme, int tier);

/* ---- Track, seen from above ---- */

enum { RH_SM_CURVE_POINTS = 17 };

/* One pair of rails across a square, from west to east. */
typedef struct {
    RhPoint points[RH_SM_CURVE_POINTS];
} RhSmCurve;

/* A square's box, and how steeply track leaves it by its corners. */
typedef struct {
    RhRect box;
    double slope;
} RhSmPlot;

/* The way from a west-side port of a shape to an east-side one. */
RhSmCurve rh_sm_curve(const RhSmPlot *plot, int shape, RhSmPort west, RhSmPort east);

enum { RH_SM_MAX_CURVES = 9 };

/* Every way across a shape. Returns how many. */
int rh_sm_curves(const RhSmPlot *plot, int shape, RhSmCurve curves[RH_SM_MAX_CURVES]);

/* Ballast along curves, and the ties and rails that lie on it. `gauge` is the distance between the
 * rails. */
void rh_sm_art_ballast(cairo_t *cr, const RhTheme *theme, const RhSmCurve *curves, int count,
                       double gauge);
void rh_sm_art_track(cairo_t *cr, const RhTheme *theme, const RhSmCurve *curves, int count,
                     double gauge);

/* A buffer stop at one end of a curve. */
void rh_sm_art_buffer(cairo_t *cr, const RhSmCurve *curve, RhSmSide end, double gauge);

/* A shape that fills a box of any proportions. */
void rh_sm_art_shape(cairo_t *cr, RhRect box, const RhTheme *theme, int shape);

/* ---- Small things, about as wide as high ---- */

void rh_sm_art_person(cairo_t *cr, RhRect box, RhColour coat);
void rh_sm_art_laborer(cairo_t *cr, RhRect box);
void rh_sm_art_tick(cairo_t *cr, RhRect box);
void rh_sm_art_fedora(cairo_t *cr, RhRect box);
void rh_sm_art_coin(cairo_t *cr, RhRect box, const char *text);
void rh_sm_art_warning(cairo_t *cr, RhRect box, RhColour colour);
void rh_sm_art_blast(cairo_t *cr, RhRect box);
void rh_sm_art_die(cairo_t *cr, RhRect box, int roll);
void rh_sm_art_tree(cairo_t *cr, RhRect box, const RhTheme *theme, gboolean conifer);
void rh_sm_art_figure(cairo_t *cr, RhRect box, RhSmFigure figure);
void rh_sm_art_flag(cairo_t *cr, RhRect box, const RhTheme *theme, RhColour colour);
void rh_sm_art_puff(cairo_t *cr, RhRect box);
void rh_sm_art_spark(cairo_t *cr, RhRect box);
void rh_sm_art_star(cairo_t *cr, RhRect box);

/* Round buttons: scissors, where a train can be cut, and a track that forks. */
void rh_sm_art_cut(cairo_t *cr, RhRect box, RhColour fill, RhColour ink);
void rh_sm_art_fork(cairo_t *cr, RhRect box, RhColour fill, RhColour ink);

/* A semaphore whose arm is raised when `clear`. It is about half as wide as high. */
void rh_sm_art_signal(cairo_t *cr, RhRect box, RhColour mast, gboolean clear);

/* ---- Cards, which fill a box of any proportions ---- */

/* All that a card's picture depends on. */
typedef struct {
    int kind; /* an RhSmCardKind, or RH_SM_NONE for the back */
    int picture;
    int car;
    RhSmCargo cargo;
    int amount;
    RhColour colour;
    char title[96];
    char text[96];
    char figures[96];
} RhSmCardFace;

/* `card` may be RH_UNKNOWN, for the back. */
RhSmCardFace rh_sm_card_face(const RhSmRules *rules, int card);
void rh_sm_art_card(cairo_t *cr, RhRect box, const RhTheme *theme, const RhSmCardFace *face);

/* The picture on the home page: an RhDrawFunc without parameters. */
void rh_sm_draw_cover(cairo_t *cr, double width, double height, const RhTheme *theme,
                      const void *params);
