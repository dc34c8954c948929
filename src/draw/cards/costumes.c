/* Robes, gowns and coats. */
#include "draw/cards/figures.h"
#include "draw/cards/marks.h"

/* Every outline ends in the same straight sides, which meet those of the other half. */
#define BROAD                                                                                      \
    "M -12 96 C -30 100 -56 100 -68 110 C -76 117 -78 126 -78 134 L -78 156 78 156 78 134 "        \
    "C 78 126 76 117 68 110 C 56 100 30 100 16 96 Z"
#define SLEEVES "=M 42 105 C 60 98 78 112 78 134 L 78 156 46 156 C 48 136 48 120 42 105 Z"
#define BODICE "M -24 104 Q -22 122 0 123 Q 24 122 27 104 L 48 108 52 156 -52 156 -48 108 Z"

const RhMark rh_robe_ermine[] = {
    CLOTH(MAIN, SPRIGS, GOLD, 15, BROAD),
    CLOTH(SECOND, LATTICE, GOLD, 9, "M -22 100 L 22 100 17 156 -17 156 Z"),
    BAND(GOLD, 5, "=M 21 116 L 19 156"),
    CLOTH(WHITE, ERMINE, LINE, 15,
          "=M 8 97 C 30 97 54 99 66 108 C 60 124 34 130 14 120 Q 4 110 8 97 Z"),
    BEADS(GOLD, 4, "M -22 116 Q 0 134 24 116"),
    {0},
};

const RhMark rh_robe_stoled[] = {
    CLOTH(MAIN, LATTICE, DEEP, 11, BROAD),
    CLOTH(GOLD, SCALES, BRONZE, 8, "M -22 98 L 22 98 18 156 -18 156 Z"),
    SHAPE(SECOND, "=M 30 99 L 50 102 Q 40 126 40 156 L 24 156 Z"),
    DOTS(GOLD, 3.4, "=M 42 107 Q 35 128 35 156"),
    CLOTH(WHITE, ERMINE, LINE, 13, "=M 15 94 L 35 97 Q 28 126 28 156 L 11 156 Q 11 120 15 94 Z"),
    BAND(GOLD, 3, "=M 66 110 Q 58 128 60 156"),
    {0},
};

const RhMark rh_robe_armoured[] = {
    SHAPE(MAIN, BROAD),
    CLOTH(STEEL, SCALES, MAIN, 8, "M -32 99 L 32 99 30 156 -30 156 Z"),
    SHAPE(SECOND, "=M 26 98 L 42 100 Q 34 128 40 156 L 26 156 Q 20 126 26 98 Z"),
    DOTS(GOLD, 3, "=M 33 104 Q 27 128 33 156"),
    SHAPE(STEEL, "=M 46 122 Q 62 116 77 128 L 78 140 Q 62 128 46 134 Z"),
    SHAPE(STEEL, "=M 44 112 Q 62 106 75 119 L 78 131 Q 62 119 45 125 Z"),
    SHAPE(GOLD, "=M 40 100 C 56 96 72 104 76 121 Q 60 110 43 116 Z"),
    DOTS(LINE, 1.5, "=M 47 111 Q 59 107 70 113"),
    BAND(GOLD, 5, "M -24 99 Q 0 122 25 99"),
    {0},
};

const RhMark rh_robe_chained[] = {
    CLOTH(MAIN, STRIPES, DEEP, 14, BROAD),
    CLOTH(SECOND, SPRIGS, GOLD, 11,
          "M -34 99 L 34 99 Q 32 130 22 156 L -22 156 Q -32 130 -34 99 Z"),
    CLOTH(WHITE, ERMINE, LINE, 13, "=M 30 97 L 52 101 Q 48 132 38 156 L 22 156 Q 30 130 30 97 Z"),
    BEADS(GOLD, 5, "M 0 123 Q -24 121 -32 100 M 0 123 Q 24 121 32 100"),
    BAND(GOLD, 4, "M -16 97 Q 0 112 19 97"),
    {0},
};

const RhMark rh_gown_laced[] = {
    CLOTH(MAIN, SPRIGS, GOLD, 13, BODICE),
    SHAPE(WHITE, "M -16 120 Q 0 126 18 120 L 10 156 -9 156 Z"),
    LINE(MAIN, 1.1, "M -14 124 L 14 130 -11 136 M 16 124 L -12 130 12 136"),
    CLOTH(SECOND, STRIPES, GOLD, 15, SLEEVES),
    BAND(GOLD, 4, "M -25 105 Q -22 122 0 122 Q 24 122 28 105"),
    BAND(GOLD, 4, "=M 43 106 Q 49 124 47 156"),
    BEADS(WHITE, 3, "M -9 101 Q 1 116 15 100"),
    JEWEL(RUBY, "O 2 113 3"),
    {0},
};

