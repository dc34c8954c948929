/* The two ways in which `play` talks: text for a person, and JSON for an outside bot. */
#pragma once

#include "log/document.h"

typedef struct {
    /* Shows the head to `viewer`, with the events from position `from` on. */
    void (*show)(RhDocument *document, int viewer, guint from);
    void (*refuse)(const RhRefusal *why);
} RhDialogue;

extern const RhDialogue rh_text_dialogue;
extern const RhDialogue rh_json_dialogue;

/* Answers “help”, “hint” and “blocked”, which only a person asks. FALSE for any other line.
 * `hint_grade` counts the hints at this position. */
gboolean rh_text_dialogue_inform(RhDocument *document, const char *line, int *hint_grade);
