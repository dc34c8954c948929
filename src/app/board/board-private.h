/* What the board's own files share. */
#pragma once

#include "app/board/handler.h"
#include "app/board/sprite-cache.h"
#include "draw/animator.h"
#include "log/event-log.h"

typedef struct _RhBoard RhBoard;

typedef enum {
    RH_POINTER_UP,
    RH_POINTER_DOWN,
    RH_POINTER_DRAGGING,
    RH_POINTER_SPENT, /* still down, but its release will do nothing */
} RhPointerState;

struct _RhBoard {
    GtkWidget parent_instance;

    RhEventLog *log;
    const RhPainter *painter;
    const RhBoardHandler *handler; /* may be NULL */
    gpointer player;
    RhFrame frame;
    RhState *view; /* the position that it ends at */
    RhScene *scene;
    GStrv highlights;
    RhArrows arrows;

    /* Animation */
    RhAnimator *animator;
    RhSpriteCache *cache;
    GArray *placements;
    GQueue steps;
    RhScene *shown; /* the animator's latest */
    gboolean settled;
    double clock; /* in milliseconds at normal speed */
    gint64 clock_read;
    double hold_until;
    double pace;
    guint tick;
    guint catching_up; /* the tick that redraws a frame whose pictures were late */

    /* Pointing */
    GHashTable *targets; /* from a sprite's id to its RhTarget */
    GtkWidget *callout;
    char *pointed; /* the id of the sprite under the pointer, or with the focus */
    guint callout_timer;
    RhPointerState pointer;
    RhPoint pointer_at;
    RhPoint pressed_at;
    RhPoint last_click_at;
    gint64 last_click_time;
    int clicks;
};

/* board.c */
void rh_board_compose(RhBoard *self);

/* board-motion.c */
/* Shows the scene that it ends at, and nothing more of the events that wait. */
void rh_board_arrive(RhBoard *self, gboolean glide);
/* Call when the scene has been composed at another size. */
void rh_board_restart_motion(RhBoard *self);
void rh_board_drop_steps(RhBoard *self);

/* board-targets.c */
void rh_board_update_targets(RhBoard *self);
void rh_board_allocate_targets(RhBoard *self);
gboolean rh_board_move_focus(GtkWidget *widget, GtkDirectionType direction);
void rh_board_point_at(RhBoard *self, const RhSprite *sprite, gboolean explain_at_once);
void rh_board_hide_callout(RhBoard *self);

/* board-input.c */
void rh_board_init_input(RhBoard *self);
void rh_board_press(RhBoard *self, const RhSprite *sprite, RhTouch touch, RhPoint point);
