#include "app/online/my-tables.h"

#include "app/services.h"
#include "app/widgets/helpers.h"
#include "engine/language.h"

enum { GLANCE_SECONDS = 10 };

struct _RhMyTables {
    GObject parent_instance;
    char *folder;
    GPtrArray *tables;
    RhOwnServer *server;
    GCancellable *requests;
    guint timer;
};

G_DEFINE_FINAL_TYPE(RhMyTables, rh_my_tables, G_TYPE_OBJECT)

static RhMyTables *mine;
static guint changed_signal;

/* A request about tables of one server. Its thread touches nothing else. */
typedef struct {
    char *address;
    GPtrArray *tickets;
    RhGlance *glances;
    char *profile; /* these two for a log */
    char *folder;
} Errand;

static Errand *new_errand(const char *address)
{
    const Errand errand = {g_strdup(address),
                           g_ptr_array_new_with_free_func((GDestroyNotify)rh_ticket_unref)};

    return g_memdup2(&errand, sizeof errand);
}

static void free_errand(gpointer data)
{
    Errand *errand = data;

    g_free(errand->address);
    g_ptr_array_unref(errand->tickets);
    g_free(errand->glances);
    g_free(errand->profile);
    g_free(errand->folder);
    g_free(errand);
}

static void add_to_errand(Errand *errand, RhMyTable *table)
{
    table->asking = TRUE;
    g_ptr_array_add(errand->tickets, rh_ticket_ref(table->ticket));
}

static void run_errand(Errand *errand, GTaskThreadFunc run, GAsyncReadyCallback done)
{
    g_autoptr(GTask) task = g_task_new(NULL, mine->requests, done, NULL);

    g_task_set_task_data(task, errand, free_errand);
    g_task_run_in_thread(task, run);
}

/* The table of one of an errand's tickets, which is then free for another; or NULL if it has been
 * forgotten, or the application is ending. */
static RhMyTable *come_back(const Errand *errand, guint index, const GError *error)
{
    g_autofree char *id = rh_ticket_get_id(errand->tickets->pdata[index]);
    RhMyTable *table = mine ? rh_my_tables_find(id) : NULL;

    if (table) {
        table->asking = FALSE;
        g_free(table->trouble);
        table->trouble = error ? g_strdup(error->message) : NULL;
    }
    return table;
}

/* ---- Finished games ---- */

static void fetch_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Errand *errand = data;
    GError *error = NULL;
    char *path = rh_table_fetch_log(errand->address, errand->tickets->pdata[0], errand->profile,
                                    errand->folder, cancellable, &error);

    if (path)
        g_task_return_pointer(task, path, g_free);
    else
        g_task_return_error(task, error);
}

/* To the profile, this is when the game ends. */
static void count(const char *path)
{
    g_autoptr(RhDocument) document = rh_library_open(rh_library(), path, NULL);

    if (document) {
        rh_profile_watch(rh_profile(), document);
        g_object_notify(G_OBJECT(document), "finished");
    }
}

static void fetched_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = g_task_propagate_pointer(G_TASK(result), &error);
    RhMyTable *table = come_back(g_task_get_task_data(G_TASK(result)), 0, error);

    if (!table)
        return;
    if (g_error_matches(error, RH_TABLE_ERROR, RH_TABLE_ERROR_GONE))
        table->glance.result = RH_GLANCE_GONE;
    if (path) {
        table->log_path = g_steal_pointer(&path);
        rh_ticket_discard(table->ticket, mine->folder);
        count(table->log_path);
    }
    g_signal_emit(mine, changed_signal, 0);
}

static gboolean is_over(const RhMyTable *table)
{
    return table->glance.result == RH_GLANCE_SEEN && table->glance.lobby.phase == RH_LOBBY_OVER;
}

