#pragma once

#include "app/games/spellgrid/sg-table.h"
#include "draw/spellgrid/painter.h"

struct _RhSgTable {
    RhTable parent_instance;

    RhSgOverlay overlay;
    RhPoint swipe_start;

    GtkLabel *instruction;
    GtkWidget *lost; /* the note that the level cannot be won */
    GCancellable *search;
    guint search_source;
};

static inline const RhSgState *rh_sg_table_view(RhTable *table)
{
    return rh_sg_state(rh_table_get_view(table));
}

/* gestures.c; most are RhTableClass's. */
void rh_sg_table_pick(RhTable *table, int card);
gboolean rh_sg_table_cancel(RhTable *table);
void rh_sg_table_hover(RhTable *table, const RhSprite *sprite);
void rh_sg_table_press(RhTable *table, const RhPress *press);
gboolean rh_sg_table_drag_begin(RhTable *table, const RhSprite *sprite, RhPoint point);
void rh_sg_table_drag_move(RhTable *table, RhPoint point);
void rh_sg_table_drag_end(RhTable *table, RhPoint point);

/* panel.c */
GtkWidget *rh_sg_table_build_panel(RhTable *table);
void rh_sg_table_update_panel(RhSgTable *self);

/* Has the solver look at the position shortly, and drops whatever it was doing. */
void rh_sg_table_watch(RhSgTable *self);
void rh_sg_table_stop_watching(RhSgTable *self);
void rh_sg_table_go_back_to_winnable(RhSgTable *self);

/* rules-page.c */
GtkWidget *rh_sg_rules_page_new(void);
