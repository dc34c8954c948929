/* The values that recur in a catalogue's JSON. */
#pragma once

#include "engine/json-key.h"
#include "games/station-master/content/rules.h"

int rh_sm_key_shape(const RhJsonKey *key);

/* Copies the member "name". */
void rh_sm_read_name(const RhJsonKey *object, char name[RH_SM_NAME_SIZE]);

/* The id of the train whose number a member gives. It must have a class. */
int rh_sm_read_train(const RhJsonKey *object, const char *name, const RhSmRules *rules,
                     gboolean extra);

/* Reads "deck", once the trains and the starting timetable are read. */
void rh_sm_read_deck(const RhJsonKey *catalogue, RhSmRules *rules);
