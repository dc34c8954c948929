/* Crowns, tiaras and hats. */
#include "draw/cards/figures.h"
#include "draw/cards/marks.h"

#define CIRCLET                                                                                    \
    SHAPE(GOLD, "M -23 -12 Q 0 -17 25 -12 L 26 -20.5 Q 0 -25.5 -24 -20.5 Z"),                      \
        JEWEL(RUBY, "O 0 -18.7 2.6 O -17 -17.2 2 O 18 -17.2 2"),                                   \
        JEWEL(WHITE, "O -8.5 -18.4 1.5 O 9 -18.4 1.5")

const RhMark rh_crown_arched[] = {
    SHAPE(MAIN, "M -22 -20 C -36 -38 -14 -44 0 -38 C 14 -44 38 -38 24 -20 Z"),
    BAND(GOLD, 3.6, "M -22 -21 C -36 -38 -14 -45 0 -38 C 14 -45 38 -38 24 -21 M 0 -38 L 0 -22"),
    DOTS(WHITE, 2, "M -24 -24 C -33 -38 -14 -44 0 -38 C 14 -44 36 -38 26 -24"),
    BAND(GOLD, 2, "M 0 -43 L 0 -52 M -3.5 -49 L 3.5 -49"),
    SHAPE(GOLD, "O 0 -41.5 3.6"),
    SHAPE(GOLD, "=M 6 -22 L 8 -27 12 -32 16 -27 18 -21 Z"),
    CIRCLET,
    {0},
};

const RhMark rh_crown_leafed[] = {
    SHAPE(MAIN, "M -22 -20 C -24 -44 26 -44 24 -20 Z"),
    SHAPE(GOLD, "M -23 -19 L -30 -38 Q -22 -36 -19 -29 Q -13 -28 -13 -37 Q -10 -26 -3 -30 L -3 -36 "
                "L 4 -36 4 -30 Q 11 -26 14 -37 Q 14 -28 20 -29 Q 24 -36 32 -38 L 25 -19 Z"),
    SHAPE(GOLD, "M .5 -52 C 6 -47 5 -43 3 -41 C 12 -44 11 -32 .5 -35 C -10 -32 -11 -44 -2 -41 C -4 "
                "-43 -5 -47 .5 -52 Z"),
    JEWEL(WHITE, "O -30.5 -40 2.8 O 32.5 -40 2.8 O -13 -39 2.3 O 14 -39 2.3"),
    JEWEL(RUBY, "O .5 -39 1.8"),
    CIRCLET,
    {0},
};

const RhMark rh_crown_spiked[] = {
    SHAPE(BRONZE, "M -20 -20 L -22 -41 -14 -30 -7 -45 0 -30 8 -45 15 -30 24 -41 22 -20 Z"),
    SHAPE(GOLD,
          "M -23 -19 L -31 -42 -18 -28 -15 -46 -7 -29 .5 -50 8 -29 16 -46 19 -28 33 -42 25 -19 Z"),
    JEWEL(MAIN, "M .5 -38 L 3.5 -31 .5 -26 -2.5 -31 Z O -13.5 -29 1.7 O 14.5 -29 1.7"),
    JEWEL(WHITE, "O -31 -43 2.2 O -15 -47 2.2 O .5 -50.5 2.2 O 16 -47 2.2 O 33 -43 2.2"),
    CIRCLET,
    {0},
};

const RhMark rh_crown_walled[] = {
    SHAPE(MAIN, "M -22 -20 C -26 -54 28 -54 24 -20 Z"),
    SHAPE(GOLD, "O 1 -48 3.2"),
    SHAPE(GOLD, "M -23 -19 L -29 -39 -19 -41 -17 -31 Q -12 -27 -7 -33 L -7.5 -42 9 -42 8.5 -33 "
                "Q 14 -27 19 -31 L 21 -41 31 -39 25 -19 Z"),
    JEWEL(SECOND, "M .7 -39 L 5 -33 .7 -27 -3.6 -33 Z O -22.5 -33 1.9 O 24.5 -33 1.9"),
    CIRCLET,
    {0},
};

#define FILLET                                                                                     \
    BAND(GOLD, 4, "M -20 -19 Q 0 -26 22 -19"), DOTS(RUBY, 2.2, "M -18 -19.6 Q 0 -26 22 -19")

const RhMark rh_tiara_pearled[] = {
    SHAPE(GOLD, "M -20 -20 L -26 -36 Q -17 -27 -13 -41 Q -6 -28 1 -46 Q 8 -28 15 -41 Q 19 -27 28 "
                "-36 L 22 -20 Z"),
    JEWEL(WHITE, "O -26.5 -38 2.8 O -13 -43 2.8 O 1 -48 3.2 O 15 -43 2.8 O 28.5 -38 2.8"),
    JEWEL(RUBY, "M 1 -33 C 4 -38 9 -32 1 -26.5 C -7 -32 -2 -38 1 -33 Z"),
    FILLET,
    {0},
};

