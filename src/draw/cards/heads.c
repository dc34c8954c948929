/* Faces, hair and beards. */
#include "draw/cards/figures.h"
#include "draw/cards/marks.h"

#define NECK                                                                                       \
    SHAPE(SKIN, "M -9 22 L -10 42 Q 2 50 15 42 L 14 12 Z"),                                        \
        WASH(SHADE, "M -8.6 28 L -8.8 33 Q 5 37 13.6 25 L 13.4 15 Z")

#define EYES                                                                                       \
    WASH(WHITE, "M 1 .6 Q 6 -4.4 12.5 .4 Q 6.5 3.8 1 .6 Z M -16.5 .4 Q -12.5 -4 -8 .8 "            \
                "Q -12.5 3.4 -16.5 .4 Z"),                                                         \
        WASH(LINE, "O 5.6 -.1 2.25 O -12.8 0 2"), WASH(WHITE, "O 6.4 -.7 .6 O -12.1 -.6 .55"),     \
        LINE(LINE, 1.25, "M 1 .6 Q 6 -4.4 12.5 .4 M -16.5 .4 Q -12.5 -4 -8 .8"),                   \
        LINE(SHADE, 0.7, "M 2.5 2.2 Q 7 4 11.5 1.8 M -15.5 2 Q -12.5 3.6 -9 2.2")

const RhMark rh_face_man[] = {
    NECK,
    SHAPE(SKIN, "M -19 -20 C -21 -10 -21 -4 -20 0 C -22 8 -20 16 -17 22 C -14 29 -10 31 -4 31 "
                "C 5 31 17 24 20 12 L 21 -20 Z"),
    WASH(BLUSH, "O 9 11 4.8"),
    WASH(SHADE, "M -5 -2 C -5 4 -1 8 -1.5 12 L -5 13 C -3 9 -6 4 -5 -2 Z"),
    EYES,
    LINE(LINE, 1, "M -6 -3 C -6 2 -9 7 -10.5 10.5 C -10 13.5 -5 13.5 -2 12"),
    LINE(STRAND, 1.9, "M 0 -5.5 Q 7 -9.5 14 -5.5 M -17.5 -6 Q -12 -9 -7 -5.5"),
    WASH(BLUSH, "M -10 20 Q -5 25.5 1 20 Z"),
    LINE(LINE, 1, "M -11 19.3 Q -5 21.6 2.5 18.8"),
    {0},
};

const RhMark rh_face_woman[] = {
    SHAPE(SKIN, "M -7 22 C -6 36 -10 40 -24 44 L -18 62 20 62 28 43 C 14 39 11 34 12 14 Z"),
    WASH(SHADE, "M -6.4 27 L -6.4 32 Q 4 34 11.4 24 L 11.4 16 Z"),
    SHAPE(SKIN,
          "M -18 -20 C -20 -10 -20 -4 -19.5 0 C -21 8 -19 15 -15 21 C -12 26.5 -9 29.5 -4 29.5 "
          "C 4 29.5 16 21 19 10 L 20 -20 Z"),
    WASH(BLUSH, "O 8.5 10.5 5 O -15.5 10 3.2"),
    EYES,
    LINE(LINE, 1.1, "M 11 -.6 Q 13.5 0 15 -1.8 M -16 0 L -18 -1.4"),
    LINE(LINE, 0.8, "M -6.5 3 C -7 6 -8.5 8.5 -9 10.5 C -8.5 12.5 -5.5 12.6 -3.5 11.8"),
    LINE(STRAND, 1.15, "M 0 -6.5 Q 7 -10.5 14 -6 M -17 -6.5 Q -12.5 -9.5 -8 -6.5"),
    WASH(RUBY, "M -10.5 18.4 Q -8 15.6 -5.4 17 Q -3 15.4 1.2 18.2 Q -4.5 25 -10.5 18.4 Z"),
    LINE(LINE, 0.6, "M -10.7 18.3 Q -5 20.2 1.5 18"),
    {0},
};

