/* What the Play page's own files share. */
#pragma once

#include "app/board/board.h"
#include "app/play/play-page.h"
#include "app/widgets/remark-list.h"
#include "app/widgets/scoreboard.h"
#include "session/bot-runner.h"
#include "session/jobs.h"

typedef enum {
    RH_COVER_NONE,
    RH_COVER_PAUSE,
    RH_COVER_HAND_OVER,
    RH_COVER_RESULT,
} RhCover;

struct _RhPlayPage {
    AdwBin parent_instance;

    RhBoard *board;
    GtkOverlay *stage;
    AdwBin *bar;
    GtkWidget *sidebar;
    RhScoreboard *scoreboard;
    GtkWidget *coach;
    GtkLabel *coach_title;
    GtkLabel *coach_detail;
    AdwBin *hint_place;
    AdwBin *panel;
    RhRemarkList *blocked;
    RhRemarkList *recent;
    AdwBin *cover;

    RhDocument *document;
    RhReviews *reviews;
    RhTable *table;
    GSimpleActionGroup *table_actions;
    GtkEventController *shortcuts;
    RhBotRunner *bots;
    RhState *view;
    int viewer;
    int at_screen; /* among several people, the one whose hand is on show, or RH_NO_SEAT */
    gboolean handing_over;
    gboolean paused;
    gboolean locked;
    gboolean hurried; /* the next bot need not wait */
    gboolean automating;
    gboolean refreshing;
    gboolean result_dismissed;
    RhCover cover_kind;
    int cover_seat;
    guint clock_source;

    GtkWidget *hint_card;
    GCancellable *hint_work;
    RhAnswer hint;
    int hint_grade;
};

/* play-page.c */
gboolean rh_play_page_can_act(RhPlayPage *self);
void rh_play_page_take_computer(RhPlayPage *self);

/* play-covers.c: shows the pause screen, the hand-over or the result, whichever is due. */
void rh_play_page_update_cover(RhPlayPage *self);

/* play-hints.c */
void rh_play_page_drop_hint(RhPlayPage *self);

/* table.c */
RhTable *rh_table_new(RhPlayPage *page);
