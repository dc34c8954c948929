#include "fuzz/exercise.h"
#include "fuzz/targets.h"
#include "games/registry.h"

static GPtrArray *default_setups(void)
{
    static GPtrArray *setups;

    if (setups)
        return setups;
    setups = g_ptr_array_new();
    for (const RhGame *const *game = rh_games(); *game; game++) {
        const RhOptions options = rh_options_default((*game)->options);

        g_ptr_array_add(setups, rh_setup_new(*game, 1, &options, NULL, NULL));
    }
    return setups;
}

static void check_notation(const RhGame *game, const RhState *state, const RhAction *action)
{
    g_autofree char *text = rh_game_format_action(game, state, action);
    RhAction again;

    g_assert_true(rh_game_parse_action(game, state, text, &again, NULL));
    g_assert_true(rh_action_equal(action, &again));
}

static void type_line(const RhGame *game, RhState *state, const char *line)
{
    g_auto(RhActions) legal = {0};
    RhRefusal why = {0};
    RhAction action;

    if (!rh_game_parse_action(game, state, line, &action, &why) ||
        !game->check(state, &action, &why)) {
        rh_fuzz_check_message(why.code);
        rh_fuzz_check_message(why.message);
        game->legal(state, &legal);
        if (legal.len == 0)
            return;
        action = legal.items[g_str_hash(line) % legal.len];
    }
    check_notation(game, state, &action);
    g_assert_true(rh_game_play(game, state, &action, NULL, NULL));
    g_assert_cmpstr(game->audit(state), ==, NULL);
}

void rh_fuzz_action(const char *bytes, gsize length)
{
    const GPtrArray *setups = default_setups();
    g_autofree char *text = g_strndup(length ? bytes : "", length);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (guint i = 0; i < setups->len; i++) {
        const RhSetup *setup = setups->pdata[i];
        g_autoptr(RhState) state = rh_setup_start(setup, NULL);

        for (char **line = lines; *line; line++)
            type_line(setup->game, state, *line);
    }
}
