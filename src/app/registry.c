#include "app/registry.h"

#include "app/games/klondike/kl-table.h"
#include "app/games/spellgrid/sg-table.h"
#include "app/games/station-master/sm-table.h"
#include "app/games/wizard/wz-table.h"
#include "games/klondike/klondike.h"
#include "games/spellgrid/game.h"
#include "games/station-master/game.h"
#include "games/wizard/game.h"

static const struct {
    const RhGame *game;
    GType (*get_type)(void);
} tables[] = {
    {&rh_sm_game, rh_sm_table_get_type},
    {&rh_kl_game, rh_kl_table_get_type},
    {&rh_wz_game, rh_wz_table_get_type},
    {&rh_sg_game, rh_sg_table_get_type},
    {NULL, NULL},
};

GType rh_table_type_for(const RhGame *game)
{
    for (gsize i = 0; tables[i].game; i++) {
        if (tables[i].game == game)
            return tables[i].get_type();
    }
    return G_TYPE_INVALID;
}
