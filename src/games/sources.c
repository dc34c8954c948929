#include "games/sources.h"

#include "games/klondike/klondike.h"
#include "games/spellgrid/game.h"
#include "games/station-master/game.h"
#include "games/wizard/game.h"

const RhGameSource rh_game_sources[] = {
    {&rh_sm_game}, {&rh_kl_game, .describe = rh_kl_describe_game}, {&rh_wz_game}, {&rh_sg_game},
    {0},
};
