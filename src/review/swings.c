#include "review/swings.h"

#include "review/turns.h"

#include <math.h>

#define LUCK_PURPOSE (G_GUINT64_CONSTANT(0x5e4) << 32)

enum { LUCK_SAMPLES = 4, CANDIDATES = 4 * RH_TURNING_POINTS };

typedef struct {
    guint from, to; /* positions */
    guint event;
    double change;
    const RhFinding *finding;
    double size;
    gboolean has_key_event;
    int weight; /* of `event` */
    gboolean luck;
} Swing;

static int compare_sizes(gconstpointer first, gconstpointer second)
{
    const Swing *a = first, *b = second;
    /* What a player did teaches more than what befell them. */
    const double ours = a->size * (a->finding ? 2 : 1), theirs = b->size * (b->finding ? 2 : 1);

    if (ours != theirs)
        return ours > theirs ? -1 : 1;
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
    Swing swing = {from[0].position, from[1].position, from[0].position,
                   .change = from[1].value - from[0].value};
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
    swing->size = finding->cost;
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
        swing.change = rh_cost_round(report->evaluator, swing.change);
        if (swing.change != 0 || swing.has_key_event)
            g_array_append_val(swings, swing);
    }

    const RhFinding *last = rh_review_report_finding_at(report, report->line->events->len);

    if (last && last->seat == seat) {
        Swing end = {0};

        blame(&end, last);
        g_array_append_val(swings, end);
    }
    return swings;
}

/* The first event of a stretch that a seat would have seen turn out otherwise, had what it could
 * not see lain as in `sample`; or the end of the stretch. */
static guint first_surprise(const RhLine *line, const Swing *swing, int seat, const RhState *start,
                            RhState *sample)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) real = rh_game_copy_state(game, start);
    g_autoptr(RhState) ahead = rh_game_copy_state(game, sample);
    g_autoptr(GArray) events = rh_events_new(game);
    g_autofree RhEvent *seen = rh_event_new(game);
    g_autofree RhEvent *imagined = rh_event_new(game);
    guint index = swing->from;

    for (guint number = 1; number <= line->action_count; number++) {
        const RhPlayedAction *played = &line->actions[number];

        if (played->first_event >= swing->from && played->first_event < swing->to &&
            (played->seat != seat || !rh_game_play(game, ahead, &played->action, events, NULL)))
            break;
    }
    for (; index < swing->to && index - swing->from < events->len; index++) {
        const RhEvent *event = rh_events_get(line->events, index);
        const RhEvent *other = rh_events_get(events, index - swing->from);

        rh_event_redact(game, real, event, seat, seen);
        rh_event_redact(game, sample, other, seat, imagined);
        if (!rh_event_equal(game, seen, imagined))
            break;
        game->fold(real, event);
        game->fold(sample, other);
    }
    return index;
}

/* Whether a stretch held anything that the seat did not choose and could not foresee. For a seat
 * that plays alone, the first such event then tells it. */
static gboolean find_luck(const RhLine *line, int seat, Swing *swing)
{
    const RhGame *game = line->setup->game;
    g_autoptr(RhState) start = rh_line_state_at(line, swing->from);
    RhRng rng = rh_setup_rng(line->setup, LUCK_PURPOSE);
    guint surprise = swing->to;

    for (int i = 0; i < LUCK_SAMPLES; i++) {
        g_autoptr(RhState) sample = rh_game_view(game, start, seat);

        game->sample(sample, &rng);

        const guint found = first_surprise(line, swing, seat, start, sample);

        surprise = MIN(surprise, found);
    }
    if (surprise < swing->to && rh_options_seats(&line->setup->options) == 1)
        swing->event = surprise;
    return surprise < swing->to;
}

/* Keeps the first few that teach something. A fall with no fault and no luck in it would blame a
 * sound move. */
static void keep_the_telling(const RhLine *line, int seat, GArray *swings)
{
    g_array_set_size(swings, MIN(swings->len, CANDIDATES));
    for (guint i = 0; i < MIN(swings->len, RH_TURNING_POINTS);) {
        Swing *swing = &g_array_index(swings, Swing, i);

        swing->luck = !swing->finding && swing->change != 0 && find_luck(line, seat, swing);
        if (swing->finding || swing->luck || swing->change >= 0)
            i++;
        else
            g_array_remove_index(swings, i);
    }
    g_array_set_size(swings, MIN(swings->len, RH_TURNING_POINTS));
}

static void tell(const RhReviewReport *report, const Swing *swing, int seat, RhTurningPoint *point)
{
    const RhLine *line = report->line;
    const RhGame *game = line->setup->game;

    *point = (RhTurningPoint){swing->event, swing->change, swing->finding, swing->luck};
    if (swing->finding) {
        RH_FORMAT(point->moment, "%s", swing->finding->moment);
        point->remark = swing->finding->reason;
        return;
    }

    const RhEvent *event = rh_events_get(line->events, swing->event);
    g_autoptr(RhState) state = rh_line_state_at(line, swing->event);
    /* Its row leads to the position after it. */
    g_autoptr(RhState) after = rh_line_state_at(line, swing->event + 1);
    g_autofree char *moment = rh_game_moment(game, after);

    RH_FORMAT(point->moment, "%s", moment);
    rh_game_narrate(game, state, event, seat, report->audience, &point->remark);
}

void rh_review_find_turning_points(RhReviewReport *report, int seat)
{
    if (report->by_seat[seat].outlook->len < 2)
        return;

    g_autoptr(GArray) swings = list_swings(report, seat);

    g_array_sort(swings, compare_sizes);
    keep_the_telling(report->line, seat, swings);
    g_array_sort(swings, compare_events);
    report->by_seat[seat].turning_point_count = swings->len;
    for (guint i = 0; i < swings->len; i++)
        tell(report, &g_array_index(swings, Swing, i), seat,
             &report->by_seat[seat].turning_points[i]);
}
