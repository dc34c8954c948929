/* Owls. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

enum { TAWNY = 0xc48a4d, SNOW = 0xdfe5fb, ECHO = 0x35bfd4, INDIGO = 0x5662b8 };

#define OWL_FACE(disc)                                                                             \
    WASH(disc, "O -11 42 14 O 15 42 14"), EYE(-9.5, 42, 6.3), EYE(15.5, 42, 6.3),                  \
        BODY(AMBER, "M -1.5 50 Q 2.5 46 6.5 50 L 2.5 57 Z")

#define OWL_FEET BODY(AMBER, "=O 7 90 3.2 O 13 90 3.2")

const RhSgMark rh_sg_owl[] = {
    SHADOW(32),
    BODY(TAWNY, "M -29 12 Q -20 19 -12 20 Q 1 17 14 20 Q 22 19 31 12 Q 34 24 30 30 "
                "C 40 66 28 90 0 90 C -28 90 -38 66 -28 30 Q -32 24 -29 12 Z"),
    WASH(0xf5dcae, "M -16 78 C -18 52 22 52 20 78 Q 2 95 -16 78 Z"),
    LINE(TAWNY, 2.2, "M -8 68 Q -4 73 0 68 M 4 68 Q 8 73 12 68 M -2 77 Q 2 82 6 77"),
    BODY(0x96603a, "=M 31 52 C 41 58 40 74 31 83 C 22 76 21 60 31 52 Z"),
    OWL_FACE(CREAM),
    OWL_FEET,
    {0},
};

const RhSgMark rh_sg_echo_owl[] = {
    SHADOW(28),
    BAND(MAGIC, 3, "=M 26 18 Q 32 23 33.5 30 M 31 9 Q 40 15 42.5 26"),
    BODY(0x9fb0e8, "=M 22 54 Q 34 53 43 45 Q 45 55 39 59 L 42 62 Q 39 69 33 69 Q 32 76 20 78 Z"),
    BODY(SNOW, "M 1 18 C 24 18 33 34 29 54 C 30 76 20 90 0 90 C -20 90 -29 76 -27 54 "
               "C -31 34 -22 18 1 18 Z"),
    LINE(0x9fb0e8, 3, "O -11 42 14 O 15 42 14"),
    OWL_FACE(WHITE),
    LINE(ECHO, 3, "M -5 64 Q 2.5 70 10 64 M -11 71 Q 2.5 82 16 71"),
    OWL_FEET,
    {0},
};

const RhSgMark rh_sg_ink_owl[] = {
    SHADOW(32),
    BODY(WHITE, "M 30 64 C 27 46 32 30 43 22 C 46 38 42 54 30 64 Z"),
    BODY(INDIGO, "M 0 20 C 24 20 33 34 30 54 C 32 76 22 90 0 90 C -24 90 -34 76 -29 54 "
                 "C -32 34 -24 20 0 20 Z"),
    BODY(0x3f478f, "M -29 54 C -39 60 -38 74 -30 82 C -21 75 -20 61 -29 54 Z"),
    BODY(CREAM, "M -13 64 L 17 63 18 84 -12 85 Z"),
    LINE(INDIGO, 2.2, "M -7 70 L 12 69.5 M -7 77 L 3 76.7"),
    WASH(INK, "O 10 77.5 3 O 14 81 1.3"),
    BODY(0x3f478f, "O 28 65 6.5"),
    LINE(INDIGO, 1.6, "M 33 56 Q 36 44 40 32"),
    OWL_FACE(CREAM),
    LINE(GOLD, 2.6, "O -11 42 12.5 O 15 42 12.5"),
    BODY(0x3d3760, "M -15 17 L 15 17 17 26 Q 0 22 -17 26 Z"),
    BODY(0x4c4677, "M 0 7 L 31 13 0 20 -31 13 Z"),
    BAND(GOLD, 2, "M 0 13 L -31 15 -35 26"),
    BODY(GOLD, "M -35 25 L -32 34 -39 34 Z"),
    OWL_FEET,
    {0},
};
