#pragma once

#include "export/export.h"

/* It would end a script, an attribute or an element if it were taken for markup. */
#define RH_MARKUP_TEXT "</script></title>\"'><img class=intruder src=x> &amp; %s <!--"

/* A person's game of at most `actions` actions by the greedy bot. Its title, its first seat's name
 * and a note on its third event are RH_MARKUP_TEXT. */
RhDocument *rh_export_fixture(const RhGame *game, guint64 seed, const char *settings,
                              guint actions);

/* Fails the test if it cannot be made. */
GString *rh_export_fixture_render(RhDocument *document, const RhExportRequest *request);

/* Adds a test for each game that has a painter. */
void rh_export_fixture_add_test(const char *path, GTestDataFunc test);
