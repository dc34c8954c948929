#include "draw/registry.h"

#include "draw/klondike/painter.h"
#include "draw/patience/painter.h"
#include "draw/spellgrid/painter.h"
#include "draw/station-master/painter.h"
#include "draw/wizard/painter.h"
#include "games/registry.h"

static const struct {
    const char *family;
    const RhPainter *painter;
} painters[] = {
    {"station-master", &rh_sm_painter}, {"klondike", &rh_kl_painter},  {"patience", &rh_pt_painter},
    {"wizard", &rh_wz_painter},         {"spellgrid", &rh_sg_painter},
};

const RhPainter *rh_painter_for(const RhGame *game)
{
    const RhFamily family = rh_game_family(game);

    for (gsize i = 0; i < G_N_ELEMENTS(painters); i++) {
        if (g_str_equal(painters[i].family, family.id))
            return painters[i].painter;
    }
    return NULL;
}

const char *rh_painter_family(const RhPainter *painter)
{
    for (gsize i = 0; i < G_N_ELEMENTS(painters); i++) {
        if (painters[i].painter->preferences == painter->preferences)
            return painters[i].family;
    }
    g_return_val_if_reached(NULL);
}
