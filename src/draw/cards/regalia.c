/* What the figures hold. */
#include "draw/cards/figures.h"
#include "draw/cards/marks.h"

const RhMark rh_hand[] = {
    SHAPE(WHITE, "M 5 -5 L 14 -5 Q 18 4 13 13 L 3 9 Z"),
    SHAPE(SKIN, "M -5 -7 Q 2 -10 8 -5 Q 12 2 7 8 Q 2 10 -4 8.5 Q -8 7 -6 4.5 Q -9 2.5 -6.5 .5 "
                "Q -9 -1.5 -6.5 -3.5 Q -8 -6 -5 -7 Z"),
    LINE(LINE, 0.7, "M -6.5 -3.5 L 1 -3.5 M -6.5 .5 L 1 .5 M -6 4.5 L 1 4.5"),
    {0},
};

const RhMark rh_held_sword[] = {
    SHAPE(STEEL, "M -4.5 -13 L -4.5 -62 0 -73 4.5 -62 4.5 -13 Z"),
    WASH(WHITE, "M -3.8 -14 L -3.8 -62 0 -71 0 -14 Z"),
    BAND(BRONZE, 4, "M 0 -12 L 0 10"),
    BAND(GOLD, 3.4, "M -13 -15 Q 0 -9 13 -15"),
    SHAPE(GOLD, "O 0 13 3.6"),
    JEWEL(RUBY, "O 0 -12.5 2.6"),
    {0},
};

const RhMark rh_held_sceptre[] = {
    BAND(GOLD, 3.4, "M 0 -46 L 0 15"),
    SHAPE(GOLD, "=M 0 -48 C 4 -62 15 -60 11 -51 Q 8 -55 4 -47 Z"),
    SHAPE(GOLD, "M 0 -71 C 8 -62 4 -54 2 -47 L -2 -47 C -4 -54 -8 -62 0 -71 Z"),
    BAND(GOLD, 2.6, "M -5 -46 L 5 -46"),
    JEWEL(RUBY, "O 0 -38 3.8 O 0 -22 2.8"),
    {0},
};

const RhMark rh_held_axe[] = {
    BAND(BRONZE, 3.4, "M 0 -64 L 0 15"),
    SHAPE(STEEL, "M 2 -57 Q 10 -58 15 -66 C 23 -56 23 -44 15 -35 Q 10 -45 2 -46 Z M -2 -56 L -12 "
                 "-51 -2 -47 Z"),
    LINE(WHITE, 1.6, "M 15.5 -61 Q 21 -50 15.5 -40"),
    SHAPE(GOLD, "M -3 -59 L 3 -59 3 -44 -3 -44 Z M 0 -72 L 3 -64 -3 -64 Z"),
    {0},
};

const RhMark rh_held_orb[] = {
    BAND(GOLD, 3.4, "M 0 -36 L 0 15"),
    BAND(GOLD, 2.6, "M 0 -54 L 0 -69 M -5 -64 L 5 -64"),
    SHAPE(SECOND, "O 0 -45 11"),
    BAND(GOLD, 2.4, "M -10 -45 Q 0 -41 10 -45 M 0 -43 L 0 -55"),
    LINE(WHITE, 1.3, "M -7 -49 Q -6 -52 -4 -52.5"),
    SHAPE(GOLD, "M -5 -34 L 5 -34 2 -28 -2 -28 Z"),
    {0},
};

const RhMark rh_held_rose[] = {
    BAND(LEAF, 1.6, "M 0 -40 Q -3 -16 1 14"),
    SHAPE(LEAF,
          "M -1 -18 Q 3 -32 15 -30 Q 12 -18 -1 -18 Z M -2 -24 Q -12 -22 -14 -33 Q -4 -33 -2 -24 Z"),
    SHAPE(RUBY, "M -6 -57 Q 0 -65 6 -57 Q 17 -57 12 -47 Q 16 -37 5 -37 Q 0 -31 -5 -37 Q -16 -37 "
                "-12 -47 Q -17 -57 -6 -57 Z"),
    JEWEL(BLUSH, "M 0 -55 Q 8 -55 7 -48 Q 7 -41 0 -41 Q -7 -41 -7 -48 Q -8 -55 0 -55 Z"),
    LINE(RUBY, 1.1, "M -4 -45 C -7 -53 5 -54 4 -47 C 3 -43 -2 -45 0 -48"),
    {0},
};

