/* Where play goes on in a document: the end of the main line, or of the variation being tried.
 * Moving it puts its line on show. `why` may be NULL. */
#pragma once

#include "log/document.h"

typedef struct RhHead RhHead;

/* Lives as long as the document. */
RhHead *rh_document_head(RhDocument *document);

/* The whole state, secrets included. It changes in place. */
const RhState *rh_head_get_state(RhHead *self);

/* Goes up whenever the head moves, so that an answer about an earlier state can be dropped. */
guint rh_head_get_serial(RhHead *self);

/* The number of the last action, and the position after its events. */
guint rh_head_get_number(RhHead *self);
guint rh_head_get_position(RhHead *self);

/* The seat that must decide, or RH_NO_SEAT once the line is finished. */
int rh_head_to_act(RhHead *self);

/* Whose view suits it: the person to act, else the one who acted last, else the first. RH_NO_SEAT
 * if bots hold all of several seats. */
int rh_head_get_viewer(RhHead *self);

typedef enum {
    RH_GESTURE_NEW,  /* one step of Undo */
    RH_GESTURE_JOIN, /* undone together with the gesture before it */
} RhGesture;

/* Plays all the actions as one gesture, or none if any is refused. */
gboolean rh_head_play(RhHead *self, const RhAction *actions, guint count, RhChooser chooser,
                      RhGesture gesture, RhRefusal *why);

/* Goes back to before the last gesture. After a person gave up, it takes back only that. */
gboolean rh_head_can_undo(RhHead *self);
gboolean rh_head_undo(RhHead *self);

/* Goes forward over one gesture and all that was joined to it, along the latest branch. */
gboolean rh_head_can_redo(RhHead *self);
gboolean rh_head_redo(RhHead *self);

/* Goes back to just after action `number`, as one undo. Redo leads forward again. */
gboolean rh_head_go_back(RhHead *self, guint number);

/* Ends the line without a result. Does nothing if it is finished. */
void rh_head_give_up(RhHead *self, RhChooser chooser);
gboolean rh_head_is_given_up(RhHead *self);

/* Whether the line is over or given up. */
gboolean rh_head_is_finished(RhHead *self);

/* Once the main line is over, its scores include the time bonus. */
RhOutcome rh_head_get_outcome(RhHead *self);
