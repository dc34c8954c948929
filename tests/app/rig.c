#include "app/rig.h"
#include "log/head.h"
#include "store/game-file.h"

#include "app/application.h"
#include "app/board/board-private.h"
#include "app/next-deal.h"
#include "app/play/play-page-private.h"
#include "app/play/play-page.h"
#include "app/settings.h"
#include "platform/installation.h"
#include "support/family.h"
#include "support/support.h"

#include <time.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib abandons its first table of quarks on purpose, once a test has opened enough kinds of widget
 * to outgrow it. So what libraries allocate as they load, before any code of ours, is no leak. */
__attribute__((used,
               section(".preinit_array"))) static void (*before_libraries)(void) = __lsan_disable;

__attribute__((constructor)) static void after_libraries(void)
{
    __lsan_enable();
}
#endif

void rh_rig_start(void)
{
    static RhApplication *application;

    rh_installation_use_translations();
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_setenv("GTK_A11Y", "none", TRUE);
    application = rh_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    g_settings_set_string(rh_settings(), "animation-speed", "off");
    g_settings_set_string(rh_settings(), "bot-pace", "instant");
}

void rh_rig_add_for_each_game(const char *name, GTestDataFunc test)
{
    for (const RhGame *const *game = rh_test_sample_games(); *game; game++) {
        g_autofree char *path = g_strdup_printf("/%s/%s", (*game)->id, name);

        g_test_add_data_func(path, *game, test);
    }
}

RhWindow *rh_rig_open(RhDocument *document, RhMode mode, int width, int height)
{
    RhWindow *window = rh_window_new(GTK_APPLICATION(g_application_get_default()));

    gtk_window_set_default_size(GTK_WINDOW(window), width, height);
    if (document)
        rh_window_show_document(window, document, mode);
    rh_window_present(window);
    rh_rig_settle(window);
    return window;
}

void rh_rig_close(RhWindow *window)
{
    gtk_window_close(GTK_WINDOW(window));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

void rh_rig_fix_next_seed(void)
{
    static guint32 count;

    /* Whether a deal has been prepared depends on timing. */
    rh_next_deal_stop();
    g_random_set_seed(++count);
}

RhDocument *rh_rig_new_game(const RhGame *game, guint64 seed, const char *settings)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, settings);

    return rh_store_new_game(setup, NULL, NULL, NULL, NULL);
}

void rh_rig_play(RhDocument *document, const char *bot_name, guint limit)
{
    const RhGame *game = rh_document_get_game(document);
    const RhBot *bot = rh_bot_find(game, bot_name, NULL);
    RhHead *head = rh_document_head(document);
    RhSearch search = {.rng = rh_rng_derived(rh_head_get_number(head), 0)};
    g_auto(RhActions) plan = {0};

    for (guint played = 0; played < limit && !rh_head_is_finished(head); played++) {
        g_autoptr(RhState) state = rh_game_copy_state(game, rh_head_get_state(head));

        rh_bot_decide(game, bot, state, &search, &plan);
        if (plan.len == 0)
            rh_head_give_up(head, RH_CHOOSER_PERSON);
        else
            g_assert_true(rh_head_play(head, plan.items, MIN(plan.len, limit - played),
                                       RH_CHOOSER_PERSON, RH_GESTURE_NEW, NULL));
        played += MAX(plan.len, 1) - 1;
    }
}

static gpointer find(GtkWidget *widget, GType type, const char *words)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type) &&
        (!words || strstr(gtk_label_get_text(GTK_LABEL(widget)), words)))
        return widget;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        gpointer found = find(child, type, words);

        if (found)
            return found;
    }
    return NULL;
}

gpointer rh_rig_find(gpointer root, GType type)
{
    return find(root, type, NULL);
}

GtkLabel *rh_rig_find_label(gpointer root, const char *words)
{
    return find(root, GTK_TYPE_LABEL, words);
}

void rh_rig_await_label(gpointer root, const char *words)
{
    while (!rh_rig_find_label(root, words))
        g_main_context_iteration(NULL, TRUE);
}

RhBoard *rh_rig_board(RhWindow *window)
{
    return rh_rig_find(window, RH_TYPE_BOARD);
}

static RhPlayPage *play_page(RhWindow *window)
{
    return rh_rig_find(window, RH_TYPE_PLAY_PAGE);
}

const RhDesk *rh_rig_desk(RhWindow *window)
{
    return play_page(window)->desk;
}

gboolean rh_rig_is_waiting(RhWindow *window)
{
    return rh_sender_is_waiting(play_page(window)->sender);
}

void rh_rig_hold_caption(RhWindow *window)
{
    const guint timeout = rh_rig_desk(window)->caption.timeout;

    if (timeout)
        g_source_set_ready_time(g_main_context_find_source_by_id(NULL, timeout), -1);
}

