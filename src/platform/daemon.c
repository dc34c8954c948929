#include "platform/daemon.h"

#include <errno.h>
#include <glib-unix.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>

void rh_daemon_on_stop(GSourceFunc func, gpointer data)
{
    g_unix_signal_add(SIGTERM, func, data);
    g_unix_signal_add(SIGINT, func, data);
}

void rh_daemon_survive_size_limit(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void rh_daemon_raise_file_limit(void)
{
    /* libwebsockets keeps two tables of this length. */
    const rlim_t enough = 1 << 17;
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = MIN(limit.rlim_max, enough);
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

int rh_daemon_accept(GSocket *listener, GInetAddress **peer, int *failure)
{
    const int on = 1;
    struct sockaddr_storage native;
    socklen_t size = sizeof native;
    const int descriptor =
        accept4(g_socket_get_fd(listener), (struct sockaddr *)&native, &size, SOCK_CLOEXEC);

    if (descriptor < 0) {
        *failure = errno;
        return -1;
    }

    g_autoptr(GSocketAddress) address = g_socket_address_new_from_native(&native, size);

    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    *peer = g_object_ref(g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(address)));
    return descriptor;
}
