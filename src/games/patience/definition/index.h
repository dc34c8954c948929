/* What is known of each game without reading its file. data/patience/index.py writes the table. */
#pragma once

#include <glib.h>

/* Games that play alike. */
typedef enum {
    RH_PT_FAMILY_OPEN,
    RH_PT_FAMILY_KLONDIKE,
    RH_PT_FAMILY_YUKON,
    RH_PT_FAMILY_SPIDER,
    RH_PT_FAMILY_CANFIELD,
    RH_PT_FAMILY_FANS,
    RH_PT_FAMILY_PAIRS,
    RH_PT_FAMILY_GOLF,
    RH_PT_FAMILY_OTHER,
    RH_PT_FAMILY_OWN, /* the one game that takes a player's own file */
    RH_PT_FAMILIES,
} RhPtFamily;

typedef enum { RH_PT_LENGTH_SHORT, RH_PT_LENGTH_MEDIUM, RH_PT_LENGTH_LONG } RhPtLength;
typedef enum { RH_PT_AMOUNT_LOW, RH_PT_AMOUNT_MEDIUM, RH_PT_AMOUNT_HIGH } RhPtAmount;

/* A field that a game offers as an option. */
typedef struct {
    const char *key; /* NULL ends the list */
    const char *fallback;
    const char *const *values; /* its words, or a number's least and greatest; ends with NULL */
} RhPtOffer;

typedef struct {
    const char *id;
    const char *name;    /* marked with N_() */
    const char *tagline; /* marked with N_() */
    const char *aliases; /* other names, between commas */
    RhPtFamily family;
    RhPtLength length;
    RhPtAmount luck;
    RhPtAmount skill;
    gboolean is_main; /* one of the eight that come first, and have a daily deal */
    const RhPtOffer *offers;
} RhPtEntry;

/* In the order shown to players. Ends with one that has no id. */
extern const RhPtEntry rh_pt_entries[];
