/* The card that says what is on the board: an event, a mistake, or a line that was not played. It
 * has a heading, two short lines and buttons for the actions study.*, and is always as tall, so
 * that nothing jumps when one gives way to another. */
#pragma once

#include "review/report.h"

#include <gtk/gtk.h>

#define RH_TYPE_MOVE_CARD (rh_move_card_get_type())
G_DECLARE_FINAL_TYPE(RhMoveCard, rh_move_card, RH, MOVE_CARD, GtkBox)

/* The remark's tone tints the card only if `tinted`. */
void rh_move_card_show(RhMoveCard *self, const char *heading, const RhRemark *remark,
                       gboolean tinted);

void rh_move_card_show_finding(RhMoveCard *self, const RhEvaluator *evaluator,
                               const RhFinding *finding, gboolean can_practise);
