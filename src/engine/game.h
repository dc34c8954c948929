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
#include "engine/bot.h"
#include "engine/career.h"
#include "engine/error.h"
#include "engine/event.h"
#include "engine/options.h"
#include "engine/roles.h"
#include "engine/text.h"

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
    /* The reverse, into a blank state that is concealed for `viewer`. Safe for any JSON, as `fold`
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

RhState *rh_game_copy_state(const RhGame *game, const RhState *state);

/* Whether any event hides anything, as a roll or a shuffle does. */
gboolean rh_game_has_secrets(const RhGame *game);

gboolean rh_game_gives_hints(const RhGame *game);

/* Asks for a hint in the whole `state`, showing the game only what its role may see. Adds nothing
 * if it gives none, or nobody is to act. */
void rh_game_hint(const RhGame *game, const RhState *state, RhSearch *search, RhActions *plan,
                  RhRemark *reason);

/* What `viewer` may know: a seat, RH_NO_SEAT or RH_ALL_SEEING. */
RhState *rh_game_view(const RhGame *game, const RhState *state, int viewer);

/* Checks an action, applies it and advances. A refused action changes nothing. */
gboolean rh_game_play(const RhGame *game, RhState *state, const RhAction *action, GArray *events,
                      RhRefusal *why);

/* Reads an action in any letter case and spacing. */
gboolean rh_game_parse_action(const RhGame *game, const RhState *view, const char *text,
                              RhAction *action, RhRefusal *why);
char *rh_game_format_action(const RhGame *game, const RhState *view, const RhAction *action);

RhOutcome rh_game_outcome(const RhGame *game, const RhState *view);

/* Tells `viewer` what they may know of an event that happens in the whole state `before`. */
void rh_game_narrate(const RhGame *game, const RhState *before, const RhEvent *event, int viewer,
                     const RhAudience *audience, RhRemark *remark);

/* The game's `moment` on one line, such as "Day 2 · Stage 5". */
char *rh_game_moment(const RhGame *game, const RhState *view);

/* The same for the moment that an event belongs to: one that starts a turn is part of it. */
char *rh_game_moment_of(const RhGame *game, const RhState *before, const RhEvent *event);

/* A seat's counter RH_COUNTER_LEVEL_COST. Without one, its value is −1. */
RhCounter rh_game_level_cost(const RhGame *game, const RhState *view, int seat);

static inline gboolean rh_game_is_only_levels(const RhGame *game)
{
    return game->levels && game->levels->only_levels;
}

/* Its courses, which end with one that has no id. Never NULL. */
const RhCourse *rh_game_courses(const RhGame *game);

/* The level with this id, and the course that holds it; or NULL. `course` may be NULL. */
const RhLevel *rh_game_find_level(const RhGame *game, const char *id, const RhCourse **course);
