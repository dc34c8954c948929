/* A controller says how a game is played: what each sprite does when it is pointed at, pressed or
 * dragged, what the keys do, and what the panel holds.
 *
 * Its functions are pure, keep nothing and never see the pointer. Each answer is plain data that
 * depends only on a situation and a sprite. So the window asks for one when it needs it, and all of
 * them can as well be asked at once and sent to a renderer that has no rules. */
#pragma once

#include "control/lift.h"
#include "control/manual.h"
#include "control/panel.h"

typedef enum {
    RH_LAYOUT_SIDEBAR, /* the panel stands beside the board, with the score and the narration */
    RH_LAYOUT_BAR,     /* the panel is a slim bar under the board, and nothing else is shown */
} RhLayout;

typedef enum {
    RH_TOUCH_CLICK,
    RH_TOUCH_DOUBLE,    /* the second click of a double click */
    RH_TOUCH_KEY,       /* Enter or Space on the focused sprite */
    RH_TOUCH_SECONDARY, /* the right button, or a long touch */
    RH_TOUCH_DROP,      /* the end of a drag, in the situation that its lift started */
} RhTouch;

/* Something that a key, a button or a menu can ask for, as "table.NAME". */
typedef struct {
    const char *name; /* NULL ends the list */
    /* Asked even when nobody can act. `argument` may be any number. */
    void (*run)(const RhSituation *situation, int argument, RhResponse *response);
    gboolean (*is_enabled)(const RhSituation *situation); /* NULL for always */
    int (*get_state)(const RhSituation *situation);       /* optional: the argument in force */
    const char *const
        *words;        /* it takes the index of one of these, up to NULL: "table.NAME::WORD" */
    gboolean numbered; /* or else a number: "table.NAME(3)" */
    gboolean typed;    /* only keys give it */
} RhCommand;

typedef struct {
    const char *keys; /* such as "<Control>z|u"; NULL ends the list */
    /* One of the controller's, or else "win.undo", "win.pause", "win.restart", "win.new" or
     * "win.study". */
    const char *command;
} RhKeyBinding;

/* A line of the list of shortcuts. */
typedef struct {
    const char *keys;  /* such as "<Control>z"; alternatives are separated by spaces. NULL ends */
    const char *title; /* marked with N_() */
} RhKeyHelp;

typedef struct RhMenuItem {
    const char *label;   /* marked with N_(), or NC_() if it has a submenu; NULL ends the list */
    const char *command; /* as in RhKeyBinding */
    const char *key;     /* to show beside it, or NULL */
    const struct RhMenuItem *submenu; /* its label's context is "menu" */
} RhMenuItem;

/* Deals as text. Only whoever owns the game has a set-up to write. Text is marked with N_(). */
typedef struct {
    char *(*write)(const RhSetup *setup); /* as rh_setup_new() reads it */
    const char *copied;
    const char *nothing_to_paste;
} RhDealing;

/* A response starts as rh_response_none(), and `sprite` is NULL on the bare board. */
typedef struct {
    RhLayout layout;
    gboolean timed;       /* the clock matters, so the game can be paused */
    gboolean steers;      /* the arrow keys are its own, unless a sprite has the focus */
    gboolean draws_hints; /* its overlay shows a hint's plan; otherwise the pieces are outlined */
    const RhCommand *commands;
    const RhKeyBinding *keys;
    const RhKeyHelp *key_help;
    const RhMenuItem *menu;   /* optional */
    const RhDealing *dealing; /* optional */

    void (*write_manual)(const RhGame *game, RhManual *manual);

    /* Optional. The view or `can_act` has changed, and the selection is still the last one; without
     * this, it is emptied. There is no memo. The response's selection, `look_at` and, after a move,
     * `focus` are used. */
    void (*arrive)(const RhSituation *situation, RhResponse *response);
    void (*fill_panel)(const RhSituation *situation, RhPanel *panel);

    /* ---- Asked only if `can_act` ---- */

    /* Optional. Works out once what the other functions would each have to. */
    gpointer (*prepare)(const RhState *view, const RhSelection *selection);
    GDestroyNotify free_memo;

    /* Fills in the painter's zeroed overlay, which may point into the arguments. */
    gsize overlay_size;
    void (*fill_overlay)(const RhSituation *situation, const RhActions *preview, gpointer overlay);

    void (*press)(const RhSituation *situation, const RhSprite *sprite, RhTouch touch,
                  RhResponse *response);
    /* Optional. Adds the actions to preview while a sprite is pointed at. */
    void (*hover)(const RhSituation *situation, const RhSprite *sprite, RhActions *preview);
    /* Optional. Whether a sprite can be dragged. `lift` is from rh_lift_new(). */
    gboolean (*lift)(const RhSituation *situation, const RhSprite *sprite, RhLift *lift);
    /* Optional. Escape, or a drag broken off. Returns whether anything was held. */
    gboolean (*cancel)(const RhSituation *situation, RhResponse *response);
    /* Optional. Adds the actions that should play themselves now. They join the last gesture, and
     * it is asked again until it adds none: after play, and never after an undo or redo. */
    void (*automate)(const RhSituation *situation, int errand, RhActions *actions);
    /* Optional. After how many milliseconds in this position to ask for a verdict; −1 for never. */
    int (*verdict_delay)(const RhSituation *situation);

    /* ---- All optional ---- */

    /* What to say of RH_REQUEST_BACK_TO_WINNABLE, or NULL. Only RH_WINNABILITY_NO_LONGER goes back,
     * by `undone` actions. */
    char *(*tell_going_back)(RhWinnabilityStatus status, guint undone);
    /* Whether the decision in an onlooker's view needs the seat's own, so that a shared screen must
     * first be handed over. NULL means always. */
    gboolean (*needs_privacy)(const RhState *view);
    /* How many milliseconds the next bot waits, given a usual pace that is not 0. */
    guint (*bot_delay)(const RhSituation *situation, guint usual_ms);
} RhController;

/* Replaces the memo with one for the situation as it is now; with `can_act` off, only frees it. */
void rh_controller_prepare(const RhController *self, RhSituation *situation);

/* Gives a situation whose view or `can_act` has changed its selection and memo. The response says
 * where to look. */
RhResponse rh_controller_arrive(const RhController *self, RhSituation *situation);

/* The board with the selection, the hint and a preview. Needs `can_act`. */
RhScene *rh_controller_compose(const RhController *self, const RhSituation *situation,
                               const RhActions *preview);

/* In these two, a first action that the rules refuse has become their refusal. */
RhResponse rh_controller_press(const RhController *self, const RhSituation *situation,
                               const RhSprite *sprite, RhTouch touch);
RhResponse rh_command_run(const RhCommand *command, const RhSituation *situation, int argument);

gboolean rh_command_is_enabled(const RhCommand *command, const RhSituation *situation);

/* NULL if the sprite cannot be dragged. */
RhLift *rh_controller_lift(const RhController *self, const RhSituation *situation,
                           const RhSprite *sprite);
