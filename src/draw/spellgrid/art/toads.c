/* Toads, and their young. */
#include "draw/spellgrid/art/marks.h"
#include "draw/spellgrid/art/pictures.h"

enum { OLIVE = 0x9cc84b, POND = 0x4fbf9f, BRAMBLE = 0xa46bc2, FIN = 0xa9e8d2, EGG = 0xffc98a };

#define TOAD_BODY(skin)                                                                            \
    BODY(skin, "=M 20 66 C 36 54 48 72 37 86 L 42 92 18 92 Z"),                                    \
        BODY(skin, "M -27 45 C -34 23 -4 20 -4 38 L 8 38 C 8 20 38 23 30 45 C 40 56 34 66 30 70 "  \
                   "C 30 98 -28 98 -28 70 C -34 64 -36 54 -27 45 Z"),                              \
        WASH(CREAM, "M -16 82 C -18 62 22 62 20 82 Q 2 95 -16 82 Z"),                              \
        BODY(skin, "M -22 76 L -13 78 -12 88 -8 93 -24 93 -21 87 Z "                               \
                   "M 25 76 L 24 87 27 93 11 93 15 88 16 78 Z"),                                   \
        WASH(CREAM, "O -16 38 8.5 O 20 38 8.5"), EYE(-14.5, 38, 5), EYE(21.5, 38, 5),              \
        BLUSH("O -23 56 4.5 O 28 56 4")

#define TOAD_SMILE LINE(INK, 2.6, "M -14 54 Q 3 66 20 54"), WASH(INK, "O 0 48 1.1 O 6 48 1.1")

const RhSgMark rh_sg_toad[] = {
    SHADOW(45), TOAD_BODY(OLIVE), TOAD_SMILE, TINT(INK, 0.2, "=O 36 71 2.2 O 34 78 1.6"), {0},
};

const RhSgMark rh_sg_brood_toad[] = {
    SHADOW(45),
    BODY(EGG, "O -35 41 8 O 37 42 6.5"),
    BODY(EGG, "O -32 26 7.5 O 35 28 7.5"),
    WASH(0xd9622e, "O -32 25 2.8 O 36 27 2.8 O -37 41 2.6 O 38.5 42 2.2"),
    /* A tadpole rides on her head. */
    BODY(FIN, "M -4 28 C -18 30 -24 20 -24 8 C -18 10 -16 18 -6 15 Z"),
    BODY(FIN, "O 4 21 13.5"),
    EYE(0, 18, 2.9),
    EYE(10.5, 18, 2.9),
    LINE(INK, 1.8, "M 2.5 24 Q 5.3 27 8 24"),
    TOAD_BODY(POND),
    TOAD_SMILE,
    {0},
};

const RhSgMark rh_sg_tadpole[] = {
    SHADOW(24),
    BODY(FIN, "M -4 44 C -18 52 -22 42 -21 34 C -20 24 -28 17 -38 17 C -32 26 -42 36 -41 50 "
              "C -39 70 -18 76 0 72 Z"),
    LINE(POND, 5, "M -6 60 C -26 64 -33 52 -30 36"),
    BODY(POND, "O 13 57 25"),
    WASH(CREAM, "M -1 75 Q 15 66 30 73 Q 15 87 -1 75 Z"),
    WASH(CREAM, "O 6 51 7.5 O 26 51 7.5"),
    EYE(7, 51, 4.6),
    EYE(27, 51, 4.6),
    BLUSH("O 0 63 3.8 O 32 62 3"),
    STROKE("M 11 62 Q 17 68 23 62"),
    BODY(0xcdf3f5, "O 30 19 4.5 O 16 13 2.6"),
    {0},
};

const RhSgMark rh_sg_thorn_toad[] = {
    SHADOW(45),
    BODY(0xe3ee9a, "M -6 40 L 2 10 10 40 Z M -24 32 L -23 9 -10 29 Z M 14 29 L 27 9 28 32 Z "
                   "M -27 46 L -43 25 -22 32 Z M 26 32 L 43 25 31 46 Z "
                   "M -30 62 L -44 48 -26 46 Z M 30 46 L 44 48 33 62 Z"),
    TOAD_BODY(BRAMBLE),
    WASH(BRAMBLE, "M -25 31 Q -14 24 -6.5 33 L -7 37 Z M 29 31 Q 18 24 10.5 33 L 11 37 Z"),
    LINE(INK, 2.8, "M -24 31 L -7 36.5 M 28 31 L 11 36.5"),
    WASH(WHITE, "M 8 58 L 15 56 13 64 Z"),
    LINE(INK, 2.6, "M -12 57 Q 5 62 20 53"),
    {0},
};