const RhMark rh_tiara_petalled[] = {
    SHAPE(GOLD, "M -19 -20 Q -30 -26 -26 -38 Q -14 -34 -11 -22 Z M 21 -20 Q 32 -26 28 -38 Q 16 -34 "
                "13 -22 Z"),
    SHAPE(MAIN,
          "M -10 -22 Q -21 -32 -14 -44 Q -3 -36 -3 -23 Z M 12 -22 Q 23 -32 16 -44 Q 5 -36 5 -23 Z"),
    SHAPE(GOLD, "M -3 -23 Q -13 -38 1 -51 Q 15 -38 5 -23 Z"),
    JEWEL(WHITE, "O 1 -39 2.7 O 1 -32 1.9 O -22 -29 1.5 O 24 -29 1.5"),
    FILLET,
    {0},
};

const RhMark rh_tiara_rayed[] = {
    SHAPE(MAIN, "M -21 -19 C -36 -34 -14 -46 1 -50 C 16 -46 38 -34 23 -19 Z"),
    LINE(GOLD, 1.3, "M -15 -22 L -22 -35 M -8 -23 L -12 -43 M 10 -23 L 14 -43 M 17 -22 L 24 -35"),
    BEADS(WHITE, 3, "M 1 -50 C -14 -46 -36 -34 -21 -19 M 1 -50 C 16 -46 38 -34 23 -19"),
    JEWEL(GOLD, "M 1 -44 L 7 -35 1 -26 -5 -35 Z"),
    FILLET,
    {0},
};

const RhMark rh_tiara_gabled[] = {
    SHAPE(MAIN, "M -20 -20 C -20 -42 22 -42 22 -20 Z"),
    SHAPE(GOLD,
          "M -20 -19 L -25 -41 -15 -30 -11 -37 -6 -29 1 -51 8 -29 13 -37 17 -30 27 -41 22 -19 Z"),
    JEWEL(SECOND, "M 1 -38 Q 7 -28 1 -27 Q -5 -28 1 -38 Z"),
    JEWEL(WHITE, "O -25 -42 2 O 27 -42 2"),
    FILLET,
    {0},
};

const RhMark rh_hat_beret[] = {
    SHAPE(WHITE, "M 2 -28 C 0 -48 22 -56 42 -44 Q 36 -44 37 -39 Q 30 -42 29 -35 Q 22 -39 19 -31 Z"),
    LINE(BRONZE, 0.9, "M 6 -32 C 10 -46 24 -49 36 -46"),
    SHAPE(MAIN, "M -21 -17 C -42 -22 -32 -40 -6 -39 C 18 -39 44 -28 25 -15 Z"),
    LINE(DEEP, 1.2,
         "M -16 -21 Q -24 -27 -22 -33 M -6 -22 Q -10 -29 -7 -35 M 16 -21 Q 23 -24 22 -30"),
    BAND(GOLD, 4.5, "M -21 -16 Q 0 -22 24 -14.5"),
    SHAPE(GOLD, "O 6 -28 4.6"),
    JEWEL(SECOND, "O 6 -28 2.2"),
    {0},
};

const RhMark rh_hat_hunter[] = {
    SHAPE(MAIN, "M -20 -18 C -14 -36 0 -46 12 -44 C 18 -38 24 -28 26 -16 Z"),
    SHAPE(RUBY, "M 10 -22 C 12 -40 24 -52 39 -53 C 37 -40 28 -28 10 -22 Z"),
    LINE(GOLD, 0.9, "M 12 -24 Q 22 -40 35 -49"),
    SHAPE(SECOND, "M -33 -13 C -14 -22 8 -24 26 -31 Q 31 -20 26 -11 C 6 -16 -14 -15 -33 -13 Z"),
    DOTS(GOLD, 2, "M -12 -17.5 Q 8 -20 25 -25"),
    {0},
};

const RhMark rh_hat_helmet[] = {
    SHAPE(SECOND,
          "M -4 -38 C -10 -56 22 -58 34 -42 C 40 -34 38 -24 42 -18 C 30 -18 24 -30 14 -34 Z"),
    LINE(GOLD, 0.9, "M 2 -43 C 8 -53 28 -48 34 -27 M 8 -41 Q 22 -42 28 -29"),
    SHAPE(STEEL, "M -20 -16 C -22 -48 26 -48 26 -12 Z"),
    LINE(WHITE, 2, "M -13 -25 Q -10 -34 -2 -35.5"),
    SHAPE(GOLD, "M -29 -13 Q -22 -21 -12 -21 Q 12 -22 26 -16 L 33 -5 Q 14 -17 -29 -13 Z"),
    DOTS(LINE, 1.4, "M -17 -17 Q 8 -19.5 26 -12"),
    SHAPE(GOLD, "M -2 -39 L -1 -44 6 -44 7 -39 Z"),
    {0},
};

const RhMark rh_hat_tall[] = {
    CLOTH(MAIN, STRIPES, DEEP, 13, "M -20 -18 L -26 -40 Q 0 -52 29 -40 L 24 -17 Z"),
    SHAPE(GOLD,
          "M -23 -12 L -26 -27 -17 -28.5 -15 -23 -11 -29.5 -2 -30 1 -24 4 -30 13 -29.5 17 -23 "
          "19 -28.5 28 -27 25 -11 Q 0 -17 -23 -12 Z"),
    DOTS(SECOND, 3, "M -19 -18 Q 0 -21.5 23 -17"),
    SHAPE(WHITE, "O 1 -48 3.4"),
    {0},
};
