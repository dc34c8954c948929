/* Spells, and the rune that stands for anything unknown. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

enum { IRON = 0x8f9ab8, VOID = 0x8a52dd, ICE = 0xa5e6ff };

const RhSgMark rh_sg_jolt[] = {
    GLOW(GOLD, 0, 50, 48),
    BODY(0xffd83d, "M -5 8 L 23 8 8 38 29 38 -16 93 -5 56 -27 56 Z"),
    LINE(WHITE, 3, "M -1 14 L -13 41"),
    TWINKLE(AMBER, -31, 25, 9),
    TWINKLE(AMBER, 27, 69, 11),
    {0},
};

const RhSgMark rh_sg_flail[] = {
    GLOW(RED, 0, 50, 48),
    LINE(RED, 3.4, "M -6 84 Q 16 94 35 81 M 18 14 Q 32 16 40 26"),
    BAND(0xc9d1e4, 2.2, "O -29 37 4 O -26 26 4 O -17 19 4 O -7 21 4 O 0 29 4"),
    BAND(WOOD, 7, "M -29 48 L -27 86"),
    BAND(GOLD, 8, "M -29 46 L -29 48 M -27 86 L -27 87"),
    BODY(0xe4e9f5, "M 15 23 L 21 37 35 31 30 46 44 52 30 58 35 73 21 67 15 81 9 67 -5 73 0 58 "
                   "-14 52 0 46 -5 31 9 37 Z"),
    BODY(IRON, "O 15 52 18"),
    BODY(0xe4e9f5, "M 16 48 L 21 54 16 59 11 54 Z"),
    LINE(WHITE, 3, "M 3 48 Q 5 41 12 39.5"),
    {0},
};

const RhSgMark rh_sg_unmake[] = {
    GLOW(VOID, 0, 50, 49),
    BODY(VOID, "M 4 8 Q -3 14 -2 20 Q 22 14 40 34 Q 32 30 27 34 Q 44 54 31 78 Q 32 69 26 66 "
               "Q 14 90 -14 89 Q -5 85 -5 80 Q -32 80 -42 54 Q -36 61 -30 59 Q -39 22 4 8 Z"),
    WASH(0x2b1a52, "O 0 50 23"),
    LINE(0xe7c6ff, 4,
         "M 1 51 C 5 46 -4 42 -7 48 C -11 58 4 63 10 55 C 18 42 2 30 -10 37 "
         "C -25 47 -18 69 2 69"),
    BODY(0xe7c6ff, "M 28 9 L 35 12 32 19 25 16 Z M -40 20 L -34 16 -30 22 -36 26 Z "
                   "M -36 80 L -31 81 -32 86 -37 85 Z"),
    {0},
};

const RhSgMark rh_sg_hailfall[] = {
    LINE(0x5aaee6, 3,
         "M -11 60 L -14 68 M 12 60 L 9 68 M 39 60 L 36 68 M -24 87 L -26 93 "
         "M 18 87 L 16 93"),
    BODY(ICE,
         "M -28 62 L -21 68 -23 77 -32 79 -38 73 -36 64 Z "
         "M -2 75 L 5 81 3 90 -6 92 -12 86 -10 77 Z M 25 63 L 31 69 29 77 21 79 15 73 17 65 Z"),
    TINT(WHITE, 0.9, "O -31 68 2.4 O -5 81 2.4 O 22 69 2.4"),
    BODY(0xb9c5ea, "O -28 38 14 O -7 27 19 O 16 29 15 O 30 39 13 M -28 34 L 30 34 30 52 -28 52 Z"),
    STROKE("M -15 34 L -8 37 -15 40 M 15 34 L 8 37 15 40"),
    WASH(INK, "O 0 44 2.8"),
    BLUSH("=O 22 43 4"),
    {0},
};

const RhSgMark rh_sg_rune[] = {
    SHADOW(22),
    BODY(0x6f6a99, "M 0 8 L 32 26 34 66 0 88 -34 66 -32 26 Z"),
    TINT(WHITE, 0.16, "M 0 8 L 0 17 -25 31 -26 62 -34 66 -32 26 Z"),
    LINE(MAGIC, 5, "M -12 41 L -12 34 0 27 13 35 13 43 0 51 0 58"),
    TWINKLE(MAGIC, 0, 70, 7),
    {0},
};
