/* The interface that a game implements: its rules, as a table of pure functions over a plain state.
 * They do no I/O, read no clock and keep nothing, so any thread may call them.
 *
 * A parameter called `state` is the whole state. One called `view` may be any seat's view, or the
 * whole state. `events` is an array from rh_events_new() to append to, or NULL to keep no log.
 *
 * A seat follows a game from its redacted events alone. For every viewer and event, byte for byte,
 *
 *     fold(conceal(state), redact(event)) == conceal(fold(state, event))
 *
 * starting from the blank state of rules that were loaded without the content's chance. */
#pragma once

#include "engine/action.h"
#include "engine/career.h"
#include "engine/error.h"
#include "engine/options.h"
#include "engine/roles.h"
#include "engine/text.h"

typedef struct RhBot RhBot;             /* bot.h */
typedef struct RhEventType RhEventType; /* event.h */

struct RhGame {
    const char *id;
    const char *name;    /* marked with N_() */
    const char *tagline; /* marked with N_() */
    /* Raise it whenever an action gives other events. Logs of this version are checked by playing
     * their actions again; logs of another can only be folded. */
    int rules_version;
    gsize state_size;
    gsize event_size;
    const RhEventType *event_types;
    guint event_type_count;
    const RhOption *options;
    const char *first_options; /* optional; KEY=VALUE words that suit a newcomer's first game */
    const RhBot *const *bots;  /* weakest first; ends with NULL */

    /* ---- Setting up ---- */

    /* Checks content from anywhere, and settles the options that were not given. A game with no
     * `content` role gets a null node. */
    RhRules *(*load)(const RhGame *game, JsonNode *content, RhOptions *options, GError **error);
    void (*unload)(RhRules *rules);
    /* Makes zeroed memory the state before the first event. */
    void (*blank)(const RhRules *rules, RhState *state);
    /* Emits the first events into a blank state. `advance` follows. */
    void (*set_up)(RhState *state, RhChance chance, GArray *events);

    /* ---- Playing. The first three need no more than the view of the seat to act. ---- */

    /* The seat that must decide, or RH_NO_SEAT: at the end, and between automatic events. */
    int (*to_act)(const RhState *view);
    /* The only place that knows why an action is illegal. Takes any action; `why` may be NULL. */
    gboolean (*check)(const RhState *view, const RhAction *action, RhRefusal *why);
    /* Adds the distinct actions that `check` accepts, in a fixed order. */
    void (*legal)(const RhState *view, RhActions *actions);
    /* Emits the events of an action that `check` accepts: at least one. */
    void (*apply)(RhState *state, const RhAction *action, GArray *events);
    /* Emits automatic events until a seat has a legal action or the game is over. */
    void (*advance)(RhState *state, GArray *events);
    /* Writes one event into the state, and nothing else does. Safe for any field values: it
     * returns FALSE for an event that does not fit, and the state must then be dropped. Every
     * function that takes a view must cope with any state that it lets through. A view
     * takes the events that were redacted for its viewer; a whole state refuses one that leaves
     * out anything which it would not know otherwise. */
    gboolean (*fold)(RhState *state, const RhEvent *event);
    /* What is wrong with a state at a decision or the end, such as a lost card, or NULL. */
    const char *(*audit)(const RhState *state);
    /* Optional. Whether play goes round in circles, so that bots should give up. */
    gboolean (*stalled)(const RhState *view);

    /* ---- Notation, which never changes with the locale ---- */

    /* `words` are in lower case: at least one, then NULL. Checks the form, not the legality. */
    gboolean (*parse_action)(const RhState *view, const char *const *words, RhAction *action,
                             RhRefusal *why);
    void (*format_action)(const RhState *view, const RhAction *action, GString *text);

    /* ---- Knowledge ---- */

    /* Blanks whatever `viewer`, a seat or RH_NO_SEAT, may not know. States that differ only in
     * what is hidden must become equal, byte for byte. In a game with secrets it also marks the
     * state as a view, even a blank one, so that `fold` can tell. */
    void (*conceal)(RhState *state, int viewer);
    /* Optional. Blanks what `viewer` may not know of an event, beyond its secret fields, and
     * fills in what it shows them. `before` is whole, or their view if this is the second time. */
    void (*redact)(const RhState *before, int viewer, RhEvent *event);
    /* Fills in the blanks of a view at random, giving a whole state that fits it. */
    void (*sample)(RhState *view, RhRng *rng);
    JsonObject *(*view_to_json)(const RhState *view);
    /* The reverse, into rh_setup_blank_view() for that `viewer`. Safe for any JSON, as `fold`
     * is for any event. It ignores unknown keys, and those that follow from others. */
    gboolean (*view_from_json)(RhState *view, int viewer, JsonObject *object, GError **error);

    /* ---- Results ---- */

    /* `outcome` starts zeroed. */
    void (*outcome)(const RhState *view, RhOutcome *outcome);
    /* Optional. What the time played adds to a seat's score when the game is over. */
    int (*time_bonus)(const RhState *view, int seat, guint seconds);
    /* Adds a seat's counters: the same ones in the same order for the same rules. */
    void (*count)(const RhState *view, int seat, RhCounters *counters);

    /* ---- Roles (roles.h). Every game has the first two; ask before using another. ---- */

    const RhWording *wording;
    const RhTerminal *terminal;
    const RhContent *content;
    const RhLevels *levels;
    const RhAdviser *adviser;
    const RhSolver *solver;
    const RhEvaluator *evaluator;
    const RhCareer *career;
    const RhTraining *training;
};
