#include "platform/local-network.h"

#include <gio/gio.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

static gboolean leads_to_neighbours(const struct ifaddrs *interface)
{
    static const char *const inward[] = {"br-",    "cni",     "docker", "lxc",  "lxd",
                                         "podman", "vboxnet", "virbr",  "vmnet"};
    const guint wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;

    for (gsize i = 0; i < G_N_ELEMENTS(inward); i++) {
        if (g_str_has_prefix(interface->ifa_name, inward[i]))
            return FALSE;
    }
    return (interface->ifa_flags & wanted) == wanted && interface->ifa_addr &&
           interface->ifa_addr->sa_family == AF_INET;
}

char *rh_local_network_find_address(void)
{
    struct ifaddrs *all = NULL;
    char *found = NULL;

    if (getifaddrs(&all) != 0)
        return NULL;
    for (const struct ifaddrs *each = all; each && !found; each = each->ifa_next) {
        if (!leads_to_neighbours(each))
            continue;

        const struct in_addr *number = &((const struct sockaddr_in *)each->ifa_addr)->sin_addr;
        g_autoptr(GInetAddress) address =
            g_inet_address_new_from_bytes((const guint8 *)number, G_SOCKET_FAMILY_IPV4);

        if (g_inet_address_get_is_site_local(address))
            found = g_inet_address_to_string(address);
    }
    freeifaddrs(all);
    return found;
}
