#include "review/swings.h"

#include <math.h>

typedef struct {
    guint event;
    double change;
    const RhFinding *finding;
    double size;
    gboolean has_key_event;
    int weight; /* of `event` */
} Swing;

static int compare_sizes(gconstpointer first, gconstpointer second)
{
    const Swing *a = first, *b = second;

    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    return b->weight - a->weight;
}

static int compare_events(gconstpointer first, gconstpointer second)
{
    return (int)((const Swing *)first)->event - (int)((const Swing *)second)->event;
}

/* Folds the events from one point to the next, and picks the one that tells the stretch best: a key
 * event, or the one that moved the score most in the way that the outlook went. */
static Swing measure(const RhLine *line, RhState *state, int seat, const RhOutlookPoint *from)
{
    const RhGame *game = line->setup->game;
    Swing swing = {.event = from[0].position, .change = from[1].value - from[0].value};
    int score = rh_game_outcome(game, state).scores[seat];

    swing.size = fabs(swing.change);
    for (guint i = from[0].position; i < from[1].position; i++) {
        const RhEvent *event = rh_events_get(line->events, i);
        const gboolean key = (rh_event_type(game, event)->flags & RH_EVENT_KEY) != 0;
        const int before = score;

        game->fold(state, event);
        score = rh_game_outcome(game, state).scores[seat];

        const int weight = 2 * (swing.change < 0 ? before - score : score - before) + 3 * key;

        swing.has_key_event |= key;
        if (weight > swing.weight) {
            swing.event = i;
            swing.weight = weight;
        }
    }
    return swing;
}

/* A finding stands for its stretch unless luck did much more than it did. */
static void blame(Swing *swing, const RhFinding *finding)
{
    if (finding->cost < swing->size / 2)
        return;
    swing->finding = finding;
    swing->event = finding->first_event;
    swing->change = -finding->cost;
    swing->size = fmax(swing->size, finding->cost);
}

static GArray *list_swings(const RhReviewReport *report, int seat)
{
    GArray *outlook = report->by_seat[seat].outlook;
    const RhOutlookPoint *points = (const RhOutlookPoint *)outlook->data;
    g_autoptr(RhState) state = rh_line_state_at(report->line, points[0].position);
    GArray *swings = g_array_new(FALSE, FALSE, sizeof(Swing));
    guint next = 0;

    for (guint i = 0; i + 1 < outlook->len; i++) {
        Swing swing = measure(report->line, state, seat, &points[i]);

        for (; next < report->findings->len; next++) {
            const RhFinding *finding = report->findings->pdata[next];

            if (finding->first_event >= points[i + 1].position)
                break;
            if (finding->seat == seat)
                blame(&swing, finding);
        }
        if (swing.size > 0 || swing.has_key_event)
            g_array_append_val(swings, swing);
    }
    return swings;
}

static void tell(const RhLine *line, const Swing *swing, int seat, const RhAudience *audience,
                 RhTurningPoint *point)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) state = rh_line_state_at(line, swing->event);
    g_autofree char *moment =
        rh_game_moment_of(game, state, rh_events_get(line->events, swing->event));

    *point = (RhTurningPoint){swing->event, swing->change, swing->finding};
    RH_FORMAT(point->moment, "%s", moment);
    if (swing->finding)
        point->remark = swing->finding->reason;
    else
        rh_game_narrate(game, state, rh_events_get(line->events, swing->event), seat, audience,
                        &point->remark);
}

void rh_review_find_turning_points(RhReviewReport *report, int seat, const RhAudience *audience)
{
    if (report->by_seat[seat].outlook->len < 2)
        return;

    g_autoptr(GArray) swings = list_swings(report, seat);

    g_array_sort(swings, compare_sizes);
    g_array_set_size(swings, MIN(swings->len, RH_TURNING_POINTS));
    g_array_sort(swings, compare_events);
    report->by_seat[seat].turning_point_count = swings->len;
    for (guint i = 0; i < swings->len; i++)
        tell(report->line, &g_array_index(swings, Swing, i), seat, audience,
             &report->by_seat[seat].turning_points[i]);
}
