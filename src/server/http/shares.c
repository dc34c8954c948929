#include "server/http/shares.h"

#include <gio/gio.h>

enum { MINUTE = 60 * G_USEC_PER_SEC, NETWORK_BYTES = 8, IPV6_BYTES = 16 };

typedef struct {
    gint64 ends;
    guint64 count;
} Minute;

typedef struct {
    Minute minutes[RH_LIMIT_COUNT];
    gint64 last_ends;
    guint64 held[RH_HELD_KINDS];
} Share;

struct RhShares {
    const RhLimits *limits;
    GHashTable *by_network;
};

RhShares *rh_shares_new(const RhLimits *limits)
{
    const RhShares shares = {limits,
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};

    return g_memdup2(&shares, sizeof shares);
}

void rh_shares_free(RhShares *self)
{
    g_hash_table_unref(self->by_network);
    g_free(self);
}

const RhLimits *rh_shares_get_limits(const RhShares *self)
{
    return self->limits;
}

char *rh_network_of(const char *text)
{
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(text);
    guint8 bytes[IPV6_BYTES] = {0};

    if (g_inet_address_get_family(address) != G_SOCKET_FAMILY_IPV6)
        return g_strdup(text);
    memcpy(bytes, g_inet_address_to_bytes(address), NETWORK_BYTES);

    g_autoptr(GInetAddress) network = g_inet_address_new_from_bytes(bytes, G_SOCKET_FAMILY_IPV6);

    return g_inet_address_to_string(network);
}

static Share *share_of(RhShares *self, const char *address)
{
    g_autofree char *network = rh_network_of(address);
    Share *share = g_hash_table_lookup(self->by_network, network);

    if (!share) {
        share = g_new0(Share, 1);
        g_hash_table_insert(self->by_network, g_steal_pointer(&network), share);
    }
    return share;
}

guint rh_shares_spend(RhShares *self, const char *address, RhLimit limit)
{
    const gint64 now = g_get_monotonic_time();
    Share *share = share_of(self, address);
    Minute *minute = &share->minutes[limit];

    if (now >= minute->ends) {
        *minute = (Minute){now + MINUTE};
        share->last_ends = minute->ends;
    }
    if (++minute->count <= self->limits->of[limit])
        return 0;
    return (guint)((minute->ends - now + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC);
}

gboolean rh_shares_hold(RhShares *self, const char *address, RhHeld kind)
{
    /* Room for the requests of those who hold the sockets, and for the refusal of one more. */
    enum { CONNECTIONS_PER_SOCKET = 3, SPARE_CONNECTIONS = 16 };
    const guint64 sockets = self->limits->of[RH_LIMIT_SOCKETS_PER_ADDRESS];
    const guint64 most =
        kind == RH_HELD_SOCKETS ? sockets : sockets * CONNECTIONS_PER_SOCKET + SPARE_CONNECTIONS;
    Share *share = share_of(self, address);

    if (share->held[kind] >= most)
        return FALSE;
    share->held[kind]++;
    return TRUE;
}

void rh_shares_release(RhShares *self, const char *address, RhHeld kind)
{
    share_of(self, address)->held[kind]--;
}

static gboolean is_unused(gpointer network, gpointer value, gpointer now)
{
    const Share *share = value;

    return share->last_ends <= *(gint64 *)now && !share->held[RH_HELD_CONNECTIONS] &&
           !share->held[RH_HELD_SOCKETS];
}

void rh_shares_sweep(RhShares *self)
{
    gint64 now = g_get_monotonic_time();

    g_hash_table_foreach_remove(self->by_network, is_unused, &now);
}
