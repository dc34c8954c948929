#include "traces.h"

#include "games/registry.h"
#include "support/support.h"

#include <math.h>

enum { ALL_TRACES = 240, ALL_ACTIONS = 16000, LONG_TIMES = 2, LONG_ROUNDS = 4 };
enum { MAX_ACTIONS = 400, LEVEL_ACTIONS = 30, FEW_VALUES = 6, WHIM_ONE_IN = 6, EDGE_FAVOUR = 16 };

typedef struct {
    char *settings;
    gboolean keyed;
    gboolean own_content; /* from content/ID.txt */
    gboolean level;
} Plan;

/* The games of a family have most of their code in common, so each needs less. */
static double weight_of(const RhGame *game)
{
    const char *family = rh_game_family(game).id;
    int size = 0;

    for (const RhGame *const *each = rh_games(); *each; each++)
        size += g_str_equal(rh_game_family(*each).id, family);
    return 1 / sqrt(size);
}

guint rh_traces_share(const RhGame *game, guint total)
{
    static double sum;

    if (rh_test_is_long())
        return (guint)ceil(LONG_TIMES * total * weight_of(game));
    for (const RhGame *const *each = sum > 0 ? NULL : rh_games(); each && *each; each++)
        sum += weight_of(*each);
    return (guint)ceil(total * weight_of(game) / sum);
}

static char *content_path(const RhGame *game)
{
    g_autofree char *relative = g_strdup_printf("tests/generic/content/%s.txt", game->id);

    return rh_test_source_path(relative);
}

static void add_plan(GArray *plans, Plan plan)
{
    g_array_append_val(plans, plan);
}

/* A game for each value of an option, or for the least two if it has many. */
static void plan_option(GArray *plans, const RhOption *option)
{
    const char *company = option->needs_company ? " " RH_OPTION_SEATS "=3" : "";

    for (const RhChoice *choice = option->choices; choice && choice->word; choice++)
        add_plan(plans, (Plan){g_strdup_printf("%s=%s%s", option->key, choice->word, company)});
    if (option->kind != RH_OPTION_NUMBER)
        return;

    const int last = option->max - option->min < FEW_VALUES ? option->max : option->min + 1;

    for (int value = option->min; value <= last; value++)
        add_plan(plans, (Plan){g_strdup_printf("%s=%d%s", option->key, value, company)});
}

static void clear_plan(gpointer plan)
{
    g_free(((Plan *)plan)->settings);
}

/* The most telling first. */
static GArray *list_plans(const RhGame *game)
{
    GArray *plans = g_array_new(FALSE, FALSE, sizeof(Plan));
    g_autofree char *content = content_path(game);

    g_array_set_clear_func(plans, clear_plan);
    add_plan(plans, (Plan){g_strdup("")});
    add_plan(plans, (Plan){g_strdup(""), .keyed = TRUE});
    if (g_file_test(content, G_FILE_TEST_EXISTS))
        add_plan(plans, (Plan){g_strdup(""), .own_content = TRUE});
    for (const RhOption *option = game->options; option->key; option++)
        plan_option(plans, option);
    for (const RhCourse *course = rh_game_courses(game); course->id; course++) {
        for (const RhLevel *level = course->levels; level->id; level++)
            add_plan(plans,
                     (Plan){g_strconcat(RH_OPTION_LEVEL "=", level->id, NULL), .level = TRUE});
    }
    return plans;
}

static RhSetup *set_up(const RhGame *game, const Plan *plan, guint seed)
{
    g_autoptr(RhSetup) setup = rh_test_setup(game, seed, plan->settings);
    g_autofree char *path = content_path(game);
    g_autofree char *text = NULL;

    if (plan->keyed)
        return rh_setup_with_key(setup, &(RhKey){{(guint8)seed}});
    if (!plan->own_content)
        return g_steal_pointer(&setup);
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return rh_setup_new(game, seed, &setup->options, text, NULL);
}

static void add_step(RhTrace *trace, RhAction action, guint first_event)
{
    const RhTraceStep step = {action, first_event, trace->events->len - first_event};

    g_array_append_val(trace->steps, step);
}

