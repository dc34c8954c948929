#include "fuzz/exercise.h"

static const RhAudience onlookers = {.you = RH_NO_SEAT};

void rh_fuzz_check_message(const char *message)
{
    g_assert_true(message && message[0] && g_utf8_validate(message, -1, NULL));
}

static void inspect_view(const RhGame *game, const RhState *view, int seat)
{
    g_autoptr(GArray) remarks = rh_remarks_new();
    g_autoptr(GString) board = g_string_new(NULL);
    g_autofree char *moment = rh_game_moment(game, view);
    RhCounters counters = {0};
    RhRemark result = {0};

    game->wording->blocked(view, &onlookers, remarks);
    game->terminal->describe(view, &onlookers, board);
    game->count(view, seat, &counters);
    json_object_unref(game->view_to_json(view));
    if (rh_game_outcome(game, view).over)
        game->wording->result(view, &onlookers, &result);
    rh_fuzz_check_message(board->str);
    rh_fuzz_check_message(moment);
}

void rh_fuzz_inspect(const RhGame *game, const RhState *state)
{
    const int seat = MAX(game->to_act(state), 0);
    g_autoptr(RhState) view = rh_game_view(game, state, seat);
    RhRng rng = rh_rng_seeded(1);

    inspect_view(game, view, seat);
    if (game->to_act(state) != RH_NO_SEAT)
        game->sample(view, &rng);
}

void rh_fuzz_tell(const RhGame *game, RhState *state, GArray *events, int viewer)
{
    for (guint i = 0; i < events->len; i++) {
        RhRemark remark;

        rh_game_narrate(game, state, rh_events_get(events, i), viewer, &onlookers, &remark);
        rh_fuzz_check_message(remark.title);
        g_assert_true(game->fold(state, rh_events_get(events, i)));
    }
}

void rh_fuzz_play_on(const RhGame *game, RhState *state, guint count)
{
    g_auto(RhActions) legal = {0};
    RhRng rng = rh_rng_seeded(count);

    for (guint i = 0; i < count && game->to_act(state) != RH_NO_SEAT; i++) {
        legal.len = 0;
        game->legal(state, &legal);
        if (legal.len == 0)
            return;
        g_assert_true(
            rh_game_play(game, state, &legal.items[rh_rng_below(&rng, legal.len)], NULL, NULL));
        g_assert_cmpstr(game->audit(state), ==, NULL);
    }
}
