/* Plays many tables at a server on this computer, and prints what that cost it as JSON.
 *
 *     load DIALECT PORT PID GAME TABLES SEATS INTERVAL_MS SECONDS
 *
 * Each table acts once in an interval, or with 0 as soon as every seat has seen its last action. An
 * action's time runs from when it was due until the last seat has it, so a stall is not hidden. */
#include "tables/load.h"

#include "platform/daemon.h"

#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

typedef struct {
    const Dialect *dialect;
    int poll;
    Table *tables;
    int count;
    gint64 interval;
    gint64 start; /* 0 while the tables are being made */
    gint64 end;
    gint64 *turns; /* how many each table has taken */
    GArray *times;
    int unanswered;
} Load;

static gboolean has_seen_more_than(const Table *table, gint64 version)
{
    for (int seat = 0; seat < table->seat_count; seat++) {
        if (table->seats[seat].version <= version)
            return FALSE;
    }
    return TRUE;
}

static gint64 find_due_time(const Load *self, int index, gint64 turn)
{
    return self->start + turn * self->interval + index * self->interval / self->count;
}

static void act_if_due(Load *self, int index, gint64 now)
{
    Table *table = &self->tables[index];
    const gint64 due = self->interval ? find_due_time(self, index, self->turns[index]) : now;

    if (table->acted_at || table->to_act < 0 || due > now || now >= self->end)
        return;
    table->acted_at = due;
    table->acted_on = table->seats[table->to_act].version;
    self->turns[index]++;
    self->unanswered++;
    self->dialect->act(&table->seats[table->to_act]);
}

static void listen_for(Load *self, int ms)
{
    struct epoll_event ready[256];
    const int count = epoll_wait(self->poll, ready, G_N_ELEMENTS(ready), ms);

    for (int i = 0; i < count; i++) {
        Seat *seat = ready[i].data.ptr;
        Table *table = seat->table;

        load_receive(seat, self->dialect);
        if (!table->acted_at || !has_seen_more_than(table, table->acted_on))
            continue;

        const gint64 now = g_get_monotonic_time();
        const double taken = (double)(now - table->acted_at) / 1000;

        g_array_append_val(self->times, taken);
        table->acted_at = 0;
        self->unanswered--;
        act_if_due(self, (int)(table - self->tables), now);
    }
}

static void seat_table(Load *self, Table *table, const char *game, int seats)
{
    table->seat_count = seats;
    self->dialect->create(table, game);
    for (int number = 0; number < seats; number++) {
        Seat *seat = &table->seats[number];

        *seat = (Seat){table, number, seat->token, .version = -1};
        load_open_socket(seat, self->dialect->path);
        epoll_ctl(self->poll, EPOLL_CTL_ADD, seat->descriptor,
                  &(struct epoll_event){EPOLLIN, {.ptr = seat}});
    }
    listen_for(self, 0);
}

static void play(Load *self, int seconds)
{
    self->start = g_get_monotonic_time();
    self->end = self->start + (gint64)seconds * G_USEC_PER_SEC;
    for (gint64 slot = 0, now = self->start; now < self->end; now = g_get_monotonic_time()) {
        for (; self->interval ? self->start + slot * self->interval / self->count <= now
                              : slot < self->count;
             slot++)
            act_if_due(self, (int)(slot % self->count), now);
        if (!self->interval && self->unanswered == 0)
            return;
        listen_for(self, 1);
    }
    while (self->unanswered > 0)
        listen_for(self, -1);
}

static char *read_process_file(const char *pid, const char *name)
{
    g_autofree char *path = g_build_filename("/proc", pid, name, NULL);
    char *text = NULL;

    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("Cannot read %s.", path);
    return text;
}

/* Of all its threads, in the kernel too. */
static double read_cpu_seconds(const char *pid)
{
    g_autofree char *text = read_process_file(pid, "stat");
    g_auto(GStrv) fields = g_strsplit(strrchr(text, ')'), " ", -1);

    return (g_ascii_strtod(fields[12], NULL) + g_ascii_strtod(fields[13], NULL)) /
           (double)sysconf(_SC_CLK_TCK);
}

static double read_peak_mib(const char *pid)
{
    g_autofree char *text = read_process_file(pid, "status");

    return g_ascii_strtod(strstr(text, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024;
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double percentile(GArray *sorted, guint percent)
{
    return g_array_index(sorted, double, (sorted->len - 1) * percent / 100);
}

static int number_in(const char *text)
{
    return (int)g_ascii_strtoll(text, NULL, 10);
}

int main(int argc, char **argv)
{
    static Load self;

    if (argc != 9) {
        g_printerr("Usage: load DIALECT PORT PID GAME TABLES SEATS INTERVAL_MS SECONDS\n");
        return 2;
    }
    rh_daemon_raise_file_limit();
    load_port = number_in(argv[2]);
    self = (Load){
        .dialect =
            g_str_equal(argv[1], boardgame_dialect.name) ? &boardgame_dialect : &roundhouse_dialect,
        .poll = epoll_create1(0),
        .count = number_in(argv[5]),
        .interval = (gint64)number_in(argv[7]) * 1000,
        .times = g_array_new(FALSE, FALSE, sizeof(double)),
    };
    self.tables = g_new0(Table, self.count);
    self.turns = g_new0(gint64, self.count);
    for (int i = 0; i < self.count; i++)
        seat_table(&self, &self.tables[i], argv[4], number_in(argv[6]));
    for (int i = 0; i < self.count; i++) {
        while (!has_seen_more_than(&self.tables[i], -1))
            listen_for(&self, -1);
    }

    const double before = read_cpu_seconds(argv[3]);

    play(&self, number_in(argv[8]));
    g_array_sort(self.times, compare_times);
    g_print("{\"actions\":%u,\"seconds\":%.2f,\"cpu_seconds\":%.2f,\"p50_ms\":%.1f,\"p99_ms\":%.1f,"
            "\"peak_mib\":%.1f}\n",
            self.times->len, (double)(g_get_monotonic_time() - self.start) / G_USEC_PER_SEC,
            read_cpu_seconds(argv[3]) - before, percentile(self.times, 50),
            percentile(self.times, 99), read_peak_mib(argv[3]));
    return 0;
}
