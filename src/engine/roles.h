/* What a game can do besides its rules, one table a role. Shared code asks whether a role is there,
 * never which game this is. game.h says what `state` and `view` mean. */
#pragma once

#include "engine/levels.h"
#include "engine/options.h"
#include "engine/report.h"
#include "engine/search.h"

/* The game in a player's words. */
typedef struct {
    const char *score_label; /* marked with N_() */
    /* Tells a redacted event, given the same viewer's view before it. `remark` starts zeroed. */
    void (*narrate)(const RhState *view, const RhEvent *event, const RhAudience *audience,
                    RhRemark *remark);
    /* Adds an RhRemark for each thing that cannot proceed now, with its cause and remedy. */
    void (*blocked)(const RhState *view, const RhAudience *audience, GArray *remarks);
    /* Where the game stands: a short title such as "Day 2", and a detail such as "Stage 5". */
    void (*moment)(const RhState *view, RhRemark *remark);
    /* Optional. In a level: its goal, and what to try next. FALSE in an ordinary game. */
    gboolean (*coach)(const RhState *view, RhRemark *remark);
    /* How a finished game went: a headline such as the rank, and a detail. */
    void (*result)(const RhState *view, const RhAudience *audience, RhRemark *remark);
    /* Optional. What a bot with no name of its own is called in each seat. Never translated. */
    const char *bot_names[RH_MAX_SEATS];
} RhWording;

/* What a terminal takes in place of one of its own commands, such as "z" for "undo". */
typedef struct {
    const char *word; /* NULL ends the list */
    const char *command;
} RhShortCommand;

typedef struct {
    /* The board as text. */
    void (*describe)(const RhState *view, const RhAudience *audience, GString *text);
    const RhShortCommand *short_commands; /* optional */
} RhTerminal;

/* A file that a game is set up from. */
typedef struct {
    const char *label; /* what it is to a player, such as "Catalogue"; marked with N_() */
    /* The content to keep in a game's file, from the decoded text of a content file, or the
     * default if `text` is NULL. A game that needs none returns a null node. */
    JsonNode *(*read)(const RhGame *game, const char *text, const RhOptions *options,
                      GError **error);
    /* Optional. The content without whatever in it stands in for chance, such as the order of the
     * cards. That is all that a seat is sent, and all that the next game keeps. */
    JsonNode *(*without_chance)(JsonNode *content);
} RhContent;

/* Advice for the seat to act: what to play, if anything helps, and why. */
typedef void (*RhHintFunc)(const RhState *state, RhSearch *search, RhActions *plan,
                           RhRemark *reason);

/* Advises from the view of the seat to act. */
typedef struct {
    RhHintFunc hint;
} RhAdviser;

/* Searches with everything known. Only `solve` is required. */
typedef struct {
    /* Whether the game can be won. A win is added to `line`. */
    RhVerdict (*solve)(const RhState *state, RhSearch *search, RhActions *line);
    /* In place of an adviser's. Its reason must name nothing that the seat cannot see. */
    RhHintFunc hint;
    /* Adds an RhProblem for each entry in the decoded text of a file given to `solve`. */
    void (*read_problems)(const RhGame *game, const char *text, GArray *problems);
    /* A seed at or after `start` that suits the options, such as a deal that can be won. Asked only
     * when the player names no seed and no content. Takes no time that a player would notice. */
    guint64 (*pick_seed)(const RhRules *rules, guint64 start, RhSearch *search);
} RhSolver;

typedef struct {
    /* Learns by self-play, and returns a checkpoint for the bot that can read one. `games` is 0 for
     * the usual number. `progress` may be NULL. */
    char *(*train)(guint64 seed, int games, void (*progress)(double share));
} RhTraining;
