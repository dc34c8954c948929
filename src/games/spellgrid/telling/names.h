/* What words, objects, rules and cards are called, in the player's language. */
#pragma once

#include "games/spellgrid/seams/state.h"

/* Text that is returned by value. */
typedef struct {
    char text[320];
} RhSgPhrase;

/* As its tile shows it, such as "ROCK". */
const char *rh_sg_word_name(const RhSgLexicon *lexicon, int word);

/* What a word does. */
const char *rh_sg_word_meaning(int word);

/* Such as "Rock". */
const char *rh_sg_thing_name(const RhSgLexicon *lexicon, int noun);

/* Such as "ROCK IS NOT PUSH"; empty for RH_SG_NO_RULE. */
RhSgPhrase rh_sg_rule_name(const RhSgLexicon *lexicon, RhSgRule rule);

const char *rh_sg_card_name(const RhSgCard *card);
const char *rh_sg_trigger_name(RhSgTrigger trigger);

/* What a card does, worked out from its data. Empty if nothing. */
RhSgPhrase rh_sg_card_text(const RhSgRules *rules, const RhSgCard *card);

/* The same after its cost, attack and health. */
RhSgPhrase rh_sg_card_summary(const RhSgRules *rules, const RhSgCard *card);

/* Such as "Rock", "“ROCK”" or "Spark Moth". Copes with an id that is not on the grid. */
RhSgPhrase rh_sg_object_name(const RhSgState *state, gint32 id);

/* Such as "Go up" or "Cast Jolt on Spark Moth". */
RhSgPhrase rh_sg_action_name(const RhSgState *state, const RhAction *action);

/* The level's name. */
const char *rh_sg_level_name(const RhSgRules *rules);

/* The ids of sprites, for remarks to point at. */
#define RH_SG_OBJECT_SPRITE "object-%d"
#define RH_SG_TILE_SPRITE "tile-%d-%d"
#define RH_SG_CARD_SPRITE "card-%d"
