#include "app/registry.h"

static const struct {
    const RhGame *game;
    GType (*get_type)(void);
} tables[] = {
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
