/* The words of the notation, which never change with the locale. Readers take any letter case, and
 * return RH_SM_NONE for anything else. */
#pragma once

#include "games/station-master/state/state.h"

/* Short text by value. `rh_sm_square_word(square).text` lasts to the end of the statement. */
typedef struct {
    char text[24];
} RhSmWord;

RhSmWord rh_sm_word(const char *format, ...) G_GNUC_PRINTF(1, 2);

RhSmWord rh_sm_square_word(int square); /* "B4" */
RhSmWord rh_sm_train_word(int id);      /* "8", "X7" */
RhSmWord rh_sm_shape_word(int shape);   /* "W-E+NE" */

int rh_sm_square_read(const char *word);
int rh_sm_train_read(const char *word);
int rh_sm_shape_read(const char *word);

/* Each ends with NULL. */
extern const char *const rh_sm_side_words[];     /* by RhSmSide */
extern const char *const rh_sm_car_type_words[]; /* by RhSmCarType */
extern const char *const rh_sm_load_words[];     /* "empty", "loaded" */
extern const char *const rh_sm_choice_words[];   /* by RhSmChoice */
extern const char *const rh_sm_ending_words[];   /* by RhSmEnding */
extern const char *const rh_sm_phase_words[];    /* by RhSmPhase */

/* The index of a word in such a list. */
int rh_sm_word_read(const char *const *words, const char *word);
