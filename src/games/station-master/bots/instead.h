/* The better turn of a review as an instruction. */
#pragma once

#include "engine/search.h"
#include "games/station-master/bots/account.h"

/* Fills in `judgement->instead`, from the accounts of the better turn and of the one played. */
void rh_sm_tell_instead(const RhSmState *view, const RhSmLine *better, const RhSmAccount *might,
                        const RhSmAccount *did, RhJudgement *judgement);
