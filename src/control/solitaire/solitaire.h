/* What the controllers of card solitaires share, whatever their rules: the bar under the cards, the
 * notice of a dead end, the live verdict, and the commands for deals. */
#pragma once

#include "control/controller.h"

/* How many pixels a pointer may slip in what was meant as a click. */
enum { RH_SOLITAIRE_SLIP = 14 };

/* What the rules make of a position. */
typedef struct {
    gboolean scored; /* the score and the time are kept */
    int moves;
    gboolean shows_verdict;
    gboolean can_finish;      /* the win is certain */
    const RhRemark *dead_end; /* why no move makes progress, or NULL */
} RhSolitaireStanding;

/* Its buttons need the commands "send-up" and "finish", and RH_SOLITAIRE_COMMANDS. */
void rh_solitaire_fill_panel(const RhSituation *situation, const RhSolitaireStanding *standing,
                             RhPanel *panel);

char *rh_solitaire_tell_going_back(RhWinnabilityStatus status, guint undone);

extern const RhMenuItem rh_solitaire_menu[];

gboolean rh_solitaire_can_go_back(const RhSituation *situation);
void rh_solitaire_go_back(const RhSituation *situation, int argument, RhResponse *response);
void rh_solitaire_ask_number(const RhSituation *situation, int argument, RhResponse *response);
void rh_solitaire_copy_deal(const RhSituation *situation, int argument, RhResponse *response);
void rh_solitaire_paste_deal(const RhSituation *situation, int argument, RhResponse *response);

/* The entries that the menu needs in a table of RhCommand, and in one of RhKeyBinding. */
/* clang-format off */
#define RH_SOLITAIRE_COMMANDS                                                                      \
    {"back-to-winnable", rh_solitaire_go_back, .is_enabled = rh_solitaire_can_go_back},            \
    {"deal-number", rh_solitaire_ask_number},                                                      \
    {"copy-deal", rh_solitaire_copy_deal},                                                         \
    {"paste-deal", rh_solitaire_paste_deal}
#define RH_SOLITAIRE_KEYS                                                                          \
    {"<Control>d", "table.deal-number"},                                                           \
    {"<Control>c", "table.copy-deal"},                                                             \
    {"<Control>v", "table.paste-deal"}
/* clang-format on */
