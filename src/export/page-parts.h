/* Private to export: the parts of a page that are written as HTML, so that they can be read and
 * searched without its script. */
#pragma once

#include "export/source.h"
#include "export/writer.h"

typedef struct {
    const RhExportSource *source;
    const RhReviewReport *report; /* NULL unless it covers `seat` */
    int seat;                     /* whose graph and mistakes to show */
} RhPage;

/* The narration with its notes, and the timeline with its graph. */
void rh_page_add_narration(RhWriter *html, const RhPage *page);
void rh_page_add_timeline(RhWriter *html, const RhPage *page);

/* A card for each mistake, of which the script shows the one at the cursor. */
void rh_page_add_findings(RhWriter *html, const RhPage *page);

/* The result, the turning points and the rival. */
void rh_page_add_summary(RhWriter *html, const RhPage *page);
