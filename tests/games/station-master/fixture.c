#include "fixture.h"

#include "games/station-master/levels/clauses.h"

Table *table_deal(guint64 seed, const char *settings)
{
    Table *table = g_new0(Table, 1);

    table->setup = rh_test_setup(&rh_sm_game, seed, settings);
    table->events = rh_events_new(&rh_sm_game);

    g_autoptr(RhState) state = rh_setup_start(table->setup, table->events);

    memcpy(&table->state, state, sizeof table->state);
    return table;
}

Table *table_new(const char *settings, const char *position)
{
    Table *table = table_deal(1, settings);

    g_array_set_size(table->events, 0);
    rh_sm_sketch(table->state.rules, position, &table->state);
    table->state.rng = rh_rng_seeded(42);
    rh_sm_advance(&table->state, table->events);
    return table;
}

void table_free(Table *table)
{
    rh_setup_unref(table->setup);
    g_array_unref(table->events);
    g_free(table);
}

void table_play(Table *table, const char *actions)
{
    rh_test_play(&rh_sm_game, (RhState *)&table->state, actions, table->events);
    g_assert_cmpstr(rh_sm_game.audit((RhState *)&table->state), ==, NULL);
}

gboolean table_play_any(Table *table, RhRng *rng)
{
    g_auto(RhActions) legal = {0};

    rh_sm_legal(&table->state, &legal);
    if (legal.len == 0) {
        g_assert_cmpint(table->state.phase, ==, RH_SM_PHASE_OVER);
        return FALSE;
    }
    g_assert_true(rh_game_play(&rh_sm_game, (RhState *)&table->state,
                               &legal.items[rh_rng_below(rng, legal.len)], table->events, NULL));
    return TRUE;
}

const char *table_refusal(const Table *table, const char *action)
{
    return rh_test_refusal(&rh_sm_game, (const RhState *)&table->state, action);
}

gboolean table_shows(const Table *table, const char *conditions)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) clauses = rh_sm_clauses_read(table->state.rules, conditions, &error);

    g_assert_no_error(error);
    return rh_sm_clauses_hold(&table->state, clauses);
}

const RhSmEvent *table_last(const Table *table, RhSmEventType type)
{
    for (guint i = table->events->len; i-- > 0;) {
        if (g_array_index(table->events, RhSmEvent, i).type == type)
            return &g_array_index(table->events, RhSmEvent, i);
    }
    return NULL;
}
