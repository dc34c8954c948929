/* The better turn of a review as an instruction. */
#pragma once

#include "engine/search.h"
#include "games/station-master/bots/account.h"
#include "games/station-master/wording/names.h"

/* A deed as an instruction. Empty for a card played, and for what nobody is told to do. */
RhSmText rh_sm_instruct(const RhSmState *view, const RhSmDeed *deed);

RhSmText rh_sm_instruct_play(const RhSmState *view, int card, int square);

/* Fills in `judgement->instead`, from the accounts of the better turn and of the one played. */
void rh_sm_tell_instead(const RhSmState *view, const RhSmLine *better, const RhSmAccount *might,
                        const RhSmAccount *did, RhJudgement *judgement);
