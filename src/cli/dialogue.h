/* The two ways in which `play` talks: text for a person, and JSON for an outside bot. */
#pragma once

#include "session/client.h"

typedef struct {
    /* Shows what a client knows, with the events from position `from` on. */
    void (*show)(RhClient *client, guint from);
    void (*refuse)(const RhRefusal *why);
} RhDialogue;

extern const RhDialogue rh_text_dialogue;
extern const RhDialogue rh_json_dialogue;

/* Only the events, from position `from` on. */
void rh_text_dialogue_tell(RhClient *client, guint from);

/* Answers “help”, “hint” and “blocked”, which only a person asks. FALSE for any other line.
 * `hint_grade` counts the hints at this position. */
gboolean rh_text_dialogue_inform(RhClient *client, const char *line, int *hint_grade);
