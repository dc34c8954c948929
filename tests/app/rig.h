/* The real application inside a test or a benchmark, which must run under `on_display`. */
#pragma once

#include "app/play/desk.h"
#include "app/window.h"

/* Starts the application, once. Animation is off until the setting "animation-speed" says so. */
void rh_rig_start(void);

/* Adds the test /GAME/NAME for each of rh_test_sample_games(), which is its data. */
void rh_rig_add_for_each_game(const char *name, GTestDataFunc test);

/* A window of this size that shows a document. Close it with rh_rig_close(). */
RhWindow *rh_rig_open(RhDocument *document, RhMode mode, int width, int height);
void rh_rig_close(RhWindow *window);

/* Call before what makes the application pick a seed. Every run then gets the same ones. */
void rh_rig_fix_next_seed(void);

/* A new game for people in every seat. `settings` is KEY=VALUE words, or NULL. */
RhDocument *rh_rig_new_game(const RhGame *game, guint64 seed, const char *settings);

/* Lets a bot choose up to `limit` actions for whoever is to act, as if a person had. */
void rh_rig_play(RhDocument *document, const char *bot_name, guint limit);

/* The first widget of this type that is on show, or NULL. */
gpointer rh_rig_find(gpointer root, GType type);

/* The first label on show whose text holds these words, or NULL. */
GtkLabel *rh_rig_find_label(gpointer root, const char *words);

/* Runs the main loop until there is such a label. One that is only briefly on show is not missed.
 */
void rh_rig_await_label(gpointer root, const char *words);

RhBoard *rh_rig_board(RhWindow *window);

/* These three need the Play page on show. The last keeps any caption from timing out. */
const RhDesk *rh_rig_desk(RhWindow *window);
gboolean rh_rig_is_waiting(RhWindow *window);
void rh_rig_hold_caption(RhWindow *window);

/* Runs the main loop until the Play page, if it is on show, has heard all that its host has to say
 * and has made its automatic moves. It does not wait for bots. */
void rh_rig_wait(RhWindow *window);

/* Runs the main loop for one frame; or until the display's events and the idle work are dealt with
 * and the board is at rest, and one frame more. */
void rh_rig_frame(RhWindow *window);
void rh_rig_settle(RhWindow *window);

/* Clicks the middle of a sprite, which must exist. Only the first waits for the host. */
void rh_rig_press(RhWindow *window, const char *sprite_id);
void rh_rig_touch(RhWindow *window, const char *sprite_id, RhTouch touch);

/* A drag on the board or the timeline, in its own coordinates, as its gesture would report it. */
void rh_rig_drag_begin(gpointer widget, RhPoint start);
void rh_rig_drag_move(gpointer widget, RhPoint offset);
void rh_rig_drag_end(gpointer widget, RhPoint offset);

/* The main thread's CPU time for a frame, in milliseconds. */
typedef struct {
    double mean; /* input, animation, layout, sprite drawing and the snapshot */
    double median;
    double p99;
    double raster; /* the mean that GTK's software renderer adds, which a GPU would take */
} RhFrameCost;

/* Measures `count` frames, calling `step` before each; its time counts. */
RhFrameCost rh_rig_measure_frames(RhWindow *window, guint count,
                                  void (*step)(RhWindow *window, guint frame));
void rh_rig_print_cost(const char *what, RhFrameCost cost, double target_ms);