static void wind_up(RhMyTable *table)
{
    if (table->glance.seat == RH_NO_SEAT) {
        rh_ticket_discard(table->ticket, mine->folder);
        return;
    }
    if (table->log_path || table->asking || !rh_my_table_get_address(table))
        return;

    Errand *errand = new_errand(rh_my_table_get_address(table));

    errand->profile = g_strdup(rh_profile_get_id(rh_profile()));
    errand->folder = g_strdup(rh_library_get_folder(rh_library()));
    add_to_errand(errand, table);
    run_errand(errand, fetch_in_thread, fetched_cb);
}

/* ---- Turns ---- */

/* It holds no stranger's text, as some desktops read a notification as markup. */
static void call_player(const RhMyTable *table)
{
    g_autofree char *title =
        g_strdup_printf(_("Your Turn in %s"), _(table->glance.lobby.game->name));
    g_autofree char *body = g_strdup_printf(_("Table %s"), table->ticket->code.text);
    g_autoptr(GNotification) notification = g_notification_new(title);

    g_notification_set_body(notification, body);
    g_notification_set_default_action_and_target(notification, "app.open-table", "s", table->id);
    g_application_send_notification(g_application_get_default(), table->id, notification);
}

static gboolean is_in_sight(const RhMyTable *table)
{
    GtkRoot *window = table->page ? gtk_widget_get_root(table->page) : NULL;

    return window && gtk_window_is_active(GTK_WINDOW(window));
}

static void take_glance(RhMyTable *table, const RhGlance *glance)
{
    const gboolean was_waiting = table->glance.result == RH_GLANCE_SEEN && !table->glance.your_turn;

    memcpy(&table->glance, glance, sizeof *glance);
    if (table->called && (!glance->your_turn || is_in_sight(table))) {
        g_application_withdraw_notification(g_application_get_default(), table->id);
        table->called = FALSE;
    } else if (was_waiting && glance->your_turn && !is_in_sight(table)) {
        call_player(table);
        table->called = TRUE;
    }
    if (is_over(table))
        wind_up(table);
}

void rh_my_tables_learn(RhMyTable *table, const RhGlance *glance)
{
    if (glance->lobby.phase != RH_LOBBY_OVER)
        g_clear_pointer(&table->trouble, g_free);
    take_glance(table, glance);
    g_signal_emit(mine, changed_signal, 0);
}

