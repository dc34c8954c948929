/* The tables' HTTP requests. */
#pragma once

#include "server/tables/hall.h"

void rh_routes_add(RhHttp *http, RhHall *hall);
