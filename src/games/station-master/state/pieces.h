/* Station Master's smallest parts: squares, ports, cars and train names. */
#pragma once

#include <glib.h>

/* No square, card, seat or place. Equal to RH_UNKNOWN and RH_NO_SEAT. */
enum { RH_SM_NONE = -1 };

static inline gboolean rh_sm_within(int value, int min, int max)
{
    return value >= min && value <= max;
}

/* A side of something, or the way that a train travels. */
typedef enum { RH_SM_WEST, RH_SM_EAST } RhSmSide;

static inline RhSmSide rh_sm_opposite(RhSmSide side)
{
    return side == RH_SM_WEST ? RH_SM_EAST : RH_SM_WEST;
}

/* What a step that way adds to a column or to a position on the Division. */
static inline int rh_sm_step(RhSmSide side)
{
    return side == RH_SM_EAST ? 1 : -1;
}

/* ---- Squares: A1 is 0, B1 is 1, A2 is 7. Rows and columns count from 0. ---- */

enum {
    RH_SM_COLUMNS = 7,
    RH_SM_ROWS = 5,
    RH_SM_SQUARES = RH_SM_COLUMNS * RH_SM_ROWS,
    RH_SM_MAIN_ROW = 2,
    RH_SM_WEST_LIMIT = 14,    /* A3 */
    RH_SM_OFFICE_SQUARE = 17, /* D3 */
    RH_SM_EAST_LIMIT = 20,    /* G3 */
    RH_SM_WEST_SITE = 22,     /* B4, where a starting Facility stands */
    RH_SM_EAST_SITE = 26,     /* F4, likewise */
};

/* A set of squares, one bit each. */
typedef guint64 RhSmSquares;

#define RH_SM_BIT(index) (G_GUINT64_CONSTANT(1) << (63 & (index)))
#define RH_SM_ALL_SQUARES (RH_SM_BIT(RH_SM_SQUARES) - 1)
#define RH_SM_MAIN_TRACK (G_GUINT64_CONSTANT(0x7f) << RH_SM_WEST_LIMIT)

/* Removes the lowest member of a set that is not empty, and returns it:
 * `for (RhSmSquares left = set; left;) { const int square = rh_sm_pop(&left); … }` */
static inline int rh_sm_pop(guint64 *set)
{
    const int lowest = __builtin_ctzll(*set);

    *set &= *set - 1;
    return lowest;
}

static inline gboolean rh_sm_has(guint64 set, int member)
{
    return (int)(set >> (63 & member)) & 1;
}

static inline gboolean rh_sm_is_square(int square)
{
    return square >= 0 && square < RH_SM_SQUARES;
}

static inline int rh_sm_square_at(int column, int row)
{
    return row * RH_SM_COLUMNS + column;
}

static inline int rh_sm_column(int square)
{
    return square % RH_SM_COLUMNS;
}

static inline int rh_sm_row(int square)
{
    return square / RH_SM_COLUMNS;
}

/* The square of the main track at the Limits on this side. */
static inline int rh_sm_limit(RhSmSide side)
{
    return side == RH_SM_WEST ? RH_SM_WEST_LIMIT : RH_SM_EAST_LIMIT;
}

/* ---- Ports. A port meets the port RH_SM_PORTS − 1 − itself of its neighbour. ---- */

typedef enum {
    RH_SM_PORT_NW,
    RH_SM_PORT_W,
    RH_SM_PORT_SW,
    RH_SM_PORT_NE,
    RH_SM_PORT_E,
    RH_SM_PORT_SE,
    RH_SM_PORTS,
} RhSmPort;

/* A *shape* is a set of ports, one bit each. */
enum {
    RH_SM_WEST_PORTS = 007,
    RH_SM_EAST_PORTS = 070,
    RH_SM_STRAIGHT = 1 << RH_SM_PORT_W | 1 << RH_SM_PORT_E,
};

/* ---- Cars ---- */

typedef enum {
    RH_SM_BOXCAR,
    RH_SM_HOPPER,
    RH_SM_TANK,
    RH_SM_REEFER,
    RH_SM_COACH,
    RH_SM_CAR_TYPES,
} RhSmCarType;

/* A car out of the Yard: its type, two flags and a serial number. The serial number, from 1, is
 * its own until it leaves the Division, and means nothing to the rules. */
typedef gint16 RhSmCar;

enum {
    RH_SM_CAR_TYPE_BITS = 7,
    RH_SM_CAR_LOADED = 1 << 3,
    RH_SM_CAR_WORKED = 1 << 4,
    RH_SM_CAR_LOOK = (1 << 5) - 1, /* everything but the serial number */
    RH_SM_CAR_SERIAL_SHIFT = 5,
    RH_SM_MAX_SERIAL = 1023,
};

static inline RhSmCar rh_sm_car(RhSmCarType type, gboolean loaded, int serial)
{
    return (RhSmCar)((int)type | (loaded ? RH_SM_CAR_LOADED : 0) |
                     serial << RH_SM_CAR_SERIAL_SHIFT);
}

static inline RhSmCarType rh_sm_car_type(RhSmCar car)
{
    return (RhSmCarType)(car & RH_SM_CAR_TYPE_BITS);
}

static inline gboolean rh_sm_car_loaded(RhSmCar car)
{
    return (car & RH_SM_CAR_LOADED) != 0;
}

static inline gboolean rh_sm_car_worked(RhSmCar car)
{
    return (car & RH_SM_CAR_WORKED) != 0;
}

static inline int rh_sm_car_serial(RhSmCar car)
{
    return car >> RH_SM_CAR_SERIAL_SHIFT;
}

/* A car once it has been loaded or unloaded. */
static inline RhSmCar rh_sm_car_after_work(RhSmCar car)
{
    return (RhSmCar)((car ^ RH_SM_CAR_LOADED) | RH_SM_CAR_WORKED);
}

/* ---- Train ids: twice the number, plus one for an Extra. The lower id has priority. ---- */

enum {
    RH_SM_NO_TRAIN = 0,
    RH_SM_MAX_NUMBER = 31,
    RH_SM_TRAIN_IDS = 2 * (RH_SM_MAX_NUMBER + 1),
};

static inline int rh_sm_train_id(int number, gboolean extra)
{
    return 2 * number + (extra ? 1 : 0);
}

static inline int rh_sm_train_number(int id)
{
    return id / 2;
}

static inline gboolean rh_sm_train_is_extra(int id)
{
    return id & 1;
}

static inline RhSmSide rh_sm_train_heading(int id)
{
    return rh_sm_train_number(id) & 1 ? RH_SM_WEST : RH_SM_EAST;
}
