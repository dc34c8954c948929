#include "fixture.h"

RhWzState rh_wz_test_state(const RhSetup *setup, const char *turned, const char *hands)
{
    g_auto(GStrv) words = g_strsplit_set(hands, " |", -1);
    RhWzEvent deal = {.type = RH_WZ_EVENT_DEAL, .card = (gint8)rh_wz_parse_card(turned)};
    RhWzState state = {0};

    rh_wz_game.blank(setup->rules, STATE(&state));
    for (char **word = words; *word; word++) {
        if (**word)
            deal.cards[deal.card_count++] = (gint8)rh_wz_parse_card(*word);
    }
    deal.seat = (gint8)(state.round.seats - 1);
    deal.value = (gint8)(deal.card_count / state.round.seats);
    deal.rng = rh_rng_seeded(setup->seed);
    state.scored = deal.value - 1;
    state.round.number = (gint8)state.scored;
    g_assert_true(rh_wz_fold(STATE(&state), (const RhEvent *)&deal));
    return state;
}

void rh_wz_test_each(RhWzState *state, const char *verb, const char *words)
{
    g_auto(GStrv) values = g_strsplit(words, " ", -1);

    for (char **value = values; *value; value++) {
        g_autofree char *action = g_strjoin(" ", verb, *value, NULL);

        rh_test_play(&rh_wz_game, STATE(state), action, NULL);
    }
}

void rh_wz_test_step(RhWzState *state, RhSearch *search)
{
    g_auto(RhActions) plan = {0};

    rh_bot_decide(&rh_wz_game, &rh_random_bot, STATE(state), search, &plan);
    g_assert_true(rh_game_play(&rh_wz_game, STATE(state), plan.items, NULL, NULL));
}

RhWzState rh_wz_test_view(const RhWzState *state, int viewer)
{
    RhWzState view = *state;

    rh_wz_conceal(STATE(&view), viewer);
    return view;
}
