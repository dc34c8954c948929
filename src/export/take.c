#include "export/take.h"

#include "engine/language.h"
#include "review/better.h"
#include "review/judge.h"

/* Each is a search. */
enum { CURVE_POINTS = 4 };

static RhTake *new_take(const RhGame *game, guint fork, char *name)
{
    RhTake *take = g_new0(RhTake, 1);

    take->name = name;
    take->fork = fork;
    take->events = rh_events_new(game);
    take->curve = g_array_new(FALSE, FALSE, sizeof(RhOutlookPoint));
    return take;
}

RhTake *rh_take_new(const RhLine *line, guint fork, char *name)
{
    RhTake *take = new_take(line->setup->game, fork, name);

    if (fork < line->events->len)
        g_array_append_vals(take->events, rh_events_get(line->events, fork),
                            line->events->len - fork);
    return take;
}

void rh_take_free(RhTake *take)
{
    if (!take)
        return;
    g_array_unref(take->events);
    g_array_unref(take->curve);
    g_free(take->name);
    g_free(take->summary);
    g_free(take);
}

RhState *rh_take_state_at(const RhTake *take, const RhLine *game, guint position)
{
    RhState *state = rh_line_state_at(game, take->fork);

    for (guint i = take->fork; i < position; i++)
        game->setup->game->fold(state, rh_events_get(take->events, i - take->fork));
    return state;
}

static void add_point(RhTake *take, guint position, double value)
{
    g_array_append_vals(take->curve, &(RhOutlookPoint){position, value}, 1);
}

/* Only a position between two actions can be judged, and `ends` lists those. */
static void plot_at(RhTake *take, const RhLine *line, const GArray *ends, int seat,
                    RhSearch *search)
{
    const RhEvaluator *evaluator = line->setup->game->evaluator;
    g_autoptr(RhState) end = rh_take_state_at(take, line, rh_take_get_end(take));
    const guint count = MIN(CURVE_POINTS, ends->len);

    /* A line that wins proves that it could all along. */
    if (evaluator->proof_budget && rh_game_outcome(line->setup->game, end).winners >> seat & 1) {
        add_point(take, take->fork, 1);
        add_point(take, rh_take_get_end(take), 1);
        return;
    }
    for (guint i = 0; i < count && !rh_search_stopped(search); i++) {
        const guint position = g_array_index(ends, guint, (ends->len - 1) * i / MAX(1, count - 1));
        g_autoptr(RhState) state = rh_take_state_at(take, line, position);

        search->budget = 0;
        add_point(take, position, rh_review_evaluate(line->setup, state, seat, search));
    }
}

void rh_take_plot(RhTake *take, const RhLine *game, const RhLine *own, int seat, RhSearch *search)
{
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint number = 0; number <= own->action_count; number++) {
        const guint end = own->actions[number].first_event + own->actions[number].event_count;

        if (end >= take->fork)
            g_array_append_val(ends, end);
    }
    plot_at(take, game, ends, seat, search);
}

/* Returns the position after each action, as guint. */
static GArray *play(RhTake *take, const RhLine *line, const RhActions *actions)
{
    g_autoptr(RhState) state = rh_line_state_at(line, take->fork);
    GArray *ends = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < actions->len && rh_game_play(line->setup->game, state, &actions->items[i],
                                                       take->events, NULL);
         i++)
        g_array_append_vals(ends, &(guint){rh_take_get_end(take)}, 1);
    return ends;
}

static char *describe_end(const RhTake *take, const RhLine *line, int seat)
{
    const RhLine whole = {.setup = line->setup, .events = rh_events_new(line->setup->game)};

    g_array_append_vals(whole.events, line->events->data, take->fork);
    g_array_append_vals(whole.events, take->events->data, take->events->len);

    char *text = rh_review_describe_pay_off(&whole, seat);

    g_array_unref(whole.events);
    return text;
}

RhTake *rh_take_new_better(const RhReviewReport *report, const RhFinding *finding, gboolean whole,
                           RhSearch *search)
{
    const RhLine *line = report->line;
    RhTake *take = new_take(line->setup->game, finding->first_event, g_strdup(_("Better line")));
    g_auto(RhActions) actions = {0};

    if (whole)
        rh_review_play_better(report, finding, search, &actions);
    else
        rh_actions_extend(&actions, &finding->better);

    g_autoptr(GArray) ends = play(take, line, &actions);

    if (whole) {
        plot_at(take, line, ends, finding->seat, search);
        take->summary = describe_end(take, line, finding->seat);
    }
    return take;
}

RhTake *rh_take_new_rival(const RhReviewReport *report, int seat, RhSearch *search)
{
    const RhLine *line = report->line;
    RhTake *take = new_take(line->setup->game, line->actions[0].event_count,
                            g_strdup(_("The strongest bot’s game")));
    g_autoptr(GArray) ends = play(take, line, report->rival_line);

    plot_at(take, line, ends, seat, search);
    take->summary = describe_end(take, line, seat);
    return take;
}
