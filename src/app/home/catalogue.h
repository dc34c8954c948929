/* Which games stand where on the home page. Each list is of RhGame. */
#pragma once

#include "engine/game.h"

#include <gio/gio.h>

GPtrArray *rh_catalogue_popular(void);

/* Those that have a group, with each group's together. */
GPtrArray *rh_catalogue_grouped(void);

/* The favourites, and then a few that the library of RhSummary shows were played lately. Games that
 * stand alone are near the top anyway, and are there only as favourites. */
GPtrArray *rh_catalogue_yours(GListModel *library);
