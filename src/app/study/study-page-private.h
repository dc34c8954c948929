/* What the Study page's own files share. */
#pragma once

#include "app/study/move-card.h"
#include "app/study/narration.h"
#include "app/study/study-layout.h"
#include "app/study/study-page.h"
#include "app/study/timeline.h"
#include "app/widgets/remark-list.h"
#include "app/widgets/scoreboard.h"
#include "log/cursor.h"

struct _RhStudyPage {
    AdwBin parent_instance;

    RhStudyLayout *layout;
    RhBoard *board;
    RhTimeline *timeline;
    GtkLabel *line_name;
    GtkWidget *back_button;
    GtkDropDown *seat_picker;
    GtkLabel *place;
    GtkLabel *outlook;
    GtkWidget *review_button;
    GtkWidget *mistake_buttons;
    GtkButton *previous_mistake;
    GtkButton *next_mistake;
    GtkButton *play_button;
    GtkButton *speed_button;
    GtkToggleButton *reveal;
    RhMoveCard *card;
    GtkWidget *scores_fold;
    RhScoreboard *scoreboard;
    GtkStackPage *board_tab;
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
    int seat;             /* whose review is on show */
    guint shown_position; /* what the board is at */
    gboolean hides_cards; /* so that Reveal has something to show */
    guint finding_count;
    guint note_index; /* the event that the note field is for */
    guint blocked_source;
    guint note_source;

    /* While a line that was not played is on show */
    struct {
        const char *name;
        char first_move[256];
        char *pay_off;
        guint fork;      /* the position at which it starts */
        guint came_from; /* the position to go back to */
        RhArrows arrows;
    } preview;
    GCancellable *playing_on; /* the search for a better line's sequel */

    /* Autoplay */
    gboolean playing;
    gboolean stepping; /* the cursor is being moved by autoplay itself */
    guint speed_index;
    guint dwell_source;
};

static inline gboolean rh_study_page_is_previewing(RhStudyPage *self)
{
    return rh_cursor_get_shown(self->cursor) == RH_PREVIEW_LINE;
}

/* study-page.c: the report of the line on show, or NULL. */
RhReviewReport *rh_study_page_get_report(RhStudyPage *self);

/* The seat's mistake that is about to be made at the cursor, or NULL. */
const RhFinding *rh_study_page_get_finding(RhStudyPage *self);

/* In a narrow window, puts the tabs away. */
void rh_study_page_present_board(RhStudyPage *self);

/* study-words.c: what is said of the position at the cursor. The words are all but the arrows. */
void rh_study_show_words(RhStudyPage *self);
void rh_study_show_outlook(RhStudyPage *self);
void rh_study_show_arrows(RhStudyPage *self);
gboolean rh_study_can_practise(RhStudyPage *self, const RhFinding *finding);

/* study-notes.c: the field for a note on the event before the cursor. */
void rh_study_notes_init(RhStudyPage *self);
void rh_study_notes_save(RhStudyPage *self);
void rh_study_notes_show(RhStudyPage *self);

/* study-lines.c: which line is on the board, and lines that were not played. */
void rh_study_lines_show_name(RhStudyPage *self);
void rh_study_lines_go_back(RhStudyPage *self);

/* study-transport.c: stepping, jumping and autoplay, with their actions and keys. */
void rh_study_transport_install(GtkWidgetClass *widget_class);
void rh_study_transport_init(RhStudyPage *self);
void rh_study_transport_set_playing(RhStudyPage *self, gboolean playing);
