/* A table is one game's way of being played in the window: its gestures and its action panel. The
 * Play page owns it, and gives it everything that games share: the board, undo, saving, bots,
 * hints, the Blocked panel, the latest narration, the hand-over between people and the result.
 *
 * The board always takes input for the position at the play head, whatever it is still animating.
 */
#pragma once

#include "draw/painter.h"
#include "log/document.h"

#include <adwaita.h>

#define RH_TYPE_TABLE (rh_table_get_type())
G_DECLARE_DERIVABLE_TYPE(RhTable, rh_table, RH, TABLE, GObject)

typedef enum {
    RH_TABLE_SIDEBAR, /* the panel stands beside the board, with the score and the narration */
    RH_TABLE_BAR,     /* the panel is a slim bar under the board, and nothing else is shown */
} RhTableLayout;

/* A click or tap that did not become a drag, or Enter or Space on a focused sprite. */
typedef struct {
    const RhSprite *sprite; /* NULL on the bare board; valid until the board is next drawn */
    RhPoint point;
    int count;          /* 2 for the second click of a double click, which follows a press of 1 */
    gboolean secondary; /* the right button, or a long touch */
    gboolean keyboard;
} RhPress;

/* A line of the Keyboard Shortcuts window. */
typedef struct {
    const char *keys;  /* such as "<Control>z"; alternatives are separated by spaces. NULL ends */
    const char *title; /* marked with N_() */
} RhKeyHelp;

/* Every function may be NULL. Gestures arrive only while rh_table_can_act(). */
struct _RhTableClass {
    GObjectClass parent_class;

    RhTableLayout layout;
    gboolean timed;  /* the clock matters: the page offers Pause, and calls `tick` every second */
    gboolean steers; /* the arrow keys are its own, unless a sprite has the focus */
    const RhKeyHelp *keys; /* the table's own, or NULL */

    /* Called once, when the services below are ready. */
    GtkWidget *(*build_panel)(RhTable *self);
    /* Adds the table's own items to the window's menu, and their actions, which are named
     * "table.NAME". The table may add its keys to `shortcuts`. */
    void (*build_menu)(RhTable *self, GMenu *menu, GActionMap *actions,
                       GtkShortcutController *shortcuts);
    /* A new widget that explains the rules, and scrolls by itself. Needs no instance. */
    GtkWidget *(*build_rules)(void);

    /* The position, the viewer or the preferences changed. The board is drawn again afterwards. */
    void (*refresh)(RhTable *self);
    /* Whether the panel already says this, so that the Blocked list need not. */
    gboolean (*tells)(RhTable *self, const RhRemark *remark);
    void (*tick)(RhTable *self);
    /* The frame's `overlay`, asked for whenever the board is drawn. */
    const void *(*get_overlay)(RhTable *self);

    /* The pointer or the keyboard focus came to another sprite, or to none. */
    void (*hover)(RhTable *self, const RhSprite *sprite);
    void (*press)(RhTable *self, const RhPress *press);
    /* Returns whether the sprite can be dragged. `point` is where the pointer went down. */
    gboolean (*drag_begin)(RhTable *self, const RhSprite *sprite, RhPoint point);
    void (*drag_move)(RhTable *self, RhPoint point);
    void (*drag_end)(RhTable *self, RhPoint point);
    /* Escape, or a drag broken off: lets go of whatever is picked. Returns whether anything was. */
    gboolean (*cancel)(RhTable *self);

    /* Adds the actions that should play themselves now. They join the last gesture, and it is asked
     * again until it adds none. It is asked after play, and never after an undo or redo. */
    void (*automate)(RhTable *self, RhActions *actions);
    /* Puts a hint's plan in the overlay, until the next `refresh`; NULL takes it away. The page
     * shows the reason and offers to play it. */
    void (*show_hint)(RhTable *self, const RhActions *plan);
    /* Whether the decision in an onlooker's `view` needs the seat's own. If so, and several people
     * are playing, the page first asks for the computer to be handed over. NULL means always. */
    gboolean (*needs_privacy)(RhTable *self, const RhState *view);
    /* How many milliseconds the next bot waits, in place of the usual pace unless that is none. A
     * click on the board cuts any wait short. */
    guint (*bot_delay)(RhTable *self);
};

/* ---- What a table can ask of its page ---- */

RhDocument *rh_table_get_document(RhTable *self);

/* The position at the play head, as the person at the screen may know it. */
const RhState *rh_table_get_view(RhTable *self);

/* The board at rest in that position, or NULL before it has a size; and what it was drawn for. */
const RhScene *rh_table_get_scene(RhTable *self);
const RhFrame *rh_table_get_frame(RhTable *self);

/* Whether the person at the screen is to decide. */
gboolean rh_table_can_act(RhTable *self);

/* Plays actions as one gesture, which one Undo takes back. If any is refused it plays none, says
 * why and returns FALSE. `refresh` has run by the time it returns. */
gboolean rh_table_play(RhTable *self, const RhAction *actions, guint count);

/* Tells the player something, briefly; or why something cannot be done, with a sound. */
void rh_table_say(RhTable *self, const char *text);
void rh_table_refuse(RhTable *self, const char *text);

/* The overlay changed. Sprites glide to their new places; an earlier RhSprite is no longer valid.
 */
void rh_table_redraw(RhTable *self);

/* As rh_board_focus(). */
void rh_table_focus(RhTable *self, const char *sprite_id);

/* Sets the frame's `focus`. */
void rh_table_look_at(RhTable *self, int focus);

/* Outlines the sprites that a remark's `pieces` names; NULL for none. */
void rh_table_highlight(RhTable *self, const char *pieces);

/* Lays a widget over the board, where its alignment says, for as long as the table lasts. */
void rh_table_float(RhTable *self, GtkWidget *widget);

/* A new RhRemarkList for the panel, whose remarks point at the board. */
GtkWidget *rh_table_new_remark_list(RhTable *self, const char *heading, const char *placeholder);

/* Starts another game, having asked what is to become of this one. */
void rh_table_start_game(RhTable *self, RhSetup *setup);

/* The window's actions, for a panel's buttons: "win.undo", "win.redo", "win.hint",
 * "win.pause", "win.restart", "win.new" (the same options, another seed), "win.study" and
 * "win.rules". */
