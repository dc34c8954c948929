/* The forecast against what really happens, and what the Blocked panel and the narration say. */
#include "fixture.h"
#include "games/station-master/rules/forecast.h"

static const RhAudience to_first_seat = {.you = 0};

static void play(RhSmState *state, RhSmVerb verb, GArray *events)
{
    g_assert_true(rh_game_play(&rh_sm_game, (RhState *)state, &RH_SM_ACTION(verb), events, NULL));
}

/* Does nothing until the trains of the Stage at `time` have run. */
static void let_trains_run(RhSmState *state, int time, GArray *events)
{
    while (state->phase != RH_SM_PHASE_OVER &&
           (state->time < time || (state->time == time && state->phase != RH_SM_PHASE_WORK))) {
        if (state->phase == RH_SM_PHASE_CHOOSE)
            play(state, RH_SM_DO_AGENT, events);
        else if (state->phase == RH_SM_PHASE_MAKE_UP)
            play(state, RH_SM_DO_PASS, events);
        else
            play(state, state->phase == RH_SM_PHASE_CLEARANCE ? RH_SM_DO_DENY : RH_SM_DO_END,
                 events);
    }
}

static void check_forecast(const RhSmState *state, int *fates)
{
    RhSmState view = *state, real = *state;
    RhSmForecast forecast;

    rh_sm_conceal(&view, RH_NO_SEAT);
    rh_sm_forecast(&view, &forecast);
    let_trains_run(&real, forecast.time, NULL);
    g_assert_cmpint(forecast.collisions, ==, real.collisions - state->collisions);
    for (int seat = 0; seat < state->rules->seats; seat++)
        g_assert_cmpint(forecast.revenue[seat], ==,
                        real.offices[seat].revenue - state->offices[seat].revenue);
    for (int i = 0; i < forecast.count; i++) {
        const RhSmProspect *prospect = &forecast.trains[i];
        const RhSmTrain *train = rh_sm_train(&real, prospect->train);

        fates[prospect->fate]++;
        g_assert_cmpint(train == NULL, ==, prospect->fate >= RH_SM_FATE_EXITS);
        if (train)
            g_assert_cmpint(train->position, ==, prospect->position);
    }
}

static void check_risk(const RhSmState *state, int *collides)
{
    g_autoptr(GArray) events = rh_events_new(&rh_sm_game);
    RhSmState real = *state;
    gboolean wrecked = FALSE;
    RhSmRisk risk;

    rh_sm_clearance_risk(state, &risk);
    play(&real, RH_SM_DO_GRANT, events);
    let_trains_run(&real, state->time + 1, events);
    for (guint i = 0; i < events->len; i++) {
        const RhSmEvent *event = &g_array_index(events, RhSmEvent, i);

        wrecked |= event->type == RH_SM_EV_REAR_ENDED && event->train == risk.follower;
    }
    g_assert_cmpint(risk.collides, ==, wrecked);
    collides[wrecked]++;
}

static void test_forecast_comes_true(void)
{
    RhRng rng = rh_rng_seeded(9);
    int fates[RH_SM_FATE_STRUCK + 1] = {0};
    int collides[2] = {0};

    for (int game = 0; game < 60; game++) {
        g_autofree char *settings = g_strdup_printf("seats=%d days=4", game % 3 + 1);
        g_autoptr(Table) table = table_deal(game, settings);

        do {
            /* A Draw turn may be unable to end, and ending one changes nothing on the Mainline. */
            if (table->state.phase != RH_SM_PHASE_DRAW)
                check_forecast(&table->state, fates);
            if (table->state.phase == RH_SM_PHASE_CLEARANCE)
                check_risk(&table->state, collides);
        } while (table_play_any(table, &rng));
    }
    for (guint fate = 0; fate < G_N_ELEMENTS(fates); fate++)
        g_assert_cmpint(fates[fate], >, 0);
    g_assert_cmpint(MIN(collides[FALSE], collides[TRUE]), >, 0);
}

static void assert_says(const RhRemark *remark, const char *words, const char *piece)
{
    g_autofree char *sentence = rh_remark_to_sentence(remark);

    g_test_message("%s [%s]", sentence, remark->pieces);
    g_assert_true(g_pattern_match_simple(words, sentence));
    g_assert_nonnull(strstr(remark->pieces, piece));
}

