/* This computer's place on the local network. Asking sends nothing. */
#pragma once

#include <glib.h>

/* Its private IPv4 address, such as "192.168.1.20"; or NULL if it has none. Tunnels, and the
 * bridges of containers and virtual machines, do not count. */
char *rh_local_network_find_address(void);
