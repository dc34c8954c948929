/* `fold` refuses an event that does not fit the position. */
#include "fixture.h"

/* The fields that name a piece or a place, which the position settles once the rest is given. */
static gboolean is_determined(const RhSmEvent *event, const char *key)
{
    if (g_str_equal(key, "other") || g_str_equal(key, "position") || g_str_equal(key, "time") ||
        g_str_equal(key, "step") || g_str_equal(key, "count") || g_str_equal(key, "reason"))
        return TRUE;
    if (g_str_equal(key, "seat"))
        return event->type > RH_SM_EV_APPOINTED;
    if (g_str_equal(key, "car"))
        return event->type != RH_SM_EV_PLACED;
    if (g_str_equal(key, "card"))
        return event->type == RH_SM_EV_TOOK || event->type == RH_SM_EV_TURNED_UP;
    if (g_str_equal(key, "train"))
        return event->type >= RH_SM_EV_PLACED || event->type == RH_SM_EV_MOVED;
    return g_str_equal(key, "cars");
}

static void check_field(const RhSmState *before, const RhSmEvent *event, const RhField *field)
{
    static const guint8 changes[] = {1, 2, 8, 0x40, 0x80, 0xff};

    if (field->kind == RH_FIELD_RNG ||
        (field->kind == RH_FIELD_LIST && ((const guint8 *)event)[field->count_offset] == 0))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        RhSmState state = *before;
        RhSmEvent forged = *event;

        ((guint8 *)&forged)[field->offset] ^= changes[i];
        if (!rh_sm_fold(&state, &forged))
            continue;
        if (is_determined(event, field->key))
            g_error("A “%s” event passed with another “%s”", rh_sm_event_types[event->type].name,
                    field->key);
        g_assert_cmpstr(rh_sm_game.audit((const RhState *)&state), ==, NULL);
    }
}

static void test_forged_fields(void)
{
    RhRng rng = rh_rng_seeded(1);
    int seen[RH_SM_EVENT_TYPES] = {0};

    for (int seed = 0; seed < 150; seed++) {
        g_autoptr(Table) table = table_deal(seed, "seats=2 days=8");
        g_autoptr(RhState) blank = rh_setup_blank(table->setup);
        RhSmState *state = (RhSmState *)blank;

        while (table_play_any(table, &rng))
            continue;
        for (guint i = 0; i < table->events->len; i++) {
            const RhSmEvent *event = &g_array_index(table->events, RhSmEvent, i);

            for (const RhField *field = rh_sm_event_types[event->type].fields;
                 field->key && seen[event->type] < 40; field++)
                check_field(state, event, field);
            seen[event->type]++;
            g_assert_true(rh_sm_fold(state, event));
        }
        g_assert_cmpmem(state, sizeof *state, &table->state, sizeof table->state);
    }
    for (int type = RH_SM_EV_SHUFFLED; type < RH_SM_EVENT_TYPES; type++)
        g_assert_cmpstr(seen[type] ? NULL : rh_sm_event_types[type].name, ==, NULL);
}

static void test_events_out_of_turn(void)
{
    g_autoptr(Table) table = table_new(NULL, TOWN "train 8 D3 E; phase switch");
    const gint8 eight = rh_sm_train_id(8, FALSE);
    const RhSmEvent forgeries[] = {
        {RH_SM_EVENT_TYPES},
        {RH_SM_EV_PREPARED},
        {RH_SM_EV_CHOSE},
        {RH_SM_EV_STAGE_BEGAN, .time = 2},
        {RH_SM_EV_GAME_ENDED, .reason = RH_SM_ENDING_TIME},
        {RH_SM_EV_HIGHBALLED, .train = eight, .position = 4, .square = RH_SM_OFFICE_SQUARE},
        /* A leap to the Limits, and a stop on a Turnout. */
        {RH_SM_EV_MOVED, .train = eight, .square = RH_SM_OFFICE_SQUARE, .route_length = 1,
         .route = {RH_SM_EAST_LIMIT}},
        {RH_SM_EV_MOVED, .train = eight, .square = RH_SM_OFFICE_SQUARE, .route_length = 2,
         .route = {RH_SM_OFFICE_SQUARE + 1, RH_SM_OFFICE_SQUARE + 2}},
    };

    for (guint i = 0; i < G_N_ELEMENTS(forgeries); i++) {
        RhSmState state = table->state;

        g_assert_false(rh_sm_fold(&state, &forgeries[i]));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/fold/forged-fields", test_forged_fields);
    g_test_add_func("/station-master/fold/events-out-of-turn", test_events_out_of_turn);
    return g_test_run();
}
