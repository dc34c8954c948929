/* What a server needs beyond GLib. */
#pragma once

#include <gio/gio.h>

/* Calls `func` from the default main context at SIGTERM or SIGINT. */
void rh_daemon_on_stop(GSourceFunc func, gpointer data);

/* Has a write past the limit on a file's size fail as on a full disk, and not end the process. */
void rh_daemon_survive_size_limit(void);

/* Allows as many open files as the system will. */
void rh_daemon_raise_file_limit(void);

/* The bare descriptor of the next connection, which sends without delay; or −1, with `failure` an
 * errno. A GSocket would insist on closing it. */
int rh_daemon_accept(GSocket *listener, GInetAddress **peer, int *failure);