const RhMark rh_face_profile[] = {
    NECK,
    SHAPE(SKIN,
          "M -16 -20 C -19 -12 -20 -7 -18.5 -2 C -19 2 -24 8 -25 10.5 C -25 13 -21 13.5 -19 14 "
          "L -20.5 18 -18 20 -19.5 22 C -17 24 -18.5 25 -18.5 27 C -18 32 -10 32 -5 30 "
          "C 4 28 16 22 20 12 L 21 -20 Z"),
    WASH(BLUSH, "O -3 11.5 5.2 M -20 18 L -14 19.8 -19 22 -17.6 20 Z"),
    WASH(WHITE, "M -13.5 -2 Q -8 -3.5 -3.5 .6 Q -9 3.4 -13.5 2 Z"),
    WASH(LINE, "O -11.2 -.1 2.2"),
    WASH(WHITE, "O -10.5 -.7 .6"),
    LINE(LINE, 1.25, "M -14.3 -1.8 Q -8 -3.8 -3.5 .6"),
    LINE(STRAND, 1.9, "M -16.5 -6.5 Q -9 -9.5 -1.5 -5"),
    LINE(LINE, 0.9, "M -18 20 Q -14 20.5 -11.5 18.6 M -20 11.6 Q -17 10 -16 12"),
    {0},
};

static const RhMark curled_behind[] = {
    SHAPE(HAIR,
          "M -20 -18 C -28 -8 -24 4 -28 14 C -34 24 -26 33 -17 30 L 22 32 C 34 36 41 24 33 15 "
          "C 28 6 33 -8 23 -18 Z"),
    LINE(STRAND, 0.8, "M -23 -6 C -22 4 -24 12 -26 18 C -28 25 -22 28 -20 24"),
    {0},
};

static const RhMark curled_front[] = {
    SHAPE(HAIR, "M 12 -18 C 20 -10 15 2 18 12 C 12 22 18 35 28 33 C 38 31 39 21 33 14 "
                "C 28 5 33 -8 23 -18 Z"),
    LINE(STRAND, 0.8,
         "M 19 -14 C 24 -4 20 4 23 13 M 24 -12 C 28 -3 25 6 28 13 "
         "M 23 15 C 17 22 22 30 28 29 C 34 27 33 19 28 19 C 24 20 25 25 28 24"),
    {0},
};

const RhHair rh_hair_curled = {curled_behind, curled_front};

static const RhMark bobbed_behind[] = {
    SHAPE(HAIR, "M -19 -18 C -27 -8 -25 4 -27 14 C -28 23 -21 26 -14 24 L 20 22 20 -18 Z"),
    LINE(STRAND, 0.8, "M -23 -4 C -22 4 -25 14 -22 20"),
    {0},
};

static const RhMark bobbed_front[] = {
    SHAPE(HAIR,
          "M -21 -19 L -22 -9 Q -16 -10 -13 -14 L -12 -10.5 Q -3 -11 1 -15 L 3 -11 Q 10 -11 14 -13 "
          "C 19 -4 17 8 15 17 C 14 28 33 29 33 15 C 31 4 32 -10 23 -19 Z"),
    LINE(STRAND, 0.8, "M 19 -12 C 23 -2 22 10 20 20 M 24 -10 C 27 0 28 12 26 21"),
    {0},
};

const RhHair rh_hair_bobbed = {bobbed_behind, bobbed_front};

static const RhMark swept_front[] = {
    SHAPE(HAIR, "M -18 -19 Q -22 -13 -19 -10 Q -8 -13 0 -12 C 6 -8 3 0 6 8 C 3 18 8 30 18 29 "
                "C 24 33 36 28 34 18 C 28 8 33 -8 23 -19 Z"),
    LINE(STRAND, 0.8,
         "M 6 -13 C 12 -5 8 2 12 10 C 8 18 12 25 17 24 C 21 22 19 17 16 19 "
         "M 14 -13 C 19 -4 15 4 20 12 M 21 -12 C 26 -3 23 8 28 17 C 31 23 27 27 24 24"),
    {0},
};

