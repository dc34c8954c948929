/* A game's options: the `--set` keys, the rows of the New Game dialog and the file's "options". */
#pragma once

#include <json-glib/json-glib.h>

enum { RH_MAX_OPTIONS = 8, RH_OPTION_TEXT_SIZE = 64 };

/* The option that says how many seats a game has. Without it, a game has one. */
#define RH_OPTION_SEATS "seats"
/* The option that picks a level. */
#define RH_OPTION_LEVEL "level"

typedef enum {
    RH_OPTION_NUMBER,
    RH_OPTION_CHOICE, /* its value is the index of the choice */
    RH_OPTION_TEXT,
} RhOptionKind;

typedef struct {
    const char *word;  /* NULL ends the list; a word that is a number is one in JSON too */
    const char *label; /* marked with N_() */
} RhChoice;

typedef struct {
    const char *key;   /* NULL ends the list */
    const char *label; /* marked with N_(); NULL keeps it out of the dialog */
    const char *help;  /* marked with N_() */
    RhOptionKind kind;
    int fallback;
    int min;
    int max;
    const RhChoice *choices;
    gboolean needs_company; /* means nothing with one seat */
    /* Optional. A value in words that stand alone, such as "4 players"; or NULL if it goes without
     * saying. */
    char *(*describe)(int value);
} RhOption;

/* Values, by the index of the option in its game's table. Plain data. */
typedef struct {
    const RhOption *table;
    struct {
        gboolean given; /* if not, a game's `load` may put its content's own default here */
        int number;
        char text[RH_OPTION_TEXT_SIZE];
    } values[RH_MAX_OPTIONS];
} RhOptions;

RhOptions rh_options_default(const RhOption *table);

/* The index of a key, or −1. */
int rh_options_find(const RhOptions *options, const char *key);

/* Keys and choices may come in any letter case. The error says what would be accepted. */
gboolean rh_options_set(RhOptions *options, const char *key, const char *value, GError **error);

/* As rh_options_set(), from "KEY=VALUE". */
gboolean rh_options_assign(RhOptions *options, const char *assignment, GError **error);

/* A value, as rh_options_set() reads it. */
char *rh_options_format(const RhOptions *options, int index);

/* What an option accepts, such as "1 to 4" or "co-op, competitive". */
char *rh_option_describe_values(const RhOption *option);

/* One value of a number or a choice in a player's words; NULL if it goes without saying. */
char *rh_option_describe(const RhOption *option, int value);

/* What kind of game they make, such as "4 players · Short game". May be empty. */
char *rh_options_describe(const RhOptions *options);

int rh_options_seats(const RhOptions *options);

/* The level chosen, or NULL. */
const char *rh_options_level(const RhOptions *options);

JsonObject *rh_options_to_json(const RhOptions *options);

/* Sets the options that `object` names. Unknown keys are ignored. */
gboolean rh_options_read_json(RhOptions *options, JsonObject *object, GError **error);
