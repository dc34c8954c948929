/* Play: the board and the panel of whoever is at the screen, and all that games share around them.
 * It is a client: it knows what their seats know, and all that it does is an intent to the host.
 *
 * It emits "request" (RhRequest) for those that only the game's owner can meet. */
#pragma once

#include "app/play/sender.h"

#define RH_TYPE_PLAY_PAGE (rh_play_page_get_type())
G_DECLARE_FINAL_TYPE(RhPlayPage, rh_play_page, RH, PLAY_PAGE, AdwBin)

typedef struct {
    RhHotSeat *seats; /* which has yet to hear from its host */
    const RhController *controller;
    GMenu *menu;   /* gets the controller's items */
    gboolean calm; /* the game has ambient sound, even if others do not */
    /* The card for the end of the game. The action "play.dismiss-result" takes it away. */
    GtkWidget *(*make_result)(gpointer owner);
    gpointer owner;
} RhPlayConfig;

RhPlayPage *rh_play_page_new(const RhPlayConfig *config);

/* Sends rh_client_undo() or its like, after whatever was asked for before. */
void rh_play_page_intend(RhPlayPage *self, RhIntentFunc intend);

void rh_play_page_ask_hint(RhPlayPage *self);

/* Shows a plan on the board with its reason, and offers to play it. */
void rh_play_page_advise(RhPlayPage *self, const RhActions *plan, const RhRemark *reason);

/* As rh_board_set_arrows(). */
void rh_play_page_set_arrows(RhPlayPage *self, const RhArrows *arrows);

void rh_play_page_toggle_pause(RhPlayPage *self);

/* While it is locked, neither people nor bots can act. */
void rh_play_page_set_locked(RhPlayPage *self, gboolean locked);

/* Without the sidebar's score, the panel's buttons come into view on a small screen. */
void rh_play_page_hide_score(RhPlayPage *self, gboolean hidden);
