#include "walk.h"

#include "engine/json.h"

static const RhTraceStep *step_at(const RhTrace *trace, guint number)
{
    return &g_array_index(trace->steps, RhTraceStep, number);
}

static char *trail_to(const RhStep *step)
{
    const RhGame *game = step->setup->game;
    g_autoptr(RhState) state = rh_setup_start(step->setup, NULL);
    GString *trail = g_string_new(NULL);

    for (guint i = 1; i <= step->number; i++) {
        g_autofree char *text =
            rh_game_format_action(game, state, &step_at(step->trace, i)->action);

        g_string_append_printf(trail, " %s;", text);
        rh_game_play(game, state, &step_at(step->trace, i)->action, NULL, NULL);
    }
    return g_string_free(trail, FALSE);
}

void rh_step_fail(const RhStep *step, const char *format, ...)
{
    va_list arguments;

    if (step->faults) {
        ++*step->faults;
        return;
    }
    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_error("%s\nafter action %u of %s:%s", fault, step->number, step->trace->name, trail_to(step));
}

gboolean rh_step_same_state(const RhStep *step, const RhState *a, const RhState *b)
{
    return memcmp(a, b, step->game->state_size) == 0;
}

char *rh_step_event_text(const RhStep *step, const RhState *before, const RhEvent *event,
                         int viewer)
{
    g_autoptr(RhEvent) seen = rh_event_new(step->game);

    rh_event_redact(step->game, before, event, viewer, seen);

    g_autoptr(JsonObject) object = rh_event_to_json(step->game, step->setup->rules, seen, viewer);

    return rh_json_object_to_string(object);
}

char *rh_step_view_text(const RhStep *step, const RhState *view)
{
    g_autoptr(JsonObject) object = step->game->view_to_json(view);

    return rh_json_object_to_string(object);
}

int rh_step_any_viewer(const RhStep *step)
{
    return (int)rh_rng_below(step->rng, step->seats + 1) + RH_NO_SEAT;
}

RhState *rh_step_seat_view(const RhStep *step, const RhState *state, int viewer)
{
    RhState *view = rh_game_view(step->game, state, viewer);
    const RhRules **word = (const RhRules **)view;

    while (*word != step->setup->rules)
        word++;
    *word = step->trace->known->rules;
    return view;
}

gboolean rh_step_hides(const RhStep *step)
{
    const RhGame *game = step->game;
    g_autoptr(RhState) state = rh_game_copy_state(game, step->before);
    g_autoptr(RhEvent) seen = rh_event_new(game);

    for (guint i = 0; i < step->events->len; i++) {
        const RhEvent *event = rh_events_get(step->events, i);

        rh_event_redact(game, state, event, RH_NO_SEAT, seen);
        if (!rh_event_equal(game, event, seen))
            return TRUE;
        game->fold(state, event);
    }
    return FALSE;
}

typedef struct {
    const RhGame *game; /* as the check gets it */
    guint quota;
    RhStepCheck check;
    gpointer data;
    guint *faults;
} Walk;

/* The number of steps up to the last that is to be checked. */
static guint steps_needed(const Walk *walk, const RhTrace *trace)
{
    guint count = trace->steps->len;

    while (count > 0 && step_at(trace, count - 1)->rank >= walk->quota)
        count--;
    return count;
}

static void take_step(const RhStep *step, RhState *state, GArray *events)
{
    const RhGame *game = step->setup->game;

    if (step->action)
        game->apply(state, step->action, events);
    else
        game->set_up(state, rh_setup_chance(step->setup), events);
    game->advance(state, events);
}

static void walk_trace(const Walk *walk, const RhTrace *trace, RhRng *rng)
{
    g_autoptr(RhState) state = rh_setup_blank(trace->setup);
    g_autoptr(GArray) events = rh_events_new(walk->game);
    RhStep step = {.game = walk->game,
                   .trace = trace,
                   .setup = trace->setup,
                   .seats = rh_options_seats(&trace->setup->options),
                   .events = events,
                   .after = state,
                   .rng = rng,
                   .faults = walk->faults};

    for (const guint count = steps_needed(walk, trace); step.number < count; step.number++) {
        const RhTraceStep *taken = step_at(trace, step.number);

        step.action = step.number > 0 ? &taken->action : NULL;
        if (taken->rank >= walk->quota) {
            take_step(&step, state, NULL);
            continue;
        }

        g_autoptr(RhState) before = rh_game_copy_state(walk->game, state);

        step.before = before;
        take_step(&step, state, g_array_set_size(events, 0));
        walk->check(&step, walk->data);
    }
}

static void walk_traces(const RhGame *game, const Walk *walk)
{
    const GArray *traces = rh_traces_of(game);
    RhRng rng = rh_rng_seeded(walk->quota);

    for (guint i = 0; i < traces->len; i++)
        walk_trace(walk, &g_array_index(traces, RhTrace, i), &rng);
}

/* At least the first set-up and the first action. */
static guint quota_of(const RhGame *game, guint checks)
{
    return MAX(rh_traces_share(game, checks), 2);
}

void rh_walk(const RhGame *game, guint checks, RhStepCheck check, gpointer data)
{
    walk_traces(game, &(Walk){game, quota_of(game, checks), check, data});
}

guint rh_walk_spoilt(const RhGame *game, const RhGame *spoilt, guint checks, RhStepCheck check,
                     gpointer data)
{
    guint faults = 0;

    walk_traces(game, &(Walk){spoilt, quota_of(game, checks), check, data, &faults});
    return faults;
}
