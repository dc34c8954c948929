/* How long a page of a 30-Day game of Station Master takes. An argument keeps the page there. */
#include "fixture.h"
#include "games/station-master/game.h"
#include "log/cursor.h"
#include "support/support.h"

#include <stdio.h>

static double seconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
}

/* `start` is cleared once this has been told. */
static void progress_cb(RhExportStep step, double share, gpointer data)
{
    gint64 *start = data;

    if (step != RH_EXPORT_ADDING_REVIEW || *start == 0)
        return;
    printf("%-34s %5.2f s\n", "A first page, without its review", seconds_since(*start));
    *start = 0;
}

static void time_export(RhDocument *document, const char *path, const char *what, gboolean review)
{
    RhExportRequest request = rh_export_request(document, RH_EXPORT_HTML);
    const double cpu = rh_test_cpu_seconds();
    const gint64 start = g_get_monotonic_time();
    gint64 untold = start;
    g_autofree char *page = NULL;
    gsize size = 0;

    request.review = review;
    g_assert_true(rh_export_write(document, &request, path, progress_cb, &untold, NULL));

    const double seconds = seconds_since(start);

    g_assert_true(g_file_get_contents(path, &page, &size, NULL));
    printf("%-34s %5.2f s, %5.2f s of CPU, %.1f MB\n", what, seconds, rh_test_cpu_seconds() - cpu,
           (double)size / 1e6);
}

int main(int argc, char **argv)
{
    rh_test_init_with_home(&argc, &argv);

    g_autoptr(RhDocument) document = rh_export_fixture(&rh_sm_game, 1, "days=30", G_MAXINT);
    g_autofree char *own = g_build_filename(g_get_home_dir(), "page.html", NULL);
    const char *path = argc > 1 ? argv[1] : own;

    g_mkdir_with_parents(g_get_home_dir(), 0700);
    printf("%u events, %u cores. The target is 3 s.\n",
           rh_event_log_get_length(rh_document_get_log(document)), g_get_num_processors());
    time_export(document, path, "Without a review", FALSE);
    time_export(document, path, "With a review that is yet to make", TRUE);
    time_export(document, path, "With the review that Study made", TRUE);
    return 0;
}
