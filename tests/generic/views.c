/* Whatever takes a view copes with the view after any event, and says something sound. */
#include "walk.h"

#include <math.h>

static void check_text(const RhStep *step, const char *what, const char *text)
{
    EXPECT(step, g_utf8_validate(text, -1, NULL) && !strstr(text, "(null)"), "%s is broken: %s",
           what, text);
}

static void check_remark(const RhStep *step, const char *what, const RhRemark *remark)
{
    EXPECT(step, remark->title[0], "%s is empty", what);
    check_text(step, what, remark->title);
    check_text(step, what, remark->detail);
}

static RhAudience audience_of(int viewer)
{
    return (RhAudience){.you = MAX(viewer, RH_NO_SEAT), .names = {NULL, "100% <b>%s</b>"}};
}

static void use_words(const RhStep *step, const RhState *view, const RhAudience *audience)
{
    const RhGame *game = step->game;
    g_autoptr(GArray) blocked = rh_remarks_new();
    g_autoptr(GString) board = g_string_new(NULL);
    RhRemark moment = {0}, coaching = {0}, result = {0};

    game->wording->blocked(view, audience, blocked);
    for (guint i = 0; i < blocked->len; i++)
        check_remark(step, "what is blocked", &g_array_index(blocked, RhRemark, i));
    game->wording->moment(view, &moment);
    check_remark(step, "the moment", &moment);
    if (game->wording->coach && game->wording->coach(view, &coaching))
        check_remark(step, "the coaching", &coaching);
    if (rh_game_outcome(game, view).over) {
        game->wording->result(view, audience, &result);
        check_remark(step, "the result", &result);
    }
    game->terminal->describe(view, audience, board);
    check_text(step, "the board", board->str);
}

void rh_step_use_view(const RhStep *step, const RhState *view, int viewer)
{
    const RhGame *game = step->game;
    const RhAudience audience = audience_of(viewer);
    const int to_act = game->to_act(view);
    g_autofree char *json = rh_step_view_text(step, view);
    g_auto(RhActions) legal = {0};

    use_words(step, view, &audience);
    check_text(step, "the view's JSON", json);
    EXPECT(step, to_act >= RH_NO_SEAT && to_act < step->seats, "seat %d is to act", to_act);
    EXPECT(step, rh_game_outcome(game, view).seats == step->seats, "the seats are miscounted");
    for (int seat = 0; seat < step->seats; seat++) {
        RhCounters counters = {0};

        game->count(view, seat, &counters);
        EXPECT(step,
               !game->time_bonus ||
                   game->time_bonus(view, seat, rh_rng_below(step->rng, 4) * 100) >= 0,
               "time costs");
    }
    if (game->stalled)
        game->stalled(view);
    game->legal(view, &legal);
    for (guint i = 0; i < legal.len; i++)
        g_free(rh_game_format_action(game, view, &legal.items[i]));
    if (viewer != RH_ALL_SEEING) {
        g_autoptr(RhState) guess = rh_game_copy_state(game, view);

        game->sample(guess, step->rng);
        EXPECT(step, game->to_act(guess) == to_act, "a sample has another seat to act");
    }
}

void rh_step_use_event(const RhStep *step, const RhState *before, const RhEvent *event,
                       const RhState *after, int viewer)
{
    const RhAudience audience = audience_of(viewer);
    g_autoptr(RhState) view = rh_game_view(step->game, after, viewer);
    g_autofree char *text = rh_step_event_text(step, before, event, viewer);
    RhRemark remark;

    rh_game_narrate(step->game, before, event, viewer, &audience, &remark);
    check_remark(step, text, &remark);
    rh_step_use_view(step, view, viewer);
}

static void check_views(const RhStep *step, gpointer data)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) state = rh_game_copy_state(game, step->before);

    if (step->number == 0)
        rh_step_use_view(step, state, RH_ALL_SEEING);
    for (guint i = 0; i < step->events->len; i++) {
        const RhEvent *event = rh_events_get(step->events, i);
        const int chosen = (int)rh_rng_below(step->rng, step->seats + 2) + RH_ALL_SEEING;

        for (int viewer = RH_ALL_SEEING; viewer < step->seats; viewer++) {
            const RhAudience audience = audience_of(viewer);
            RhRemark remark;

            rh_game_narrate(game, state, event, viewer, &audience, &remark);
            check_remark(step, rh_event_type(game, event)->name, &remark);
        }
        game->fold(state, event);

        g_autoptr(RhState) view = rh_game_view(game, state, chosen);

        rh_step_use_view(step, view, chosen);
    }
}

void rh_test_views(gconstpointer game)
{
    rh_walk(game, 400, check_views, NULL);
}

static void check_counter_names(const RhStep *step, const RhCounters *counters,
                                const RhCounters *first)
{
    EXPECT(step, counters->len == first->len, "the number of counters changes");
    for (guint i = 0; i < counters->len; i++) {
        const RhCounter *counter = &counters->items[i];

        EXPECT(step,
               g_str_equal(counter->group, first->items[i].group) &&
                   g_str_equal(counter->key, first->items[i].key),
               "the counter “%s” changes its place", counter->key);
        EXPECT(step, counter->label[0] && isfinite(counter->value), "the counter “%s” is broken",
               counter->key);
        for (guint j = 0; step->number == 0 && j < i; j++)
            EXPECT(step,
                   !g_str_equal(counter->group, counters->items[j].group) ||
                       !g_str_equal(counter->key, counters->items[j].key),
                   "two counters are called “%s”", counter->key);
    }
}

static void check_counters(const RhStep *step, gpointer data)
{
    g_autoptr(RhState) start = rh_setup_start(step->setup, NULL);
    RhCounters first = {0};
    const RhOutcome outcome = rh_game_outcome(step->game, step->after);

    step->game->count(start, 0, &first);
    EXPECT(step, outcome.over || outcome.winners == 0, "somebody wins before the end");
    EXPECT(step, outcome.winners >> step->seats == 0, "a seat that does not exist wins");
    for (int seat = 0; seat < step->seats; seat++) {
        RhCounters counters = {0};
        double sum = 0;

        step->game->count(step->after, seat, &counters);
        check_counter_names(step, &counters, &first);
        for (guint i = 0; i < counters.len; i++) {
            if (g_str_equal(counters.items[i].group, RH_COUNTERS_SCORE))
                sum += counters.items[i].value;
        }
        EXPECT(step, fabs(sum - outcome.scores[seat]) < 1e-6,
               "seat %d's score is %d, but its counters add up to %g", seat, outcome.scores[seat],
               sum);
    }
}

void rh_test_counters(gconstpointer game)
{
    rh_walk(game, 1000, check_counters, NULL);
}
