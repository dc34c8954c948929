/* Actions and places as text, the same in every locale. */
#pragma once

#include "games/klondike/state/state.h"

/* "1" to "7", "F" or "waste"; "?" for anything else. */
const char *rh_kl_place_text(int place);

/* Reads such a word in any letter case; or RH_KL_NOWHERE. */
int rh_kl_place_parse(const char *word);

/* As in RhGame. */
gboolean rh_kl_parse_action(const RhState *view, const char *const *words, RhAction *action,
                            RhRefusal *why);
void rh_kl_format_action(const RhState *view, const RhAction *action, GString *text);
