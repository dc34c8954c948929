/* Actions as text. As in RhGame. */
#pragma once

#include "games/station-master/state/actions.h"

gboolean rh_sm_parse_action(const RhSmRules *rules, const char *const *words, RhAction *action,
                            RhRefusal *why);
void rh_sm_format_action(const RhSmRules *rules, const RhAction *action, GString *text);
