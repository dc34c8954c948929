/* Golems: heaps of stone with lamps for eyes. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

enum {
    BOOT = 0x9d98b5,
    MOSSY = 0x93aaa5,
    CASTLE = 0x9aa8c9,
    CLAY = 0xcf7d58,
    SAND = 0xdcb977,
    HOLLOW = 0x2f2c4a
};

const RhSgMark rh_sg_golem[] = {
    SHADOW(40),
    BODY(MOSSY, "=M 5 76 L 20 76 23 92 5 92 Z"),
    BODY(MOSSY, "M -27 42 L 27 42 23 74 15 81 -15 81 -23 74 Z"),
    BODY(MOSSY, "=M 26 42 Q 37 39 40 50 L 39 60 27 60 Z"),
    BODY(MOSSY, "=M 28 60 L 40 59 Q 46 72 40 79 L 29 79 Q 23 72 28 60 Z"),
    BODY(MOSSY, "M -21 25 Q -20 16 -11 15 L 15 15 Q 24 16 25 25 L 26 43 Q 25 52 16 52 L -13 52 "
                "Q -22 52 -22 43 Z"),
    BODY(LEAF, "M -22 25 C -23 10 -4 10 6 14 Q 5 22 -3 20 Q -7 27 -13 22 Q -17 29 -22 25 Z"),
    WASH(HOLLOW, "O -7 35 6.5 O 14 35 6.5"),
    WASH(MAGIC, "O -6.5 35 3.8 O 14.5 35 3.8"),
    STROKE("M -1 44.5 Q 4 47.5 9 44.5"),
    WASH(HOLLOW, "M 1 56 L 10 65 1 74 -8 65 Z"),
    TWINKLE(MAGIC, 1, 65, 7.5),
    {0},
};

const RhSgMark rh_sg_gate_golem[] = {
    SHADOW(42),
    BODY(CASTLE, "=M 24 40 Q 38 36 41 48 L 40 57 26 57 Z"),
    BODY(CASTLE, "=M 28 56 L 41 55 Q 46 68 41 75 L 28 75 Z"),
    BODY(CASTLE, "M -29 9 L -17 9 -17 17 -6 17 -6 9 6 9 6 17 17 17 17 9 29 9 29 24 25 29 27 92 "
                 "-27 92 -25 29 -29 24 Z"),
    LINE(0x66709b, 2, "=M 0 25 L 27 25 M 19 58 L 25 58 M 20 74 L 26 74"),
    WASH(HOLLOW, "O -9 37 6.5 O 12 37 6.5"),
    WASH(MAGIC, "O -8.5 37 3.8 O 12.5 37 3.8"),
    STROKE("M -3 46 Q 1.5 49 6 46"),
    BODY(HOLLOW, "M -15 92 L -15 70 C -15 51 15 51 15 70 L 15 92 Z"),
    LINE(GOLD, 2.6, "=M 0 57 L 0 89 M 8.5 60 L 8.5 89 M 0 68 L 14 68 M 0 80 L 14 80"),
    {0},
};

const RhSgMark rh_sg_stomp_golem[] = {
    SHADOW(42),
    BODY(CLAY, "M -25 66 L -10 68 -10 82 -27 82 Z"),
    BODY(BOOT, "M -29 79 L -10 79 Q -1 82 -2 93 L -30 93 Z"),
    BAND(CLAY, 10, "M -25 46 L -35 41 -36 30 M 14 41 L 29 36 32 26"),
    BODY(CLAY, "O -35 24 8.5 O 32 19 8.5"),
    BODY(CLAY, "M -28 39 L 16 36 13 62 2 73 -21 73 -27 66 Z"),
    BODY(CLAY, "M -22 21 Q -22 12 -13 11 L 7 9 Q 16 9 17 18 L 19 35 Q 19 43 10 44 L -12 46 "
               "Q -21 46 -21 38 Z"),
    WASH(HOLLOW, "M -16 21 L -3 23 C -1 36 -19 36 -16 21 Z M 14 19 L 2 22.5 C 1 35 19 34 14 19 Z"),
    WASH(GOLD, "O -9 27 3.4 O 8.8 26 3.4"),
    WASH(HOLLOW, "M -5 37 L 7 35.5 C 7 43 -4 44 -5 37 Z"),
    LINE(GOLD, 2.6, "M -17 52 L -12 57 -18 61 -14 67"),
    BODY(BOOT, "M -1 54 L 18 49 22 57 C 35 50 43 57 43 67 L 5 79 Z"),
    BODY(HOLLOW, "M 4 75 L 42.5 63 44 69 6 81 Z"),
    LINE(CREAM, 2.6, "M 3 59 L 17 55"),
    BODY(GOLD, "M 9 93 L 8 87 16 89 20 82 25 87 34 79 34 87 42 86 38 93 Z"),
    {0},
};

const RhSgMark rh_sg_drum_golem[] = {
    SHADOW(34),
    BAND(WOOD, 3.4, "=M 33 46 L 37 19"),
    BODY(CREAM, "=O 37 15 6.5"),
    BAND(SAND, 10, "=M 18 52 L 30 54 33 46"),
    BODY(SAND, "=O 33 42 7.5"),
    BODY(SAND, "M -21 42 L 21 42 21 70 -21 70 Z"),
    BODY(SAND, "M -19 23 Q -18 14 -9 14 L 11 14 Q 20 14 21 23 L 21 39 Q 21 48 12 48 L -11 48 "
               "Q -20 48 -20 39 Z"),
    WASH(RED, "M -19 21 L 20.6 21 21 26 -19.3 26 Z"),
    WASH(HOLLOW, "O -7 34 6 O 11 34 6"),
    WASH(MAGIC, "O -6.5 34 3.5 O 11.5 34 3.5"),
    WASH(HOLLOW, "M -2 41.5 L 6 41.5 C 6 47 -2 47 -2 41.5 Z"),
    BODY(RED, "M -25 63 L 25 63 24 86 C 18 96 -18 96 -24 86 Z"),
    LINE(GOLD, 2.6, "=M 0 73 L 8 89 16 72 22 85"),
    BODY(CREAM, "M -25 63 C -25 53 25 53 25 63 C 25 73 -25 73 -25 63 Z"),
    {0},
};