const RhMark rh_gown_ruffed[] = {
    CLOTH(SECOND, LATTICE, GOLD, 10, BODICE),
    CLOTH(MAIN, SCALES, GOLD, 11, SLEEVES),
    SHAPE(MAIN, "=M 24 103 L 44 105 Q 36 134 16 156 L 4 156 Q 22 130 24 103 Z"),
    DOTS(WHITE, 3, "=M 35 111 Q 29 134 11 156"),
    SHAPE(WHITE,
          "M -8 96 Q 2 101 13 95 Q 26 90 33 97 Q 39 102 33 107 Q 33 114 24 114 Q 21 121 12 118 "
          "Q 7 124 1 120 Q -6 123 -10 117 Q -19 119 -21 112 Q -30 111 -28 104 Q -32 98 -25 95 Q "
          "-18 92 -8 96 Z"),
    LINE(BRONZE, 0.7,
         "M 15 99 L 32 106 M 12 101 L 23 113 M 7 102 L 12 117 M 2 103 L 1 119 M -3 102 L -10 116 "
         "M -7 101 L -20 111 M -11 99 L -27 103"),
    {0},
};

const RhMark rh_gown_mantled[] = {
    CLOTH(GOLD, SCALES, BRONZE, 8, BODICE),
    BAND(SECOND, 4.5, "M -24 106 Q -22 122 0 122 Q 24 122 27 106"),
    CLOTH(MAIN, SPRIGS, WHITE, 14,
          "=M 25 102 C 56 100 78 112 78 134 L 78 156 34 156 Q 22 130 25 102 Z"),
    CLOTH(WHITE, ERMINE, LINE, 12, "=M 23 102 L 37 102 Q 34 130 46 156 L 31 156 Q 20 130 23 102 Z"),
    LINE(BRONZE, 1.4, "M -9 101 Q 2 114 14 100"),
    JEWEL(SECOND, "M 2 106 L 6 112 2 118 -2 112 Z"),
    {0},
};

const RhMark rh_gown_collared[] = {
    CLOTH(MAIN, LATTICE, GOLD, 12, BODICE),
    CLOTH(MAIN, STRIPES, SECOND, 16, SLEEVES),
    BAND(GOLD, 3.5, "=M 43 106 Q 49 124 47 156"),
    SHAPE(WHITE, "=M 23 102 L 48 104 Q 48 113 40 114 Q 39 123 29 122 Q 26 130 16 127 Q 8 133 0 128 "
                 "L 0 120 Q 22 120 23 102 Z"),
    DOTS(BRONZE, 1.8, "=M 41 108 Q 28 124 2 125"),
    BEADS(GOLD, 2.6, "M -7 99 Q 2 106 13 98"),
    BEADS(WHITE, 2.8, "M -12 103 Q 2 122 18 102"),
    {0},
};

const RhMark rh_coat_slashed[] = {
    CLOTH(MAIN, LATTICE, DEEP, 9, BROAD),
    CLOTH(GOLD, STRIPES, MAIN, 17, SLEEVES),
    BAND(SECOND, 6, "=M 42 104 Q 49 124 46 156"),
    BAND(SECOND, 9, "M 0 110 L 0 156"),
    DOTS(GOLD, 3.2, "M 0 117 L 0 156"),
    SHAPE(WHITE, "M -11 95 L 1 108 -14 119 -27 100 Z M 16 94 L 1 108 17 119 31 100 Z"),
    {0},
};

const RhMark rh_coat_sashed[] = {
    CLOTH(MAIN, SPRIGS, GOLD, 13, BROAD),
    CLOTH(SECOND, SCALES, GOLD, 10, SLEEVES),
    BAND(BRONZE, 8, "M -36 106 L 30 156"),
    DOTS(WHITE, 2.4, "M -36 106 L 30 156"),
    SHAPE(GOLD, "M -11 95 Q 2 103 16 94 L 44 101 40 113 30 109 24 121 14 114 3 125 -7 114 -19 121 "
                "-25 109 -37 113 -41 101 Z"),
    BAND(MAIN, 4, "M -11 96 Q 2 105 16 95"),
    {0},
};

const RhMark rh_coat_mailed[] = {
    CLOTH(STEEL, SCALES, MAIN, 6, BROAD),
    SHAPE(MAIN, "M -46 102 L 46 102 Q 38 128 42 156 L -42 156 Q -38 128 -46 102 Z"),
    BAND(SECOND, 8, "M -36 116 L 0 138 36 116"),
    BAND(GOLD, 3.5, "=M 46 103 Q 38 128 42 156"),
    SHAPE(STEEL, "M -12 94 Q 2 101 17 93 L 30 100 Q 22 118 2 121 Q -18 118 -27 100 Z"),
    LINE(LINE, 0.8, "M -19 98 Q 2 119 23 97"),
    DOTS(BRONZE, 2.2, "M -20 103 Q 2 128 24 102"),
    {0},
};

const RhMark rh_coat_quartered[] = {
    CLOTH(SECOND, STRIPES, GOLD, 13, BROAD),
    CLOTH(MAIN, SPRIGS, WHITE, 12, "M -48 102 L 0 98 0 156 -40 156 Z"),
    CLOTH(GOLD, LATTICE, MAIN, 10, "M 48 102 L 0 98 0 156 40 156 Z"),
    BAND(MAIN, 6, "=M 49 104 Q 42 128 42 156"),
    BEADS(WHITE, 6.5, "M -14 97 Q 2 111 20 95"),
    {0},
};
