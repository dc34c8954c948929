/* The fields of a game's file that hold one value. Those with a label can also be options, so an
 * option's words and its effect come from the same row. */
#pragma once

#include "games/patience/state/rules.h"

typedef struct {
    const char *word; /* NULL ends the list */
    int value;
    const char *label; /* marked with N_() */
} RhPtWord;

typedef struct {
    const char *key;       /* NULL ends the list */
    gsize offset;          /* of an int or an enum in RhPtRules */
    const RhPtWord *words; /* the first is the default; NULL for a number */
    int min;               /* also a number's default */
    int max;
    const char *label; /* marked with N_() */
    const char *help;
} RhPtField;

extern const RhPtField rh_pt_fields[];

/* In any letter case; or NULL. */
const RhPtField *rh_pt_field_find(const char *key);
const RhPtWord *rh_pt_word_find(const RhPtField *field, const char *word);

/* Sets a field from its word or number, if that is one that it takes. */
gboolean rh_pt_field_set(const RhPtField *field, RhPtRules *rules, const char *value);
void rh_pt_field_reset(const RhPtField *field, RhPtRules *rules);

/* A field's value, as rh_pt_field_set() reads it. */
char *rh_pt_field_format(const RhPtField *field, const RhPtRules *rules);

/* What it takes, such as "0 to 8" or "any, king, never". */
char *rh_pt_field_describe(const RhPtField *field);
