/* A few remarks under a heading, such as the Blocked panel. The one under the pointer or with the
 * focus outlines its pieces on a board. With no remarks it shows its placeholder, or hides.
 * To stay short it shows the first few, and only their titles unless one is urgent or alone. A
 * click opens a remark, or the rest of them. */
#pragma once

#include "app/board/board.h"
#include "log/document.h"

#define RH_TYPE_REMARK_LIST (rh_remark_list_get_type())
G_DECLARE_FINAL_TYPE(RhRemarkList, rh_remark_list, RH, REMARK_LIST, GtkBox)

/* `heading` and `placeholder` may be NULL. */
void rh_remark_list_set_up(RhRemarkList *self, const char *heading, const char *placeholder,
                           RhBoard *board);

/* How many are the first few, in place of three. */
void rh_remark_list_set_few(RhRemarkList *self, int few);

/* From now on it shows every remark in full. */
void rh_remark_list_unfold(RhRemarkList *self);

/* Takes a copy of an array of RhRemark. */
void rh_remark_list_set(RhRemarkList *self, const GArray *remarks);

/* Shows in full what is blocked in a view of the document's game, and returns how many things are.
 */
guint rh_remark_list_set_blocked(RhRemarkList *self, RhDocument *document, const RhState *view);