const RhMark rh_held_tulip[] = {
    BAND(LEAF, 1.6, "M 0 -42 Q 2 -16 0 14"),
    SHAPE(LEAF,
          "M 1 -10 Q 2 -30 15 -38 Q 14 -18 1 -10 Z M 0 -12 Q -11 -18 -12 -32 Q -2 -26 0 -12 Z"),
    SHAPE(BRONZE, "M 0 -66 Q 10 -54 0 -42 Q -10 -54 0 -66 Z"),
    SHAPE(GOLD, "=M 0 -39 C 12 -40 10 -54 12 -62 C 2 -58 -2 -50 0 -39 Z"),
    {0},
};

const RhMark rh_held_fan[] = {
    BAND(GOLD, 2.6, "M 0 -18 L 0 13"),
    SHAPE(WHITE, "=M 0 -18 C 14 -24 24 -40 18 -48 C 8 -48 2 -34 0 -18 Z"),
    SHAPE(SECOND, "=M 0 -18 C 12 -32 17 -54 10 -59 C 0 -56 -1 -36 0 -18 Z"),
    SHAPE(WHITE, "M 0 -18 C -8 -38 -8 -60 0 -65 C 8 -60 8 -38 0 -18 Z"),
    LINE(BRONZE, 0.7, "=M 0 -22 L 0 -57 M 4 -24 L 16 -43"),
    SHAPE(GOLD, "O 0 -19 4.6"),
    JEWEL(RUBY, "O 0 -19 2"),
    {0},
};

const RhMark rh_held_mirror[] = {
    BAND(GOLD, 3, "M 0 -30 L 0 14"),
    SHAPE(GOLD, "M 0 -62 C 17 -62 17 -27 0 -27 C -17 -27 -17 -62 0 -62 Z O 0 -64.5 2.6 O 0 -23 3"),
    JEWEL(STEEL, "M 0 -58 C 12 -58 12 -31 0 -31 C -12 -31 -12 -58 0 -58 Z"),
    LINE(WHITE, 1.5, "M -5 -44 L 2 -53 M -3 -38 L 5 -48"),
    {0},
};

const RhMark rh_held_quill[] = {
    SHAPE(WHITE, "M 0 -14 C -12 -30 -8 -56 10 -70 C 9 -62 14 -56 11 -48 L 7 -45 11 -43 C 10 -32 7 "
                 "-22 0 -14 Z"),
    LINE(BRONZE, 0.7,
         "M 1 -28 L -5 -37 M 2 -38 L -3 -47 M 4 -48 L 1 -56 M 1 -25 L 7 -32 M 4 -48 L 10 -54"),
    LINE(LINE, 1.2, "M 7 -62 Q -1 -36 0 17"),
    {0},
};

const RhMark rh_held_halberd[] = {
    BAND(BRONZE, 3, "M 0 -48 L 0 16"),
    SHAPE(STEEL,
          "M 0 -73 C 8 -62 5 -56 3 -52 Q 10 -51 13 -57 Q 13 -45 2 -44 L -2 -44 Q -13 -45 -13 -57 "
          "Q -10 -51 -3 -52 C -5 -56 -8 -62 0 -73 Z"),
    LINE(LINE, 0.6, "M 0 -67 L 0 -46"),
    SHAPE(SECOND, "M -3 -41 L 3 -41 7 -28 Q 0 -25 -7 -28 Z"),
    BAND(GOLD, 2.4, "M -3.5 -42 L 3.5 -42"),
    {0},
};

const RhMark rh_held_arrow[] = {
    SHAPE(RUBY, "=M 0 -28 L 7 -22 7 -10 0 -16 Z"),
    BAND(BRONZE, 2, "M 0 -56 L 0 16"),
    SHAPE(STEEL, "M 0 -71 Q 6 -62 8 -50 L 0 -55 -8 -50 Q -6 -62 0 -71 Z"),
    {0},
};

const RhMark rh_held_pennant[] = {
    SHAPE(MAIN, "M 1 -62 C 10 -65 16 -56 27 -59 L 19 -49 27 -40 C 16 -37 10 -45 1 -41 Z"),
    LINE(GOLD, 3, "M 3 -52 C 8 -54 12 -50 16 -49.5"),
    BAND(BRONZE, 2.8, "M 0 -63 L 0 16"),
    SHAPE(GOLD, "M 0 -73 L 3.6 -66 0 -62 -3.6 -66 Z"),
    {0},
};
