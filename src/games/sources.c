#include "games/sources.h"

#include "engine/language.h"
#include "games/klondike/klondike.h"
#include "games/patience/patience.h"
#include "games/spellgrid/game.h"
#include "games/station-master/game.h"
#include "games/wizard/game.h"

const RhGameSource rh_game_sources[] = {
    {&rh_sm_game},
    {&rh_kl_game, .describe = rh_kl_describe_game},
    {.family = {"patience", N_("Patience")},
     .list = rh_pt_list_games,
     .describe = rh_pt_describe_game},
    {&rh_wz_game},
    {&rh_sg_game},
    {0},
};
