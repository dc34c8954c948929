/* What the Study page's own files share. */
#pragma once

#include "app/study/narration.h"
#include "app/study/study-page.h"
#include "app/study/timeline.h"
#include "app/widgets/remark-list.h"
#include "app/widgets/scoreboard.h"
#include "log/cursor.h"

struct _RhStudyPage {
    AdwBin parent_instance;

    RhBoard *board;
    RhTimeline *timeline;
    GtkLabel *caption;
    GtkLabel *outlook;
    GtkWidget *review_button;
    GtkLabel *place;
    GtkButton *play_button;
    GtkButton *speed_button;
    GtkToggleButton *reveal;
    RhScoreboard *scoreboard;
    GtkWidget *try_button;
    GtkWidget *card;
    GtkLabel *card_title;
    GtkLabel *card_detail;
    GtkButton *card_other;
    GtkStack *tabs;
    RhNarration *narration;
    GtkExpander *blocked_fold;
    RhRemarkList *blocked;
    GtkEditable *note;
    AdwBin *summary_place;
    AdwBin *variations_place;

    RhDocument *document;
    RhCursor *cursor;
    RhEventLog *log;
    RhReviews *reviews;
    int own_viewer;       /* whose view “as I saw it” is */
    guint shown_position; /* what the board is at */
    guint finding_count;
    guint note_index; /* the event that the note field is for */
    guint blocked_source;
    guint note_source;

    /* While a better line is previewed */
    guint preview_position;
    RhRemark preview_reason;

    /* Autoplay */
    gboolean playing;
    gboolean stepping; /* the cursor is being moved by autoplay itself */
    guint speed_index;
    guint dwell_source;
};

/* study-page.c: the report of the line on show, or NULL. */
RhReviewReport *rh_study_page_get_report(RhStudyPage *self);

/* study-transport.c: stepping, jumping and autoplay, with their actions and keys. */
void rh_study_transport_install(GtkWidgetClass *widget_class);
void rh_study_transport_init(RhStudyPage *self);
void rh_study_transport_set_playing(RhStudyPage *self, gboolean playing);
