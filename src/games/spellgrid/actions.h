/* Which actions are legal, and how they are written. Most of these are RhGame's. */
#pragma once

#include "games/spellgrid/seams/state.h"

gboolean rh_sg_check(const RhState *view, const RhAction *action, RhRefusal *why);
void rh_sg_legal(const RhState *view, RhActions *actions);

/* Adds the actions that are legal but for the loop guard, which is slow to ask. */
void rh_sg_candidates(const RhSgState *state, RhActions *actions);

/* Whether a card is in hand and can be paid for. */
gboolean rh_sg_can_cast(const RhSgState *state, int card, RhRefusal *why);

/* Whether a card that takes a tile may take this one. */
gboolean rh_sg_can_aim(const RhSgState *state, int card, int x, int y, RhRefusal *why);

gboolean rh_sg_parse_action(const RhState *view, const char *const *words, RhAction *action,
                            RhRefusal *why);
void rh_sg_format_action(const RhState *view, const RhAction *action, GString *text);

/* As rh_sg_parse_action(), which needs no more than the cards. */
gboolean rh_sg_read_action(const RhSgDeck *deck, const char *const *words, RhAction *action,
                           RhRefusal *why);
