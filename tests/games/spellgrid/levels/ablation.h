/* Ways to take something away from a level's content, to show that the level needs it. None takes
 * an object off the board, since a gap could open a way that was never there. */
#pragma once

#include "games/spellgrid/game.h"

/* Every text of this word still fills its tile and can be pushed, but says nothing. */
void rh_sg_ablate_word(JsonNode *content, const char *word);

/* The sentence becomes a fixed rule, so it cannot be broken. */
void rh_sg_ablate_breaking(JsonNode *content, const char *sentence);

/* The card leaves the hand. On the board it keeps its body, but no trigger or aura. */
void rh_sg_ablate_card(JsonNode *content, const char *id);

void rh_sg_ablate_all_cards(JsonNode *content);

/* The rules in force at `start` become fixed, and no text says anything. */
void rh_sg_ablate_all_words(JsonNode *content, const RhSgState *start);