const RhHair rh_hair_swept = {NULL, swept_front};

#define PARTING                                                                                    \
    SHAPE(HAIR, "M -5 -19 C -8 -12 -15 -10 -19.5 -5 L -21 4 C -27 -6 -25 -20 -16 -24 L 18 -24 "    \
                "C 28 -18 29 -2 22 10 C 17 6 18 -2 16 -7 C 8 -10 -1 -12 -5 -19 Z"),                \
        LINE(STRAND, 0.7, "M 2 -18 C 10 -13 20 -14 22 2 M -11 -18 Q -20 -13 -22 -6")

static const RhMark flowing_behind[] = {
    SHAPE(HAIR,
          "M -18 -22 C -31 -12 -25 2 -30 12 C -36 22 -28 28 -33 38 C -34 46 -24 48 -16 44 L 24 46 "
          "C 38 48 42 40 37 31 C 33 24 39 18 34 8 C 30 0 34 -14 20 -22 Z"),
    LINE(STRAND, 0.8,
         "M -24 2 C -24 12 -30 18 -26 26 C -24 32 -30 36 -27 42 M -19 20 C -21 28 -17 32 -21 40 "
         "M 28 -4 C 26 8 33 14 30 24 C 29 30 36 36 33 42"),
    {0},
};

static const RhMark flowing_front[] = {
    SHAPE(HAIR, "M 19 2 C 22 14 13 20 17 30 C 20 38 14 44 20 54 C 21 48 31 46 28 35 C 25 26 31 20 "
                "27 10 L 25 -4 Z"),
    LINE(STRAND, 0.8, "M 23 10 C 25 18 19 23 22 32 C 24 38 21 42 21 47"),
    PARTING,
    {0},
};

const RhHair rh_hair_flowing = {flowing_behind, flowing_front};

static const RhMark plaited_behind[] = {
    BEADS(HAIR, 8.5, "M -21 2 C -24 14 -22 26 -24 44"),
    {0},
};

static const RhMark plaited_front[] = {
    SHAPE(HAIR, "M 22 54 Q 16 61 21 68 Q 29 62 25 54 Z"),
    BEADS(HAIR, 9, "M 22 6 C 25 20 21 34 23.5 52"),
    LINE(STRAND, 0.8,
         "M 19 13 Q 22 19 27 17 M 19 24 Q 22 30 27 27 M 18.5 34 Q 22 40 26.5 38 M 19 45 Q 22 50 27 "
         "48"),
    BAND(GOLD, 2.5, "M 20 53.5 L 27 53.5"),
    PARTING,
    {0},
};

const RhHair rh_hair_plaited = {plaited_behind, plaited_front};

static const RhMark netted_behind[] = {
    CLOTH(HAIR, LATTICE, GOLD, 6, "O -20 2 9.5"),
    {0},
};

static const RhMark netted_front[] = {
    PARTING,
    CLOTH(HAIR, LATTICE, GOLD, 6, "M 24 -10 C 38 -9 38 16 25 16 C 13 15 14 -9 24 -10 Z"),
    JEWEL(WHITE, "O 19.5 18.5 1.6 O 19.5 23 2.6"),
    {0},
};

const RhHair rh_hair_netted = {netted_behind, netted_front};

static const RhMark veiled_behind[] = {
    SHAPE(WHITE, "M -20 -22 C -32 -8 -30 20 -39 44 L 44 44 C 34 20 36 -8 22 -22 Z"),
    WASH(STEEL, "M -21 0 Q -22 24 -27 43 L 31 43 Q 26 24 24 0 Z"),
    LINE(GOLD, 1.8, "M -24 -10 C -29 6 -28 24 -35 43 M 27 -10 C 32 6 32 24 40 43"),
    SHAPE(HAIR, "M -21 -4 C -26 10 -22 22 -14 28 L 14 30 C 26 24 28 8 23 -4 Z"),
    {0},
};