static void glance_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Errand *errand = data;
    GError *error = NULL;

    if (rh_table_glance(errand->address, errand->tickets, errand->glances, cancellable, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void glanced_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    const Errand *errand = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;

    g_task_propagate_boolean(G_TASK(result), &error);
    for (guint i = 0; i < errand->tickets->len; i++) {
        RhMyTable *table = come_back(errand, i, error);

        if (table && !error && !table->page)
            take_glance(table, &errand->glances[i]);
        else if (table && is_over(table))
            wind_up(table);
    }
    if (mine)
        g_signal_emit(mine, changed_signal, 0);
}

static gboolean glance_cb(gpointer data)
{
    g_autoptr(GHashTable) errands = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter each;
    Errand *errand = NULL;

    for (guint i = 0; i < mine->tables->len; i++) {
        RhMyTable *table = mine->tables->pdata[i];
        const char *address = rh_my_table_get_address(table);

        if (is_over(table))
            wind_up(table);
        if (!address || table->page || table->asking || is_over(table) ||
            table->glance.result == RH_GLANCE_GONE)
            continue;
        if (!g_hash_table_contains(errands, address))
            g_hash_table_insert(errands, (char *)address, new_errand(address));
        add_to_errand(g_hash_table_lookup(errands, address), table);
    }
    g_hash_table_iter_init(&each, errands);
    while (g_hash_table_iter_next(&each, NULL, (gpointer *)&errand)) {
        errand->glances = g_new(RhGlance, errand->tickets->len);
        run_errand(errand, glance_in_thread, glanced_cb);
    }
    if (mine->tables->len == 0)
        mine->timer = 0;
    return mine->timer != 0;
}

void rh_my_tables_watch(void)
{
    if (!rh_my_tables()->timer && mine->tables->len > 0)
        mine->timer = g_timeout_add_seconds(GLANCE_SECONDS, glance_cb, NULL);
    if (mine->tables->len > 0)
        glance_cb(NULL);
}

/* ---- The list ---- */

static RhMyTable *new_table(RhTicket *ticket)
{
    RhMyTable *table = g_new0(RhMyTable, 1);

    table->ticket = rh_ticket_ref(ticket);
    table->id = rh_ticket_get_id(ticket);
    return table;
}

static void free_table(gpointer data)
{
    RhMyTable *table = data;

    if (table->called)
        g_application_withdraw_notification(g_application_get_default(), table->id);
    rh_ticket_unref(table->ticket);
    g_free(table->id);
    g_free(table->trouble);
    g_free(table->log_path);
    g_free(table);
}

const GPtrArray *rh_my_tables_get_all(void)
{
    return rh_my_tables()->tables;
}

RhMyTable *rh_my_tables_find(const char *id)
{
    for (guint i = 0; i < rh_my_tables()->tables->len; i++) {
        RhMyTable *table = mine->tables->pdata[i];

        if (g_str_equal(table->id, id))
            return table;
    }
    return NULL;
}

const char *rh_my_table_get_address(const RhMyTable *table)
{
    return table->ticket->hosted ? rh_own_server_get_address(mine->server) : table->ticket->address;
}

void rh_my_tables_enter(RhTicket *ticket, GtkWidget *page)
{
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(page));
    g_autofree char *id = rh_ticket_get_id(ticket);
    g_autoptr(GError) error = NULL;

    if (!rh_my_tables_find(id)) {
        g_autoptr(RhLockedFile) file = rh_ticket_keep(ticket, mine->folder, &error);

        g_ptr_array_insert(mine->tables, 0, new_table(ticket));
    }
    gtk_widget_activate_action(window, "app.open-table", "s", id);
    if (error)
        rh_show_error(window, _("Your Seat Will Be Lost When You Quit"), error->message);
}

void rh_my_tables_forget(RhMyTable *table)
{
    rh_ticket_discard(table->ticket, mine->folder);
    g_ptr_array_remove(mine->tables, table);
    g_signal_emit(mine, changed_signal, 0);
}

RhOwnServer *rh_my_tables_get_server(void)
{
    return rh_my_tables()->server;
}

static void server_changed_cb(RhMyTables *self)
{
    g_signal_emit(self, changed_signal, 0);
}

RhMyTables *rh_my_tables(void)
{
    if (!mine)
        mine = g_object_new(RH_TYPE_MY_TABLES, NULL);
    return mine;
}

void rh_my_tables_stop(void)
{
    g_clear_object(&mine);
}

static void rh_my_tables_finalize(GObject *object)
{
    RhMyTables *self = RH_MY_TABLES(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->requests);
    g_object_unref(self->requests);
    g_object_unref(self->server);
    g_ptr_array_unref(self->tables);
    g_free(self->folder);
    G_OBJECT_CLASS(rh_my_tables_parent_class)->finalize(object);
}

static void rh_my_tables_class_init(RhMyTablesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rh_my_tables_finalize;
    changed_signal = g_signal_new("changed", RH_TYPE_MY_TABLES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void rh_my_tables_init(RhMyTables *self)
{
    g_autofree char *own = g_path_get_dirname(rh_library_get_folder(rh_library()));

    self->folder = g_build_filename(own, "seats", NULL);
    self->tables = g_ptr_array_new_with_free_func(free_table);
    self->requests = g_cancellable_new();
    self->server = rh_own_server_new();
    g_signal_connect_swapped(self->server, "changed", G_CALLBACK(server_changed_cb), self);

    g_autoptr(GPtrArray) tickets = rh_tickets_read(self->folder);

    for (guint i = 0; i < tickets->len; i++)
        g_ptr_array_add(self->tables, new_table(tickets->pdata[i]));
}
