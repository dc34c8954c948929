#include "draw/registry.h"

static const RhPainter *const painters[] = {
    NULL,
};

const RhPainter *rh_painter_for(const RhGame *game)
{
    for (const RhPainter *const *painter = painters; *painter; painter++) {
        if ((*painter)->game == game)
            return *painter;
    }
    return NULL;
}
