/* The widget for one item of a panel, without the items that it holds. */
#pragma once

#include "app/board/board.h"
#include "control/panel.h"

/* Owned by its widget. */
typedef struct {
    const char *id;
    GtkWidget *widget;
    GtkLabel *text;    /* any of these four may be NULL */
    GtkLabel *detail;  /* or a figure's value */
    GtkWidget *gauge;  /* a meter's bar, a status's icon, or the box of a supply's pips */
    GtkWidget *header; /* the items that it holds come after this child */
} RhItemView;

/* An alert's close button needs the action "play.dismiss-alert". Remarks point at `board`. */
RhItemView *rh_item_view_new(const RhItem *item, RhBoard *board);

/* NULL for a widget that stands for no item. */
RhItemView *rh_item_view_of(GtkWidget *widget);

/* For an item with the same id. A clock's figure is left to the caller. */
void rh_item_view_show(RhItemView *self, const RhItem *item);
