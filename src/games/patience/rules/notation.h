/* move CARD TO [from PLACE] [at PLACE], remove CARD [CARD] [from PLACE [PLACE]], draw, redeal. */
#pragma once

#include "engine/action.h"
#include "engine/types.h"

/* As in RhGame. */
gboolean rh_pt_parse_action(const RhState *view, const char *const *words, RhAction *action,
                            RhRefusal *why);
void rh_pt_format_action(const RhState *view, const RhAction *action, GString *text);
