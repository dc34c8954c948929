/* Reads a catalogue's JSON, knowing the path of every value. After the first fault every call
 * returns a harmless value and reports nothing more, so callers need not check each one. */
#pragma once

#include "games/station-master/content/catalogue.h"

typedef struct {
    JsonNode *node; /* NULL if it is missing */
    GError **fault; /* never NULL */
    char path[96];  /* such as deck[3].car */
} RhSmKey;

static inline gboolean rh_sm_key_failed(const RhSmKey *key)
{
    return *key->fault != NULL;
}

/* Reports a fault of this key, in a sentence. */
void rh_sm_key_fail(const RhSmKey *key, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A member of an object, in any letter case. */
RhSmKey rh_sm_key_member(const RhSmKey *object, const char *name);

/* The names of an object's members. Free the list only. */
GList *rh_sm_key_names(const RhSmKey *object);

/* The length of a list, and an item below it. */
int rh_sm_key_length(const RhSmKey *list, int min, int max);
RhSmKey rh_sm_key_item(const RhSmKey *list, int index);

int rh_sm_key_number(const RhSmKey *key, int min, int max);
const char *rh_sm_key_text(const RhSmKey *key);
int rh_sm_key_shape(const RhSmKey *key);

/* The index of the key's word in a list that ends with NULL. */
int rh_sm_key_word(const RhSmKey *key, const char *const *words);

/* The same, for a member of an object. */
int rh_sm_read_number(const RhSmKey *object, const char *name, int min, int max);
int rh_sm_read_word(const RhSmKey *object, const char *name, const char *const *words);

/* Copies the member "name". */
void rh_sm_read_name(const RhSmKey *object, char name[RH_SM_NAME_SIZE]);

/* The id of the train whose number a member gives. It must have a class. */
int rh_sm_read_train(const RhSmKey *object, const char *name, const RhSmRules *rules,
                     gboolean extra);

/* Reads "deck", once the trains and the starting timetable are read. */
void rh_sm_read_deck(const RhSmKey *catalogue, RhSmRules *rules);
