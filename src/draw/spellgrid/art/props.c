/* The things that stand still. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

enum { STONE = 0xa8917d, BONE = 0xf6efdd, IRON = 0x4d4763 };

const RhSgMark rh_sg_flag[] = {
    SHADOW(33),
    BAND(0xd9a05f, 5, "M -21 86 L -21 16"),
    BODY(RED, "M -17 20 C 0 10 14 28 42 18 L 32 37 42 54 C 16 66 2 48 -17 58 Z"),
    TINT(INK, 0.13, "M 13 20 Q 19 21.5 25 21.4 L 25 58 Q 19 58 13 56.8 Z"),
    WASH(0xffe68a, "M 4 25 L 7.8 32.8 16.4 34 10.2 40 11.6 48.5 4 44.5 -3.6 48.5 -2.2 40 "
                   "-8.4 34 .2 32.8 Z"),
    BODY(GOLD, "O -21 12.5 6"),
    BODY(LEAF, "M -38 92 C -36 77 -6 77 -2 92 Z"),
    {0},
};

const RhSgMark rh_sg_rock[] = {
    SHADOW(45),
    BODY(STONE, "M -39 78 L -37 53 Q -36 48 -33 44 L -21 27 Q -18 23 -13 22 L 9 19 Q 14 19 18 23 "
                "L 33 41 Q 36 45 37 50 L 40 77 Q 40 89 28 90 L -27 90 Q -39 89 -39 78 Z"),
    TINT(CREAM, 0.42, "M -31 45 L -19 28 Q -17 25 -12 25 L 10 22 17 36 -6 46 Z"),
    TINT(INK, 0.14, "M 17 36 L 33 41 37 50 40 77 Q 40 89 28 90 L 15 90 24 66 Z"),
    LINE(0x6e5a58, 2.4, "M -6 47 L -11 59 -4 67 M -11 59 L -20 63"),
    TINT(INK, 0.2, "O 9 57 2.6 O 5 77 2 O -26 75 2.6"),
    BODY(LEAF, "M 21 91 L 17 80 25 84 28 73 33 83 41 78 38 91 Z"),
    {0},
};

const RhSgMark rh_sg_skull[] = {
    SHADOW(32),
    BODY(BONE, "M 0 14 C 24 14 37 29 37 48 C 37 62 31 69 22 72 L 22 82 Q 22 90 14 90 L -14 90 "
               "Q -22 90 -22 82 L -22 72 C -31 69 -37 62 -37 48 C -37 29 -24 14 0 14 Z"),
    EYE(-16, 50, 9.5),
    EYE(16, 50, 9.5),
    WASH(INK, "M 0 61 Q 7 69 4 71 L 0 70 -4 71 Q -7 69 0 61 Z"),
    LINE(INK, 2.8, "=M 0 80 L 0 90 M 11 79 L 11 90"),
    STROKE("M 12 15 L 8 23 14 27 11 32"),
    LINE(WHITE, 4, "M -27 33 Q -23 24 -13 22"),
    {0},
};

const RhSgMark rh_sg_heart[] = {
    SHADOW(22),
    BODY(0xff5c8a, "M 0 29 C 10 8 41 13 41 40 C 41 62 14 77 0 88 C -14 77 -41 62 -41 40 "
                   "C -41 13 -10 8 0 29 Z"),
    LINE(0xffe1ea, 4.5, "M -32 37 Q -31 26 -21 25"),
    EYE(-13, 47, 4),
    EYE(13, 47, 4),
    TINT(WHITE, 0.35, "=O 22 55 4.5"),
    STROKE("M -5 55 Q 0 61 5 55"),
    {0},
};

const RhSgMark rh_sg_key[] = {
    SHADOW(30),
    BAND(0xf0ae2e, 8, "M 29 79 L 39 69 M 17 67 L 25 59"),
    BAND(GOLD, 9, "M -6 44 L 33 83"),
    LINE(CREAM, 2.2, "M 6 54 L 26 74"),
    /* The hole runs against the rest, which cuts it out. */
    BODY(GOLD, "O -18 32 22 M -18 22 C -31.3 22 -31.3 42 -18 42 C -4.7 42 -4.7 22 -18 22 Z"),
    LINE(WHITE, 3, "M -34 28 Q -32 18 -22 15.5"),
    BODY(RED, "O -2 48 5.5"),
    TWINKLE(AMBER, 26, 24, 10),
    TWINKLE(AMBER, -24, 73, 6),
    {0},
};

const RhSgMark rh_sg_door[] = {
    BODY(0xb5b2c9, "M -39 93 L -39 43 C -39 -5 39 -5 39 43 L 39 93 Z"),
    LINE(0x6b688c, 2.2, "=M 28 72 L 39 72 M 28 50 L 39 50 M 25 31 L 35 26 M 11 19 L 15 9"),
    BODY(0xc67a3c, "M -27 93 L -27 45 C -27 10 27 10 27 45 L 27 93 Z"),
    LINE(0x8d4f2b, 2.2, "=M 9 22 L 9 92"),
    LINE(IRON, 5.5, "M -25 43 L -9 43 M -25 77 L -9 77"),
    WASH(0xc9c6da, "O -20 43 1.3 O -11 43 1.3 O -20 77 1.3 O -11 77 1.3"),
    BODY(GOLD, "O 11 60 10"),
    WASH(INK, "O 11 57.5 3.4 M 11 56 L 14 66 8 66 Z"),
    {0},
};
