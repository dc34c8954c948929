/* The effects that a painter can ask for. src/sound makes them. */
#pragma once

typedef enum {
    RH_SOUND_NONE,
    RH_SOUND_DEAL, /* a run of cards */
    RH_SOUND_FLIP,
    RH_SOUND_PLACE,   /* a card or a piece is put down */
    RH_SOUND_REFUSAL, /* the window plays it for every refused action */
    RH_SOUND_SCORE,   /* a small gain */
    RH_SOUND_WIN,
    RH_SOUND_WHISTLE,
    RH_SOUND_COUPLING,
    RH_SOUND_WRECK,
    RH_SOUND_STEP,
    RH_SOUND_SPELL,
    RH_SOUND_CRACK,
    RH_SOUND_VANISH,
    RH_SOUND_COUNT,
} RhSound;
