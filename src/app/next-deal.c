#include "app/next-deal.h"

#include "app/settings.h"
#include "engine/json.h"

/* Random seeds are short enough to read out to a friend. */
enum { RANDOM_SEEDS = 1000000000 };

/* A pointer that only passes over a game starts no search. */
enum { DWELL_MS = 80 };

typedef struct {
    char *kind;
    RhSetup *setup;
    GCancellable *cancellable;
    guint64 seed;
    RhSeedTaken taken; /* NULL while nobody waits for it */
    gpointer data;
} Search;

static GHashTable *ready; /* from a kind to its seed */
static Search *ahead;     /* the one that nobody waits for */
static guint dwell_source;

static gboolean picks_seeds(const RhGame *game)
{
    return game->solver && game->solver->pick_seed;
}

static guint64 random_seed(void)
{
    return (guint64)g_random_int_range(1, RANDOM_SEEDS);
}

/* The same for setups that one seed would suit. */
static char *kind_of(const RhSetup *setup)
{
    g_autofree char *content = rh_json_to_string(setup->content);
    GString *kind = g_string_new(setup->game->id);

    for (int i = 0; setup->options.table[i].key; i++) {
        if (setup->options.table[i].label)
            g_string_append_printf(kind, " %d", setup->options.values[i].number);
    }
    g_string_append_printf(kind, " %s", content);
    return g_string_free(kind, FALSE);
}

static gboolean is_cancelled(void *cancellable)
{
    return g_cancellable_is_cancelled(cancellable);
}

static void pick_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Search *search = data;
    RhSearch effort = {
        .rng = rh_rng_derived(search->seed, 0), .stop = is_cancelled, .stop_data = cancellable};

    search->seed =
        search->setup->game->solver->pick_seed(search->setup->rules, search->seed, &effort);
    g_task_return_boolean(task, TRUE);
}

static void picked_cb(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Search *search = data;

    if (search == ahead) {
        ahead = NULL;
        if (!ready)
            ready = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        g_hash_table_insert(ready, g_steal_pointer(&search->kind),
                            g_memdup2(&search->seed, sizeof search->seed));
    } else if (search->taken) {
        search->taken(search->seed, search->data);
    }
    g_free(search->kind);
    rh_setup_unref(search->setup);
    g_object_unref(search->cancellable);
}

/* Ends the search ahead, unless it is for this kind. */
static Search *start_search(RhSetup *setup, const char *kind)
{
    if (ahead && g_str_equal(ahead->kind, kind))
        return g_steal_pointer(&ahead);
    if (ahead)
        g_cancellable_cancel(g_steal_pointer(&ahead)->cancellable);

    Search *search = g_new(Search, 1);

    *search = (Search){g_strdup(kind), rh_setup_ref(setup), g_cancellable_new(), random_seed()};

    g_autoptr(GTask) task = g_task_new(NULL, search->cancellable, picked_cb, search);

    g_task_set_task_data(task, search, NULL);
    g_task_run_in_thread(task, pick_in_thread);
    return search;
}

static gboolean dwelt_cb(gpointer setup)
{
    g_autoptr(RhSetup) next = rh_setup_without_chance(setup);
    g_autofree char *kind = kind_of(next);

    dwell_source = 0;
    if (!ready || !g_hash_table_contains(ready, kind))
        ahead = start_search(next, kind);
    return G_SOURCE_REMOVE;
}

void rh_next_deal_prepare(RhSetup *setup)
{
    g_clear_handle_id(&dwell_source, g_source_remove);
    if (picks_seeds(setup->game))
        dwell_source = g_timeout_add_full(G_PRIORITY_DEFAULT, DWELL_MS, dwelt_cb,
                                          rh_setup_ref(setup), (GDestroyNotify)rh_setup_unref);
}

static void approached_cb(const RhGame *game)
{
    const RhOptions options = rh_settings_get_options(game);
    g_autoptr(RhSetup) setup = rh_setup_new(game, 0, &options, NULL, NULL);

    if (setup)
        rh_next_deal_prepare(setup);
}

void rh_next_deal_prepare_on_approach(GtkWidget *widget, const RhGame *game)
{
    if (!picks_seeds(game))
        return;

    GtkEventController *controllers[] = {gtk_event_controller_motion_new(),
                                         gtk_event_controller_focus_new()};

    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++) {
        g_signal_connect_swapped(controllers[i], "enter", G_CALLBACK(approached_cb),
                                 (gpointer)game);
        gtk_widget_add_controller(widget, controllers[i]);
    }
}

void rh_next_deal_take(RhSetup *setup, RhSeedTaken taken, gpointer data)
{
    if (!picks_seeds(setup->game)) {
        taken(random_seed(), data);
        return;
    }

    g_autofree char *kind = kind_of(setup);
    const guint64 *found = ready ? g_hash_table_lookup(ready, kind) : NULL;

    g_clear_handle_id(&dwell_source, g_source_remove);
    if (found) {
        const guint64 seed = *found;

        g_hash_table_remove(ready, kind);
        taken(seed, data);
        return;
    }

    Search *search = start_search(setup, kind);

    search->taken = taken;
    search->data = data;
}

void rh_next_deal_stop(void)
{
    g_clear_handle_id(&dwell_source, g_source_remove);
    g_clear_pointer(&ready, g_hash_table_unref);
    if (ahead)
        g_cancellable_cancel(g_steal_pointer(&ahead)->cancellable);
}
