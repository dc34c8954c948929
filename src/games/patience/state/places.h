/* Places in the notation: a pile is its number, and the others are C1, R1, W1, F1 and so on. Where
 * a game has only one, they are C, reserve, waste, stock and F. */
#pragma once

#include "games/patience/state/rules.h"

/* Appends "?" for a number that is no place. */
void rh_pt_place_format(const RhPtRules *rules, int place, GString *text);

/* In any letter case; or RH_PT_NOWHERE. */
int rh_pt_place_parse(const RhPtRules *rules, const char *word);

/* The role that a word such as "F" or "waste" names as a whole, if the game has it; or
 * RH_PT_ROLES. */
RhPtRole rh_pt_role_parse(const RhPtRules *rules, const char *word);

/* A place's number among those of its role, from 1. */
static inline int rh_pt_place_number(const RhPtRules *rules, int place)
{
    return place - rh_pt_first(rules, rh_pt_role(rules, place)) + 1;
}
