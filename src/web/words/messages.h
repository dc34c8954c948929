/* Private to words.c: the table that list-messages.py writes. */
#pragma once

typedef struct {
    const char *folder;  /* of src/web; NULL ends the list */
    const char *context; /* or NULL */
    const char *text;
    const char *plural; /* or NULL */
} RhWebMessage;

extern const RhWebMessage rh_web_messages[];
