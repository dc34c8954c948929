/* The opening of one game, as it is told. RH_UPDATE_GOLDEN=1 rewrites the files in golden/. */
#include "walk.h"

#include "support/support.h"

enum { SEED = 1, ACTIONS = 60 };

static void tell(const RhGame *game, RhState *state, GArray *events, const RhAudience *audience,
                 GString *transcript)
{
    for (guint i = 0; i < events->len; i++) {
        RhRemark remark;

        rh_game_narrate(game, state, rh_events_get(events, i), 0, audience, &remark);
        g_assert_true(game->fold(state, rh_events_get(events, i)));

        g_autofree char *sentence = rh_remark_to_sentence(&remark);

        g_string_append_printf(transcript, "  %s\n", sentence);
    }
    g_array_set_size(events, 0);
}

void rh_test_transcript(gconstpointer data)
{
    const RhGame *game = data;
    const RhAudience audience = {.you = 0};
    g_autofree char *golden = g_strdup_printf("tests/generic/golden/%s.txt", game->id);
    g_autoptr(RhSetup) setup = rh_test_setup(game, SEED, NULL);
    g_autoptr(GArray) events = rh_events_new(game);
    g_autoptr(RhState) told = rh_setup_blank(setup);
    g_autoptr(RhState) state = rh_setup_start(setup, events);
    g_autoptr(GString) transcript = g_string_new(NULL);
    g_auto(RhActions) plan = {0};
    RhSearch search = {.rng = rh_rng_derived(SEED, 0)};

    tell(game, told, events, &audience, transcript);
    for (int i = 0; i < ACTIONS && game->to_act(state) != RH_NO_SEAT; i++) {
        rh_bot_decide(game, &rh_random_bot, state, &search, &plan);
        if (plan.len == 0)
            break;

        g_autofree char *text = rh_game_format_action(game, state, &plan.items[0]);

        g_string_append_printf(transcript, "> %s\n", text);
        g_assert_true(rh_game_play(game, state, &plan.items[0], events, NULL));
        tell(game, told, events, &audience, transcript);
    }

    g_autoptr(RhState) view = rh_game_view(game, state, 0);

    g_string_append_c(transcript, '\n');
    game->terminal->describe(view, &audience, transcript);
    rh_test_assert_golden(golden, transcript->str);
}
