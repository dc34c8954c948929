/* What the table's own files share. */
#pragma once

#include "app/games/klondike/hand.h"
#include "app/games/klondike/kl-table.h"
#include "app/games/klondike/outlook.h"
#include "app/games/klondike/status-bar.h"

/* A job that takes several rounds of automatic moves, as each may turn up a card. */
typedef enum { RH_KL_ERRAND_NONE, RH_KL_ERRAND_SEND_UP, RH_KL_ERRAND_FINISH } RhKlErrand;

struct _RhKlTable {
    RhTable parent_instance;

    RhKlHand hand;
    RhKlErrand errand;
    gint64 last_click; /* when one that may begin a double click came, or 0 */
    RhPoint clicked_at;
    guint shake_source;
    gint64 shake_start;

    GActionMap *actions;
    RhKlStatusBar *bar;
    RhKlOutlook *outlook;
    GtkWidget *dead_end;
    gboolean dead_end_dismissed;
    GCancellable *pasting;
};

static inline const RhKlState *rh_kl_table_view(RhKlTable *self)
{
    return rh_kl_state(rh_table_get_view(RH_TABLE(self)));
}

/* kl-table.c */
void rh_kl_table_obey(RhKlTable *self, RhKlIntent intent, gboolean keyboard);
void rh_kl_table_run_errand(RhKlTable *self, RhKlErrand errand);

/* commands.c: the menu, the actions and their keys. */
extern const RhKeyHelp rh_kl_table_keys[];
void rh_kl_table_build_menu(RhTable *table, GMenu *menu, GActionMap *actions,
                            GtkShortcutController *shortcuts);
void rh_kl_table_update_actions(RhKlTable *self);

/* deals.c */
void rh_kl_table_ask_deal_number(RhKlTable *self);
void rh_kl_table_copy_deal(RhKlTable *self);
void rh_kl_table_paste_deal(RhKlTable *self);

/* dead-end.c: the notice that no move makes progress. */
GtkWidget *rh_kl_table_build_dead_end(RhKlTable *self);
void rh_kl_table_update_dead_end(RhKlTable *self);

/* rules-page.c */
GtkWidget *rh_kl_rules_page_new(void);
