/* What the files of the game page share. */
#pragma once

#include "app/game-page.h"
#include "app/play/play-page.h"
#include "app/study/study-page.h"
#include "app/study/trial-bar.h"

struct _RhGamePage {
    AdwBin parent_instance;

    GtkWidget *titles;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *switcher;
    GtkWidget *play_buttons;
    GtkWidget *export_button;
    GtkWidget *menu_button;
    GMenu *table_menu;
    GMenu *options_menu;
    GtkLabel *damage;
    AdwBin *occasion;
    RhTrialBar *trial_bar;
    GtkStack *stack;

    RhDocument *document;
    RhReviews *reviews;
    RhHotSeat *seats; /* made with the Play page */
    RhPlayPage *play; /* each is built when it is first shown */
    RhStudyPage *study;
    RhMode mode;
    GActionMap *actions; /* the window's, while it is in one */
    GtkEventController *shortcuts;
};

/* ---- game-page-actions.c: the window's actions and keys for an open game ---- */

void rh_game_page_add_actions(RhGamePage *self);
void rh_game_page_remove_actions(RhGamePage *self);

/* Enables those that the game and the mode allow. */
void rh_game_page_update_actions(RhGamePage *self);
