/* Private to export: the parts of a page that are written as HTML, so that they can be read and
 * searched without its script. */
#pragma once

#include "export/story.h"

/* `format` is markup, and every argument is escaped as text. */
void rh_markup_add(GString *html, const char *format, ...) G_GNUC_PRINTF(2, 3);

typedef struct {
    const RhStory *story;
    const RhReviewReport *report; /* NULL unless it covers `seat` */
    int seat;                     /* whose graph and mistakes to show */
} RhPage;

/* The narration with its notes, and the timeline with its graph. */
void rh_markup_add_narration(GString *html, const RhPage *page);
void rh_markup_add_timeline(GString *html, const RhPage *page);

/* A card for each mistake, of which the script shows the one at the cursor. */
void rh_markup_add_findings(GString *html, const RhPage *page);

/* The result, the turning points and the rival. */
void rh_markup_add_summary(GString *html, const RhPage *page);
