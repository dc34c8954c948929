/* The mage and the robot. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

enum { ROBE = 0x6f5be6, SKIN = 0xffd9b5, TIN = 0x55c6c2, STEEL = 0xb4c0d2 };

const RhSgMark rh_sg_mage[] = {
    SHADOW(32),
    BODY(0x8a5233, "M -16 86 L -4 86 -2 93 -16 93 Z M 3 86 L 13 86 Q 19 89 18 93 L 3 93 Z"),
    BODY(ROBE, "M -14 66 Q -23 76 -25 87 Q -1 92 22 87 Q 21 76 14 66 Z"),
    LINE(GOLD, 2.6, "M -22.5 85 Q -1 89.5 20 85"),
    BAND(WOOD, 3.6, "M 33 92 L 36 58"),
    BAND(ROBE, 8, "M 15 75 L 26 77"),
    BODY(SKIN, "O 33 76 4.4"),
    BODY(0xe8793a, "O -21 53 7 O -20 62 6"),
    BODY(SKIN, "M -19 44 L 22 42 C 28 64 18 73 2 73 C -14 73 -23 64 -19 44 Z"),
    EYE(-4, 58, 3.8),
    EYE(14, 57.5, 3.8),
    BLUSH("O -11 65 3.8 O 19 64.5 3"),
    LINE(INK, 2, "M 2 65.5 Q 5.5 69 9 65.5"),
    BODY(ROBE, "M -42 47 C -36 30 24 26 37 39 C 30 49 -24 52 -42 47 Z"),
    BODY(ROBE, "M -22 37 Q -17 28 -15 19 Q -23 17 -31 22 C -28 8 -13 4 -3 8 C 9 12 15 23 19 35 "
               "Q 0 43 -22 37 Z"),
    WASH(GOLD, "M -22 37 L -19 30.5 Q 0 35 16.5 28.5 L 19 35 Q 0 43 -22 37 Z"),
    TWINKLE(CREAM, -1, 21, 7.5),
    BODY(GOLD, "O -32 24 4"),
    BODY(MAGIC, "O 36.5 55 6.8"),
    WASH(WHITE, "O 34.5 52.8 2.2"),
    {0},
};

const RhSgMark rh_sg_robot[] = {
    SHADOW(32),
    BAND(STEEL, 3, "M 0 26 L 2 14"),
    BODY(RED, "O 2 12 5.5"),
    BAND(STEEL, 5, "M -17 68 Q -29 68 -31 76 M 17 69 Q 31 72 35 64"),
    BODY(AMBER, "O -31 78 5 O 36 62 5"),
    BODY(TIN, "M -17 60 L 17 60 20 83 -20 83 Z"),
    BODY(0x666d8c, "M -18 82 L 18 82 C 26 82 26 93 18 93 L -18 93 C -26 93 -26 82 -18 82 Z"),
    WASH(STEEL, "O -16 87.5 2.8 O 0 87.5 2.8 O 16 87.5 2.8"),
    BODY(GOLD, "O 3 72 4"),
    BODY(AMBER, "=M 27 35 L 33 35 Q 38 43 33 51 L 27 51 Z"),
    BODY(TIN, "M -16 24 L 16 24 Q 29 24 29 37 L 29 50 Q 29 62 16 62 L -16 62 Q -29 62 -29 50 "
              "L -29 37 Q -29 24 -16 24 Z"),
    WASH(0x242c4d, "M -11 31 L 16 31 Q 24 31 24 39 L 24 47 Q 24 55 16 55 L -11 55 Q -19 55 -19 47 "
                   "L -19 39 Q -19 31 -11 31 Z"),
    LINE(0xfff19a, 6.5, "M -7 39 L -7 43 M 14 39 L 14 43"),
    LINE(0xfff19a, 2.2, "M 0 48 Q 3.5 51.5 7 48"),
    {0},
};
