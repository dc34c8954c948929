/* How much each address is using. An IPv6 address counts with the rest of its /64, which is what
 * one household gets. */
#pragma once

#include "server/http/limits.h"

typedef enum { RH_HELD_CONNECTIONS, RH_HELD_SOCKETS, RH_HELD_KINDS } RhHeld;

typedef struct RhShares RhShares;

/* What an address counts as. */
char *rh_network_of(const char *text);

/* `limits` must outlive it. */
RhShares *rh_shares_new(const RhLimits *limits);
void rh_shares_free(RhShares *self);

const RhLimits *rh_shares_get_limits(const RhShares *self);

/* Counts a request against a limit "per minute". Returns 0, or the seconds to wait. */
guint rh_shares_spend(RhShares *self, const char *address, RhLimit limit);

/* FALSE, with nothing held, if the address has all that `sockets-per-address` allows. */
gboolean rh_shares_hold(RhShares *self, const char *address, RhHeld kind);
void rh_shares_release(RhShares *self, const char *address, RhHeld kind);

/* Forgets the addresses that use nothing. */
void rh_shares_sweep(RhShares *self);