static RhTrace play(const RhGame *game, const Plan *plan, guint seed, guint actions)
{
    const RhBot *bot = game->bots[seed % 2 == 0 && game->bots[1] ? 1 : 0];
    RhTrace trace = {
        .name = g_strdup_printf("%s, %s %u, options “%s”%s", game->id, plan->keyed ? "key" : "seed",
                                seed, plan->settings, plan->own_content ? ", with content" : ""),
        .setup = set_up(game, plan, seed),
        .events = rh_events_new(game),
        .steps = g_array_new(FALSE, FALSE, sizeof(RhTraceStep)),
    };
    g_autoptr(RhState) state = rh_setup_start(trace.setup, trace.events);
    g_auto(RhActions) chosen = {0};
    RhSearch search = {.rng = rh_rng_derived(seed, 1)};

    trace.known = rh_setup_without_chance(trace.setup);
    add_step(&trace, (RhAction){0}, 0);
    for (int seat; (seat = game->to_act(state)) != RH_NO_SEAT && trace.steps->len <= actions;) {
        const gboolean whim = rh_rng_below(&search.rng, WHIM_ONE_IN) == 0;

        rh_bot_decide(game, whim ? &rh_random_bot : bot, state, &search, &chosen);
        if (chosen.len == 0)
            break;
        for (guint i = 0; i < chosen.len && game->to_act(state) == seat; i++) {
            const guint first = trace.events->len;
            RhRefusal why;

            if (!rh_game_play(game, state, &chosen.items[i], trace.events, &why))
                g_error("%s: action %u is refused: %s", trace.name, trace.steps->len, why.message);
            add_step(&trace, chosen.items[i], first);
        }
    }
    return trace;
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    const guint first = (*(RhTraceStep *const *)a)->rank, second = (*(RhTraceStep *const *)b)->rank;

    return (first > second) - (first < second);
}

/* First the steps in which a type of event happens for the first time. The rest follow at random,
 * with set-ups and endings favoured. */
static void rank_steps(const RhGame *game, GArray *traces)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    gboolean happened[G_MAXUINT8 + 1] = {0};
    RhRng rng = rh_rng_seeded(traces->len);

    for (guint t = 0; t < traces->len; t++) {
        const RhTrace *trace = &g_array_index(traces, RhTrace, t);

        for (guint s = 0; s < trace->steps->len; s++) {
            RhTraceStep *step = &g_array_index(trace->steps, RhTraceStep, s);

            step->rank =
                rh_rng_next(&rng) / (s == 0 || s + 1 == trace->steps->len ? EDGE_FAVOUR : 1);
            for (guint i = 0; i < step->event_count; i++) {
                const RhEvent *event = rh_events_get(trace->events, step->first_event + i);
                gboolean *before = &happened[rh_event_type(game, event) - game->event_types];

                step->rank = *before ? step->rank : 0;
                *before = TRUE;
            }
            g_ptr_array_add(steps, step);
        }
    }
    g_ptr_array_sort(steps, compare_ranks);
    for (guint i = 0; i < steps->len; i++)
        ((RhTraceStep *)steps->pdata[i])->rank = i;
}

static void clear_trace(gpointer data)
{
    RhTrace *trace = data;

    g_free(trace->name);
    rh_setup_unref(trace->setup);
    rh_setup_unref(trace->known);
    g_array_unref(trace->events);
    g_array_unref(trace->steps);
}

static GArray *play_all(const RhGame *game)
{
    g_autoptr(GArray) plans = list_plans(game);
    GArray *traces = g_array_new(FALSE, FALSE, sizeof(RhTrace));
    const guint count = rh_test_is_long() ? LONG_ROUNDS * plans->len
                                          : MIN(plans->len, rh_traces_share(game, ALL_TRACES));
    const guint actions = rh_traces_share(game, ALL_ACTIONS);
    guint full_games = 0;

    g_array_set_clear_func(traces, clear_trace);
    for (guint i = 0; i < count; i++)
        full_games += !g_array_index(plans, Plan, i % plans->len).level;
    for (guint i = 0; i < count; i++) {
        const Plan *plan = &g_array_index(plans, Plan, i % plans->len);
        const RhTrace trace =
            play(game, plan, i + 1,
                 plan->level ? LEVEL_ACTIONS : MIN(MAX_ACTIONS, actions / MAX(full_games, 1)));

        g_array_append_val(traces, trace);
    }
    rank_steps(game, traces);
    return traces;
}

const GArray *rh_traces_of(const RhGame *game)
{
    static GArray *traces;

    if (traces && g_array_index(traces, RhTrace, 0).setup->game != game)
        g_clear_pointer(&traces, g_array_unref);
    if (!traces)
        traces = play_all(game);
    return traces;
}
