/* A table in words, for the window and the terminal alike. */
#pragma once

#include "net/lobby-view.h"

/* Who holds a seat, beside its name: "Connected", "Bot: Greedy", "Away" and so on. */
char *rh_seat_view_describe(const RhSeatView *seat);

/* Why a request to undo has failed. `seat` is who declined, or RH_NO_SEAT. */
char *rh_lobby_view_describe_declining(const RhLobbyView *lobby, int seat);
