/* Moths: one fluffy body, and wings that say what each does. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

#define MOTH_BODY(fur, stripe)                                                                     \
    BODY(fur, "M -9 58 L 9 58 C 12 72 7 83 0 87 C -7 83 -12 72 -9 58 Z"),                          \
        LINE(stripe, 3, "M -8 71 Q 0 74 8 71 M -5 79 Q 0 81 5 79"),                                \
        BODY(CREAM, "O -10 58 6 O 10 58 6 O 0 61 6.5"),                                            \
        BODY(fur, "M -16 45 C -16 25 18 25 18 45 C 18 61 -16 61 -16 45 Z"), EYE(-5, 44, 3.8),      \
        EYE(9, 44, 3.8), BLUSH("O -10.5 50.5 2.8 O 13.5 50.5 2.4"),                                \
        LINE(INK, 1.8, "M -.5 51 Q 2 53.5 4.5 51")

const RhSgMark rh_sg_moth[] = {
    SHADOW(22),
    BODY(0xb388e0, "=M 6 56 L 32 56 C 44 72 26 88 15 78 Q 8 71 6 56 Z"),
    BODY(0xd3a5f2, "=M 8 44 C 18 26 36 20 42 27 C 47 38 42 58 32 60 L 8 58 Z"),
    WASH(CREAM, "=O 31 41 7.5 O 24 71 3.8"),
    WASH(0x7d55b8, "=O 31 41 4"),
    BAND(0xf3d9a8, 2, "=M 4 31 Q 4 20 11 16"),
    BODY(GOLD, "=O 10 15.5 3.2 O 14.5 12.5 3.8 O 19.5 11.5 3"),
    MOTH_BODY(0xfbe8c8, 0xb388e0),
    {0},
};

const RhSgMark rh_sg_spark_moth[] = {
    SHADOW(22),
    GLOW(GOLD, 0, 50, 49),
    BODY(AMBER, "=M 6 54 L 37 62 27 67 32 82 20 76 16 83 6 66 Z"),
    BODY(0xffd83d, "=M 8 42 L 26 22 28 30 43 18 38 36 44 39 36 47 42 56 8 59 Z"),
    LINE(0xf0692e, 3, "=M 34 33 L 26 41 32 44 23 52"),
    BAND(0xffd83d, 2.6, "=M 5 30 L 11 22 6 19 13 9"),
    MOTH_BODY(0xfff0b8, 0xf0692e),
    {0},
};

const RhSgMark rh_sg_balm_moth[] = {
    SHADOW(22),
    BODY(0x5fcaa0, "=M 6 56 L 30 58 C 34 72 22 76 23 91 C 12 86 8 72 6 56 Z"),
    BODY(0x9fecc6, "=M 8 50 C 14 24 32 20 38 29 Q 41 35 38 41 C 52 50 40 68 8 59 Z"),
    LINE(WHITE, 8.5, "=M 29 40 L 29 52 M 23 46 L 35 46"),
    LINE(ROSE, 4.6, "=M 29 40 L 29 52 M 23 46 L 35 46"),
    BAND(CREAM, 2, "=M 4 30 Q 5 22 11 18"),
    BODY(ROSE, "=M 12 11 C 16 4 25 11 12 20 C -1 11 8 4 12 11 Z"),
    MOTH_BODY(0xfff6ea, 0x5fcaa0),
    {0},
};

const RhSgMark rh_sg_quill_moth[] = {
    SHADOW(22),
    BODY(0x5d8fe0, "=M 7 56 Q 30 50 42 66 L 33 66 34 71 Q 16 74 7 56 Z"),
    BODY(0xeaf3ff, "=M 10 58 C 10 32 22 14 43 8 Q 45 22 41 31 L 35 33 40 37 Q 38 44 34 48 "
                   "L 28 48 31 53 Q 22 59 10 58 Z"),
    WASH(0x5d8fe0, "=M 27 16 Q 34 10.5 43 8 Q 44.4 17 43 24 L 35 23 Z"),
    LINE(0x3a5aa8, 2, "=M 16 54 Q 24 34 37 17"),
    BAND(0x5d8fe0, 2.2, "=M 4 30 C 2 14 14 11 13 19"),
    MOTH_BODY(0xcfe2ff, 0x3a5aa8),
    BODY(GOLD, "M -6 70 L 6 70 10 79 0 93 -10 79 Z"),
    LINE(INK, 1.8, "M 0 92 L 0 80"),
    WASH(INK, "O 0 78.5 2.4"),
    {0},
};

const RhSgMark rh_sg_ash_moth[] = {
    SHADOW(22),
    BODY(0xff7a33, "=M 6 56 L 32 56 Q 40 68 34 80 L 28 74 Q 27 82 20 87 Q 8 76 6 56 Z"),
    BODY(0xff7a33, "=M 8 46 Q 12 32 24 22 Q 24 29 28 30 Q 36 24 38 14 Q 46 28 41 40 L 44 40 "
                   "Q 44 58 30 61 L 8 59 Z"),
    WASH(GOLD, "=M 12 48 L 24 31 28 37 37 27 Q 40 38 35 46 L 39 47 Q 36 58 12 58 Z"),
    WASH(0x625c73, "=M 10 46 L 22 38 25 44 33 39 31 50 36 53 Q 34 60 28 61 L 8 59 Z "
                   "M 9 63 L 29 63 28 69 22 68 20 78 Q 12 72 9 63 Z"),
    BODY(0xff7a33, "M -7 30 C -13 21 -3 17 0 7 Q 7 13 6 19 L 10 17 Q 14 26 8 31 Z"),
    WASH(GOLD, "M -2 30 Q -5 24 1 19 Q 7 26 4 30 Z"),
    MOTH_BODY(0xbab4c6, 0xff7a33),
    {0},
};
