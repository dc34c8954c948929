/* A browser that knows only docs/stage.md, at a stage whose table is a local host. */
#pragma once

#include "session/host.h"
#include "stage/stages.h"

typedef struct {
    RhDocument *document;
    RhHost *host;
    RhStages *stages;
    int next_seat; /* for the next link that says hello */
    GPtrArray *links;
} RhTestHouse;

/* Takes over `document`. */
RhTestHouse *rh_house_new(RhDocument *document);
void rh_house_free(RhTestHouse *self);

typedef struct {
    RhLink *link;
    gboolean closed;
    GPtrArray *passed; /* JsonObject: what came that was not the stage's */
    GString *heard;    /* every atom, as text */
    gsize bytes;       /* of the stage's messages, as they travel */

    GByteArray *history;
    GPtrArray *atoms; /* JsonNode */
    GArray *cast;
    GArray *controls;
    int controls_serial;
    JsonObject *table; /* the last of each */
    JsonObject *manual;
    JsonObject *replay;
    JsonObject *overview;
    char *message;
    int steps;
    int sent;
} RhTestViewer;

/* Opens a stage, and with a `seat` other than RH_ALL_SEEING says hello. `open` is more members of
 * that message, each after a comma. */
RhTestViewer *rh_viewer_new(RhTestHouse *house, int seat, const char *open);
void rh_viewer_free(RhTestViewer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhTestHouse, rh_house_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RhTestViewer, rh_viewer_free)

/* Sends JSON, in which ' stands for ". */
void rh_viewer_send(RhTestViewer *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Asks for the table at 900 × 600, and waits for it. `more` is as `open`. */
void rh_viewer_look(RhTestViewer *self, const char *more);

/* Sends an input, such as "'do':'undo'", and waits until the table is settled: the input is
 * answered, and the seat has its controls or the game is over. */
void rh_viewer_input(RhTestViewer *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void rh_viewer_settle(RhTestViewer *self);

#define RH_UNTIL(condition)                                                                        \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

/* −1 for one that is missing. */
int rh_member(JsonObject *object, const char *key);
int rh_element(JsonArray *array, guint index);

/* These fail the test for an atom that has not been sent, or is of another kind. */
JsonArray *rh_viewer_list(RhTestViewer *self, int atom);
JsonObject *rh_viewer_object(RhTestViewer *self, int atom);
const char *rh_viewer_text(RhTestViewer *self, int atom); /* "" for −1 */

/* A new array of int. `base` may be NULL. */
GArray *rh_apply_patch(const GArray *base, JsonArray *patch);

/* A picture's file, or NULL if it came by name alone. */
char *rh_viewer_join_picture(RhTestViewer *self, int atom);

/* The fields of a sprite's atom. */
enum {
    RH_AT_ID,
    RH_AT_LABEL,
    RH_AT_DESCRIPTION,
    RH_AT_PICTURE,
    RH_AT_X,
    RH_AT_Y,
    RH_AT_FLAGS = 12
};

JsonArray *rh_viewer_sprite(RhTestViewer *self, const GArray *cast, guint index);
