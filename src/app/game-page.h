/* An open game: the header bar, and under it Play or Study. It owns the document, and the host that
 * Play is a client of.
 *
 * While it is in a window, the window has the actions for an open game, which docs/window.md and
 * docs/study.md list. */
#pragma once

#include "log/document.h"
#include "session/link.h"

#include <adwaita.h>

typedef enum {
    RH_MODE_PLAY,
    RH_MODE_STUDY,
} RhMode;

#define RH_TYPE_GAME_PAGE (rh_game_page_get_type())
G_DECLARE_FINAL_TYPE(RhGamePage, rh_game_page, RH, GAME_PAGE, AdwBin)

/* How pages join Play to their host: rh_link_pair_direct(), unless it is set to another kind. */
extern RhLinkPairFunc rh_game_page_link_pair;

/* It shows nothing until it is in a window and has a mode. */
GtkWidget *rh_game_page_new(RhDocument *document);

RhDocument *rh_game_page_get_document(RhGamePage *self);
void rh_game_page_set_mode(RhGamePage *self, RhMode mode);
