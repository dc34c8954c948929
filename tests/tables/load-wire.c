/* Just enough HTTP and WebSocket, for a server on this computer. */
#include "tables/load.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TEXT = 1, PING = 9, PONG = 10, LAST = 0x80, MASKED = 0x80, LONG = 126 };

int load_port;

static int open_connection(void)
{
    const struct sockaddr_in address = {
        AF_INET, g_htons((guint16)load_port), {g_htonl(INADDR_LOOPBACK)}};
    const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    const int on = 1;

    if (descriptor < 0 || connect(descriptor, (const void *)&address, sizeof address) != 0)
        g_error("Connecting: %s", g_strerror(errno));
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return descriptor;
}

static void write_all(int descriptor, const void *bytes, gsize length)
{
    if (write(descriptor, bytes, length) != (gssize)length)
        g_error("Writing: %s", g_strerror(errno));
}

static gboolean read_more(int descriptor, GString *text)
{
    char chunk[1 << 16];
    const gssize length = read(descriptor, chunk, sizeof chunk);

    g_string_append_len(text, chunk, MAX(length, 0));
    return length > 0;
}

char *load_post(const char *path, const char *body)
{
    const int descriptor = open_connection();
    g_autofree char *request = g_strdup_printf(
        "POST %s HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: %zu\r\n"
        "Content-Type: application/json\r\n\r\n%s",
        path, strlen(body), body);
    GString *answer = g_string_new(NULL);

    write_all(descriptor, request, strlen(request));
    while (!g_str_has_suffix(answer->str, "}") && read_more(descriptor, answer))
        continue;
    close(descriptor);
    if (!g_str_has_prefix(answer->str, "HTTP/1.1 200"))
        g_error("POST %s: %s", path, answer->str);
    return g_string_free(answer, FALSE);
}

/* With a mask of zeros. */
static void send_frame(Seat *seat, int kind, const char *bytes, gsize length)
{
    guint8 frame[1024] = {(guint8)(LAST | kind), (guint8)(MASKED | MIN(length, LONG))};
    const gsize start = length < LONG ? 6 : 8;

    g_assert(start + length <= sizeof frame);
    if (length >= LONG) {
        frame[2] = (guint8)(length >> 8);
        frame[3] = (guint8)length;
    }
    memcpy(frame + start, bytes, length);
    write_all(seat->descriptor, frame, start + length);
}

void load_send(Seat *seat, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);

    g_autofree char *text = g_strdup_vprintf(format, arguments);

    va_end(arguments);
    send_frame(seat, TEXT, text, strlen(text));
}

void load_open_socket(Seat *seat, const char *path)
{
    g_autofree char *request = g_strdup_printf(
        "GET %s HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
        path);

    seat->descriptor = open_connection();
    seat->unread = g_string_new(NULL);
    write_all(seat->descriptor, request, strlen(request));
}

static void finish_upgrade(Seat *seat, const Dialect *dialect)
{
    const char *end = strstr(seat->unread->str, "\r\n\r\n");

    if (!end)
        return;
    if (!g_str_has_prefix(seat->unread->str, "HTTP/1.1 101"))
        g_error("No WebSocket: %s", seat->unread->str);
    g_string_erase(seat->unread, 0, end + strlen("\r\n\r\n") - seat->unread->str);
    seat->upgraded = TRUE;
    if (dialect->greet)
        dialect->greet(seat);
}

/* FALSE if no whole one has come. */
static gboolean take_frame(Seat *seat, const Dialect *dialect)
{
    const guint8 *bytes = (const guint8 *)seat->unread->str;

    if (seat->unread->len < 2)
        return FALSE;

    const gsize start = bytes[1] < LONG ? 2 : bytes[1] == LONG ? 4 : 10;
    gsize length = start == 2 ? bytes[1] : 0;

    for (gsize i = 2; i < MIN(start, seat->unread->len); i++)
        length = length << 8 | bytes[i];
    if (seat->unread->len < start + length)
        return FALSE;

    g_autofree char *payload = g_strndup(seat->unread->str + start, length);

    if (bytes[0] == (LAST | PING))
        send_frame(seat, PONG, payload, length);
    else if (bytes[0] == (LAST | TEXT))
        dialect->hear(seat, payload);
    else
        g_error("A frame of the kind %x.", bytes[0]);
    g_string_erase(seat->unread, 0, (gssize)(start + length));
    return TRUE;
}

void load_receive(Seat *seat, const Dialect *dialect)
{
    if (!read_more(seat->descriptor, seat->unread))
        g_error("The server closed a socket.");
    if (!seat->upgraded)
        finish_upgrade(seat, dialect);
    while (seat->upgraded && take_frame(seat, dialect))
        continue;
}
