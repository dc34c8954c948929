/* The CPU time that one position takes to become a scene, a panel and a Blocked list. */
#include "control/station-master/controller.h"
#include "decisions.h"
#include "draw/station-master/painter.h"
#include "games/station-master/game.h"
#include "support/support.h"

enum { SCENE, PANEL, BLOCKED, PARTS, REPEATS = 5, GAMES = 3 };

static const double TARGET_MS = 1;

static void make(const RhSituation *situation, int part)
{
    if (part == SCENE) {
        rh_scene_unref(rh_controller_compose(&rh_sm_controller, situation, &(RhActions){0}));
    } else if (part == PANEL) {
        g_auto(RhPanel) panel = {0};

        rh_sm_controller.fill_panel(situation, &panel);
    } else {
        g_autoptr(GArray) remarks = rh_remarks_new();

        rh_sm_game.wording->blocked(situation->view, &situation->frame->audience, remarks);
    }
}

static void measure(RhSituation *situation, gpointer data)
{
    GArray **times = data;

    situation->hint.len = 0;
    for (int part = 0; part < PARTS; part++) {
        const double start = rh_test_cpu_seconds();

        for (int i = 0; i < REPEATS; i++)
            make(situation, part);

        const double ms = (rh_test_cpu_seconds() - start) * 1000 / REPEATS;

        g_array_append_val(times[part], ms);
    }
}

static int compare(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void)
{
    static const char *const names[PARTS] = {"Scene", "Panel", "Blocked"};
    RhFrame frame = rh_painter_frame(&rh_sm_painter, 1520, 1033);
    GArray *times[PARTS];
    double median = 0;

    for (int part = 0; part < PARTS; part++)
        times[part] = g_array_new(FALSE, FALSE, sizeof(double));
    for (int seed = 1; seed <= GAMES; seed++)
        visit_decisions("days=3", seed, "greedy", &frame, 2, measure, times);
    for (int part = 0; part < PARTS; part++) {
        g_autoptr(GArray) sorted = times[part];

        g_array_sort(sorted, compare);
        median += g_array_index(sorted, double, sorted->len / 2);
        g_print("%s: median %.3f ms, 99th percentile %.3f ms, of %u positions\n", names[part],
                g_array_index(sorted, double, sorted->len / 2),
                g_array_index(sorted, double, sorted->len * 99 / 100), sorted->len);
    }
    g_print("Together: %.3f ms (target %g)\n", median, TARGET_MS);
    return median < TARGET_MS ? 0 : 1;
}
