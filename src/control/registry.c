#include "control/registry.h"

#include "control/klondike/controller.h"
#include "control/patience/controller.h"
#include "control/spellgrid/controller.h"
#include "control/station-master/controller.h"
#include "control/wizard/controller.h"
#include "games/registry.h"

static const struct {
    const char *family;
    const RhController *controller;
} controllers[] = {
    {"station-master", &rh_sm_controller}, {"klondike", &rh_kl_controller},
    {"patience", &rh_pt_controller},       {"wizard", &rh_wz_controller},
    {"spellgrid", &rh_sg_controller},
};

const RhController *rh_controller_for(const RhGame *game)
{
    const RhFamily family = rh_game_family(game);

    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++) {
        if (g_str_equal(controllers[i].family, family.id))
            return controllers[i].controller;
    }
    g_return_val_if_reached(NULL);
}
