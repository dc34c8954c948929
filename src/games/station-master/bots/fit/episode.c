#include "games/station-master/bots/fit/episode.h"

#include "games/station-master/bots/lookahead.h"
#include "games/station-master/bots/routine.h"
#include "games/station-master/game.h"

#include <math.h>

/* One turn in so many is any of the better ones found, and one in so many is played at random, so
 * that the weights also fit positions that a person gets into. */
enum { WANDER_ODDS = 8, BLUNDER_ODDS = 80, OPTIONS_TRIED = 6 };

typedef struct {
    RhSmMind mind;
    RhSmState state;
    RhRng rng;
    float temperature;
    Episode *episodes[RH_SM_MAX_SEATS];
} Table;

static void sample_clear(gpointer data)
{
    Sample *sample = data;

    g_free(sample->items);
    g_free(sample->terms);
}

void episode_free(Episode *episode)
{
    g_array_unref(episode->samples);
    g_free(episode);
}

static void record(Table *table, const RhSmState *state, int seat, gboolean foreseen)
{
    RhSmSurvey survey;
    RhSmFeatures features;

    if (state->phase == RH_SM_PHASE_OVER)
        return;
    rh_sm_survey(state, seat, &survey);
    rh_sm_features(&survey, rh_sm_mind_layout(&table->mind, state, seat), &features);

    const Sample sample = {
        .items = g_memdup2(features.items, (gsize)features.item_count * sizeof(RhSmItem)),
        .terms = g_memdup2(features.terms, (gsize)features.term_count * sizeof(RhSmTerm)),
        .item_count = features.item_count,
        .guess = features.guess,
        .revenue = (float)state->offices[seat].revenue,
        .foreseen = foreseen,
    };

    g_array_append_val(table->episodes[seat]->samples, sample);
}

static void add_regret(Table *table, int seat, float regret)
{
    GArray *samples = table->episodes[seat]->samples;

    g_array_index(samples, Sample, samples->len - 1).regret += regret;
}

static float gumbel(RhRng *rng)
{
    return -logf(-logf(((float)(rh_rng_next(rng) >> 9) + 0.5f) / (1 << 23)));
}

/* Picks a choice of Local Ops by softmax, and returns the value of the best. */
static float choose(Table *table, const RhSmState *view, RhSmOptions *chosen)
{
    float best = -G_MAXFLOAT;
    float luckiest = -G_MAXFLOAT;

    for (RhSmChoice choice = 0; choice < RH_SM_CHOICES; choice++) {
        RhSmOptions options = {.room = chosen->room};

        rh_sm_search_choice(&table->mind, view, choice, &options);
        if (options.count == 0)
            continue;

        const float lucky = options.items[0].value + table->temperature * gumbel(&table->rng);

        best = MAX(best, options.items[0].value);
        if (lucky > luckiest) {
            luckiest = lucky;
            *chosen = options;
        }
    }
    return best;
}

static void blunder(Table *table, float best)
{
    RhSmState *state = &table->state;
    const int seat = state->seat;
    const int time = state->time;
    g_auto(RhActions) legal = {0};
    RhSmState after;

    do {
        legal.len = 0;
        rh_sm_legal(state, &legal);
        rh_sm_act(state, legal.items[rh_rng_below(&table->rng, legal.len)], NULL);
    } while (state->phase >= RH_SM_PHASE_SWITCH && state->phase <= RH_SM_PHASE_AGENT);
    rh_sm_copy(&after, state);
    add_regret(table, seat, best - rh_sm_appraise(&table->mind, &after, time));
}

static void play_turn(Table *table)
{
    RhSmState view = table->state;
    const int seat = view.seat;
    const int time = view.time;
    const gboolean wander = rh_rng_below(&table->rng, WANDER_ODDS) == 0;
    RhSmOptions options = {.room = wander ? OPTIONS_TRIED : 1};
    float best;

    rh_sm_conceal(&view, seat);
    table->mind.seats = 1U << seat;
    if (view.phase == RH_SM_PHASE_CHOOSE) {
        best = choose(table, &view, &options);
        if (rh_rng_below(&table->rng, BLUNDER_ODDS) == 0) {
            blunder(table, best);
            return;
        }
    } else {
        rh_sm_search_turn(&table->mind, &view, &options);
        best = options.items[0].value;
    }

    const RhSmOption *option = &options.items[rh_rng_below(&table->rng, (guint32)options.count)];

    add_regret(table, seat, best - option->value);
    if (option->line.actions[0].verb == RH_SM_DO_DRAW) {
        rh_sm_imagine_line(&view, &option->line);
        rh_sm_finish_stage(&view, time);
        record(table, &view, seat, TRUE);
    }
    rh_sm_play_until_reveal(&table->state, &option->line);
}

int episode_play(const RhSetup *setup, guint64 seed, const RhSmNetwork *network, float temperature,
                 GPtrArray *episodes)
{
    Table table = {
        .mind = {.network = network, .effort = rh_sm_quick_effort},
        .rng = rh_rng_derived(seed, 1),
        .temperature = temperature,
    };
    RhSmState *state = &table.state;

    rh_setup_deal(setup, seed, (RhState *)state);

    const int seats = state->rules->seats;

    for (int seat = 0; seat < seats; seat++) {
        table.episodes[seat] = g_new(Episode, 1);
        table.episodes[seat]->samples = g_array_new(FALSE, FALSE, sizeof(Sample));
        g_array_set_clear_func(table.episodes[seat]->samples, sample_clear);
        g_ptr_array_add(episodes, table.episodes[seat]);
    }
    for (int time = 0; state->seat != RH_NO_SEAT; play_turn(&table)) {
        for (int seat = 0; seat < seats && state->time > time; seat++)
            record(&table, state, seat, FALSE);
        time = state->time;
    }
    for (int seat = 0; seat < seats; seat++)
        table.episodes[seat]->final_revenue = (float)state->offices[seat].revenue;
    return state->offices[0].revenue;
}

void episode_set_targets(Episode *episode, const RhSmNetwork *network, float lambda)
{
    float total = episode->final_revenue;
    RhSmActivity activity;

    for (guint i = episode->samples->len; i-- > 0;) {
        Sample *sample = &g_array_index(episode->samples, Sample, i);
        const float known = sample->revenue + sample->guess;

        total += sample->regret;
        sample->target = total - known;
        if (!sample->foreseen) {
            const float expected =
                known + rh_sm_network_run(network, sample->items, sample->item_count, sample->terms,
                                          &activity);

            total = lambda * total + (1 - lambda) * expected;
        }
    }
}