static gboolean note_quiet_cb(gpointer quiet)
{
    *(gboolean *)quiet = TRUE;
    return G_SOURCE_REMOVE;
}

static void wait_down_to(RhWindow *window, int priority)
{
    gboolean quiet = FALSE;

    g_idle_add_full(priority, note_quiet_cb, &quiet, NULL);
    while (!quiet || (play_page(window) && rh_rig_is_waiting(window)))
        g_main_context_iteration(NULL, TRUE);
}

void rh_rig_wait(RhWindow *window)
{
    /* A direct link delivers before anything of the default priority. */
    wait_down_to(window, G_PRIORITY_DEFAULT);
}

static void raise_flag(gboolean *flag)
{
    *flag = TRUE;
}

void rh_rig_frame(RhWindow *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    gboolean painted = FALSE;
    const gulong handler =
        g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(raise_flag), &painted);

    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    while (!painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handler_disconnect(clock, handler);
}

void rh_rig_settle(RhWindow *window)
{
    do {
        rh_rig_frame(window);
        gdk_display_sync(gtk_widget_get_display(GTK_WIDGET(window)));
        /* Slow frames follow each other with no gap for idle work. */
        wait_down_to(window, G_PRIORITY_DEFAULT_IDLE);
    } while (gtk_widget_get_width(GTK_WIDGET(window)) == 0 ||
             (rh_rig_board(window) && !rh_board_is_at_rest(rh_rig_board(window))));
    rh_rig_frame(window);
}

void rh_rig_touch(RhWindow *window, const char *sprite_id, RhTouch touch)
{
    RhBoard *board = rh_rig_board(window);
    const RhSprite *sprite = rh_scene_find(rh_board_get_scene(board), sprite_id);

    if (!sprite)
        g_error("the board has no sprite %s", sprite_id);
    rh_board_press(board, sprite, touch, rh_rect_centre(sprite->box));
}

void rh_rig_press(RhWindow *window, const char *sprite_id)
{
    rh_rig_touch(window, sprite_id, RH_TOUCH_CLICK);
    rh_rig_wait(window);
}

static void emit_drag(GtkWidget *widget, const char *signal, RhPoint point)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_GESTURE_DRAG(controller))
            g_signal_emit_by_name(controller, signal, point.x, point.y);
    }
}

void rh_rig_drag_begin(gpointer widget, RhPoint start)
{
    emit_drag(widget, "drag-begin", start);
}

void rh_rig_drag_move(gpointer widget, RhPoint offset)
{
    emit_drag(widget, "drag-update", offset);
}

void rh_rig_drag_end(gpointer widget, RhPoint offset)
{
    emit_drag(widget, "drag-end", offset);
}

static double thread_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

typedef struct {
    GtkWidget *window;
    double raster_start;
} Stopwatch;

/* Takes the snapshot early. GTK keeps it, so what is left of the frame is the renderer's. */
static gboolean render_hook(GSignalInvocationHint *hint, guint count, const GValue *values,
                            gpointer data)
{
    Stopwatch *watch = data;
    GtkSnapshot *snapshot = gtk_snapshot_new();

    gtk_widget_snapshot_child(watch->window, gtk_window_get_child(GTK_WINDOW(watch->window)),
                              snapshot);
    gsk_render_node_unref(gtk_snapshot_free_to_node(snapshot));
    watch->raster_start = thread_ms();
    return TRUE;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

RhFrameCost rh_rig_measure_frames(RhWindow *window, guint count,
                                  void (*step)(RhWindow *window, guint frame))
{
    const guint render = g_signal_lookup("render", GDK_TYPE_SURFACE);
    g_autofree double *own = g_new(double, count);
    Stopwatch watch = {GTK_WIDGET(window)};
    const gulong hook = g_signal_add_emission_hook(render, 0, render_hook, &watch, NULL);
    RhFrameCost cost = {0};

    for (guint frame = 0; frame < count; frame++) {
        const double start = thread_ms();

        watch.raster_start = 0;
        step(window, frame);
        rh_rig_frame(window);

        const double end = thread_ms();

        own[frame] = (watch.raster_start > 0 ? watch.raster_start : end) - start;
        cost.mean += own[frame] / count;
        cost.raster += (end - start - own[frame]) / count;
    }
    g_signal_remove_emission_hook(render, hook);
    qsort(own, count, sizeof *own, compare_doubles);
    cost.median = own[count / 2];
    cost.p99 = own[count * 99 / 100];
    return cost;
}

void rh_rig_print_cost(const char *what, RhFrameCost cost, double target_ms)
{
    g_print("%s: mean %.2f ms, median %.2f, 99th percentile %.2f (target %g); software rendering "
            "adds %.1f\n",
            what, cost.mean, cost.median, cost.p99, target_ms, cost.raster);
}