static const RhMark veiled_front[] = {
    PARTING,
    JEWEL(GOLD, "M 19.5 11 L 22.5 17 19.5 23 16.5 17 Z"),
    {0},
};

const RhHair rh_hair_veiled = {veiled_behind, veiled_front};

#define MOUSTACHE                                                                                  \
    SHAPE(HAIR, "M -6 14.5 C -1 12.5 3 18 11 15 C 9 22 -1 22 -6 17.5 "                             \
                "C -10 22 -18 22 -20 15.5 C -14 18 -11 12.5 -6 14.5 Z")
#define LOWER_LIP JEWEL(BLUSH, "M -11 19 Q -5.5 28 1 19 L -6 17 Z")

const RhMark rh_beard_forked[] = {
    SHAPE(HAIR, "M -20.5 9 C -26 22 -22 34 -19 40 C -17 46 -17 50 -14 55 Q -6 50 -4 43 Q 0 51 8 55 "
                "C 9 46 22 36 20 6 C 16 14 12 16 6 17 L -14 17 Q -19 15 -20.5 9 Z"),
    LINE(STRAND, 0.8,
         "M -18 24 C -18 34 -13 38 -13 47 M -11 28 Q -11 36 -8 42 M -4 29 L -4 43 "
         "M 3 27 Q 2 38 5 47 M 10 24 Q 11 33 8 41 M 16 19 Q 16 28 14 33"),
    LOWER_LIP,
    MOUSTACHE,
    {0},
};

const RhMark rh_beard_round[] = {
    SHAPE(HAIR,
          "M -20.5 8 Q -27 16 -23 23 Q -26 32 -18 35 Q -17 44 -8 42 Q -2 48 4 41 Q 14 43 15 33 "
          "Q 23 30 21 21 L 20 5 C 16 14 12 16 6 17 L -14 17 Q -19 15 -20.5 8 Z"),
    LINE(STRAND, 0.8,
         "M -19 24 Q -20 31 -14 30 M -13 33 Q -12 39 -7 36 M -3 36 Q 1 41 3 34 "
         "M 7 33 Q 12 34 10 27 M 13 25 Q 18 25 17 18 M -8 28 Q -4 33 0 27"),
    LOWER_LIP,
    MOUSTACHE,
    {0},
};

const RhMark rh_beard_pointed[] = {
    SHAPE(HAIR, "M -20.5 10 C -22 26 -14 36 -8 52 C 2 40 21 32 20 6 C 16 18 10 22 3 22 L -13 22 "
                "Q -19 18 -20.5 10 Z"),
    LINE(STRAND, 0.8,
         "M -15 26 Q -12 34 -9 41 M -6 29 L -7 43 M 2 27 Q 0 35 -3 39 M 10 25 Q 8 31 4 34"),
    LOWER_LIP,
    MOUSTACHE,
    {0},
};

const RhMark rh_beard_profile[] = {
    SHAPE(HAIR, "M -19 23 C -24 30 -22 40 -26 47 C -10 48 12 38 12 16 L 6 2 C 4 14 -4 18 -10 20 Q "
                "-14 25 -19 23 Z"),
    LINE(STRAND, 0.8,
         "M -16 28 Q -16 37 -20 43 M -9 26 Q -8 35 -13 41 M -2 23 Q 0 31 -5 37 M 5 18 Q 6 26 3 31"),
    SHAPE(HAIR, "M -19 14 C -12 13 -10 20 -2 18 C -5 26 -14 22 -22 19 Q -22 15 -19 14 Z"),
    {0},
};

const RhMark rh_beard_moustache[] = {
    JEWEL(HAIR, "M -6 15 C -1 13.5 3 18 9 14 C 7 20 -1 19.5 -6 17 C -10 19.5 -16 20 -18 14.5 "
                "C -13 18 -10 13.5 -6 15 Z M -8 26 L -2 26 -5.5 34 Z"),
    {0},
};
