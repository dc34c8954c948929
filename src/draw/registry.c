#include "draw/registry.h"

#include "draw/klondike/painter.h"
#include "draw/spellgrid/painter.h"
#include "draw/station-master/painter.h"
#include "draw/wizard/painter.h"

static const RhPainter *const painters[] = {
    &rh_sm_painter, &rh_kl_painter, &rh_wz_painter, &rh_sg_painter, NULL,
};

const RhPainter *rh_painter_for(const RhGame *game)
{
    for (const RhPainter *const *painter = painters; *painter; painter++) {
        if ((*painter)->game == game)
            return *painter;
    }
    return NULL;
}