static void test_blocked_gravest_first(void)
{
    static const struct {
        const char *position, *words, *piece;
    } cases[] = {
        {TOWN "train 8 D3 E; train 7 @4 E", "Train 7 will run into Train 8 on D3*costs you 5*",
         "square:0:D3"},
        {TOWN "train 8 D3 E b", "Train 8 will stay on D3*engine must lead*run round*", "car:1"},
        {TOWN "train 4 D3 b E", "*may carry only coaches*Drop what*", "car:1"},
        {TOWN "cars C3 h", "The main track is blocked on C3*from the west*hopper*", "square:0:C3"},
        {TOWN "cars B4 b; loads B4 0", "Sawmill (B4) cannot start*Freight Agent can stock*",
         "square:0:B4"},
        {TOWN "train 8 @1 b E", "Sawmill (B4) needs an empty boxcar*: 1 in Train 8.", "train:8"},
        {"build freight-house F4; cars D2 B B; train 8 D3 B b B E",
         "*needs a loaded boxcar*: 2 on D2 and 2 in Train 8.", "square:0:D2"},
        {"build freight-house F4; train 8 @4 B E", "*None that it can work is here or on its way*",
         "F4"},
        {TOWN "cars B4 b; step B4 1", "Sawmill (B4) is locked*3 more Laborers*", "B4"},
        {TOWN "cars F4 b* b*", "A haul of 4 is waiting on F4*", "square:0:F4"},
        {"lift D2; hand cannery", "There is no site for your Cannery*Lay some first.", "hand"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *position = g_strconcat(cases[i].position, "; phase choose", NULL);
        g_autoptr(Table) table = table_new(NULL, position);
        g_autoptr(GArray) remarks = rh_remarks_new();

        rh_sm_game.wording->blocked((const RhState *)&table->state, &to_first_seat, remarks);
        g_assert_cmpuint(remarks->len, >, 0);
        assert_says(&g_array_index(remarks, RhRemark, 0), cases[i].words, cases[i].piece);
    }
}

static void test_blocked_keeps_hands_private(void)
{
    g_autoptr(Table) table = table_new("seats=2", "seat 1; lift D2; hand cannery; phase choose");
    g_autoptr(GArray) remarks = rh_remarks_new();

    rh_sm_game.wording->blocked((const RhState *)&table->state, &to_first_seat, remarks);
    rh_sm_game.wording->blocked((const RhState *)&table->state, &(RhAudience){RH_NO_SEAT}, remarks);
    g_assert_cmpuint(remarks->len, ==, 0);
    rh_sm_game.wording->blocked((const RhState *)&table->state, &(RhAudience){.you = 1}, remarks);
    g_assert_cmpuint(remarks->len, ==, 1);
}

static void test_narration(void)
{
    static const struct {
        const char *position, *actions;
        RhSmEventType type;
        const char *words, *piece;
    } cases[] = {
        {TOWN "train 8 D3 E; cars B4 B*; phase switch", "move 8 B4", RH_SM_EV_MOVED,
         "Train 8 backs from D3 to the Sawmill on B4. It couples a loaded boxcar, worth 4*",
         "car:1"},
        {TOWN "train 8 B4 h E; phase switch", "drop 8 west 1", RH_SM_EV_DROPPED,
         "*It takes only empty boxcars*", "square:0:B4"},
        {"train 8 D3 B* E; train 7 @4 E; phase switch", "end", RH_SM_EV_COLLIDED,
         "Train 7 runs into Train 8 on D3.*costs you 5 Revenue. A haul of 4 is lost*", "train:8"},
        {"train 8 D3 B* E; time 6; phase switch", "end", RH_SM_EV_HIGHBALLED,
         "Train 8 highballs late*It earns 4*due out by Stage 5*", "train:8"},
        {"train 8 D3 E b; time 5; phase switch", "end", RH_SM_EV_WAITED,
         "Train 8 stays on D3. Its engine must lead*loses its on-time bonus.", "car:1"},
        {"train 6 @0 E; train 10 @2 E; train 7 @4 E; phase agent", "end; grant", RH_SM_EV_GRANTED,
         "You clear Train 6 to follow Train 10. Train 7 takes the Office’s one arrival*",
         "train:10"},
        {"seat 1; phase draw", "take deck", RH_SM_EV_TOOK, "Player 2 takes a card from the deck.",
         "deck"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Table) table =
            table_new(strstr(cases[i].position, "seat") ? "seats=2" : NULL, cases[i].position);
        RhSmState state = table->state;
        RhRemark remark;

        table_play(table, cases[i].actions);

        const RhSmEvent *told = table_last(table, cases[i].type);

        g_assert_nonnull(told);
        for (const RhSmEvent *event = &g_array_index(table->events, RhSmEvent, 0); event < told;
             event++)
            g_assert_true(rh_sm_fold(&state, event));
        rh_game_narrate(&rh_sm_game, (const RhState *)&state, (const RhEvent *)told, 0,
                        &to_first_seat, &remark);
        assert_says(&remark, cases[i].words, cases[i].piece);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/station-master/telling/forecast-comes-true", test_forecast_comes_true);
    g_test_add_func("/station-master/telling/blocked-gravest-first", test_blocked_gravest_first);
    g_test_add_func("/station-master/telling/blocked-keeps-hands-private",
                    test_blocked_keeps_hands_private);
    g_test_add_func("/station-master/telling/narration", test_narration);
    return g_test_run();
}
